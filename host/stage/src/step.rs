//! The step that a run is in.

use anyhow::{Result, ensure};

/// Why the host has called a plugin, which decides what the plugin may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// `start`.
    Start,
    /// `advance`, `act` or `observe`.
    Play,
    /// `report` or `save`, which change nothing.
    Report,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub call: Call,
    pub first: u64,
    pub last: u64,
}

impl Step {
    /// The nearest tick within the step.
    pub fn clamp(&self, tick: u64) -> u64 {
        tick.clamp(self.first, self.last)
    }

    #[inline]
    pub fn ensure_not_reporting(&self) -> Result<()> {
        ensure!(self.call != Call::Report, "changed the run from `report` or `save`, which may only read");
        Ok(())
    }
}
