//! What holds for a whole run: the version's rules, and the player's effects.

mod differences;
mod effects;
mod releases;

pub use differences::{Floor, Rules};
pub use effects::{Attributes, Effects, PLAIN};
pub use releases::{Choice, Release, situations};

/// The fastest that the player may move along an axis, which bounds the blocks that a tick reads.
pub const MAX_SPEED: f64 = 100.0;
/// The farthest from the origin that the player may be. One more move stays within the world.
pub const MAX_COORDINATE: f64 = 30_000_000.0 - 2.0 * MAX_SPEED;
