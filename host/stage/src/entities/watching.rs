//! How a mechanic learns what others have done to entities.

use super::Live;
use crate::{Call, Caller, HOST, Stage, limits};
use anyhow::{Result, ensure};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tickloom_world::{Body, EntityId};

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
    /// `entities.watch`
    pub fn watch(&mut self, caller: Caller, kind: &str) -> Result<()> {
        ensure!(
            self.is_mechanic(caller) && self.call == Call::Start,
            "watched entities, which only a mechanic may, in `start`"
        );
        limits::check_name(kind, self.entities.kinds.len(), "kinds of entity")?;
        let entities = &mut self.entities;
        entities.watches_short_names |= !kind.is_empty() && !kind.contains(':');
        *if kind.is_empty() {
            &mut entities.watching_all
        } else {
            &mut entities.kinds.entry(kind.into()).or_default().watchers
        } |= 1 << caller;
        for live in entities.live.values_mut().filter(|live| live.is_of(kind)) {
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

    /// `entities.writer`
    pub fn writer(&self, id: EntityId) -> &str {
        self.id_of(self.entities.live.get(&id).map_or(HOST, |live| live.writer))
    }

    pub(super) fn tell_watchers(&mut self, caller: Caller, id: EntityId) {
        if let Some(live) = self.entities.live.get_mut(&id) {
            self.disturbed |= live.tell_watchers(caller, &mut self.entities.pending);
        }
    }
}

impl Live {
    /// Lists the entity for each watcher but the caller, and gives their bits.
    #[inline]
    pub(super) fn tell_watchers(
        &mut self,
        caller: Caller,
        lists: &mut [BinaryHeap<Reverse<EntityId>>],
    ) -> u64 {
        let others = self.watchers & !if caller < lists.len() { 1 << caller } else { 0 };
        let mut untold = others & !self.pending;
        self.pending |= others;
        if others != 0 {
            self.writer = caller;
        }
        while untold != 0 {
            lists[untold.trailing_zeros() as usize].push(Reverse(self.name.id));
            untold &= untold - 1;
        }
        others
    }
}
