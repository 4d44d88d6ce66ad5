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
    let plain = sweep(terrain, attempt.from, attempt.wanted);
    let achieved = attempt.may_step(plain).then(|| step(terrain, attempt, plain)).flatten().unwrap_or(plain);
    (
        if achieved.length_squared() > EPSILON { attempt.from.shifted(achieved) } else { attempt.from },
        achieved,
    )
}

fn step(terrain: &mut impl Obstacles, attempt: &Attempt, plain: Vec3) -> Option<Vec3> {
    let Attempt { from, wanted, step_height, .. } = *attempt;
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

/// How much of a displacement a box can achieve.
fn sweep(terrain: &mut impl Obstacles, bounds: Aabb, wanted: Vec3) -> Vec3 {
    let region = bounds.stretched(wanted);
    let near = terrain.shapes_near(&region);
    match (wanted.x != 0.0, wanted.y != 0.0, wanted.z != 0.0) {
        (false, false, false) => wanted,
        (true, false, false) => sweep_along(near, &bounds, Axis::X, wanted.x),
        (false, true, false) => sweep_along(near, &bounds, Axis::Y, wanted.y),
        (false, false, true) => sweep_along(near, &bounds, Axis::Z, wanted.z),
        _ => sweep::sweep(trimmed(near, &region), &region, bounds, wanted),
    }
}

/// Along a single axis the game brings the box into each cell, which rounds differently.
#[inline(always)]
fn sweep_along(near: &[Placed], bounds: &Aabb, axis: Axis, wanted: f64) -> Vec3 {
    let mut distance = snapped(wanted);
    for placed in near {
        if distance != 0.0 {
            let at_origin = Placed { corner: Vec3::ZERO, ..*placed };
            distance = snapped(at_origin.clip(&bounds.shifted(placed.corner * -1.0), axis, distance));
        }
    }
    axis.times(distance)
}
