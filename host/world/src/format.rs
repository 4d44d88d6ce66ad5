//! The snapshot file.

use crate::{ChunkPos, Snapshot};
use std::collections::BTreeSet;
use std::io::Write;

/// Why a snapshot cannot be written or read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(pub String);

/// Writes the snapshot with those of its chunks that are listed.
pub fn write(
    _snapshot: &Snapshot,
    _chunks: &BTreeSet<ChunkPos>,
    _out: &mut dyn Write,
) -> Result<(), FormatError> {
    unimplemented!()
}
