//! The blocks of a dimension: read on demand, shared between runs, copied on write.

mod base;
mod edit;
mod edit_hash;
mod lighting;

pub(crate) use base::Base;

use crate::chunk_set::ChunkSet;
use crate::{Block, BlockPos, Chunk, ChunkLight, ChunkPos, Lighting, Memory};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The most memory that the chunks which one terrain has read from a file may take.
const MAX_READ_MEMORY: usize = 512 << 20;
/// The most computed light that is kept. Past it, all is forgotten and computed again when needed.
const MAX_LIGHT_MEMORY: usize = 128 << 20;
/// Enough for a thousand ordinary chunks.
const MAX_PREFETCHED_MEMORY: usize = 128 << 20;
/// The most chunks that are listed at once: a square of 65,536 blocks.
const MAX_POSITIONS: usize = 1 << 24;

/// Where chunks are stored: a save's region files, or a snapshot.
pub trait ChunkSource: Send + Sync {
    /// The chunk, or `None` if it is missing or unfinished.
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError>;

    /// Every position at which a chunk may be stored.
    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError>;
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
    /// The memory of those that came from a file.
    read_memory: usize,
    edited: BTreeSet<ChunkPos>,
    /// The chunks whose light an edit may have changed.
    disturbed: FxHashSet<ChunkPos>,
    /// Computed light that still holds.
    lit: FxHashMap<ChunkPos, Arc<ChunkLight>>,
    lit_by: Lighting,
    /// The memory of all that has been put into `lit`.
    lit_memory: usize,
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain").field("edited", &self.edited).finish_non_exhaustive()
    }
}

impl Terrain {
    /// Terrain that is read from `source` as it is needed.
    pub fn stored(source: Arc<dyn ChunkSource>) -> Self {
        Self::over(Base::new(Some(source), None, ChunkSet::default()))
    }

    /// Terrain without an edge, in which every chunk is like this one.
    pub fn endless(filler: Chunk) -> Self {
        Self::over(Base::new(None, Some(filler), ChunkSet::default()))
    }

    pub(crate) fn over(base: Base) -> Self {
        Self { base: Arc::new(base), ..Self::default() }
    }

    /// What stands wherever no chunk is stored, if the terrain is endless.
    pub fn filler(&self) -> Option<&Arc<Chunk>> {
        self.base.filler.as_ref()
    }

    /// The chunk as it is now, or `None` if the world lacks it.
    pub fn chunk(&mut self, pos: ChunkPos) -> Result<Option<&Arc<Chunk>>, ChunkError> {
        Ok(self.slot(pos)?.as_ref())
    }

    /// Like [`Self::chunk`], but what has to be read is not kept.
    pub fn peek(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        self.seen.get(&pos).map_or_else(|| self.base.peek(pos), |chunk| Ok(chunk.clone()))
    }

    fn slot(&mut self, pos: ChunkPos) -> Result<&mut Option<Arc<Chunk>>, ChunkError> {
        Ok(match self.seen.entry(pos) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) if self.base.is_stored(pos) => {
                // Checked before reading too, so that asking again does not fill the shared cache.
                check_read_memory(self.read_memory)?;
                let chunk = self.base.chunk(pos)?;
                self.read_memory += chunk.as_deref().map_or(0, Chunk::memory);
                check_read_memory(self.read_memory)?;
                entry.insert(chunk)
            }
            Entry::Vacant(entry) => entry.insert(self.base.chunk(pos)?),
        })
    }

    /// Reads these chunks on all cores, so that asking for them later is quick. It gives up at an
    /// error, which comes again when that chunk is asked for, and once it has filled much memory.
    pub fn prefetch(&self, positions: &[ChunkPos]) {
        let unread = self.base.unread(positions);
        if unread.len() > 1 {
            // What is at hand counts, or each new run over a heavy world would read further into it.
            let at_hand = positions.iter().filter_map(|&pos| self.base.at_hand(pos)?);
            let held = AtomicUsize::new(at_hand.map(|chunk| chunk.memory()).sum());
            unread.into_par_iter().try_for_each(|pos| {
                (held.load(Ordering::Relaxed) < MAX_PREFETCHED_MEMORY).then_some(())?;
                held.fetch_add(
                    self.base.chunk(pos).ok()?.map_or(0, |chunk| chunk.memory()),
                    Ordering::Relaxed,
                );
                Some(())
            });
        }
    }

    /// The block in a cell; air where the chunk is missing.
    pub fn block(&mut self, pos: BlockPos) -> Result<Block, ChunkError> {
        Ok(self.chunk(ChunkPos::of_block(pos))?.map_or_else(Block::air, |chunk| chunk.block(pos)))
    }

    /// Makes the edits so far part of what clones share, and forgets what was looked at.
    pub fn freeze(&mut self) {
        let edited = self.edited.iter().filter_map(|pos| Some((*pos, self.seen.get(pos)?.clone()?)));
        let base = self.base.with(edited, &self.disturbed);
        // What was read stays in memory, as part of what was built.
        *self = Self { read_memory: self.read_memory, ..Self::over(base) };
    }

    /// Every position that may hold a chunk of its own, in order.
    pub fn positions(&self) -> Result<BTreeSet<ChunkPos>, ChunkError> {
        self.positions_where(|_| true)
    }

    /// Those of [`Self::positions`] that are wanted.
    pub fn positions_where(
        &self,
        is_wanted: impl FnMut(&ChunkPos) -> bool,
    ) -> Result<BTreeSet<ChunkPos>, ChunkError> {
        let positions: Vec<_> = self.each_position()?.filter(is_wanted).take(MAX_POSITIONS + 1).collect();
        if positions.len() > MAX_POSITIONS {
            return Err(ChunkError(format!(
                "the world is past the limit of {MAX_POSITIONS} chunks for a snapshot; keep to a smaller area"
            )));
        }
        Ok(positions.into_iter().collect())
    }

    /// Like [`Self::positions`], but in no order, perhaps with repeats, and without holding them all.
    pub fn each_position(&self) -> Result<impl Iterator<Item = ChunkPos>, ChunkError> {
        Ok(self.base.positions()?.chain(self.edited.iter().copied()))
    }

    /// The chunks that the world has and a snapshot of only `kept` would lack.
    pub(crate) fn left_out_by(&self, kept: &BTreeSet<ChunkPos>) -> Result<ChunkSet, ChunkError> {
        let mut left_out = ChunkSet::clone(&self.base.left_out);
        left_out.extend(self.each_position()?.filter(|pos| !kept.contains(pos)));
        Ok(left_out)
    }

    /// Whether this terrain comes from a snapshot that was written without this chunk of its world.
    pub fn is_left_out(&self, pos: ChunkPos) -> bool {
        self.base.left_out.contains(pos)
    }
}

fn check_read_memory(memory: usize) -> Result<(), ChunkError> {
    if memory > MAX_READ_MEMORY {
        return Err(ChunkError(format!(
            "the chunks read from the world's file are past the limit of {} MiB in memory; run on a smaller area, or in another place",
            MAX_READ_MEMORY >> 20
        )));
    }
    Ok(())
}
