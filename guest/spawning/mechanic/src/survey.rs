//! The rules of 1.8, as the answer asks about them.

use crate::room;
use crate::sites::{self, LAYERS, Site};
use crate::spawn::{candidate, judge};
use crate::spawner::Spawner;
use crate::state::MISSING_OUTCOMES;
use crate::vanilla::start_range;
use crate::walk::standing_point;
use crate::world::biomes::BIOMES;
use crate::world::{Chunk, Terrain};
use std::ops::RangeInclusive;
use tickloom_farm::geometry::{ChunkPos, cells, chunk_box, column_index, intersection};
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::outcome::{Outcome, Rejection};
use tickloom_farm::report::Farm;
use tickloom_farm::sky::RawLight;
use tickloom_farm::{Living, Look, Survey};
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Random, Structure, Vec3};
use tickloom_spawning::{Candidate, Habitat, Spot, mob};

/// What other mobs bring or turn into, whether or not a list holds it.
const UNLISTED: [u32; 3] = [mob::CHICKEN, mob::SKELETON, mob::WITHER_SKELETON];

pub struct Surveyor<'a> {
    spawner: &'a Spawner,
    terrain: Terrain,
}

impl<'a> Surveyor<'a> {
    pub fn of(spawner: &'a Spawner) -> Self {
        Self { spawner, terrain: Terrain::new(spawner.terrain.facts.clone()) }
    }

    pub fn farm(&self) -> Farm<'a> {
        let Spawner { state, config, terrain, hooks, mob_types, area, .. } = self.spawner;
        Farm {
            tick: state.tick,
            config,
            facts: &terrain.facts,
            hooks,
            mob_types,
            tally: &state.tally,
            weather: state.sky.weather,
            has_modern_rules: false,
            players: state.players.iter().map(|player| player.1).collect(),
            chunks: area.chunks.iter().map(|chunk| (chunk.x, chunk.z)).collect(),
        }
    }

    fn site(&mut self, cell: BlockPos) -> Site {
        sites::site_of(cell, &mut self.terrain)
    }
}

