//! "Why does nothing spawn here?": one cell, taken through the same rules as a try.

use super::text::{Cell, percent, spoken, wrapped};
use crate::bestiary::SpeciesIndex;
use crate::birth::candidate;
use crate::chain::judge;
use crate::config::CATEGORIES;
use crate::room;
use crate::sites::{LAYERS, Site, Sites, cells, shared};
use crate::spawner::Spawner;
use crate::tally::Outcome;
use crate::vanilla::{Vanilla, start_range};
use crate::walk::standing_point;
use crate::world::biomes::BIOMES;
use crate::world::{DAY, column_index};
use std::collections::BTreeMap;
use tickloom_sdk::host::blocks;
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Random};
use tickloom_spawning::{Candidate, Category};

/// How often a mob's rule is tried. A running clock is sampled evenly over the moon's eight days.
const SAMPLES: i64 = 2000;

pub fn why(spawner: &Spawner, cell: BlockPos) -> Vec<String> {
    let mut inquiry = Inquiry { spawner, vanilla: spawner.chain.vanilla.twin(), cell };
    if blocks::get_chunk(cell.x >> 4, cell.z >> 4).is_none() {
        return vec![format!("Nothing spawns at {}: the world lacks that chunk.", Cell(cell))];
    }
    if !(0..LAYERS as i32).contains(&cell.y) {
        return vec![format!("Nothing spawns at {}: in 1.8 the world is from y 0 to 255.", Cell(cell))];
    }
    let site = Sites::new(1).find(0, cell, &mut inquiry.vanilla.terrain);
    let mut lines = wrapped("", &inquiry.description());
    if let Some(cause) = inquiry.general_cause(site) {
        lines.extend(wrapped("  ", &format!("Nothing spawns there: {cause}.")));
        return lines;
    }
    let mut answers = BTreeMap::<_, Vec<String>>::new();
    for category in CATEGORIES.into_iter().filter(|&category| spawner.config.makes_pass(category)) {
        let list = spawner.lists[category as usize].at(site.place());
        for line in list.entries.iter().filter(|line| line.weight > 0) {
            let (outcome, note) = inquiry.ask(line.species, site);
            let (mobs, said) =
                (answers.entry(outcome).or_default(), spoken(spawner.bestiary.name(line.species)) + &note);
            if !mobs.contains(&said) {
                mobs.push(said);
            }
        }
    }
    lines.extend(match answers.remove(&Outcome::Spawned) {
        Some(mobs) => wrapped(
            "  ",
            &format!("These spawn there, on about this share of their tries: {}.", mobs.join(", ")),
        ),
        None if answers.is_empty() => wrapped("  ", "Nothing spawns there: the biome's lists are empty."),
        None => wrapped("  ", "Nothing spawns there."),
    });
    for (outcome, mobs) in answers.iter().rev() {
        lines.extend(wrapped("  - ", &format!("{}: {}", outcome.words(), mobs.join(", "))));
    }
    lines.extend(inquiry.remarks().iter().flat_map(|remark| wrapped("  ", remark)));
    lines
}

/// Has caches of its own, since a report changes nothing.
struct Inquiry<'a> {
    spawner: &'a Spawner,
    vanilla: Vanilla,
    cell: BlockPos,
}

