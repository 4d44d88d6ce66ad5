//! The events of a run: who offers and wants which kinds, and those that wait to be handed out.

use crate::{Call, Caller, Event, Kind, RunConfig, limits};
use anyhow::{Context, Result, ensure};
use std::sync::Arc;

/// With this many events waiting, mechanics are asked to end their step.
const BACKLOG: usize = 4096;
/// The host records these with the tick that it is in, so they need steps of one tick.
const STAMPED_BY_HOST: [&str; 5] = ["spawn", "remove", "fill", "body", "draw"];
/// Tools trust that these come from the host.
const RESERVED: [&str; 7] = ["phase", "body", "fill", "remove", "hook", "say", "log"];

pub(crate) struct Events {
    config: Arc<RunConfig>,
    records_everything: bool,
    pub waiting: Vec<Event>,
    /// Whether the stop condition has been met.
    pub stopped: bool,
    /// Whether an awaited event has come in this step.
    pub has_woken: bool,
    pub need_single_ticks: bool,
    /// Kept apart from the other kinds, since every write of a body asks.
    pub records_bodies: bool,
    channels: Vec<(Caller, Arc<Kind>)>,
    builtin: Vec<(Caller, Arc<Kind>)>,
    subscriptions: Vec<(Caller, String)>,
    /// Every kind that a plugin has offered, recorded or not.
    offered: Vec<String>,
}

impl Events {
    pub fn new(config: &Arc<RunConfig>, records_everything: bool) -> Self {
        let mut events = Self {
            config: config.clone(),
            records_everything,
            waiting: Vec::new(),
            stopped: false,
            has_woken: false,
            need_single_ticks: STAMPED_BY_HOST.iter().any(|kind| config.awaited.events.contains(*kind)),
            records_bodies: false,
            channels: Vec::new(),
            builtin: Vec::new(),
            subscriptions: Vec::new(),
            offered: Vec::new(),
        };
        events.records_bodies = events.is_recorded("body");
        events
    }

    pub fn open(&mut self, caller: Caller, name: String, fields: Vec<String>) -> Result<Option<u32>> {
        ensure!(
            !RESERVED.contains(&name.as_str()),
            "opened events of the kind `{name}`, which is the host's"
        );
        limits::check_name(&name, self.offered.len(), "kinds of event")?;
        ensure!(
            fields.len() <= limits::FIELDS,
            "went past the limit of {} fields in an event",
            limits::FIELDS
        );
        fields.iter().try_for_each(|field| limits::check_name(field, 0, "fields"))?;
        self.offered.push(name.clone());
        if !self.is_recorded(&name) {
            return Ok(None);
        }
        // Only a mechanic knows the tick within a step.
        self.need_single_ticks |= !self.config.is_mechanic(caller);
        self.channels
            .push((caller, Arc::new(Kind { plugin: self.config.id_of(caller).to_owned(), name, fields })));
        Ok(Some(self.channels.len() as u32 - 1))
    }

    pub fn is_subscribed(&self, observer: Caller, kind: &str) -> bool {
        self.subscriptions.iter().any(|(caller, wanted)| *caller == observer && wanted == kind)
    }

    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        self.offered.iter().map(String::as_str).chain(STAMPED_BY_HOST).chain(["phase"])
    }

    pub fn stops_on_host_event(&self) -> bool {
        self.config.stop.event.as_deref().is_some_and(|kind| STAMPED_BY_HOST.contains(&kind))
    }

    #[inline]
    pub fn is_recorded(&self, kind: &str) -> bool {
        self.records_everything
            || self.config.stop.event.as_deref() == Some(kind)
            || self.config.awaited.events.contains(kind)
            || self.subscriptions.iter().any(|(_, wanted)| wanted == kind)
    }

    pub fn must_return(&self) -> bool {
        self.stopped || self.has_woken || self.waiting.len() >= BACKLOG
    }

    pub fn subscribe(&mut self, caller: Caller, kind: String) -> Result<()> {
        limits::check_name(&kind, self.subscriptions.len(), "subscriptions")?;
        self.need_single_ticks |= STAMPED_BY_HOST.contains(&kind.as_str());
        self.records_bodies |= kind == "body";
        self.subscriptions.push((caller, kind));
        Ok(())
    }

    pub fn channel(&self, caller: Caller, number: u32) -> Result<Arc<Kind>> {
        let channel = self.channels.get(number as usize).filter(|(owner, _)| *owner == caller);
        Ok(channel.context("used a channel that it never opened")?.1.clone())
    }

    /// One of the host's kinds of event, on behalf of the caller.
    pub fn builtin(&mut self, caller: Caller, name: &str, fields: &[&str]) -> Arc<Kind> {
        let known = self.builtin.iter().find(|(owner, kind)| *owner == caller && kind.name == name);
        known.map(|(_, kind)| kind.clone()).unwrap_or_else(|| {
            let fields = fields.iter().map(|&field| field.to_owned()).collect();
            let kind = Arc::new(Kind {
                plugin: self.config.id_of(caller).to_owned(),
                name: name.to_owned(),
                fields,
            });
            self.builtin.push((caller, kind.clone()));
            kind
        })
    }

    pub fn push(&mut self, call: Call, event: Event) {
        self.stopped |= call == Call::Play && self.config.stop.event.as_ref() == Some(&event.kind.name);
        self.has_woken |= self.config.awaited.events.contains(&event.kind.name);
        self.waiting.push(event);
    }
}
