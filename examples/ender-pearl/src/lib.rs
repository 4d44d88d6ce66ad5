//! An ender pearl, which flies as in the game and takes its thrower to what it hits.

use tickloom_sdk::host::{commands, entities, physics, random};
use tickloom_sdk::{self as sdk, Aabb, Body, Field, Launch, Mechanic, Plugin, Problem, Progress, Result, Step, Vec3};

const PEARL: &str = "minecraft:ender_pearl";
const PARTS: [&str; 8] = ["head", "neck", "body", "tail1", "tail2", "tail3", "wing1", "wing2"];

struct Pearls;

impl Plugin for Pearls {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self)
    }

    fn act(&mut self, _tick: u64, _throw: &str, _: &[Field]) -> Result {
        let player = *entities::all(sdk::PLAYER).first().ok_or_else(|| Problem::new("nobody is there to throw"))?;
        let [yaw, pitch] = [player.yaw, player.pitch].map(|angle| f64::from(angle).to_radians());
        let spread = || random::next_gaussian("pearl") * 0.0075;
        let aim = Vec3::new(spread() - yaw.sin() * pitch.cos(), spread() - pitch.sin(), spread() + yaw.cos() * pitch.cos());
        let pearl = Body::at(player.pos + Vec3::new(0.0, 1.52, 0.0), 0.25, 0.25);
        entities::spawn(PEARL, Body { velocity: aim * 1.5, ..pearl });
        Ok(())
    }
}

impl Mechanic for Pearls {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        for pearl in entities::all(PEARL) {
            let block = physics::ray_to_block(pearl.pos, pearl.pos + pearl.velocity);
            let end = block.map_or(pearl.pos + pearl.velocity, |hit| hit.pos);
            if let Some(part) = part_hit(pearl.pos, end) {
                let amount = Field::new("amount", sdk::settings::float("damage"));
                commands::give("dragon.hit", &[amount, Field::new("part", part), Field::new("source", "arrow")]);
            } else if block.is_none() {
                entities::put(Body { pos: end, velocity: pearl.velocity * 0.99 - Vec3::new(0.0, 0.03, 0.0), ..pearl });
                continue;
            }
            commands::give("move", &[Field::new("pos", pearl.pos)]);
            entities::remove(step.first, pearl.id);
        }
        Ok(Progress { ticks: 1, finished: entities::all(PEARL).is_empty() })
    }
}

/// The part of the dragon that the ray enters first.
fn part_hit(start: Vec3, end: Vec3) -> Option<&'static str> {
    let boxes = entities::tag(entities::all("ender_dragon").first()?.id, "PartBoxes");
    let hits = boxes.numbers()?.chunks(6).zip(PARTS).filter_map(|(it, part)| {
        let bounds = Aabb { min: Vec3::new(it[0], it[1], it[2]), max: Vec3::new(it[3], it[4], it[5]) };
        Some(((physics::ray_to_box(start, end, bounds.grown(0.3, 0.3, 0.3))? - start).length(), part))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, part)| part)
}

sdk::export_mechanic!(Pearls);
