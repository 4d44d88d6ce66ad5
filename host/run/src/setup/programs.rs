//! Compiles a setup's plugins when a run first needs them.

use anyhow::Result;
use std::sync::{Arc, Mutex, PoisonError};
use tickloom_plugins::{Backend, Lineup, Program, Weave};

/// The plugins, woven directly for speed, and through the host for traces and profiles.
pub(crate) struct Programs {
    pub lineup: Lineup,
    backend: Backend,
    direct: Mutex<Option<Arc<Program>>>,
    probed: Mutex<Option<Arc<Program>>>,
}

impl Programs {
    pub fn new(lineup: Lineup, backend: Backend) -> Self {
        Self { lineup, backend, direct: Mutex::default(), probed: Mutex::default() }
    }

    pub fn get(&self, records_hook_calls: bool) -> Result<Arc<Program>> {
        let (slot, weave) =
            if records_hook_calls { (&self.probed, Weave::Probed) } else { (&self.direct, Weave::Direct) };
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = &*slot {
            return Ok(program.clone());
        }
        let program = Program::new(self.lineup.clone(), weave, self.backend)?;
        Ok(slot.insert(Arc::new(program)).clone())
    }
}
