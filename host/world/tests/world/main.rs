//! Tests of the world model through its public interface.

mod batches;
mod fills;
mod light;
mod names;
mod orientation;
mod snapshot;

use std::collections::BTreeMap;
use tickloom_world::{Block, BlockBox, BlockPos, Chunk, ChunkError, ChunkPos, ChunkSource, Terrain};

/// Stands for a save.
struct Stored(BTreeMap<ChunkPos, Chunk>);

impl ChunkSource for Stored {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        Ok(self.0.get(&pos).cloned())
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError> {
        Ok(Box::new(self.0.keys().copied()))
    }
}

const ORIGIN: ChunkPos = ChunkPos { x: 0, z: 0 };

fn block(text: &str) -> Block {
    Block::parse(text).unwrap()
}

fn fill(terrain: &mut Terrain, from: BlockPos, to: BlockPos, text: &str) {
    terrain.fill(BlockBox::between(from, to), &block(text)).unwrap();
}
