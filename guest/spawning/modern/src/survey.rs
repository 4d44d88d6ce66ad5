//! These rules, as the answer asks about them.

use crate::rules::{Moment, Passed};
use crate::sites::{Fit, Site, site_of};
use crate::spawner::Spawner;
use crate::species::{CATEGORIES, Despawns, Placement};
use crate::version::Version;
use crate::world::biomes::BIOMES;
use crate::world::{Terrain, structures};
use crate::{elsewhere, room};
use std::ops::RangeInclusive;
use tickloom_farm::geometry::{ChunkPos, cells, chunk_box, chunk_of, column_index, intersection, middle_of};
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::outcome::Outcome;
use tickloom_farm::report::Farm;
use tickloom_farm::sky::RawLight;
use tickloom_farm::{Living, Look, Survey};
use tickloom_sdk::host::blocks;
use tickloom_sdk::{BlockBox, BlockPos, Random, Structure, Vec3};
use tickloom_spawning::{Habitat, mob};

/// What other mobs bring, whether or not a list holds it.
const COMPANIONS: [u32; 7] = [
    mob::CHICKEN,
    mob::SKELETON,
    mob::ZOMBIE,
    mob::ZOMBIFIED_PIGLIN,
    mob::CAMEL_HUSK,
    mob::PARCHED,
    mob::ZOMBIE_NAUTILUS,
];
/// How far the largest of the game's packs can wander, along x or z.
const PACK_REACH: i32 = 40;

pub struct Surveyor<'a> {
    spawner: &'a Spawner,
    terrain: Terrain,
}

impl<'a> Surveyor<'a> {
    pub fn of(spawner: &'a Spawner) -> Self {
        Self { spawner, terrain: Terrain::read() }
    }

    pub fn farm(&self) -> Farm<'a> {
        let Spawner { state, rules, terrain, area, .. } = self.spawner;
        Farm {
            tick: state.tick,
            config: &rules.config,
            facts: &terrain.facts,
            hooks: &rules.hooks,
            mob_types: &rules.mob_types,
            tally: &state.tally,
            weather: state.sky.weather,
            has_modern_rules: true,
            players: area.players.iter().map(|player| player.1).collect(),
            chunks: area.chunks.iter().filter(|chunk| chunk.is_active).map(|chunk| chunk.pos).collect(),
        }
    }
}

