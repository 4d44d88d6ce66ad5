//! Rays through blocks and boxes, with the game's tolerances.

use super::cache::{Terrain, contains};
use super::material::{Material, Shape};
use tickloom_sdk::{Aabb, BlockPos, Vec3};

const TOLERANCE: f64 = 1e-7;

/// Whether a long ray meets no block. Most run through open air, which a few boxes round them show
/// sooner than a walk does.
pub fn is_open(terrain: &mut Terrain, from: Vec3, to: Vec3) -> bool {
    let segment = (to - from) * (1.0 / 3.0);
    (0..3).all(|number| is_surely_open(terrain, from + segment * number.into(), segment))
        || trace(terrain, from, to).is_none()
}

/// Whether a segment's bounding box is clear, or else those of its halves, down to a block or two.
fn is_surely_open(terrain: &mut Terrain, from: Vec3, segment: Vec3) -> bool {
    let half = segment * 0.5;
    terrain.is_clear(Aabb { min: from, max: from }.stretched(segment).grown(0.01, 0.01, 0.01).cells())
        || half.length_squared() > 1.0
            && is_surely_open(terrain, from, half)
            && is_surely_open(terrain, from + half, half)
}

/// Where the ray from `from` to `to` first meets a block.
pub fn trace(terrain: &mut Terrain, from: Vec3, to: Vec3) -> Option<Vec3> {
    let along = to - from;
    if along.length_squared() < TOLERANCE {
        return None;
    }
    let start = from - along * TOLERANCE;
    let end = to - (from - to) * TOLERANCE;
    let mut x = Walk::new(start.x, end.x);
    let mut y = Walk::new(start.y, end.y);
    let mut z = Walk::new(start.z, end.z);
    loop {
        let cell = BlockPos::new(x.cell, y.cell, z.cell);
        let material = terrain.get(cell);
        if material.shape != Shape::Nothing
            && let Some(hit) = hit_block(terrain, cell, material, from, along)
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
fn hit_block(
    terrain: &mut Terrain,
    cell: BlockPos,
    material: Material,
    from: Vec3,
    along: Vec3,
) -> Option<Vec3> {
    let bars;
    let boxes = if material.shape == Shape::Bars {
        bars = iron_bars(terrain, cell);
        &bars
    } else {
        material.boxes()
    };
    let near = from + along * 0.001;
    if boxes.iter().any(|shape| contains(shape, near - cell.corner())) {
        return Some(near);
    }
    let entries = boxes.iter().filter_map(|shape| entry(&shape.shifted(cell.corner()), from, along));
    Some(from + along * entries.reduce(f64::min)?)
}

/// The post with its arms, as one run along x and one along z.
fn iron_bars(terrain: &mut Terrain, cell: BlockPos) -> [Aabb; 2] {
    let (near, far) = (7.0 / 16.0, 9.0 / 16.0);
    let mut reach = |x, z, joined, alone| match terrain.get(cell.offset(x, 0, z)).shape {
        Shape::Bars | Shape::Cube => joined,
        Shape::Nothing | Shape::Other => alone,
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

/// One axis of the voxel traversal of Amanatides and Woo.
struct Walk {
    cell: i32,
    direction: i32,
    /// The fraction of the ray at which it next crosses into another cell.
    next: f64,
    stride: f64,
}

impl Walk {
    #[inline]
    fn new(start: f64, end: f64) -> Self {
        let extent = end - start;
        let floor = start.floor();
        let stride = if extent == 0.0 { f64::MAX } else { 1.0 / extent.abs() };
        let (direction, fraction) =
            if extent > 0.0 { (1, 1.0 - (start - floor)) } else { (-1, start - floor) };
        Self {
            cell: floor as i32,
            direction: if extent == 0.0 { 0 } else { direction },
            next: stride * fraction,
            stride,
        }
    }

    #[inline]
    fn step(&mut self) {
        self.cell += self.direction;
        self.next += self.stride;
    }
}

/// The fraction of a ray at which it enters a box. One that starts inside has no entry.
pub fn entry(shape: &Aabb, from: Vec3, along: Vec3) -> Option<f64> {
    let [min, max, from, along] = [shape.min, shape.max, from, along].map(|Vec3 { x, y, z }| [x, y, z]);
    let through_face = |axis: usize| {
        let face = if along[axis] > 0.0 { min[axis] } else { max[axis] };
        let fraction = (face - from[axis]) / along[axis];
        let is_on_face = [(axis + 1) % 3, (axis + 2) % 3].into_iter().all(|other| {
            let coordinate = from[other] + fraction * along[other];
            min[other] - TOLERANCE < coordinate && coordinate < max[other] + TOLERANCE
        });
        (0.0 < fraction && fraction < 1.0 && is_on_face).then_some(fraction)
    };
    (0..3).filter(|&axis| along[axis].abs() > TOLERANCE).filter_map(through_face).reduce(f64::min)
}
