//! Compares two sweeps run by run. Pairing by seed cancels the chance that both runs share.

use super::{Moments, PairedShares, check_names, pool_phases, update};
use crate::NoteTally;
use crate::results::{Grid, Reader, Row, ending_word};
use anyhow::{Result, ensure};
use std::cmp::Ordering;
use std::collections::BTreeMap;
use tickloom_manifest::Measures;
use tickloom_run::{Ending, PhaseTally, Value};

/// How the runs of one group changed from sweep A to sweep B.
#[derive(Clone, Debug, Default)]
pub struct Shift {
    /// See [`Grid::settings`].
    pub group: u64,
    /// The seeds that both sweeps have.
    pub pairs: u64,
    /// The pairs whose runs are not alike.
    pub differing: u64,
    /// The first of those.
    pub first_difference: Option<Difference>,
    /// The runs that failed, in A and in B. Their pairs are in none of the figures below.
    pub failed: [u64; 2],
    /// The length of a run.
    pub ticks: Change,
    /// Each time over all pairs, and each other measure over the pairs in which both runs have it.
    pub measures: BTreeMap<String, Change>,
    /// The ticks that a run spends in a phase, by kind of entity and phase.
    pub phase_ticks: BTreeMap<(String, String), Change>,
    /// How often a run changes phase, by kind of entity, and phases left and entered.
    pub phase_changes: BTreeMap<(String, (String, String)), Change>,
    /// The phases of all runs together, in A and in B.
    pub phases: [BTreeMap<String, PhaseTally>; 2],
    /// The times of the pairs in which either run has one. One that is lacking is infinite.
    times: BTreeMap<String, Vec<[f64; 2]>>,
    /// The earliest tick at which a run was cut off.
    limit: Option<u64>,
    /// The length of the longest run.
    longest: u64,
}

/// Something in which a pair of runs differs.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Difference {
    pub seed: u64,
    /// The last tick of the shorter run, by which they had parted.
    pub tick: u64,
    pub field: String,
    pub values: [Value; 2],
}

/// One figure in pairs of runs.
#[derive(Clone, Debug, Default)]
pub struct Change {
    /// In A and in B.
    pub sides: [Moments; 2],
    /// B minus A.
    pub difference: Moments,
    /// The pairs in which only A has the figure, and only B.
    pub only: [u64; 2],
    /// If some run lacks a time, the means are restricted: every run counts for this tick at most.
    pub restricted_to: Option<u64>,
    /// If some run lacks a measure, how often each side has it; for a time, by that tick.
    pub shares: Option<PairedShares>,
}

impl Change {
    /// `times` are those of [`Shift::times`], among so many pairs in all.
    fn of_times(times: &[[f64; 2]], pairs: u64, horizon: u64) -> Self {
        let neither = pairs - times.len() as u64;
        let is_whole = neither == 0 && times.as_flattened().iter().all(|time| time.is_finite());
        let cap = if is_whole { f64::INFINITY } else { horizon as f64 };
        let (mut change, mut shares) = (Self::default(), PairedShares { pairs, ..PairedShares::default() });
        for pair in times {
            change.add(pair.map(|time| Some(time.min(cap))), 1);
            if pair[0].is_finite() != pair[1].is_finite() {
                change.only[usize::from(pair[1].is_finite())] += 1;
            }
            match pair.map(|time| time <= cap) {
                [true, true] => shares.both += 1,
                [false, false] => {}
                [_, in_b] => shares.only[usize::from(in_b)] += 1,
            }
        }
        if !is_whole {
            change.add([Some(cap); 2], neither);
            (change.restricted_to, change.shares) = (Some(horizon), Some(shares));
        }
        change
    }

    fn add(&mut self, values: [Option<f64>; 2], times: u64) {
        match values {
            [Some(a), Some(b)] => {
                self.sides[0].add_many(a, times);
                self.sides[1].add_many(b, times);
                self.difference.add_many(b - a, times);
            }
            [a, _] => self.only[usize::from(a.is_none())] += times,
        }
    }

    /// Whether the 95% interval of the difference leaves out 0.
    pub fn is_clear(&self) -> bool {
        self.difference.ci95().is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }

    /// Whether no pair differs in this figure.
    pub fn is_none(&self) -> bool {
        self.only == [0, 0]
            && self.difference.mean() == 0.0
            && self.difference.sd().is_none_or(|sd| sd == 0.0)
    }
}

/// The shift of each group, over the runs that both sweeps have. `notes` get those of each side's runs.
pub fn shifts(
    a: Reader,
    b: Reader,
    notes: &mut [NoteTally; 2],
) -> Result<impl Iterator<Item = Result<Shift>>> {
    let varied = |Grid { axes, .. }: &Grid| Vec::from_iter(axes.iter().map(|axis| axis.key.clone()));
    ensure!(
        a.header.grid.axes == b.header.grid.axes,
        "{} and {} do not vary the same settings over the same values ({:?} and {:?}); sweep both with the same --vary",
        a.name(),
        b.name(),
        varied(&a.header.grid),
        varied(&b.header.grid)
    );
    let unpaired = format!(
        "{} and {} have no run in common, and runs are compared seed by seed; sweep both with the same --seeds and --shard",
        a.name(),
        b.name()
    );
    let measures = a.header.measures.clone().with(b.header.measures.clone());
    let mut pairs = pairs(a, b).peekable();
    ensure!(pairs.peek().is_some(), unpaired);
    Ok(std::iter::from_fn(move || {
        let group = pairs.peek()?.as_ref().map_or(0, |[a, _]| a.group);
        let mut shift = Shift { group, ..Shift::default() };
        while let Some(pair) = pairs.next_if(|pair| pair.as_ref().map_or(true, |[a, _]| a.group == group)) {
            let add = |pair: [Row; 2]| {
                notes.iter_mut().zip(&pair).for_each(|(notes, row)| notes.add(&row.notes));
                shift.add(&pair, &measures)
            };
            if let Err(error) = pair.and_then(add) {
                return Some(Err(error));
            }
        }
        shift.close();
        Some(Ok(shift))
    }))
}

