//! The end of a tick: each mob is checked and aged, and those that are new and remain become entities.

use crate::area::Area;
use crate::census::surroundings;
use crate::mob::{Mob, Surroundings};
use crate::mobs::Mobs;
use crate::rules::Rules;
use crate::species::Despawns;
use crate::world::Terrain;
use rustc_hash::FxHashMap;
use tickloom_farm::facts::Difficulty;
use tickloom_farm::sky::Sky;
use tickloom_farm::tags::{Activity, baby_tag, size_tag};
use tickloom_farm::tally::{Leaving, Tally};
use tickloom_sdk::host::entities;
use tickloom_sdk::{Body, EntityId, Field, Random};
use tickloom_spawning::{Idler, MobCategory};

/// Ocelots and cats may despawn after this many updates.
const WILD_GRACE: u32 = 2400;
/// A member of a patrol stays within this distance of a player.
const PATROL_REACH: f64 = 128.0;

pub struct Despawning<'a> {
    pub rules: &'a Rules,
    pub area: &'a Area,
    pub terrain: &'a mut Terrain,
    pub sky: Sky,
    pub tick: u64,
}

impl Despawning<'_> {
    pub fn run(
        mut self,
        mobs: &mut Mobs,
        tally: &mut Tally,
        seeds: &mut Random,
        new_tags: &mut FxHashMap<u64, Vec<Field>>,
    ) {
        let despawn = self.rules.config.despawn;
        let mut any_left = false;
        for index in 0..mobs.all.len() {
            let mob = &mut mobs.all[index];
            if despawn && mob.entity.is_none() {
                mob.random = Random::new(seeds.long());
            }
            let despawns = despawn && !mob.is_inert && self.check_and_age(mob);
            let is_due = mob.last_tick.is_some_and(|last| last <= self.tick);
            if despawns || is_due {
                if let Some(entity) = mob.entity {
                    entities::remove(self.tick, entity);
                }
                tally.record_leaving(mob.as_living(), Leaving::new(mob.entity.is_none(), despawns, is_due));
                mobs.retire(index);
                any_left = true;
                continue;
            }
            let is_counted = !mob.is_exempt() && mob.surroundings.is_none_or(|around| around.is_loaded);
            mob.held += u64::from(
                is_counted && self.rules.traits(mob.species).category == Some(MobCategory::Monster),
            );
            let entity = match mob.entity {
                Some(entity) => entity,
                None => *mob
                    .entity
                    .insert(self.spawn_entity(mob, new_tags.get(&mob.serial).map_or(&[], Vec::as_slice))),
            };
            if self.rules.config.mobs_move {
                let is_simulated =
                    surroundings(mob, self.rules.traits(mob.species), self.area, self.terrain).is_simulated;
                Activity::new(is_simulated, mob.idle_age).tell(entity, &mut mob.activity);
            }
        }
        new_tags.clear();
        if any_left {
            mobs.sweep();
        }
    }

    /// Says whether the mob despawns.
    #[inline]
    fn check_and_age(&mut self, mob: &mut Mob) -> bool {
        let (rules, traits) = (self.rules, self.rules.traits(mob.species));
        let Surroundings { is_active, is_simulated, distance_squared, light_at_eyes, .. } =
            surroundings(mob, traits, self.area, self.terrain);
        if !is_active {
            return false;
        }
        if self.terrain.facts.difficulty == Difficulty::Peaceful && !traits.on_peaceful {
            return true;
        }
        let dimension = &self.terrain.dimension;
        let light = light_at_eyes.felt(dimension.subtraction(self.sky));
        let (despawns, idle_age);
        if mob.is_exempt() || distance_squared.is_infinite() {
            let earlier = if mob.is_exempt() { 0 } else { mob.idle_age };
            (despawns, idle_age) =
                (false, earlier.saturating_add(traits.idle.step(light >= dimension.bright_from)));
        } else {
            let by_nature = match traits.despawns {
                Despawns::Yes => !mob.is_patrolling || distance_squared > PATROL_REACH * PATROL_REACH,
                Despawns::No => false,
                Despawns::Old => mob.updates > WILD_GRACE,
                Despawns::Mount => mob.is_jockeys_mount,
            };
            let idler = Idler {
                mob: rules.mob_types[mob.species].id,
                pos: mob.pos,
                distance_squared,
                light,
                idle_age: mob.idle_age,
                may_despawn: by_nature && !mob.is_kept,
                is_monster: traits.category == Some(MobCategory::Monster),
                revision: self.terrain.revision(),
                random: mob.random.state(),
            };
            let fate = rules.hooks.despawn(&mut rules.vanilla.on(self.terrain), mob.species.into(), idler);
            mob.random = Random::from_state(fate.random);
            (despawns, idle_age) = (fate.removed, fate.idle_age);
        }
        // Beyond the simulation distance a mob is checked, and does not age.
        mob.idle_age = if is_simulated { idle_age } else { idle_age.min(mob.idle_age) };
        mob.updates = mob.updates.saturating_add(is_simulated.into());
        despawns
    }

    #[inline(never)]
    fn spawn_entity(&self, mob: &Mob, given_tags: &[Field]) -> EntityId {
        let Mob { pos, health, width, height, variant, .. } = *mob;
        let body = Body { yaw: mob.yaw.unwrap_or(0.0), health, ..Body::at(pos, width, height) };
        let mob_type = &self.rules.mob_types[mob.species];
        let entity = entities::spawn(&mob_type.species.kind, body);
        let tags = [variant.baby.then(|| baby_tag(mob_type)), variant.size.map(size_tag)];
        tags.into_iter().flatten().for_each(|(name, value)| entities::set_tag(entity, name, &value.into()));
        given_tags.iter().for_each(|tag| entities::set_tag(entity, &tag.name, &tag.value));
        entity
    }
}
