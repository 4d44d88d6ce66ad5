//! A fingerprint of a section.

use crate::{Block, CELLS, ChunkPos, Section};

/// Depends on the place and on each cell's block, not on the palette's order.
pub(super) fn section_hash(pos: ChunkPos, y: i32, section: &Section) -> u64 {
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
