//! The start of a fight: from a built scene, a save with a dragon, or a save without one.

use super::player_scan::PlayerScan;
use super::runner::{Orders, Technique};
use crate::arena::pillars;
use crate::dragon::Dragon;
use crate::entities::{CRYSTAL, CRYSTAL_SIZE};
use crate::events::caution;
use crate::tally::{Beginning, Tally};
use crate::world::World;
use tickloom_dragon::{Column, DRAGON};
use tickloom_sdk::{Body, PLAYER, Problem, Result, Value, host, settings};

/// The chunks round the origin that hold the pillars.
const ARENA_CHUNKS: i32 = 4;
/// Those in which a dragon that has strayed is sought.
const ISLAND_CHUNKS: i32 = 12;

pub fn begin(orders: Option<&Orders>, world: &mut World) -> Result<(Dragon, PlayerScan)> {
    let mut saved = find_dragon(world.arena.origin());
    if let Some(replaced) = saved.take_if(|_| orders.is_some_and(|orders| orders.is_drill)) {
        host::entities::remove(world.tick, replaced.id);
    }
    let has_fight = world.arena.has_fight();
    if saved.is_none() && !has_fight {
        return Err(Problem::new(
            "there is no dragon here, and only the End gets a new one; put `dimension = \"end\"` in the scenario",
        ));
    }
    let lacks_fountain = has_fight && !world.arena.locate_fountain(&mut world.terrain);
    let is_rematch = saved.is_none() && !world.arena.is_first_fight();
    set_up_crystals(settings::flag("pillars") || is_rematch, world)?;
    if lacks_fountain || is_rematch {
        world.arena.build_fountain(&mut world.terrain, "air");
    }
    let perch_blocks = settings::int("perch_blocks") as i32;
    if perch_blocks > 0 {
        world.arena.raise_perch(&mut world.terrain, perch_blocks);
    }
    for body in host::entities::all(PLAYER) {
        world.players.join(body, &mut world.arrivals);
    }
    if orders.is_some() && world.players.is_empty() {
        return Err(Problem::new("a bed kill needs a player; add one with --set player.pos=100,0"));
    }

    let drilled = orders.and_then(|orders| orders.landing_dragon(world));
    let can_reset = world.arena.is_first_fight();
    let wants_reset = settings::text("saved") == "reset";
    if saved.is_some() && wants_reset && !can_reset {
        let text = "The game replaces only the End's first dragon, so dragon.saved=reset does nothing here.";
        caution(world.tick, "no-reset", text);
    }
    if drilled.is_some() || saved.is_some() && !(wants_reset && can_reset) {
        warn_if_given(world, &["yaw", "head_yaw"], "a dragon that is new");
    }
    if drilled.is_none() {
        warn_if_given(world, &["start_x", "start_y"], "a one-cycle's drill");
    }
    if orders.is_none_or(|orders| orders.technique != Technique::ZeroCycle) {
        warn_if_given(world, &["stand"], "a zero-cycle");
    }

    if let Some(body) = drilled {
        world.tally = Tally::new(Beginning::Drill { pos: body.pos }, world.crystals.len());
        return Ok((Dragon::load(body, "a drill begins", world), PlayerScan::new(false)));
    }
    let Some(body) = saved else {
        let beginning = if is_rematch { Beginning::Rematch } else { Beginning::New };
        world.tally = Tally::new(beginning, world.crystals.len());
        return Ok((Dragon::spawn("a new fight begins", world), PlayerScan::new(false)));
    };
    let dragon = Dragon::load(body, "the dragon was saved in this phase", world);
    // A dragon that a scenario lists has never been in the game.
    let is_from_game = host::entities::tag(body.id, "UUID") != Value::None;
    let beginning = Beginning::Saved {
        phase: dragon.phase(world).name.clone(),
        health: dragon.entity().health(),
        game_resets: can_reset && is_from_game,
    };
    world.tally = Tally::new(beginning, world.crystals.len());
    Ok((dragon, PlayerScan::new(can_reset && wants_reset)))
}

fn warn_if_given(world: &World, names: &[&str], purpose: &str) {
    for name in names.iter().filter(|name| settings::get(name) != Value::None) {
        caution(world.tick, name, &format!("dragon.{name} is for {purpose}, and does nothing here."));
    }
}

/// What the game does to the first dragon when a world is reopened.
#[cold]
pub fn reset_dragon(dragon: &mut Dragon, world: &mut World) {
    dragon.remove(world);
    *dragon = Dragon::spawn("the game replaces the first dragon when the world is reopened", world);
    world.tally.note_reset(world.tick);
}

/// The fight's own dragon if the world has several, or else the oldest.
fn find_dragon(origin: Column) -> Option<Body> {
    let (x, z) = (origin.x >> 4, origin.z >> 4);
    let uuid = host::facts::get("DragonFight.Dragon");
    let within = |chunks| {
        host::entities::load_chunks(x - chunks, z - chunks, x + chunks, z + chunks);
        let dragons = host::entities::all(DRAGON).into_iter();
        dragons.min_by_key(|dragon| host::entities::tag(dragon.id, "UUID") != uuid)
    };
    within(ARENA_CHUNKS).or_else(|| if uuid == Value::None { None } else { within(ISLAND_CHUNKS) })
}

fn set_up_crystals(builds_pillars: bool, world: &mut World) -> Result {
    let chosen = settings::get("crystal_pillars");
    if chosen.numbers().is_some_and(|pillars| pillars.iter().any(|pillar| pillar.fract() != 0.0)) {
        return Err(Problem::with_setting("crystal_pillars", "pillars have whole numbers, from 0 to 9"));
    }
    let count = settings::int("crystals");
    let is_wanted = |pillar: u8| {
        chosen.numbers().map_or(i64::from(pillar) < count, |chosen| chosen.contains(&pillar.into()))
    };

    for body in host::entities::all(CRYSTAL) {
        let pillar = world.arena.pillar_under(body.pos, CRYSTAL_SIZE, world.rules.world_seed);
        if pillar.is_none_or(is_wanted) {
            host::entities::put(Body { width: CRYSTAL_SIZE, height: CRYSTAL_SIZE, ..body });
            world.crystals.update(body, pillar, &mut world.arrivals);
        } else {
            host::entities::remove(world.tick, body.id);
        }
    }
    if !builds_pillars {
        return Ok(());
    }
    for (number, pillar) in (0..).zip(pillars::of_seed(world.rules.world_seed)) {
        let pos = world.arena.build_pillar(&mut world.terrain, pillar);
        if is_wanted(number) && world.crystals.iter().all(|crystal| crystal.pillar != Some(number)) {
            let body = Body::at(pos, CRYSTAL_SIZE, CRYSTAL_SIZE);
            let id = host::entities::spawn(CRYSTAL, body);
            world.crystals.update(Body { id, ..body }, Some(number), &mut world.arrivals);
        }
    }
    Ok(())
}