/// Reads both to their ends, so that damage anywhere is met.
fn pairs(a: Reader, b: Reader) -> impl Iterator<Item = Result<[Row; 2]>> {
    let (mut a, mut b) = (a.peekable(), b.peekable());
    std::iter::from_fn(move || {
        loop {
            let order = match (a.peek(), b.peek()) {
                (None, None) => return None,
                (Some(Ok(a)), Some(Ok(b))) => (a.group, a.seed).cmp(&(b.group, b.seed)),
                (Some(Err(_)), _) | (_, None) => Ordering::Less,
                _ => Ordering::Greater,
            };
            let passed = match order {
                Ordering::Equal => return Some(Ok([a.next()?.ok()?, b.next()?.ok()?])),
                Ordering::Less => a.next()?,
                Ordering::Greater => b.next()?,
            };
            if let Err(error) = passed {
                return Some(Err(error));
            }
        }
    })
}

impl Shift {
    fn close(&mut self) {
        let pairs = self.ticks.difference.n();
        // A phase that neither run of a pair saw took no time in both.
        for change in self.phase_ticks.values_mut().chain(self.phase_changes.values_mut()) {
            change.add([Some(0.0); 2], pairs - change.difference.n());
        }
        for change in self.measures.values_mut().filter(|change| change.only != [0, 0]) {
            change.shares = Some(PairedShares { pairs, both: change.difference.n(), only: change.only });
        }
        // Nothing is known past the earliest cut.
        let horizon = self.limit.unwrap_or(self.longest);
        for (name, times) in std::mem::take(&mut self.times) {
            self.measures.insert(name, Change::of_times(&times, pairs, horizon));
        }
    }

    fn add(&mut self, pair: &[Row; 2], measures: &Measures) -> Result<()> {
        let [a, b] = pair;
        self.pairs += 1;
        if !a.is_like(b) {
            self.differing += 1;
            self.first_difference.get_or_insert_with(|| difference(pair));
        }
        let has_failed = [a, b].map(|row| row.failure().is_some());
        self.failed = [0, 1].map(|side| self.failed[side] + u64::from(has_failed[side]));
        if has_failed.contains(&true) {
            return Ok(());
        }
        self.ticks.add([a, b].map(|row| Some(row.ticks as f64)), 1);
        let cuts = pair.iter().filter(|row| row.ending == Ending::LastTick).map(|row| row.ticks);
        self.limit = cuts.chain(self.limit).min();
        self.longest = self.longest.max(a.ticks).max(b.ticks);
        for (name, values) in side_by_side([&a.measures, &b.measures]) {
            let values = values.map(Option::<&f64>::copied);
            if !self.measures.contains_key(name) && measures.is_time(name) {
                update(&mut self.times, name, |times| {
                    times.push(values.map(|it| it.unwrap_or(f64::INFINITY)))
                });
            } else {
                update(&mut self.measures, name, |change| change.add(values, 1));
            }
        }
        let (nothing, counted) =
            (PhaseTally::default(), |count: Option<&u64>| Some(*count.unwrap_or(&0) as f64));
        for (kind, tallies) in side_by_side([&a.phases, &b.phases]) {
            let [a, b] = tallies.map(|tally| tally.unwrap_or(&nothing));
            for (phase, ticks) in side_by_side([&a.ticks, &b.ticks]) {
                self.phase_ticks.entry((kind.clone(), phase.clone())).or_default().add(ticks.map(counted), 1);
            }
            for (change, counts) in side_by_side([&a.changes, &b.changes]) {
                self.phase_changes
                    .entry((kind.clone(), change.clone()))
                    .or_default()
                    .add(counts.map(counted), 1);
            }
        }
        self.phases.iter_mut().zip(pair).for_each(|(total, row)| pool_phases(total, &row.phases));
        check_names(
            self.measures.len() + self.times.len() + self.phase_ticks.len() + self.phase_changes.len(),
        )
    }
}

/// Each key of either map, once, with its values.
fn side_by_side<K: Ord, V>([a, b]: [&BTreeMap<K, V>; 2]) -> impl Iterator<Item = (&K, [Option<&V>; 2])> {
    let keys = a.keys().chain(b.keys().filter(|key| !a.contains_key(key)));
    keys.map(|key| (key, [a.get(key), b.get(key)]))
}

fn difference([a, b]: &[Row; 2]) -> Difference {
    let measure = side_by_side([&a.measures, &b.measures]).find(|(_, [a, b])| a != b);
    let (field, values) = match measure {
        _ if a.ending != b.ending => {
            ("ending", [a, b].map(|row| row.failure().unwrap_or(ending_word(&row.ending)).into()))
        }
        Some((name, values)) => {
            (&**name, values.map(|value| value.map_or(Value::None, |&it| Value::Float(it))))
        }
        None if a.ticks != b.ticks => ("ticks", [a, b].map(|row| Value::Int(row.ticks as i64))),
        None => ("phases", [a, b].map(|row| Value::Text(format!("{:?}", row.phases)))),
    };
    Difference { seed: a.seed, tick: a.ticks.min(b.ticks), field: field.to_owned(), values }
}
