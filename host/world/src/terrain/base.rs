//! What the clones of a terrain share.

use super::works::{Built, Works};
use super::{ChunkError, ChunkSource};
use crate::chunk_set::ChunkSet;
use crate::light::Surroundings;
use crate::{Chunk, ChunkLight, ChunkPos, Memory};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// The most memory that the chunks which one terrain has read from a file may take.
pub(super) const MAX_READ_MEMORY: usize = 512 << 20;
/// The most computed light that is kept. Past it, all is forgotten and computed again when needed.
pub(super) const MAX_LIGHT_MEMORY: usize = 128 << 20;
/// The same for what fills have built.
const MAX_WORKS_MEMORY: usize = 8 << 20;

/// A chunk, with its memory if it is the source's. Weighing it in every run would be slow.
type Weighed = (Option<Arc<Chunk>>, usize);

#[derive(Default)]
pub(crate) struct Base {
    source: Option<Arc<dyn ChunkSource>>,
    /// Stands wherever no chunk is stored. Without it such chunks are missing.
    pub filler: Option<Arc<Chunk>>,
    /// Chunks that the source's world has and the source does not.
    pub left_out: Arc<ChunkSet>,
    /// Chunks that take the place of the source's.
    built: FxHashMap<ChunkPos, Arc<Chunk>>,
    /// The chunks whose stored light the building may have made wrong.
    pub disturbed: FxHashSet<ChunkPos>,
    read: Arc<Mutex<Cache<ChunkPos, Weighed>>>,
    lights: Mutex<Cache<Surroundings, Arc<OnceLock<Arc<ChunkLight>>>>>,
    works: Mutex<Cache<Works, Arc<Built>>>,
}

/// What runs share. Each run has its limits, but a sweep may visit any number of places.
struct Cache<K, V> {
    entries: FxHashMap<K, V>,
    memory: usize,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), memory: 0 }
    }
}

impl<K, V> Cache<K, V> {
    /// Counts a new entry. Past the limit it forgets all, and returns true.
    fn grow(&mut self, memory: usize, limit: usize) -> bool {
        self.memory += memory;
        let is_full = self.memory > limit;
        if is_full {
            *self = Self::default();
        }
        is_full
    }
}

fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Base {
    pub fn new(source: Option<Arc<dyn ChunkSource>>, filler: Option<Chunk>, left_out: ChunkSet) -> Self {
        let filler = filler.map(|filler| Arc::new(Chunk { light: None, ..filler }));
        Self { source, filler, left_out: Arc::new(left_out), ..Self::default() }
    }

    /// The same with more built on it.
    pub fn with(
        &self,
        edited: impl Iterator<Item = (ChunkPos, Arc<Chunk>)>,
        disturbed: &FxHashSet<ChunkPos>,
    ) -> Self {
        Self {
            source: self.source.clone(),
            filler: self.filler.clone(),
            left_out: self.left_out.clone(),
            built: self.built.clone().into_iter().chain(edited).collect(),
            disturbed: &self.disturbed | disturbed,
            read: self.read.clone(),
            lights: Mutex::default(),
            works: Mutex::default(),
        }
    }

    pub fn chunk(&self, pos: ChunkPos) -> Result<Weighed, ChunkError> {
        if let Some(chunk) = self.at_hand(pos) {
            return Ok(chunk);
        }
        let chunk = self.fetch(pos)?;
        let memory = chunk.as_deref().map_or(0, Chunk::memory);
        let mut read = lock(&self.read);
        if !read.entries.contains_key(&pos) && read.grow(memory, MAX_READ_MEMORY) {
            // The keys of the lights would keep the chunks.
            *lock(&self.lights) = Cache::default();
        }
        Ok(read.entries.entry(pos).or_insert((chunk, memory)).clone())
    }

    pub fn peek(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        self.at_hand(pos).map_or_else(|| self.fetch(pos), |(chunk, _)| Ok(chunk))
    }

    /// Those of the positions that would have to be read from the source.
    pub fn unread(&self, positions: &[ChunkPos]) -> Vec<ChunkPos> {
        positions.iter().copied().filter(|&pos| self.at_hand(pos).is_none()).collect()
    }

    /// Whether the chunk is the source's.
    pub fn is_stored(&self, pos: ChunkPos) -> bool {
        self.source.is_some() && !self.built.contains_key(&pos)
    }

    pub fn at_hand(&self, pos: ChunkPos) -> Option<Weighed> {
        match self.built.get(&pos) {
            Some(chunk) => Some((Some(chunk.clone()), 0)),
            None if self.source.is_none() => Some((self.filler.clone(), 0)),
            None => lock(&self.read).entries.get(&pos).cloned(),
        }
    }

    fn fetch(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        let stored = self.source.as_ref().map(|source| source.read(pos)).transpose()?;
        Ok(stored.flatten().map(Arc::new).or_else(|| self.filler.clone()))
    }

    pub fn positions(&self) -> Result<impl Iterator<Item = ChunkPos>, ChunkError> {
        let stored = self.source.as_ref().map(|source| source.positions()).transpose()?;
        Ok(stored.into_iter().flatten().chain(self.built.keys().copied()))
    }

    pub(super) fn built_by(&self, works: &Works) -> Option<Arc<Built>> {
        lock(&self.works).entries.get(works).cloned()
    }

    /// Gives what another thread has built meanwhile, if one has, so that both go on from the same chunks.
    pub(super) fn keep(&self, works: Works, built: Built) -> Arc<Built> {
        let mut kept = lock(&self.works);
        if kept.grow(works.memory_with(&built), MAX_WORKS_MEMORY) {
            return Arc::new(built);
        }
        kept.entries.entry(works).or_insert(Arc::new(built)).clone()
    }

    /// The light in these surroundings, computed once however many chunks and threads ask.
    pub fn light(&self, surroundings: &Surroundings) -> Arc<ChunkLight> {
        let known = lock(&self.lights).entries.get(surroundings).cloned();
        let light = known
            .unwrap_or_else(|| lock(&self.lights).entries.entry(surroundings.clone()).or_default().clone());
        let compute = || {
            let light = surroundings.compute();
            lock(&self.lights).grow(light.memory(), MAX_LIGHT_MEMORY);
            Arc::new(light)
        };
        light.get_or_init(compute).clone()
    }
}
