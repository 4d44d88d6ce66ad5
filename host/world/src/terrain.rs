//! The blocks of a dimension: read on demand, shared between runs, copied on write.

use crate::{Block, BlockBox, BlockPos, CELLS, Chunk, ChunkLight, ChunkPos, Section};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

/// Where chunks are stored: a save's region files, or a snapshot.
pub trait ChunkSource: Send + Sync {
    /// The chunk, or `None` if it is missing or unfinished.
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError>;

    /// Every position at which a chunk may be stored.
    fn positions(&self) -> Result<Vec<ChunkPos>, ChunkError>;
}

/// A chunk that cannot be read. The message names the file, the position and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ChunkError(pub String);

/// The blocks of a dimension. A clone shares all that has been read, and keeps its edits to itself.
#[derive(Clone, Default)]
pub struct Terrain {
    base: Arc<Base>,
    /// The chunks that this terrain has looked at, as they are now.
    seen: FxHashMap<ChunkPos, Option<Arc<Chunk>>>,
    edited: BTreeSet<ChunkPos>,
}

#[derive(Default)]
struct Base {
    source: Option<Arc<dyn ChunkSource>>,
    /// Stands wherever no chunk is stored. Without it such chunks are missing.
    filler: Option<Arc<Chunk>>,
    /// Chunks that take the place of the source's.
    built: FxHashMap<ChunkPos, Arc<Chunk>>,
    cache: Mutex<FxHashMap<ChunkPos, Option<Arc<Chunk>>>>,
}

impl Base {
    fn chunk(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        if let Some(chunk) = self.built.get(&pos) {
            return Ok(Some(chunk.clone()));
        }
        let Some(source) = &self.source else { return Ok(self.filler.clone()) };
        let cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(chunk) = cache().get(&pos) {
            return Ok(chunk.clone());
        }
        let chunk = source.read(pos)?.map(Arc::new).or_else(|| self.filler.clone());
        Ok(cache().entry(pos).or_insert(chunk).clone())
    }
}

impl Terrain {
    /// Terrain that is read from `source` as it is needed.
    pub fn stored(source: Arc<dyn ChunkSource>) -> Self {
        Self { base: Arc::new(Base { source: Some(source), ..Base::default() }), ..Self::default() }
    }

    /// Terrain without an edge, in which every chunk is like this one.
    pub fn endless(filler: Chunk) -> Self {
        Self { base: Arc::new(Base { filler: Some(Arc::new(filler)), ..Base::default() }), ..Self::default() }
    }

    /// The chunk as it is now, or `None` if the world lacks it.
    pub fn chunk(&mut self, pos: ChunkPos) -> Result<Option<&Arc<Chunk>>, ChunkError> {
        Ok(self.slot(pos)?.as_ref())
    }

    /// The chunk, to be edited. A missing one is created empty.
    pub fn chunk_mut(&mut self, pos: ChunkPos) -> Result<&mut Chunk, ChunkError> {
        self.edited.insert(pos);
        Ok(Arc::make_mut(self.slot(pos)?.get_or_insert_default()))
    }

    fn slot(&mut self, pos: ChunkPos) -> Result<&mut Option<Arc<Chunk>>, ChunkError> {
        Ok(match self.seen.entry(pos) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(self.base.chunk(pos)?),
        })
    }

    /// Reads these chunks on all cores, so that asking for them later is quick.
    pub fn prefetch(&self, positions: &[ChunkPos]) {
        use rayon::prelude::*;
        if self.base.source.is_some() {
            // A damaged chunk is not cached, so its error comes when it is asked for.
            positions.par_iter().for_each(|&pos| drop(self.base.chunk(pos)));
        }
    }

    /// The block in a cell; air where the chunk is missing.
    pub fn block(&mut self, pos: BlockPos) -> Result<Block, ChunkError> {
        Ok(self.chunk(ChunkPos::of_block(pos))?.map_or_else(Block::air, |chunk| chunk.block(pos)))
    }

    /// Fills a box, which must lie in the world, with one block.
    pub fn fill(&mut self, area: BlockBox, block: &Block) -> Result<(), ChunkError> {
        for pos in area.chunks() {
            let (x, z) = (pos.x << 4, pos.z << 4);
            let min = [area.min[0].max(x), area.min[1], area.min[2].max(z)];
            let max = [area.max[0].min(x | 15), area.max[1], area.max[2].min(z | 15)];
            self.chunk_mut(pos)?.fill(BlockBox { min, max }, block);
        }
        Ok(())
    }

    /// The light of a chunk, or `None` if the world lacks the chunk.
    pub fn light(&mut self, pos: ChunkPos, has_sky: bool) -> Result<Option<Arc<ChunkLight>>, ChunkError> {
        let _ = has_sky;
        Ok(self.chunk(pos)?.and_then(|chunk| chunk.light.clone()))
    }

    /// Makes the edits so far part of what clones share, and forgets what was looked at.
    pub fn freeze(&mut self) {
        let mut built = self.base.built.clone();
        built.extend(self.edited.iter().filter_map(|pos| Some((*pos, self.seen.get(pos)?.clone()?))));
        let cache = Mutex::new(self.base.cache.lock().unwrap_or_else(PoisonError::into_inner).clone());
        let base = Base { source: self.base.source.clone(), filler: self.base.filler.clone(), built, cache };
        *self = Self { base: Arc::new(base), ..Self::default() };
    }

    /// The chunks that have been looked at or edited, in order, and whether the world has each.
    pub fn seen(&self) -> Vec<(ChunkPos, bool)> {
        let mut seen: Vec<_> = self.seen.iter().map(|(pos, chunk)| (*pos, chunk.is_some())).collect();
        seen.sort_unstable();
        seen
    }

    /// Every position that may hold a chunk of its own, in order.
    pub fn positions(&self) -> Result<BTreeSet<ChunkPos>, ChunkError> {
        let stored = self.base.source.as_ref().map(|source| source.positions()).transpose()?;
        Ok(stored.into_iter().flatten().chain(self.base.built.keys().chain(&self.edited).copied()).collect())
    }

    /// A hash of how the blocks differ from the frozen ones. The hashes of successive stretches of
    /// edits add up (wrapping) to that of the whole, so it does not matter where a run was saved.
    pub fn edit_hash(&self) -> Result<u64, ChunkError> {
        let air = Arc::new(Section::uniform(Block::air()));
        let mut sum = 0u64;
        for &pos in &self.edited {
            let before = self.base.chunk(pos)?;
            for (&y, after) in self.seen.get(&pos).into_iter().flatten().flat_map(|chunk| &chunk.sections) {
                let before = before.as_ref().and_then(|chunk| chunk.sections.get(&y)).unwrap_or(&air);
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
    let short = |hash: blake3::Hash| u64::from_le_bytes(std::array::from_fn(|i| hash.as_bytes()[i]));
    let palette: Vec<_> =
        section.palette().iter().map(|block| short(blake3::hash(block.state().as_bytes()))).collect();
    let mut bytes = [pos.x, y, pos.z].map(i32::to_le_bytes).concat();
    bytes.extend((0..CELLS).flat_map(|index| palette[section.entry(index)].to_le_bytes()));
    short(blake3::hash(&bytes))
}
