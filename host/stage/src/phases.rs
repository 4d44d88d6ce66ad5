//! The phases of entities, and how long each lasted.

use crate::limits::{self, Allowance};
use crate::{Call, Caller, Stage};
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;
use tickloom_world::{EntityId, Value};

/// What the entities of one kind did with their time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PhaseTally {
    /// The ticks spent in each phase, summed over the entities.
    pub ticks: BTreeMap<String, u64>,
    /// How often each phase led to each other. An entity's first phase comes from "".
    pub changes: BTreeMap<(String, String), u64>,
}

/// A phase's number within one run.
pub(crate) type PhaseId = u32;

/// Before an entity's first phase, and after its removal.
pub(crate) const NO_PHASE: PhaseId = PhaseId::MAX;
const MAX_SORTS_OF_CHANGE: usize = 16 * limits::NAMES;

#[derive(Default)]
pub(crate) struct Phases {
    names: Vec<Arc<str>>,
    ids: FxHashMap<Arc<str>, PhaseId>,
    /// The prepared phases and causes.
    transitions: Vec<(PhaseId, String)>,
    /// The key is the entity's kind, the old phase and the new. Kinds are interned, so an address names one.
    changes: FxHashMap<(usize, PhaseId, PhaseId), Changes>,
}

struct Changes {
    kind: Arc<str>,
    count: u64,
    ticks_in_phase_left: u64,
}

impl Phases {
    pub fn id(&mut self, name: &str) -> PhaseId {
        self.ids.get(name).copied().unwrap_or_else(|| {
            let (name, id) = (Arc::<str>::from(name), self.names.len() as PhaseId);
            self.names.push(name.clone());
            self.ids.insert(name, id);
            id
        })
    }

    pub fn name(&self, id: PhaseId) -> Option<&str> {
        self.names.get(id as usize).map(|name| &**name)
    }

    #[inline]
    pub fn count(&mut self, kind: &Arc<str>, from: PhaseId, to: PhaseId, ticks: u64) {
        let first = || Changes { kind: kind.clone(), count: 0, ticks_in_phase_left: 0 };
        let changes = self.changes.entry((kind.as_ptr().addr(), from, to)).or_insert_with(first);
        changes.count += 1;
        changes.ticks_in_phase_left += ticks;
    }

    fn checked_id(&mut self, name: &str) -> Result<PhaseId> {
        if let Some(&id) = self.ids.get(name) {
            return Ok(id);
        }
        ensure!(!name.is_empty(), "entered a phase without a name");
        limits::check_name(name, self.names.len(), "phases")?;
        Ok(self.id(name))
    }
}

impl Stage {
    /// `events.enter-phase`
    pub fn enter_phase(
        &mut self,
        caller: Caller,
        tick: u64,
        id: EntityId,
        phase: &str,
        number: Option<u32>,
        cause: &str,
    ) -> Result<bool> {
        let is_recorded = self.admit_phase_changes(caller, tick, 1)?;
        self.spent.spend(Allowance::TextBytes, cause.len() as u64)?;
        let to = self.phases.checked_id(phase)?;
        let from = self.change_phase(tick, id, to)?;
        if is_recorded {
            self.record_phase(caller, tick, id, [from, to], number, cause.into());
        }
        Ok(self.must_return())
    }

    /// `events.prepare-transition`
    pub fn prepare_transition(&mut self, phase: &str, cause: String) -> Result<u32> {
        limits::check_name(&cause, self.phases.transitions.len(), "transitions")?;
        let phase = self.phases.checked_id(phase)?;
        self.phases.transitions.push((phase, cause));
        Ok(self.phases.transitions.len() as u32 - 1)
    }

    /// `events.enter-phases`
    pub fn enter_phases(
        &mut self,
        caller: Caller,
        tick: u64,
        entries: impl ExactSizeIterator<Item = (EntityId, u32)>,
    ) -> Result<bool> {
        let is_recorded = self.admit_phase_changes(caller, tick, entries.len() as u64)?;
        for (id, transition) in entries {
            let transition = transition as usize;
            let to = self
                .phases
                .transitions
                .get(transition)
                .context("used a transition that it never prepared")?
                .0;
            let from = self.change_phase(tick, id, to)?;
            if is_recorded {
                self.record_phase(
                    caller,
                    tick,
                    id,
                    [from, to],
                    None,
                    self.phases.transitions[transition].1.as_str().into(),
                );
            }
        }
        Ok(self.must_return())
    }

    /// Gives whether they are to be recorded.
    fn admit_phase_changes(&mut self, caller: Caller, tick: u64, count: u64) -> Result<bool> {
        ensure!(self.is_mechanic(caller), "entered a phase, which only a mechanic may");
        ensure!(
            self.phases.changes.len() <= MAX_SORTS_OF_CHANGE,
            "went past the limit of {MAX_SORTS_OF_CHANGE} sorts of phase change"
        );
        self.ensure_not_reporting()?;
        let is_recorded = (self.recording.text && !self.recording.no_phases) || self.is_recorded("phase");
        if is_recorded {
            self.spent.spend(Allowance::Events, count)?;
        } else {
            self.spent.spend_passing(self.within_step(tick), count)?;
        }
        Ok(is_recorded)
    }

    /// Gives the phase that the entity leaves.
    #[inline]
    fn change_phase(&mut self, tick: u64, id: EntityId, to: PhaseId) -> Result<PhaseId> {
        self.check_id(id)?;
        let tick = self.within_step(tick);
        if let Some(stop) = &self.config.stop.phase {
            self.events.stopped |= self.call == Call::Play && self.phases.name(to) == Some(stop);
        }
        let Some(live) = self.entities.live.get_mut(&id) else { return Ok(NO_PHASE) };
        let (from, since) = std::mem::replace(&mut live.phase, (to, tick));
        self.phases.count(&live.name.kind, from, to, tick.saturating_sub(since));
        Ok(from)
    }

    fn record_phase(
        &mut self,
        caller: Caller,
        tick: u64,
        id: EntityId,
        phases: [PhaseId; 2],
        number: Option<u32>,
        cause: Value,
    ) {
        let [from, to] = phases.map(|phase| self.phases.name(phase).map_or(Value::None, Value::from));
        let values = vec![from, to, number.map_or(Value::None, |number| Value::Int(number.into())), cause];
        self.push_builtin(
            caller,
            "phase",
            &["from", "to", "number", "cause"],
            self.within_step(tick),
            id,
            values,
        );
    }

    /// The time per phase and the changes of phase up to a tick, by kind of entity.
    pub fn phase_tallies(&self, tick: u64) -> BTreeMap<String, PhaseTally> {
        let past = self
            .phases
            .changes
            .iter()
            .map(|(&(_, from, to), it)| (&it.kind, from, to, it.count, it.ticks_in_phase_left));
        let ongoing = self
            .entities
            .live
            .values()
            .map(|live| (&live.name.kind, live.phase.0, NO_PHASE, 0, tick.saturating_sub(live.phase.1)));
        let mut tallies = BTreeMap::<String, PhaseTally>::new();
        for (kind, from, to, count, ticks) in
            past.chain(ongoing).filter(|&(_, from, to, ..)| from != NO_PHASE || to != NO_PHASE)
        {
            let tally = tallies.entry(kind.to_string()).or_default();
            let [from, to] = [from, to].map(|phase| self.phases.name(phase).map(str::to_owned));
            if let Some(to) = to {
                *tally.changes.entry((from.clone().unwrap_or_default(), to)).or_default() += count;
            }
            if let Some(from) = from {
                *tally.ticks.entry(from).or_default() += ticks;
            }
        }
        tallies
    }
}
