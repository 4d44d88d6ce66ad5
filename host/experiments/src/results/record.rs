//! Decodes one record in bounded memory. An empty text is one byte in a file, and dozens in memory.

use postcard::de_flavors::{Flavor, Slice};
use postcard::{Deserializer, Error};
use serde::de::DeserializeOwned;

/// Texts and fractions count. Every entry of a header's or a row's lists and maps has one at least.
pub const MOST_ITEMS: usize = 500_000;

pub enum Flaw {
    Damaged,
    TooLarge,
}

/// The record at the start of the bytes, and how many bytes follow it.
pub fn take<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, usize), Flaw> {
    let mut input = Deserializer::from_flavor(Counted { bytes: Slice::new(bytes), items: 0 });
    let record = T::deserialize(&mut input);
    match (record, input.finalize()) {
        (_, Ok((items, _))) if items > MOST_ITEMS => Err(Flaw::TooLarge),
        (Ok(record), Ok((_, rest))) => Ok((record, rest)),
        _ => Err(Flaw::Damaged),
    }
}

struct Counted<'a> {
    bytes: Slice<'a>,
    items: usize,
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
        if self.items > MOST_ITEMS {
            Err(Error::DeserializeBadEncoding)
        } else {
            self.bytes.try_take_n(count)
        }
    }

    fn finalize(self) -> postcard::Result<Self::Remainder> {
        Ok((self.items, self.bytes.finalize()?.len()))
    }
}
