//! What the probes keep: the hook calls in progress, and what each link has cost.

use super::changes::Call;
use crate::Lineup;
use std::collections::BTreeMap;
use wasmtime::component::Instance;

/// What one link of a chain has cost.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct HookCost {
    /// The mod's id, or the mechanic's for the vanilla end.
    pub plugin: String,
    /// The hook's name.
    pub hook: String,
    /// How often it was called.
    pub calls: u64,
    /// The fuel that it used, without that of the next in line.
    pub fuel: u64,
}

#[derive(Default)]
pub(super) struct Probes {
    /// One for each plugin.
    pub instances: Vec<Instance>,
    pub stack: Vec<Frame>,
    /// By hook and plugin.
    pub tallies: BTreeMap<(usize, usize), Tally>,
}

/// A call in progress.
pub(super) struct Frame {
    pub hook: usize,
    /// Whether its change is still to be recorded in this tick.
    pub is_watched: bool,
    /// Its own first calls of the next in line of this hook, if it is watched.
    pub passed: Vec<Call>,
    /// For a muted mod: the call that has been made in its place.
    pub made: Option<Call>,
    /// The fuel of all that it called.
    pub fuel_passed_on: u64,
}

#[derive(Default)]
pub(super) struct Tally {
    pub calls: u64,
    pub fuel: u64,
    pub recorded_tick: Option<u64>,
}

impl Probes {
    pub fn costs(&self, lineup: &Lineup) -> Vec<HookCost> {
        let cost = |(&(hook, index), tally): (&(usize, usize), &Tally)| HookCost {
            plugin: lineup.plugins()[index].id().to_owned(),
            hook: lineup.hooks()[hook].name().to_owned(),
            calls: tally.calls,
            fuel: tally.fuel,
        };
        self.tallies.iter().map(cost).collect()
    }
}
