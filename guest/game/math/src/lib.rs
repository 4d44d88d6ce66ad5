//! `java.util.Random`, the game's table maths and its geometry, for the host and for plugins alike.

mod geometry;
mod random;
mod table;

pub use geometry::{Aabb, BlockBox, BlockPos, Vec3};
pub use random::Random;
pub use table::{cos, sin, sin_cos_26_2};

/// The greatest whole number that is not above `number`, saturating.
#[inline]
pub fn floor(number: f64) -> i32 {
    number.floor() as i32
}
