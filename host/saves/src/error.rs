//! The one error of this crate.

use crate::nbt::Fault;
use std::fmt::Display;
use std::path::Path;
use tickloom_world::ChunkError;

/// Why a world cannot be read. The message names the file, the cause and the next step.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn at(path: &Path, message: impl Display) -> Self {
        Self(format!("{}: {message}", path.display()))
    }

    pub(crate) fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::at(path, format!("it cannot be opened: {error}. Check the path and its permissions"))
    }

    pub(crate) fn of_file(path: &Path, fault: &Fault) -> Self {
        Self::with_remedy(path, fault, "Restore it from a backup")
    }

    pub(crate) fn with_remedy(path: &Path, fault: &Fault, remedy: &str) -> Self {
        Self::at(path, format!("the file cannot be read: {}", fault.with_advice(remedy)))
    }
}

impl From<ChunkError> for Error {
    fn from(error: ChunkError) -> Self {
        Self(error.0)
    }
}

impl From<Error> for ChunkError {
    fn from(error: Error) -> Self {
        Self(error.0)
    }
}

/// The next step for a file of Bedrock Edition.
pub(crate) const CONVERT: &str = "Convert it to Java Edition first, with a tool such as Chunker or Amulet";
