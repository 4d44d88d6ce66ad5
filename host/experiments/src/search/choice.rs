//! Which candidates are tried, on which seeds, and which of them wins.

use super::centre::centre;
use super::evolution::{Point, by_cost, evolve};
use super::judge::{Judge, Tried};
use super::window::{self, Success};
use super::{Confirmation, Finding, Forgiving, Score, Window};
use crate::results::Values;
use crate::sweep::vary::Spacing;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::ops::Range;

/// Points and seeds of the first look, which finds whether the seed matters.
const PILOT: u64 = 3;
/// In a grid of up to this many places, all are checked for footing before any is run.
const MAX_SURVEYED: u64 = 1000;
const MAX_FINALISTS: usize = 32;
/// The budget grows until this many candidates can be judged on the seeds that the user has named.
const FEWEST_CANDIDATES: u64 = 20;
/// A whole grid is scored in parts of this size, which bounds the memory for those under way.
const MAX_AT_ONCE: usize = 4096;

pub(super) fn choose(judge: &mut Judge, seed: u64) -> Result<Finding> {
    let pilot = pilot(judge, seed)?;
    if judge.search.recipe.seed.is_some() || !pilot.iter().any(|score| score.is_noisy) {
        let finding = for_one_seed(judge, seed)?;
        // The seed may matter only near the best settings.
        if judge.search.recipe.seed.is_some() || finding.confirmation.is_none() {
            return Ok(finding);
        }
        judge.budget += judge.runs;
    }
    over_seeds(judge, seed, &pilot)
}

/// Scores the scenario as it is, and points along the diagonal.
fn pilot(judge: &mut Judge, seed: u64) -> Result<Vec<Score>> {
    let along = |step: u64| judge.axes.iter().map(|axis| axis.values.count() / PILOT * step).collect();
    let points: Vec<Point> = (1..PILOT).map(along).chain([Point::new()]).collect();
    judge.score(&points, seed..seed + PILOT)
}

fn for_one_seed(judge: &mut Judge, seed: u64) -> Result<Finding> {
    let tried = explore(judge, seed..seed + 1, judge.budget.saturating_sub(judge.runs))?;
    let best = ranked(judge, &tried)?.swap_remove(0);
    let mut finding = finding(judge, &tried, &best, seed);
    finding.baseline = judge.score(&[Point::new()], seed..seed + 1)?.remove(0);
    if judge.score(std::slice::from_ref(&best), seed..seed + 2 * PILOT)?[0].is_noisy {
        (finding.confirmation, finding.baseline) = confirm(judge, &best, seed + 1)?;
    }
    if let Some(success) = Success::new(judge.search, &finding.score, &tried)? {
        let windows = window::windows(judge, &best, seed, &success)?;
        finding.forgiving = forgiving(judge, &tried, &success, &windows, seed)?;
        finding.windows = Some((success.words, windows));
    }
    Ok(Finding { is_for_one_seed: true, ..finding })
}

/// Settings in the middle of those that succeed, if their windows are much wider than the best one's.
fn forgiving(
    judge: &mut Judge,
    tried: &Tried,
    success: &Success,
    narrow: &[Window],
    seed: u64,
) -> Result<Option<Forgiving>> {
    let mut known = ranked(judge, tried)?;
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
    Ok(is_wider.then(|| Forgiving { settings: judge.settings(&middle), value: score.values.mean(), windows }))
}

fn over_seeds(judge: &mut Judge, seed: u64, pilot: &[Score]) -> Result<Finding> {
    // Noise hides anything finer.
    judge.axes = judge.subject.axes(&judge.search.varied, Spacing::Fine(2))?;
    if let Some(seeds) = &judge.search.seeds {
        let candidates = judge.grid().checked_runs().unwrap_or(u64::MAX).min(FEWEST_CANDIDATES);
        judge.budget =
            judge.budget.max(judge.runs + (candidates * (seeds.end - seeds.start) * 5).div_ceil(2));
    }
    let share = judge.budget.saturating_sub(judge.runs) * 2 / 5;
    let spread = |score: &Score| score.values.sd().map_or(1.0, |sd| sd / score.values.mean().abs());
    // Enough seeds to tell candidates apart that differ by a tenth, as far as the budget goes.
    let needed = pilot.iter().filter(|it| it.is_noisy).map(spread).reduce(f64::max).unwrap_or(1.0);
    let each = ((needed * 10.0).powi(2) as u64).min(share.isqrt() / 3);
    let each = each.max(judge.grid().checked_runs().map_or(1, |points| share / points)).max(1);
    let seeds = judge.search.seeds.clone().unwrap_or(seed..seed + each);
    let mut tried = explore(judge, seeds.clone(), share / (seeds.end - seeds.start))?;

    let mut finalists = ranked(judge, &tried)?;
    finalists.truncate(MAX_FINALISTS.min(share.isqrt() as usize / 2).max(2));
    let (rounds, mut fresh) = (u64::from(finalists.len().next_power_of_two().ilog2()), seeds.end);
    while finalists.len() > 1 {
        let each = (share / rounds / finalists.len() as u64).max(1);
        for (point, more) in finalists.iter().zip(judge.score(&finalists, fresh..fresh + each)?) {
            tried.entry(point.clone()).or_default().add(&more);
        }
        fresh += each;
        finalists
            .sort_by(|a, b| by_cost(&tried[a].cost(judge.search.goal), &tried[b].cost(judge.search.goal)));
        finalists.truncate(finalists.len().div_ceil(2));
    }
    let (confirmation, baseline) = confirm(judge, &finalists[0], fresh)?;
    Ok(Finding { confirmation, baseline, ..finding(judge, &tried, &finalists[0], seed) })
}

