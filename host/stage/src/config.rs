//! What stays the same from the start of a run to its end.

use crate::what_if::WhatIfKind;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use tickloom_manifest::{Access, Manifest};
use tickloom_world::{Block, Lighting, Snapshot, Value};

/// A plugin's index in [`RunConfig::plugins`], or [`HOST`].
pub type Caller = usize;

/// The caller for what a scenario or the user does.
pub const HOST: Caller = usize::MAX;

/// A mechanic's place in a set of them. The host has none.
#[inline]
pub(crate) fn bit(caller: Caller) -> u64 {
    1u64.unbounded_shl(caller as u32)
}

/// The world and the plugins of a run, shared by all runs with the same settings.
#[derive(Clone)]
pub struct RunConfig {
    /// The world at the start.
    pub world: Snapshot,
    /// Whether its chunks come from a file.
    pub is_stored: bool,
    /// How it is lit.
    pub lighting: Lighting,
    /// The plugins, mechanics first.
    pub plugins: Vec<PluginConfig>,
    /// What to put in place of a block, by its name or its whole state.
    pub substitutes: BTreeMap<String, Block>,
    /// What ends the run early.
    pub stop: Stop,
    /// What the scenario's events wait for.
    pub awaited: Awaited,
    /// For finding out which of the mods' changes matter. It needs [`Recording::hook_calls`].
    pub mutes: Vec<Mute>,
}

impl RunConfig {
    pub(crate) fn id_of(&self, caller: Caller) -> &str {
        if caller == HOST { "host" } else { &self.plugins[caller].manifest.id }
    }

    pub(crate) fn is_mechanic(&self, caller: Caller) -> bool {
        caller != HOST && self.plugins[caller].is_mechanic
    }
}

/// A mod is still called in this hook, but from this tick on its changes are not taken.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Mute {
    pub plugin: String,
    pub hook: String,
    pub from: u64,
}

/// A plugin with its settings.
#[derive(Clone)]
pub struct PluginConfig {
    /// Its manifest.
    pub manifest: Arc<Manifest>,
    /// Whether it is a mechanic.
    pub is_mechanic: bool,
    /// Whether it is an observer.
    pub is_observer: bool,
    /// Whether it asks for the tick, or gives commands.
    pub follows_ticks: bool,
    /// The settings that the user gave, in the order written.
    pub settings: Vec<(String, Value)>,
    /// The index of each among them, by its name.
    pub(crate) indices: BTreeMap<String, usize>,
}

impl PluginConfig {
    /// `settings` are in the order written, and no two have one name.
    pub fn new(
        manifest: Arc<Manifest>,
        is_mechanic: bool,
        is_observer: bool,
        follows_ticks: bool,
        settings: Vec<(String, Value)>,
    ) -> Self {
        let indices = settings.iter().enumerate().map(|(index, (name, _))| (name.clone(), index)).collect();
        Self { manifest, is_mechanic, is_observer, follows_ticks, settings, indices }
    }

    pub(crate) fn is_mod(&self) -> bool {
        !self.manifest.hooks.is_empty()
    }

    #[inline]
    pub(crate) fn may(&self, access: Access) -> bool {
        self.is_mechanic
            || if self.is_mod() {
                self.manifest.access.contains(&access)
            } else {
                access == Access::ReadEntities
            }
    }
}

/// What ends a run before its last tick.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    /// Any entity entering this phase.
    pub phase: Option<String>,
    /// An event of this kind.
    pub event: Option<String>,
    /// Whether the user or the scenario has given the last tick.
    pub is_timed: bool,
}

/// What plugins must show, so that conditions can be judged.
#[derive(Clone, Debug, Default)]
pub struct Awaited {
    /// Kinds of event, each of which ends a step.
    pub events: BTreeSet<String>,
    /// Parts of entities, such as `head`.
    pub parts: BTreeSet<String>,
}

/// What a run hands out as it goes. None of it changes the run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recording {
    /// Lines for the user, and phase changes with their causes.
    pub text: bool,
    /// Of the text, only the lines. A crowd changes phase thousands of times in a tick.
    pub no_phases: bool,
    /// Every event and overlay, as a trace holds them. The run then goes a tick at a time.
    pub everything: bool,
    /// What each mod changes and costs in each hook. Every call of a hook then passes through the host.
    pub hook_calls: bool,
    /// The documents that plugins should give.
    pub documents: Vec<String>,
    /// All that the plugins have to say, and not only their answer.
    pub details: bool,
    /// Overlays, without the events.
    #[doc(hidden)]
    pub overlays: bool,
    /// Every part of an entity, for conditions that are typed as the run goes.
    #[doc(hidden)]
    pub parts: bool,
    /// The other runs that plugins should offer.
    #[doc(hidden)]
    pub what_ifs: Option<WhatIfKind>,
}

impl Recording {
    /// Lines and phase changes.
    pub fn text() -> Self {
        Self { text: true, ..Self::default() }
    }

    /// All that a trace holds.
    pub fn everything() -> Self {
        Self { text: true, everything: true, hook_calls: true, ..Self::default() }
    }

    #[doc(hidden)]
    pub fn keeps_overlays(&self) -> bool {
        self.everything || self.overlays
    }

    /// The same with or without [`Recording::hook_calls`].
    pub fn with_hook_calls(self, hook_calls: bool) -> Self {
        Self { hook_calls, ..self }
    }

    /// The same with one more of the [`Recording::documents`].
    pub fn with_document(mut self, name: &str) -> Self {
        self.documents.push(name.to_owned());
        self
    }
}
