//! Finds the settings that make a measure least or greatest.
//!
//! A small grid is tried whole, and a large one by differential evolution. If the seed matters, the best
//! candidates then race on new seeds, and the winner is measured on seeds that had no part in choosing it.

mod evolution;
mod judge;
mod window;

pub use judge::Score;
pub use window::Window;

use crate::Condition;
use crate::results::Grid;
use crate::sweep::Settings;
use crate::sweep::subject::Subject;
use crate::sweep::vary::Spacing;
use anyhow::{Context, Result, bail, ensure};
use evolution::{Point, evolve};
use judge::Judge;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_run::Recipe;

/// Without a given budget, a search makes runs of about this many ticks in all, within `RUNS`.
const TICKS: u64 = 30_000_000;
const RUNS: [u64; 2] = [150, 12_000];
/// Points and seeds of the first look, which finds how long runs are and whether the seed matters.
const PILOT: u64 = 3;
const MOST_FINALISTS: usize = 32;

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

/// The best settings.
#[derive(Clone, Debug)]
pub struct Finding {
    /// A value for each axis.
    pub settings: Settings,
    /// How they did when they were chosen. If the seed matters, this is flattered by the choice.
    pub score: Score,
    /// The first seed on which candidates were judged.
    pub seed: u64,
    /// Whether that was the only one.
    pub is_for_one_seed: bool,
    /// If the seed matters: fresh seeds, and how the settings did on them.
    pub confirmation: Option<(Range<u64>, Score)>,
    /// How the scenario does as it is, on the fresh seeds if there are any.
    pub baseline: Score,
    /// For one seed: what counts as success, and the windows in which it holds.
    pub windows: Option<(String, Vec<Window>)>,
    /// How many settings were tried.
    pub candidates: u64,
    /// Whether those were all that there are.
    pub is_exhaustive: bool,
    /// How many of them were passed over, since the player cannot stand there.
    pub stranded: u64,
    /// All the runs that were made.
    pub runs: u64,
    /// Those that failed, and the first message.
    pub failures: Option<(u64, String)>,
}

type Tried = BTreeMap<Point, Score>;

impl Search {
    /// Searches. `progress` gets the runs made and the runs planned.
    pub fn run(&self, progress: &(dyn Fn(u64, u64) + Sync)) -> Result<Finding> {
        let subject = &Subject::new(&self.recipe, &self.varied)?;
        let axes = subject.axes(&self.varied, Spacing::Fine(6))?;
        for name in self.conditions.iter().map(|it| &it.name).chain([&self.measure]) {
            subject.check_measure(name)?;
        }
        let judge = &mut Judge {
            search: self,
            subject,
            axes,
            progress,
            budget: 0,
            runs: 0,
            ticks: 0,
            failed: 0,
            first_failure: None,
        };
        let seed = self.seeds.as_ref().map_or(subject.plain().seed(), |seeds| seeds.start);
        ensure!(self.seeds.as_ref().map_or(seed, |it| it.end) < 1 << 63, "a search needs seeds below 2^63");

        let pilot = self.pilot(judge, seed)?;
        let length = (judge.ticks / judge.runs.max(1)).max(1);
        judge.budget = self.runs.unwrap_or((TICKS / length).clamp(RUNS[0], RUNS[1]));
        if self.recipe.seed.is_some() || !pilot.iter().any(|score| score.is_noisy) {
            let finding = self.for_one_seed(judge, seed)?;
            // The seed may matter only near the best settings.
            if self.recipe.seed.is_some() || finding.confirmation.is_none() {
                return Ok(finding);
            }
            judge.budget += judge.runs;
        }
        self.over_seeds(judge, seed, &pilot)
    }

    /// Scores the scenario as it is, and points along the diagonal.
    fn pilot(&self, judge: &mut Judge, seed: u64) -> Result<Vec<Score>> {
        let along = |step: u64| judge.axes.iter().map(|axis| axis.values.count() / PILOT * step).collect();
        let points: Vec<Point> = (1..PILOT).map(along).chain([Point::new()]).collect();
        judge.score(&points, seed..seed + PILOT)
    }

    fn for_one_seed(&self, judge: &mut Judge, seed: u64) -> Result<Finding> {
        let tried = self.explore(judge, seed..seed + 1, judge.budget.saturating_sub(judge.runs))?;
        let best = self.ranked(judge, &tried)?.swap_remove(0);
        let mut finding = self.finding(judge, &tried, &best, seed);
        finding.baseline = judge.score(&[Point::new()], seed..seed + 1)?.remove(0);
        if judge.score(std::slice::from_ref(&best), seed..seed + 2 * PILOT)?[0].is_noisy {
            (finding.confirmation, finding.baseline) = confirm(judge, &best, seed + 1)?;
        }
        if finding.score.hits > 0 {
            let success = self.success(&finding.score, &tried)?;
            let succeeds = |score: &Score| {
                score.hits > 0 && success.iter().all(|it| it.holds(Some(score.values.mean())))
            };
            let words: Vec<_> = self.conditions.iter().chain(&success).map(ToString::to_string).collect();
            finding.windows = Some((words.join(" and "), window::windows(judge, &best, seed, succeeds)?));
        }
        Ok(Finding { runs: judge.runs, is_for_one_seed: true, ..finding })
    }

