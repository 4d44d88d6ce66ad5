//! The end of a tick: mobs age, despawn or die, and those that are new and remain become entities.

use crate::mobs::{Mob, Surroundings};
use crate::spawner::Spawner;
use crate::state::State;
use tickloom_farm::facts::Difficulty;
use tickloom_farm::geometry::nearest_squared;
use tickloom_farm::mob_types::MobType;
use tickloom_farm::tags::{Activity, baby_tag, size_tag};
use tickloom_farm::tally::Leaving;
use tickloom_sdk::host::entities;
use tickloom_sdk::{Body, EntityId, Field, Random, Vec3};
use tickloom_spawning::{Category, Idler, mob};

/// Wild wolves and ocelots may despawn after this many updates.
const WILD_GRACE: u32 = 2400;
const BABY_ZOMBIE_EYES: f32 = 0.93;

impl Spawner {
    pub(crate) fn age_mobs(&mut self) {
        let first_new = self.state.mobs.after_last(|mob| mob.entity.is_some());
        if self.config.despawn {
            self.find_surroundings();
            for mob in &mut self.state.mobs.all[first_new..] {
                // This stands in for the draws with which the game equips a new mob.
                mob.random = Random::new(self.seeds.long());
            }
        }
        let any_leaves = if self.hooks.despawn.has_mods() {
            self.decide_fates::<true>()
        } else {
            self.decide_fates::<false>()
        };
        self.carry_out_fates(if any_leaves { 0 } else { first_new });
        if self.config.mobs_move {
            for mob in &mut self.state.mobs.all {
                let is_updated = mob.surroundings.is_none_or(|around| around.is_updated);
                if let Some(entity) = mob.entity {
                    Activity::new(is_updated, mob.idle_age).tell(entity, &mut mob.activity);
                }
            }
        }
    }

    /// Ages every mob, and says whether any despawns or dies. With the caps full, this is nearly all
    /// that a tick does. So it calls nothing but `despawn`: even a rare call makes the loop spill
    /// its registers.
    #[inline(never)]
    fn decide_fates<const MODDED: bool>(&mut self) -> bool {
        let State { tick, sky, mobs, players, .. } = &mut self.state;
        let is_peaceful = self.terrain.facts.difficulty == Difficulty::Peaceful;
        let revision = self.terrain.revision();
        let hooks = self.hooks.when(MODDED);
        let mut vanilla = self.vanilla.on(&mut self.terrain);
        let has_players = !players.is_empty();
        let mut any_leaves = false;
        for mob in &mut mobs.all {
            let mob_type = &self.mob_types[mob.species];
            let despawns = match mob.surroundings {
                None | Some(Surroundings { is_updated: false, .. }) => false,
                _ if is_peaceful && mob_type.is_monster() && mob_type.species.despawns => true,
                Some(Surroundings { distance_squared, light_at_eyes, .. }) => {
                    mob.updates = mob.updates.saturating_add(1);
                    !mob.is_persistent && has_players && {
                        let idler = Idler {
                            mob: mob_type.id,
                            pos: mob.pos,
                            distance_squared,
                            light: light_at_eyes.felt(sky.subtraction),
                            idle_age: mob.idle_age,
                            may_despawn: may_despawn(mob, mob_type),
                            is_monster: mob_type.is_monster(),
                            revision,
                            random: mob.random.state(),
                        };
                        let fate = hooks.despawn(&mut vanilla, mob.species.into(), idler);
                        mob.idle_age = fate.idle_age;
                        mob.random = Random::from_state(fate.random);
                        fate.removed
                    }
                }
            };
            mob.despawns = despawns;
            let leaves = despawns | mob.dies_by(*tick);
            mob.held += u64::from(!leaves & (mob.counts_as == Some(Category::Monster)));
            any_leaves |= leaves;
        }
        any_leaves
    }

    /// From this index on, removes the mobs that leave, and makes entities of the new ones
    /// that stay. Only a chicken's fate depends on another's, and it comes before its rider.
    fn carry_out_fates(&mut self, first: usize) {
        let mut any_left = false;
        for index in first..self.state.mobs.all.len() {
            let mob = &mut self.state.mobs.all[index];
            // A chunk that only the spawner loaded is unloaded again, with its mobs.
            let is_unloaded = mob.entity.is_none() && !self.loaded.holds(mob.pos);
            if mob.despawns || mob.dies_by(self.state.tick) || is_unloaded {
                if let Some(entity) = mob.entity {
                    entities::remove(self.state.tick, entity);
                }
                let leaving = Leaving::new(mob.entity.is_none(), mob.despawns, mob.dies_by(self.state.tick));
                self.retire(index, leaving);
                any_left = true;
            } else if mob.entity.is_none() {
                let tags = self.new_tags.get(&mob.serial).map_or(&[][..], Vec::as_slice);
                mob.entity = Some(spawn_entity(mob, &self.mob_types[mob.species], tags));
            }
        }
        self.new_tags.clear();
        if any_left {
            self.state.mobs.sweep();
        }
    }

    pub(crate) fn retire(&mut self, index: usize, leaving: Leaving) {
        self.state.tally.record_leaving(self.state.mobs.all[index].as_living(), leaving);
        self.state.mobs.retire(index);
    }

    /// Gives surroundings to the mobs that lack them: the new ones, those that have moved, or after a recount all.
    fn find_surroundings(&mut self) {
        let mobs = &mut self.state.mobs;
        let first = if std::mem::take(&mut mobs.any_has_moved) {
            0
        } else {
            mobs.after_last(|mob| mob.surroundings.is_some())
        };
        for mob in mobs.all[first..].iter_mut().filter(|mob| mob.surroundings.is_none()) {
            let distance_squared = nearest_squared(self.state.players.iter().map(|player| player.1), mob.pos);
            let terrain = &mut self.terrain;
            let mob_type = &self.mob_types[mob.species];
            let eye_height = if mob.variant.baby && mob_type.is_monster() {
                BABY_ZOMBIE_EYES
            } else {
                mob_type.species.eye_height
            };
            let eyes = (mob.pos + Vec3::new(0.0, eye_height.into(), 0.0)).cell();
            mob.surroundings = Some(Surroundings {
                is_updated: !mob.is_inert && self.loaded.updates(mob.pos),
                distance_squared,
                light_at_eyes: terrain.borrowed_light(eyes).unwrap_or_else(|| terrain.own_light(eyes).0),
            });
        }
    }
}

#[inline]
fn may_despawn(mob: &Mob, mob_type: &MobType) -> bool {
    let by_nature = match mob_type.id {
        mob::WOLF | mob::OCELOT => mob.updates > WILD_GRACE,
        mob::CHICKEN => mob.is_jockeys_mount && mob.partner.is_none(),
        _ => false,
    };
    (mob_type.species.despawns || by_nature) && !mob.is_kept
}

fn spawn_entity(mob: &Mob, mob_type: &MobType, given_tags: &[Field]) -> EntityId {
    let (width, height) = mob.size();
    let body = Body { yaw: mob.yaw, health: mob.health, ..Body::at(mob.pos, width, height) };
    let entity = entities::spawn(&mob_type.species.kind, body);
    let tags = [
        mob.variant.baby.then(|| baby_tag(mob_type)),
        mob.variant.villager.then_some(("IsVillager", 1)),
        mob.variant.size.map(size_tag),
    ];
    tags.into_iter().flatten().for_each(|(name, value)| entities::set_tag(entity, name, &value.into()));
    given_tags.iter().for_each(|tag| entities::set_tag(entity, &tag.name, &tag.value));
    entity
}
