//! A try that has found a place: the mob's rule, room, finishing, and entering the world.

use crate::bestiary::SpeciesIndex;
use crate::chain::judge;
use crate::mobs::Mob;
use crate::room;
use crate::spawner::Spawner;
use crate::tally::Outcome;
use crate::walk::standing_point;
use crate::world::biomes::BIOMES;
use crate::world::{Sky, Terrain, column_index};
use tickloom_sdk::{Aabb, BlockPos, Random};
use tickloom_spawning::{Candidate, Light, MobId};

/// What a pack remembers of its first mob to be finished.
#[derive(Default)]
pub struct Brood {
    pub has_begun: bool,
    pub baby: bool,
    pub villager: bool,
}

pub struct Try {
    pub outcome: Outcome,
    /// If the mob was finished, the spawns at which the visit ends.
    pub visit_limit: Option<u32>,
}

/// What a mob's rule is told, but for the generators.
#[inline]
pub fn candidate(mob: MobId, cell: BlockPos, sky: Sky, day_time: i64, terrain: &mut Terrain) -> Candidate {
    let (own, stored_sky) = terrain.own_light(cell);
    let glow = terrain.borrowed_light(cell).unwrap_or(own);
    let biome = terrain.chunk(cell.x >> 4, cell.z >> 4).biomes[column_index(cell.x, cell.z)];
    Candidate {
        mob,
        cell,
        biome: BIOMES[usize::from(biome)].number,
        column_height: terrain.height(cell.x, cell.z),
        light: Light {
            sky: stored_sky,
            block: own.block,
            by_day: own.felt(0),
            felt: glow.felt(sky.subtraction),
            felt_by_monsters: glow.felt(sky.subtraction_for_monsters()),
        },
        day_time,
        revision: terrain.revision(),
        mob_random: 0,
        spawner_random: 0,
    }
}

impl Spawner {
    #[inline(never)]
    pub(crate) fn try_birth(&mut self, species: SpeciesIndex, cell: BlockPos, brood: &mut Brood) -> Try {
        let lost = |outcome| Try { outcome, visit_limit: None };
        let (pos, yaw, own) =
            (standing_point(cell), self.random.float() * 360.0, Random::new(self.seeds.long()));
        let (beast, terrain) = (&self.bestiary[species], &mut self.chain.vanilla.terrain);
        let day_time = terrain.facts.day_time(self.state.tick);
        let candidate = candidate(beast.id, pos.cell(), self.state.sky, day_time, terrain);
        let candidate =
            Candidate { mob_random: own.state(), spawner_random: self.random.state(), ..candidate };
        let (ruling, refusal) = judge(&mut self.chain.vanilla, beast, candidate);
        *self.random = Random::from_state(ruling.spawner_random);
        if let Some(outcome) = refusal {
            return lost(outcome);
        }

        let mut mob = Mob::new(species, &beast.species, pos, yaw, Random::from_state(ruling.mob_random));
        let visit_limit = Some(beast.species.visit_limit);
        if let Some(outcome) = self.obstruction(&mob) {
            return lost(outcome);
        }
        let before: (Aabb, _) = (mob.bounds, self.state.mobs.next_serial());
        self.finish(&mut mob, brood);
        let has_changed = before != (mob.bounds, self.state.mobs.next_serial());
        if let Some(outcome) = has_changed.then(|| self.obstruction(&mob)).flatten() {
            return Try { outcome, visit_limit };
        }
        self.enter(mob, "pack");
        Try { outcome: Outcome::Spawned, visit_limit }
    }

    fn obstruction(&mut self, mob: &Mob) -> Option<Outcome> {
        room::obstruction(&self.bestiary[mob.species], &mob.bounds, &mut self.chain.vanilla.terrain)
            .or_else(|| self.state.mobs.obstacles.meets(&mob.bounds, mob.partner).then_some(Outcome::Crowded))
    }

    /// Puts a mob into the world, and gives its serial number.
    pub(crate) fn enter(&mut self, mut mob: Mob, role: &str) -> u64 {
        let (cell, tick, beast) = (mob.pos.cell(), self.state.tick, &self.bestiary[mob.species]);
        mob.last_tick = self.config.last_tick(cell, tick);
        self.state.tally.record_spawn(mob.species, cell);
        self.spawn_events.emit(tick, 0, || {
            let (name, variant) = (beast.species.name.as_str(), mob.variant.to_string());
            [
                name.into(),
                cell.x.into(),
                cell.y.into(),
                cell.z.into(),
                mob.yaw.into(),
                variant.into(),
                role.into(),
            ]
        });
        self.state.mobs.add(mob, beast, &self.loaded)
    }
}
