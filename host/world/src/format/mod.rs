//! Worlds as snapshot files. [`tickloom_formats::snapshot`] has the file's layout.

mod read;
mod record;
mod stored;
mod write;

pub use read::read;
pub use tickloom_formats::FormatError;
pub use tickloom_formats::snapshot::ReadAt;
pub use write::{write, write_with_progress};

/// The first bytes of every snapshot file.
pub const MAGIC: &[u8; 8] = tickloom_formats::FileKind::Snapshot.magic();

impl From<crate::ChunkError> for FormatError {
    fn from(error: crate::ChunkError) -> Self {
        Self(error.0)
    }
}

/// The most memory that a snapshot's entities, structures, facts and progress may take. A run holds
/// several copies of them.
const MAX_INDEX_MEMORY: usize = 256 << 20;

fn check_index_memory(name: &str, memory: usize) -> Result<(), FormatError> {
    if memory > MAX_INDEX_MEMORY {
        return Err(FormatError(format!(
            "{name} is past the limit of {} MiB in memory for its entities, structures and facts; keep to a smaller world",
            MAX_INDEX_MEMORY >> 20
        )));
    }
    Ok(())
}
