//! Bounds what a terrain keeps of a file, whose few chunks may unpack to gigabytes.

use super::ChunkError;
use crate::Chunk;
use std::sync::Arc;

const MOST_ENTITIES: usize = 400_000;
const MOST_PARTS: usize = 4_000_000;

/// What the chunks that have been read hold. Entities are also counted apart, as the heaviest
/// [parts](Chunk::parts).
#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    entities: usize,
    parts: usize,
}

impl Weight {
    /// Reads one more chunk, unless the limit has been passed already, and counts it.
    pub fn add(
        &mut self,
        read: impl FnOnce() -> Result<Option<Arc<Chunk>>, ChunkError>,
    ) -> Result<Option<Arc<Chunk>>, ChunkError> {
        self.check()?;
        let Some(chunk) = read()? else { return Ok(None) };
        self.entities += chunk.entities.len();
        self.parts += chunk.parts();
        self.check().map(|()| Some(chunk))
    }

    fn check(self) -> Result<(), ChunkError> {
        let limit = if self.entities > MOST_ENTITIES {
            format!("{MOST_ENTITIES} entities")
        } else if self.parts > MOST_PARTS {
            format!("{MOST_PARTS} entities, tags, palette entries and pieces of structures")
        } else {
            return Ok(());
        };
        Err(ChunkError(format!(
            "the chunks read from the world's file are past the limit of {limit}; run on a smaller area, or in another place"
        )))
    }
}
