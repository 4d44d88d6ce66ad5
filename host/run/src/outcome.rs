//! What a run came to.

use anyhow::Result;
use std::collections::BTreeMap;
use tickloom_formats::{Stored, stored, v1, v2};
use tickloom_stage::{Answer, Note, PhaseTally, StandIn, Topic};
use tickloom_world::{Cells, ChunkPos, Snapshot};

/// Why a run is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It entered the phase, or had the event, that the scenario stops on.
    StopCondition,
    /// No mechanic had anything left to do.
    Finished,
    /// It reached its last tick.
    LastTick,
    /// It was over when it was saved.
    AlreadyOver,
    /// It failed, with this message.
    Failed(String),
}

/// The answer of a run so far. Cheap enough to take for every run of a sweep.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The last tick that was run.
    pub ticks: u64,
    /// `None` if the run could go on.
    pub ending: Option<Ending>,
    /// What the plugins report.
    pub answer: Answer,
    /// The time per phase and the changes of phase, by kind of entity.
    pub phases: BTreeMap<String, PhaseTally>,
}

/// An outcome, with what takes longer to work out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The outcome.
    pub outcome: Outcome,
    /// A hash of the final entities, blocks and game streams.
    pub digest: String,
    /// The blocks that a plugin's rules do not know.
    pub stand_ins: Vec<StandIn>,
    /// See [`Run::closing_notes`](crate::Run::closing_notes).
    pub notes: Vec<Note>,
    /// The chunks that plugins read and the world has.
    pub chunks: Vec<ChunkPos>,
    /// A hash of the starting world, as far as it was read. Only for a run that records everything.
    pub world_hash: Option<String>,
}

stored! { enum Ending as v2::Ending { StopCondition, Finished, LastTick, AlreadyOver, Failed(message) } }
stored! { struct Outcome as v2::Outcome { ticks, ending, answer, phases } }
stored! { struct Summary as v2::Summary { outcome, digest, stand_ins, notes, chunks, world_hash } }

impl Summary {
    /// The notes that neither the plugins' own lines nor [`Summary::stand_ins`] tell.
    #[doc(hidden)]
    pub fn remarks(&self) -> Vec<String> {
        self.notes.iter().filter(|note| note.topic == Topic::Run).map(|note| note.text.clone()).collect()
    }
}

/// A hash of a starting world's facts and entities, and its blocks in these chunks.
pub fn world_hash(world: &Snapshot, chunks: &[ChunkPos]) -> Result<String> {
    let mut hasher = blake3::Hasher::new();
    // Traces keep the hash, so it is taken over frozen types.
    let progress = world.progress.store().map(v1::Progress::from);
    let mut facts = world.facts.clone();
    // These follow from the recipe, and format 1 had none of them.
    facts.retain(|name, _| !["build", "middle", "server_brands", "version"].contains(&&**name));
    let state = (facts.store(), world.entities.store(), world.structures.store(), progress);
    hasher.update(&postcard::to_stdvec(&state)?);
    let mut terrain = world.terrain.clone();
    for &pos in chunks {
        let Some(chunk) = terrain.chunk(pos)? else { continue };
        hasher.update(&postcard::to_stdvec(&(pos.store(), chunk.entities.store()))?);
        for (y, section) in &chunk.sections {
            hasher.update(&y.to_le_bytes());
            section.palette().iter().for_each(|block| _ = hasher.update(block.state().as_bytes()));
            match section.cells() {
                Cells::Uniform => {}
                Cells::Narrow(cells) => _ = hasher.update(&cells[..]),
                Cells::Wide(cells) => _ = hasher.update(cells.map(u16::to_le_bytes).as_flattened()),
            }
        }
    }
    Ok(hasher.finalize().to_hex()[..32].to_owned())
}
