//! `wit/world/entities.wit`

mod store;

pub(crate) use store::Entities;
pub use store::{BODY_FIELDS, body_numbers};

use crate::limits::{self, Allowance};
use crate::phases::NO_PHASE;
use crate::writes::Write;
use crate::{Call, Caller, EntityName, HOST, Stage};
use anyhow::{Context, Result, ensure};
use std::cmp::Reverse;
use store::Live;
use tickloom_manifest::Access;
use tickloom_world::{Body, ChunkPos, Entity, EntityId, MAX_COORDINATE, Tags, Value};

/// What others have done to a watched entity.
pub struct Change {
    /// The entity.
    pub id: EntityId,
    /// `None` if it was removed.
    pub body: Option<Body>,
    /// Whether any of its tags was set.
    pub is_retagged: bool,
    /// Whether no more changes wait.
    pub is_last: bool,
}

impl Stage {
    /// Every entity in play, oldest first, with its phase, for the host to show.
    pub fn roster(&self) -> Vec<(EntityName, Body, Option<&str>, &Tags)> {
        let live = self.entities.in_order("").into_iter();
        live.map(|live| (live.name.clone(), live.body, self.phases.name(live.phase.0), &live.tags)).collect()
    }

    /// `entities.load-chunks`
    pub fn load_chunks(&mut self, caller: Caller, first: ChunkPos, last: ChunkPos) -> Result<()> {
        ensure!(self.is_mechanic(caller), "loaded chunks, which only a mechanic may");
        self.ensure_not_reporting()?;
        let side = |first: i32, last: i32| u64::from(last.abs_diff(first)) + 1;
        let asked = side(first.x, last.x).saturating_mul(side(first.z, last.z));
        self.spent.spend(Allowance::Events, asked)?;
        if !self.cast.is_stored {
            return Ok(());
        }
        let mut fresh = Vec::new();
        for pos in first.through(last) {
            let was_read = self.blocks.read.contains(&pos);
            if self.entities.loaded_chunks.insert(pos) && self.admit(pos)? {
                fresh.push((pos, was_read));
            }
        }
        self.blocks.terrain.prefetch(&Vec::from_iter(fresh.iter().map(|fresh| fresh.0)));
        for (pos, was_read) in fresh {
            let chunk = self.chunk(pos)?;
            // Nothing was taken for air here, so the run need not report the chunk as lacking.
            if chunk.is_none() && !was_read {
                self.blocks.read.remove(&pos);
            }
            for entity in chunk.iter().flat_map(|chunk| &chunk.entities) {
                let id = self.next_id()?;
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
        self.check_id(id)?;
        limits::check_name(&name, 0, "tags")?;
        self.spent.spend(Allowance::TextBytes, limits::check_value(&value)? as u64)?;
        self.write(caller, Write::Tag(id, name, value))
    }

    /// `entities.spawn`
    pub fn spawn(&mut self, caller: Caller, kind: String, body: Body) -> Result<EntityId> {
        check_body(&body)?;
        limits::check_name(&kind, self.entities.kinds.len(), "kinds of entity")?;
        ensure!(!kind.is_empty(), "spawned an entity without a kind");
        self.spent.spend(Allowance::Events, 1)?;
        let id = self.next_id()?;
        self.write(caller, Write::Spawn(id, Entity { kind, body, tags: Tags::new() }))?;
        Ok(id)
    }

    /// `entities.put`
    #[inline]
    pub fn put(&mut self, caller: Caller, id: EntityId, body: Body) -> Result<()> {
        self.check_id(id)?;
        check_body(&body)?;
        self.write(caller, Write::Put(id, body))
    }

    /// `entities.remove`
    pub fn remove(&mut self, caller: Caller, tick: u64, id: EntityId) -> Result<()> {
        self.check_id(id)?;
        self.write(caller, Write::Remove(self.within_step(tick), id))
    }

    /// `entities.watch`
    pub fn watch(&mut self, caller: Caller, kind: &str) -> Result<()> {
        ensure!(
            self.is_mechanic(caller) && self.call == Call::Start,
            "watched entities, which only a mechanic may, in `start`"
        );
        limits::check_name(kind, self.entities.kinds.len(), "kinds of entity")?;
        let entities = &mut self.entities;
        *if kind.is_empty() {
            &mut entities.watching_all
        } else {
            &mut entities.kinds.entry(kind.into()).or_default().watchers
        } |= 1 << caller;
        for live in entities.live.values_mut().filter(|live| kind.is_empty() || *live.name.kind == *kind) {
            live.watchers |= 1 << caller;
        }
        Ok(())
    }

    /// `entities.take-change`
    pub fn take_change(&mut self, caller: Caller) -> Option<Change> {
        let waiting = self.entities.pending.get_mut(caller)?;
        let Reverse(id) = waiting.pop()?;
        let mut change = Change { id, body: None, is_retagged: false, is_last: waiting.is_empty() };
        if let Some(live) = self.entities.live.get_mut(&id) {
            let bit = 1 << caller;
            (change.body, change.is_retagged) = (Some(live.body), live.retagged & bit != 0);
            (live.pending, live.retagged) = (live.pending & !bit, live.retagged & !bit);
        }
        Some(change)
    }

    fn ensure_may_read(&self, caller: Caller) -> Result<()> {
        let allowed = caller == HOST || self.cast.actors[caller].may(Access::ReadEntities);
        ensure!(allowed, "read entities without saying so; add `read-entities` to `access` in its manifest");
        Ok(())
    }

    fn read(&self, caller: Caller, id: EntityId) -> Result<Option<&Live>> {
        self.ensure_may_read(caller)?;
        self.check_id(id)?;
        Ok(self.entities.live.get(&id))
    }

    #[inline]
    pub(crate) fn check_id(&self, id: EntityId) -> Result<()> {
        ensure!(
            (1..=self.entities.last_id).contains(&id),
            "used the entity id {id}, which the host never gave out"
        );
        Ok(())
    }

    fn next_id(&mut self) -> Result<EntityId> {
        self.entities.last_id = self.entities.last_id.checked_add(1).context("used up the entity ids")?;
        Ok(self.entities.last_id)
    }

    pub(crate) fn apply_spawn(&mut self, caller: Caller, id: EntityId, entity: Entity) -> Result<()> {
        ensure!(
            self.entities.live.len() < limits::ENTITIES,
            "went past the limit of {} entities",
            limits::ENTITIES
        );
        self.entities.insert(id, entity);
        self.record_spawn(caller, id);
        self.tell_watchers(caller, id);
        Ok(())
    }

    #[inline]
    pub(crate) fn apply_put(&mut self, caller: Caller, id: EntityId, body: Body) {
        // Somebody else may have removed it since the writer last looked.
        let Some(live) = self.entities.live.get_mut(&id) else { return };
        if body_numbers(&live.body).map(f64::to_bits) != body_numbers(&body).map(f64::to_bits) {
            live.body = body;
            self.tell_watchers(caller, id);
            if self.is_recorded("body") {
                self.entities.moved.insert(id, caller);
            }
        }
    }

    pub(crate) fn apply_tag(
        &mut self,
        caller: Caller,
        id: EntityId,
        name: String,
        value: Value,
    ) -> Result<()> {
        let Some(live) = self.entities.live.get_mut(&id) else { return Ok(()) };
        live.retagged = u64::MAX;
        let size = |value: &Value| limits::NAME_BYTES + limits::check_value(value).unwrap_or(0);
        self.entities.tag_bytes += size(&value);
        self.entities.tag_bytes =
            self.entities.tag_bytes.saturating_sub(live.tags.insert(name, value).as_ref().map_or(0, size));
        ensure!(
            self.entities.tag_bytes <= limits::TAG_BYTES,
            "went past the limit of {} bytes of tags",
            limits::TAG_BYTES
        );
        self.tell_watchers(caller, id);
        Ok(())
    }

    pub(crate) fn apply_remove(&mut self, caller: Caller, tick: u64, id: EntityId) {
        self.tell_watchers(caller, id);
        let Some(live) = self.entities.live.remove(&id) else { return };
        let freed: usize = live
            .tags
            .values()
            .map(|value| limits::NAME_BYTES + limits::check_value(value).unwrap_or(0))
            .sum();
        self.entities.tag_bytes = self.entities.tag_bytes.saturating_sub(freed);
        let (phase, since) = live.phase;
        if phase != NO_PHASE {
            self.phases.count(&live.name.kind, phase, NO_PHASE, tick.saturating_sub(since));
        }
        self.entities.removed.insert(id, live.name);
        self.record(caller, "remove", &[], id, Vec::new);
    }

    #[inline]
    fn tell_watchers(&mut self, caller: Caller, id: EntityId) {
        let Entities { live, pending, .. } = &mut self.entities;
        let Some(live) = live.get_mut(&id) else { return };
        let own = if caller < pending.len() { 1 << caller } else { 0 };
        let (others, listed) = (live.watchers & !own, live.pending);
        self.disturbed |= others;
        live.pending |= others;
        for (mechanic, ids) in pending.iter_mut().enumerate() {
            if others & !listed & 1 << mechanic != 0 {
                ids.push(Reverse(id));
            }
        }
    }

    /// Records the entities that a run begins with.
    pub(crate) fn announce_entities(&mut self) {
        if self.recording.everything {
            let ids: Vec<_> = self.entities.in_order("").iter().map(|live| live.name.id).collect();
            ids.into_iter().for_each(|id| self.record_spawn(HOST, id));
        }
    }

    fn record_spawn(&mut self, caller: Caller, id: EntityId) {
        let numbers = body_numbers(&self.entities.live[&id].body);
        self.record(caller, "spawn", &BODY_FIELDS, id, || numbers.map(Value::Float).to_vec());
    }

    pub(crate) fn record_bodies(&mut self) {
        while let Some((id, caller)) = self.entities.moved.pop_first() {
            if let Some(numbers) = self.entities.live.get(&id).map(|live| body_numbers(&live.body)) {
                self.record(caller, "body", &BODY_FIELDS, id, || numbers.map(Value::Float).to_vec());
            }
        }
    }
}

/// Refuses numbers that are not finite, or lie outside the world.
#[inline]
pub fn check_body(body: &Body) -> Result<()> {
    let numbers = body_numbers(body);
    let limit = |field: usize| if field < 6 { f64::from(MAX_COORDINATE) } else { f64::MAX };
    match (0..numbers.len()).find(|&field| !(..=limit(field)).contains(&numbers[field].abs())) {
        None => Ok(()),
        Some(field) => anyhow::bail!(
            "an entity cannot have {} = {:e}; numbers must be finite, and positions and velocities within the limit of ±{MAX_COORDINATE}",
            BODY_FIELDS[field],
            numbers[field]
        ),
    }
}
