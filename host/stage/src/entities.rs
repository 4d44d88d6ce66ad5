//! Where a run keeps its entities.

use crate::phases::{NO_PHASE, PhaseId, Phases};
use crate::{Caller, EntityName, HOST, RunConfig, limits};
use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Arc;
use tickloom_world::{Body, ChunkPos, Entity, EntityId, MAX_COORDINATE, Progress, Tags, Value};

pub(crate) const NAMESPACE: &str = "minecraft:";

/// An entity of a run, to look at.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EntityView<'a> {
    /// Its kind, and its number within that.
    pub name: EntityName,
    /// Where it is and how it moves.
    pub body: Body,
    /// The phase that it is in, if it has phases.
    pub phase: Option<&'a str>,
    /// The rest of what a save holds on it, under the game's own tag names.
    pub tags: &'a Tags,
}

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

#[derive(Default)]
pub(crate) struct Entities {
    pub live: HashMap<EntityId, Live, BuildHasherDefault<InOrder>>,
    last_id: EntityId,
    pub kinds: FxHashMap<Arc<str>, KindEntry>,
    pub loaded_chunks: BTreeSet<ChunkPos>,
    /// A bit for each mechanic that watches every kind.
    watching_all: u64,
    /// Whether any watches a kind without its namespace.
    watches_short_names: bool,
    /// For each mechanic, what others have changed or removed and it has not yet taken.
    pending: Vec<BinaryHeap<Reverse<EntityId>>>,
    /// Whose bodies have changed in this step, and who changed them. Kept only if recorded.
    pub moved: BTreeMap<EntityId, Caller>,
    /// Those removed in this step, so that their last events still have a name.
    removed: FxHashMap<EntityId, EntityName>,
    tag_bytes: usize,
}

/// Keeps neighbouring ids next to each other in memory, since a mechanic goes through a crowd in order.
#[derive(Default)]
pub(crate) struct InOrder(u64);

impl Hasher for InOrder {
    fn write(&mut self, _: &[u8]) {
        unreachable!("ids are u32");
    }

