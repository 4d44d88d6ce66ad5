//! A run, as embedders see it.

use crate::entries::Entries;
use crate::error::OfKind;
use crate::footing::Footing;
use crate::resume_check::{self, Departure};
use crate::summary::summarize;
use crate::tick_loop::{Sink, TickLoop, ignore};
use crate::trace::{Entry, Header, PluginStamp};
use crate::waiting::{Condition, Watch};
use crate::{Action, Ending, Error, ErrorKind, Outcome, Recipe, Setup, Summary, WorldView, notes, saving};
use anyhow::Result;
use std::io::Write;
use tickloom_plugins::HookCost;
use tickloom_stage::{Note, Recording, Stage};
use tickloom_world::Snapshot;

/// One run, in fresh instances of its plugins.
///
/// A plugin's trap comes as an [`ErrorKind::Fault`]. After any error the run can only be rewound.
pub struct Run(pub(crate) TickLoop);

impl Setup {
    /// Starts a run with the recipe's seed.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Plugin`] if one cannot be compiled, [`ErrorKind::Setting`] or [`ErrorKind::Fault`] if one
    /// refuses to start, or [`ErrorKind::Shortage`].
    pub fn start(&self, recording: Recording) -> Result<Run, Error> {
        self.start_seeded(self.seed(), recording)
    }

    /// Starts a run with another seed. A saved run then takes another of its possible futures.
    ///
    /// # Errors
    ///
    /// As [`Setup::start`].
    pub fn start_seeded(&self, seed: u64, recording: Recording) -> Result<Run, Error> {
        Ok(Run(TickLoop::new(self.clone(), seed, recording)?))
    }
}

impl Run {
    /// Keeps the plugins' warnings out of the log, for a caller that passes on [`Run::closing_notes`].
    #[doc(hidden)]
    pub fn without_logged_warnings(self) -> Self {
        Self(self.0.without_logged_warnings())
    }

    /// Keeps all that the plugins log out of the log, for a run that only repeats another.
    #[doc(hidden)]
    pub fn silenced(self) -> Self {
        Self(self.0.silenced())
    }

    /// The last tick that has been run.
    pub fn tick(&self) -> u64 {
        self.0.tick
    }

