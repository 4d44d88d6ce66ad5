//! What an explosion's rays reach.

use super::cache::{Terrain, cells, union};
use super::ray;
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Vec3};

/// One through each cell on the surface of a cube of 16.
pub const RAYS: usize = 16 * 16 * 16 - 14 * 14 * 14;
/// No ray gets so far along an axis, even at the greatest power that a mod may give.
const MAX_REACH: i32 = 32;

/// The fraction of rays from points of a box that reach `centre`.
pub fn exposure(terrain: &mut Terrain, bounds @ Aabb { min, max }: &Aabb, centre: Vec3) -> f32 {
    // The rays start up to a quarter of a block outside the box.
    let rays = union(*bounds, Aabb { min: centre, max: centre }).grown(0.3, 0.01, 0.3);
    if terrain.is_clear(rays.cells()) {
        return 1.0;
    }
    let xs = samples(min.x, max.x, true);
    let ys = samples(min.y, max.y, false);
    let zs = samples(min.z, max.z, true);
    let mut clear = 0;
    for &x in &xs {
        for &y in &ys {
            clear +=
                zs.iter().filter(|&&z| ray::trace(terrain, Vec3::new(x, y, z), centre).is_none()).count();
        }
    }
    clear as f32 / (xs.len() * ys.len() * zs.len()) as f32
}

/// Where the rays start on one axis of a box.
fn samples(min: f64, max: f64, is_centred: bool) -> Vec<f64> {
    let extent = max - min;
    let step = 1.0 / (extent * 2.0 + 1.0);
    let shift = if is_centred { (1.0 - (1.0 / step).floor() * step) / 2.0 } else { 0.0 };
    let fractions =
        std::iter::successors(Some(0.0f32), |&fraction| Some((f64::from(fraction) + step) as f32));
    fractions
        .take_while(|&fraction| fraction <= 1.0)
        .map(|fraction| min + f64::from(fraction) * extent + shift)
        .collect()
}

/// The cells that an explosion reaches with strength to spare, air included, sorted by x, y and z.
/// Each ray has a random fraction.
pub fn destroyed_cells(
    terrain: &mut Terrain,
    centre: Vec3,
    power: f32,
    fractions: &[f32; RAYS],
) -> Vec<BlockPos> {
    // A row for each x and y, with a bit for each z.
    let mut rows = vec![0u64; 64 * 64];
    let least = centre.cell().offset(-MAX_REACH, -MAX_REACH, -MAX_REACH);
    let mut resistances = Vec::new();
    let grid = cells(BlockBox { min: BlockPos::new(0, 0, 0), max: BlockPos::new(15, 15, 15) });
    let is_on_surface = |point: &[i32; 3]| point.contains(&0) || point.contains(&15);
    for (direction, fraction) in
        grid.map(|BlockPos { x, y, z }| [x, y, z]).filter(is_on_surface).zip(fractions)
    {
        let [x, y, z] = direction.map(|index| f64::from(index as f32 / 15.0 * 2.0 - 1.0));
        let length = Vec3::new(x, y, z).length_squared().sqrt();
        let step = Vec3::new(x / length, y / length, z / length) * f64::from(0.3f32);
        let mut point = centre;
        let mut strength = power * (0.7 + fraction * 0.6);
        while strength > 0.0 {
            let cell = point.cell();
            let material = terrain.get(cell);
            if !material.is_air {
                let known = resistances.iter().find(|(state, _)| *state == material.state).copied();
                let (_, resistance) =
                    known.unwrap_or_else(|| *resistances.push_mut((material.state, material.resistance())));
                strength -= (resistance + 0.3) * 0.3;
            }
            if strength > 0.0 {
                rows[((cell.x - least.x) * 64 + cell.y - least.y) as usize] |= 1 << (cell.z - least.z);
            }
            point = point + step;
            strength -= 0.225_000_01;
        }
    }
    let mut destroyed = Vec::new();
    for (index, mut row) in (0..).zip(rows) {
        while row != 0 {
            destroyed.push(least.offset(index / 64, index % 64, row.trailing_zeros() as i32));
            row &= row - 1;
        }
    }
    destroyed
}
