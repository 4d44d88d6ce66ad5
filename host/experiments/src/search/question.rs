//! What a search is asked.

use crate::results::Settings;
use anyhow::{Result, ensure};
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_run::Recipe;
use tickloom_run::internal::Comparison;

/// With this many, a search makes about ten million runs.
const MAX_SEEDS: u64 = 200_000;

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
    pub conditions: Vec<Comparison>,
    /// The seeds on which every candidate is first judged.
    pub seeds: Option<Range<u64>>,
    /// About how many runs to make.
    pub runs: Option<u64>,
    /// Whether the player may be buried or in mid-air.
    pub anywhere: bool,
    /// It does not change what is found.
    pub threads: NonZeroUsize,
}

impl Search {
    /// The first of its seeds, or else `usual`. Refuses seeds that are too many, or leave no room for fresh ones.
    pub(super) fn first_seed(&self, usual: u64) -> Result<u64> {
        ensure!(self.seeds.as_ref().map_or(usual, |it| it.end) < 1 << 63, "a search needs seeds below 2^63");
        let Some(seeds) = &self.seeds else { return Ok(usual) };
        ensure!(
            (1..=MAX_SEEDS).contains(&seeds.end.saturating_sub(seeds.start)),
            "every candidate would be run on the seeds {seeds:?}, and the limit is 1 to {MAX_SEEDS} of them; leave --seeds out, and the search chooses"
        );
        Ok(seeds.start)
    }
}

/// How far a search has come.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    /// The runs that have been made.
    pub done: u64,
    /// Those that are planned.
    pub planned: u64,
    /// The settings that lead, and their mean. Chance may have had a part in it.
    pub best: Option<&'a (Settings, f64)>,
}

/// Which way is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Goal {
    Minimize,
    Maximize,
}

impl Goal {
    /// Where nobody has said: a time is better early, and more of anything else.
    pub fn usual(is_time: bool) -> Self {
        if is_time { Self::Minimize } else { Self::Maximize }
    }

    /// The factor that makes a measure one of which less is better.
    pub fn sign(self) -> f64 {
        if self == Self::Minimize { 1.0 } else { -1.0 }
    }
}
