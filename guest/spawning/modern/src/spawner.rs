//! The spawner's data.

use crate::area::Area;
use crate::census::Census;
use crate::mobs::Mobs;
use crate::rules::Rules;
use crate::sites::Sites;
use crate::tracking::Others;
use crate::world::Terrain;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tickloom_farm::sky::Sky;
use tickloom_farm::tally::Tally;
use tickloom_sdk::{Channel, Field, SavedState, Stream};

/// The mob spawner of 1.18.2 to 26.3.
pub struct Spawner {
    pub(crate) state: State,
    pub(crate) rules: Rules,
    pub(crate) terrain: Terrain,
    pub(crate) area: Area,
    pub(crate) sites: Sites,
    pub(crate) census: Census,
    pub(crate) others: Others,
    /// The indices of the area's chunks, as they were last shuffled.
    pub(crate) order: Vec<u32>,
    /// The tags that mods have given this tick's mobs, by serial number.
    pub(crate) new_tags: FxHashMap<u64, Vec<Field>>,
    /// The dimension's generator, which makes every draw until a mob is accepted.
    pub(crate) random: Stream,
    /// Finishes mobs, and seeds their own generators. The game mixes these draws with many that change no rate.
    pub(crate) seeds: Stream,
    pub(crate) spawn_events: Channel<7>,
    pub(crate) census_events: Channel<9>,
    /// Whether the run was resumed, and the world not yet compared with the saved state.
    pub(crate) is_stale: bool,
}

/// What a resumed run needs: see [`SavedState`] before you change a type in it.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The tick being run, or else the last one.
    pub tick: u64,
    pub sky: Sky,
    pub mobs: Mobs,
    pub tally: Tally,
}

impl SavedState for State {
    type Previous = ();
}
