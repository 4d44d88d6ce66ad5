//! The state of a run as a whole, and the writes and records that touch several of its parts.

use crate::blocks::Blocks;
use crate::config::bit;
use crate::entities::{BODY_FIELDS, Entities, body_numbers};
use crate::events::Events;
use crate::limits::{self, Allowance, Spent};
use crate::note::PluginNotes;
use crate::phases::Phases;
use crate::shapes::Shapes;
use crate::step::{Call, Step};
use crate::streams::Streams;
use crate::what_if::WhatIf;
use crate::writes::{Write, with_changes};
use crate::{Answer, Caller, Event, GivenCommand, HOST, Kind, PluginConfig, Recording, RunConfig};
use anyhow::{Result, bail, ensure};
use std::collections::VecDeque;
use std::sync::Arc;
use tickloom_manifest::Access;
use tickloom_world::{Block, BlockBox, BlockPos, Body, Entity, EntityId, Progress, Snapshot, Value};

/// All of a run that lives in the host.
pub struct Stage {
    pub(crate) config: Arc<RunConfig>,
    pub(crate) recording: Recording,
    pub(crate) step: Step,
    pub(crate) spent: Spent,
    pub(crate) blocks: Blocks,
    pub(crate) entities: Entities,
    pub(crate) streams: Streams,
    pub(crate) events: Events,
    pub(crate) phases: Phases,
    deferred: Vec<(Caller, Write)>,
    pub(crate) commands: VecDeque<GivenCommand>,
    pub(crate) shapes: Shapes,
    pub(crate) answer: Answer,
    pub(crate) what_ifs: Vec<WhatIf>,
    pub(crate) notes: PluginNotes,
    /// A bit for each mechanic whose streams or watched entities somebody else has touched.
    pub(crate) disturbed: u64,
}

impl Stage {
    /// The stage before any plugin has started. A saved run keeps its streams if `seed` is its own.
    pub fn new(config: Arc<RunConfig>, seed: u64, recording: Recording) -> Self {
        let progress = config.world.progress.as_ref();
        let tick = progress.map_or(0, |progress| progress.tick);
        let mut phases = Phases::default();
        let mut stage = Self {
            step: Step { call: Call::Start, first: tick, last: tick },
            spent: Spent::default(),
            blocks: Blocks::new(&config),
            entities: Entities::new(&config, &mut phases),
            streams: Streams::new(seed, progress),
            events: Events::new(&config, recording.everything),
            phases,
            deferred: Vec::new(),
            commands: VecDeque::new(),
            shapes: Shapes::default(),
            answer: Answer::default(),
            what_ifs: Vec::new(),
            notes: Default::default(),
            disturbed: 0,
            recording,
            config,
        };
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
        (self.step, self.spent) = (Step { call, first, last }, Spent::default());
        self.entities.forget_removed();
        self.events.has_woken = false;
        if call == Call::Report {
            (self.answer, self.what_ifs) = Default::default();
        }
    }

    /// Ends a step: mods' writes take effect, and changed bodies are recorded.
    /// An error comes with the mod whose write it was.
    pub fn end(&mut self) -> Result<(), (Caller, anyhow::Error)> {
        for (caller, write) in std::mem::take(&mut self.deferred) {
            self.apply(caller, write).map_err(|error| (caller, error))?;
        }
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
        let disturbed = self.disturbed & bit(mechanic) != 0;
        self.disturbed &= !bit(mechanic);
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
            || self.events.stops_on_host_event()
            || self.config.plugins.iter().filter(|plugin| plugin.is_mechanic).count() > 1
            || self.config.plugins.iter().any(follows_ticks)
    }

