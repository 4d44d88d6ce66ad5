//! `java.util.Random` and the game's table maths, for the host and for plugins alike.

mod random;
mod table;

pub use random::Random;
pub use table::{cos, sin};

/// The greatest whole number that is not above `number`, saturating.
#[inline]
pub fn floor(number: f64) -> i32 {
    number.floor() as i32
}