    /// Without conditions, success is to be on the good side of 0 if some settings are not, and else to
    /// be as good as the best.
    fn success(&self, best: &Score, tried: &Tried) -> Result<Option<Condition>> {
        let gain = |score: &Score| -score.cost(self.goal)[2];
        let crosses_zero = gain(best) > 0.0 && tried.values().any(|it| it.hits > 0 && gain(it) < 0.0);
        let (name, sign) = (&self.measure, if self.goal == Goal::Minimize { '<' } else { '>' });
        let text =
            if crosses_zero { format!("{name}{sign}0") } else { format!("{name}={}", best.values.mean()) };
        self.conditions.is_empty().then(|| text.parse()).transpose().map_err(anyhow::Error::msg)
    }

    fn over_seeds(&self, judge: &mut Judge, seed: u64, pilot: &[Score]) -> Result<Finding> {
        // Noise hides anything finer.
        judge.axes = judge.subject.axes(&self.varied, Spacing::Fine(2))?;
        let share = judge.budget.saturating_sub(judge.runs) * 2 / 5;
        let spread = |score: &Score| score.values.sd().map_or(1.0, |sd| sd / score.values.mean().abs());
        // Enough seeds to tell candidates apart that differ by a tenth, as far as the budget goes.
        let needed = pilot.iter().filter(|it| it.is_noisy).map(spread).reduce(f64::max).unwrap_or(1.0);
        let each = ((needed * 10.0).powi(2) as u64).min(share.isqrt() / 3);
        let each = each.max(self.grid(judge).checked_runs().map_or(1, |points| share / points)).max(1);
        let seeds = self.seeds.clone().unwrap_or(seed..seed + each);
        let mut tried = self.explore(judge, seeds.clone(), share / (seeds.end - seeds.start))?;

        let mut finalists = self.ranked(judge, &tried)?;
        finalists.truncate(MOST_FINALISTS.min(share.isqrt() as usize / 2).max(2));
        let (rounds, mut fresh) = (u64::from(finalists.len().next_power_of_two().ilog2()), seeds.end);
        while finalists.len() > 1 {
            let each = (share / rounds / finalists.len() as u64).max(1);
            for (point, more) in finalists.iter().zip(judge.score(&finalists, fresh..fresh + each)?) {
                tried.entry(point.clone()).or_default().add(&more);
            }
            fresh += each;
            self.sort(&mut finalists, &tried);
            finalists.truncate(finalists.len().div_ceil(2));
        }
        let (confirmation, baseline) = confirm(judge, &finalists[0], fresh)?;
        Ok(Finding { confirmation, baseline, ..self.finding(judge, &tried, &finalists[0], seed) })
    }

    fn grid(&self, judge: &Judge) -> Grid {
        Grid { axes: judge.axes.clone(), seeds: 0..1 }
    }

    fn explore(&self, judge: &mut Judge, seeds: Range<u64>, candidates: u64) -> Result<Tried> {
        let (grid, mut tried) = (self.grid(judge), Tried::new());
        let mut costs = |points: &[Point]| {
            let new = BTreeSet::from_iter(points.iter().filter(|point| !tried.contains_key(*point)).cloned());
            let new = Vec::from_iter(new);
            tried.extend(new.clone().into_iter().zip(judge.score(&new, seeds.clone())?));
            Ok(points.iter().map(|point| tried[point].cost(self.goal)).collect())
        };
        match grid.checked_runs().filter(|&all| all <= candidates) {
            Some(all) => _ = costs(&Vec::from_iter((0..all).map(|group| grid.indices(group))))?,
            None => evolve(&Vec::from_iter(grid.axes.iter().map(|it| it.values.count())), candidates, costs)?,
        }
        Ok(tried)
    }

    /// The points that have the measure, the best first.
    fn ranked(&self, judge: &Judge, tried: &Tried) -> Result<Vec<Point>> {
        let mut points: Vec<_> =
            tried.iter().filter(|it| it.1.values.n() > 0).map(|it| it.0.clone()).collect();
        self.sort(&mut points, tried);
        let all = |is_so: fn(&Score) -> bool| tried.values().all(is_so);
        if all(|score| score.runs == 0) {
            bail!(
                "a player can stand at none of the {} places that were tried; change the ranges, or add --anywhere",
                tried.len()
            );
        } else if all(|score| score.failed == score.runs) {
            bail!("every run failed: {}", judge.first_failure.as_deref().context("nothing was run")?);
        }
        ensure!(!points.is_empty(), "no run within these ranges had `{}`; change the ranges", self.measure);
        Ok(points)
    }

    fn sort(&self, points: &mut [Point], tried: &Tried) {
        let cost = |point: &Point| tried[point].cost(self.goal);
        points.sort_by(|a, b| cost(a).partial_cmp(&cost(b)).unwrap_or(std::cmp::Ordering::Equal));
    }

    fn finding(&self, judge: &Judge, tried: &Tried, best: &Point, seed: u64) -> Finding {
        Finding {
            settings: judge.settings(best),
            score: tried[best].clone(),
            seed,
            is_for_one_seed: false,
            confirmation: None,
            baseline: Score::default(),
            windows: None,
            candidates: tried.len() as u64,
            is_exhaustive: self.grid(judge).checked_runs() == Some(tried.len() as u64),
            stranded: tried.values().filter(|score| score.runs == 0).count() as u64,
            runs: judge.runs,
            failures: judge.first_failure.clone().map(|message| (judge.failed, message)),
        }
    }
}

/// Runs the winner, and the scenario as it is, on seeds from `first` on.
fn confirm(judge: &mut Judge, best: &Point, first: u64) -> Result<(Option<(Range<u64>, Score)>, Score)> {
    let seeds = first..first + (judge.budget / 10).max(2 * PILOT);
    let mut scores = judge.score(&[best.clone(), Point::new()], seeds.clone())?;
    Ok((Some((seeds, scores.remove(0))), scores.remove(0)))
}
