//! The mobs that move, and what sets each apart.

use tickloom_mobs::Species;

#[derive(Clone, Copy)]
pub struct Traits {
    pub species: Species,
    pub name: &'static str,
    /// Width, height and eye height of an adult, or of a cube of size 1.
    pub size: [f32; 3],
    pub health: f32,
    pub armour: f32,
    pub speed: f64,
    pub baby_speed: f64,
    pub stroll_factor: f64,
    /// How far it sees a player; 0 if it never chases.
    pub sight: f64,
    /// Within this distance of its prey it stands and shoots.
    pub range: f64,
    pub step_height: f32,
    pub gait: Gait,
    pub floats: bool,
    pub burns: bool,
    pub drowns: bool,
    pub is_fire_immune: bool,
    /// Whether it sets off often, and at any idle age.
    pub is_restless: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Walks,
    Climbs,
    Hops,
    Flops,
}

const ZOMBIE: Traits = Traits {
    species: Species::Zombie,
    name: "zombie",
    size: [0.6, 1.95, 1.74],
    health: 20.0,
    armour: 2.0,
    speed: 0.23,
    baby_speed: 1.5,
    stroll_factor: 1.0,
    sight: 35.0,
    range: 0.0,
    step_height: 0.6,
    gait: Gait::Walks,
    floats: false,
    burns: true,
    drowns: false,
    is_fire_immune: false,
    is_restless: false,
};
const SKELETON: Traits = Traits {
    size: [0.6, 1.99, 1.74],
    armour: 0.0,
    speed: 0.25,
    baby_speed: 1.0,
    sight: 16.0,
    range: 15.0,
    ..ZOMBIE
};
/// What most that are not undead have in common.
const LIVING: Traits = Traits { range: 0.0, floats: true, burns: false, drowns: true, ..SKELETON };
const SPIDER: Traits = Traits {
    size: [1.4, 0.9, 0.65],
    health: 16.0,
    speed: 0.3,
    stroll_factor: 0.8,
    gait: Gait::Climbs,
    ..LIVING
};
const PIGLIN: Traits = Traits { floats: false, is_restless: true, ..LIVING };
const CUBE: Traits =
    Traits { size: [0.52, 0.52, 0.325], health: 1.0, sight: 0.0, gait: Gait::Hops, ..LIVING };

macro_rules! table {
    ($($species:ident $name:literal: $like:ident { $($field:ident: $value:expr),* },)*) => {
        /// In the order of [`Species`].
        pub static ALL: &[Traits] = &[$(Traits { species: Species::$species, name: $name, $($field: $value,)* ..$like },)*];
    };
}

table! {
    Zombie "zombie": ZOMBIE {},
    ZombieVillager "zombie_villager": ZOMBIE {},
    Husk "husk": ZOMBIE { burns: false },
    Drowned "drowned": ZOMBIE { step_height: 1.0 },
    ZombifiedPiglin "zombified_piglin": ZOMBIE { baby_speed: 1.0, sight: 0.0, burns: false, is_fire_immune: true },
    Skeleton "skeleton": SKELETON {},
    Stray "stray": SKELETON {},
    Bogged "bogged": SKELETON { health: 16.0 },
    Parched "parched": SKELETON { health: 16.0, burns: false },
    WitherSkeleton "wither_skeleton": SKELETON { size: [0.7, 2.4, 2.1], range: 0.0, burns: false, is_fire_immune: true },
    Creeper "creeper": LIVING { size: [0.6, 1.7, 1.445], stroll_factor: 0.8 },
    Spider "spider": SPIDER {},
    CaveSpider "cave_spider": SPIDER { size: [0.7, 0.5, 0.45], health: 12.0 },
    Enderman "enderman": LIVING { size: [0.6, 2.9, 2.55], health: 40.0, speed: 0.3, sight: 0.0, step_height: 1.0 },
    Witch "witch": LIVING { size: [0.6, 1.95, 1.62], health: 26.0, range: 10.0, drowns: false },
    Piglin "piglin": PIGLIN { size: [0.6, 1.95, 1.79], health: 16.0, speed: 0.35, baby_speed: 1.2, stroll_factor: 0.6 },
    Hoglin "hoglin": PIGLIN { size: [1.396_484_4, 1.4, 1.19], health: 40.0, speed: 0.3, stroll_factor: 0.4 },
    Pillager "pillager": LIVING { size: [0.6, 1.95, 1.6575], health: 24.0, speed: 0.35, stroll_factor: 0.6, sight: 32.0, range: 15.0 },
    ZombieHorse "zombie_horse": LIVING {
        size: [1.396_484_4, 1.6, 1.52], health: 25.0, speed: 0.225, stroll_factor: 0.7, sight: 0.0, step_height: 1.0, burns: true, drowns: false
    },
    Guardian "guardian": LIVING { size: [0.85, 0.85, 0.425], health: 30.0, sight: 0.0, gait: Gait::Flops, floats: false, drowns: false },
    Slime "slime": CUBE {},
    MagmaCube "magma_cube": CUBE { is_fire_immune: true },
}

/// The index in [`ALL`] of a kind of entity.
pub fn of_kind(kind: &str) -> Option<u8> {
    let name = kind.strip_prefix("minecraft:")?;
    ALL.iter().position(|traits| traits.name == name).map(|index| index as u8)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_has_the_order_of_the_hooks() {
        assert!(super::ALL.iter().enumerate().all(|(index, traits)| traits.species as usize == index));
    }
}
