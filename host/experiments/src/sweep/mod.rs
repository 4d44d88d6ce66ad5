//! Runs a scenario over seeds and settings.
//!
//! ```
//! use std::num::NonZeroUsize;
//! use tickloom_experiments::{results::Shard, sweep::Sweep};
//!
//! let varied = [("dragon.crystals".to_owned(), "0,10".to_owned())];
//! let sweep = Sweep::new(&tickloom_run::Recipe::new("perch")?, &varied, Some(0..5), Shard::WHOLE)?;
//! let mut ticks = Vec::new();
//! sweep.run(0, NonZeroUsize::MIN, &mut |row| {
//!     ticks.push(row.measures["perch_tick"]);
//!     Ok(true)
//! })?;
//! assert_eq!(ticks.len(), 10);
//! # anyhow::Ok(())
//! ```

mod fingerprint;
mod journal;
pub(crate) mod subject;
pub(crate) mod threads;
mod throttle;
#[doc(hidden)]
pub mod vary;

pub use journal::Journal;

use crate::results::{Axis, Grid, Header, Row, Shard, Values};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use subject::{Latest, Preface, Subject};
use tickloom_run::trace::PluginStamp;
use tickloom_run::{Recipe, Recording, Run};
use vary::Spacing;

/// More than one machine finishes in days.
const MAX_RUNS: u64 = 1_000_000_000;
/// A sweep is refused if none of this many runs, spread over it, can even start.
const TRIALS: u64 = 16;
/// A round has as many seeds as all before it, but takes no longer than this.
const LONGEST_ROUND: Duration = Duration::from_secs(1);

/// A sweep that has been checked, and can be run.
pub struct Sweep {
    /// What it is.
    pub header: Header,
    /// What the user should hear before waiting for the runs.
    pub warning: Option<String>,
    subject: Subject,
}

impl Sweep {
    /// `varied` holds keys, each with the text after its `=`. Without seeds, the recipe's own is the only one.
    pub fn new(
        recipe: &Recipe,
        varied: &[(String, String)],
        seeds: Option<Range<u64>>,
        shard: Shard,
    ) -> Result<Self> {
        let mut sweep = Self::unstored(recipe, varied, seeds, shard)?;
        let (fingerprint, world_hash) =
            fingerprint::fingerprint(&sweep.subject, recipe, &sweep.header.grid.axes)?;
        (sweep.header.fingerprint, sweep.header.world_hash) = (Some(fingerprint), world_hash);
        Ok(sweep)
    }

    /// The same for rows that go into no journal or file. It spares reading all of the world to identify it.
    pub fn unstored(
        recipe: &Recipe,
        varied: &[(String, String)],
        seeds: Option<Range<u64>>,
        shard: Shard,
    ) -> Result<Self> {
        let subject = Subject::new(recipe, varied)?;
        let own = subject.plain().seed();
        let seeds = seeds.unwrap_or(own..own.saturating_add(1));
        ensure!(!seeds.is_empty(), "{seeds:?} holds no seed: A..B goes upward and leaves out B");
        let grid = Grid { axes: subject.axes(varied, Spacing::Whole)?, seeds };
        check_size(&grid, shard)?;

        let mut first = first_to_start(&subject, &grid)?;
        let mut plugins: Vec<PluginStamp> = Vec::new();
        for plugin in
            subject.setups.iter().flat_map(|(_, setup)| setup.lineup().plugins()).map(PluginStamp::from)
        {
            if !plugins.contains(&plugin) {
                plugins.push(plugin);
            }
        }
        let Preface { notes, warning } = subject.preface(&mut first)?;
        let measure = subject.plain().setting("sweep.measure").as_str().map(str::to_owned);
        let measure = measure.filter(|name| !name.is_empty());
        measure.iter().try_for_each(|name| subject.check_measure(name)).context("sweep.measure")?;
        let header = Header {
            recipe: Recipe { seed: None, folder: PathBuf::new(), ..recipe.clone() },
            description: subject.plain().description().to_owned(),
            measure,
            plugins,
            measures: subject.measures(),
            world_hash: String::new(),
            fingerprint: None,
            notes,
            grid,
            shard,
        };
        Ok(Self { header, warning, subject })
    }

    /// Refuses the name of a measure that no plugin declares.
    pub fn check_measure(&self, name: &str) -> Result<()> {
        self.subject.check_measure(name)
    }

    /// The same, but `ticks` passes, as it does for [`Row::measure`].
    pub fn check_figure(&self, name: &str) -> Result<()> {
        self.subject.check_figure(name)
    }

