//! A fingerprint of what a run has changed.

use super::{ChunkError, Terrain};
use crate::{Block, CELLS, ChunkPos, Section};
use std::sync::Arc;

impl Terrain {
    /// A hash of how the blocks differ from the frozen ones. The hashes of successive stretches of
    /// edits add up (wrapping) to that of the whole, so it does not matter where a run was saved.
    pub fn edit_hash(&self) -> Result<u64, ChunkError> {
        let mut sum = 0u64;
        for &pos in &self.edited {
            let before = self.base.chunk(pos)?;
            for (&y, after) in self.seen.get(&pos).into_iter().flatten().flat_map(|chunk| &chunk.sections) {
                let before =
                    before.as_ref().and_then(|chunk| chunk.sections.get(&y)).unwrap_or(Section::air());
                if !Arc::ptr_eq(before, after) {
                    sum = sum
                        .wrapping_add(section_hash(pos, y, after))
                        .wrapping_sub(section_hash(pos, y, before));
                }
            }
        }
        Ok(sum)
    }
}

/// Depends on the place and on each cell's block, not on the palette's order.
fn section_hash(pos: ChunkPos, y: i32, section: &Section) -> u64 {
    let palette: Vec<_> = section.palette().iter().map(block_hash).collect();
    let mut bytes = [pos.x, y, pos.z].map(i32::to_le_bytes).concat();
    bytes.extend((0..CELLS).flat_map(|index| palette[section.entry(index)].to_le_bytes()));
    short_hash(&bytes)
}

fn block_hash(block: &Block) -> u64 {
    let old = block.legacy().map_or(0, |old| u64::from(old.id) << 4 | u64::from(old.meta));
    short_hash(block.state().as_bytes()) ^ old
}

fn short_hash(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(blake3::hash(bytes).as_bytes().as_chunks().0[0])
}
