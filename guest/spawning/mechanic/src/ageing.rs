//! The end of a tick: mobs age, despawn or die, and those that are new and remain become entities.

use crate::bestiary::Beast;
use crate::chain::Chain;
use crate::mobs::{Mob, Surroundings};
use crate::spawner::{Spawner, State};
use crate::world::Difficulty;
use tickloom_sdk::host::entities;
use tickloom_sdk::{Body, EntityId, Random, Vec3};
use tickloom_spawning::{Category, Fate, Idler, SpawningMod, mob};

/// Wild wolves and ocelots may despawn after this many updates.
const WILD_GRACE: u32 = 2400;
const BABY_ZOMBIE_EYES: f32 = 0.93;

impl Spawner {
    pub(crate) fn age_mobs(&mut self) {
        let first_new = self.state.mobs.after_last(|mob| mob.entity.is_some());
        if self.config.despawn {
            self.look_around();
            for mob in &mut self.state.mobs.all[first_new..] {
                // This stands in for the draws with which the game equips a new mob.
                mob.random = Random::new(self.seeds.long());
            }
        }
        let any_leaves = if self.chain.despawn_is_hooked {
            self.decide_fates(Chain::despawn)
        } else {
            self.decide_fates(|chain, _, idler| chain.vanilla.despawn(idler))
        };
        self.carry_out_fates(if any_leaves { 0 } else { first_new });
    }

    /// Ages every mob, and says whether any despawns or dies. With the caps full, this is nearly all
    /// that a tick does. So it calls nothing but `despawn`: a call in a loop costs it its registers,
    /// even where the call is seldom made.
    #[inline(never)]
    fn decide_fates(&mut self, despawn: impl Fn(&mut Chain, &Beast, Idler) -> Fate) -> bool {
        let (State { tick, sky, mobs, players, .. }, terrain) =
            (&mut self.state, &self.chain.vanilla.terrain);
        let (is_peaceful, revision) = (terrain.facts.difficulty == Difficulty::Peaceful, terrain.revision());
        let (has_players, mut any_leaves) = (!players.is_empty(), false);
        for mob in &mut mobs.all {
            let beast = &self.bestiary[mob.species];
            let despawns = match mob.surroundings {
                None | Some(Surroundings { is_updated: false, .. }) => false,
                _ if is_peaceful && beast.is_monster() && beast.species.despawns => true,
                Some(Surroundings { distance_squared, light_at_eyes, .. }) => {
                    mob.updates = mob.updates.saturating_add(1);
                    !mob.is_persistent && has_players && {
                        let idler = Idler {
                            mob: beast.id,
                            pos: mob.pos,
                            distance_squared,
                            light: light_at_eyes.felt(sky.subtraction),
                            idle_age: mob.idle_age,
                            may_despawn: may_despawn(mob, beast),
                            is_monster: beast.is_monster(),
                            revision,
                            random: mob.random.state(),
                        };
                        let fate = despawn(&mut self.chain, beast, idler);
                        (mob.idle_age, mob.random) = (fate.idle_age, Random::from_state(fate.random));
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

    /// From this place in the list on, removes the mobs that leave, and makes entities of the new ones
    /// that stay. Only a chicken's fate depends on another's, and it comes before its rider.
    fn carry_out_fates(&mut self, first: usize) {
        let mut any_left = false;
        for index in first..self.state.mobs.all.len() {
            let mob = &mut self.state.mobs.all[index];
            // A chunk that only the spawner loaded is unloaded again, with its mobs.
            let is_unloaded = mob.entity.is_none() && !self.loaded.holds(mob.pos);
            if mob.despawns || mob.dies_by(self.state.tick) || is_unloaded {
                match mob.entity {
                    Some(entity) => entities::remove(self.state.tick, entity),
                    None if mob.despawns => self.state.tally.record_vanishing(mob.species, mob.pos.cell()),
                    None => {}
                }
                self.retire(index);
                any_left = true;
            } else if mob.entity.is_none() {
                mob.entity = Some(embody(mob, &self.bestiary[mob.species]));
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

    /// To the nearest player; infinite if there is none.
    pub(crate) fn distance_squared(&self, pos: Vec3) -> f64 {
        self.state
            .players
            .iter()
            .map(|&(_, player)| (player - pos).length_squared())
            .fold(f64::INFINITY, f64::min)
    }

    /// Gives surroundings to the mobs that lack them: the new ones, or after a recount all.
    fn look_around(&mut self) {
        for index in self.state.mobs.after_last(|mob| mob.surroundings.is_some())..self.state.mobs.all.len() {
            let distance_squared = self.distance_squared(self.state.mobs.all[index].pos);
            let (mob, terrain) = (&mut self.state.mobs.all[index], &mut self.chain.vanilla.terrain);
            let beast = &self.bestiary[mob.species];
            let eye_height = if mob.variant.baby && beast.is_monster() {
                BABY_ZOMBIE_EYES
            } else {
                beast.species.eye_height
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
