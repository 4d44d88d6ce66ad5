//! The start of a run, from the world's player or from a saved run, and its end.

use crate::answer::{Landing, Phase, Table, Transitions};
use crate::macros::{self, Start};
use crate::mechanic::{Movement, RunState};
use crate::own_keys::Bindings;
use crate::physics::{Physics, Player, Vanilla};
use crate::rules::{Choice, Effects, MAX_SPEED, Rules, situations};
use crate::saved::{self, Saved};
use crate::script::Script;
use crate::terrain::Terrain;
use crate::{plan, report, solver};
use std::ops::RangeInclusive;
use tickloom_physics::{Obstacles, within};
use tickloom_sdk::{
    Aabb, BlockPos, Body, Channel, Field, Launch, PLAYER, Plugin, Problem, Reach, Result, Tickable, Value,
    Vec3, enter_phase, host, settings,
};

/// The heights at which a player may start.
const HEIGHTS: RangeInclusive<f64> = -128.0..=4096.0;
/// A floor this close under the feet carries the player.
const CONTACT: f64 = 1e-6;

impl Plugin for Movement {
    fn start(launch: &Launch) -> Result<Self> {
        let saved = saved::restore(launch)?;
        let is_new = saved.is_none();
        let (plan, choice) = plan_and_rules();
        let choice = if is_new { choice } else { choice.let_in() };
        choice.check(situations::ANY, "")?;
        let rules = choice.rules;
        host::physics::use_version(rules.name);
        let bindings = Bindings::from_settings(Reach::of(launch, "own-keys").is_hooked())?;
        let must_find = settings::flag("find") && plan.is_empty() && settings::get("macro") == Value::None;
        // A saved search carries on with what it found.
        let mut found = saved.as_ref().and_then(|saved| saved.found.clone()).filter(|_| must_find);
        let plan = found.as_ref().map_or(plan, |found| found.plan.clone());
        let mut script = Script::from_settings(plan, rules, bindings.all())?;
        host::entities::watch(PLAYER);

        let carries_on = saved.as_ref().is_some_and(|saved| saved.fingerprint == script.fingerprint())
            && must_find == found.is_some();
        let is_placed = !carries_on && saved.as_ref().is_some_and(|saved| was_placed(&saved.player));
        let plan_decided = saved.as_ref().filter(|_| carries_on).map(|saved| saved.plan_decides);
        let (mut physics, state) = match saved {
            Some(Saved { state, .. }) if is_placed => (new_player(launch, rules, None)?, state),
            Some(Saved { player, state, .. }) => (Physics::new(launch, rules, player)?, state),
            None => {
                let mut physics = new_player(launch, rules, script.start)?;
                let phase = Phase::of(&mut physics);
                enter_phase(launch.tick, physics.player.id, phase.name(), None, "the start");
                let state = RunState::new(launch.tick, &physics.player, phase);
                (physics, state)
            }
        };
        physics.player.take_tags()?;
        let landing = Landing::from_settings(&mut physics, carries_on)?;
        if must_find && !carries_on {
            let advice = "say which block to reach, as in --set movement.landing=X,Y,Z";
            let solved = solver::find(&mut physics, landing.as_ref().ok_or_else(|| Problem::new(advice))?)?;
            script = Script::from_settings(solved.plan.clone(), rules, bindings.all())?;
            found = Some(solved);
        }
        let placed_at = host::entities::get(physics.player.id).map(|body| body.pos);
        if is_new && script.start.is_none() && placed_at != Some(physics.player.pos) {
            script.notes.push(
                "player.pos names a block, so the player starts on top of it, and is not buried.".to_owned(),
            );
        }
        if carries_on {
            script.recompile(&state.meter.later.results)?;
            if !state.meter.fits(&script.program) {
                return Err(Problem::new(
                    "these variables change which words the saved run has gone through; run the plan from its start",
                ));
            }
        }
        let plan_decides =
            plan_decided.unwrap_or_else(|| landing.is_none() && may_decide_ground(&script, &physics));
        let played = (script.program.is_open && macros::is_exported()).then(Vec::new);
        if played.is_some() && carries_on {
            return Err(Problem::with_setting(
                "plan",
                "its keys depend on how the run went; export it from its start",
            ));
        }
        let mut movement = Self {
            table: Table::new(if host::report::is_read() { table_rows() } else { 0 }),
            states: Channel::open("state", ["keys", "on_ground", "sprinting", "hit_wall", "in_water"]),
            transitions: Transitions::open(),
            is_waiting: false,
            is_watched: physics.hooks.any_has_mods()
                || choice.forbidden != 0
                || plan_decides
                || landing.is_some()
                || script.program.is_open
                || !script.program.watches.is_empty(),
            choice,
            bindings,
            physics,
            script,
            state,
            plan_decides,
            landing,
            played,
            found,
        };
        if !is_new && !is_placed {
            movement.adopt_body(host::entities::get(movement.physics.player.id))?;
        }
        if !is_new && !carries_on {
            // Other words on a saved run begin where it was saved.
            movement.state = RunState::new(launch.tick, &movement.physics.player, movement.state.phase);
        }
        movement.is_waiting = settings::flag("wait") && !movement.state.cursor.has_begun();
        if !movement.is_waiting {
            movement.run_actions()?;
        }
        movement.write_back();
        Ok(movement)
    }

