//! Where chunks come from.

use crate::{Chunk, ChunkPos};

/// Where chunks come from: a save's region files, a snapshot, or a generator.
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
