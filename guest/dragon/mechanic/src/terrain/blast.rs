//! What an explosion's rays reach.

use super::cache::{Terrain, cells};
use tickloom_sdk::{BlockBox, BlockPos, Vec3};

/// One through each cell on the surface of a cube of 16.
pub const RAYS: usize = 16 * 16 * 16 - 14 * 14 * 14;
/// No ray gets so far along an axis, even at the greatest power that a mod may give.
const MAX_REACH: i32 = 32;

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
