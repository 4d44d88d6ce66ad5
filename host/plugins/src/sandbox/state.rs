//! What the host's functions reach through the store, and what they charge.

use super::costs::Probes;
use super::limiter::Limiter;
use super::subjects::Subjects;
use tickloom_stage::Stage;
use wasmtime::{StoreContextMut, Trap};

/// The host's work is not metered, so each call costs about the instructions that would take as long.
pub(super) const CALL_FUEL: u64 = 400;

pub(super) struct State {
    pub stage: Stage,
    pub limiter: Limiter,
    pub probes: Probes,
    pub subjects: Subjects,
}

impl State {
    pub fn new(stage: Stage) -> Self {
        Self { stage, limiter: Limiter::default(), probes: Probes::default(), subjects: Subjects::default() }
    }
}

pub(super) fn charge(store: &mut StoreContextMut<State>, fuel: u64) -> wasmtime::Result<()> {
    store.set_fuel(store.get_fuel()?.checked_sub(fuel).ok_or(Trap::OutOfFuel)?)
}
