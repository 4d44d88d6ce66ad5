//! Arrays whose length is checked.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use std::borrow::Cow;

/// An array of `N` items. serde's own arrays let extra items pass unread.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct Exactly<T, const N: usize>(pub [T; N]);

impl<T: JsonSchema, const N: usize> JsonSchema for Exactly<T, N> {
    fn schema_name() -> Cow<'static, str> {
        format!("{N} of {}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": T::json_schema(generator), "minItems": N, "maxItems": N })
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
