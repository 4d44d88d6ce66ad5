//! What players do between ticks.

use super::beds::{self, Click, Facing};
use super::explosion::destroy_crystal;
use crate::dragon::Dragon;
use crate::events::{PARTS, caution};
use crate::world::World;
use tickloom_dragon::{Journey, Part, Source, announce};
use tickloom_sdk::{BlockPos, Body, Field, Fields, Problem, Result, Value, Vec3};

pub fn run(command: &str, arguments: &[Field], dragon: &mut Dragon, world: &mut World) -> Result {
    let before = dragon.health_left();
    let attack = match command {
        "showroute" => return show_route(arguments, dragon, world),
        "place-bed" | "place-anchor" | "click" => return by_hand(command, arguments, dragon, world),
        "bed" => use_bed(arguments, dragon, world)?,
        "hit" => hit(arguments, dragon, world)?,
        "destroy-crystal" => shoot_crystal(arguments, dragon, world)?,
        _ => return Err(Problem::new(format!("the dragon has no command `{command}`"))),
    };
    record_attack(command, &attack, before, dragon, world);
    Ok(())
}

fn record_attack(command: &str, attack: &str, before: f32, dragon: &Dragon, world: &mut World) {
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
    beds::check_height(cell)?;
    if let Some(halves) = beds::halves(&mut world.terrain, cell) {
        world.terrain.clear(&halves);
    }
    beds::blow_up(cell, arguments.value("fire").flag().unwrap_or(true), dragon, world);
    Ok(beds::describe("Bed", cell, dragon))
}

/// The commands that refuse what no player could do. Dying is no mistake in a scenario, so it ends no run.
fn by_hand(command: &str, arguments: &[Field], dragon: &mut Dragon, world: &mut World) -> Result {
    let cell = arguments.value("block").vec3().unwrap_or_default().cell();
    let player = attacker(arguments, world)?.unwrap_or(0);
    if !world.players[player].is_present() {
        caution(
            world.tick,
            "no-hands",
            "The player was dead or absent, and left some placing or clicking undone.",
        );
        return Ok(());
    }
    let (hands, terrain) = (&world.players[player], &mut world.terrain);
    match command {
        "place-bed" => {
            let facing =
                Facing::ALL.into_iter().find(|it| arguments.value("facing").text() == Some(it.name()));
            beds::place_bed(cell, facing, hands, terrain).map(drop)
        }
        "place-anchor" => beds::place_anchor(cell, hands, terrain),
        _ => click_as(player, cell, dragon, world),
    }
}

/// A click by the player with this index.
pub fn click_as(player: usize, cell: BlockPos, dragon: &mut Dragon, world: &mut World) -> Result {
    let before = dragon.health_left();
    let item = if world.terrain.get(cell).is("respawn_anchor") { "Anchor" } else { "Bed" };
    match beds::click(cell, player, dragon, world)? {
        Click::Exploded(cell) => {
            let attack =
                if world.events.is_read { beds::describe(item, cell, dragon) } else { String::new() };
            record_attack("click", &attack, before, dragon, world);
        }
        Click::Charged => {}
        Click::Nothing => {
            let text = format!("A click at {} found no bed or anchor there.", beds::named(cell));
            caution(world.tick, "empty-click", &text);
        }
    }
    Ok(())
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
