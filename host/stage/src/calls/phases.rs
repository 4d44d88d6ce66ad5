//! The phases of `wit/world/events.wit`

use crate::limits::Allowance;
use crate::phases::{NO_PHASE, PhaseId};
use crate::{Call, Caller, PhaseTally, Stage};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use tickloom_world::{EntityId, Value};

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
        Ok(self.events.must_return())
    }

    /// `events.prepare-transition`
    pub fn prepare_transition(&mut self, phase: &str, cause: String) -> Result<u32> {
        self.phases.prepare(phase, cause)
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
            let to = self.phases.transition(transition)?.0;
            let from = self.change_phase(tick, id, to)?;
            if is_recorded {
                self.record_phase(
                    caller,
                    tick,
                    id,
                    [from, to],
                    None,
                    self.phases.transition(transition)?.1.as_str().into(),
                );
            }
        }
        Ok(self.events.must_return())
    }

    /// `events.can-phases-wait`
    pub fn can_phases_wait(&self) -> bool {
        !self.records_phases() && self.config.stop.phase.is_none()
    }

    /// `events.enter-past-phases`
    pub fn enter_past_phases(
        &mut self,
        caller: Caller,
        mut entries: impl Iterator<Item = (u64, (EntityId, u32))>,
    ) -> Result<()> {
        ensure!(self.can_phases_wait(), "entered phases late, in a run that needs them in their ticks");
        entries.try_for_each(|(tick, entry)| self.enter_phases(caller, tick, [entry].into_iter()).map(drop))
    }

    fn records_phases(&self) -> bool {
        (self.recording.text && !self.recording.no_phases) || self.events.is_recorded("phase")
    }

    /// Whether any entity is in this phase, in whatever case it is typed.
    pub fn is_any_in_phase(&self, phase: &str) -> bool {
        let mut names = self.entities.live.values().filter_map(|live| self.phases.name(live.phase.0));
        names.any(|name| name.eq_ignore_ascii_case(phase))
    }

    /// Gives whether they are to be recorded.
    fn admit_phase_changes(&mut self, caller: Caller, tick: u64, count: u64) -> Result<bool> {
        ensure!(self.config.is_mechanic(caller), "entered a phase, which only a mechanic may");
        self.phases.check_size()?;
        self.step.ensure_not_reporting()?;
        let is_recorded = self.records_phases();
        if is_recorded {
            self.spent.spend(Allowance::Events, count)?;
        } else {
            self.spent.spend_passing(self.step.clamp(tick), count)?;
        }
        Ok(is_recorded)
    }

    /// Gives the phase that the entity leaves.
    #[inline]
    fn change_phase(&mut self, tick: u64, id: EntityId, to: PhaseId) -> Result<PhaseId> {
        self.entities.check_id(id)?;
        let tick = self.step.clamp(tick);
        if let Some(stop) = &self.config.stop.phase {
            self.events.stopped |= self.step.call == Call::Play && self.phases.name(to) == Some(stop);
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
            self.step.clamp(tick),
            id,
            values,
        );
    }

    /// The time per phase and the changes of phase up to a tick, by kind of entity.
    pub fn phase_tallies(&self, tick: u64) -> BTreeMap<String, PhaseTally> {
        let live = self.entities.live.values();
        self.phases
            .tallies(live.map(|live| (&live.name.kind, live.phase.0, tick.saturating_sub(live.phase.1))))
    }
}
