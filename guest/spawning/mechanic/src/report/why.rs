//! "Why does nothing spawn here?": one cell, taken through the same rules as a try.

use super::text::{Cell, percent, with_spaces, wrapped};
use crate::config::CATEGORIES;
use crate::mob_types::SpeciesIndex;
use crate::outcome::{Outcome, Rejection};
use crate::room;
use crate::sites::{LAYERS, Site, Sites, cells, intersection};
use crate::spawn::{candidate, judge};
use crate::spawner::Spawner;
use crate::vanilla::start_range;
use crate::walk::standing_point;
use crate::world::biomes::BIOMES;
use crate::world::{DAY, Terrain, column_index};
use std::collections::BTreeMap;
use tickloom_sdk::host::blocks;
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Random};
use tickloom_spawning::{Candidate, Category, Spot};

/// How often a mob's rule is tried. A running clock is sampled evenly over the moon's eight days.
const SAMPLES: i64 = 2000;

pub fn why(spawner: &Spawner, cell: BlockPos) -> Vec<String> {
    let mut query = CellQuery { spawner, terrain: spawner.fresh_terrain(), cell };
    if blocks::get_chunk(cell.x >> 4, cell.z >> 4).is_none() {
        return vec![format!("Nothing spawns at {}: the world lacks that chunk.", Cell(cell))];
    }
    if !(0..LAYERS as i32).contains(&cell.y) {
        return vec![format!("Nothing spawns at {}: in 1.8 the world is from y 0 to 255.", Cell(cell))];
    }
    let site = Sites::new(1).find(0, cell, &mut query.terrain);
    let mut lines = wrapped("", &query.description());
    if let Some(cause) = query.general_cause(site) {
        lines.extend(wrapped("  ", &format!("Nothing spawns there: {cause}.")));
        return lines;
    }
    let mut answers = BTreeMap::<_, Vec<String>>::new();
    for category in CATEGORIES.into_iter().filter(|&category| spawner.config.makes_pass(category)) {
        let list = spawner.lists[category as usize].at(site.list_key());
        for line in list.entries.iter().filter(|line| line.weight > 0) {
            let (outcome, note) = query.ask(line.species, site);
            let mobs = answers.entry(outcome).or_default();
            let said = with_spaces(spawner.mob_types.name(line.species)) + &note;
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
    lines.extend(query.remarks().iter().flat_map(|remark| wrapped("  ", remark)));
    lines
}

/// Has caches of its own, since a report changes nothing.
struct CellQuery<'a> {
    spawner: &'a Spawner,
    terrain: Terrain,
    cell: BlockPos,
}

impl CellQuery<'_> {
    fn description(&mut self) -> String {
        let cell = self.cell;
        let terrain = &mut self.terrain;
        let [floor, feet, head] = [-1, 0, 1].map(|up| {
            let state = blocks::describe(blocks::get(cell.offset(0, up, 0))).state;
            let name =
                with_spaces(state.split('[').next().unwrap_or_default().trim_start_matches("minecraft:"));
            if state.contains("=top") { format!("upper {name}") } else { name }
        });
        let biome = with_spaces(
            BIOMES[usize::from(terrain.chunk(cell.x >> 4, cell.z >> 4).biomes[column_index(cell.x, cell.z)])]
                .name,
        );
        let (raw, sky) = terrain.own_light(cell);
        format!(
            "At {}: {feet} on {floor}, under {head}; {biome}; sky light {sky}, block light {}.",
            Cell(cell),
            raw.block
        )
    }

    /// What stops every mob alike.
    fn general_cause(&mut self, site: Site) -> Option<String> {
        let spawner = self.spawner;
        let point = standing_point(self.cell);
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
                near("the world spawn point", (self.terrain.facts.spawn_point? - point).length_squared())
            })
            .or_else(|| self.why_no_pack_comes().map(str::to_owned))
    }

    fn why_no_pack_comes(&mut self) -> Option<&'static str> {
        let (spawner, reach) = (self.spawner, self.spawner.pack_reach());
        let cell = self.cell;
        let terrain = &mut self.terrain;
        let mut cause = "it is too far from the 15 × 15 chunks around a player, in which packs start";
        for chunk in &spawner.area.chunks {
            let corner = BlockPos::new(chunk.x * 16, cell.y, chunk.z * 16);
            let around = BlockBox { min: cell.offset(-reach, 0, -reach), max: cell.offset(reach, 0, reach) };
            for start in cells(intersection(around, BlockBox { min: corner, max: corner.offset(15, 0, 15) }))
            {
                let is_in_range = spawner.hooks.start_cell.has_mods()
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
        let spawner = self.spawner;
        let mob_type = &self.spawner.mob_types[species];
        let rejection = site.rejection(mob_type.species.habitat);
        let spot = Spot { mob: mob_type.id, cell: self.cell, fits: rejection.is_none() };
        if !spawner.hooks.placement(&mut spawner.vanilla.on(&mut self.terrain), species.into(), spot) {
            return (rejection.map_or(Outcome::Refused, Rejection::outcome), String::new());
        }
        let mut seeds = Random::new(0);
        let mut counts = BTreeMap::<_, i64>::new();
        let facts = self.terrain.facts.clone();
        for sample in 0..SAMPLES {
            let day_time = facts.day_time(1 + (sample * 8 * DAY / SAMPLES) as u64);
            let candidate = candidate(
                mob_type.id,
                self.cell,
                spawner.state.sky.at(day_time),
                day_time,
                &mut self.terrain,
            );
            let [mob_random, spawner_random] = [(); 2].map(|()| Random::new(seeds.long()).state());
            let (_, refusal) = judge(
                &spawner.hooks,
                &spawner.vanilla,
                &mut self.terrain,
                species,
                mob_type,
                Candidate { mob_random, spawner_random, ..candidate },
            );
            *counts.entry(refusal.unwrap_or(Outcome::Spawned)).or_default() += 1;
        }
        let Some(&passed) = counts.get(&Outcome::Spawned) else {
            let most_informative =
                counts.into_iter().max_by_key(|&(outcome, count)| (outcome != Outcome::Unlucky, count));
            return (most_informative.map_or(Outcome::Unlucky, |(outcome, _)| outcome), String::new());
        };
        let bounds =
            Aabb::standing(standing_point(self.cell), mob_type.species.width, mob_type.species.height);
        let obstruction = room::obstruction(mob_type, &bounds, &mut self.terrain);
        let spot = Spot { fits: obstruction.is_none(), ..spot };
        if !spawner.hooks.room(&mut spawner.vanilla.on(&mut self.terrain), species.into(), spot) {
            return (obstruction.unwrap_or(Outcome::Refused), String::new());
        }
        (Outcome::Spawned, format!(" {}", percent(passed as f64 / SAMPLES as f64)))
    }

    /// What makes a cell that allows spawns seem dead.
    fn remarks(&self) -> Vec<String> {
        let spawner = self.spawner;
        let mut remarks = Vec::new();
        let point = standing_point(self.cell);
        let distance = spawner.distance_squared(point).sqrt();
        if spawner.config.despawn
            && distance > spawner.vanilla.despawn_distance
            && spawner.loaded.updates(point)
        {
            remarks.push(format!("The nearest player is {distance:.0} blocks away, so a monster there despawns in the tick that it spawns."));
        }
        if spawner.hooks.pick.has_mods() || spawner.hooks.finish.has_mods() {
            remarks.push(
                "A mod picks or finishes the mobs, so others may spawn there, and these may not.".to_owned(),
            );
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
