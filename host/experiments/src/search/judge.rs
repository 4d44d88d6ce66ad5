//! Scores settings by running them.

use super::evolution::{Point, by_cost};
use super::{Goal, Progress, Search};
use crate::NoteTally;
use crate::results::{Axis, Grid, Row, Settings};
use crate::stats::{Moments, share_interval};
use crate::sweep::subject::{Latest, Subject};
use crate::sweep::threads::in_order;
use anyhow::Result;
use std::collections::BTreeMap;
use std::ops::Range;
use tickloom_manifest::Measures;

pub(super) type Tried = BTreeMap<Point, Score>;

/// How one choice of settings did over some seeds.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// Its runs.
    pub runs: u64,
    /// The measure, in those that have it.
    pub values: Moments,
    /// The same, and each run that was cut off at its last tick.
    pub restricted: Moments,
    /// Those that the tick limit cut off before the measure came, if that is a time.
    pub cut_off: u64,
    /// Those that have the measure and meet the conditions.
    pub hits: u64,
    /// Those that failed.
    pub failed: u64,
    /// Whether the measure is 1 or 0.
    pub is_flag: bool,
    /// Whether any two of them differ.
    pub is_noisy: bool,
    /// Whether the player cannot stand there.
    pub is_stranded: bool,
}

/// Less is better: first the share of runs that miss the conditions, then the share that lack the
/// measure, then the measure. So a spot does not win by being quick in the few runs that get there.
pub type Cost = [f64; 3];

impl Score {
    /// The mean of the measure, if any run has it.
    pub fn mean(&self) -> Option<f64> {
        (self.values.n() > 0).then(|| self.values.mean())
    }

    /// The 95% interval of that mean, unless runs were cut off.
    pub fn ci95(&self) -> Option<[f64; 2]> {
        let (runs, mean) = (self.values.n(), self.mean()?);
        match self.is_flag {
            true => Some(share_interval((mean * runs as f64).round() as u64, runs)),
            false => self.values.ci95().filter(|_| self.cut_off == 0),
        }
    }

    pub(super) fn count(&mut self, row: &Row, search: &Search, measures: &Measures) {
        let value = row.measure(&search.measure);
        let is_cut_off = row.is_cut_off_before(&search.measure, measures);
        value.into_iter().for_each(|value| self.values.add(value));
        value.or(is_cut_off.then_some(row.ticks as f64)).into_iter().for_each(|it| self.restricted.add(it));
        self.is_flag = measures.is_flag(&search.measure);
        self.cut_off += u64::from(is_cut_off);
        self.runs += 1;
        self.hits += u64::from(value.is_some() && row.meets(&search.conditions));
        self.failed += u64::from(row.failure().is_some());
    }

    pub(super) fn add(&mut self, more: &Self) {
        self.values.merge(&more.values);
        self.restricted.merge(&more.restricted);
        self.is_flag |= more.is_flag;
        self.cut_off += more.cut_off;
        self.runs += more.runs;
        self.hits += more.hits;
        self.failed += more.failed;
    }

    /// See [`Cost`].
    pub fn cost(&self, goal: Goal) -> Cost {
        let lacking = |count: u64| 1.0 - count as f64 / self.runs as f64;
        if self.runs == 0 {
            [2.0; 3]
        } else {
            [lacking(self.hits), lacking(self.values.n()), goal.sign() * self.values.mean()]
        }
    }
}

pub(super) struct Judge<'a> {
    pub search: &'a Search,
    pub subject: &'a Subject,
    pub axes: Vec<Axis>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// Of the settings that have had the most runs, the best: its score, and itself with its mean.
    pub leader: Option<(Score, (Settings, f64))>,
    /// How many runs are planned, and how many have been made.
    pub budget: u64,
    pub runs: u64,
    pub failed: u64,
    pub first_failure: Option<String>,
    /// The runs that a later tick limit might have made successes.
    pub undecided: u64,
    pub notes: NoteTally,
    pub measures: Measures,
}

