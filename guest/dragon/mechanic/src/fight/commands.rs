//! What players do between ticks.

use super::explosion::{destroy_crystal, explode};
use crate::dragon::{Dragon, parts};
use crate::events::PARTS;
use crate::terrain::{Terrain, blast};
use crate::world::World;
use tickloom_dragon::{Journey, Part, Source, announce};
use tickloom_sdk::{BlockPos, Body, Field, Fields, Problem, Result, Value, Vec3};

const BED_POWER: f32 = 5.0;

pub fn run(command: &str, arguments: &[Field], dragon: &mut Dragon, world: &mut World) -> Result {
    let before = dragon.health_left();
    let attack = match command {
        "showroute" => return show_route(arguments, dragon, world),
        "bed" => use_bed(arguments, dragon, world)?,
        "hit" => hit(arguments, dragon, world)?,
        "destroy-crystal" => shoot_crystal(arguments, dragon, world)?,
        _ => return Err(Problem::new(format!("the dragon has no command `{command}`"))),
    };
    world.tally.note_attack();
    if !dragon.entity().is_gone() {
        let Body { id, health, velocity: Vec3 { x, y, z }, .. } = dragon.entity().body();
        let phase = dragon.brain().phase();
        let values = || [command.into(), health.into(), phase.into(), x.into(), y.into(), z.into()];
        world.events.attack.emit(world.tick, id, values);
    }
    if world.events.is_read {
        announce(world.tick, &format!("{attack}: {}", describe_damage(before, dragon.health_left())));
    }
    Ok(())
}

fn describe_damage(before: f32, after: f32) -> String {
    let round = |health: f32| (health * 100.0).round() / 100.0;
    let lost = round(before - after);
    if before <= 0.0 {
        "the dragon is already beaten".to_owned()
    } else if lost <= 0.0 {
        format!("no damage, {} health left", round(after))
    } else if after <= 0.0 {
        format!("takes the last {lost} health")
    } else {
        format!("{lost} damage, {} health left", round(after))
    }
}

fn use_bed(arguments: &[Field], dragon: &mut Dragon, world: &mut World) -> Result<String> {
    let head = dragon.part(Part::Head);
    let pos = arguments.value("block").vec3().unwrap_or(head);
    let cell = (pos + arguments.value("offset").vec3().unwrap_or_default()).cell();
    if !(0..256).contains(&cell.y) {
        return Err(Problem::new(format!("a bed cannot be at y = {}; blocks go from 0 to 255", cell.y)));
    }
    remove_bed(&mut world.terrain, cell);
    let centre = cell.corner() + Vec3::new(0.5, 0.5, 0.5);
    record_exposure(centre, dragon, world);
    explode(centre, BED_POWER, arguments.value("fire").flag().unwrap_or(true), dragon, world);
    let distance = (head - centre).length();
    Ok(format!("Bed at {}, {}, {}, {distance:.1} blocks from the head", cell.x, cell.y, cell.z))
}

/// Removes both halves of a bed, if one stands in the cell.
fn remove_bed(terrain: &mut Terrain, cell: BlockPos) {
    let state = terrain.get(cell).state;
    let Some(half) = state.property("part").filter(|_| state.name().ends_with("_bed")) else { return };
    let (x, z) = match state.property("facing") {
        Some("east") => (1, 0),
        Some("west") => (-1, 0),
        Some("south") => (0, 1),
        _ => (0, -1),
    };
    let other = if half == "head" { cell.offset(-x, 0, -z) } else { cell.offset(x, 0, z) };
    let mut halves = vec![cell, other];
    halves.retain(|&half| terrain.get(half).is(state.name()));
    terrain.clear(&halves);
}

fn record_exposure(centre: Vec3, dragon: &Dragon, world: &mut World) {
    let Some(channel) = world.events.exposure else { return };
    // Outside `emit`, since the chunks that a run reads must not depend on whether it is traced.
    let exposures = std::array::from_fn(|index| {
        let part = index.checked_sub(1).map(|index| PARTS[index].0);
        let bounds = part.map_or(dragon.entity().bounds(), |part| parts::bounds(part, dragon.part(part)));
        blast::exposure(&mut world.terrain, &bounds, centre).into()
    });
    channel.emit(world.tick, dragon.entity().id(), || exposures);
}

fn hit(arguments: &[Field], dragon: &mut Dragon, world: &mut World) -> Result<String> {
    let named = PARTS.into_iter().find(|(_, name)| arguments.value("part").text() == Some(name));
    let (part, name) = named.unwrap_or(PARTS[0]);
    let amount = arguments.value("amount").float().unwrap_or(0.0) as f32;
    let (source, weapon) = match arguments.value("source").text() {
        Some("arrow") => (Source::Arrow, "Arrow"),
        _ => (Source::Melee, "Blow"),
    };
    dragon.hurt(part, source, amount, attacker(arguments, world)?, world);
    Ok(format!("{weapon} of {amount} to the {name}"))
}

fn shoot_crystal(arguments: &[Field], dragon: &mut Dragon, world: &mut World) -> Result<String> {
    let pillar = arguments.value("pillar").int().unwrap_or(0) as u8;
    let attacker = attacker(arguments, world)?;
    let found = world.crystals.iter().position(|crystal| crystal.stands() && crystal.pillar == Some(pillar));
    let Some(index) = found else { return Ok(format!("Pillar {pillar} has no crystal to destroy")) };
    destroy_crystal(index, true, attacker, dragon, world);
    Ok(format!("The crystal of pillar {pillar} explodes"))
}

/// Asking does not fix the nodes, so it leaves the flight as it is.
fn show_route(arguments: &[Field], dragon: &Dragon, world: &mut World) -> Result {
    let fixed = dragon.brain().nodes();
    let nodes = if fixed.is_empty() { world.make_nodes() } else { fixed.to_vec() };
    let [start, goal] = ["from", "to"].map(|name| arguments.value(name).int().unwrap_or(0) as u8);
    if usize::from(start.max(goal)) >= nodes.len() {
        return Err(Problem::new(format!("the nodes run from 0 to {}", nodes.len() - 1)));
    }
    let crystals = arguments.value("crystals").int().map_or(world.crystals.count(), |count| count as u32);
    let phase = dragon.brain().phase();
    let journey = Journey { phase, nodes, start, goal, crystals };
    let route = world.hooks.route(&mut world.vanilla, phase as usize, journey);
    let values = || [Value::Numbers(route.iter().copied().map(f64::from).collect())];
    world.events.route.emit(world.tick, 0, values);

    let way = route.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    let answer = match route.last() {
        None => "there is no route".to_owned(),
        Some(&end) if end == goal => way,
        Some(_) => format!("{way}, which is as close as it gets"),
    };
    let line = format!("From node {start} to node {goal}, with a crystal count of {crystals}: {answer}");
    announce(world.tick, &line);
    Ok(())
}

/// The index of the player that a command names, who is counted from 1.
fn attacker(arguments: &[Field], world: &World) -> Result<Option<usize>> {
    let number = arguments.value("player").int().unwrap_or(0);
    let count = world.players.len();
    if number > count as i64 {
        return Err(Problem::new(format!("there is no player {number}; the world has {count}")));
    }
    Ok((number as usize).checked_sub(1))
}
