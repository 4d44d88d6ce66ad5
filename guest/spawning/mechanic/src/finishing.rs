//! What a mob becomes once it has room: babies, sizes, riders and mounts.

use crate::mobs::Mob;
use crate::spawner::Spawner;
use crate::world::{Difficulty, Dimension};
use tickloom_sdk::Random;
use tickloom_spawning::{MobId, mob};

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
        let facts = &self.terrain.facts;
        match self.mob_types[mob.species].id {
            id @ (mob::ZOMBIE | mob::ZOMBIE_PIGMAN) => {
                if is_first || id == mob::ZOMBIE_PIGMAN {
                    (group.baby, group.villager) = (self.random.float() < RARE, self.random.float() < RARE);
                }
                mob.variant.villager = group.villager && id == mob::ZOMBIE;
                if group.baby {
                    mob.make_baby();
                    self.seek_chicken(mob);
                }
            }
            mob::SPIDER => {
                let may_get_effect = is_first && facts.difficulty == Difficulty::Hard;
                if self.random.int(100) == 0 {
                    let rider = self.companion(mob::SKELETON, mob);
                    mob.partner = Some(self.enter(rider, "companion"));
                }
                if may_get_effect && self.random.float() < 0.1 * self.local_difficulty(mob) {
                    self.random.int(5);
                }
            }
            mob::SKELETON if facts.dimension == Dimension::Nether => {
                skip_gaussian(&mut mob.random);
                if mob.random.int(5) != 0 {
                    mob.species = self.mob_types.game(mob::WITHER_SKELETON);
                    let species = &self.mob_types[mob.species].species;
                    mob.resize(species.width, species.height);
                }
            }
            mob::SLIME | mob::MAGMA_CUBE => {
                let exponent = mob.random.int(3);
                let grows = exponent < 2 && mob.random.float() < 0.5 * self.local_difficulty(mob);
                mob.make_cube(1 << (exponent + i32::from(grows)));
            }
            mob::OCELOT => {
                let kittens = if self.random.int(7) == 0 { 2 } else { 0 };
                for _ in 0..kittens {
                    let mut kitten = self.companion(mob::OCELOT, mob);
                    kitten.make_baby();
                    self.enter(kitten, "companion");
                }
            }
            mob::SHEEP => skip_colour(&mut self.random),
            mob::RABBIT if !is_first => mob.make_baby(),
            mob::HORSE => {
                skip_gaussian(&mut mob.random);
                if !is_first {
                    mob.random.int(5);
                } else if mob.random.int(10) != 0 {
                    mob.random.int(7);
                    mob.random.int(5);
                }
                if mob.random.int(5) == 0 {
                    mob.make_baby();
                }
            }
            _ => {}
        }
    }

    fn seek_chicken(&mut self, baby: &mut Mob) {
        if self.random.float() < RARE {
            baby.partner = self
                .state
                .mobs
                .claim_mount(self.mob_types.game(mob::CHICKEN), &baby.bounds.grown(5.0, 3.0, 5.0));
        } else if self.random.float() < RARE {
            let chicken = Mob { is_jockeys_mount: true, ..self.companion(mob::CHICKEN, baby) };
            baby.partner = Some(self.enter(chicken, "companion"));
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
        terrain.facts.local_difficulty(terrain.facts.day_time(self.state.tick), inhabited_time)
    }
}

fn skip_colour(random: &mut Random) {
    if random.int(100) >= 18 {
        random.int(500);
    }
}

fn skip_gaussian(random: &mut Random) {
    loop {
        let (u, v) = (2.0 * random.double() - 1.0, 2.0 * random.double() - 1.0);
        let square = u * u + v * v;
        if square > 0.0 && square < 1.0 {
            return;
        }
    }
}
