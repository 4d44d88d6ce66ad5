//! Moving a box among blocks: the edge guard, then sliding and stepping by each version's rules.

mod attempt;
mod sweep;
mod v1_16_1;
mod v1_8_9;
mod v26_2;

pub use attempt::Attempt;
pub use sweep::axis_order;
pub use v26_2::slide_and_step;

use crate::obstacles::Obstacles;
use tickloom_math::{Aabb, Vec3};

const GUARD_STEP: f64 = 0.05;

/// Gives the box after a move, and how far it got.
#[inline(always)]
pub fn collide(terrain: &mut impl Obstacles, attempt: &Attempt) -> (Aabb, Vec3) {
    if terrain.is_modern() { v1_16_1::collide(terrain, attempt) } else { v1_8_9::collide(terrain, attempt) }
}

/// Shortens a move until something would still be underneath.
#[inline(never)]
pub fn guard_edges(terrain: &mut impl Obstacles, bounds: Aabb, mut x: f64, mut z: f64) -> (f64, f64) {
    let depth = if terrain.is_modern() { f64::from(0.6f32) } else { 1.0 };
    let mut unsupported = |x, z| !terrain.obstructs(&bounds.shifted(Vec3::new(x, -depth, z)));
    let shortened =
        |d: f64| if (-GUARD_STEP..GUARD_STEP).contains(&d) { 0.0 } else { d - GUARD_STEP.copysign(d) };
    while x != 0.0 && unsupported(x, 0.0) {
        x = shortened(x);
    }
    while z != 0.0 && unsupported(0.0, z) {
        z = shortened(z);
    }
    while x != 0.0 && z != 0.0 && unsupported(x, z) {
        (x, z) = (shortened(x), shortened(z));
    }
    (x, z)
}
