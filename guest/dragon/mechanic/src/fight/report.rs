//! The answer: measures, sentences, warnings and the map of nodes.

use super::runner::{Orders, Runner};
use crate::dragon::Dragon;
use crate::world::World;
use tickloom_dragon::Node;
use tickloom_sdk::host::report;
use tickloom_sdk::{Figure, Shape};

pub fn give(dragon: &Dragon, world: &World, awaits_reset: bool) {
    world.tally.report_measures(dragon.health_left());
    let is_gone = dragon.entity().is_gone();
    if !is_gone {
        warn(dragon, world, |warning| report::warn(warning, warning));
    }
    if report::is_read() {
        let say = |line: &str| report::say(world.tick, line);
        say(&world.tally.describe_outcome(&dragon.phase(world).name, is_gone));
        say(&world.tally.describe_beginning(world.arena.fountain_y(), awaits_reset));
        if !is_gone {
            warn(dragon, world, say);
        }
        say("This is one possible fight, since the world seed does not fix the flight.");
    }
    if report::wants_overlays() {
        report::overlay("nodes", &node_shapes(dragon.brain().nodes()));
    }
}

/// For a run in which the player's part counts.
pub fn give_kill(runner: Option<&(Orders, Runner)>, dragon: &Dragon, world: &World) {
    let (kill, is_killed) = (&world.kill, world.tally.is_killed());
    if runner.is_some() || world.rules.hurts_players || kill.explosives > 0 {
        kill.report_measures(is_killed, runner.is_some());
    }
    let health = world.players.first().filter(|_| world.rules.hurts_players).map(|it| it.body().health);
    if let Some(health) = health {
        report::measure("survived", f64::from(health > 0.0));
        report::measure("player_health", health.into());
    }
    let Some((orders, runner)) = runner else { return };
    if report::is_read() {
        let player = health.map(|health| format!(" The player has {health:.1} health.")).unwrap_or_default();
        report::say(world.tick, &(kill.describe(is_killed, dragon.health_left()) + &player));
    }
    for line in runner.describe(orders) {
        report::assume(&line);
    }
}

fn warn(dragon: &Dragon, world: &World, say: impl Fn(&str)) {
    let has_died =
        world.rules.hurts_players && world.players.iter().any(|player| player.body().health <= 0.0);
    if world.arena.has_fight() && !has_died && !world.players.any_near_fight(world.arena.spawn_point()) {
        say(
            "No living player is within 192 blocks of the fight, so it does not count its crystals. Set player.pos.",
        );
    }
    if matches!(&world.players[..], [only] if only.is_creative()) {
        say(
            "The player is in creative mode, so the dragon never attacks; --set player.mode=survival changes that.",
        );
    }
    if dragon.has_no_ai() {
        say("The dragon has the tag NoAI, so it does not move.");
    }
    if !world.is_ticking(dragon.section()) {
        say("The dragon is frozen, outside the chunks that tick. See dragon.ticking_chunks.");
    }
}

fn node_shapes(nodes: &[Node]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (number, node) in nodes.iter().enumerate() {
        let a = node.pos.corner();
        shapes.push(Shape { figure: Figure::Point, a, b: a, label: number.to_string(), weight: None });
        for (other, end) in nodes[..number].iter().enumerate() {
            if (node.links >> other | end.links >> number) & 1 != 0 {
                let b = end.pos.corner();
                shapes.push(Shape { figure: Figure::Line, a, b, label: String::new(), weight: None });
            }
        }
    }
    shapes
}
