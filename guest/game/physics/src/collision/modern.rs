//! Collisions in 1.16.1: with a tolerance, inside shapes, and along the longer of x and z first.

use super::attempt::{Attempt, reach};
use crate::axis::Axis;
use crate::obstacles::{EPSILON, Obstacles, Placed};
use tickloom_math::{Aabb, Vec3};
use tickloom_shapes::modern::Shape;

#[inline(never)]
pub(super) fn collide(terrain: &mut impl Obstacles, attempt: &Attempt) -> (Aabb, Vec3) {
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
fn sweep(terrain: &mut impl Obstacles, mut bounds: Aabb, wanted: Vec3) -> Vec3 {
    let region = bounds.stretched(wanted);
    let near = terrain.shapes_near(&region);
    match (wanted.x != 0.0, wanted.y != 0.0, wanted.z != 0.0) {
        (false, false, false) => return wanted,
        (true, false, false) => return sweep_along(near, &bounds, Axis::X, wanted.x),
        (false, true, false) => return sweep_along(near, &bounds, Axis::Y, wanted.y),
        (false, false, true) => return sweep_along(near, &bounds, Axis::Z, wanted.z),
        _ => {}
    }
    let first = near.iter().position(|placed| placed.meets(&region)).unwrap_or(near.len());
    let last = near[first..].iter().rposition(|placed| placed.meets(&region)).map_or(0, |last| last + 1);
    let near = &near[first..first + last];
    let mut achieved = wanted;
    let order = if wanted.x.abs() < wanted.z.abs() {
        [Axis::Y, Axis::Z, Axis::X]
    } else {
        [Axis::Y, Axis::X, Axis::Z]
    };
    for axis in order {
        // No snap follows the last shape.
        let mut distance = snapped(axis.of(wanted));
        for placed in near.iter().filter(|placed| placed.meets(&region)) {
            distance = clip(placed.shape, placed.corner, &bounds, axis, snapped(distance));
        }
        bounds = bounds.shifted(axis.times(distance));
        *axis.of_mut(&mut achieved) = distance;
    }
    achieved
}

/// Along a single axis the game brings the box into each cell, which rounds differently.
#[inline(always)]
fn sweep_along(near: &[Placed], bounds: &Aabb, axis: Axis, distance: f64) -> Vec3 {
    axis.times(near.iter().fold(snapped(distance), |distance, placed| {
        snapped(clip(placed.shape, Vec3::ZERO, &bounds.shifted(placed.corner * -1.0), axis, distance))
    }))
}

#[inline]
fn snapped(distance: f64) -> f64 {
    if distance.abs() < EPSILON { 0.0 } else { distance }
}

/// Limits a move by the pieces into which a shape's cuts divide its boxes.
#[inline(always)]
fn clip(shape: &Shape, corner: Vec3, bounds: &Aabb, axis: Axis, distance: f64) -> f64 {
    if distance == 0.0 {
        return distance;
    }
    let (low, high) = (axis.of(bounds.min), axis.of(bounds.max));
    let mut limit = distance;
    for part in shape.boxes {
        let placed = part.shifted(corner);
        let overlaps_on = |other: Axis| {
            other.of(placed.max) > other.of(bounds.min) + EPSILON
                && other.of(placed.min) <= other.of(bounds.max) - EPSILON
        };
        let [first, second] = axis.others();
        if !(overlaps_on(first) && overlaps_on(second)) {
            continue;
        }
        let (start, end) = (axis.of(part.min), axis.of(part.max));
        for &cut in shape.cuts[axis as usize] {
            let plane = cut + axis.of(corner);
            if distance > 0.0 {
                if (start..end).contains(&cut) && plane > high - EPSILON && plane - high >= -EPSILON {
                    limit = limit.min(plane - high);
                }
            } else if cut > start && cut <= end && plane <= low + EPSILON && plane - low <= EPSILON {
                limit = limit.max(plane - low);
            }
        }
    }
    limit
}
