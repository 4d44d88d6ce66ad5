//! A whole sweep in a few numbers.

use super::{Group, check_names};
use crate::NoteTally;
use anyhow::{Result, bail};
use std::collections::BTreeSet;

/// What all groups come to.
#[derive(Default)]
pub struct Totals {
    /// How many runs there are.
    pub runs: u64,
    /// Their ticks together.
    pub ticks: u64,
    /// How many of them failed.
    pub failed: u64,
    /// How many reached the tick limit.
    pub at_limit: u64,
    /// The group, seed and message.
    pub first_failure: Option<(u64, u64, String)>,
    /// The names of the measures that any run had.
    pub measures: BTreeSet<String>,
    /// Their warnings and assumptions.
    pub notes: NoteTally,
}

impl Totals {
    /// Counts one more group.
    pub fn add(&mut self, group: &Group) -> Result<()> {
        self.runs += group.runs;
        self.ticks = self.ticks.saturating_add(group.ticks);
        self.failed += group.failed;
        self.at_limit += group.at_limit;
        if let (None, Some((seed, message))) = (&self.first_failure, &group.first_failure) {
            self.first_failure = Some((group.number, *seed, message.clone()));
        }
        if !group.measures.keys().eq(&self.measures) {
            self.measures.extend(group.measures.keys().cloned());
        }
        check_names(self.measures.len())
    }

    /// Some failed runs are a finding. Nothing but failed runs is trouble.
    pub fn check(&self) -> Result<()> {
        match &self.first_failure {
            Some((.., message)) if self.failed == self.runs => bail!("every run failed: {message}"),
            _ => Ok(()),
        }
    }
}
