//! As in In Control!: only so many creepers live at once, and zombies spawn tougher.

use tickloom_spawning::sdk::{Field, settings};
use tickloom_spawning::{Birth, NewMob, SpawningMod, mob, next};

struct SpawnRules;

impl SpawningMod for SpawnRules {
    fn finish(&mut self, birth: Birth) -> Option<NewMob> {
        if birth.mob == mob::CREEPER {
            let has_room = i64::from(birth.alive) < settings::int("max_creepers");
            return if has_room { next::finish(birth) } else { None };
        }
        let mut zombie = next::finish(birth)?;
        zombie.health *= settings::float("zombie_health") as f32;
        zombie.tags.push(Field::new("CustomName", "Brute"));
        Some(zombie)
    }
}

tickloom_spawning::export_mod!(SpawnRules);