impl Survey for Surveyor<'_> {
    fn rules(&self) -> String {
        "The rules are vanilla 1.8's; Bukkit, Spigot and Paper spawn differently.".to_owned()
    }

    fn heights(&self) -> RangeInclusive<i32> {
        0..=LAYERS as i32 - 1
    }

    fn has_outcome(&self, outcome: Outcome) -> bool {
        !MISSING_OUTCOMES.contains(&outcome)
    }

    fn can_spawn(&self, species: SpeciesIndex) -> bool {
        self.spawner.lists.iter().any(|lists| lists.holds(species))
            || UNLISTED.contains(&self.spawner.mob_types[species].id)
    }

    fn living(&self) -> Vec<Living> {
        self.spawner.state.mobs.all.iter().map(|mob| mob.as_living()).collect()
    }

    fn darkness(&self) -> u8 {
        7
    }

    fn structures(&self, area: BlockBox) -> Vec<Structure> {
        let mut found = sites::structures(area, &self.terrain.facts);
        for structure in found.iter_mut().filter(|structure| structure.kind == "witch_hut") {
            if let [piece] = structure.pieces[..] {
                structure.bounds = intersection(structure.bounds, piece);
            }
        }
        found
    }

    fn why_not_aged(&self, pos: Vec3) -> Option<&'static str> {
        (!self.spawner.loaded.updates(pos)).then_some("too near unloaded chunks to despawn")
    }

    fn despawns_at_once(&self, pos: Vec3) -> bool {
        self.spawner.loaded.updates(pos)
    }

    fn unknown_biomes(&mut self, (x, z): ChunkPos) -> Vec<(String, &'static str)> {
        Chunk::unknown_biomes(x, z, &self.terrain.facts).collect()
    }

    fn assumptions(&mut self, _: &[ChunkPos]) -> Vec<String> {
        Vec::from_iter(
            self.terrain
                .facts
                .is_newer
                .then(|| "As in 1.8, only the blocks from y 0 to 255 count.".to_owned()),
        )
    }

    fn look(&mut self, cell: BlockPos) -> Look {
        let terrain = &mut self.terrain;
        let biome = terrain.chunk(cell.x >> 4, cell.z >> 4).biomes[column_index(cell.x, cell.z)];
        let (properties, height) = (terrain.material(cell).properties, terrain.height(cell.x, cell.z));
        Look {
            biome: BIOMES[usize::from(biome)].name,
            light: self.light(cell),
            is_liquid: properties.is_liquid(),
            is_solid: properties.is_normal_cube(),
            is_in_the_open: cell.y >= height.into(),
        }
    }

    fn light(&mut self, cell: BlockPos) -> RawLight {
        let (own, sky) = self.terrain.own_light(cell);
        RawLight { sky, ..own }
    }

    fn habitat(&mut self, cell: BlockPos) -> Option<Habitat> {
        let [floor, feet, head] =
            [-1, 0, 1].map(|up| self.terrain.material(cell.offset(0, up, 0)).properties);
        let site = Site::new(floor, feet, head, 0);
        [Habitat::Ground, Habitat::Water].into_iter().find(|&habitat| site.rejection(habitat).is_none())
    }

    fn why_no_pack_comes(&mut self, cell: BlockPos) -> Option<&'static str> {
        let (spawner, reach) = (self.spawner, self.spawner.pack_reach());
        let mut cause = "it is too far from the 15 × 15 chunks around a player, in which packs start";
        for chunk in &spawner.area.chunks {
            let around = BlockBox { min: cell.offset(-reach, 0, -reach), max: cell.offset(reach, 0, reach) };
            for start in cells(intersection(around, chunk_box(chunk.x, chunk.z, cell.y, cell.y))) {
                let is_in_range = spawner.hooks.start_cell.has_mods()
                    || start.y < start_range(chunk.heights[column_index(start.x, start.z)]);
                if is_in_range && !self.terrain.material(start).properties.is_normal_cube() {
                    return None;
                }
                cause = "no pack starts at that height nearby. Packs start no higher than the next multiple of 16 above a column's top \
                         block, and glass and the like do not count as its top";
            }
        }
        Some(cause)
    }

    fn spawn_point(&self) -> Option<Vec3> {
        self.terrain.facts.spawn_point
    }

    fn listed(&mut self, cell: BlockPos, category: usize) -> Vec<SpeciesIndex> {
        let list = self.spawner.lists[category].at(self.site(cell).list_key());
        list.entries.iter().filter(|line| line.weight > 0).map(|line| line.species).collect()
    }

    fn placement(&mut self, species: SpeciesIndex, cell: BlockPos) -> Option<Outcome> {
        let Spawner { hooks, vanilla, mob_types, .. } = self.spawner;
        let rejection = self.site(cell).rejection(mob_types[species].species.habitat);
        let spot = Spot { mob: mob_types[species].id, cell, fits: rejection.is_none() };
        let fits = hooks.placement(&mut vanilla.on(&mut self.terrain), species.into(), spot);
        (!fits).then(|| rejection.map_or(Outcome::Refused, Rejection::outcome))
    }

    fn rule(
        &mut self,
        species: SpeciesIndex,
        cell: BlockPos,
        day_time: i64,
        seeds: &mut Random,
    ) -> Option<Outcome> {
        let Spawner { hooks, vanilla, mob_types, state, .. } = self.spawner;
        let candidate =
            candidate(mob_types[species].id, cell, state.sky.at(day_time), day_time, &mut self.terrain);
        let [mob_random, spawner_random] = [(); 2].map(|()| Random::new(seeds.long()).state());
        let candidate = Candidate { mob_random, spawner_random, ..candidate };
        judge(hooks, vanilla, &mut self.terrain, species, &mob_types[species], candidate).1
    }

    fn room(&mut self, species: SpeciesIndex, cell: BlockPos) -> Option<Outcome> {
        let Spawner { hooks, vanilla, mob_types, .. } = self.spawner;
        let mob_type = &mob_types[species];
        let bounds = Aabb::standing(standing_point(cell), mob_type.species.width, mob_type.species.height);
        let obstruction = room::obstruction(mob_type, &bounds, &mut self.terrain);
        let spot = Spot { mob: mob_type.id, cell, fits: obstruction.is_none() };
        let fits = hooks.room(&mut vanilla.on(&mut self.terrain), species.into(), spot);
        (!fits).then(|| obstruction.unwrap_or(Outcome::Refused))
    }
}
