//! A try that has found a site: the mob's rule, room, finishing, and entering the world.

use crate::birth;
use crate::finishing::GroupData;
use crate::mobs::Mob;
use crate::room;
use crate::spawner::Spawner;
use crate::vanilla::Settings;
use crate::walk::standing_point;
use crate::world::Terrain;
use crate::world::biomes::BIOMES;
use tickloom_farm::facts::Difficulty;
use tickloom_farm::geometry::column_index;
use tickloom_farm::mob_types::{MobType, SpeciesIndex};
use tickloom_farm::outcome::Outcome;
use tickloom_farm::sky::Sky;
use tickloom_sdk::{Aabb, BlockPos, Field, Random};
use tickloom_spawning::{Birth, Candidate, Hooks, Light, MobId, Purpose, Ruling, Spot};

pub struct Try {
    pub outcome: Outcome,
    /// If the mob was finished, the spawns at which the visit ends.
    pub visit_limit: Option<u32>,
}

/// What a mob's rule is told. The caller fills in the generators.
#[inline]
pub fn candidate(mob: MobId, cell: BlockPos, sky: Sky, day_time: i64, terrain: &mut Terrain) -> Candidate {
    let (own, stored_sky) = terrain.own_light(cell);
    let raw = terrain.borrowed_light(cell).unwrap_or(own);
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
            felt: raw.felt(sky.subtraction),
            felt_by_monsters: raw.felt(sky.subtraction_for_monsters()),
        },
        day_time,
        revision: terrain.revision(),
        mob_random: 0,
        spawner_random: 0,
    }
}

/// Asks a mob's rule, and says what stops the mob, if anything.
#[inline]
pub fn judge(
    hooks: &Hooks,
    vanilla: &Settings,
    terrain: &mut Terrain,
    index: SpeciesIndex,
    mob_type: &MobType,
    candidate: Candidate,
) -> (Ruling, Option<Outcome>) {
    let ruling = hooks.mob_rule(&mut vanilla.on(terrain), index.into(), candidate);
    let is_banned = mob_type.is_monster() && terrain.facts.difficulty == Difficulty::Peaceful;
    (ruling, if is_banned { Some(Outcome::Peaceful) } else { Outcome::of_verdict(ruling.verdict) })
}

impl Spawner {
    #[inline(never)]
    pub(crate) fn try_spawn(&mut self, species: SpeciesIndex, cell: BlockPos, group: &mut GroupData) -> Try {
        let lost = |outcome| Try { outcome, visit_limit: None };
        let pos = standing_point(cell);
        let yaw = self.draw(species, Purpose::Yaw, 0) * 360.0;
        let own = Random::new(self.seeds.long());
        let mob_type = &self.mob_types[species];
        let terrain = &mut self.terrain;
        let day_time = terrain.facts.day_time(self.state.tick);
        let candidate = candidate(mob_type.id, pos.cell(), self.state.sky, day_time, terrain);
        let candidate =
            Candidate { mob_random: own.state(), spawner_random: self.random.state(), ..candidate };
        let (ruling, refusal) =
            judge(&self.hooks, &self.vanilla, &mut self.terrain, species, mob_type, candidate);
        *self.random = Random::from_state(ruling.spawner_random);
        if let Some(outcome) = refusal {
            return lost(outcome);
        }
        if self.state.tally.bars(mob_type, cell, &self.config) {
            return lost(Outcome::NoRoom);
        }

        let mut mob = Mob::new(species, &mob_type.species, pos, yaw, Random::from_state(ruling.mob_random));
        let visit_limit = Some(mob_type.species.visit_limit);
        if let Some(outcome) = self.obstruction(&mob) {
            return lost(outcome);
        }
        let before: (Aabb, _) = (mob.bounds, self.state.mobs.next_serial());
        self.finish(&mut mob, group);
        // A skeleton may have become a wither skeleton.
        if mob.species != species && self.state.tally.bars(&self.mob_types[mob.species], cell, &self.config) {
            return lost(Outcome::NoRoom);
        }
        let mut tags = Vec::new();
        if !self.let_mods_finish(&mut mob, &mut tags, false) {
            return lost(Outcome::Refused);
        }
        let has_changed = before != (mob.bounds, self.state.mobs.next_serial());
        if let Some(outcome) = has_changed.then(|| self.obstruction(&mob)).flatten() {
            return Try { outcome, visit_limit };
        }
        self.enter(mob, tags, "pack");
        Try { outcome: Outcome::Spawned, visit_limit }
    }

    fn obstruction(&mut self, mob: &Mob) -> Option<Outcome> {
        let mob_type = &self.mob_types[mob.species];
        let outcome = room::obstruction(mob_type, &mob.bounds, &mut self.terrain).or_else(|| {
            self.state.mobs.obstacles.meets(&mob.bounds, mob.partner).then_some(Outcome::Crowded)
        });
        let spot = Spot { mob: mob_type.id, cell: mob.pos.cell(), fits: outcome.is_none() };
        let fits = self.hooks.room(&mut self.vanilla.on(&mut self.terrain), mob.species.into(), spot);
        (!fits).then(|| outcome.unwrap_or(Outcome::Refused))
    }

    /// Lets mods change a mob and give it tags, and says whether they let it in.
    #[inline]
    fn let_mods_finish(&mut self, mob: &mut Mob, tags: &mut Vec<Field>, is_companion: bool) -> bool {
        if !self.hooks.finish.has_mods_for(mob.species.into()) {
            return true;
        }
        let given = birth::describe(mob, &self.mob_types);
        let (tick, alive) = (self.state.tick, self.state.mobs.alive(mob.species));
        let birth = Birth { mob: given.mob, tick, new_mob: given.clone(), is_companion, alive };
        let Some(wanted) =
            self.hooks.finish(&mut self.vanilla.on(&mut self.terrain), mob.species.into(), birth)
        else {
            return false;
        };
        *mob = birth::change(mob.clone(), &given, &wanted, &self.mob_types);
        *tags = wanted.tags;
        true
    }

    /// Puts a rider, a mount or a kitten into the world unless mods deny it, and gives its serial number.
    pub(crate) fn enter_companion(&mut self, mut mob: Mob) -> Option<u64> {
        let mut tags = Vec::new();
        self.let_mods_finish(&mut mob, &mut tags, true).then(|| self.enter(mob, tags, "companion"))
    }

    fn enter(&mut self, mut mob: Mob, tags: Vec<Field>, role: &str) -> u64 {
        if !tags.is_empty() {
            self.new_tags.insert(self.state.mobs.next_serial(), tags);
        }
        let cell = mob.pos.cell();
        let tick = self.state.tick;
        let mob_type = &self.mob_types[mob.species];
        mob.serial = self.state.mobs.next_serial();
        mob.last_tick = self.state.tally.record_spawn(mob.as_living(), mob_type, tick, &self.config);
        self.spawn_events.emit(tick, 0, || {
            let name = mob_type.species.name.as_str();
            let variant = mob.variant.to_string();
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
        self.state.mobs.add(mob, mob_type, &self.loaded)
    }
}
