//! Sliding a box along each axis in turn, from 1.16.1 on.

use crate::axis::Axis;
use crate::solid::{EPSILON, Solid};
use tickloom_math::{Aabb, Vec3};

/// The axes in the order in which a move takes them: y, then the longer of x and z.
#[inline(always)]
pub fn axis_order(wanted: Vec3) -> [Axis; 3] {
    if wanted.x.abs() < wanted.z.abs() { [Axis::Y, Axis::Z, Axis::X] } else { [Axis::Y, Axis::X, Axis::Z] }
}

/// The solids from the first that meets a region to the last that does.
#[inline(always)]
pub(super) fn trimmed<'a, S: Solid>(near: &'a [S], region: &Aabb) -> &'a [S] {
    let Some(first) = near.iter().position(|solid| solid.meets(region)) else { return &[] };
    let more = near[first + 1..].iter().rposition(|solid| solid.meets(region)).map_or(0, |last| last + 1);
    &near[first..=first + more]
}

/// How much of a displacement a box achieves among those of some [`trimmed`] solids that meet their region.
#[inline(always)]
pub(super) fn sweep(near: &[impl Solid], region: &Aabb, mut bounds: Aabb, wanted: Vec3) -> Vec3 {
    let y = slide(near, region, &mut bounds, Axis::Y, wanted.y);
    if axis_order(wanted)[1] == Axis::Z {
        let z = slide(near, region, &mut bounds, Axis::Z, wanted.z);
        Vec3::new(slide(near, region, &mut bounds, Axis::X, wanted.x), y, z)
    } else {
        let x = slide(near, region, &mut bounds, Axis::X, wanted.x);
        Vec3::new(x, y, slide(near, region, &mut bounds, Axis::Z, wanted.z))
    }
}

#[inline(always)]
fn slide(near: &[impl Solid], region: &Aabb, bounds: &mut Aabb, axis: Axis, wanted: f64) -> f64 {
    // No snap follows the last solid.
    let mut distance = snapped(wanted);
    for solid in near {
        // Of trimmed solids, the first and the last are known to meet it.
        if near.len() > 2 && !solid.meets(region) {
            continue;
        }
        if snapped(distance) == 0.0 {
            return 0.0;
        }
        distance = solid.clip(bounds, axis, distance);
    }
    *axis.of_mut(&mut bounds.min) += distance;
    *axis.of_mut(&mut bounds.max) += distance;
    distance
}

#[inline(always)]
pub(super) fn snapped(distance: f64) -> f64 {
    if distance.abs() < EPSILON { 0.0 } else { distance }
}