impl Judge<'_> {
    pub fn settings(&self, point: &Point) -> Settings {
        self.axes.iter().zip(point).map(|(axis, &index)| (axis.key.clone(), axis.values.get(index))).collect()
    }

    pub fn grid(&self) -> Grid {
        Grid { axes: self.axes.clone(), seeds: 0..1 }
    }

    /// How many values each axis has.
    pub fn sizes(&self) -> Vec<u64> {
        self.axes.iter().map(|axis| axis.values.count()).collect()
    }

    /// Those of the points that get no runs, since the player cannot stand there.
    pub fn barred(&self, points: &[Point], seed: u64) -> Result<Vec<Point>> {
        let mut barred = Vec::new();
        let job = |(): &mut (), index: u64| {
            let point = &points[index as usize];
            let is_barred = !self.search.anywhere && self.subject.is_stranded(&self.settings(point), seed)?;
            anyhow::Ok(is_barred.then_some(point))
        };
        in_order(0..points.len() as u64, self.search.threads, job, |point| {
            barred.extend(point?.cloned());
            Ok(true)
        })?;
        Ok(barred)
    }

    /// Runs each point with each seed. A point where the player cannot stand gets no runs, unless that is
    /// allowed. The empty point is the scenario as it is.
    pub fn score(&mut self, points: &[Point], seeds: Range<u64>) -> Result<Vec<Score>> {
        let settings: Vec<_> = points.iter().map(|point| self.settings(point)).collect();
        let (search, subject, each) = (self.search, self.subject, seeds.end - seeds.start);
        let job = |(latest, barred): &mut (Latest, Option<(u64, bool)>), index: u64| {
            let (group, seed) = (index / each, seeds.start + index % each);
            let settings = &settings[group as usize];
            barred.take_if(|(number, _)| *number != group);
            // For a single run it is cheaper to ask afterwards.
            if barred.is_none() && each > 1 && !search.anywhere && !settings.is_empty() {
                *barred = Some((group, subject.is_stranded(settings, seeds.start)?));
            }
            let is_barred = barred.is_some_and(|(_, is_barred)| is_barred);
            let row = (!is_barred).then(|| subject.run(latest, group, seed, || settings.clone()));
            Ok((group as usize, row.transpose()?))
        };
        let (mut scores, mut first) = (vec![Score::default(); points.len()], None::<Row>);
        in_order(
            0..points.len() as u64 * each,
            search.threads,
            job,
            |result: Result<(usize, Option<Row>)>| {
                let (group, row) = result?;
                let score = &mut scores[group];
                score.is_stranded |= row.as_ref().is_none_or(|row| row.is_stranded);
                let Some(row) = row else { return Ok(true) };
                self.note(&row);
                if search.anywhere || !row.is_stranded || settings[group].is_empty() {
                    score.count(&row, search, &self.measures);
                    match &first {
                        Some(first) if first.group == row.group => score.is_noisy |= !first.is_like(&row),
                        _ => first = Some(row),
                    }
                }
                Ok(true)
            },
        )?;
        for (score, settings) in scores.iter().zip(settings).filter(|(_, settings)| !settings.is_empty()) {
            let beats = |(old, _): &(Score, _)| {
                old.runs
                    .cmp(&score.runs)
                    .then(by_cost(&score.cost(search.goal), &old.cost(search.goal)))
                    .is_lt()
            };
            if let Some(mean) = score.mean().filter(|_| self.leader.as_ref().is_none_or(beats)) {
                self.leader = Some((score.clone(), (settings, mean)));
            }
        }
        Ok(scores)
    }

    fn note(&mut self, row: &Row) {
        self.runs += 1;
        self.notes.add(&row.notes);
        self.undecided +=
            u64::from(row.is_undecided(&[&self.search.measure], &self.search.conditions, &self.measures));
        if let Some(message) = row.failure() {
            self.failed += 1;
            self.first_failure.get_or_insert_with(|| message.to_owned());
        }
        let best = self.leader.as_ref().map(|(_, best)| best);
        (self.progress)(Progress { done: self.runs, planned: self.budget.max(self.runs), best });
    }
}
