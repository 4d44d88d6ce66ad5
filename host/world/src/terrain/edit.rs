//! Changing blocks.

use super::{ChunkError, Terrain};
use crate::light::REACH;
use crate::{Block, BlockBox, Chunk, ChunkPos, Section};
use rustc_hash::FxHashMap;
use std::sync::Arc;

impl Terrain {
    /// The chunk, to be edited. A missing one is created empty. Its light, and that of its
    /// neighbours, is computed from then on.
    pub fn chunk_mut(&mut self, pos: ChunkPos) -> Result<&mut Chunk, ChunkError> {
        self.disturb(pos.around(1));
        self.edit(pos)
    }

    /// Fills a box, which must lie in the world, with one block.
    pub fn fill(&mut self, area: BlockBox, block: &Block) -> Result<(), ChunkError> {
        self.disturb(
            BlockBox { min: area.min.map(|c| c - REACH), max: area.max.map(|c| c + REACH) }.chunks(),
        );
        let is_wide = area.chunks().nth(3).is_some();
        let mut filled = Filled::default();
        for pos in area.chunks() {
            let chunk = self.edit(pos)?;
            for (y, part) in area.parts_in(pos) {
                let section = chunk.section_mut(y);
                if is_wide {
                    *section = filled.get(section, part, block);
                } else {
                    Arc::make_mut(section).fill(part, block);
                }
            }
        }
        Ok(())
    }

    fn edit(&mut self, pos: ChunkPos) -> Result<&mut Chunk, ChunkError> {
        self.slot(pos)?;
        self.edited.insert(pos);
        Ok(Arc::make_mut(self.slot(pos)?.get_or_insert_default()))
    }

    fn disturb(&mut self, chunks: impl Iterator<Item = ChunkPos>) {
        for pos in chunks {
            self.disturbed.insert(pos);
            self.lit.remove(&pos);
        }
    }
}

/// What each section became in one fill. Chunks that were alike stay so, and go on sharing their
/// memory and their light. The old section is kept so that its address is not used again.
#[derive(Default)]
struct Filled(FxHashMap<(*const Section, [usize; 2]), [Arc<Section>; 2]>);

impl Filled {
    fn get(&mut self, old: &Arc<Section>, part: BlockBox, block: &Block) -> Arc<Section> {
        let key = (Arc::as_ptr(old), [part.min, part.max].map(Section::index));
        let [_, new] = self.0.entry(key).or_insert_with(|| {
            let mut new = Section::clone(old);
            new.fill(part, block);
            [old.clone(), Arc::new(new)]
        });
        new.clone()
    }
}
