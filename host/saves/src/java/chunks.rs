//! The chunks of one dimension of a save.

use super::chunk::{ChunkTags, ModdedIds};
use super::region::{RegionPos, Regions, Unreadable};
use super::structures;
use crate::Error;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use tickloom_world::{Chunk, ChunkError, ChunkPos, ChunkSource, Dimension, Structure};

const MAX_STARTS_KEPT: usize = 256;

/// How a save stores a chunk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Storage {
    /// The id of its compression, with 128 added if it has a file of its own.
    pub compression: u8,
    /// `None` before 1.9.
    pub data_version: Option<i64>,
    /// How far the generator has come, in the game's word; before 1.13 `populated` or `unpopulated`.
    pub status: String,
    /// Whether a chunk from before 1.13 says that the game has gone over its light.
    pub light_populated: bool,
}

/// The chunks of one dimension. Nothing is read until it is asked for.
pub struct Chunks {
    pub(super) dimension: Dimension,
    pub(super) has_sky: bool,
    pub(crate) blocks: Regions,
    pub(super) entities: Regions,
    pub(super) modded: ModdedIds,
    /// The structures that start in some chunks. Hundreds of others may refer to each.
    pub(super) starts: Mutex<BTreeMap<ChunkPos, Arc<[Structure]>>>,
}

/// What a save has at one position.
pub(crate) struct Stored {
    pub storage: Storage,
    pub is_relocated: bool,
    /// The chunk, if it is finished.
    pub chunk: Option<Chunk>,
    /// The structures that start here, even if it is not.
    pub starts: Vec<Structure>,
}

impl Chunks {
    /// What is stored at a position, or `None` if nothing is.
    pub(crate) fn stored(&self, pos: ChunkPos) -> Result<Option<Stored>, Unreadable> {
        let found = self.blocks.visit(pos, |root, compression| {
            let tags = &ChunkTags::of_blocks(root)?;
            let storage = Storage {
                compression,
                data_version: tags.data_version,
                status: tags.status().chars().take(100).collect(),
                light_populated: tags.is_light_populated(),
            };
            let read = || tags.read(self.dimension, self.has_sky, &self.modded);
            let mut chunk = tags.is_finished().then(read).transpose()?;
            let is_relocated = tags.position()? != pos;
            if let Some(chunk) = chunk.as_mut().filter(|_| is_relocated) {
                // The game moves a chunk's blocks to where it lies, but not its entities.
                chunk.entities.retain(|entity| ChunkPos::of_point(entity.body.pos) == pos);
            }
            let stored = Stored { storage, is_relocated, chunk, starts: structures::starts(tags) };
            Ok((stored, tags.has_entities_apart(), structures::references(tags)))
        })?;
        let Some((mut stored, has_entities_apart, references)) = found else { return Ok(None) };
        if let Some(chunk) = &mut stored.chunk {
            if has_entities_apart {
                let apart = self.entities.visit(pos, |root, _| ChunkTags::new(root).entities())?;
                chunk.entities.extend(apart.unwrap_or_default());
            }
            chunk.structures.clone_from(&stored.starts);
            for start in references.into_iter().filter(|&start| start != pos) {
                Structure::merge(&mut chunk.structures, &*self.starts(start)?);
                chunk.structures.truncate(structures::MAX_IN_CHUNK);
            }
        }
        Ok(Some(stored))
    }

    fn starts(&self, pos: ChunkPos) -> Result<Arc<[Structure]>, Unreadable> {
        let known = || self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(starts) = known().get(&pos) {
            return Ok(starts.clone());
        }
        let starts =
            self.blocks.visit(pos, |root, _| Ok(structures::starts(&ChunkTags::of_blocks(root)?)))?;
        let mut known = known();
        if known.len() >= MAX_STARTS_KEPT {
            known.clear();
        }
        Ok(known.entry(pos).or_insert_with(|| starts.unwrap_or_default().into()).clone())
    }
}

impl ChunkSource for Chunks {
    fn read(&self, pos: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        Ok(self.stored(pos).map_err(Error::from)?.and_then(|stored| stored.chunk))
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = ChunkPos> + '_>, ChunkError> {
        // Where a table is damaged any chunk may be stored, and reading one then tells the cause.
        let listed = |region @ [x, z]: RegionPos| {
            let all = ChunkPos { x: x << 5, z: z << 5 }.through(ChunkPos { x: x << 5 | 31, z: z << 5 | 31 });
            self.blocks.chunks(region).unwrap_or_else(|_| all.collect())
        };
        Ok(Box::new(self.blocks.list()?.into_iter().flat_map(listed)))
    }
}
