//! Conversions to and from [`Value`].

use crate::{Aabb, BlockBox, BlockPos, Body, Field, Value, Vec3};
use std::fmt;

macro_rules! from {
    ($($variant:ident: $($type:ty),*;)*) => {$($(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*)*};
}

from! {
    Flag: bool;
    Int: u8, u16, u32, i32, i64;
    Float: f32, f64;
    Text: &str, String;
}

impl From<Vec3> for Value {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self::Numbers(vec![x, y, z])
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("nothing"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Text(text) => write!(f, "`{text}`"),
            Self::Numbers(numbers) => write!(f, "{numbers:?}"),
        }
    }
}

impl Value {
    /// A flag, or a whole number as a save stores flags.
    pub fn flag(&self) -> Option<bool> {
        match *self {
            Self::Flag(flag) => Some(flag),
            Self::Int(number) => Some(number != 0),
            _ => None,
        }
    }

    /// A whole number.
    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = *self { Some(number) } else { None }
    }

    /// A number, whole or not.
    pub fn float(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// Text.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A list of numbers.
    pub fn numbers(&self) -> Option<&[f64]> {
        if let Self::Numbers(numbers) = self { Some(numbers) } else { None }
    }

    /// Three numbers.
    pub fn vec3(&self) -> Option<Vec3> {
        let &[x, y, z] = self.numbers()? else { return None };
        Some(Vec3 { x, y, z })
    }

    /// The cell that holds the point of three numbers.
    pub fn block_pos(&self) -> Option<BlockPos> {
        self.vec3().map(Vec3::cell)
    }

    /// Six numbers: two opposite corners.
    pub fn block_box(&self) -> Option<BlockBox> {
        let &[x0, y0, z0, x1, y1, z1] = self.numbers()? else { return None };
        let min = Vec3::new(x0.min(x1), y0.min(y1), z0.min(z1)).cell();
        Some(BlockBox { min, max: Vec3::new(x0.max(x1), y0.max(y1), z0.max(z1)).cell() })
    }
}

/// Looks up a command's arguments or an event's fields.
pub trait Fields {
    /// The value with this name, or [`Value::None`].
    fn value(&self, name: &str) -> &Value;
}

impl Fields for [Field] {
    fn value(&self, name: &str) -> &Value {
        self.iter().find(|field| field.name == name).map_or(&Value::None, |field| &field.value)
    }
}

impl Field {
    /// An argument of a command, or a tag of a new mob.
    pub fn new(name: &str, value: impl Into<Value>) -> Self {
        Self { name: name.to_owned(), value: value.into() }
    }
}

impl Body {
    /// A body of this size at rest, with no health, for [`crate::host::entities::spawn`].
    pub fn at(pos: Vec3, width: f32, height: f32) -> Self {
        Self { id: 0, pos, velocity: Vec3::ZERO, yaw: 0.0, pitch: 0.0, health: 0.0, width, height }
    }

    /// Its box.
    pub fn bounds(&self) -> Aabb {
        Aabb::standing(self.pos, self.width, self.height)
    }
}
