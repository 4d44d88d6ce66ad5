//! The versions whose physics was recorded.

use tickloom_math::Vec3;

/// The tolerance of 26.2 for what counts as a move at all.
pub const DELTA: f64 = 1e-5f32 as f64;

/// A version whose physics was recorded.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V1_8_9,
    V1_16_1,
    V26_2,
}

impl Version {
    /// A vector's length, as this version rounds it.
    #[inline]
    pub fn length(self, vector: Vec3) -> f64 {
        if self == Self::V26_2 { vector.length_squared().sqrt() } else { vector.length() }
    }

    /// A vector divided by its length, or zero if that is tiny.
    #[inline]
    pub fn unit(self, vector: Vec3) -> Vec3 {
        if self != Self::V26_2 {
            return vector.unit();
        }
        let (Vec3 { x, y, z }, length) = (vector, self.length(vector));
        if length < DELTA { Vec3::ZERO } else { Vec3::new(x / length, y / length, z / length) }
    }
}
