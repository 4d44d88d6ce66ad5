//! `wit/world/entities.wit`

use crate::entities::{Live, NAMESPACE};
use crate::limits::{self, Allowance};
use crate::writes::Write;
use crate::{Call, Caller, Change, EntityName, EntityView, HOST, Stage, check_body};
use anyhow::{Result, bail, ensure};
use tickloom_manifest::Access;
use tickloom_world::{Body, ChunkPos, Entity, EntityId, Tags, Value};

/// The game's tags that are fields of a body here.
const BODY_TAGS: [(&str, &str); 4] =
    [("Pos", "pos"), ("Motion", "velocity"), ("Rotation", "yaw and pitch"), ("Health", "health")];

impl Stage {
    /// Every entity in play, oldest first.
    pub fn entity_views(&self) -> Vec<EntityView<'_>> {
        let views = self.entities.in_order("").into_iter().map(|live| EntityView {
            name: live.name.clone(),
            body: live.body,
            phase: self.phases.name(live.phase.0),
            tags: &live.tags,
        });
        views.collect()
    }

    /// The oldest entity that a user who types this means.
    pub fn entity_called(&self, text: &str) -> Option<(EntityId, Body)> {
        let is_meant = EntityName::matcher(text);
        let meant = self.entities.live.values().filter(|live| is_meant(&live.name));
        meant.map(|live| (live.name.id, live.body)).min_by_key(|(id, _)| *id)
    }

    /// `entities.load-chunks`
    pub fn load_chunks(&mut self, caller: Caller, first: ChunkPos, last: ChunkPos) -> Result<()> {
        ensure!(self.config.is_mechanic(caller), "loaded chunks, which only a mechanic may");
        self.step.ensure_not_reporting()?;
        let side = |first: i32, last: i32| u64::from(last.abs_diff(first)) + 1;
        let asked = side(first.x, last.x).saturating_mul(side(first.z, last.z));
        self.spent.spend(Allowance::Events, asked)?;
        if !self.config.is_stored {
            return Ok(());
        }
        let mut fresh = Vec::new();
        for pos in first.through(last) {
            let was_read = self.blocks.read.contains(&pos);
            if self.entities.loaded_chunks.insert(pos) && self.blocks.admit(pos, &mut self.spent)? {
                fresh.push((pos, was_read));
            }
        }
        self.blocks.terrain.prefetch(&Vec::from_iter(fresh.iter().map(|fresh| fresh.0)));
        for (pos, was_read) in fresh {
            let chunk = self.blocks.chunk(pos, &mut self.spent)?;
            // Nothing was taken for air here, so the run need not report the chunk as lacking.
            if chunk.is_none() && !was_read {
                self.blocks.read.remove(&pos);
            }
            for entity in chunk.iter().flat_map(|chunk| &chunk.entities) {
                let id = self.entities.next_id()?;
                self.apply_spawn(caller, id, entity.clone())?;
            }
        }
        Ok(())
    }

    /// `entities.all`
    pub fn bodies(&self, caller: Caller, kind: &str) -> Result<Vec<(EntityId, Body)>> {
        self.ensure_may_read(caller)?;
        Ok(self.entities.in_order(kind).into_iter().map(|live| (live.name.id, live.body)).collect())
    }

    /// How many entities are in play.
    pub fn entity_count(&self) -> usize {
        self.entities.live.len()
    }

    /// `entities.get`
    pub fn body(&self, caller: Caller, id: EntityId) -> Result<Option<Body>> {
        Ok(self.read(caller, id)?.map(|live| live.body))
    }

    /// `entities.kind`
    pub fn kind(&self, caller: Caller, id: EntityId) -> Result<String> {
        Ok(self.read(caller, id)?.map(|live| live.name.kind.to_string()).unwrap_or_default())
    }

    /// `entities.tag`
    pub fn tag(&self, caller: Caller, id: EntityId, name: &str) -> Result<Value> {
        Ok(self.read(caller, id)?.and_then(|live| live.tags.get(name)).cloned().unwrap_or(Value::None))
    }

    /// `entities.set-tag`
    pub fn set_tag(&mut self, caller: Caller, id: EntityId, name: String, value: Value) -> Result<()> {
        self.entities.check_id(id)?;
        limits::check_name(&name, 0, "tags")?;
        if let Some((_, field)) = BODY_TAGS.iter().find(|(tag, _)| *tag == name) {
            bail!("set the tag {name}, which is the body's {field}; write that with `entities.put`");
        }
        self.spent.spend(Allowance::TextBytes, limits::check_value(&value)? as u64)?;
        self.write(caller, Write::Tag(id, name, value))
    }

    /// `entities.spawn`
    pub fn spawn(&mut self, caller: Caller, kind: String, body: Body) -> Result<EntityId> {
        check_body(&body)?;
        limits::check_name(&kind, self.entities.kinds.len(), "kinds of entity")?;
        ensure!(!kind.is_empty(), "spawned an entity without a kind");
        self.spent.spend(Allowance::Events, 1)?;
        // A mechanic may have kinds of its own, while a mod's `zombie` is the game's.
        let full_name = (!kind.contains(':')).then(|| format!("{NAMESPACE}{kind}"));
        let kind = full_name
            .filter(|full| !self.config.is_mechanic(caller) || self.entities.kinds.contains_key(&**full))
            .unwrap_or(kind);
        let id = self.entities.next_id()?;
        self.write(caller, Write::Spawn(id, Entity { kind, body, tags: Tags::new() }))?;
        Ok(id)
    }

    /// `entities.put`
    #[inline]
    pub fn put(&mut self, caller: Caller, id: EntityId, body: Body) -> Result<()> {
        self.entities.check_id(id)?;
        check_body(&body)?;
        self.write(caller, Write::Put(id, body))
    }

    /// `entities.remove`
    pub fn remove(&mut self, caller: Caller, tick: u64, id: EntityId) -> Result<()> {
        self.entities.check_id(id)?;
        self.write(caller, Write::Remove(self.step.clamp(tick), id))
    }

    fn ensure_may_read(&self, caller: Caller) -> Result<()> {
        let allowed = caller == HOST || self.config.plugins[caller].may(Access::ReadEntities);
        ensure!(allowed, "read entities without saying so; add `read-entities` to `access` in its manifest");
        Ok(())
    }

    fn read(&self, caller: Caller, id: EntityId) -> Result<Option<&Live>> {
        self.ensure_may_read(caller)?;
        self.entities.check_id(id)?;
        Ok(self.entities.live.get(&id))
    }

    /// `entities.watch`
    pub fn watch(&mut self, caller: Caller, kind: &str) -> Result<()> {
        ensure!(
            self.config.is_mechanic(caller) && self.step.call == Call::Start,
            "watched entities, which only a mechanic may, in `start`"
        );
        self.entities.watch(caller, kind)
    }

    /// `entities.take-change`
    pub fn take_change(&mut self, caller: Caller) -> Option<Change> {
        self.entities.take_change(caller)
    }

    /// `entities.take-disturbance`
    #[inline]
    pub fn take_disturbance(&mut self, caller: Caller) -> (Option<Change>, bool) {
        (self.entities.take_change(caller), self.streams.copies.take_stale(caller))
    }

    /// `entities.writer`
    pub fn writer(&self, id: EntityId) -> &str {
        self.config.id_of(self.entities.live.get(&id).map_or(HOST, |live| live.writer))
    }
}
