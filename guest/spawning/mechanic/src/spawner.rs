//! The spawner's data.

use crate::area::{Area, Loaded};
use crate::lists::Lists;
use crate::sites::Sites;
use crate::skip::VisitSkip;
use crate::state::State;
use crate::vanilla::Settings;
use crate::world::Terrain;
use rustc_hash::FxHashMap;
use tickloom_farm::bystanders::Bystanders;
use tickloom_farm::config::Config;
use tickloom_farm::geometry::ChunkPos;
use tickloom_farm::hooks::MAX_TRIES;
use tickloom_farm::mob_types::MobTypes;
use tickloom_sdk::{Channel, Field, Stream};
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
    pub(crate) bystanders: Bystanders,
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

impl Spawner {
    /// How far a pack can wander from its start cell, along x or z.
    #[inline]
    pub(crate) fn pack_reach(&self) -> i32 {
        let tries = if self.hooks.pack_size.has_mods() { MAX_TRIES } else { self.vanilla.pack_size };
        5 * tries as i32
    }
}