impl Inquiry<'_> {
    fn description(&mut self) -> String {
        let (cell, terrain) = (self.cell, &mut self.vanilla.terrain);
        let [floor, feet, head] = [-1, 0, 1].map(|up| {
            let state = blocks::describe(blocks::get(cell.offset(0, up, 0))).state;
            let name = spoken(state.split('[').next().unwrap_or_default().trim_start_matches("minecraft:"));
            if state.contains("=top") { format!("upper {name}") } else { name }
        });
        let biome = spoken(
            BIOMES[usize::from(terrain.chunk(cell.x >> 4, cell.z >> 4).biomes[column_index(cell.x, cell.z)])]
                .name,
        );
        let (glow, sky) = terrain.own_light(cell);
        format!(
            "At {}: {feet} on {floor}, under {head}; {biome}; sky light {sky}, block light {}.",
            Cell(cell),
            glow.block
        )
    }

    /// What stops every mob alike.
    fn general_cause(&mut self, site: Site) -> Option<String> {
        let (spawner, point) = (self.spawner, standing_point(self.cell));
        let limit = spawner.config.spawn_distance;
        let near = |what: &str, squared: f64| {
            (squared < limit * limit).then(|| {
                format!(
                    "it is {:.1} blocks from {what}, and must be {limit}",
                    (squared.sqrt() * 10.0).floor() / 10.0
                )
            })
        };
        if site.is_solid() {
            return Some(format!(
                "it is a full block. For the top of that block, ask about {}",
                Cell(self.cell.offset(0, 1, 0))
            ));
        }
        near("a player", spawner.distance_squared(point))
            .or_else(|| {
                near(
                    "the world spawn point",
                    (self.vanilla.terrain.facts.spawn_point? - point).length_squared(),
                )
            })
            .or_else(|| self.why_no_pack_comes().map(str::to_owned))
    }

    fn why_no_pack_comes(&mut self) -> Option<&'static str> {
        let (spawner, reach) = (self.spawner, self.spawner.chain.wander());
        let (cell, terrain) = (self.cell, &mut self.vanilla.terrain);
        let mut cause = "it is too far from the 15 × 15 chunks around a player, in which packs start";
        for chunk in &spawner.area.chunks {
            let corner = BlockPos::new(chunk.x * 16, cell.y, chunk.z * 16);
            let around = BlockBox { min: cell.offset(-reach, 0, -reach), max: cell.offset(reach, 0, reach) };
            for start in cells(shared(around, BlockBox { min: corner, max: corner.offset(15, 0, 15) })) {
                let is_in_range = spawner.chain.start_is_hooked
                    || start.y < start_range(chunk.heights[column_index(start.x, start.z)]);
                if is_in_range && !terrain.material(start).properties.is_normal_cube() {
                    return None;
                }
                cause = "no pack starts at that height nearby. Packs start no higher than the next multiple of 16 above a column's top \
                         block, and glass and the like do not count as its top";
            }
        }
        Some(cause)
    }

    /// The last rule that a mob gets to, and the share of its tries that pass.
    fn ask(&mut self, species: SpeciesIndex, site: Site) -> (Outcome, String) {
        let (spawner, beast) = (self.spawner, &self.spawner.bestiary[species]);
        if let Some(misfit) = site.misfit(beast.species.habitat) {
            return (misfit.outcome(), String::new());
        }
        let (mut seeds, mut counts, facts) =
            (Random::new(0), BTreeMap::<_, i64>::new(), self.vanilla.terrain.facts.clone());
        for sample in 0..SAMPLES {
            let day_time = facts.day_time(1 + (sample * 8 * DAY / SAMPLES) as u64);
            let candidate = candidate(
                beast.id,
                self.cell,
                spawner.state.sky.at(day_time),
                day_time,
                &mut self.vanilla.terrain,
            );
            let [mob_random, spawner_random] = [(); 2].map(|()| Random::new(seeds.long()).state());
            let (_, refusal) =
                judge(&mut self.vanilla, beast, Candidate { mob_random, spawner_random, ..candidate });
            *counts.entry(refusal.unwrap_or(Outcome::Spawned)).or_default() += 1;
        }
        let Some(&passed) = counts.get(&Outcome::Spawned) else {
            let telling =
                counts.into_iter().max_by_key(|&(outcome, count)| (outcome != Outcome::Unlucky, count));
            return (telling.map_or(Outcome::Unlucky, |(outcome, _)| outcome), String::new());
        };
        let bounds = Aabb::standing(standing_point(self.cell), beast.species.width, beast.species.height);
        match room::obstruction(beast, &bounds, &mut self.vanilla.terrain) {
            Some(outcome) => (outcome, String::new()),
            None => (Outcome::Spawned, format!(" {}", percent(passed as f64 / SAMPLES as f64))),
        }
    }

    /// What makes a cell that allows spawns seem dead.
    fn remarks(&self) -> Vec<String> {
        let (spawner, mut remarks) = (self.spawner, Vec::new());
        let point = standing_point(self.cell);
        let distance = spawner.distance_squared(point).sqrt();
        if spawner.config.despawn && distance > self.vanilla.despawn_distance && spawner.loaded.updates(point)
        {
            remarks.push(format!("The nearest player is {distance:.0} blocks away, so a monster there despawns in the tick that it spawns."));
        }
        let skipped = spawner.state.tally.passes[Category::Monster as usize].share_skipped();
        if skipped > 0.5 {
            remarks.push(format!(
                "The monster cap was full {} of the time, and then no monster is tried anywhere.",
                percent(skipped)
            ));
        }
        remarks
    }
}