    /// The table takes its slot from the low bits, and tells keys apart by the top seven.
    fn write_u32(&mut self, id: u32) {
        self.0 = u64::from(id) | u64::from(id) << 57;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
pub(crate) struct KindEntry {
    pub count: u32,
    /// A bit for each mechanic that watches this kind.
    watchers: u64,
}

pub(crate) struct Live {
    pub name: EntityName,
    pub body: Body,
    pub tags: Tags,
    /// The phase, and the tick in which it was entered.
    pub phase: (PhaseId, u64),
    watchers: u64,
    /// A bit for each mechanic in whose `pending` list it stands.
    pending: u64,
    /// A bit for each mechanic that has not taken a change since a tag was set.
    retagged: u64,
    /// Who last added or changed it while another watched.
    pub writer: Caller,
}

impl Live {
    /// Every entity is of the kind "".
    pub fn is_of(&self, kind: &str) -> bool {
        kind.is_empty() || *self.name.kind == *kind || self.name.kind.strip_prefix(NAMESPACE) == Some(kind)
    }

    /// Lists the entity for each watcher but the caller, and gives their bits.
    #[inline]
    fn tell_watchers(&mut self, caller: Caller, lists: &mut [BinaryHeap<Reverse<EntityId>>]) -> u64 {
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

impl Entities {
    pub fn new(config: &RunConfig, phases: &mut Phases) -> Self {
        let mechanics = config.plugins.iter().filter(|plugin| plugin.is_mechanic).count();
        let mut entities = Self { pending: vec![BinaryHeap::new(); mechanics], ..Self::default() };
        // Those that were pasted into a saved run are numbered after all that it has had.
        let is_pasted = |id| config.world.progress.as_ref().is_some_and(|saved| id > saved.last_entity);
        for (&id, entity) in config.world.entities.iter().filter(|(id, _)| !is_pasted(**id)) {
            entities.insert(id, entity.clone());
        }
        entities.last_id = config.world.entities.keys().next_back().copied().unwrap_or_default();
        if let Some(progress) = &config.world.progress {
            entities.last_id = entities.last_id.max(progress.last_entity);
            entities.loaded_chunks = progress.loaded_chunks.clone();
            for (kind, &count) in &progress.kind_counts {
                entities.kinds.entry(kind.as_str().into()).or_default().count = count;
            }
            for (id, (number, phase)) in &progress.labels {
                if let Some(live) = entities.live.get_mut(id) {
                    live.name.number = *number;
                    live.phase =
                        phase.as_ref().map_or(live.phase, |(phase, since)| (phases.id(phase), *since));
                }
            }
        }
        for (&id, entity) in config.world.entities.iter().filter(|(id, _)| is_pasted(**id)) {
            entities.insert(id, entity.clone());
        }
        entities
    }

    pub fn insert(&mut self, id: EntityId, Entity { kind, body, tags }: Entity) {
        let kind = self
            .kinds
            .get_key_value(kind.as_str())
            .map_or_else(|| kind.as_str().into(), |(known, _)| known.clone());
        let by_short_name = || self.kinds.get(kind.strip_prefix(NAMESPACE)?).map(|entry| entry.watchers);
        let more_watchers = if self.watches_short_names { by_short_name().unwrap_or(0) } else { 0 };
        let entry = self.kinds.entry(kind.clone()).or_default();
        entry.count = entry.count.saturating_add(1);
        let name = EntityName { id, kind, number: entry.count };
        let watchers = entry.watchers | more_watchers | self.watching_all;
        self.live.insert(
            id,
            Live { name, body, tags, phase: (NO_PHASE, 0), watchers, pending: 0, retagged: 0, writer: HOST },
        );
    }

    /// Those of one kind, or of every kind for "", oldest first.
    pub fn in_order(&self, kind: &str) -> Vec<&Live> {
        let mut found: Vec<_> = self.live.values().filter(|live| live.is_of(kind)).collect();
        found.sort_unstable_by_key(|live| live.name.id);
        found
    }

    pub fn name(&self, id: EntityId) -> Option<&EntityName> {
        self.live.get(&id).map(|live| &live.name).or_else(|| self.removed.get(&id))
    }

    pub fn forget_removed(&mut self) {
        if !self.removed.is_empty() {
            self.removed.clear();
        }
    }

    pub fn hash(&self, phases: &Phases, hasher: &mut blake3::Hasher) {
        for Live { name, body, phase, .. } in self.in_order("") {
            let phase = phases.name(phase.0).unwrap_or_default();
            hasher.update(format!("{name} {phase}\n").as_bytes());
            hasher.update(body_numbers(body).map(f64::to_le_bytes).as_flattened());
        }
    }

    pub fn store(&self, phases: &Phases, progress: &mut Progress) -> BTreeMap<EntityId, Entity> {
        progress.last_entity = self.last_id;
        progress.loaded_chunks = self.loaded_chunks.clone();
        progress.kind_counts =
            self.kinds.iter().map(|(kind, entry)| (kind.to_string(), entry.count)).collect();
        let stored = self.live.iter().map(|(&id, live)| {
            let phase = phases.name(live.phase.0).map(|phase| (phase.to_owned(), live.phase.1));
            progress.labels.insert(id, (live.name.number, phase));
            (id, Entity { kind: live.name.kind.to_string(), body: live.body, tags: live.tags.clone() })
        });
        stored.collect()
    }

    pub fn watch(&mut self, caller: Caller, kind: &str) -> Result<()> {
        limits::check_name(kind, self.kinds.len(), "kinds of entity")?;
        self.watches_short_names |= !kind.is_empty() && !kind.contains(':');
        *if kind.is_empty() {
            &mut self.watching_all
        } else {
            &mut self.kinds.entry(kind.into()).or_default().watchers
        } |= 1 << caller;
        for live in self.live.values_mut().filter(|live| live.is_of(kind)) {
            live.watchers |= 1 << caller;
        }
        Ok(())
    }

    #[inline]
    pub fn take_change(&mut self, caller: Caller) -> Option<Change> {
        let waiting = self.pending.get_mut(caller)?;
        let Reverse(id) = waiting.pop()?;
        let mut change = Change { id, body: None, is_retagged: false, is_last: waiting.is_empty() };
        if let Some(live) = self.live.get_mut(&id) {
            let bit = 1 << caller;
            (change.body, change.is_retagged) = (Some(live.body), live.retagged & bit != 0);
            (live.pending, live.retagged) = (live.pending & !bit, live.retagged & !bit);
        }
        Some(change)
    }

    #[inline]
    pub fn check_id(&self, id: EntityId) -> Result<()> {
        ensure!((1..=self.last_id).contains(&id), "used the entity id {id}, which the host never gave out");
        Ok(())
    }

    pub fn next_id(&mut self) -> Result<EntityId> {
        self.last_id = self.last_id.checked_add(1).context("used up the entity ids")?;
        Ok(self.last_id)
    }

    /// Gives a bit for each mechanic that has been told.
    pub fn tell_watchers(&mut self, caller: Caller, id: EntityId) -> u64 {
        self.live.get_mut(&id).map_or(0, |live| live.tell_watchers(caller, &mut self.pending))
    }

    /// Gives what [`Self::tell_watchers`] does, or `None` if nothing has changed.
    #[inline(always)]
    pub fn put(&mut self, caller: Caller, id: EntityId, body: Body) -> Option<u64> {
        // Somebody else may have removed it since the writer last looked.
        let live = self.live.get_mut(&id)?;
        let (old, new) = (body_numbers(&live.body), body_numbers(&body));
        if (0..new.len()).all(|field| old[field].to_bits() == new[field].to_bits()) {
            return None;
        }
        live.body = body;
        Some(live.tell_watchers(caller, &mut self.pending))
    }

    pub fn set_tag(&mut self, id: EntityId, name: String, value: Value) -> Result<()> {
        let Some(live) = self.live.get_mut(&id) else { return Ok(()) };
        live.retagged = u64::MAX;
        self.tag_bytes += tag_size(&value);
        let freed = live.tags.insert(name, value).as_ref().map_or(0, tag_size);
        self.tag_bytes = self.tag_bytes.saturating_sub(freed);
        ensure!(
            self.tag_bytes <= limits::TAG_BYTES,
            "went past the limit of {} bytes of tags",
            limits::TAG_BYTES
        );
        Ok(())
    }

    /// Gives whether it was there.
    pub fn remove(&mut self, tick: u64, id: EntityId, phases: &mut Phases) -> bool {
        let Some(live) = self.live.remove(&id) else { return false };
        self.tag_bytes = self.tag_bytes.saturating_sub(live.tags.values().map(tag_size).sum());
        let (phase, since) = live.phase;
        if phase != NO_PHASE {
            phases.count(&live.name.kind, phase, NO_PHASE, tick.saturating_sub(since));
        }
        self.removed.insert(id, live.name);
        true
    }
}

/// The fields of a `body` event.
pub const BODY_FIELDS: [&str; 11] =
    ["x", "y", "z", "vx", "vy", "vz", "yaw", "pitch", "health", "width", "height"];

/// The values of [`BODY_FIELDS`].
#[inline]
pub fn body_numbers(body: &Body) -> [f64; 11] {
    let ([x, y, z], [vx, vy, vz]) = (body.pos, body.velocity);
    [
        x,
        y,
        z,
        vx,
        vy,
        vz,
        body.yaw.into(),
        body.pitch.into(),
        body.health.into(),
        body.width.into(),
        body.height.into(),
    ]
}

/// Refuses numbers that are not finite, or lie outside the world.
#[inline]
pub fn check_body(body: &Body) -> Result<()> {
    let numbers = body_numbers(body);
    let limit = |field: usize| if field < 6 { f64::from(MAX_COORDINATE) } else { f64::MAX };
    match (0..numbers.len()).find(|&field| !(..=limit(field)).contains(&numbers[field].abs())) {
        None => Ok(()),
        Some(field) => bail!(
            "an entity cannot have {} = {:e}; numbers must be finite, and positions and velocities within the limit of ±{MAX_COORDINATE}",
            BODY_FIELDS[field],
            numbers[field]
        ),
    }
}

/// What a tag counts towards [`limits::TAG_BYTES`].
fn tag_size(value: &Value) -> usize {
    limits::NAME_BYTES + limits::check_value(value).unwrap_or(0)
}
