//! Setting out, from the world's player or from a saved run.

use crate::answer::{Journal, Landing, Phase, Table, Tape, Verdict};
use crate::axis::within;
use crate::macros::Start;
use crate::mechanic::{Course, FORMAT, Movement};
use crate::physics::{Physics, Player};
use crate::plan::Cursor;
use crate::rules::{Rules, TOP_SPEED};
use crate::script::Script;
use std::ops::RangeInclusive;
use tickloom_sdk::{
    Aabb, BlockPos, Body, Channel, Launch, PLAYER, Problem, Result, Vec3, enter_phase, host, restore,
    settings,
};

/// The heights at which a player may start.
const HEIGHTS: RangeInclusive<f64> = -128.0..=4096.0;
/// A floor this close under the feet carries the player.
const CONTACT: f64 = 1e-6;

impl Movement {
    pub(crate) fn set_out(launch: &Launch) -> Result<Self> {
        let rules = Rules::chosen();
        let script = Script::from_settings(rules)?;
        host::entities::watch(PLAYER);
        let (saved, same_script) = match restore::<(Player, Course, u64)>(FORMAT, launch)? {
            Some((player, course, fingerprint)) => {
                (Some((player, course)), fingerprint == script.fingerprint())
            }
            None => (None, false),
        };
        let is_new = saved.is_none();
        let (mut physics, course) = match saved {
            Some((mut player, course)) => {
                player.conform_to(rules);
                (Physics::new(launch, rules, player)?, course)
            }
            None => {
                let mut physics = new_player(launch, rules, script.start)?;
                let phase = Phase::of(&mut physics);
                enter_phase(launch.tick, physics.player.id, phase.name(), None, "the start");
                let course = Course::new(launch.tick, &physics.player, phase);
                (physics, course)
            }
        };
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
            physics,
            script,
            course,
            landing,
        };
        if !is_new {
            movement.take_over(host::entities::get(movement.physics.player.id))?;
        }
        if !is_new && !same_script {
            // Other words on a saved run begin where it was saved.
            movement.course = Course::new(launch.tick, &movement.physics.player, movement.course.phase);
        }
        movement.do_deeds()?;
        movement.write_back();
        Ok(movement)
    }
}

impl Course {
    fn new(tick: u64, player: &Player, phase: Phase) -> Self {
        let Player { pos, velocity, yaw, pitch, .. } = *player;
        Self {
            tick,
            start: Start { pos, velocity, yaw, pitch },
            cursor: Cursor::new(yaw, pitch),
            phase,
            tape: Tape::new(pos),
            journal: Journal::default(),
            verdict: Verdict::default(),
            highest: pos.y,
            gone: false,
        }
    }
}

fn new_player(launch: &Launch, rules: Rules, start: Option<Start>) -> Result<Physics> {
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
        let (least, most) = HEIGHTS.into_inner();
        return Err(Problem::new(format!(
            "the player starts at the height {y}, far outside the world, not from {least} to {most}; {advice}"
        )));
    }
    let player = Player::new(&body)?;
    if host::blocks::get_chunk(x >> 4, z >> 4).is_none() {
        return Err(Problem::new(format!(
            "the player starts at {x}, {y}, {z}, outside the world: it has no chunk there; {advice}"
        )));
    }
    if !within(body.velocity, TOP_SPEED) {
        return Err(Problem::new(format!(
            "the player starts faster than {TOP_SPEED} blocks a tick; give a lower velocity"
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
    Ok(physics)
}
