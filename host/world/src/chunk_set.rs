//! A set of chunks that stays small for the largest of worlds.

use crate::ChunkPos;
use std::collections::BTreeMap;

/// One bit for each chunk, in squares of 32 × 32.
#[derive(Clone, Default)]
pub(crate) struct ChunkSet(pub BTreeMap<(i32, i32), [u32; 32]>);

impl ChunkSet {
    pub fn contains(&self, ChunkPos { x, z }: ChunkPos) -> bool {
        self.0.get(&(x >> 5, z >> 5)).is_some_and(|rows| rows[(z & 31) as usize] >> (x & 31) & 1 == 1)
    }

    pub fn extend(&mut self, chunks: impl Iterator<Item = ChunkPos>) {
        for ChunkPos { x, z } in chunks {
            self.0.entry((x >> 5, z >> 5)).or_default()[(z & 31) as usize] |= 1 << (x & 31);
        }
    }
}
