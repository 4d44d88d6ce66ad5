//! What the runs of a group come to. No run is left out without being counted.

mod moments;
mod sample;

pub use moments::{Moments, share_interval};
pub use sample::{Extreme, Histogram, Sample, is_time};

use crate::results::Row;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use tickloom_run::{Ending, PhaseTally};

const MOST_NAMES: usize = 100_000;

/// The runs that share their settings.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// See [`crate::results::Grid::settings`].
    pub number: u64,
    /// All its runs, failed ones included.
    pub runs: u64,
    /// The runs that failed. They are in no sample.
    pub failed: u64,
    /// The seed and message of the first of those.
    pub first_failure: Option<(u64, String)>,
    /// The runs that went on to their last tick.
    pub at_limit: u64,
    /// The ticks of all runs.
    pub ticks: u64,
    /// Whether there are several seeds and all gave the same ticks, measures and phases.
    pub is_one_run: bool,
    /// Whether the player is buried or in mid-air.
    pub is_stranded: bool,
    /// Each measure that any run has.
    pub measures: BTreeMap<String, Sample>,
    /// The time per phase and the changes of phase of all runs together, by kind of entity.
    pub phases: BTreeMap<String, PhaseTally>,
}

/// Sums up rows a group at a time.
pub fn groups(rows: impl Iterator<Item = Result<Row>>) -> impl Iterator<Item = Result<Group>> {
    let mut rows = rows.peekable();
    std::iter::from_fn(move || {
        let mut tally = match rows.next()? {
            Ok(first) => Tally::new(first),
            Err(error) => return Some(Err(error)),
        };
        let number = tally.group.number;
        while let Some(row) = rows.next_if(|row| row.as_ref().map_or(true, |row| row.group == number)) {
            if let Err(error) = row.and_then(|row| tally.add(&row)) {
                return Some(Err(error));
            }
        }
        Some(Ok(tally.finish()))
    })
}

/// Refuses too many names of measures and phases. Runs that each use new ones would fill the memory.
pub fn check_names(count: usize) -> Result<()> {
    ensure!(count <= MOST_NAMES, "the runs are past the limit of {MOST_NAMES} different measures and phases");
    Ok(())
}

/// A group in the making.
struct Tally {
    group: Group,
    first: Row,
}

impl Tally {
    fn new(first: Row) -> Self {
        let mut group = Group { number: first.group, is_one_run: true, ..Group::default() };
        group.add(&first);
        Self { group, first }
    }

    fn add(&mut self, row: &Row) -> Result<()> {
        let Self { group, first } = self;
        group.is_one_run = group.is_one_run && row.is_like(first);
        group.add(row);
        let phases = group.phases.values().map(|tally| 1 + tally.ticks.len() + tally.changes.len());
        check_names(group.measures.len() + phases.sum::<usize>())
    }

    fn finish(self) -> Group {
        let mut group = self.group;
        group.is_one_run &= group.runs > 1;
        for (name, sample) in &mut group.measures {
            sample.close(group.runs - group.failed, is_time(name), group.is_one_run);
        }
        group
    }
}

impl Group {
    fn add(&mut self, row: &Row) {
        self.runs += 1;
        self.ticks = self.ticks.saturating_add(row.ticks);
        self.at_limit += u64::from(row.ending == Ending::LastTick);
        self.is_stranded |= row.is_stranded;
        if let Some(message) = row.failure() {
            self.failed += 1;
            self.first_failure.get_or_insert_with(|| (row.seed, message.to_owned()));
            return;
        }
        for (name, &value) in &row.measures {
            update(&mut self.measures, name, |sample| sample.add(value, row.seed));
        }
        pool_phases(&mut self.phases, &row.phases);
    }
}

/// Adds phase tallies to a total.
pub fn pool_phases(total: &mut BTreeMap<String, PhaseTally>, more: &BTreeMap<String, PhaseTally>) {
    for (kind, tally) in more {
        update(total, kind, |total| {
            for (phase, &ticks) in &tally.ticks {
                update(&mut total.ticks, phase, |total| *total = total.saturating_add(ticks));
            }
            for (change, &count) in &tally.changes {
                update(&mut total.changes, change, |total| *total = total.saturating_add(count));
            }
        });
    }
}

/// For each change of phase, its share of all the changes that leave that phase.
pub fn odds(tally: &PhaseTally) -> BTreeMap<&(String, String), f64> {
    let mut leaving = BTreeMap::<&str, f64>::new();
    for ((from, _), &count) in &tally.changes {
        *leaving.entry(from).or_default() += count as f64;
    }
    let share = |from: &str, count: u64| count as f64 / leaving[from].max(1.0);
    tally.changes.iter().map(|(change, &count)| (change, share(&change.0, count))).collect()
}

/// As `entry().or_default()`, without copying a key that is there already.
pub(crate) fn update<K: Ord + Clone, V: Default>(
    map: &mut BTreeMap<K, V>,
    key: &K,
    change: impl FnOnce(&mut V),
) {
    match map.get_mut(key) {
        Some(value) => change(value),
        None => change(map.entry(key.clone()).or_default()),
    }
}
