//! Collisions in 1.8.9: no tolerance, and always y, then x, then z.

use super::attempt::{Attempt, reach};
use crate::axis::Axis;
use crate::obstacles::Obstacles;
use tickloom_math::{Aabb, Vec3};

/// The block boxes that overlap a region.
struct Boxes<'a>(&'a [Aabb]);

impl Boxes<'_> {
    #[inline(always)]
    fn clip(&self, bounds: &Aabb, axis: Axis, mut distance: f64) -> f64 {
        for obstacle in self.0 {
            let overlaps_on = |other: Axis| {
                other.of(obstacle.max) > other.of(bounds.min) && other.of(obstacle.min) < other.of(bounds.max)
            };
            let [first, second] = axis.others();
            if overlaps_on(first) && overlaps_on(second) {
                let ahead = axis.of(obstacle.min) - axis.of(bounds.max);
                let behind = axis.of(obstacle.max) - axis.of(bounds.min);
                if ahead >= 0.0 && ahead < distance {
                    distance = ahead;
                } else if behind <= 0.0 && behind > distance {
                    distance = behind;
                }
            }
        }
        distance
    }

    #[inline(always)]
    fn slide(&self, bounds: &mut Aabb, axis: Axis, distance: f64) -> f64 {
        let distance = self.clip(bounds, axis, distance);
        *axis.of_mut(&mut bounds.min) += distance;
        *axis.of_mut(&mut bounds.max) += distance;
        distance
    }

    /// Shifts the box by a rise that has been clipped already, then slides it along x and z.
    #[inline(always)]
    fn cross(&self, attempt: &Attempt, y: f64) -> (Aabb, Vec3) {
        let mut bounds = attempt.from;
        bounds.min.y += y;
        bounds.max.y += y;
        let x = self.slide(&mut bounds, Axis::X, attempt.wanted.x);
        let z = self.slide(&mut bounds, Axis::Z, attempt.wanted.z);
        (bounds, Vec3::new(x, y, z))
    }
}

/// The box after a move in 1.8.9, and how far it got.
#[inline(always)]
pub fn collide_1_8_9(terrain: &mut impl Obstacles, attempt: &Attempt) -> (Aabb, Vec3) {
    let obstacles = Boxes(terrain.boxes_in(&attempt.from.stretched(attempt.wanted)));
    let plain = obstacles.cross(attempt, obstacles.clip(&attempt.from, Axis::Y, attempt.wanted.y));
    if attempt.may_step(plain.1) {
        let stepped = step(terrain, *attempt);
        if reach(stepped.1) > reach(plain.1) {
            return stepped;
        }
    }
    plain
}

/// The wanted rise plays no part in a step, which is where blips and jump cancels come from.
#[inline(never)]
fn step(terrain: &mut impl Obstacles, attempt: Attempt) -> (Aabb, Vec3) {
    let attempt = &attempt;
    let Attempt { from, step_height, .. } = *attempt;
    let obstacles = Boxes(terrain.boxes_in(&from.stretched(attempt.rising(step_height))));
    let candidate = |probe: Aabb| obstacles.cross(attempt, obstacles.clip(&probe, Axis::Y, step_height));
    let (wide, narrow) = (candidate(from.stretched(attempt.rising(0.0))), candidate(from));
    let (mut bounds, mut achieved) = if reach(wide.1) > reach(narrow.1) { wide } else { narrow };
    achieved.y = obstacles.slide(&mut bounds, Axis::Y, -achieved.y);
    (bounds, achieved)
}
