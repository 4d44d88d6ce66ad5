//! Finds where two runs part, and what did it.

mod blame;
mod criteria;
mod divergence;
mod phases;
mod setups;
mod suspects;
mod ticks;
mod walk;

pub use criteria::{Criteria, Scope};
pub use divergence::Divergence;
pub use ticks::{Side, Ticks};

use anyhow::Result;
use suspects::Suspects;
use tickloom_run::trace::Reader;
use tickloom_run::{Recipe, Run, Setup};

/// Two runs, side by side.
#[derive(Debug)]
pub struct Comparison {
    /// `None` if they are the same.
    pub divergence: Option<Divergence>,
    /// The two runs.
    pub sides: [Side; 2],
    /// What had to agree.
    pub criteria: Criteria,
    suspects: Suspects,
    defaults: Vec<String>,
}

/// Runs two recipes in step and compares them.
pub fn recipes(a: &Recipe, b: &Recipe) -> Result<Comparison> {
    of_runs(traced_run(a)?, traced_run(b)?)
}

/// The same for two setups on one seed, which spares a caller with many seeds their loading.
pub fn setups(a: &Setup, b: &Setup, seed: u64) -> Result<Comparison> {
    of_runs(traced(a, seed)?, traced(b, seed)?)
}

fn of_runs(mut a: Run, mut b: Run) -> Result<Comparison> {
    runs([Ticks::of_run(&mut a)?, Ticks::of_run(&mut b)?], Criteria::default())
}

/// Compares two stored traces.
pub fn traces(a: Reader, b: Reader) -> Result<Comparison> {
    runs([a, b].map(Ticks::of_trace), Criteria::default())
}

/// Compares a stored trace with a new run of `recipe`, which is normally the one in its header.
/// If the plugins are the same builds, every event must agree.
pub fn replay(trace: Reader, recipe: &Recipe) -> Result<Comparison> {
    let mut run = traced_run(recipe)?;
    let sides = [Ticks::of_trace(trace), Ticks::of_run(&mut run)?];
    let scope =
        if sides[0].header.plugins == sides[1].header.plugins { Scope::Everything } else { Scope::World };
    runs(sides, Criteria { scope, tolerance: 0.0 })
}

/// Starts a run that records all that a trace holds.
pub fn traced_run(recipe: &Recipe) -> Result<Run> {
    let setup = Setup::new(recipe)?;
    traced(&setup, setup.seed())
}

fn traced(setup: &Setup, seed: u64) -> Result<Run> {
    Ok(setup.start_seeded(seed, setup.trace_recording())?.without_logged_warnings())
}

/// Compares two runs tick by tick, in flat memory.
pub fn runs(mut sides: [Ticks; 2], criteria: Criteria) -> Result<Comparison> {
    let mut suspects = Suspects::default();
    let found = walk::walk(&mut sides, criteria, &mut suspects)?;
    let [a, b] = sides;
    let sides = [a.finish()?, b.finish()?];
    let divergence = found.or_else(|| divergence::at_end(&sides, criteria));
    Ok(Comparison { divergence, sides, criteria, suspects, defaults: Vec::new() })
}

impl Comparison {
    /// Adds to the divergence's causes the mods' changes that mattered, by making the runs again without each.
    pub fn with_blame(mut self) -> Result<Self> {
        if let Some(divergence) = &mut self.divergence {
            let [causes, defaults] = blame::find(divergence, &self.sides, self.criteria, &self.suspects)?;
            divergence.causes.splice(..0, causes);
            self.defaults = defaults;
        }
        Ok(self)
    }

    /// Where each side's world and player came from, and its warnings and assumptions.
    pub fn notes(&self) -> [Vec<String>; 2] {
        self.sides.each_ref().map(|Side { header, summary, .. }| {
            header.notes.iter().chain(summary.notes.iter().map(|note| &note.text)).cloned().collect()
        })
    }

    /// How the two were set up differently, a phrase each.
    pub fn differences_in_setup(&self) -> Vec<String> {
        [setups::differences(&self.sides), self.defaults.clone()].concat()
    }
}
