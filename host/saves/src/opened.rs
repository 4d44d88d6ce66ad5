//! What every kind of file opens as.

use tickloom_world::Snapshot;

/// A world, ready to run.
#[derive(Clone)]
pub struct Opened {
    /// One dimension of it. Chunks are read as they are needed.
    pub snapshot: Snapshot,
    /// What users should know about how it was read or what was assumed, a sentence each.
    pub notes: Vec<String>,
}
