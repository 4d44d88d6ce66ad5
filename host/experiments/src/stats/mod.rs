//! What the runs of a group come to. No run is left out without being counted.

mod moments;
mod paired;
mod sample;
mod shares;
mod totals;

pub use moments::{Moments, share_interval};
pub use paired::{Change, Difference, Shift, shifts};
pub use sample::{Extreme, Histogram, Odds, Percentile, Sample};
pub use shares::PairedShares;
pub use totals::Totals;

use crate::results::Row;
use anyhow::{Result, ensure};
use sample::RunCounts;
use std::collections::BTreeMap;
use tickloom_manifest::Measures;
use tickloom_run::{Ending, PhaseTally};

const MAX_NAMES: usize = 100_000;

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
    /// That tick, if any did.
    pub limit: Option<u64>,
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

/// Sums up rows a group at a time. It ends at the first error.
pub fn groups(
    rows: impl Iterator<Item = Result<Row>>,
    measures: Measures,
) -> impl Iterator<Item = Result<Group>> {
    let (mut rows, mut grouper) = (rows.fuse(), Some(Grouper::new(measures)));
    std::iter::from_fn(move || {
        let open = grouper.as_mut()?;
        match rows.find_map(|row| row.and_then(|row| open.add(row)).transpose()) {
            Some(group) => Some(group.inspect_err(|_| grouper = None)),
            None => open.finish().map(Ok),
        }
    })
}

/// Refuses too many names of measures and phases. Runs that each use new ones would fill the memory.
pub fn check_names(count: usize) -> Result<()> {
    ensure!(count <= MAX_NAMES, "the runs are past the limit of {MAX_NAMES} different measures and phases");
    Ok(())
}

/// How many kinds of entity, phases and changes of phase these tallies name.
pub fn phase_names(phases: &BTreeMap<String, PhaseTally>) -> usize {
    phases.values().map(|tally| 1 + tally.ticks.len() + tally.changes.len()).sum()
}

/// Sums up rows as they come.
pub struct Grouper {
    measures: Measures,
    /// Whether each name so far is a time. Looking it up for every group would be slow.
    times: BTreeMap<String, Option<bool>>,
    first: Option<Row>,
    /// From the second row on. Many groups have just one, which then need not be copied.
    group: Option<Group>,
}

impl Grouper {
    /// For rows that have these measures.
    pub fn new(measures: Measures) -> Self {
        Self { measures, times: BTreeMap::new(), first: None, group: None }
    }

    /// Takes the next row. If that begins a group, it gives the one before.
    pub fn add(&mut self, row: Row) -> Result<Option<Group>> {
        let Some(first) = self.first.as_ref().filter(|first| first.group == row.group) else {
            check_names(row.measures.len() + phase_names(&row.phases))?;
            let finished = self.finish();
            self.first = Some(row);
            return Ok(finished);
        };
        let group = self.group.get_or_insert_with(|| Group { is_one_run: true, ..Group::of(first.clone()) });
        group.is_one_run = group.is_one_run && row.is_like(first);
        group.add(&row);
        check_names(group.measures.len() + phase_names(&group.phases)).map(|()| None)
    }

    /// Ends the group of the latest row.
    pub fn finish(&mut self) -> Option<Group> {
        let first = self.first.take()?;
        let mut group = self.group.take().unwrap_or_else(|| Group::of(first));
        let counts = RunCounts {
            completed: group.runs - group.failed,
            at_limit: group.at_limit,
            limit: group.limit.unwrap_or(0),
            is_one_run: group.is_one_run,
        };
        for (name, sample) in &mut group.measures {
            update(&mut self.times, name, |is_time| {
                sample.close(&counts, *is_time.get_or_insert_with(|| self.measures.is_time(name)));
            });
        }
        Some(group)
    }
}

impl Group {
    /// Orders groups from low to high in a measure. For a time, the share of runs that lack it comes first,
    /// so that no group gains by losing its slow runs. None if it cannot be placed.
    pub fn rank(&self, name: &str, is_time: bool) -> Option<[f64; 2]> {
        let sample = self.measures.get(name);
        if is_time {
            let lacking = 1.0 - sample.map_or(0, Sample::n) as f64 / self.runs as f64;
            Some([lacking, sample.map_or(0.0, Sample::mean_at_least)])
        } else {
            sample.map(|sample| [0.0, sample.mean()])
        }
    }

    fn of(row: Row) -> Self {
        let mut group = Self { number: row.group, ..Self::default() };
        group.count(&row);
        if row.failure().is_none() {
            let at_limit = row.ending == Ending::LastTick;
            let sample = |(name, value)| (name, Sample::of(value, row.seed, at_limit));
            (group.measures, group.phases) = (row.measures.into_iter().map(sample).collect(), row.phases);
        }
        group
    }

    fn add(&mut self, row: &Row) {
        self.count(row);
        if row.failure().is_none() {
            for (name, &value) in &row.measures {
                update(&mut self.measures, name, |sample| {
                    sample.add(value, row.seed, row.ending == Ending::LastTick)
                });
            }
            pool_phases(&mut self.phases, &row.phases);
        }
    }

    fn count(&mut self, row: &Row) {
        self.runs += 1;
        self.ticks = self.ticks.saturating_add(row.ticks);
        if row.ending == Ending::LastTick {
            self.at_limit += 1;
            self.limit = Some(self.limit.map_or(row.ticks, |limit| limit.min(row.ticks)));
        }
        self.is_stranded |= row.is_stranded;
        if let Some(message) = row.failure() {
            self.failed += 1;
            self.first_failure.get_or_insert_with(|| (row.seed, message.to_owned()));
        }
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