impl Survey for Surveyor<'_> {
    fn rules(&self) -> String {
        match (Version::of_world(), Version::RECORDED) {
            (version, recorded) if version == recorded => {
                format!("The rules are vanilla {recorded}'s, as recorded from the game.")
            }
            (version, recorded) => format!(
                "The rules are vanilla {version}'s: those recorded from {recorded}, with the differences that reading found. \
                 {version} itself was not recorded, and blocks are as in {recorded}."
            ),
        }
    }

    fn heights(&self) -> RangeInclusive<i32> {
        self.terrain.dimension.bottom + 1..=self.terrain.dimension.top
    }

    fn has_outcome(&self, outcome: Outcome) -> bool {
        outcome != Outcome::OutsideBorder
    }

    fn can_spawn(&self, species: SpeciesIndex) -> bool {
        self.spawner.rules.lists.holds(species)
            || COMPANIONS.contains(&self.spawner.rules.mob_types[species].id)
    }

    fn living(&self) -> Vec<Living> {
        self.spawner.state.mobs.all.iter().map(|mob| mob.as_living()).collect()
    }

    fn darkness(&self) -> u8 {
        self.terrain.dimension.block_light_limit
    }

    fn structures(&self, area: BlockBox) -> Vec<Structure> {
        let has_monsters =
            |index: usize| structures::STRUCTURES[index].lists[0].is_some_and(|list| !list.is_empty());
        structures::around(area)
            .into_iter()
            .filter(|found| has_monsters(found.0))
            .map(|found| found.1)
            .collect()
    }

    fn why_not_aged(&self, pos: Vec3) -> Option<&'static str> {
        (!self.spawner.area.is_simulated(chunk_of(pos)))
            .then_some("beyond the simulation distance, where they do not age")
    }

    fn despawns_at_once(&self, _: Vec3) -> bool {
        false
    }

    fn unknown_biomes(&mut self, chunk: ChunkPos) -> Vec<(String, &'static str)> {
        self.terrain.unknown_biomes(chunk)
    }

    fn assumptions(&mut self, stored: &[ChunkPos]) -> Vec<String> {
        let (bottom, top) = (self.terrain.dimension.bottom, self.terrain.dimension.top);
        let reaches_out = |&(x, z): &ChunkPos| {
            let outside =
                |chunk: tickloom_sdk::host::Chunk| (chunk.bottom..bottom >> 4).chain(top >> 4..chunk.top);
            blocks::get_chunk(x, z)
                .into_iter()
                .flat_map(outside)
                .any(|y| blocks::get_section(x, y, z).palette != [0])
        };
        let distance = self.terrain.facts.simulation_distance;
        let mut items = vec![format!("The simulation distance is {distance} chunks.")];
        items.extend(stored.iter().any(reaches_out).then(|| {
            format!("The world has blocks outside the game's own heights, and only those from y {bottom} to {} count.", top - 1)
        }));
        items
    }

    fn better_places(&mut self, floors: &[BlockPos]) -> Vec<String> {
        elsewhere::better_places(floors, &self.spawner.rules, self.spawner.state.sky, &mut self.terrain)
    }

    fn look(&mut self, cell: BlockPos) -> Look {
        let terrain = &mut self.terrain;
        let block = terrain.material(cell);
        Look {
            biome: BIOMES[usize::from(terrain.biome(cell))].name,
            light: terrain.light(cell),
            is_liquid: block.fluid.is_some(),
            is_solid: block.is_conductor,
            is_in_the_open: cell.y >= terrain.height(cell),
        }
    }

    fn light(&mut self, cell: BlockPos) -> RawLight {
        self.terrain.light(cell)
    }

    fn habitat(&mut self, cell: BlockPos) -> Option<Habitat> {
        let site = Site::of_blocks(cell, &mut self.terrain);
        let may_fit = |placement| !matches!(site.fit(placement), Fit::No(_));
        if may_fit(Placement::Ground) {
            Some(Habitat::Ground)
        } else {
            may_fit(Placement::Water).then_some(Habitat::Water)
        }
    }

    fn why_no_pack_comes(&mut self, cell: BlockPos) -> Option<&'static str> {
        let (Spawner { area, rules, .. }, chunk) = (self.spawner, (cell.x >> 4, cell.z >> 4));
        if !area.allows_spawns(chunk, &self.terrain.facts) {
            return Some("its chunk is beyond the view distance, or not wholly inside the world border");
        }
        let around = BlockBox {
            min: cell.offset(-PACK_REACH, 0, -PACK_REACH),
            max: cell.offset(PACK_REACH, 0, PACK_REACH),
        };
        let mut cause = "it is too far from the chunks within 128 blocks of a player, in which packs start";
        for listed in area.chunks.iter().filter(|listed| listed.is_active) {
            for start in cells(intersection(around, chunk_box(listed.pos.0, listed.pos.1, cell.y, cell.y))) {
                let is_in_range = rules.hooks.start_cell.has_mods()
                    || start.y <= listed.heights[column_index(start.x, start.z)].into();
                if is_in_range && !self.terrain.material(start).is_conductor {
                    return None;
                }
                cause = "no pack starts at that height nearby. Packs start no higher than one above a column's top block";
            }
        }
        Some(cause)
    }

    fn spawn_point(&self) -> Option<Vec3> {
        self.spawner.area.spawn_point
    }

    fn listed(&mut self, cell: BlockPos, category: usize) -> Vec<SpeciesIndex> {
        let list = self.spawner.rules.lists.at(CATEGORIES[category], site_of(cell, &mut self.terrain).zone());
        list.lines.iter().filter(|line| line.weight > 0).map(|line| line.species).collect()
    }

    fn placement(&mut self, species: SpeciesIndex, cell: BlockPos) -> Option<Outcome> {
        let (Spawner { rules, area, .. }, terrain) = (self.spawner, &mut self.terrain);
        let traits = rules.traits(species);
        let is_far = area.distance_squared(middle_of(cell)) > rules.vanilla.far_squared(traits.category);
        if is_far && (!traits.spawns_far || traits.despawns == Despawns::Yes) {
            return Some(Outcome::TooFar);
        }
        let rejection = site_of(cell, terrain).rejection(traits, cell, terrain);
        rules.placement(species, cell, rejection, terrain)
    }

    fn rule(
        &mut self,
        species: SpeciesIndex,
        cell: BlockPos,
        day_time: i64,
        seeds: &mut Random,
    ) -> Option<Outcome> {
        let (Spawner { rules, state, .. }, terrain) = (self.spawner, &mut self.terrain);
        let moment = Moment::new(state.sky, day_time, terrain.changes);
        let mut trial = rules.trial(species, cell, terrain.biome(cell), moment, terrain);
        match rules.judge(species, &mut trial, seeds) {
            Ok(Passed::AsInTheGame) => trial.comfort().err().and_then(Outcome::of_verdict),
            other => other.err(),
        }
    }

    fn room(&mut self, species: SpeciesIndex, cell: BlockPos) -> Option<Outcome> {
        let (rules, terrain) = (&self.spawner.rules, &mut self.terrain);
        let obstruction = room::among_blocks(rules.traits(species), middle_of(cell), terrain);
        rules.room(species, cell, obstruction, terrain).err()
    }
}
