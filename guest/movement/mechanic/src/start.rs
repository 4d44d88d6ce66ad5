//! The start of a run, from the world's player or from a saved run, and its end.

use crate::answer::{Journal, Landing, Meter, Phase, Table, Verdict};
use crate::macros::Start;
use crate::mechanic::{Movement, RunState};
use crate::own_keys::{Bindings, OwnKeys};
use crate::physics::{Later, Physics, Player, Vanilla};
use crate::plan::Cursor;
use crate::report;
use crate::rules::{Choice, Effects, MAX_SPEED, Rules, situations};
use crate::script::Script;
use crate::terrain::Terrain;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use tickloom_physics::{Obstacles, within};
use tickloom_sdk::{
    Aabb, BlockPos, Body, Channel, Launch, PLAYER, Plugin, Problem, Reach, Result, SavedState, Tickable,
    Vec3, enter_phase, host, settings,
};

/// The heights at which a player may start.
const HEIGHTS: RangeInclusive<f64> = -128.0..=4096.0;
/// A floor this close under the feet carries the player.
const CONTACT: f64 = 1e-6;

/// The last is the script's fingerprint. Released, with every type in it: see [`SavedState`] before you change one.
#[derive(Serialize, Deserialize)]
struct SavedV1(Player, RunState, u64);

impl SavedState for SavedV1 {
    type Previous = ();
}

/// With the fields that the types of version 1 skip.
#[derive(Serialize, Deserialize)]
struct Saved(SavedV1, Later, OwnKeys);

impl SavedState for Saved {
    type Previous = SavedV1;
}

impl From<SavedV1> for Saved {
    fn from(old: SavedV1) -> Self {
        let mut later = Later::default();
        later.fall.is_partial = true;
        Self(old, later, OwnKeys::NONE)
    }
}

impl Plugin for Movement {
    fn start(launch: &Launch) -> Result<Self> {
        let choice = Choice::new(None);
        let choice = if launch.saved.is_some() { choice.let_in() } else { choice };
        choice.check(situations::ANY, "")?;
        let rules = choice.rules;
        host::physics::use_version(rules.name);
        let bindings = Bindings::from_settings(Reach::of(launch, "own-keys").is_hooked())?;
        let script = Script::from_settings(rules, bindings.all())?;
        host::entities::watch(PLAYER);
        let (saved, same_script) = match Saved::restore(launch)? {
            Some(Saved(SavedV1(mut player, mut state, fingerprint), later, own_keys)) => {
                (player.later, state.cursor.controls.own_keys) = (later, own_keys);
                (Some((player, state)), fingerprint == script.fingerprint())
            }
            None => (None, false),
        };
        let is_new = saved.is_none();
        let is_placed = !same_script && saved.as_ref().is_some_and(|(player, _)| was_placed(player));
        let (mut physics, state) = match saved {
            Some((_, state)) if is_placed => (new_player(launch, rules, None)?, state),
            Some((player, state)) => (Physics::new(launch, rules, player)?, state),
            None => {
                let mut physics = new_player(launch, rules, script.start)?;
                let phase = Phase::of(&mut physics);
                enter_phase(launch.tick, physics.player.id, phase.name(), None, "the start");
                let state = RunState::new(launch.tick, &physics.player, phase);
                (physics, state)
            }
        };
        physics.player.take_tags()?;
        let landing = Landing::from_settings(&mut physics.terrain)?;
        if !same_script && landing.as_ref().is_some_and(|landing| landing.surfaces.is_empty()) {
            return Err(Problem::with_setting(
                "landing",
                "nothing solid is there; name the block itself, not the air above it",
            ));
        }
        let mut movement = Self {
            table: Table::new(if host::report::is_read() { settings::int("table") as usize } else { 0 }),
            states: Channel::open("state", ["keys", "on_ground", "sprinting", "hit_wall", "in_water"]),
            transitions: Default::default(),
            is_watched: physics.hooks.any_has_mods() || choice.forbidden != 0,
            choice,
            bindings,
            physics,
            script,
            state,
            landing,
        };
        if !is_new && !is_placed {
            movement.adopt_body(host::entities::get(movement.physics.player.id))?;
        }
        if !is_new && !same_script {
            // Other words on a saved run begin where it was saved.
            movement.state = RunState::new(launch.tick, &movement.physics.player, movement.state.phase);
        }
        movement.run_actions()?;
        movement.write_back();
        Ok(movement)
    }

    fn save(&self) -> Vec<u8> {
        let (player, state) = (&self.physics.player, &self.state);
        let saved =
            ((player, state, self.script.fingerprint()), player.later, state.cursor.controls.own_keys);
        tickloom_sdk::save(Saved::VERSION, &saved)
    }

    fn report(&self) {
        report::give(self);
    }
}

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        let rules = Choice::new(None).rules;
        Ok(Self { rules, terrain: Terrain::new(rules.version), effects: Effects::read(rules)? })
    }
}

impl RunState {
    fn new(tick: u64, player: &Player, phase: Phase) -> Self {
        let Player { pos, velocity, yaw, pitch, .. } = *player;
        Self {
            tick,
            start: Start { pos, velocity, yaw, pitch },
            cursor: Cursor::new(yaw, pitch),
            phase,
            meter: Meter::new(pos),
            journal: Journal::default(),
            verdict: Verdict::default(),
            highest: pos.y,
            gone: false,
        }
    }
}

/// Whether the saved player has since been put at rest somewhere else, and so keeps no sprint or fall.
fn was_placed(saved: &Player) -> bool {
    host::entities::get(saved.id).is_some_and(|body| body.pos != saved.pos && body.velocity == Vec3::ZERO)
}

fn new_player(launch: &Launch, rules: &'static Rules, start: Option<Start>) -> Result<Physics> {
    let body = host::entities::all(PLAYER).first().copied();
    let body = body.ok_or_else(|| {
        Problem::new("there is no player to move; set player.pos to X,Y,Z, or X,Z to stand on the ground")
    })?;
    let body = start.map_or(body, |Start { pos, velocity, yaw, .. }| Body { pos, velocity, yaw, ..body });
    let advice = if start.is_some() {
        "it is the macro's start, which movement.macro_start=false leaves out"
    } else {
        "set player.pos"
    };
    let BlockPos { x, y, z } = body.pos.cell();
    if !HEIGHTS.contains(&body.pos.y) {
        let (min, max) = HEIGHTS.into_inner();
        return Err(Problem::new(format!(
            "the player starts at the height {y}, far outside the world, not from {min} to {max}; {advice}"
        )));
    }
    let player = Player::new(&body)?;
    if host::blocks::get_chunk(x >> 4, z >> 4).is_none() {
        return Err(Problem::new(format!(
            "the player starts at {x}, {y}, {z}, outside the world: it has no chunk there; {advice}"
        )));
    }
    if !within(body.velocity, MAX_SPEED) {
        return Err(Problem::new(format!(
            "the player starts faster than {MAX_SPEED} blocks a tick; give a lower velocity"
        )));
    }
    let mut physics = Physics::new(launch, rules, player)?;
    let Aabb { min, max } = physics.player.bounds;
    let soles = Aabb { min: Vec3 { y: min.y - CONTACT, ..min }, max: Vec3 { y: min.y + CONTACT, ..max } };
    match settings::get("on_ground").flag() {
        Some(on_ground) => physics.player.on_ground = on_ground,
        None if body.velocity.y <= 0.0 && physics.terrain.obstructs(&soles) => physics.player.rest(),
        None => {}
    }
    physics.find_support();
    Ok(physics)
}
