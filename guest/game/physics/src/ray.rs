//! Rays through cells and boxes, with the game's tolerances.

use tickloom_math::{Aabb, BlockPos, Vec3};

const TOLERANCE: f64 = 1e-7;

/// Asks `hit` about each cell that the ray passes, in order, and gives its first answer.
#[inline(always)]
pub fn through_cells<T>(from: Vec3, to: Vec3, hit: impl FnMut(BlockPos) -> Option<T>) -> Option<T> {
    Cells::between(from, to)?.until(1.0, hit)
}

/// A ray's way through the cells, of which a part can be gone alone. Places on it are fractions of its length.
pub struct Cells {
    x: Walk,
    y: Walk,
    z: Walk,
}

impl Cells {
    /// Nothing for a ray that is too short to meet anything.
    #[inline(always)]
    pub fn between(from: Vec3, to: Vec3) -> Option<Self> {
        let along = to - from;
        if along.length_squared() < TOLERANCE {
            return None;
        }
        let start = from - along * TOLERANCE;
        let end = to - (from - to) * TOLERANCE;
        Some(Self {
            x: Walk::new(start.x, end.x),
            y: Walk::new(start.y, end.y),
            z: Walk::new(start.z, end.z),
        })
    }

    /// Passes over the cells that the ray leaves before a place.
    #[inline]
    pub fn skip_to(&mut self, place: f64) {
        for walk in [&mut self.x, &mut self.y, &mut self.z] {
            while walk.next < place {
                // In the sandbox each round of a loop sends its floats through memory.
                for _ in 0..8 {
                    if walk.next < place {
                        walk.step();
                    }
                }
            }
        }
    }

    /// Asks `hit` about each cell from here to a place, and gives its first answer.
    #[inline(always)]
    pub fn until<T>(self, place: f64, mut hit: impl FnMut(BlockPos) -> Option<T>) -> Option<T> {
        let Self { mut x, mut y, mut z } = self;
        loop {
            if let Some(hit) = hit(BlockPos::new(x.cell, y.cell, z.cell)) {
                return Some(hit);
            }
            if !(x.next <= place || y.next <= place || z.next <= place) {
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
}

/// Where a ray meets the block in a cell. Its boxes count from the cell's corner.
pub fn hit_block(boxes: &[Aabb], cell: BlockPos, from: Vec3, along: Vec3) -> Option<Vec3> {
    let near = from + along * 0.001;
    if boxes.iter().any(|shape| shape.contains(near - cell.corner())) {
        return Some(near);
    }
    let entries = boxes.iter().filter_map(|shape| entry(&shape.shifted(cell.corner()), from, along));
    Some(from + along * entries.reduce(f64::min)?)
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
