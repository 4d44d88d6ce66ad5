//! Finds the seeds that meet conditions, or that do best.

use super::{Goal, by_cost};
use crate::NoteTally;
use crate::results::Shard;
use crate::sweep::Sweep;
use anyhow::{Result, bail};
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_run::Recipe;
use tickloom_run::internal::Comparison;

/// How many seeds are listed when they are ranked, unless the caller says.
const BEST: usize = 10;

/// A search among the seeds of one scenario.
pub struct SeedSearch {
    /// The runs that it makes.
    pub sweep: Sweep,
    /// The measures that it looks at: the one that it ranks by, and then those of the conditions.
    pub measures: Vec<String>,
    /// What a seed must meet.
    pub conditions: Vec<Comparison>,
    goal: Option<Goal>,
}

/// What a [`SeedSearch`] has found.
#[derive(Default)]
pub struct FoundSeeds {
    /// Each seed with its values of [`SeedSearch::measures`]: the best first, or else in order.
    pub seeds: Vec<(u64, Vec<f64>)>,
    /// How many seeds were tried.
    pub runs: u64,
    /// How many of them meet the conditions.
    pub matches: u64,
    /// How many were cut off too soon to tell.
    pub undecided: u64,
    /// How many failed.
    pub failed: u64,
    /// The seed and the message of the first that did.
    pub first_failure: Option<(u64, String)>,
    /// The warnings and assumptions, once each.
    pub notes: Vec<String>,
}

impl SeedSearch {
    /// Checks the names. With an `aim`, the seeds are ranked by that measure.
    pub fn new(
        recipe: &Recipe,
        seeds: Option<Range<u64>>,
        conditions: Vec<Comparison>,
        aim: Option<(String, Goal)>,
    ) -> Result<Self> {
        let sweep = Sweep::unstored(recipe, &[], seeds, Shard::WHOLE)?;
        let (ranked_by, goal) = aim.unzip();
        let mut measures = Vec::new();
        for name in ranked_by.into_iter().chain(conditions.iter().map(|condition| condition.name.clone())) {
            sweep.check_figure(&name)?;
            if !measures.contains(&name) {
                measures.push(name);
            }
        }
        Ok(Self { sweep, measures, conditions, goal })
    }

    /// Finds at most `limit` seeds. `progress` is told how many runs are done, of how many.
    pub fn run(
        &self,
        limit: Option<NonZeroUsize>,
        threads: NonZeroUsize,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<FoundSeeds> {
        let limit = limit.map_or(if self.goal.is_some() { BEST } else { usize::MAX }, NonZeroUsize::get);
        let sign = self.goal.map_or(0.0, Goal::sign);
        // Ties stay in the order of their seeds.
        let keep_the_best = |seeds: &mut Vec<(u64, Vec<f64>)>| {
            seeds.sort_by(|(_, a), (_, b)| by_cost(&(sign * a[0]), &(sign * b[0])));
            seeds.truncate(limit);
        };
        let names: Vec<_> = self.measures.iter().map(String::as_str).collect();
        let mut found = FoundSeeds::default();
        let mut notes = NoteTally::default();
        self.sweep.run(0, threads, &mut |row| {
            found.runs += 1;
            progress(found.runs, self.sweep.runs());
            notes.add(&row.notes);
            found.undecided +=
                u64::from(row.is_undecided(&names, &self.conditions, &self.sweep.header.measures));
            if let Some(message) = row.failure() {
                found.failed += 1;
                found.first_failure.get_or_insert_with(|| (row.seed, message.to_owned()));
            }
            let values = names.iter().map(|name| row.measure(name)).collect::<Option<Vec<_>>>();
            if let Some(values) = values.filter(|_| row.meets(&self.conditions)) {
                found.matches += 1;
                found.seeds.push((row.seed, values));
                if found.seeds.len() / 2 >= limit {
                    keep_the_best(&mut found.seeds);
                }
            }
            Ok(self.goal.is_some() || found.seeds.len() < limit)
        })?;
        if let Some((_, message)) = found.first_failure.as_ref().filter(|_| found.failed == found.runs) {
            bail!("every run failed: {message}");
        }
        keep_the_best(&mut found.seeds);
        found.notes = [self.sweep.header.notes.clone(), notes.lines()].concat();
        Ok(found)
    }
}
