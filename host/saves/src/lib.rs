//! Reads game saves, schematics and snapshot files.

pub mod nbt;

use std::path::Path;
use tickloom_world::{Dimension, Snapshot};

/// Why a world cannot be read. The message names the file, the cause and the next step.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// A world, ready to run.
pub struct Opened {
    /// One dimension of it. Chunks are read as they are needed.
    pub snapshot: Snapshot,
    /// What users should know about how it was read or what was assumed, a sentence each.
    pub notes: Vec<String>,
}

/// Opens a save, a schematic or a snapshot. With no dimension it opens the only one that there is,
/// or else the one that the player is in, or else the Overworld.
pub fn open(_path: &Path, _dimension: Option<Dimension>) -> Result<Opened, Error> {
    unimplemented!()
}