    /// A hash of the entities, the blocks and the game's streams.
    pub fn digest(&self) -> Result<String> {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.blocks.edit_hash()?.to_le_bytes());
        self.entities.hash(&self.phases, &mut hasher);
        self.streams.hash(&mut hasher);
        Ok(hasher.finalize().to_hex()[..32].to_owned())
    }

    /// The world as it is now. The caller adds the tick, the settings and the plugins' state.
    pub fn snapshot(&self) -> Result<Snapshot> {
        let mut progress = Progress { edit_hash: self.blocks.edit_hash()?, ..Progress::default() };
        self.streams.store(&mut progress);
        let entities = self.entities.store(&self.phases, &mut progress);
        let terrain = self.blocks.terrain.clone();
        Ok(Snapshot { terrain, entities, progress: Some(progress), ..self.config.world.clone() })
    }

    /// Applies a mechanic's write at once, and keeps a mod's for the end of the tick.
    #[inline(always)]
    pub(crate) fn write(&mut self, caller: Caller, write: Write) -> Result<()> {
        if caller == HOST {
            return self.apply(caller, write);
        }
        self.step.ensure_not_reporting()?;
        let plugin = &self.config.plugins[caller];
        match (plugin.may(Access::WriteWorld), plugin.is_mod()) {
            (true, true) if self.step.call != Call::Start => {
                self.spent.spend(Allowance::Events, 1)?;
                // The entity moves on before the write takes effect, and must not be put back.
                let write = match write {
                    Write::Put(id, body) if let Some(live) = self.entities.live.get(&id) => {
                        Write::Change(id, Box::new([live.body, body]))
                    }
                    other => other,
                };
                self.deferred.push((caller, write));
                Ok(())
            }
            (true, _) => self.apply(caller, write),
            (false, true) => {
                bail!("changed the world without saying so; add `write-world` to `access` in its manifest")
            }
            (false, false) => bail!("changed the world, which an observer may only read"),
        }
    }

    #[inline(always)]
    fn apply(&mut self, caller: Caller, write: Write) -> Result<()> {
        match write {
            Write::Fill(area, block) => self.apply_fill(caller, area, &block)?,
            Write::Spawn(id, entity) => self.apply_spawn(caller, id, entity)?,
            Write::Put(id, body) => self.apply_put(caller, id, body),
            Write::Change(id, bodies) => {
                if let Some(live) = self.entities.live.get(&id) {
                    self.apply_put(caller, id, with_changes(live.body, *bodies));
                }
            }
            Write::Tag(id, name, value) => {
                self.entities.set_tag(id, name, value)?;
                self.disturbed |= self.entities.tell_watchers(caller, id);
            }
            Write::Remove(tick, id) => {
                self.disturbed |= self.entities.tell_watchers(caller, id);
                if self.entities.remove(tick, id, &mut self.phases) {
                    self.record(caller, "remove", &[], id, Vec::new);
                }
            }
        }
        Ok(())
    }

    fn apply_fill(&mut self, caller: Caller, area: BlockBox, block: &Block) -> Result<()> {
        self.blocks.admit_fill(area, &mut self.spent)?;
        self.blocks.terrain.fill(area, block)?;
        self.record_fill(caller, area, block);
        Ok(())
    }

    pub(crate) fn record_fill(&mut self, caller: Caller, area: BlockBox, block: &Block) {
        let corner = |pos: BlockPos| Value::Numbers(pos.map(f64::from).to_vec());
        self.record(caller, "fill", &["from", "to", "block"], 0, || {
            vec![corner(area.min), corner(area.max), block.state().into()]
        });
    }

    pub(crate) fn apply_spawn(&mut self, caller: Caller, id: EntityId, entity: Entity) -> Result<()> {
        ensure!(
            self.entities.live.len() < limits::ENTITIES,
            "went past the limit of {} entities",
            limits::ENTITIES
        );
        self.entities.insert(id, entity);
        self.record_spawn(caller, id);
        self.disturbed |= self.entities.tell_watchers(caller, id);
        Ok(())
    }

    #[inline(always)]
    fn apply_put(&mut self, caller: Caller, id: EntityId, body: Body) {
        if let Some(told) = self.entities.put(caller, id, body) {
            self.disturbed |= told;
            if self.events.records_bodies {
                self.entities.moved.insert(id, caller);
            }
        }
    }

    /// Records the entities that a run begins with.
    fn announce_entities(&mut self) {
        if self.recording.everything {
            let ids: Vec<_> = self.entities.in_order("").iter().map(|live| live.name.id).collect();
            ids.into_iter().for_each(|id| self.record_spawn(HOST, id));
        }
    }

    fn record_spawn(&mut self, caller: Caller, id: EntityId) {
        let numbers = body_numbers(&self.entities.live[&id].body);
        self.record(caller, "spawn", &BODY_FIELDS, id, || numbers.map(Value::Float).to_vec());
    }

    fn record_bodies(&mut self) {
        while let Some((id, caller)) = self.entities.moved.pop_first() {
            if let Some(numbers) = self.entities.live.get(&id).map(|live| body_numbers(&live.body)) {
                self.record(caller, "body", &BODY_FIELDS, id, || numbers.map(Value::Float).to_vec());
            }
        }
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
        if self.events.is_recorded(name) {
            self.push_builtin(caller, name, fields, self.step.first, id, values());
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
        let kind = self.events.builtin(caller, name, fields);
        self.push(kind, tick, id, values);
    }

    pub(crate) fn push(&mut self, kind: Arc<Kind>, tick: u64, id: EntityId, values: Vec<Value>) {
        self.events
            .push(self.step.call, Event { tick, kind, entity: self.entities.name(id).cloned(), values });
    }
}
