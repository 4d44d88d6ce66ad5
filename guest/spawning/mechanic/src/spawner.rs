//! The spawner's data.

use crate::area::{Area, ChunkPos, Loaded};
use crate::config::Config;
use crate::lists::Lists;
use crate::mob_types::MobTypes;
use crate::mobs::Mobs;
use crate::sites::Sites;
use crate::skip::VisitSkip;
use crate::tally::Tally;
use crate::vanilla::{MAX_TRIES, Settings};
use crate::world::{Sky, Terrain};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Channel, EntityId, Field, SavedState, Stream, Vec3};
use tickloom_spawning::Hooks;

/// The mob spawner of 1.8.
pub struct Spawner {
    pub(crate) state: State,
    pub(crate) config: Config,
    pub(crate) terrain: Terrain,
    pub(crate) hooks: Hooks,
    pub(crate) vanilla: Settings,
    pub(crate) mob_types: MobTypes,
    pub(crate) lists: [Lists; 4],
    pub(crate) sites: Sites,
    /// Whether a mod has a say in each try.
    pub(crate) has_walk_mods: bool,
    /// Nothing if one has, or decides the size of packs.
    pub(crate) visit_skip: Option<VisitSkip>,
    pub(crate) area: Area,
    pub(crate) loaded: Loaded,
    /// The players' chunks, for which `area` and `loaded` hold.
    pub(crate) player_chunks: Vec<ChunkPos>,
    /// The obstacles that are not mobs: the box of each, and its size if its body gives none.
    pub(crate) others: FxHashMap<EntityId, (Aabb, (f32, f32))>,
    /// The tags that mods have given this tick's mobs, by serial number.
    pub(crate) new_tags: FxHashMap<u64, Vec<Field>>,
    /// The spawner's own generator.
    pub(crate) random: Stream,
    /// Seeds the generator of each mob, which the game seeds from the clock.
    pub(crate) seeds: Stream,
    pub(crate) spawn_events: Channel<7>,
    pub(crate) census_events: Channel<6>,
    /// Whether the run was resumed, and the world not yet compared with the saved state.
    pub(crate) is_stale: bool,
}

/// What a resumed run needs. Released, with every type in it: see [`SavedState`] before you change one.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The tick being run, or else the last one.
    pub tick: u64,
    /// In order of joining, without spectators.
    pub players: Vec<(EntityId, Vec3)>,
    /// The size of the game's hash table of eligible chunks.
    pub slots: u32,
    pub sky: Sky,
    pub mobs: Mobs,
    pub tally: Tally,
}

impl SavedState for State {
    type Previous = ();
}

impl Spawner {
    /// How far a pack can wander from its start cell, along x or z.
    #[inline]
    pub(crate) fn pack_reach(&self) -> i32 {
        let tries = if self.hooks.pack_size.has_mods() { MAX_TRIES } else { self.vanilla.pack_size };
        5 * tries as i32
    }

    /// The same terrain with empty caches, for a report, which may change nothing.
    pub(crate) fn fresh_terrain(&self) -> Terrain {
        Terrain::new(self.terrain.facts.clone())
    }
}
