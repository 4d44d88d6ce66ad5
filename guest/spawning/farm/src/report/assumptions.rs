//! What the figures rest on.

use super::farm::Farm;
use crate::Survey;
use crate::facts::{Difficulty, Dimension};
use crate::geometry::ChunkPos;
use crate::sky::{DAY, Weather};
use crate::text::{Corners, duration, percent, with_spaces, wrapped};
use std::collections::BTreeSet;
use tickloom_sdk::host::report;

const MAX_BIOMES: usize = 16;

pub struct Assumptions {
    /// Those that hold for any world.
    of_rules: [String; 2],
    of_world: Vec<String>,
}

impl Assumptions {
    /// Gives them to the host too.
    pub fn of(farm: &Farm, survey: &mut dyn Survey, stored: &[ChunkPos], missing: usize) -> Self {
        let all = Self {
            of_rules: [survey.rules(), removal(farm)],
            of_world: of_world(farm, survey, stored, missing),
        };
        all.of_rules.iter().chain(&all.of_world).for_each(|item| report::assume(item));
        all
    }

    pub fn all(&self) -> Vec<String> {
        let items = self.of_rules.iter().chain(&self.of_world).flat_map(|item| wrapped("  - ", item));
        ["These figures assume:".to_owned()].into_iter().chain(items).collect()
    }

    pub fn brief(&self) -> Vec<String> {
        wrapped(
            "",
            &format!(
                "{} --details shows the spawns, and each rule that stops them.",
                self.of_world.join(" ")
            ),
        )
    }
}

fn of_world(farm: &Farm, survey: &mut dyn Survey, stored: &[ChunkPos], missing: usize) -> Vec<String> {
    let mut items = vec![conditions(farm)];
    if missing > 0 {
        let total = missing + stored.len();
        items.push(format!(
            "The world lacks {missing} of the {total} chunks in which mobs spawn, and nothing spawns in those. So while no cap is full, \
             the rate everywhere is up to about {} too low; a box's rate is too high if mobs from there would fill a cap.",
            percent(missing as f64 / total as f64)
        ));
    }
    let unknown: BTreeSet<_> = stored.iter().flat_map(|&chunk| survey.unknown_biomes(chunk)).collect();
    items.extend(unknown.iter().take(MAX_BIOMES).map(|(name, stand_in)| match &**name {
        "" => format!("Where the world names no biome, it is {}.", with_spaces(stand_in)),
        name => format!("The biome {name}, which these rules lack, is taken for {}.", with_spaces(stand_in)),
    }));
    if unknown.len() > MAX_BIOMES {
        items.push(format!(
            "So are {} more biomes, each for the one that its name suggests.",
            unknown.len() - MAX_BIOMES
        ));
    }
    items.extend(survey.assumptions(stored));
    items
}

fn removal(farm: &Farm) -> String {
    let config = &farm.config;
    let boxes = &farm.tally.boxes;
    let dies = |lifetime| {
        if lifetime == 1 { "die at once".to_owned() } else { format!("die after {}", duration(lifetime)) }
    };
    let mut sentence = match config.mobs_move {
        true if !config.animals => "Monsters walk, fall and die by a model. No other mobs spawn; --set spawning.animals=true adds them.",
        true => "Monsters walk, fall and die by a model, and other mobs stand still.",
        false => "Mobs do not move, burn or fall.",
    }
    .to_owned();
    if let Some(gap) = farm.tally.harvest.gap() {
        sentence += &format!(" Those of the farm {}, since {gap}.", dies(config.clear_after));
    }
    for named in boxes {
        let fate = named.lifetime.map_or("are only counted".to_owned(), dies);
        sentence += &format!(" Those in {} ({}) {fate}.", named.name, Corners(named.area));
    }
    if config.mobs_move && config.lifetime.is_none() && config.despawn {
        return sentence;
    }
    let rest = if boxes.iter().any(|named| named.lifetime.is_some()) { "The rest" } else { "All" };
    let fate = match (config.lifetime, config.despawn) {
        (Some(lifetime), true) => format!("{}, unless they despawn first", dies(lifetime)),
        (Some(lifetime), false) => dies(lifetime),
        (None, true) => "leave only by despawning".to_owned(),
        (None, false) if config.mobs_move => "never despawn".to_owned(),
        (None, false) => "stay for good".to_owned(),
    };
    format!("{sentence} {rest} {fate}.")
}

fn conditions(farm: &Farm) -> String {
    let facts = farm.facts;
    let difficulty = match facts.difficulty {
        Difficulty::Peaceful => "peaceful",
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    };
    let view = farm.config.view_distance;
    let sentence = format!("The difficulty is {difficulty}, and the view distance {view} chunks.");
    if facts.dimension != Dimension::Overworld {
        return sentence;
    }
    let [first, last] = [facts.weather, farm.weather].map(|weather| match weather {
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
