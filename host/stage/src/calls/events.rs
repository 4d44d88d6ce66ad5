//! `wit/world/events.wit`, but for the phases

use crate::limits::{self, Allowance};
use crate::{Call, Caller, Event, Stage};
use anyhow::{Result, ensure};
use tickloom_world::{EntityId, Value};

impl Stage {
    /// `events.open`
    pub fn open(&mut self, caller: Caller, name: String, fields: Vec<String>) -> Result<Option<u32>> {
        self.events.open(caller, name, fields)
    }

    /// `events.emit`
    pub fn emit(
        &mut self,
        caller: Caller,
        channel: u32,
        tick: u64,
        id: EntityId,
        values: Vec<Value>,
    ) -> Result<bool> {
        self.step.ensure_not_reporting()?;
        let kind = self.events.channel(caller, channel)?;
        ensure!(
            values.len() == kind.fields.len(),
            "gave {} values for the {} fields of `{}`",
            values.len(),
            kind.fields.len(),
            kind.name
        );
        if id != 0 {
            self.entities.check_id(id)?;
        }
        self.spent.spend(Allowance::Events, 1)?;
        self.spent.spend(
            Allowance::TextBytes,
            values.iter().map(limits::check_value).sum::<Result<usize>>()? as u64,
        )?;
        self.push(kind, self.step.clamp(tick), id, values);
        Ok(self.events.must_return())
    }

    /// `events.subscribe`
    pub fn subscribe(&mut self, caller: Caller, kind: String) -> Result<()> {
        let allowed = self.config.plugins[caller].is_observer && self.step.call == Call::Start;
        ensure!(allowed, "subscribed to events, which only an observer may, in `start`");
        self.events.subscribe(caller, kind)
    }

    /// Whether an observer has asked for a kind of event.
    pub fn is_subscribed(&self, observer: Caller, kind: &str) -> bool {
        self.events.is_subscribed(observer, kind)
    }

    /// Every kind of event on which this run could stop.
    pub fn event_kinds(&self) -> impl Iterator<Item = &str> {
        self.events.kinds()
    }

    /// Whether the stop condition has been met since this was last asked.
    pub fn take_stopped(&mut self) -> bool {
        std::mem::take(&mut self.events.stopped)
    }

    /// The events since the caller last drained them.
    pub fn events(&self) -> &[Event] {
        &self.events.waiting
    }

    /// The same events, to be drained.
    pub fn events_mut(&mut self) -> &mut Vec<Event> {
        &mut self.events.waiting
    }

    /// Records how a mod altered a hook's call.
    pub fn record_hook(&mut self, caller: Caller, hook: &str, change: String) {
        self.record(caller, "hook", &["hook", "change"], 0, || vec![hook.into(), Value::Text(change)]);
    }

    /// The first tick of the present step.
    pub fn tick(&self) -> u64 {
        self.step.first
    }
}
