//! A try that has found a place: the mob's rule, room, finishing, and entering the world.

use crate::area::Area;
use crate::census::{self, Census};
use crate::finishing::{Finishing, Group};
use crate::mob::{Mob, Variant};
use crate::mobs::Mobs;
use crate::room;
use crate::rules::{Moment, Passed, Rules};
use crate::species::Despawns;
use crate::world::Terrain;
use crate::world::biomes::BiomeIndex;
use rustc_hash::FxHashMap;
use tickloom_farm::geometry::{ChunkPos, chunk_of, middle_of};
use tickloom_farm::hooks;
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::outcome::Outcome;
use tickloom_farm::tally::Tally;
use tickloom_sdk::{Aabb, BlockPos, Channel, Field, Fields, Random};
use tickloom_spawning::{Birth, NewMob, Purpose};

/// All that a new mob reads and changes.
pub struct Nursery<'a> {
    pub rules: &'a Rules,
    pub area: &'a Area,
    pub terrain: &'a mut Terrain,
    pub census: &'a mut Census,
    pub mobs: &'a mut Mobs,
    pub tally: &'a mut Tally,
    /// The tags that mods have given this tick's mobs, by serial number.
    pub new_tags: &'a mut FxHashMap<u64, Vec<Field>>,
    /// The generator of finishing.
    pub seeds: &'a mut Random,
    pub events: Channel<7>,
    pub tick: u64,
    pub moment: Moment,
}

/// A mob that has passed placement.
#[derive(Clone, Copy)]
pub struct Try {
    pub species: SpeciesIndex,
    pub cell: BlockPos,
    pub biome: BiomeIndex,
    /// The chunk in which its pack started.
    pub visited: ChunkPos,
}