    /// Every file that any of its runs reads.
    pub fn inputs(&self) -> BTreeSet<PathBuf> {
        let mut inputs = BTreeSet::new();
        for (_, setup) in &self.subject.setups {
            inputs.extend(setup.inputs());
            for Axis { key, values } in &self.header.grid.axes {
                let Values::List(values) = values else { continue };
                let varied = values.iter().filter_map(|value| setup.with_settings(&[(key, value)]).ok());
                varied.for_each(|setup| inputs.extend(setup.named_inputs()));
            }
        }
        inputs
    }

    /// How many runs this shard has.
    pub fn runs(&self) -> u64 {
        self.header.grid.runs(self.header.shard)
    }

    /// Makes the runs after the first `done`, and gives them to `sink` in order until it says `false`.
    pub fn run(
        &self,
        done: u64,
        threads: NonZeroUsize,
        sink: &mut (dyn FnMut(Row) -> Result<bool> + Send),
    ) -> Result<()> {
        let Header { grid, shard, .. } = &self.header;
        let job = |latest: &mut Latest, index| {
            let (group, seed) = grid.run(*shard, index);
            self.subject.run(latest, group, seed, || grid.settings(group))
        };
        threads::in_order(done..self.runs(), threads, job, |row| sink(row?))
    }

    /// Makes the runs of a whole sweep a few seeds at a time, so that the figures of all groups sharpen together.
    /// After each round `seen` gets all rows so far, and the header of the smaller sweep that they complete.
    pub fn in_rounds(
        mut self,
        threads: NonZeroUsize,
        progress: &(dyn Fn(u64, u64) + Sync),
        seen: &mut dyn FnMut(&Header, &[Row]) -> Result<()>,
    ) -> Result<()> {
        let (Range { start, end }, planned) = (self.header.grid.seeds.clone(), self.runs());
        let fewest = (threads.get() as u64).div_ceil(self.header.grid.groups());
        let (mut rows, mut next, began) = (Vec::new(), start, Instant::now());
        while next < end {
            let share = LONGEST_ROUND.div_duration_f64(began.elapsed()).min(1.0);
            let size = (((next - start) as f64 * share) as u64 / fewest).max(1) * fewest;
            self.header.grid.seeds = next..next.saturating_add(size).min(end);
            self.run(0, threads, &mut |row| {
                rows.push(row);
                progress(rows.len() as u64, planned);
                Ok(true)
            })?;
            rows.sort_by_key(|row| row.group);
            next = self.header.grid.seeds.end;
            self.header.grid.seeds.start = start;
            seen(&self.header, &rows)?;
        }
        Ok(())
    }

    /// Makes the runs that a journal lacks. `sink` gets every run in order, the journal's own first.
    pub fn complete(
        &self,
        journal: &mut Journal,
        threads: NonZeroUsize,
        sink: &mut (dyn FnMut(Row) -> Result<()> + Send),
    ) -> Result<()> {
        journal.recall(sink)?;
        self.run(journal.rows(), threads, &mut |row| {
            journal.add(&row)?;
            sink(row).map(|()| true)
        })
    }
}

fn check_size(grid: &Grid, shard: Shard) -> Result<()> {
    let counts = grid.axes.iter().map(|axis| format!("{} of {}", axis.values.count(), axis.key));
    let factors: Vec<_> = counts.chain([format!("{} seeds", grid.seed_count())]).collect();
    ensure!(
        grid.checked_runs().is_some_and(|runs| runs / shard.count <= MAX_RUNS),
        "this sweep has {} runs ({}), past the limit of {MAX_RUNS} in one shard; narrow it, split it with --shard, or use `tickloom search`",
        grid.checked_runs().map_or("more than 10^19".to_owned(), |runs| runs.to_string()),
        factors.join(" × ")
    );
    Ok(())
}

/// The same run in every shard.
fn first_to_start(subject: &Subject, grid: &Grid) -> Result<Run> {
    let start = |trial: u64| {
        let last = u128::from(grid.runs(Shard::WHOLE) - 1);
        let (group, seed) =
            grid.run(Shard::WHOLE, (last * u128::from(trial) / u128::from(TRIALS - 1)) as u64);
        anyhow::Ok(subject.setup(&grid.settings(group))?.start_seeded(seed, Recording::default())?)
    };
    start(0).or_else(|error| (1..TRIALS).find_map(|trial| start(trial).ok()).ok_or(error))
}
