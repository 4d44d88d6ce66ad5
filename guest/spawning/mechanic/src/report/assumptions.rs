//! What the figures rest on.

use super::text::{Corners, duration, percent, with_spaces, wrapped};
use crate::area::ChunkPos;
use crate::spawner::Spawner;
use crate::world::{Chunk, DAY, Difficulty, Dimension, Weather};
use std::collections::BTreeSet;
use tickloom_sdk::host::report;

pub fn list(spawner: &Spawner, stored: &[ChunkPos], missing: usize) -> Vec<String> {
    let mut items = vec![
        "The rules are vanilla 1.8's; Bukkit, Spigot and Paper spawn differently.".to_owned(),
        removal(spawner),
        conditions(spawner),
    ];
    if missing > 0 {
        let total = missing + stored.len();
        items.push(format!(
            "The world lacks {missing} of the {total} chunks in which mobs spawn, and nothing spawns in those. So while no cap is full, \
             the rate everywhere is up to about {} too low; a box's rate is too high if mobs from there would fill a cap.",
            percent(missing as f64 / total as f64)
        ));
    }
    let facts = &spawner.terrain.facts;
    let unknown: BTreeSet<_> = stored.iter().flat_map(|&(x, z)| Chunk::unknown_biomes(x, z, facts)).collect();
    items.extend(unknown.iter().take(8).map(|(name, stand_in)| match &**name {
        "" => format!("Where the world names no biome, it is {}.", with_spaces(stand_in)),
        name => format!("The biome {name}, which 1.8 lacks, is taken for {}.", with_spaces(stand_in)),
    }));
    if facts.is_newer {
        items.push("As in 1.8, only the blocks from y 0 to 255 count.".to_owned());
    }
    items.iter().for_each(|item| report::assume(item));
    ["These figures assume:".to_owned()]
        .into_iter()
        .chain(items.iter().flat_map(|item| wrapped("  - ", item)))
        .collect()
}

fn removal(spawner: &Spawner) -> String {
    let config = &spawner.config;
    let boxes = spawner.state.tally.boxes();
    let dies = |lifetime| {
        if lifetime == 1 { "die at once".to_owned() } else { format!("die after {}", duration(lifetime)) }
    };
    let mut sentence = "Mobs do not move, burn or fall.".to_owned();
    for named in boxes {
        let fate = named.lifetime.map_or("are only counted".to_owned(), dies);
        sentence += &format!(" Those in {} ({}) {fate}.", named.name, Corners(named.area));
    }
    let rest = if boxes.iter().any(|named| named.lifetime.is_some()) { "The rest" } else { "All" };
    let fate = match (config.lifetime, config.despawn) {
        (Some(lifetime), true) => format!("{}, unless they despawn first", dies(lifetime)),
        (Some(lifetime), false) => dies(lifetime),
        (None, true) => "leave only by despawning".to_owned(),
        (None, false) => "stay for good".to_owned(),
    };
    format!("{sentence} {rest} {fate}.")
}

fn conditions(spawner: &Spawner) -> String {
    let facts = &spawner.terrain.facts;
    let difficulty = match facts.difficulty {
        Difficulty::Peaceful => "peaceful",
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    };
    let view = spawner.config.view_distance;
    let sentence = format!("The difficulty is {difficulty}, and the view distance {view} chunks.");
    if facts.dimension != Dimension::Overworld {
        return sentence;
    }
    let [first, last] = [facts.weather, spawner.state.sky.weather].map(|weather| match weather {
        Weather::Clear => "clear",
        Weather::Rain => "rainy",
        Weather::Thunder => "stormy",
    });
    let weather =
        if first == last { format!("stays {last}") } else { format!("turns from {first} to {last}") };
    let clock = match (facts.clock_runs, facts.day_time(0).rem_euclid(DAY)) {
        (true, time) => format!("runs from {time}"),
        (false, 6000) => "stands at noon".to_owned(),
        (false, 18000) => "stands at midnight".to_owned(),
        (false, time) => format!("stands at {time}"),
    };
    format!("{sentence} The clock {clock}, and the weather {weather}.")
}
