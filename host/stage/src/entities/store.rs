//! Where a run keeps its entities.

use crate::phases::{NO_PHASE, PhaseId, Phases};
use crate::{Caller, EntityName, HOST, RunConfig};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Arc;
use tickloom_world::{Body, ChunkPos, Entity, EntityId, Progress, Tags};

pub(crate) const NAMESPACE: &str = "minecraft:";

#[derive(Default)]
pub(crate) struct Entities {
    pub live: HashMap<EntityId, Live, BuildHasherDefault<InOrder>>,
    pub last_id: EntityId,
    pub kinds: FxHashMap<Arc<str>, KindEntry>,
    pub loaded_chunks: BTreeSet<ChunkPos>,
    /// A bit for each mechanic that watches every kind.
    pub watching_all: u64,
    /// Whether any watches a kind without its namespace.
    pub watches_short_names: bool,
    /// For each mechanic, what others have changed or removed and it has not yet taken.
    pub pending: Vec<BinaryHeap<Reverse<EntityId>>>,
    /// Whose bodies have changed in this step, and who changed them. Kept only if recorded.
    pub moved: BTreeMap<EntityId, Caller>,
    /// Those removed in this step, so that their last events still have a name.
    pub removed: FxHashMap<EntityId, EntityName>,
    pub tag_bytes: usize,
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
    pub watchers: u64,
}

pub(crate) struct Live {
    pub name: EntityName,
    pub body: Body,
    pub tags: Tags,
    /// The phase, and the tick in which it was entered.
    pub phase: (PhaseId, u64),
    pub watchers: u64,
    /// A bit for each mechanic in whose `pending` list it stands.
    pub pending: u64,
    /// A bit for each mechanic that has not taken a change since a tag was set.
    pub retagged: u64,
    /// Who last added or changed it while another watched.
    pub writer: Caller,
}

impl Live {
    /// Every entity is of the kind "".
    pub fn is_of(&self, kind: &str) -> bool {
        kind.is_empty() || *self.name.kind == *kind || self.name.kind.strip_prefix(NAMESPACE) == Some(kind)
    }
}

impl Entities {
    pub fn new(config: &RunConfig, phases: &mut Phases) -> Self {
        let mechanics = config.plugins.iter().filter(|plugin| plugin.is_mechanic).count();
        let mut entities = Self { pending: vec![BinaryHeap::new(); mechanics], ..Self::default() };
        for (&id, entity) in &config.world.entities {
            entities.last_id = id;
            entities.insert(id, entity.clone());
        }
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
