//! The state of a run as a whole.

use crate::blocks::Blocks;
use crate::entities::Entities;
use crate::events::Events;
use crate::limits::Spent;
use crate::phases::Phases;
use crate::physics::Physics;
use crate::streams::Streams;
use crate::writes::Write;
use crate::{Answer, Caller, GivenCommand, HOST, PluginConfig, Recording, RunConfig};
use anyhow::{Context, Result, ensure};
use std::collections::VecDeque;
use std::sync::Arc;
use tickloom_manifest::find_by_pattern;
use tickloom_manifest::text::suggest;
use tickloom_world::{Progress, Snapshot, Value};

/// All of a run that lives in the host.
pub struct Stage {
    pub(crate) config: Arc<RunConfig>,
    pub(crate) recording: Recording,
    pub(crate) call: Call,
    /// The first and last tick of the present step.
    pub(crate) ticks: (u64, u64),
    pub(crate) spent: Spent,
    pub(crate) blocks: Blocks,
    pub(crate) entities: Entities,
    pub(crate) streams: Streams,
    pub(crate) events: Events,
    pub(crate) phases: Phases,
    pub(crate) deferred: Vec<(Caller, Write)>,
    pub(crate) commands: VecDeque<GivenCommand>,
    pub(crate) physics: Physics,
    pub(crate) answer: Answer,
    pub(crate) notes: crate::note::PluginNotes,
    /// A bit for each mechanic whose streams or watched entities somebody else has touched.
    pub(crate) disturbed: u64,
}

/// Why the host has called a plugin, which decides what the plugin may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// `start`.
    Start,
    /// `advance`, `act` or `observe`.
    Play,
    /// `report` or `save`, which change nothing.
    Report,
}

impl Stage {
    /// The stage before any plugin has started. A saved run keeps its streams if `seed` is its own.
    pub fn new(config: Arc<RunConfig>, seed: u64, recording: Recording) -> Self {
        let progress = config.world.progress.as_ref();
        let tick = progress.map_or(0, |progress| progress.tick);
        let mut phases = Phases::default();
        let mut stage = Self {
            recording,
            call: Call::Start,
            ticks: (tick, tick),
            spent: Spent::default(),
            blocks: Blocks::new(&config),
            entities: Entities::new(&config, &mut phases),
            streams: Streams::new(seed, progress),
            events: Events::default(),
            phases,
            deferred: Vec::new(),
            commands: VecDeque::new(),
            physics: Physics::default(),
            answer: Answer::default(),
            notes: Default::default(),
            disturbed: 0,
            config,
        };
        stage.events.records_bodies = stage.is_recorded("body");
        stage.announce_entities();
        stage
    }

    /// The world and plugins that the run started with.
    pub fn config(&self) -> &Arc<RunConfig> {
        &self.config
    }

    /// What the run hands out.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Begins a step that covers these ticks, with fresh allowances.
    pub fn begin(&mut self, call: Call, first: u64, last: u64) {
        (self.call, self.ticks, self.spent) = (call, (first, last), Spent::default());
        self.entities.forget_removed();
        if call == Call::Report {
            self.answer = Answer::default();
        }
    }

    /// Ends a step: mods' writes take effect, and changed bodies are recorded.
    /// An error comes with the mod whose write it was.
    pub fn end(&mut self) -> Result<(), (Caller, anyhow::Error)> {
        self.apply_deferred()?;
        self.record_bodies();
        Ok(())
    }

    /// The largest share of any of a tick's allowances that the step has used.
    pub fn share_spent(&self) -> f64 {
        self.spent.share()
    }

    /// Whether somebody else has touched what a mechanic keeps a copy of, since this was last asked.
    #[inline]
    pub fn take_disturbed(&mut self, mechanic: Caller) -> bool {
        let bit = 1u64.unbounded_shl(mechanic as u32);
        let disturbed = self.disturbed & bit != 0;
        self.disturbed &= !bit;
        disturbed
    }

