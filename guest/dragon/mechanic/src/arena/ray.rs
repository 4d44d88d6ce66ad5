//! Rays through blocks and boxes, with the game's tolerances.

use super::ground::{Ground, holds};
use super::material::{Material, Solid};
use tickloom_sdk::{Aabb, BlockPos, Vec3};

const TOLERANCE: f64 = 1e-7;

impl Ground {
    /// Whether a long ray meets no block. Most run through open air, which a few boxes round them show
    /// sooner than a walk does.
    pub fn is_open(&mut self, from: Vec3, to: Vec3) -> bool {
        let leg = (to - from) * (1.0 / 3.0);
        (0..3).all(|number| self.is_airy(from + leg * number.into(), leg)) || self.trace(from, to).is_none()
    }

    /// Whether the box round a leg of a ray is clear, or else those round its halves, down to a block or two.
    fn is_airy(&mut self, from: Vec3, leg: Vec3) -> bool {
        let half = leg * 0.5;
        self.is_clear(Aabb { min: from, max: from }.stretched(leg).grown(0.01, 0.01, 0.01).cells())
            || half.length_squared() > 1.0 && self.is_airy(from, half) && self.is_airy(from + half, half)
    }

    /// Where the ray from `from` to `to` first meets a block.
    pub fn trace(&mut self, from: Vec3, to: Vec3) -> Option<Vec3> {
        let along = to - from;
        if along.length_squared() < TOLERANCE {
            return None;
        }
        let (start, end) = (from - along * TOLERANCE, to - (from - to) * TOLERANCE);
        let (mut x, mut y, mut z) =
            (Walk::new(start.x, end.x), Walk::new(start.y, end.y), Walk::new(start.z, end.z));
        loop {
            let cell = BlockPos::new(x.cell, y.cell, z.cell);
            let material = self.get(cell);
            if material.solid != Solid::Nothing
                && let Some(hit) = self.meet(cell, material, from, along)
            {
                return Some(hit);
            }
            if !(x.next <= 1.0 || y.next <= 1.0 || z.next <= 1.0) {
                return None;
            }
            if z.next <= x.next && z.next <= y.next {
                z.step();
            } else if y.next <= x.next {
                y.step();
            } else {
                x.step();
            }
        }
    }

    #[inline(never)]
    fn meet(&mut self, cell: BlockPos, material: Material, from: Vec3, along: Vec3) -> Option<Vec3> {
        let bars;
        let boxes = if material.solid == Solid::Bars {
            bars = self.bars(cell);
            &bars
        } else {
            material.boxes()
        };
        let near = from + along * 0.001;
        if boxes.iter().any(|shape| holds(shape, near - cell.corner())) {
            return Some(near);
        }
        let entries = boxes.iter().filter_map(|shape| entry(&shape.shifted(cell.corner()), from, along));
        Some(from + along * entries.reduce(f64::min)?)
    }

    /// The post with its arms, as one run along x and one along z.
    fn bars(&mut self, cell: BlockPos) -> [Aabb; 2] {
        let (near, far) = (7.0 / 16.0, 9.0 / 16.0);
        let mut reach = |x, z, joined, alone| match self.get(cell.offset(x, 0, z)).solid {
            Solid::Bars | Solid::Cube => joined,
            Solid::Nothing | Solid::Other => alone,
        };
        [
            Aabb {
                min: Vec3::new(reach(-1, 0, 0.0, near), 0.0, near),
                max: Vec3::new(reach(1, 0, 1.0, far), 1.0, far),
            },
            Aabb {
                min: Vec3::new(near, 0.0, reach(0, -1, 0.0, near)),
                max: Vec3::new(far, 1.0, reach(0, 1, 1.0, far)),
            },
        ]
    }
}

/// A ray's way through the cells on one axis.
struct Walk {
    cell: i32,
    direction: i32,
    /// The share of the ray at which it next crosses into another cell.
    next: f64,
    stride: f64,
}

impl Walk {
    #[inline]
    fn new(start: f64, end: f64) -> Self {
        let (extent, floor) = (end - start, start.floor());
        let stride = if extent == 0.0 { f64::MAX } else { 1.0 / extent.abs() };
        let (direction, share) = if extent > 0.0 { (1, 1.0 - (start - floor)) } else { (-1, start - floor) };
        Self {
            cell: floor as i32,
            direction: if extent == 0.0 { 0 } else { direction },
            next: stride * share,
            stride,
        }
    }

    #[inline]
    fn step(&mut self) {
        self.cell += self.direction;
        self.next += self.stride;
    }
}

/// The share of a ray at which it enters a box. One that starts inside has no entry.
pub fn entry(shape: &Aabb, from: Vec3, along: Vec3) -> Option<f64> {
    let [min, max, from, along] = [shape.min, shape.max, from, along].map(|Vec3 { x, y, z }| [x, y, z]);
    let through_face = |axis: usize| {
        let face = if along[axis] > 0.0 { min[axis] } else { max[axis] };
        let share = (face - from[axis]) / along[axis];
        let is_on_face = [(axis + 1) % 3, (axis + 2) % 3].into_iter().all(|other| {
            let place = from[other] + share * along[other];
            min[other] - TOLERANCE < place && place < max[other] + TOLERANCE
        });
        (0.0 < share && share < 1.0 && is_on_face).then_some(share)
    };
    (0..3).filter(|&axis| along[axis].abs() > TOLERANCE).filter_map(through_face).reduce(f64::min)
}
