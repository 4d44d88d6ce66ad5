//! Where a player can stand.

use anyhow::Result;
use tickloom_world::{Block, ChunkPos, Terrain};

/// A hair less than half a player's width, since a block that is only touched neither buries nor carries.
const REACH: f64 = 0.299_999_9;
const CORNERS: [(f64, f64); 4] = [(-REACH, -REACH), (-REACH, REACH), (REACH, -REACH), (REACH, REACH)];

/// The height at which a player stands on the highest block of the columns that they cover.
pub fn ground(terrain: &mut Terrain, x: f64, z: f64) -> Result<Option<f64>> {
    let tops = CORNERS.iter().map(|(dx, dz)| column_top(terrain, x + dx, z + dz));
    Ok(tops.collect::<Result<Vec<_>>>()?.into_iter().flatten().reduce(f64::max))
}

fn column_top(terrain: &mut Terrain, x: f64, z: f64) -> Result<Option<f64>> {
    let (x, z) = (x.floor() as i32, z.floor() as i32);
    let Some(chunk) = terrain.chunk(ChunkPos::of_block([x, 0, z]))? else { return Ok(None) };
    let mut heights =
        chunk.sections.keys().rev().flat_map(|section| (section << 4..=section << 4 | 15).rev());
    Ok(heights.find_map(|y| Some(f64::from(y) + chunk.block([x, y, z]).top()?)))
}

/// Whether a player could be at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// On a block, with room.
    Standing,
    /// With feet or head inside a whole block.
    Buried,
    /// With nothing underfoot.
    MidAir,
    /// In a chunk that the world lacks.
    Outside,
}

/// Whether a player could stand with their feet here.
pub fn footing(terrain: &mut Terrain, [x, y, z]: [f64; 3]) -> Result<Footing> {
    if terrain.chunk(ChunkPos::of_point([x, y, z]))?.is_none() {
        return Ok(Footing::Outside);
    }
    let mut block = |point: [f64; 3]| -> Result<(f64, Block)> {
        Ok((point[1].floor(), terrain.block(point.map(|n| n.floor() as i32))?))
    };
    for (dx, dz) in CORNERS {
        for height in [0.01, 1.0, 1.79] {
            if block([x + dx, y + height, z + dz])?.1.is_whole_cube() {
                return Ok(Footing::Buried);
            }
        }
    }
    // Fences reach half a block into the cell above.
    for (dx, dz) in CORNERS {
        for depth in [0.001, 0.501] {
            let (floor, below) = block([x + dx, y - depth, z + dz])?;
            if below.top().is_some_and(|top| floor + top >= y - 0.001) {
                return Ok(Footing::Standing);
            }
        }
    }
    Ok(Footing::MidAir)
}
