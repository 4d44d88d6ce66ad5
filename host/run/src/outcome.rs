//! What a run came to.

use crate::Error;
use crate::{Run, Sink};
use anyhow::Result;
use std::collections::BTreeMap;
use tickloom_formats::{Stored, stored, v1, v2};
use tickloom_manifest::text::nearest_name;
use tickloom_stage::{Answer, Call, Note, PhaseTally, StandIn, Topic};
use tickloom_world::{Cells, ChunkPos, Snapshot};

const MAX_BLOCKS_NAMED: usize = 20;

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
    /// See [`Run::closing_notes`].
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

impl Run {
    /// Runs to the end, and gives the outcome.
    ///
    /// # Errors
    ///
    /// As [`Run::advance_to`].
    pub fn finish(&mut self, sink: Sink) -> Result<Outcome, Error> {
        self.advance_to(self.setup.last_tick(), sink)?;
        let outcome = self.outcome();
        self.deliver(sink)?;
        outcome
    }

    /// Asks the plugins for their answer so far.
    ///
    /// # Errors
    ///
    /// If a plugin fails as it reports.
    pub fn outcome(&mut self) -> Result<Outcome, Error> {
        self.begin(Call::Report, self.tick, self.tick);
        for index in 0..self.setup.config().plugins.len() {
            self.sandbox.refuel();
            self.sandbox.report(index).map_err(|fault| self.setup.explain(fault))?;
        }
        let (ticks, ending) = (self.tick, self.ending());
        Ok(Outcome {
            ticks,
            ending,
            answer: self.stage().take_answer(),
            phases: self.stage().phase_tallies(ticks),
        })
    }

    /// A hash of the entities, blocks and game streams as they are now.
    ///
    /// # Errors
    ///
    /// If a chunk that the run has changed cannot be read.
    pub fn digest(&self) -> Result<String, Error> {
        Ok(self.sandbox.stage().digest()?)
    }

    /// The warnings and assumptions that come with an outcome. Cheap enough to take for every run of a sweep.
    #[doc(hidden)]
    pub fn closing_notes(&mut self, outcome: &Outcome) -> Result<Vec<Note>> {
        let read = self.stage().chunks_read()?;
        let missing = || read.iter().filter(|(_, is_there)| !is_there);
        let mut notes = Vec::new();
        if let Some((ChunkPos { x, z }, _)) = missing().next() {
            let (lacking, all) = (missing().count(), read.len());
            let text = format!(
                "The world lacks {lacking} of the {all} chunks that the run read, such as chunk {x}, {z}. They counted as empty."
            );
            notes.push(Note { topic: Topic::Run, key: "missing-chunks".to_owned(), text });
        }
        if let (Some(phase), Some(Ending::LastTick), None) =
            (&self.setup.config().stop.phase, &outcome.ending, self.setup.shared.recipe.ticks)
        {
            let seen = outcome.phases.values().flat_map(|tally| tally.ticks.keys());
            let hint =
                nearest_name(phase, seen).map_or(".".to_owned(), |name| format!("; did you mean `{name}`?"));
            let text =
                format!("The run reached its last tick before anything entered the phase `{phase}`{hint}");
            notes.push(Note { topic: Topic::Run, key: "phase-not-reached".to_owned(), text });
        }
        let left = &self.setup.variant.script[self.next_scripted..];
        let is_cut_short =
            outcome.ending == Some(Ending::LastTick) && self.setup.shared.recipe.ticks.is_some();
        if let (Some(next), Some(_), false) = (left.first(), &outcome.ending, is_cut_short) {
            let events = if left.len() == 1 {
                "event".to_owned()
            } else {
                format!("{} events, the first", left.len())
            };
            let text = format!(
                "The run ended in tick {}, before the scenario's {events} at tick {}.",
                outcome.ticks, next.tick
            );
            notes.push(Note { topic: Topic::Run, key: "events-not-reached".to_owned(), text });
        }
        for plugin in self.setup.lineup().plugins().iter().filter(|plugin| plugin.prints_to_nowhere()) {
            let text = format!(
                "`{}` has Rust's own `println!`, whose lines go nowhere in Wasm. With `use sdk::print::println;` they are shown.",
                plugin.id()
            );
            notes.push(Note::new(Topic::Run, text));
        }
        let stage = self.sandbox.stage();
        for (plugin, blocks) in stage.unknown_blocks() {
            let named =
                blocks.iter().take(MAX_BLOCKS_NAMED).map(|(block, other)| format!("{block} for {other}"));
            let more = if blocks.len() > MAX_BLOCKS_NAMED { ", and more" } else { "" };
            let text = format!(
                "The rules of `{plugin}` do not know some blocks, and take {}{more}. [blocks] in a scenario can say otherwise.",
                Vec::from_iter(named).join(", ")
            );
            notes.push(Note { topic: Topic::StandIns, key: plugin.to_owned(), text });
        }
        notes.extend_from_slice(stage.plugin_notes());
        Ok(notes)
    }

    /// Adds to an outcome what takes longer to work out.
    ///
    /// # Errors
    ///
    /// If a chunk cannot be read.
    pub fn summarize(&mut self, outcome: Outcome) -> Result<Summary, Error> {
        let read = self.stage().chunks_read()?.into_iter();
        let chunks: Vec<_> = read.filter(|(_, is_there)| *is_there).map(|(pos, _)| pos).collect();
        let notes = self.closing_notes(&outcome)?;
        let world_hash = self
            .sandbox
            .stage()
            .recording()
            .everything
            .then(|| world_hash(&self.setup.config().world, &chunks))
            .transpose()?;
        Ok(Summary {
            outcome,
            digest: self.digest()?,
            stand_ins: self.stage().stand_ins()?,
            notes,
            chunks,
            world_hash,
        })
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
