//! `wit/world/events.wit`

use crate::limits::{self, Allowance};
use crate::{Call, Caller, Event, Kind, Stage};
use anyhow::{Context, Result, ensure};
use std::sync::Arc;
use tickloom_world::{EntityId, Value};

/// With this many events waiting, mechanics are asked to end their step.
const BACKLOG: usize = 4096;
/// The host records these with the tick that it is in, so they need steps of one tick.
const STAMPED_BY_HOST: [&str; 5] = ["spawn", "remove", "fill", "body", "draw"];
/// Tools trust that these come from the host.
const RESERVED: [&str; 7] = ["phase", "body", "fill", "remove", "hook", "say", "log"];

#[derive(Default)]
pub(crate) struct Events {
    pub waiting: Vec<Event>,
    /// Whether the stop condition has been met.
    pub stopped: bool,
    pub need_single_ticks: bool,
    /// Kept apart from the other kinds, since every write of a body asks.
    pub records_bodies: bool,
    channels: Vec<(Caller, Arc<Kind>)>,
    builtin: Vec<(Caller, Arc<Kind>)>,
    subscriptions: Vec<(Caller, String)>,
    /// Every kind that a plugin has offered, recorded or not.
    offered: Vec<String>,
}

impl Stage {
    /// `events.open`
    pub fn open(&mut self, caller: Caller, name: String, fields: Vec<String>) -> Result<Option<u32>> {
        ensure!(
            !RESERVED.contains(&name.as_str()),
            "opened events of the kind `{name}`, which is the host's"
        );
        limits::check_name(&name, self.events.offered.len(), "kinds of event")?;
        ensure!(
            fields.len() <= limits::FIELDS,
            "went past the limit of {} fields in an event",
            limits::FIELDS
        );
        fields.iter().try_for_each(|field| limits::check_name(field, 0, "fields"))?;
        self.events.offered.push(name.clone());
        if !self.is_recorded(&name) {
            return Ok(None);
        }
        // Only a mechanic knows the tick within a step.
        self.events.need_single_ticks |= !self.is_mechanic(caller);
        self.events
            .channels
            .push((caller, Arc::new(Kind { plugin: self.id_of(caller).to_owned(), name, fields })));
        Ok(Some(self.events.channels.len() as u32 - 1))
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
        self.ensure_not_reporting()?;
        let channel = self.events.channels.get(channel as usize).filter(|(owner, _)| *owner == caller);
        let kind = channel.context("used a channel that it never opened")?.1.clone();
        ensure!(
            values.len() == kind.fields.len(),
            "gave {} values for the {} fields of `{}`",
            values.len(),
            kind.fields.len(),
            kind.name
        );
        if id != 0 {
            self.check_id(id)?;
        }
        self.spent.spend(Allowance::Events, 1)?;
        self.spent.spend(
            Allowance::TextBytes,
            values.iter().map(limits::check_value).sum::<Result<usize>>()? as u64,
        )?;
        self.push(kind, self.within_step(tick), id, values);
        Ok(self.must_return())
    }

    /// `events.subscribe`
    pub fn subscribe(&mut self, caller: Caller, kind: String) -> Result<()> {
        let allowed = self.config.plugins[caller].is_observer && self.call == Call::Start;
        ensure!(allowed, "subscribed to events, which only an observer may, in `start`");
        limits::check_name(&kind, self.events.subscriptions.len(), "subscriptions")?;
        self.events.need_single_ticks |= STAMPED_BY_HOST.contains(&kind.as_str());
        self.events.records_bodies |= kind == "body";
        self.events.subscriptions.push((caller, kind));
        Ok(())
    }

    /// Whether an observer has asked for a kind of event.
    pub fn is_subscribed(&self, observer: Caller, kind: &str) -> bool {
        self.events.subscriptions.iter().any(|(caller, wanted)| *caller == observer && wanted == kind)
    }

    /// Every kind of event on which this run could stop.
    pub fn event_kinds(&self) -> impl Iterator<Item = &str> {
        self.events.offered.iter().map(String::as_str).chain(STAMPED_BY_HOST).chain(["phase"])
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
        self.ticks.0
    }

    pub(crate) fn stops_on_host_event(&self) -> bool {
        self.config.stop.event.as_deref().is_some_and(|kind| STAMPED_BY_HOST.contains(&kind))
    }

    #[inline]
    pub(crate) fn is_recorded(&self, kind: &str) -> bool {
        self.recording.everything
            || self.config.stop.event.as_deref() == Some(kind)
            || self.events.subscriptions.iter().any(|(_, wanted)| wanted == kind)
    }

    pub(crate) fn must_return(&self) -> bool {
        self.events.stopped || self.events.waiting.len() >= BACKLOG
    }

    pub(crate) fn within_step(&self, tick: u64) -> u64 {
        tick.clamp(self.ticks.0, self.ticks.1)
    }

    /// Records one of the host's kinds of event, if anybody wants it.
    pub(crate) fn record(
        &mut self,
        caller: Caller,
        name: &str,
        fields: &[&str],
        id: EntityId,
        values: impl FnOnce() -> Vec<Value>,
    ) {
        if self.is_recorded(name) {
            self.push_builtin(caller, name, fields, self.ticks.0, id, values());
        }
    }

    pub(crate) fn push_builtin(
        &mut self,
        caller: Caller,
        name: &str,
        fields: &[&str],
        tick: u64,
        id: EntityId,
        values: Vec<Value>,
    ) {
        let known = self.events.builtin.iter().find(|(owner, kind)| *owner == caller && kind.name == name);
        let kind = known.map(|(_, kind)| kind.clone()).unwrap_or_else(|| {
            let fields = fields.iter().map(|&field| field.to_owned()).collect();
            let kind =
                Arc::new(Kind { plugin: self.id_of(caller).to_owned(), name: name.to_owned(), fields });
            self.events.builtin.push((caller, kind.clone()));
            kind
        });
        self.push(kind, tick, id, values);
    }

    fn push(&mut self, kind: Arc<Kind>, tick: u64, id: EntityId, values: Vec<Value>) {
        self.events.stopped |= self.call == Call::Play && self.config.stop.event.as_ref() == Some(&kind.name);
        self.events.waiting.push(Event { tick, kind, entity: self.entities.name(id).cloned(), values });
    }
}
