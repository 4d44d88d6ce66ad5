//! One axis of a vector, so that a rule is written once for all three.

use serde::{Deserialize, Serialize};
use tickloom_math::Vec3;

/// One of x, y and z.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    /// The vector's component along the axis.
    #[inline]
    pub fn of(self, mut vector: Vec3) -> f64 {
        *self.of_mut(&mut vector)
    }

    /// The same, to be changed.
    #[inline]
    pub fn of_mut(self, vector: &mut Vec3) -> &mut f64 {
        match self {
            Self::X => &mut vector.x,
            Self::Y => &mut vector.y,
            Self::Z => &mut vector.z,
        }
    }

    /// The vector of this length along the axis.
    #[inline]
    pub fn times(self, length: f64) -> Vec3 {
        let mut vector = Vec3::ZERO;
        *self.of_mut(&mut vector) = length;
        vector
    }

    /// The other two axes.
    #[inline]
    pub fn others(self) -> [Self; 2] {
        match self {
            Self::X => [Self::Y, Self::Z],
            Self::Y => [Self::X, Self::Z],
            Self::Z => [Self::X, Self::Y],
        }
    }

    /// Its letter.
    pub fn name(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }
}

/// Whether every component is a number of at most this magnitude.
#[inline]
pub fn within(vector: Vec3, limit: f64) -> bool {
    (vector.x.abs() <= limit) & (vector.y.abs() <= limit) & (vector.z.abs() <= limit)
}

/// Like `f64::min`, which in Wasm is a call, for the sake of NaN.
#[inline(always)]
pub fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// Likewise for `f64::max`.
#[inline(always)]
pub fn greater(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
