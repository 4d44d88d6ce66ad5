//! Finds the settings that make a measure least or greatest.
//!
//! A small grid is tried whole, and a large one by differential evolution. If the seed matters, the best
//! candidates then race on new seeds, and the winner is measured on seeds that had no part in choosing it.

mod centre;
mod evolution;
mod judge;
mod window;

pub use judge::{Cost, Score};
pub use window::Window;

use crate::Condition;
use crate::results::{Grid, Values};
use crate::sweep::Settings;
use crate::sweep::subject::Subject;
use crate::sweep::vary::Spacing;
use anyhow::{Context, Result, bail, ensure};
use centre::centre;
use evolution::{Point, evolve};
use judge::Judge;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_run::{Recipe, Recording};
use window::Success;

/// Without a given budget, a search uses about this much fuel, within `RUNS`. The clock would not give the
/// same answer twice.
const FUEL: u64 = 100_000_000_000;
const RUNS: [u64; 2] = [150, 30_000];
/// Points and seeds of the first look, which finds whether the seed matters.
const PILOT: u64 = 3;
/// In a grid of up to this many places, all are checked for footing before any is run.
const MOST_SURVEYED: u64 = 1000;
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
    /// Where the world and the player came from, and what was assumed: a sentence each.
    pub notes: Vec<String>,
    /// A value for each axis.
    pub settings: Settings,
    /// How they did when they were chosen. If the seed matters, this is flattered by the choice.
    pub score: Score,
    /// The first seed on which candidates were judged.
    pub seed: u64,
    /// Whether that was the only one.
    pub is_for_one_seed: bool,
    /// Only if the seed matters.
    pub confirmation: Option<Confirmation>,
    /// How the scenario does as it is, on the fresh seeds if there are any.
    pub baseline: Score,
    /// For one seed: what counts as success, and the windows in which it holds.
    pub windows: Option<(String, Vec<Window>)>,
    /// Settings that succeed too, and leave more room for error.
    pub forgiving: Option<Forgiving>,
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

/// Settings in the middle of those that succeed.
#[derive(Clone, Debug)]
pub struct Forgiving {
    /// A value for each axis.
    pub settings: Settings,
    /// The measure there.
    pub value: f64,
    /// The windows around them.
    pub windows: Vec<Window>,
}

/// Fresh seeds, and how the chosen settings did on them.
pub type Confirmation = (Range<u64>, Score);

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
            failed: 0,
            first_failure: None,
        };
        let seed = self.seeds.as_ref().map_or(subject.plain().seed(), |seeds| seeds.start);
        ensure!(self.seeds.as_ref().map_or(seed, |it| it.end) < 1 << 63, "a search needs seeds below 2^63");

        let affordable = || (FUEL / subject.work(seed).max(1)).clamp(RUNS[0], RUNS[1]);
        judge.budget = self.runs.unwrap_or_else(affordable);
        let found = self.choose(judge, seed)?;
        let mut run = subject.setup(&found.settings)?.start_seeded(seed, Recording::default())?;
        Ok(Finding { notes: subject.preface(&mut run)?.notes, ..found })
    }

    fn choose(&self, judge: &mut Judge, seed: u64) -> Result<Finding> {
        let pilot = self.pilot(judge, seed)?;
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
        if let Some(success) = Success::new(self, &finding.score, &tried)? {
            let windows = window::windows(judge, &best, seed, &success)?;
            finding.forgiving = self.forgiving(judge, &tried, &success, &windows, seed)?;
            finding.windows = Some((success.words, windows));
        }
        Ok(Finding { runs: judge.runs, is_for_one_seed: true, ..finding })
    }

    /// Settings in the middle of those that succeed, if their windows are much wider than the best one's.
    fn forgiving(
        &self,
        judge: &mut Judge,
        tried: &Tried,
        success: &Success,
        narrow: &[Window],
        seed: u64,
    ) -> Result<Option<Forgiving>> {
        let mut known = self.ranked(judge, tried)?;
        let best = known[0].clone();
        // Between the values of a list there is no middle.
        let is_listed = |place: &usize| matches!(judge.axes[*place].values, Values::List(_));
        let lists: Vec<_> = (0..best.len()).filter(is_listed).collect();
        known.retain(|point| success.holds(&tried[point]) && lists.iter().all(|&at| point[at] == best[at]));
        if narrow.len() < 2 || known.len() < 2 * best.len() {
            return Ok(None);
        }
        let middle = centre(&known, &judge.sizes(), (judge.budget / 3).min(4000), |points| {
            Ok(judge.score(points, seed..seed + 1)?.iter().map(|score| success.holds(score)).collect())
        })?;
        let score = judge.score(std::slice::from_ref(&middle), seed..seed + 1)?.remove(0);
        if !success.holds(&score) {
            return Ok(None);
        }
        let windows = window::windows(judge, &middle, seed, success)?;
        let room = |windows: &[Window]| windows.iter().map(|window| window.count as f64).product::<f64>();
        let is_wider = room(&windows) > 2.0 * room(narrow);
        Ok(is_wider.then(|| Forgiving {
            settings: judge.settings(&middle),
            value: score.values.mean(),
            windows,
        }))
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
        let sizes = judge.sizes();
        let all = grid.checked_runs().filter(|&all| all <= candidates.max(MOST_SURVEYED));
        let mut all = all.map(|all| Vec::from_iter((0..all).map(|group| grid.indices(group))));
        if let Some(points) = all.as_mut().filter(|points| points.len() as u64 > candidates) {
            let barred = |point| (point, Score { is_stranded: true, ..Score::default() });
            tried.extend(judge.barred(points, seeds.start)?.into_iter().map(barred));
            points.retain(|point| !tried.contains_key(point));
        }
        let mut costs = |points: &[Point]| {
            let new = BTreeSet::from_iter(points.iter().filter(|point| !tried.contains_key(*point)).cloned());
            let new = Vec::from_iter(new);
            tried.extend(new.clone().into_iter().zip(judge.score(&new, seeds.clone())?));
            Ok(points.iter().map(|point| tried[point].cost(self.goal)).collect())
        };
        match all.filter(|points| points.len() as u64 <= candidates) {
            Some(points) => _ = costs(&points)?,
            None => evolve(&sizes, candidates, costs)?,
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
                "a player can stand at none of the {} places that were tried; change the ranges, give a height in whole blocks as in 60..90:1, or add --anywhere",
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
            notes: Vec::new(),
            settings: judge.settings(best),
            score: tried[best].clone(),
            seed,
            is_for_one_seed: false,
            confirmation: None,
            baseline: Score::default(),
            windows: None,
            forgiving: None,
            candidates: tried.len() as u64,
            is_exhaustive: self.grid(judge).checked_runs() == Some(tried.len() as u64),
            stranded: tried.values().filter(|score| score.runs == 0).count() as u64,
            runs: judge.runs,
            failures: judge.first_failure.clone().map(|message| (judge.failed, message)),
        }
    }
}

/// Runs the winner, and the scenario as it is, on seeds from `first` on.
fn confirm(judge: &mut Judge, best: &Point, first: u64) -> Result<(Option<Confirmation>, Score)> {
    let seeds = first..first + (judge.budget / 10).max(2 * PILOT);
    let mut scores = judge.score(&[best.clone(), Point::new()], seeds.clone())?;
    Ok((Some((seeds, scores.remove(0))), scores.remove(0)))
}