impl Nursery<'_> {
    /// Gives what came of it, and the spawner's generator afterwards.
    #[inline(never)]
    pub fn try_spawn(&mut self, attempt: Try, group: &mut Group, mut random: Random) -> (Outcome, Random) {
        let mut trial =
            self.rules.trial(attempt.species, attempt.cell, attempt.biome, self.moment, self.terrain);
        let passed = self.rules.judge(attempt.species, &mut trial, &mut random);
        let spawned = passed.and_then(|passed| self.spawn(attempt, passed, group, &mut random));
        (spawned.err().unwrap_or(Outcome::Spawned), random)
    }

    #[inline(never)]
    fn spawn(
        &mut self,
        Try { species, cell, biome, visited }: Try,
        passed: Passed,
        group: &mut Group,
        random: &mut Random,
    ) -> Result<(), Outcome> {
        let (rules, pos) = (self.rules, middle_of(cell));
        let traits = rules.traits(species);

        if self.tally.bars(&rules.mob_types[species], cell, &rules.config) {
            return Err(Outcome::NoRoom);
        }

        // Blocks and cost.
        let cost = census::cost(traits, cell, visited, self.terrain);
        let obstruction = self.blocked(&room::spawn_box(traits, pos));
        let obstruction = obstruction
            .or_else(|| cost.filter(|&cost| !self.census.affords(cell, cost)).map(|_| Outcome::Cost));
        rules.room(species, cell, obstruction, self.terrain)?;

        // Creation.
        let yaw =
            rules.draw::<true>(rules.mob_types[species].id, Purpose::Yaw, 0, random, self.terrain) * 360.0;
        if traits.despawns == Despawns::Yes
            && self.area.distance_squared(pos) > rules.vanilla.far_squared(traits.category)
        {
            return Err(Outcome::TooFar);
        }

        // Comfort and room.
        let comfort = rules.trial(species, cell, biome, self.moment, self.terrain).comfort();
        let discomfort =
            comfort.err().filter(|_| passed == Passed::AsInTheGame).and_then(Outcome::of_verdict);
        let own_box = room::own_box(traits, pos, self.terrain.changes);
        let obstruction = discomfort.or_else(|| self.crowded(species, &own_box));
        rules.room(species, cell, obstruction, self.terrain)?;

        // Finishing.
        let mut mob = Mob::new(species, traits, self.mobs.new_serial(), pos, Some(yaw));
        let (terrain, mobs, random, day_time) =
            (&mut *self.terrain, &mut *self.mobs, &mut *self.seeds, self.moment.day_time);
        let mut finishing = Finishing {
            rules,
            terrain,
            mobs,
            random,
            biome,
            day_time,
            before: Vec::new(),
            after: Vec::new(),
        };
        finishing.finish(&mut mob, group);
        let Finishing { before, after, .. } = finishing;
        self.let_mods_finish(&mut mob, false)?;

        // Companions count only from the next census.
        if let Some(category) = rules.traits(mob.species).category {
            self.census.add(category, self.area.players_near(chunk_of(mob.pos)));
        }
        if let Some(cost) = cost {
            self.census.place_charge(cell, cost.charge);
        }
        before.into_iter().for_each(|companion| self.enter_companion(companion));
        self.enter(mob, "pack");
        after.into_iter().for_each(|companion| self.enter_companion(companion));
        Ok(())
    }

    fn blocked(&mut self, bounds: &Aabb) -> Option<Outcome> {
        room::is_blocked(bounds, &self.mobs.solids, self.terrain).then_some(Outcome::NoRoom)
    }

    fn crowded(&mut self, species: SpeciesIndex, bounds: &Aabb) -> Option<Outcome> {
        if room::meets_liquid(self.rules.traits(species), bounds, self.terrain) {
            return Some(Outcome::TouchesLiquid);
        }
        self.mobs.obstacles.meets(&room::shrunk(*bounds), None).then_some(Outcome::Crowded)
    }

    /// Lets mods change a mob, give it tags, or deny it. One of a pack whose box they change must find room again.
    #[inline]
    fn let_mods_finish(&mut self, mob: &mut Mob, is_companion: bool) -> Result<(), Outcome> {
        let rules = self.rules;
        if !rules.hooks.finish.has_mods_for(mob.species.into()) {
            return Ok(());
        }
        let Mob { pos, yaw, health, width, height, variant: Variant { baby: is_baby, size, mark }, .. } =
            *mob;
        let (id, yaw) = (rules.mob_types[mob.species].id, yaw.unwrap_or(0.0));
        let given = NewMob { mob: id, pos, yaw, health, width, height, is_baby, size, tags: Vec::new() };
        let birth = Birth {
            mob: id,
            tick: self.tick,
            new_mob: given.clone(),
            is_companion,
            alive: self.mobs.alive(mob.species),
        };
        let wanted = rules
            .hooks
            .finish(&mut rules.vanilla.on(self.terrain), mob.species.into(), birth)
            .ok_or(Outcome::Refused)?;

        let before = mob.bounds();
        mob.species = rules.mob_types.given_by("finish", wanted.mob);
        let traits = rules.traits(mob.species);
        let size = hooks::cube_size(&given, &wanted, rules.mob_types[mob.species].is_cube());
        mob.vary(Variant { baby: wanted.is_baby, size, mark: mark.filter(|_| wanted.mob == id) }, traits);
        [mob.width, mob.height, mob.health] =
            hooks::following(&given, &wanted, [mob.width, mob.height, mob.health]);
        (mob.pos, mob.yaw) = (wanted.pos, if wanted.yaw == yaw { mob.yaw } else { Some(wanted.yaw) });
        mob.read_tags(traits, self.terrain.changes, |name| wanted.tags.value(name).clone());
        if mob.bounds() != before && !is_companion {
            let obstruction = self
                .blocked(&room::shrunk(mob.bounds()))
                .or_else(|| self.crowded(mob.species, &mob.bounds()));
            rules.room(mob.species, mob.pos.cell(), obstruction, self.terrain)?;
        }
        self.new_tags.insert(mob.serial, wanted.tags);
        Ok(())
    }

    fn enter_companion(&mut self, mut mob: Mob) {
        if self.let_mods_finish(&mut mob, true).is_ok() {
            self.enter(mob, "companion");
        }
    }

    fn enter(&mut self, mut mob: Mob, role: &str) {
        let (BlockPos { x, y, z }, Rules { mob_types, config, .. }) = (mob.pos.cell(), self.rules);
        mob.last_tick = self.tally.record_spawn(mob.as_living(), &mob_types[mob.species], self.tick, config);
        self.events.emit(self.tick, 0, || {
            let name = self.rules.mob_types.name(mob.species);
            [
                name.into(),
                x.into(),
                y.into(),
                z.into(),
                mob.yaw.into(),
                mob.variant.to_string().into(),
                role.into(),
            ]
        });
        self.mobs.add(mob);
    }
}
