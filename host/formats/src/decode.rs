//! Decodes records in bounded memory. An empty text is one byte in a file, and dozens in memory.

use postcard::Deserializer;
use postcard::de_flavors::{Flavor, Slice};
use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;

/// No fewer than the fields of an event.
const SHORT_LIST: usize = 256;

/// How large one record may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub bytes: usize,
    /// Texts and fractions count, so this bounds those lists and maps in which every entry has one.
    /// The JSON of a header is bounded by its bytes alone.
    pub items: Option<usize>,
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the limit of {} MiB", self.bytes >> 20)?;
        match self.items {
            Some(items) => write!(f, " and {items} names and values in one record"),
            None => write!(f, " in its header"),
        }
    }
}

/// Why a record cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// It is cut off, or is no such record.
    Damaged,
    TooLarge(Limits),
}

impl Limits {
    /// The record at the start of the bytes, and how many bytes follow it.
    pub fn take<'a, T: Deserialize<'a>>(self, bytes: &'a [u8]) -> Result<(T, usize), Flaw> {
        let max_items = self.items.unwrap_or(usize::MAX);
        let mut input = Deserializer::from_flavor(Counted { bytes: Slice::new(bytes), items: 0, max_items });
        let record = T::deserialize(&mut input);
        match (record, input.finalize()) {
            (_, Ok((items, _))) if items > max_items => Err(Flaw::TooLarge(self)),
            (Ok(record), Ok((_, rest))) => Ok((record, rest)),
            _ => Err(Flaw::Damaged),
        }
    }

    /// Whether an encoded record could be read back.
    pub fn admit<'a, T: Deserialize<'a>>(self, bytes: &'a [u8]) -> bool {
        // An item takes a byte at least, so only a large record can have too many.
        let has_few_items = || self.items.is_none_or(|items| bytes.len() <= items);
        bytes.len() <= self.bytes && (has_few_items() || self.take::<T>(bytes).is_ok())
    }
}

/// For `deserialize_with` on a list whose entries may have no item that [`Limits`] counts.
pub(crate) fn short_list<'de, D, T>(input: D) -> Result<Vec<T>, D::Error>
where
    D: serde::Deserializer<'de>,
    T: Deserialize<'de>,
{
    list_within::<SHORT_LIST, _, _>(input)
}

/// The same for a list or a set of up to `MAX` entries.
pub(crate) fn list_within<'de, const MAX: usize, D, T>(input: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: Deserialize<'de>,
{
    input.deserialize_seq(Within { max: MAX, collection: PhantomData })
}

/// The same for a map.
pub(crate) fn map_within<'de, const MAX: usize, D, T>(input: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: Deserialize<'de>,
{
    input.deserialize_map(Within { max: MAX, collection: PhantomData })
}

struct Within<T> {
    max: usize,
    collection: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Within<T> {
    fn take<D: serde::Deserializer<'de>>(self, length: Option<usize>, entries: D) -> Result<T, D::Error> {
        match length.unwrap_or(usize::MAX) {
            length if length > self.max => Err(de::Error::invalid_length(length, &self)),
            _ => T::deserialize(entries),
        }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Within<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at most {} entries", self.max)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        self.take(list.size_hint(), SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        self.take(map.size_hint(), MapAccessDeserializer::new(map))
    }
}

struct Counted<'a> {
    bytes: Slice<'a>,
    items: usize,
    max_items: usize,
}

impl<'a> Flavor<'a> for Counted<'a> {
    /// The items that were asked for, and the bytes that are left.
    type Remainder = (usize, usize);
    type Source = &'a [u8];

    #[inline]
    fn pop(&mut self) -> postcard::Result<u8> {
        self.bytes.pop()
    }

    #[inline]
    fn try_take_n(&mut self, count: usize) -> postcard::Result<&'a [u8]> {
        self.items += 1;
        if self.items > self.max_items {
            Err(postcard::Error::DeserializeBadEncoding)
        } else {
            self.bytes.try_take_n(count)
        }
    }

    fn finalize(self) -> postcard::Result<Self::Remainder> {
        Ok((self.items, self.bytes.finalize()?.len()))
    }
}
