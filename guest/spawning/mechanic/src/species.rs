//! The mobs of 1.8.

use tickloom_spawning::Category::{Ambient, Creature, Monster, Water};
use tickloom_spawning::{Category, Habitat, Species};

/// Name, category, width, height, eye height and health.
type Row = (&'static str, Option<Category>, f32, f32, f32, f32);

/// Slimes and magma cubes have the size here until they are finished.
pub const GAME: [Row; 33] = [
    ("zombie", Some(Monster), 0.6, 1.95, 1.74, 20.0),
    ("skeleton", Some(Monster), 0.6, 1.8, 1.74, 20.0),
    ("creeper", Some(Monster), 0.6, 1.8, 1.53, 20.0),
    ("spider", Some(Monster), 1.4, 0.9, 0.65, 16.0),
    ("enderman", Some(Monster), 0.6, 2.9, 2.55, 40.0),
    ("witch", Some(Monster), 0.6, 1.95, 1.62, 26.0),
    ("slime", Some(Monster), 0.6, 1.8, 1.53, 1.0),
    ("guardian", Some(Monster), 0.85, 0.85, 0.425, 30.0),
    ("zombie_pigman", Some(Monster), 0.6, 1.95, 1.74, 20.0),
    ("ghast", Some(Monster), 4.0, 4.0, 2.6, 10.0),
    ("magma_cube", Some(Monster), 0.6, 1.8, 1.53, 1.0),
    ("blaze", Some(Monster), 0.6, 1.8, 1.53, 20.0),
    ("wither_skeleton", Some(Monster), 0.72, 2.535, 2.155, 20.0),
    ("cave_spider", Some(Monster), 0.7, 0.5, 0.45, 12.0),
    ("silverfish", Some(Monster), 0.4, 0.3, 0.1, 8.0),
    ("endermite", Some(Monster), 0.4, 0.3, 0.1, 8.0),
    ("giant", Some(Monster), 3.6, 10.8, 10.44, 100.0),
    ("wither", Some(Monster), 0.9, 3.5, 2.975, 300.0),
    ("ender_dragon", Some(Monster), 16.0, 8.0, 6.8, 200.0),
    ("sheep", Some(Creature), 0.9, 1.3, 1.235, 8.0),
    ("rabbit", Some(Creature), 0.6, 0.7, 0.595, 10.0),
    ("pig", Some(Creature), 0.9, 0.9, 0.765, 10.0),
    ("chicken", Some(Creature), 0.4, 0.7, 0.7, 4.0),
    ("cow", Some(Creature), 0.9, 1.3, 1.3, 10.0),
    ("mooshroom", Some(Creature), 0.9, 1.3, 1.3, 10.0),
    ("horse", Some(Creature), 1.4, 1.6, 1.6, 22.0),
    ("wolf", Some(Creature), 0.6, 0.8, 0.64, 8.0),
    ("ocelot", Some(Creature), 0.6, 0.7, 0.595, 10.0),
    ("bat", Some(Ambient), 0.5, 0.9, 0.45, 6.0),
    ("squid", Some(Water), 0.95, 0.95, 0.475, 10.0),
    ("villager", None, 0.6, 1.8, 1.62, 20.0),
    ("iron_golem", None, 1.4, 2.9, 2.465, 100.0),
    ("snow_golem", None, 0.7, 1.9, 1.7, 4.0),
];

pub fn game_species() -> Vec<Species> {
    let species = |(name, category, width, height, eye_height, health): Row| Species {
        name: name.to_owned(),
        kind: format!("minecraft:{}", if name == "zombie_pigman" { "zombified_piglin" } else { name }),
        category,
        habitat: if matches!(name, "squid" | "guardian") { Habitat::Water } else { Habitat::Ground },
        width,
        height,
        eye_height,
        health,
        visit_limit: match name {
            "ghast" => 1,
            "horse" => 6,
            "wolf" => 8,
            _ => 4,
        },
        despawns: match name {
            "wither" | "ender_dragon" => false,
            _ => matches!(category, Some(Monster | Ambient | Water)),
        },
    };
    GAME.into_iter().map(species).collect()
}
