//! Finds the settings that make a measure least or greatest.
//!
//! A small grid is tried whole, and a large one by differential evolution. If the seed matters, the best
//! candidates then race on new seeds, and the winner is measured on seeds that had no part in choosing it.

mod candidates;
mod centre;
mod choice;
mod evolution;
mod finding;
mod judge;
mod question;
mod seeds;
mod window;

pub use candidates::{Candidate, Ranking, rank};
pub use evolution::by_cost;
pub use finding::{Confirmation, Finding, Forgiving};
pub use judge::{Cost, Score};
pub use question::{Goal, Progress, Search};
pub use seeds::{FoundSeeds, SeedSearch};
pub use window::Window;

use crate::sweep::subject::Subject;
use crate::sweep::vary::Spacing;
use anyhow::Result;
use judge::Judge;
use tickloom_run::Recording;

/// Without a given budget, a search uses about this much fuel, within `RUNS`. The clock would not give the
/// same answer twice.
const FUEL: u64 = 100_000_000_000;
const RUNS: [u64; 2] = [150, 30_000];

/// Searches.
pub fn run(search: &Search, progress: &(dyn Fn(Progress) + Sync)) -> Result<Finding> {
    let subject = &Subject::new(&search.recipe, &search.varied)?.with_baseline(&search.recipe)?;
    let axes = subject.axes(&search.varied, Spacing::Fine(6))?;
    for name in search.conditions.iter().map(|it| &it.name).chain([&search.measure]) {
        subject.check_figure(name)?;
    }
    let judge = &mut Judge {
        search,
        subject,
        axes,
        progress,
        leader: None,
        budget: 0,
        runs: 0,
        failed: 0,
        first_failure: None,
        undecided: 0,
        notes: Default::default(),
        measures: subject.measures(),
    };
    let seed = search.first_seed(subject.plain().seed())?;
    let affordable = || (FUEL / subject.work(seed).max(1)).clamp(RUNS[0], RUNS[1]);
    judge.budget = search.runs.unwrap_or_else(affordable);
    let found = choice::choose(judge, seed)?;
    let mut run = subject.setup(&found.settings)?.start_seeded(seed, Recording::default())?;
    let notes = [subject.preface(&mut run)?.notes, judge.notes.lines()].concat();
    let failures = judge.first_failure.take().map(|message| (judge.failed, message));
    Ok(Finding { notes, runs: judge.runs, undecided: judge.undecided, failures, ..found })
}
