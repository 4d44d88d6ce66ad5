//! A column of sections, with what a save keeps beside them.

use crate::{Biomes, Block, BlockBox, BlockPos, ChunkLight, Entity, Section};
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
        for y in area.min[1] >> 4..=area.max[1] >> 4 {
            let mut part = area;
            part.min[1] = area.min[1].max(y << 4);
            part.max[1] = area.max[1].min(y << 4 | 15);
            let section = self.sections.entry(y).or_insert_with(|| Arc::new(Section::uniform(Block::air())));
            Arc::make_mut(section).fill(part, block);
        }
    }
}
