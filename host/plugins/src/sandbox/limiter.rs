//! Bounds the memories and tables of a run.

use super::broken::Broken;
use crate::engine::is_shortage;
use anyhow::anyhow;
use tickloom_stage::limits::{MEMORY, TABLE, TOTAL_MEMORY};
use wasmtime::{ResourceLimiter, Result};

/// Refusing with an error, not a failed growth, traps where the backtrace names the plugin.
#[derive(Default)]
pub(super) struct Limiter {
    memory: usize,
}

impl ResourceLimiter for Limiter {
    fn memory_growing(&mut self, current: usize, desired: usize, maximum: Option<usize>) -> Result<bool> {
        refuse_if(desired > MEMORY, || format!("{} MiB of memory", MEMORY >> 20))?;
        let granted = maximum.is_none_or(|maximum| desired <= maximum);
        self.memory += if granted { desired - current } else { 0 };
        refuse_if(self.memory > TOTAL_MEMORY, || {
            format!("{} MiB of memory for all plugins together", TOTAL_MEMORY >> 20)
        })?;
        Ok(granted)
    }

    /// A plugin that saw the host's shortage as a failed growth would act differently on this machine.
    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> Result<()> {
        if is_shortage(&error) { Err(error) } else { Ok(()) }
    }

    fn table_growing(&mut self, _current: usize, desired: usize, _maximum: Option<usize>) -> Result<bool> {
        refuse_if(desired > TABLE, || format!("{TABLE} entries in a table"))?;
        Ok(true)
    }
}

fn refuse_if(is_past: bool, limit: impl FnOnce() -> String) -> Result<()> {
    if is_past {
        Err(Broken { caller: None, error: anyhow!("went past the limit of {}", limit()) }.into())
    } else {
        Ok(())
    }
}