fn explore(judge: &mut Judge, seeds: Range<u64>, candidates: u64) -> Result<Tried> {
    let (grid, mut tried) = (judge.grid(), Tried::new());
    let sizes = judge.sizes();
    let all = grid.checked_runs().filter(|&all| all <= candidates.max(MAX_SURVEYED));
    let mut all = all.map(|all| Vec::from_iter((0..all).map(|group| grid.indices(group))));
    if let Some(points) = all.as_mut().filter(|points| points.len() as u64 > candidates) {
        let barred = |point| (point, Score { is_stranded: true, ..Score::default() });
        tried.extend(judge.barred(points, seeds.start)?.into_iter().map(barred));
        points.retain(|point| !tried.contains_key(point));
    }
    let mut costs = |points: &[Point]| {
        let new = BTreeSet::from_iter(points.iter().filter(|point| !tried.contains_key(*point)).cloned());
        let new = Vec::from_iter(new);
        let scores = judge.score(&new, seeds.clone())?;
        tried.extend(new.into_iter().zip(scores));
        Ok(points.iter().map(|point| tried[point].cost(judge.search.goal)).collect())
    };
    match all.filter(|points| points.len() as u64 <= candidates) {
        Some(points) => points.chunks(MAX_AT_ONCE).try_for_each(|part| costs(part).map(drop))?,
        None => evolve(&sizes, candidates, costs)?,
    }
    Ok(tried)
}

/// The points that have the measure, the best first.
fn ranked(judge: &Judge, tried: &Tried) -> Result<Vec<Point>> {
    let mut points: Vec<_> = tried.iter().filter(|(_, score)| score.values.n() > 0).collect();
    points.sort_by(|(_, a), (_, b)| by_cost(&a.cost(judge.search.goal), &b.cost(judge.search.goal)));
    let all = |is_so: fn(&Score) -> bool| tried.values().all(is_so);
    if all(|score| score.runs == 0) {
        bail!(
            "a player can stand at none of the {} places that were tried; change the ranges, give a height in whole blocks as in 60..90:1, or add --anywhere",
            tried.len()
        );
    } else if all(|score| score.failed == score.runs) {
        bail!("every run failed: {}", judge.first_failure.as_deref().context("nothing was run")?);
    }
    let advice = if judge.undecided > 0 { ", or raise --ticks" } else { "" };
    ensure!(
        !points.is_empty(),
        "no run within these ranges had `{}`; change the ranges{advice}",
        judge.search.measure
    );
    Ok(points.into_iter().map(|(point, _)| point.clone()).collect())
}

fn finding(judge: &Judge, tried: &Tried, best: &Point, seed: u64) -> Finding {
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
        is_exhaustive: judge.grid().checked_runs() == Some(tried.len() as u64),
        stranded: tried.values().filter(|score| score.runs == 0).count() as u64,
        // These are counted once the search is over.
        runs: 0,
        undecided: 0,
        failures: None,
    }
}

/// Runs the winner, and the scenario as it is, on seeds from `first` on.
fn confirm(judge: &mut Judge, best: &Point, first: u64) -> Result<(Option<Confirmation>, Score)> {
    let seeds = first..first + (judge.budget / 10).max(2 * PILOT);
    let mut scores = judge.score(&[best.clone(), Point::new()], seeds.clone())?;
    Ok((Some((seeds, scores.remove(0))), scores.remove(0)))
}
