//! What a mob becomes once it has room: babies, sizes, riders and mounts.

use crate::mobs::Mob;
use crate::spawner::Spawner;
use tickloom_farm::facts::{Difficulty, Dimension, Facts};
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::sky::moon_factor;
use tickloom_sdk::Random;
use tickloom_spawning::{MobId, Purpose, Request, mob};

/// The chance of a baby zombie, of a zombie villager, and of each way to become a chicken jockey.
const RARE: f32 = 0.05;

/// What a pack remembers of its first mob to be finished.
#[derive(Default)]
pub struct GroupData {
    pub has_begun: bool,
    pub baby: bool,
    pub villager: bool,
}

impl Spawner {
    pub(crate) fn finish(&mut self, mob: &mut Mob, group: &mut GroupData) {
        let is_first = !std::mem::replace(&mut group.has_begun, true);
        let Facts { difficulty, dimension, .. } = self.terrain.facts;
        let species = mob.species;
        match self.mob_types[species].id {
            id @ (mob::ZOMBIE | mob::ZOMBIE_PIGMAN) => {
                if is_first || id == mob::ZOMBIE_PIGMAN {
                    group.baby = self.draw(species, Purpose::BabyZombie, 0) < RARE;
                    group.villager = self.draw(species, Purpose::ZombieVillager, 0) < RARE;
                }
                mob.variant.villager = group.villager && id == mob::ZOMBIE;
                if group.baby {
                    mob.make_baby();
                    self.seek_chicken(mob);
                }
            }
            mob::SPIDER => {
                let may_get_effect = is_first && difficulty == Difficulty::Hard;
                if self.draw(species, Purpose::SpiderJockey, 100) == 0.0 {
                    let rider = self.companion(mob::SKELETON, mob);
                    mob.partner = self.enter_companion(rider);
                }
                if may_get_effect && self.random.float() < 0.1 * self.local_difficulty(mob) {
                    self.random.int(5);
                }
            }
            mob::SKELETON if dimension == Dimension::Nether => {
                mob.random.gaussians();
                if self.draw_from(&mut mob.random, species, Purpose::WitherSkeleton, 5) != 0.0 {
                    mob.species = self.mob_types.game(mob::WITHER_SKELETON);
                    let species = &self.mob_types[mob.species].species;
                    mob.resize(species.width, species.height);
                }
            }
            mob::SLIME | mob::MAGMA_CUBE => {
                let exponent = self.draw_from(&mut mob.random, species, Purpose::CubeSize, 3) as i32;
                let grows = exponent < 2
                    && self.draw_from(&mut mob.random, species, Purpose::CubeSize, 0)
                        < 0.5 * self.local_difficulty(mob);
                mob.make_cube(1 << (exponent + i32::from(grows)), &self.mob_types[species].species);
            }
            mob::OCELOT => {
                let kittens = if self.draw(species, Purpose::Kittens, 7) == 0.0 { 2 } else { 0 };
                for _ in 0..kittens {
                    let mut kitten = self.companion(mob::OCELOT, mob);
                    kitten.make_baby();
                    self.enter_companion(kitten);
                }
            }
            mob::SHEEP => skip_colour(&mut self.random),
            mob::RABBIT if !is_first => mob.make_baby(),
            mob::HORSE => {
                mob.random.gaussians();
                if !is_first {
                    mob.random.int(5);
                } else if mob.random.int(10) != 0 {
                    mob.random.int(7);
                    mob.random.int(5);
                }
                if self.draw_from(&mut mob.random, species, Purpose::Foal, 5) == 0.0 {
                    mob.make_baby();
                }
            }
            _ => {}
        }
    }

    /// A whole number below `bound` from the spawner's generator, or for 0 a fraction.
    #[inline(always)]
    pub(crate) fn draw(&mut self, species: SpeciesIndex, purpose: Purpose, bound: u32) -> f32 {
        let mut random = *self.random;
        let value = self.draw_from(&mut random, species, purpose, bound);
        *self.random = random;
        value
    }

    #[inline(always)]
    fn draw_from(&mut self, random: &mut Random, species: SpeciesIndex, purpose: Purpose, bound: u32) -> f32 {
        let request = Request { mob: self.mob_types[species].id, purpose, bound, random: random.state() };
        let drawn =
            self.hooks.finish_draw(&mut self.vanilla.on(&mut self.terrain), purpose as usize, request);
        *random = Random::from_state(drawn.random);
        drawn.value as f32
    }

    fn seek_chicken(&mut self, baby: &mut Mob) {
        if self.draw(baby.species, Purpose::ChickenJockey, 0) < RARE {
            baby.partner = self
                .state
                .mobs
                .claim_mount(self.mob_types.game(mob::CHICKEN), &baby.bounds.grown(5.0, 3.0, 5.0));
        } else if self.draw(baby.species, Purpose::ChickenJockey, 0) < RARE {
            let chicken = Mob { is_jockeys_mount: true, ..self.companion(mob::CHICKEN, baby) };
            baby.partner = self.enter_companion(chicken);
        }
    }

    fn companion(&mut self, id: MobId, of: &Mob) -> Mob {
        let species = self.mob_types.game(id);
        Mob::new(species, &self.mob_types[species].species, of.pos, of.yaw, Random::new(self.seeds.long()))
    }

    fn local_difficulty(&mut self, mob: &Mob) -> f32 {
        let cell = mob.pos.cell();
        let terrain = &mut self.terrain;
        let inhabited_time = terrain.chunk(cell.x >> 4, cell.z >> 4).inhabited_time;
        let day_time = terrain.facts.day_time(self.state.tick);
        terrain.facts.local_difficulty(day_time, moon_factor(day_time), inhabited_time)
    }
}

fn skip_colour(random: &mut Random) {
    if random.int(100) >= 18 {
        random.int(500);
    }
}
