//! The one kind of value that settings, tags, facts and events are made of.

use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

/// Values by name. Nested tags are flattened with dots: `abilities.flying`.
pub type Tags = BTreeMap<String, Value>;

/// A setting, a saved tag, a fact about the world or a field of an event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// No value: a field that does not apply just now.
    None,
    /// True or false.
    Flag(bool),
    /// A whole number.
    Int(i64),
    /// A number.
    Float(f64),
    /// Text.
    Text(String),
    /// A position, a box or any other list of numbers.
    Numbers(Vec<f64>),
}

impl Value {
    /// The number, whole or not.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The whole number.
    pub fn as_i64(&self) -> Option<i64> {
        if let Self::Int(number) = *self { Some(number) } else { None }
    }

    /// The text.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The list of numbers.
    pub fn as_numbers(&self) -> Option<&[f64]> {
        if let Self::Numbers(numbers) = self { Some(numbers) } else { None }
    }

    /// Whether the two are the same to the bit, which tells 0 from −0.
    pub fn is_identical(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            (Self::Numbers(a), Self::Numbers(b)) => {
                a.iter().map(|n| n.to_bits()).eq(b.iter().map(|n| n.to_bits()))
            }
            _ => self == other,
        }
    }
}

/// Writes the value as `--set` reads it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.pad("none"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Text(text) => f.pad(text),
            Self::Numbers(numbers) => {
                f.pad(&numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
