//! What a resumed run needs, in each version that has been saved.

use crate::mobs::Mobs;
use serde::{Deserialize, Serialize};
use tickloom_farm::config::NamedBox;
use tickloom_farm::outcome::{Funnel, Outcome};
use tickloom_farm::rates::Series;
use tickloom_farm::sky::Sky;
use tickloom_farm::tally::{Cells, Density, Harvest, Passes, Tally};
use tickloom_sdk::{EntityId, SavedState, Vec3};

/// The outcomes that only later versions have.
pub const MISSING_OUTCOMES: [Outcome; 4] =
    [Outcome::Unloaded, Outcome::TooFar, Outcome::SpawnProof, Outcome::Cost];

/// Released, with every type in it: see [`SavedState`] before you change one.
#[derive(Serialize, Deserialize)]
pub struct State<T = Tally> {
    /// The tick being run, or else the last one.
    pub tick: u64,
    /// In order of joining, without spectators.
    pub players: Vec<(EntityId, Vec3)>,
    /// The size of the game's hash table of eligible chunks.
    pub slots: u32,
    pub sky: Sky,
    pub mobs: Mobs,
    pub tally: T,
}

/// It has four categories, and numbers the outcomes without [`MISSING_OUTCOMES`].
#[derive(Serialize, Deserialize)]
pub struct TallyV1 {
    names: Vec<String>,
    boxes_are_structures: bool,
    funnel: [[[u64; 2]; 32]; 4],
    density: Density,
    passes: [Passes; 4],
    held: Vec<u64>,
    vanished: Vec<u64>,
    boxes: Vec<NamedBox>,
    spawns: Series,
}

impl SavedState for State<TallyV1> {
    type Previous = ();
}

impl SavedState for State {
    type Previous = State<TallyV1>;
}

impl From<State<TallyV1>> for State {
    fn from(State { tick, players, slots, sky, mobs, tally }: State<TallyV1>) -> Self {
        let TallyV1 { names, boxes_are_structures, funnel, density, passes, held, vanished, boxes, spawns } =
            tally;
        let renumber = |counts: [[u64; 2]; 32]| {
            let mut funnel = Funnel::default();
            let outcomes = Outcome::ALL.iter().filter(|outcome| !MISSING_OUTCOMES.contains(outcome));
            for (&outcome, [outside, inside]) in outcomes.zip(counts) {
                funnel.add(outcome, false, outside);
                funnel.add(outcome, true, inside);
            }
            funnel
        };
        let (funnel, passes) = (funnel.map(renumber).into(), passes.into());
        let harvest = Harvest::empty(names.len());
        let tally = Tally {
            names,
            boxes_are_structures,
            funnel,
            density,
            cells: Cells::default(),
            passes,
            held,
            vanished,
            boxes,
            spawns,
            harvest,
        };
        Self { tick, players, slots, sky, mobs, tally }
    }
}
