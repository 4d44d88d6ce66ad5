//! Finds the settings that make a measure least or greatest.
//!
//! A small grid is tried whole, and a large one by differential evolution. If the seed matters, the best
//! candidates then race on new seeds, and the winner is measured on seeds that had no part in choosing it.

mod centre;
mod choice;
mod evolution;
mod finding;
mod judge;
mod seeds;
mod window;

pub use evolution::by_cost;
pub use finding::{Confirmation, Finding, Forgiving};
pub use judge::{Cost, Score};
pub use seeds::{FoundSeeds, SeedSearch};
pub use window::Window;

use crate::Condition;
use crate::sweep::subject::Subject;
use crate::sweep::vary::Spacing;
use anyhow::{Result, ensure};
use evolution::Point;
use judge::Judge;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_run::{Recipe, Recording};

/// Without a given budget, a search uses about this much fuel, within `RUNS`. The clock would not give the
/// same answer twice.
const FUEL: u64 = 100_000_000_000;
const RUNS: [u64; 2] = [150, 30_000];
/// With this many, a search makes about ten million runs.
const MAX_SEEDS: u64 = 200_000;

/// Which way is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Goal {
    Minimize,
    Maximize,
}

impl Goal {
    /// The factor that makes a measure one of which less is better.
    pub fn sign(self) -> f64 {
        if self == Self::Minimize { 1.0 } else { -1.0 }
    }
}

/// What to look for.
#[derive(Clone, Debug)]
pub struct Search {
    /// The scenario. If it has a seed, the settings are chosen for that seed alone.
    pub recipe: Recipe,
    /// Keys, each with the text after its `=`.
    pub varied: Vec<(String, String)>,
    /// The measure, or `ticks`.
    pub measure: String,
    /// Which way is better.
    pub goal: Goal,
    /// What a run must meet to count as a success.
    pub conditions: Vec<Condition>,
    /// The seeds on which every candidate is first judged.
    pub seeds: Option<Range<u64>>,
    /// About how many runs to make.
    pub runs: Option<u64>,
    /// Whether the player may be buried or in mid-air.
    pub anywhere: bool,
    /// It does not change what is found.
    pub threads: NonZeroUsize,
}

type Tried = BTreeMap<Point, Score>;

impl Search {
    /// Searches. `progress` gets the runs made and the runs planned.
    pub fn run(&self, progress: &(dyn Fn(u64, u64) + Sync)) -> Result<Finding> {
        let subject = &Subject::new(&self.recipe, &self.varied)?.with_baseline(&self.recipe)?;
        let axes = subject.axes(&self.varied, Spacing::Fine(6))?;
        for name in self.conditions.iter().map(|it| &it.name).chain([&self.measure]) {
            subject.check_figure(name)?;
        }
        let judge = &mut Judge {
            search: self,
            subject,
            axes,
            progress,
            budget: 0,
            runs: 0,
            failed: 0,
            first_failure: None,
            undecided: 0,
            notes: Default::default(),
            measures: subject.measures(),
        };
        let seed = self.seeds.as_ref().map_or(subject.plain().seed(), |seeds| seeds.start);
        ensure!(self.seeds.as_ref().map_or(seed, |it| it.end) < 1 << 63, "a search needs seeds below 2^63");
        if let Some(seeds) = &self.seeds {
            ensure!(
                (1..=MAX_SEEDS).contains(&seeds.end.saturating_sub(seeds.start)),
                "every candidate would be run on the seeds {seeds:?}, and the limit is 1 to {MAX_SEEDS} of them; leave --seeds out, and the search chooses"
            );
        }

        let affordable = || (FUEL / subject.work(seed).max(1)).clamp(RUNS[0], RUNS[1]);
        judge.budget = self.runs.unwrap_or_else(affordable);
        let found = self.choose(judge, seed)?;
        let mut run = subject.setup(&found.settings)?.start_seeded(seed, Recording::default())?;
        let notes = [subject.preface(&mut run)?.notes, judge.notes.lines()].concat();
        Ok(Finding { notes, undecided: judge.undecided, ..found })
    }
}