    /// The only command is `go`. The plan's distances count from where the player is by then.
    fn act(&mut self, tick: u64, _: &str, _: &[Field]) -> Result {
        if !std::mem::take(&mut self.is_waiting) {
            return Err(Problem::new("the plan has begun already; movement.wait=true holds it for one `go`"));
        }
        self.between_ticks(tick, |movement| {
            let Self { state, physics, .. } = movement;
            *state = RunState { gone: state.gone, ..RunState::new(tick - 1, &physics.player, state.phase) };
            movement.run_actions()
        })
    }

    fn save(&self) -> Vec<u8> {
        saved::save(self)
    }

    fn report(&self) {
        report::give(self);
    }
}

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        let rules = plan_and_rules().1.rules;
        Ok(Self { rules, terrain: Terrain::new(rules.version), effects: Effects::read(rules)? })
    }
}

fn table_rows() -> usize {
    let usual = if host::report::wants_details() { 60 } else { 0 };
    settings::get("table").int().unwrap_or(usual) as usize
}

fn plan_and_rules() -> (String, Choice) {
    let plan = settings::text("plan");
    let named = plan::release_named(&plan).filter(|_| settings::get("macro") == Value::None);
    (plan, Choice::new(named))
}

/// Only Mothball's movement words say what is ground, and only on bare ground do no blocks say otherwise.
fn may_decide_ground(script: &Script, physics: &Physics) -> bool {
    settings::text("ground") == "plan"
        && !script.is_macro()
        && !script.program.has_raw_keys
        && physics.player.on_ground
        && host::facts::get("build") == Value::None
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
    if start.is_none() && settings::get("on_ground") == Value::None {
        step_onto_named_block(&mut physics)?;
    }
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

/// Whole numbers that lie inside a block name that block, so the player stands in the middle of its top.
fn step_onto_named_block(physics: &mut Physics) -> Result {
    let Player { pos, bounds, .. } = physics.player;
    if pos != pos.cell().corner() {
        return Ok(());
    }
    let mut highest: Option<Aabb> = None;
    physics
        .terrain
        .boxes_of(pos.cell(), |part| highest = highest.filter(|it| it.max.y >= part.max.y).or(Some(part)));
    let top = highest.map(|part| Vec3 { y: part.max.y, ..part.feet() });
    match top.filter(|&top| !physics.terrain.obstructs(&bounds.shifted(top - pos))) {
        Some(top) => physics.set_position(top),
        None => Ok(()),
    }
}
