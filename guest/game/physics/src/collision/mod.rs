//! Moving a box among blocks: sliding and stepping by each version's rules.

mod attempt;
mod sweep;
mod v1_16_1;
mod v1_8_9;
mod v26_2;

pub use attempt::Attempt;
pub use sweep::axis_order;
pub use v1_8_9::collide_1_8_9;
pub use v1_16_1::collide_1_16_1;
pub use v26_2::slide_and_step;

use crate::obstacles::Obstacles;
use tickloom_math::{Aabb, Vec3};

/// Gives the box after a move, and how far it got, by the rules of the blocks' version.
#[inline(always)]
pub fn collide(terrain: &mut impl Obstacles, attempt: &Attempt) -> (Aabb, Vec3) {
    if terrain.is_modern() { collide_1_16_1(terrain, attempt) } else { collide_1_8_9(terrain, attempt) }
}
