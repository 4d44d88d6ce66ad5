//! The chunks of one dimension of a save.

use super::chunk::{ChunkTags, ModdedIds};
use super::region::{RegionPos, Regions, Unreadable};
use super::structures;
use crate::Error;
use crate::survey::{Finding, Storage};
use rayon::prelude::*;
use std::collections::BTreeSet;
use tickloom_world::{Chunk, ChunkError, ChunkPos, ChunkSource, Dimension, Structure};

/// The chunks of one dimension. Nothing is read until it is asked for.
pub struct Chunks {
    pub(super) dimension: Dimension,
    pub(crate) blocks: Regions,
    pub(super) entities: Regions,
    pub(super) modded: ModdedIds,
}

impl Chunks {
    /// The structures that reach into these chunks, as far as the chunks record them: from 1.13.
    pub fn structures(&self, positions: &[ChunkPos]) -> Result<Vec<Structure>, Error> {
        let read = |&pos: &ChunkPos| {
            let found = self.blocks.visit(pos, |root, _| {
                let chunk = ChunkTags::at(root, pos)?;
                Ok((structures::starts(chunk), structures::references(chunk)))
            });
            found.map(|found| found.filter(|found| !found.0.is_empty() || !found.1.is_empty())).transpose()
        };
        let near: Vec<_> = positions.par_iter().filter_map(read).collect::<Result<_, _>>()?;
        let mut outside: BTreeSet<_> = near.iter().flat_map(|found| &found.1).collect();
        for pos in positions {
            outside.remove(pos);
        }
        let far: Vec<_> = outside.into_par_iter().filter_map(read).collect::<Result<_, _>>()?;
        Ok(structures::tidy(near.into_iter().chain(far).flat_map(|found| found.0).collect()))
    }

    /// Reads all of a chunk, to show any damage, and keeps what a survey needs.
    pub(crate) fn examine(&self, pos: ChunkPos) -> Result<Option<Finding>, Unreadable> {
        let found = self.chunk(pos, |tags, compression| {
            let storage = Storage {
                compression,
                data_version: tags.data_version,
                status: tags.status().chars().take(100).collect(),
                light_populated: tags.is_light_populated(),
            };
            (storage, structures::starts(tags))
        })?;
        Ok(found.map(|(chunk, (storage, structures))| Finding {
            storage,
            entities: chunk.map(|chunk| chunk.entities),
            structures,
        }))
    }

    /// If a chunk is stored: the chunk if it is finished, and what `also` finds in its tags.
    fn chunk<T>(
        &self,
        pos: ChunkPos,
        also: impl FnOnce(ChunkTags<'_>, u8) -> T,
    ) -> Result<Option<(Option<Chunk>, T)>, Unreadable> {
        let found = self.blocks.visit(pos, |root, compression| {
            let tags = ChunkTags::at(root, pos)?;
            let chunk = tags.is_finished().then(|| tags.read(self.dimension, &self.modded)).transpose()?;
            Ok((chunk, tags.has_entities_apart(), also(tags, compression)))
        })?;
        let Some((mut chunk, has_entities_apart, more)) = found else { return Ok(None) };
        if let Some(chunk) = chunk.as_mut().filter(|_| has_entities_apart) {
            let apart = self.entities.visit(pos, |root, _| ChunkTags::new(root).entities())?;
            chunk.entities.extend(apart.unwrap_or_default());
        }
        Ok(Some((chunk, more)))
    }
}

impl ChunkSource for Chunks {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        Ok(self.chunk(pos, |_, _| ()).map_err(Error::from)?.and_then(|(chunk, ())| chunk))
    }

    fn positions(&self) -> Result<Vec<ChunkPos>, ChunkError> {
        // Where a table is damaged any chunk may be stored, and reading one then tells the cause.
        let listed = |region @ [x, z]: RegionPos| {
            let all = ChunkPos { x: x << 5, z: z << 5 }.through(ChunkPos { x: x << 5 | 31, z: z << 5 | 31 });
            self.blocks.chunks(region).unwrap_or_else(|_| all.collect())
        };
        Ok(self.blocks.list()?.into_iter().flat_map(listed).collect())
    }
}
