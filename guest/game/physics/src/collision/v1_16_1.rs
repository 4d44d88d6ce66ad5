//! Collisions in 1.16.1: with a tolerance, inside shapes, and along the longer of x and z first.

use super::attempt::{Attempt, reach};
use super::sweep::{self, snapped, trimmed};
use crate::axis::Axis;
use crate::obstacles::Obstacles;
use crate::solid::{EPSILON, Placed, Solid};
use tickloom_math::{Aabb, Vec3};

/// The box after a move in 1.16.1, and how far it got.
#[inline(always)]
pub fn collide_1_16_1(terrain: &mut impl Obstacles, attempt: &Attempt) -> (Aabb, Vec3) {
    let Attempt { from, wanted, .. } = *attempt;
    let is_open = terrain.shapes_near(&from.stretched(wanted)).is_empty();
    let achieved = match is_open {
        true => Vec3::new(snapped(wanted.x), snapped(wanted.y), snapped(wanted.z)),
        false => among_shapes(terrain, &{ *attempt }),
    };
    (
        if achieved.length_squared() > EPSILON { attempt.from.shifted(achieved) } else { attempt.from },
        achieved,
    )
}

/// Out of line, so that a move through the open air is not crowded by it.
#[inline(never)]
fn among_shapes(terrain: &mut impl Obstacles, attempt: &Attempt) -> Vec3 {
    let plain = inlined_sweep(terrain, attempt.from, attempt.wanted);
    attempt.may_step(plain).then(|| step(terrain, *attempt, plain)).flatten().unwrap_or(plain)
}

#[inline(never)]
fn step(terrain: &mut impl Obstacles, attempt: Attempt, plain: Vec3) -> Option<Vec3> {
    let Attempt { from, wanted, step_height, .. } = attempt;
    let mut best = sweep(terrain, from, attempt.rising(step_height));
    let rise = sweep(terrain, from.stretched(attempt.rising(0.0)), Axis::Y.times(step_height));
    if rise.y < step_height {
        let lower = sweep(terrain, from.shifted(rise), attempt.rising(0.0)) + rise;
        if reach(lower) > reach(best) {
            best = lower;
        }
    }
    (reach(best) > reach(plain))
        .then(|| best + sweep(terrain, from.shifted(best), Axis::Y.times(-best.y + wanted.y)))
}

#[inline(never)]
fn sweep(terrain: &mut impl Obstacles, bounds: Aabb, wanted: Vec3) -> Vec3 {
    inlined_sweep(terrain, bounds, wanted)
}

/// How much of a displacement a box can achieve.
#[inline(always)]
fn inlined_sweep(terrain: &mut impl Obstacles, bounds: Aabb, wanted: Vec3) -> Vec3 {
    let region = bounds.stretched(wanted);
    let near = terrain.shapes_near(&region);
    let axis = match (wanted.x != 0.0, wanted.y != 0.0, wanted.z != 0.0) {
        (false, false, false) => return wanted,
        (true, false, false) => Axis::X,
        (false, true, false) => Axis::Y,
        (false, false, true) => Axis::Z,
        _ => return sweep::sweep(trimmed(near, &region), &region, bounds, wanted),
    };
    sweep_along(near, bounds, axis, axis.of(wanted))
}

/// Along a single axis the game brings the box into each cell, which rounds differently.
#[inline(never)]
fn sweep_along(near: &[Placed], bounds: Aabb, axis: Axis, wanted: f64) -> Vec3 {
    let mut distance = snapped(wanted);
    let reach = bounds.stretched(axis.times(wanted)).grown(1e-6, 1e-6, 1e-6);
    for placed in near.iter().filter(|placed| placed.hull.overlaps(&reach)) {
        if distance != 0.0 {
            let at_origin = Placed::new(Vec3::ZERO, placed.shape);
            distance = snapped(at_origin.clip(&bounds.shifted(placed.corner * -1.0), axis, distance));
        }
    }
    axis.times(distance)
}
