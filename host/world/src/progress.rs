//! What a snapshot keeps of the run that saved it.

use crate::{ChunkPos, EntityId, Value};
use std::collections::{BTreeMap, BTreeSet};

/// How far a saved run had come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The last tick that was run.
    pub tick: u64,
    /// Whether the run had met its stop condition or had nothing left to do.
    pub ended: bool,
    /// The run's seed, from which streams not yet used will start.
    pub seed: u64,
    /// The 48-bit state of each random stream in use.
    pub streams: BTreeMap<String, u64>,
    /// What each plugin saved, by its id.
    pub plugins: BTreeMap<String, Vec<u8>>,
    /// The settings that were given, so that the run carries on under the same ones.
    pub settings: BTreeMap<String, SavedSetting>,
    /// The ids of the plugins that were left out, and stay so.
    pub without: BTreeSet<String>,
    /// The id of the latest entity.
    pub last_entity: EntityId,
    /// How many entities of each kind there have been.
    pub kind_counts: BTreeMap<String, u32>,
    /// For each entity in play, its number within its kind, and its phase with the tick of entering it.
    pub labels: BTreeMap<EntityId, (u32, Option<(String, u64)>)>,
    /// The chunks whose saved entities have been taken in.
    pub loaded_chunks: BTreeSet<ChunkPos>,
    /// [`Terrain::edit_hash`](crate::Terrain::edit_hash) of all that the run has changed so far.
    pub edit_hash: u64,
}

/// A setting of a saved run.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedSetting {
    /// Its value.
    pub value: Value,
    /// Its index among the settings, which plugins can see. Snapshots of format 1 lack it.
    pub order: Option<u32>,
    /// Whether it came from `--set`, and not from the scenario.
    pub is_typed: bool,
}
