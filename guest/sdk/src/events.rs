//! Events that cost nothing unless somebody records them.

use crate::{EntityId, PhaseEntry, Value, host};
use std::cell::Cell;

thread_local!(static MUST_RETURN: Cell<bool> = const { Cell::new(false) });

/// A kind of event with `FIELDS` fields.
#[derive(Clone, Copy, Debug)]
pub struct Channel<const FIELDS: usize>(Option<u32>);

impl<const FIELDS: usize> Channel<FIELDS> {
    /// Opens the kind. Call it in [`crate::Plugin::start`].
    pub fn open(kind: &str, fields: [&str; FIELDS]) -> Self {
        Self(host::events::open(kind, &fields.map(str::to_owned)))
    }

    /// Whether anybody records this kind.
    #[inline]
    pub fn is_open(self) -> bool {
        self.0.is_some()
    }

    /// Records an event, building its values only if anybody records the kind.
    #[inline(always)]
    pub fn emit(self, tick: u64, entity: EntityId, values: impl FnOnce() -> [Value; FIELDS]) {
        if let Some(channel) = self.0 {
            send(channel, tick, entity, values);
        }
    }
}

/// Out of line, so that building events does not crowd the mechanic's loop.
#[cold]
#[inline(never)]
fn send<const FIELDS: usize>(
    channel: u32,
    tick: u64,
    entity: EntityId,
    values: impl FnOnce() -> [Value; FIELDS],
) {
    note(host::events::emit(channel, tick, entity, &values()));
}

/// Says that an entity entered a phase. The cause may be empty if nobody reads it.
pub fn enter_phase(tick: u64, entity: EntityId, phase: &str, number: Option<u32>, cause: &str) {
    note(host::events::enter_phase(tick, entity, phase, number, cause));
}

/// [`enter_phase`] for a crowd, with transitions from [`host::events::prepare_transition`].
#[inline]
pub fn enter_phases(tick: u64, entries: &[PhaseEntry]) {
    if !entries.is_empty() {
        note(host::events::enter_phases(tick, entries));
    }
}

/// Whether the host has asked for the step to end with this tick.
#[inline]
pub fn must_return() -> bool {
    MUST_RETURN.get()
}

fn note(must_return: bool) {
    if must_return {
        MUST_RETURN.set(true);
    }
}

/// Forgets the last step's request to return. Whoever calls `advance` calls this first.
#[doc(hidden)]
pub fn begin_step() {
    MUST_RETURN.set(false);
}
