//! Carries out the writes that have been allowed, and records them.

use super::{BODY_FIELDS, body_numbers};
use crate::phases::NO_PHASE;
use crate::{Caller, HOST, Stage, limits};
use anyhow::{Result, ensure};
use tickloom_world::{Body, Entity, EntityId, Value};

impl Stage {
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

    #[inline(always)]
    pub(crate) fn apply_put(&mut self, caller: Caller, id: EntityId, body: Body) {
        // Somebody else may have removed it since the writer last looked.
        let Some(live) = self.entities.live.get_mut(&id) else { return };
        let (old, new) = (body_numbers(&live.body), body_numbers(&body));
        if (0..new.len()).any(|field| old[field].to_bits() != new[field].to_bits()) {
            live.body = body;
            self.disturbed |= live.tell_watchers(caller, &mut self.entities.pending);
            if self.events.records_bodies {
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
        self.entities.tag_bytes += tag_size(&value);
        self.entities.tag_bytes = self
            .entities
            .tag_bytes
            .saturating_sub(live.tags.insert(name, value).as_ref().map_or(0, tag_size));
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
        let freed: usize = live.tags.values().map(tag_size).sum();
        self.entities.tag_bytes = self.entities.tag_bytes.saturating_sub(freed);
        let (phase, since) = live.phase;
        if phase != NO_PHASE {
            self.phases.count(&live.name.kind, phase, NO_PHASE, tick.saturating_sub(since));
        }
        self.entities.removed.insert(id, live.name);
        self.record(caller, "remove", &[], id, Vec::new);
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

/// What a tag counts towards [`limits::TAG_BYTES`].
fn tag_size(value: &Value) -> usize {
    limits::NAME_BYTES + limits::check_value(value).unwrap_or(0)
}
