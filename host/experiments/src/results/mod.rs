//! The results of a sweep: a header, then one row for each run.
//!
//! Rows come group by group, and within a group seed by seed, so that any reader can stream them.
//!
//! ```no_run
//! use tickloom_experiments::{results::Reader, stats::groups};
//!
//! let reader = Reader::open("perch.results".as_ref())?;
//! let (grid, measures) = (reader.header.grid.clone(), reader.header.measures.clone());
//! for group in groups(reader, measures) {
//!     let group = group?;
//!     println!("{:?}: {:?}", grid.settings(group.number), group.measures["perch_tick"].percentile(50));
//! }
//! # anyhow::Ok(())
//! ```

mod file;
mod grid;
mod header;
mod inputs;
mod merge;
mod settings;
mod table;

pub use file::{Reader, Writer, is_results};
pub use grid::{Axis, Grid, Shard, Values};
pub(crate) use header::short_hash;
pub use header::{Fingerprint, Header};
pub use inputs::inputs_behind;
pub use merge::merge;
pub(crate) use settings::{MOD, NO_MOD, mods};
pub use settings::{Settings, recipe_for};
pub(crate) use table::ending_word;
pub use table::{TABLE, write_csv};

use std::collections::BTreeMap;
use tickloom_manifest::Measures;
use tickloom_run::internal::Comparison;
use tickloom_run::{Ending, Note, PhaseTally};

/// One run.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The number of its settings: see [`Grid::settings`].
    pub group: u64,
    /// Its seed.
    pub seed: u64,
    /// The last tick that was run.
    pub ticks: u64,
    /// Why it ended. A run that failed has no measures and no phases.
    pub ending: Ending,
    /// Whether a varied position left the player buried or in mid-air.
    pub is_stranded: bool,
    /// What the plugins measured.
    pub measures: BTreeMap<String, f64>,
    /// The time per phase and the changes of phase, by kind of entity.
    pub phases: BTreeMap<String, PhaseTally>,
    /// Its warnings and assumptions.
    pub notes: Vec<Note>,
}

impl Row {
    /// Whether the tick limit ended the run before this measure came, if that is a time.
    pub fn is_cut_off_before(&self, name: &str, measures: &Measures) -> bool {
        self.ending == Ending::LastTick && self.measure(name).is_none() && measures.is_time(name)
    }

    /// Whether it lacks a time among `names`, and with a later tick limit might have them all and meet the conditions.
    pub fn is_undecided(&self, names: &[&str], conditions: &[Comparison], measures: &Measures) -> bool {
        let is_cut_off = |name: &str| self.is_cut_off_before(name, measures);
        let may_hold = |it: &Comparison| {
            if is_cut_off(&it.name) {
                it.may_hold_after(self.ticks)
            } else {
                it.holds(self.measure(&it.name))
            }
        };
        let mut named = names.iter().copied().chain(conditions.iter().map(|it| it.name.as_str()));
        named.any(is_cut_off) && conditions.iter().all(may_hold)
    }

    /// Whether two runs came to the same ticks, ending, measures and phases.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.ticks, &self.ending, &self.measures, &self.phases)
            == (other.ticks, &other.ending, &other.measures, &other.phases)
    }

    /// Whether all these conditions on its measures hold.
    pub fn meets(&self, conditions: &[Comparison]) -> bool {
        conditions.iter().all(|condition| condition.holds(self.measure(&condition.name)))
    }

    /// The message, if the run failed.
    pub fn failure(&self) -> Option<&str> {
        if let Ending::Failed(message) = &self.ending { Some(message) } else { None }
    }

    /// A measure by name. `ticks` is the length of the run, unless a plugin has such a measure.
    pub fn measure(&self, name: &str) -> Option<f64> {
        let length = (name == "ticks" && self.failure().is_none()).then_some(self.ticks as f64);
        self.measures.get(name).copied().or(length)
    }
}
