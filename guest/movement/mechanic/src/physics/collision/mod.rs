//! Moving a box among blocks: the edge guard, then sliding and stepping by each version's rules.

mod attempt;
mod legacy;
mod modern;

use crate::rules::Rules;
use crate::terrain::Terrain;
use attempt::Attempt;
use tickloom_movement::{Motion, Outcome};
use tickloom_sdk::{Aabb, Vec3};

const GUARD_STEP: f64 = 0.05;

#[inline(always)]
pub fn collide(terrain: &mut Terrain, motion: Motion) -> Outcome {
    let from = Aabb::from(motion.bounds);
    let Vec3 { mut x, y, mut z } = motion.wanted;
    if motion.guard_edges {
        (x, z) = guard_edges(terrain, from, x, z);
    }
    let wanted = Vec3::new(x, y, z);
    let attempt =
        Attempt { from, wanted, on_ground: motion.on_ground, step_height: motion.step_height.into() };
    let (bounds, achieved) = match terrain.rules {
        Rules::Legacy => legacy::collide(terrain, &attempt),
        Rules::Modern => modern::collide(terrain, &attempt),
    };
    Outcome { bounds: bounds.into(), wanted, achieved }
}

/// Shortens a move until something would still be underneath.
#[inline(never)]
fn guard_edges(terrain: &mut Terrain, bounds: Aabb, mut x: f64, mut z: f64) -> (f64, f64) {
    let depth = if terrain.rules.is_modern() { f64::from(0.6f32) } else { 1.0 };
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
