//! A column of sections, with what a save keeps beside them.

use crate::{Biomes, Block, BlockBox, BlockPos, ChunkLight, ChunkPos, Entity, Section};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A column of 16 × 16 blocks. Clones share their sections until one is edited.
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// By section y. A section that is left out is air.
    pub sections: BTreeMap<i32, Arc<Section>>,
    /// The biomes.
    pub biomes: Arc<Biomes>,
    /// The light as the save stores it, if it does.
    pub light: Option<Arc<ChunkLight>>,
    /// The entities saved here. A run takes them in when a mechanic loads the chunk.
    pub entities: Vec<Entity>,
    /// The structures that reach into the chunk, where a save records them there: from 1.13.
    /// A snapshot file moves them into [`Snapshot::structures`](crate::Snapshot::structures).
    pub structures: Vec<crate::Structure>,
    /// The ticks that players have spent near the chunk.
    pub inhabited_time: i64,
}

impl Chunk {
    /// The block in a cell of this chunk.
    pub fn block(&self, pos: BlockPos) -> Block {
        self.sections
            .get(&(pos[1] >> 4))
            .map_or_else(Block::air, |section| section.get(Section::index(pos)).clone())
    }

    /// Fills a box that lies within this chunk.
    pub fn fill(&mut self, area: BlockBox, block: &Block) {
        for (y, part) in area.parts_in(ChunkPos::of_block(area.min)) {
            Arc::make_mut(self.section_mut(y)).fill(part, block);
        }
    }

    /// The section at section y, which is added as air if it is left out.
    pub fn section_mut(&mut self, y: i32) -> &mut Arc<Section> {
        self.sections.entry(y).or_insert_with(|| Section::air().clone())
    }
}