    /// Whether something that has started depends on the world being up to date after every tick.
    pub fn needs_single_ticks(&self) -> bool {
        let follows_ticks = |plugin: &PluginConfig| {
            plugin.follows_ticks
                || plugin.is_mod() && (plugin.is_observer || !plugin.manifest.access.is_empty())
        };
        self.recording.everything
            || self.events.need_single_ticks
            || self.stops_on_host_event()
            || self.config.plugins.iter().filter(|plugin| plugin.is_mechanic).count() > 1
            || self.config.plugins.iter().any(follows_ticks)
    }

    pub(crate) fn id_of(&self, caller: Caller) -> &str {
        if caller == HOST { "host" } else { &self.config.plugins[caller].manifest.id }
    }

    pub(crate) fn is_mechanic(&self, caller: Caller) -> bool {
        caller != HOST && self.config.plugins[caller].is_mechanic
    }

    pub(crate) fn ensure_not_reporting(&self) -> Result<()> {
        ensure!(self.call != Call::Report, "changed the run from `report` or `save`, which may only read");
        Ok(())
    }

    /// `settings.get`
    pub fn setting(&self, caller: Caller, name: &str) -> Result<Value> {
        let (plugin, own_name) = self.owner_of_setting(caller, name);
        if let Some(&index) = plugin.indices.get(own_name) {
            return Ok(plugin.settings[index].1.clone());
        }
        let declared = &plugin.manifest.settings;
        let undeclared = || {
            let (id, hint) = (&plugin.manifest.id, suggest(own_name, declared.keys()));
            let is_of = |other: &PluginConfig| {
                name.split('.').next() == Some(&other.manifest.id) && other.manifest.id != *id
            };
            if own_name != name {
                format!("read the setting `{name}`, which `{id}` lacks; {hint}")
            } else if let Some(other) = self.config.plugins.iter().find(|other| is_of(other)) {
                format!(
                    "read the setting `{name}`; list `{}` under `depends` in its manifest",
                    other.manifest.id
                )
            } else {
                format!("read the setting `{name}`, which its manifest lacks; {hint}")
            }
        };
        Ok(find_by_pattern(declared, own_name).with_context(undeclared)?.default())
    }

    /// The caller, or the plugin that it depends on whose id the name begins with; and the name that it has there.
    fn owner_of_setting<'a>(&self, caller: Caller, name: &'a str) -> (&PluginConfig, &'a str) {
        let own = &self.config.plugins[caller];
        let other = || {
            let (id, rest) = name.split_once('.').filter(|(id, _)| own.manifest.depends.contains_key(*id))?;
            let is_own = own.manifest.settings.keys().any(|key| key.split('.').next() == Some(id));
            Some((
                self.config
                    .plugins
                    .iter()
                    .find(|plugin| !is_own && plugin.manifest.version_as(id).is_some())?,
                rest,
            ))
        };
        other().unwrap_or((own, name))
    }

    /// `settings.names-under`
    pub fn names_under(&self, caller: Caller, prefix: &str) -> Vec<String> {
        let (plugin, prefix) = self.owner_of_setting(caller, prefix);
        let start = format!("{prefix}.");
        let from_there = plugin.indices.range(start.clone()..);
        let under = from_there.map_while(|(name, index)| Some((index, name.strip_prefix(&start)?)));
        let mut under: Vec<_> = under.collect();
        under.sort_unstable();
        let mut seen = rustc_hash::FxHashSet::default();
        let words = under.into_iter().filter_map(|(_, rest)| rest.split('.').next());
        words.filter(|word| seen.insert(*word)).map(str::to_owned).collect()
    }

    /// A hash of the entities, the blocks and the game's streams.
    pub fn digest(&self) -> Result<String> {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.blocks.edit_hash(&self.config)?.to_le_bytes());
        self.entities.hash(&self.phases, &mut hasher);
        self.streams.hash(&mut hasher);
        Ok(hasher.finalize().to_hex()[..32].to_owned())
    }

    /// The world as it is now. The caller adds the tick, the settings and the plugins' state.
    pub fn snapshot(&self) -> Result<Snapshot> {
        let mut progress =
            Progress { edit_hash: self.blocks.edit_hash(&self.config)?, ..Progress::default() };
        self.streams.store(&mut progress);
        let entities = self.entities.store(&self.phases, &mut progress);
        let terrain = self.blocks.terrain.clone();
        Ok(Snapshot { terrain, entities, progress: Some(progress), ..self.config.world.clone() })
    }
}
