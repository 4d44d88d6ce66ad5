//! Rays through the fight's blocks.

use super::cache::Terrain;
use super::material::{Material, Shape};
use tickloom_physics::ray;
use tickloom_sdk::{Aabb, BlockPos, Vec3};

/// A part of a ray whose squared length is below this is quicker to walk than to halve.
const SHORT: f64 = 64.0;

/// Whether a long ray meets no block. Most of it runs through open air, which a few boxes round it show
/// sooner than a walk does. It goes from the far end, where the ground is.
pub fn is_open(terrain: &mut Terrain, from: Vec3, to: Vec3) -> bool {
    [(0.75, 1.0), (0.5, 0.75), (0.0, 0.5)].into_iter().all(|part| is_open_in(terrain, &[from, to], part))
}

/// The same between two fractions of its length.
fn is_open_in(terrain: &mut Terrain, ends @ &[from, to]: &[Vec3; 2], (first, last): (f64, f64)) -> bool {
    let (start, part) = (from + (to - from) * first, (to - from) * (last - first));
    if terrain.is_clear(Aabb { min: start, max: start }.stretched(part).grown(0.01, 0.01, 0.01).cells()) {
        return true;
    }
    if part.length_squared() < SHORT {
        return trace_part(terrain, ends, first, last).is_none();
    }
    let middle = (first + last) / 2.0;
    is_open_in(terrain, ends, (middle, last)) && is_open_in(terrain, ends, (first, middle))
}

/// Where the ray from `from` to `to` first meets a block.
pub fn trace(terrain: &mut Terrain, from: Vec3, to: Vec3) -> Option<Vec3> {
    trace_part(terrain, &[from, to], 0.0, 1.0)
}

#[inline(never)]
fn trace_part(terrain: &mut Terrain, &[from, to]: &[Vec3; 2], first: f64, last: f64) -> Option<Vec3> {
    let mut cells = ray::Cells::between(from, to)?;
    cells.skip_to(first);
    cells.until(last, |cell| {
        let material = terrain.get(cell);
        if material.shape == Shape::Nothing {
            None
        } else {
            hit_block(terrain, cell, material, from, to - from)
        }
    })
}

#[inline(never)]
fn hit_block(
    terrain: &mut Terrain,
    cell: BlockPos,
    material: Material,
    from: Vec3,
    along: Vec3,
) -> Option<Vec3> {
    if material.shape == Shape::Bars {
        ray::hit_block(&iron_bars(terrain, cell), cell, from, along)
    } else {
        ray::hit_block(material.boxes(), cell, from, along)
    }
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
