//! Collisions in 26.2: one kind of sweep, and a step to the lowest level that helps.

use super::attempt::{Attempt, reach};
use super::sweep::{sweep, trimmed};
use crate::axis::Axis;
use crate::solid::{Solid, Solids};
use crate::version::DELTA;
use tickloom_math::Vec3;

/// How much of a move a box achieves in 26.2, with a step up if that gets it further.
#[inline(always)]
pub fn slide_and_step(solids: &mut impl Solids, attempt: &Attempt) -> Vec3 {
    let region = attempt.from.stretched(attempt.wanted);
    if solids.solids_near(&region).is_empty() { attempt.wanted } else { among_solids(solids, &{ *attempt }) }
}

/// Out of line, so that a move through the open air is not crowded by it.
#[inline(never)]
fn among_solids(solids: &mut impl Solids, attempt: &Attempt) -> Vec3 {
    let region = attempt.from.stretched(attempt.wanted);
    let near = trimmed(solids.solids_near(&region), &region);
    if near.is_empty() {
        return attempt.wanted;
    }
    let plain = sweep(near, &region, attempt.from, attempt.wanted);
    if attempt.step_height > 0.0 && attempt.may_step(plain) {
        return step(solids, *attempt, plain).unwrap_or(plain);
    }
    plain
}

#[inline(never)]
fn step(solids: &mut impl Solids, attempt: Attempt, plain: Vec3) -> Option<Vec3> {
    let Attempt { from, wanted, step_height, .. } = attempt;
    let has_landed = plain.y != wanted.y && wanted.y < 0.0;
    let base = if has_landed { from.shifted(Axis::Y.times(plain.y)) } else { from };
    let mut region = base.stretched(attempt.rising(step_height));
    if !has_landed {
        region.min.y -= DELTA;
    }
    let near = trimmed(solids.solids_near(&region), &region);
    let lowest_above = |tried: f32| {
        let levels = near.iter().filter(|solid| solid.meets(&region)).flat_map(Solid::levels);
        let rises = levels.map(|level| (level - base.min.y) as f32);
        let is_new = |&rise: &f32| rise > tried && rise != plain.y as f32;
        rises
            .filter(is_new)
            .filter(|&rise| (0.0..=step_height).contains(&rise.into()))
            .reduce(|a, b| if b < a { b } else { a })
    };
    let stepped = std::iter::successors(lowest_above(-1.0), |&tried| lowest_above(tried))
        .map(|rise| sweep(near, &region, base, attempt.rising(rise.into())))
        .find(|&stepped| reach(stepped) > reach(plain))?;
    Some(Vec3 { y: stepped.y - (from.min.y - base.min.y), ..stepped })
}

#[cfg(test)]
mod tests {
    use super::*;
    use tickloom_math::Aabb;

    impl Solids for Vec<Aabb> {
        type Solid = Aabb;

        fn solids_near(&mut self, _: &Aabb) -> &[Aabb] {
            self
        }
    }

    #[test]
    fn plain_boxes_are_stepped_onto_or_stop_a_move() {
        let block = |z: f64, top| Aabb { min: Vec3::new(0.0, -1.0, z), max: Vec3::new(1.0, top, z + 1.0) };
        let from = Aabb::standing(Vec3::new(0.5, 0.0, 0.625), 0.5, 1.75);
        let attempt =
            Attempt { from, wanted: Vec3::new(0.0, -0.08, 0.25), on_ground: true, step_height: 0.6 };
        let onto = |top| slide_and_step(&mut vec![block(0.0, 0.0), block(1.0, top)], &attempt);
        assert_eq!(onto(0.5), Vec3::new(0.0, 0.5, 0.25));
        assert_eq!(onto(1.0), Vec3::new(0.0, 0.0, 0.125));
    }
}
