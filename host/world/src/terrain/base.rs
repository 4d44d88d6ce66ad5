//! What the clones of a terrain share.

use super::{ChunkError, ChunkSource};
use crate::chunk_set::ChunkSet;
use crate::light::Surroundings;
use crate::{Chunk, ChunkLight, ChunkPos};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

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
    read: Arc<Mutex<FxHashMap<ChunkPos, Option<Arc<Chunk>>>>>,
    lights: Mutex<FxHashMap<Surroundings, Arc<OnceLock<Arc<ChunkLight>>>>>,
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
        }
    }

    pub fn chunk(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        match self.at_hand(pos) {
            Some(chunk) => Ok(chunk),
            None => self.fetch(pos).map(|chunk| lock(&self.read).entry(pos).or_insert(chunk).clone()),
        }
    }

    pub fn peek(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>, ChunkError> {
        self.at_hand(pos).map_or_else(|| self.fetch(pos), Ok)
    }

    /// Those of the positions that would have to be read from the source.
    pub fn unread(&self, positions: &[ChunkPos]) -> Vec<ChunkPos> {
        positions.iter().copied().filter(|&pos| self.at_hand(pos).is_none()).collect()
    }

    /// Whether the chunk is the source's.
    pub fn is_stored(&self, pos: ChunkPos) -> bool {
        self.source.is_some() && !self.built.contains_key(&pos)
    }

    pub fn at_hand(&self, pos: ChunkPos) -> Option<Option<Arc<Chunk>>> {
        match self.built.get(&pos) {
            Some(chunk) => Some(Some(chunk.clone())),
            None if self.source.is_none() => Some(self.filler.clone()),
            None => lock(&self.read).get(&pos).cloned(),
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

    /// The light in these surroundings, computed once however many chunks and threads ask.
    pub fn light(&self, surroundings: &Surroundings) -> Arc<ChunkLight> {
        let known = lock(&self.lights).get(surroundings).cloned();
        let light =
            known.unwrap_or_else(|| lock(&self.lights).entry(surroundings.clone()).or_default().clone());
        light.get_or_init(|| Arc::new(surroundings.compute())).clone()
    }
}
