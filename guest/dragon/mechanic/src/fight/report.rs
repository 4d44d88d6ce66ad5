//! The answer: measures, sentences, warnings and the map of nodes.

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

fn warn(dragon: &Dragon, world: &World, say: impl Fn(&str)) {
    if world.arena.has_fight() && !world.players.any_near_fight(world.arena.spawn_point()) {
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
