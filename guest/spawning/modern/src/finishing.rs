//! What a mob becomes once it has room: babies, sizes, riders and mounts.

use crate::mob::{Mark, Mob, Variant};
use crate::mobs::Mobs;
use crate::room;
use crate::rules::Rules;
use crate::version::Change;
use crate::world::Terrain;
use crate::world::biomes::{BiomeIndex, Tag, has_tag};
use tickloom_farm::geometry::chunk_of;
use tickloom_sdk::Random;
use tickloom_spawning::mob::*;
use tickloom_spawning::{MobId, Purpose};

/// What a pack remembers of the mobs that it has finished.
#[derive(Default)]
pub struct Group {
    pub finished: u32,
    pub has_babies: bool,
    /// Set by a fish that swims alone.
    pub is_over: bool,
}

/// Finishes one mob, and gathers its companions.
pub struct Finishing<'a> {
    pub rules: &'a Rules,
    pub terrain: &'a mut Terrain,
    pub mobs: &'a mut Mobs,
    pub random: &'a mut Random,
    pub biome: BiomeIndex,
    pub day_time: i64,
    /// Those that enter the world before the mob, in order.
    pub before: Vec<Mob>,
    /// Those that enter after it.
    pub after: Vec<Mob>,
}

impl Finishing<'_> {
    pub fn finish(&mut self, mob: &mut Mob, group: &mut Group) {
        let id = self.rules.mob_types[mob.species].id;
        let has_mounts = self.terrain.changes.has(Change::Mounts);
        let mut variant = Variant::default();
        match id {
            ZOMBIE | ZOMBIE_VILLAGER | ZOMBIFIED_PIGLIN | HUSK | DROWNED => {
                self.zombie(mob, group);
                variant = mob.variant;
                if id == HUSK && has_mounts {
                    self.camel(mob);
                } else if id == DROWNED {
                    variant.mark = self.trident(mob, has_mounts);
                }
            }
            SPIDER if self.draw(mob, Purpose::SpiderJockey, 100) == 0.0 => {
                let skeleton = self.rider(SKELETON, mob);
                self.after.push(skeleton);
            }
            ZOMBIE_HORSE => {
                let mut zombie = self.companion(ZOMBIE, mob);
                self.zombie(&mut zombie, &mut Group::default());
                self.after.push(Mob { mount: Some(mob.serial), yaw: None, ..zombie });
            }
            SLIME | MAGMA_CUBE => {
                let exponent = self.draw(mob, Purpose::CubeSize, 3) as u8;
                let grows =
                    exponent < 2 && self.draw(mob, Purpose::CubeSize, 0) < 0.5 * self.local_difficulty(mob);
                variant.size = Some(1 << (exponent + u8::from(grows)));
            }
            PIGLIN | HOGLIN => variant.baby = self.draw(mob, Purpose::Baby, 0) < 0.2,
            STRIDER => self.strider(mob),
            PILLAGER => variant.mark = (self.draw(mob, Purpose::Captain, 0) < 0.06).then_some(Mark::Captain),
            SALMON => {
                variant.mark = match self.draw(mob, Purpose::SalmonSize, 95) {
                    ..30.0 => Some(Mark::Small),
                    80.0.. => Some(Mark::Large),
                    _ => None,
                }
            }
            TROPICAL_FISH if group.finished == 0 => {
                group.is_over = f64::from(self.draw(mob, Purpose::LoneFish, 0)) >= 0.9
            }
            FOX | AXOLOTL => variant.baby = group.finished >= 2,
            _ => {}
        }
        let traits = self.rules.traits(mob.species);
        if let Some(chance) = traits.baby_chance.filter(|_| group.finished > 0) {
            variant.baby |= self.draw(mob, Purpose::Baby, 0) <= chance;
        }
        if id == SULFUR_CUBE {
            variant = Variant { size: Some(if variant.baby { 1 } else { 2 }), ..Variant::default() };
        }
        mob.vary(variant, traits);
        mob.yaw = mob.yaw.filter(|_| variant.size.is_none());
        group.finished += 1;
    }

    fn zombie(&mut self, mob: &mut Mob, group: &mut Group) {
        if group.finished == 0 {
            group.has_babies = self.draw(mob, Purpose::BabyZombie, 0) < 0.05;
        }
        if !group.has_babies {
            return;
        }
        self.make_baby(mob);
        if f64::from(self.draw(mob, Purpose::ChickenJockey, 0)) < 0.05 {
            mob.mount =
                self.mobs.claim_mount(self.rules.mob_types.game(CHICKEN), &mob.bounds().grown(5.0, 3.0, 5.0));
        } else if f64::from(self.draw(mob, Purpose::ChickenJockey, 0)) < 0.05 {
            let chicken = Mob { is_jockeys_mount: true, ..self.companion(CHICKEN, mob) };
            self.mount(mob, chicken);
        }
    }

    fn camel(&mut self, husk: &mut Mob) {
        let bounds = room::spawn_box(self.rules.traits(self.rules.mob_types.game(CAMEL_HUSK)), husk.pos);
        let is_free = !room::is_blocked(&bounds, &self.mobs.solids, self.terrain);
        if is_free && self.draw(husk, Purpose::Mount, 0) < 0.1 {
            husk.yaw = None;
            let camel = self.companion(CAMEL_HUSK, husk);
            let parched = self.rider(PARCHED, &camel);
            self.mount(husk, camel);
            self.before.push(parched);
        }
    }

    fn trident(&mut self, drowned: &mut Mob, has_mounts: bool) -> Option<Mark> {
        if f64::from(self.draw(drowned, Purpose::Trident, 0)) <= 0.9
            || self.draw(drowned, Purpose::Trident, 16) >= 10.0
        {
            return None;
        }
        let is_lucky = has_mounts && self.draw(drowned, Purpose::Mount, 0) < 0.5;
        if is_lucky && !drowned.variant.baby && !has_tag(self.biome, Tag::MoreFrequentDrownedSpawns) {
            let nautilus = self.companion(ZOMBIE_NAUTILUS, drowned);
            self.mount(drowned, nautilus);
        }
        Some(Mark::Trident)
    }

    fn strider(&mut self, strider: &Mob) {
        let (id, is_baby) = if self.draw(strider, Purpose::Rider, 30) == 0.0 {
            (ZOMBIFIED_PIGLIN, self.draw(strider, Purpose::BabyZombie, 0) < 0.05)
        } else if self.draw(strider, Purpose::Rider, 10) == 0.0 {
            (STRIDER, true)
        } else {
            return;
        };
        let mut rider = self.rider(id, strider);
        if is_baby {
            self.make_baby(&mut rider);
        }
        self.after.push(rider);
    }

    fn make_baby(&self, mob: &mut Mob) {
        mob.vary(Variant { baby: true, ..Variant::default() }, self.rules.traits(mob.species));
    }

    fn companion(&mut self, id: MobId, of: &Mob) -> Mob {
        let species = self.rules.mob_types.game(id);
        Mob::new(species, self.rules.traits(species), self.mobs.new_serial(), of.pos, of.yaw)
    }

    fn rider(&mut self, id: MobId, mount: &Mob) -> Mob {
        Mob { mount: Some(mount.serial), ..self.companion(id, mount) }
    }

    fn mount(&mut self, rider: &mut Mob, mount: Mob) {
        rider.mount = Some(mount.serial);
        self.before.push(mount);
    }

    fn draw(&mut self, mob: &Mob, purpose: Purpose, bound: u32) -> f32 {
        self.rules.draw::<true>(
            self.rules.mob_types[mob.species].id,
            purpose,
            bound,
            self.random,
            self.terrain,
        )
    }

    fn local_difficulty(&mut self, mob: &Mob) -> f32 {
        let inhabited_time = self.terrain.inhabited_time(chunk_of(mob.pos));
        let moon_factor = self.terrain.dimension.moon_factor(self.day_time).unwrap_or(1.0);
        self.terrain.facts.local_difficulty(self.day_time, moon_factor, inhabited_time)
    }
}
