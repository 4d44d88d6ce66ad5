//! Decodes one record of a trace, a reproduction or results in bounded memory. An empty text is one
//! byte in a file, and dozens in memory.

use postcard::de_flavors::{Flavor, Slice};
use postcard::{Deserializer, Error};
use serde::Deserialize;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, DeserializeOwned, SeqAccess, Visitor};
use std::fmt;
use std::marker::PhantomData;

/// No fewer than the fields of an event, or the plugins of a run.
const SHORT_LIST: usize = 256;

/// Why a record cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is cut off, or is no such record.
    Damaged,
    /// It has too many items.
    TooLarge,
}

/// The record at the start of the bytes, and how many bytes follow it. Texts and fractions count as
/// items, so the bound holds for those lists and maps in which every entry has one.
pub fn take<T: DeserializeOwned>(bytes: &[u8], most_items: usize) -> Result<(T, usize), Flaw> {
    let mut input = Deserializer::from_flavor(Counted { bytes: Slice::new(bytes), items: 0, most_items });
    let record = T::deserialize(&mut input);
    match (record, input.finalize()) {
        (_, Ok((items, _))) if items > most_items => Err(Flaw::TooLarge),
        (Ok(record), Ok((_, rest))) => Ok((record, rest)),
        _ => Err(Flaw::Damaged),
    }
}

/// For `deserialize_with` on a list whose entries may have no item that [`take`] counts.
pub(crate) fn short_list<'de, D, T, List>(input: D) -> Result<List, D::Error>
where
    D: serde::Deserializer<'de>,
    T: Deserialize<'de>,
    List: From<Vec<T>>,
{
    input.deserialize_seq(ShortList(PhantomData)).map(List::from)
}

struct ShortList<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortList<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at most {SHORT_LIST} entries")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        match list.size_hint().unwrap_or(usize::MAX) {
            ..=SHORT_LIST => Vec::deserialize(SeqAccessDeserializer::new(list)),
            length => Err(de::Error::invalid_length(length, &self)),
        }
    }
}

struct Counted<'a> {
    bytes: Slice<'a>,
    items: usize,
    most_items: usize,
}

impl<'a> Flavor<'a> for Counted<'a> {
    /// The items that were asked for, and the bytes that are left.
    type Remainder = (usize, usize);
    type Source = &'a [u8];

    fn pop(&mut self) -> postcard::Result<u8> {
        self.bytes.pop()
    }

    fn try_take_n(&mut self, count: usize) -> postcard::Result<&'a [u8]> {
        self.items += 1;
        if self.items > self.most_items {
            Err(Error::DeserializeBadEncoding)
        } else {
            self.bytes.try_take_n(count)
        }
    }

    fn finalize(self) -> postcard::Result<Self::Remainder> {
        Ok((self.items, self.bytes.finalize()?.len()))
    }
}
