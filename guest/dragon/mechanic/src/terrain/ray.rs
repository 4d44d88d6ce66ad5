//! Rays through the fight's blocks.

use super::cache::Terrain;
use super::material::{Material, Shape};
use tickloom_physics::ray;
use tickloom_sdk::{Aabb, BlockPos, Vec3};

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
    ray::through_cells(from, to, |cell| {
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
