//! Arrays whose length is checked.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor, value::SeqAccessDeserializer};
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use tickloom_manifest::typed;

/// An array of `N` numbers, or a position as text. serde's own arrays let extra items pass unread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exactly<T, const N: usize>(pub [T; N]);

impl<T: JsonSchema, const N: usize> JsonSchema for Exactly<T, N> {
    fn schema_name() -> Cow<'static, str> {
        format!("{N} of {}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["array", "string"], "items": T::json_schema(generator), "minItems": N, "maxItems": N })
    }
}

impl<T, const N: usize> TryFrom<Vec<T>> for Exactly<T, N> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        items
            .try_into()
            .map(Self)
            .map_err(|items: Vec<T>| format!("expected {N} numbers, not {}", items.len()))
    }
}

/// A number that a typed coordinate can become.
pub(crate) trait Coordinate {
    fn of(number: f64) -> Self;
}

impl Coordinate for f64 {
    fn of(number: f64) -> Self {
        number
    }
}

/// A fraction stands for the cell that it lies in.
impl Coordinate for i32 {
    fn of(number: f64) -> Self {
        number.floor() as Self
    }
}

impl<T: Coordinate, const N: usize> Exactly<T, N> {
    pub fn read(text: &str) -> Result<Self, String> {
        let numbers =
            typed::numbers(text).filter(|all| all.iter().all(|number| number.abs() <= i32::MAX.into()));
        let numbers = numbers.ok_or_else(|| format!("`{text}` is not a position"))?;
        numbers.into_iter().map(T::of).collect::<Vec<_>>().try_into()
    }
}

impl<'de, T: Coordinate + Deserialize<'de>, const N: usize> Deserialize<'de> for Exactly<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListOrText(PhantomData))
    }
}

struct ListOrText<T, const N: usize>(PhantomData<T>);

impl<'de, T: Coordinate + Deserialize<'de>, const N: usize> Visitor<'de> for ListOrText<T, N> {
    type Value = Exactly<T, N>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{N} numbers")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        if typed::Teleport::read(text).is_some() {
            return Err(E::custom(
                "a scene takes only X,Y,Z here; the setting player.pos takes the whole line",
            ));
        }
        Exactly::read(text).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items))?.try_into().map_err(A::Error::custom)
    }
}
