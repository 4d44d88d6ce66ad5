//! The fuzzy borders of biomes: a block has the biome of the nearest of eight jittered biome cells.

use sha2::{Digest, Sha256};
use tickloom_sdk::BlockPos;

#[derive(Clone, Copy)]
pub struct Fuzz(i64);

impl Fuzz {
    pub fn new(world_seed: i64) -> Self {
        let digest = Sha256::digest(world_seed.to_le_bytes());
        Self(i64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes")))
    }

    /// How far a biome cell is moved along x, y and z.
    pub fn jitter(self, BlockPos { x, y, z }: BlockPos) -> [f64; 3] {
        let mix = |state: i64, value: i64| {
            let step = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            state.wrapping_mul(step).wrapping_add(value)
        };
        let first = [x, y, z, x, y, z].into_iter().map(i64::from).fold(self.0, mix);
        let second = mix(first, self.0);
        [first, second, mix(second, self.0)].map(|state| ((state >> 24 & 1023) as f64 / 1024.0 - 0.5) * 0.9)
    }
}

/// The eight biome cells that a block may take its biome from, by rising x, then y, then z.
#[inline]
pub fn candidates(BlockPos { x, y, z }: BlockPos) -> [BlockPos; 8] {
    std::array::from_fn(|at| {
        BlockPos::new((x - 2) >> 2, (y - 2) >> 2, (z - 2) >> 2).offset(
            at as i32 >> 2,
            at as i32 >> 1 & 1,
            at as i32 & 1,
        )
    })
}

/// The index of the nearest of a block's candidates, given their jitters.
#[inline]
pub fn nearest(BlockPos { x, y, z }: BlockPos, jitters: &[[f64; 3]; 8]) -> usize {
    let within = [x, y, z].map(|coordinate| f64::from((coordinate - 2) & 3) / 4.0);
    let mut best = (0, f64::INFINITY);
    for (at, jitter) in jitters.iter().enumerate() {
        let [x, y, z] = [0, 1, 2].map(|axis| within[axis] - (at >> (2 - axis) & 1) as f64 + jitter[axis]);
        let score = z * z + y * y + x * x;
        if score < best.1 {
            best = (at, score);
        }
    }
    best.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_have_the_games_biome_cells() {
        let fuzz = Fuzz::new(12345);
        assert_eq!(fuzz.0, 293_737_985_876_514_017);
        let blocks = [[0, 0, 0], [4, 64, 4], [-1, -60, 7], [16, 70, -16], [1000, 63, -2001]];
        let found = blocks.map(|[x, y, z]| {
            let (block, cells) = (BlockPos::new(x, y, z), candidates(BlockPos::new(x, y, z)));
            let BlockPos { x, y, z } = cells[nearest(block, &cells.map(|cell| fuzz.jitter(cell)))];
            [x, y, z]
        });
        assert_eq!(found, [[-1, 0, -1], [0, 15, 0], [0, -15, 1], [4, 17, -5], [249, 15, -501]]);
    }
}
