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
