//! Computes sky light and block light.

mod lighting;
mod seals;
mod surroundings;
mod volume;

pub use lighting::Lighting;
pub(crate) use surroundings::Surroundings;

/// The farthest cell whose light a block can change, on x or z.
pub(crate) const REACH: i32 = 14;
