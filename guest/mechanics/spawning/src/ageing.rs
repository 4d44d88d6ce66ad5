//! The end of a tick: mobs age, despawn or die, and those that are new and remain become entities.

use crate::bestiary::Beast;
use crate::mobs::{Mob, Surroundings};
use crate::spawner::Spawner;
use crate::world::Difficulty;
use tickloom_sdk::host::entities;
use tickloom_sdk::{Body, EntityId, Random, Vec3};
use tickloom_spawning::{Category, Idler, mob};

/// Wild wolves and ocelots may despawn after this many updates.
const WILD_GRACE: u32 = 2400;
const BABY_ZOMBIE_EYES: f32 = 0.93;

impl Spawner {
    pub(crate) fn age_mobs(&mut self) {
        let mut any_left = false;
        for index in 0..self.state.mobs.all.len() {
            let despawns = self.config.despawn && self.despawns(index);
            let mob = &mut self.state.mobs.all[index];
            let dies = mob.last_tick.is_some_and(|last| last <= self.state.tick);
            // A chunk that only the spawner loaded is unloaded again, with its mobs.
            let is_unloaded = mob.entity.is_none() && !self.loaded.holds(mob.pos);
            if despawns || dies || is_unloaded {
                match mob.entity {
                    Some(entity) => entities::remove(self.state.tick, entity),
                    None if despawns => self.state.tally.record_vanishing(mob.species, mob.pos.cell()),
                    None => {}
                }
                self.retire(index);
                any_left = true;
            } else {
                mob.held += u64::from(mob.counts_as == Some(Category::Monster));
                if mob.entity.is_none() {
                    mob.entity = Some(embody(mob, &self.bestiary[mob.species]));
                }
            }
        }
        if any_left {
            self.state.mobs.sweep();
        }
    }

    pub(crate) fn retire(&mut self, index: usize) {
        self.state.tally.record_stay(&self.state.mobs.all[index]);
        self.state.mobs.retire(index);
    }

    #[inline]
    fn despawns(&mut self, index: usize) -> bool {
        let surroundings = self.state.mobs.all[index].surroundings.unwrap_or_else(|| self.look_around(index));
        let mob = &mut self.state.mobs.all[index];
        if mob.entity.is_none() {
            // This stands in for the draws with which the game equips a new mob.
            mob.random = Random::new(self.seeds.long());
        }
        if mob.is_inert || !surroundings.is_updated {
            return false;
        }
        let (beast, terrain) = (&self.bestiary[mob.species], &self.chain.vanilla.terrain);
        if beast.is_monster() && beast.species.despawns && terrain.facts.difficulty == Difficulty::Peaceful {
            return true;
        }
        mob.updates = mob.updates.saturating_add(1);
        if mob.is_persistent || surroundings.distance_squared == f64::INFINITY {
            return false;
        }
        let idler = Idler {
            mob: beast.id,
            pos: mob.pos,
            distance_squared: surroundings.distance_squared,
            light: surroundings.light_at_eyes.felt(self.state.sky.subtraction),
            idle_age: mob.idle_age,
            may_despawn: may_despawn(mob, beast),
            is_monster: beast.is_monster(),
            revision: terrain.revision(),
            random: mob.random.state(),
        };
        let fate = self.chain.despawn(beast, idler);
        (mob.idle_age, mob.random) = (fate.idle_age, Random::from_state(fate.random));
        fate.removed
    }

    /// To the nearest player; infinite if there is none.
    pub(crate) fn distance_squared(&self, pos: Vec3) -> f64 {
        self.state
            .players
            .iter()
            .map(|&(_, player)| (player - pos).length_squared())
            .fold(f64::INFINITY, f64::min)
    }

    #[inline(never)]
    fn look_around(&mut self, index: usize) -> Surroundings {
        let distance_squared = self.distance_squared(self.state.mobs.all[index].pos);
        let (mob, terrain) = (&mut self.state.mobs.all[index], &mut self.chain.vanilla.terrain);
        let beast = &self.bestiary[mob.species];
        let eye_height =
            if mob.variant.baby && beast.is_monster() { BABY_ZOMBIE_EYES } else { beast.species.eye_height };
        let eyes = (mob.pos + Vec3::new(0.0, eye_height.into(), 0.0)).cell();
        *mob.surroundings.insert(Surroundings {
            is_updated: self.loaded.updates(mob.pos),
            distance_squared,
            light_at_eyes: terrain.borrowed_light(eyes).unwrap_or_else(|| terrain.own_light(eyes).0),
        })
    }
}

#[inline]
fn may_despawn(mob: &Mob, beast: &Beast) -> bool {
    let by_nature = match beast.id {
        mob::WOLF | mob::OCELOT => mob.updates > WILD_GRACE,
        mob::CHICKEN => mob.is_jockeys_mount && mob.partner.is_none(),
        _ => false,
    };
    (beast.species.despawns || by_nature) && !mob.is_kept
}

fn embody(mob: &Mob, beast: &Beast) -> EntityId {
    let (width, height) = mob.size();
    let body = Body {
        id: 0,
        pos: mob.pos,
        velocity: Vec3::ZERO,
        yaw: mob.yaw,
        pitch: 0.0,
        health: mob.health,
        width,
        height,
    };
    let entity = entities::spawn(&beast.species.kind, body);
    let tags = [
        mob.variant.baby.then_some(if beast.is_monster() { ("IsBaby", 1) } else { ("Age", -24_000) }),
        mob.variant.villager.then_some(("IsVillager", 1)),
        mob.variant.size.map(|size| ("Size", i32::from(size) - 1)),
    ];
    tags.into_iter().flatten().for_each(|(name, value)| entities::set_tag(entity, name, &value.into()));
    entity
}
