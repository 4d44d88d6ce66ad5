//! The snapshot file.
//!
//! | Part | Contents |
//! | --- | --- |
//! | Head | [`MAGIC`], then the format's version as a little-endian `u32` |
//! | Chunks | One frame for each, in the order of the index |
//! | Index | One frame: all but the chunks, the table of their blocks, and their positions and lengths |
//! | Tail | The index's length as a little-endian `u32`, then [`MAGIC`] again |
//!
//! A frame is a postcard value in a zstd frame that states its size and has a checksum. The index
//! comes last so that a world of any size can be written in one pass.

mod frame;
mod read;
mod record;
mod write;

pub use read::{ReadAt, read};
pub use write::{write, write_with_progress};

use crate::chunk_set::ChunkSet;
use crate::{ChunkError, ChunkPos, Dimension, Entity, EntityId, GameVersion, Progress, Structure, Tags};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The first bytes of every snapshot file.
pub const MAGIC: &[u8; 8] = b"\x89TLSNAP\n";
const VERSION: u32 = 1;
/// The length of the head, and of the tail.
const END_BYTES: u64 = 12;
/// The most that one chunk may inflate to.
const MAX_CHUNK_BYTES: usize = 16 << 20;
/// The most that the index may inflate to.
const MAX_INDEX_BYTES: usize = 64 << 20;
const MALFORMED: &str = "its contents do not follow the format";

/// Why a snapshot cannot be written or read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(pub String);

impl From<ChunkError> for FormatError {
    fn from(error: ChunkError) -> Self {
        Self(error.0)
    }
}

impl From<std::io::Error> for FormatError {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
struct Index {
    version: Option<GameVersion>,
    dimension: Dimension,
    facts: Tags,
    structures: Vec<Structure>,
    entities: BTreeMap<EntityId, Entity>,
    progress: Option<Progress>,
    blocks: record::BlockTable,
    /// The length of each chunk's frame, in order. The filler, which has no position, is first.
    chunks: Vec<(Option<ChunkPos>, u32)>,
    left_out: ChunkSet,
}