    /// The run's seed.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    /// What the run was started from.
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// The blocks, entities and facts as they are now.
    pub fn world(&self) -> WorldView<'_> {
        WorldView(self.0.sandbox.stage())
    }

    /// All of the run that lives in the host. A rewind does not repeat a change that is made here.
    #[doc(hidden)]
    pub fn stage(&mut self) -> &mut Stage {
        self.0.sandbox.stage_mut()
    }

    /// What each mod has cost in each hook. Empty without [`Recording::hook_calls`].
    pub fn hook_costs(&self) -> Vec<HookCost> {
        self.0.sandbox.hook_costs()
    }

    /// About how many instructions the plugins have run: a measure of work that is the same on any machine.
    #[doc(hidden)]
    pub fn fuel_burnt(&self) -> u64 {
        self.0.sandbox.fuel_burnt()
    }

    /// Why the run is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.0.ending()
    }

    /// Runs until tick `last` is done, or the stop condition is met, or nothing is left to do.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Fault`], [`ErrorKind::World`] for a chunk that cannot be read, [`ErrorKind::Shortage`], or
    /// the sink's error.
    pub fn advance_to(&mut self, last: u64, sink: Sink) -> Result<(), Error> {
        self.0.advance_to(last, sink)
    }

    /// Whether a condition holds at the end of this tick, by the events that the watch has observed in it.
    #[doc(hidden)]
    pub fn holds(&mut self, condition: &Condition, watch: &mut Watch) -> Result<bool> {
        self.0.holds(condition, watch)
    }

    /// Lets a run that has met its stop condition go on.
    pub fn go_on(&mut self) {
        self.0.ending = None;
    }

    /// Carries out a command before the next tick.
    ///
    /// # Errors
    ///
    /// As [`Run::advance_to`]. The run is then as it was before.
    pub fn act(&mut self, action: &Action, sink: Sink) -> Result<(), Error> {
        self.0.act(action, sink)
    }

    /// Goes back to the end of an earlier tick, by running again from the start, which the sink sees.
    /// Commands given up to then are kept.
    ///
    /// # Errors
    ///
    /// As [`Run::advance_to`].
    pub fn rewind(&mut self, tick: u64, sink: Sink) -> Result<(), Error> {
        self.0.rewind(tick, sink)
    }

    /// Runs to the end, and gives the outcome.
    ///
    /// # Errors
    ///
    /// As [`Run::advance_to`].
    pub fn finish(&mut self, sink: Sink) -> Result<Outcome, Error> {
        self.0.finish(sink)
    }

    /// Asks the plugins for their answer so far.
    ///
    /// # Errors
    ///
    /// If a plugin fails as it reports.
    pub fn outcome(&mut self) -> Result<Outcome, Error> {
        self.0.outcome()
    }

    /// A hash of the entities, blocks and game streams as they are now.
    ///
    /// # Errors
    ///
    /// If a chunk that the run has changed cannot be read.
    pub fn digest(&self) -> Result<String, Error> {
        Ok(self.0.sandbox.stage().digest()?)
    }

    /// Where the world, the seeds and the player came from, and what was assumed: a sentence each.
    /// Ask before the first tick.
    ///
    /// # Errors
    ///
    /// If the chunk that the player stands in cannot be read.
    pub fn notes(&mut self) -> Result<Vec<Note>, Error> {
        Ok(notes::opening(&mut self.0)?)
    }

    /// Whether the first player could stand where they began, among the blocks as they are now.
    #[doc(hidden)]
    pub fn footing(&mut self) -> Result<Option<Footing>> {
        self.0.footing()
    }

    /// The warnings and assumptions that come with an outcome. Cheap enough to take for every run of a sweep.
    #[doc(hidden)]
    pub fn closing_notes(&mut self, outcome: &Outcome) -> Result<Vec<Note>> {
        notes::closing(&mut self.0, outcome)
    }

    /// Adds to an outcome what takes longer to work out.
    ///
    /// # Errors
    ///
    /// If a chunk cannot be read.
    pub fn summarize(&mut self, outcome: Outcome) -> Result<Summary, Error> {
        Ok(summarize(&mut self.0, outcome)?)
    }

    /// The world as it is now, with all that the run needs to carry on.
    ///
    /// # Errors
    ///
    /// If the run has failed, or a plugin fails as it saves its state.
    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        self.0.snapshot()
    }

    /// Writes [`Run::snapshot`] as a file. Of a large world it keeps the part around the run.
    ///
    /// # Errors
    ///
    /// As [`Run::snapshot`], [`ErrorKind::Output`], and [`ErrorKind::Plugin`] if the resumed run would go
    /// another way, because a plugin does not save its state.
    pub fn save(&mut self, out: &mut dyn Write) -> Result<(), Error> {
        let snapshot = saving::write(&mut self.0, out)?;
        resume_check::guard(snapshot, self.setup(), || self.0.again_to(self.tick(), &mut ignore))
            .of_kind(ErrorKind::Plugin)
    }

    /// Runs on from a snapshot of this run beside the run itself, to tick `last` at most.
    #[doc(hidden)]
    pub fn departure(self, snapshot: Snapshot, last: u64) -> Result<Option<Departure>> {
        resume_check::departure(snapshot, self.0, last)
    }

    /// The header of this run's trace.
    #[doc(hidden)]
    pub fn header(&mut self) -> Result<Header> {
        Ok(Header {
            recipe: Recipe { seed: Some(self.seed()), ..self.setup().recipe() },
            plugins: self.setup().lineup().plugins().iter().map(PluginStamp::from).collect(),
            notes: self.notes()?.into_iter().map(|note| note.text).collect(),
        })
    }

    /// Runs to the end as the entries are taken. A failure of the run is its last entry, not an error.
    #[doc(hidden)]
    pub fn entries(&mut self) -> impl Iterator<Item = Result<Entry>> {
        Entries::new(&mut self.0)
    }
}
