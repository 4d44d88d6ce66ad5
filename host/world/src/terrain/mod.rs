//! The blocks of a dimension: read on demand, shared between runs, copied on write.

mod base;
mod filled;
mod hash;
mod source;
mod works;

pub(crate) use base::Base;
pub use source::{ChunkError, ChunkSource};

use crate::chunk_set::ChunkSet;
use crate::light::{REACH, Surroundings};
use crate::{Block, BlockBox, BlockPos, Chunk, ChunkLight, ChunkPos, Lighting, Memory, Section};
use base::{MAX_LIGHT_MEMORY, MAX_READ_MEMORY};
use filled::Filled;
use hash::section_hash;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use works::{Built, Works};

/// Enough for a thousand ordinary chunks.
const MAX_PREFETCHED_MEMORY: usize = 128 << 20;
/// The most chunks that are listed at once: a square of 65,536 blocks.
const MAX_POSITIONS: usize = 1 << 24;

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

    /// Terrain without an edge, in which the filler stands wherever `source` has no chunk.
    pub fn surrounded(source: Arc<dyn ChunkSource>, filler: Chunk) -> Self {
        Self::over(Base::new(Some(source), Some(filler), ChunkSet::default()))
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
                let (chunk, memory) = self.base.chunk(pos)?;
                self.read_memory += memory;
                check_read_memory(self.read_memory)?;
                entry.insert(chunk)
            }
            Entry::Vacant(entry) => entry.insert(self.base.chunk(pos)?.0),
        })
    }

    /// Reads these chunks on all cores, so that asking for them later is quick. It gives up at an
    /// error, which comes again when that chunk is asked for, and once it has filled much memory.
    pub fn prefetch(&self, positions: &[ChunkPos]) {
        let unread = self.base.unread(positions);
        if unread.len() > 1 {
            // What is at hand counts, or each new run over a heavy world would read further into it.
            let at_hand = positions.iter().filter_map(|&pos| self.base.at_hand(pos)?.0);
            let held = AtomicUsize::new(at_hand.map(|chunk| chunk.memory()).sum());
            unread.into_par_iter().try_for_each(|pos| {
                (held.load(Ordering::Relaxed) < MAX_PREFETCHED_MEMORY).then_some(())?;
                held.fetch_add(self.base.chunk(pos).ok()?.1, Ordering::Relaxed);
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

    /// As [`Self::peek`], for pictures: a chunk that a snapshot left out is missing, and no error.
    pub fn peek_kept(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        if self.base.left_out.contains(pos) { Ok(None) } else { self.peek(pos) }
    }

    /// The chunk, to be edited. A missing one is created empty. Its light, and that of its
    /// neighbours, is computed from then on.
    pub fn chunk_mut(&mut self, pos: ChunkPos) -> Result<&mut Chunk, ChunkError> {
        self.disturb(pos.around(1));
        self.edit(pos)
    }

    /// Fills a box, which must lie in the world, with one block.
    pub fn fill(&mut self, area: BlockBox, block: &Block) -> Result<(), ChunkError> {
        self.disturb(lit_from(area));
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

    /// Fills each box in turn. Clones that do the same to the same chunks share the work and the result.
    pub fn fill_all(&mut self, fills: &[(BlockBox, Block)]) -> Result<(), ChunkError> {
        let positions = in_order(fills.iter().flat_map(|(area, _)| area.chunks()));
        let chunks = |terrain: &mut Self| -> Result<Vec<_>, ChunkError> {
            positions.iter().map(|&pos| terrain.slot(pos).cloned()).collect()
        };
        let works = Works { fills: fills.to_vec(), before: chunks(self)? };
        let built = match self.base.built_by(&works) {
            Some(built) => built,
            None => {
                fills.iter().try_for_each(|(area, block)| self.fill(*area, block))?;
                let disturbed = in_order(fills.iter().flat_map(|(area, _)| lit_from(*area)));
                let built = Built { chunks: chunks(self)?, disturbed };
                self.base.keep(works, built)
            }
        };
        self.disturb(built.disturbed.iter().copied());
        self.seen.extend(positions.iter().copied().zip(built.chunks.iter().cloned()));
        self.edited.extend(positions);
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

    /// A hash of how the blocks differ from the frozen ones. The hashes of successive stretches of
    /// edits add up (wrapping) to that of the whole, so it does not matter where a run was saved.
    pub fn edit_hash(&self) -> Result<u64, ChunkError> {
        let mut sum = 0u64;
        for &pos in &self.edited {
            let (before, _) = self.base.chunk(pos)?;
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

    /// The light of a chunk, or `None` if the world lacks the chunk. It is the stored light if
    /// there is any and nothing within reach has been edited. Otherwise it is computed from the
    /// chunk and its eight neighbours, of which missing ones count as solid.
    pub fn light(
        &mut self,
        pos: ChunkPos,
        lighting: Lighting,
    ) -> Result<Option<Arc<ChunkLight>>, ChunkError> {
        let Some(chunk) = self.chunk(pos)?.cloned() else { return Ok(None) };
        if self.lit_by != lighting {
            (self.lit, self.lit_memory, self.lit_by) = (Default::default(), 0, lighting);
        }
        let stored = self.stored_light(pos, &chunk).filter(|_| !lighting.ignores_stored);
        if let Some(light) = stored.or_else(|| self.lit.get(&pos)) {
            return Ok(Some(light.clone()));
        }
        let surroundings = Surroundings::gather(pos, lighting, |pos| self.slot(pos).cloned())?;
        // What one clone's edits lead to is of no use to the others, and would pile up.
        let light = if pos.around(1).any(|pos| self.edited.contains(&pos)) {
            Arc::new(surroundings.compute())
        } else {
            self.base.light(&surroundings)
        };
        if self.lit_memory > MAX_LIGHT_MEMORY {
            (self.lit, self.lit_memory) = Default::default();
        }
        self.lit_memory += light.memory();
        self.lit.insert(pos, light.clone());
        Ok(Some(light))
    }

    /// The light that the chunk at `pos` stores, unless an edit has put it in doubt.
    pub(crate) fn stored_light<'a>(&self, pos: ChunkPos, chunk: &'a Chunk) -> Option<&'a Arc<ChunkLight>> {
        chunk.light.as_ref().filter(|_| !self.disturbed.contains(&pos) && !self.base.disturbed.contains(&pos))
    }
}

/// The chunks that light from a box can reach.
fn lit_from(area: BlockBox) -> impl Iterator<Item = ChunkPos> {
    BlockBox { min: area.min.map(|c| c - REACH), max: area.max.map(|c| c + REACH) }.chunks()
}

fn in_order(positions: impl Iterator<Item = ChunkPos>) -> Vec<ChunkPos> {
    let mut set = BTreeSet::new();
    // One by one, since `collect` would first hold every repeat.
    positions.for_each(|pos| _ = set.insert(pos));
    set.into_iter().collect()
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
