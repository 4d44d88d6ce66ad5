//! The mechanic's state in a saved run.

use crate::answer::{landing, meter};
use crate::mechanic::{Movement, RunState};
use crate::own_keys::OwnKeys;
use crate::physics::{self, Player};
use crate::plan;
use crate::solver::Found;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Launch, Result, SavedState};

/// The last is the script's fingerprint. Released, with every type in it: see [`SavedState`] before you change one.
#[derive(Serialize, Deserialize)]
struct V1(Player, RunState, u64);

#[derive(Serialize, Deserialize)]
struct V2(V1, Additions);

/// The fields that the types of version 1 skip, and more.
#[derive(Default, Serialize, Deserialize)]
struct Additions {
    player: physics::Later,
    own_keys: OwnKeys,
    cursor: plan::Later,
    meter: meter::Later,
    verdict: landing::Later,
    plan_decides: bool,
    found: Option<Found>,
}

impl SavedState for V1 {
    type Previous = ();
}

impl SavedState for V2 {
    type Previous = V1;
}

impl From<V1> for V2 {
    fn from(old: V1) -> Self {
        let mut additions = Additions::default();
        additions.player.fall.is_partial = true;
        Self(old, additions)
    }
}

pub struct Saved {
    pub player: Player,
    pub state: RunState,
    pub fingerprint: u64,
    pub plan_decides: bool,
    pub found: Option<Found>,
}

pub fn restore(launch: &Launch) -> Result<Option<Saved>> {
    Ok(V2::restore(launch)?.map(|V2(V1(mut player, mut state, fingerprint), more)| {
        player.later = more.player;
        state.cursor.controls.own_keys = more.own_keys;
        (state.cursor.later, state.meter.later, state.verdict.later) =
            (more.cursor, more.meter, more.verdict);
        Saved { player, state, fingerprint, plan_decides: more.plan_decides, found: more.found }
    }))
}

pub fn save(Movement { physics, state, script, plan_decides, found, .. }: &Movement) -> Vec<u8> {
    let additions = Additions {
        player: physics.player.later,
        own_keys: state.cursor.controls.own_keys,
        cursor: state.cursor.later.clone(),
        meter: state.meter.later.clone(),
        verdict: state.verdict.later,
        plan_decides: *plan_decides,
        found: found.clone(),
    };
    tickloom_sdk::save(V2::VERSION, &((&physics.player, state, script.fingerprint()), additions))
}
