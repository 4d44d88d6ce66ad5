//! One axis of a vector, so that a rule is written once for all three.

use serde::{Deserialize, Serialize};
use tickloom_sdk::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    #[inline]
    pub fn of(self, mut vector: Vec3) -> f64 {
        *self.of_mut(&mut vector)
    }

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

    #[inline]
    pub fn others(self) -> [Self; 2] {
        match self {
            Self::X => [Self::Y, Self::Z],
            Self::Y => [Self::X, Self::Z],
            Self::Z => [Self::X, Self::Y],
        }
    }

    pub fn name(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }
}

/// Whether every component is a number of at most this magnitude.
#[inline]
pub fn within(vector: Vec3, limit: f64) -> bool {
    (vector.x.abs() <= limit) & (vector.y.abs() <= limit) & (vector.z.abs() <= limit)
}
