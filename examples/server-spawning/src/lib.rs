//! As in Paper: one pass in so many ticks, a cap for each player, and despawning by height.

use tickloom_spawning::sdk::host::entities;
use tickloom_spawning::sdk::{EntityId, Launch, PLAYER, Plugin, Result, settings};
use tickloom_spawning::{Fate, Idler, MobCategory, Round, SpawningMod, next};

struct ServerSpawning {
    interval: u64,
    per_player: u32,
    despawn_height: f64,
}

impl Plugin for ServerSpawning {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self {
            interval: settings::int("interval") as u64,
            per_player: settings::int("per_player") as u32,
            despawn_height: settings::float("despawn_height"),
        })
    }
}

impl SpawningMod for ServerSpawning {
    fn passes(&mut self, round: Round) -> u32 {
        let waits = round.category == MobCategory::Monster && !round.tick.is_multiple_of(self.interval);
        if waits { 0 } else { next::passes(round) }
    }

    fn player_cap(&mut self, category: MobCategory, player: EntityId) -> Option<u32> {
        if category == MobCategory::Monster { Some(self.per_player) } else { next::player_cap(category, player) }
    }

    fn despawn(&mut self, idler: Idler) -> Fate {
        let fate = next::despawn(idler);
        let is_far = entities::all(PLAYER).iter().all(|it| (it.pos.y - idler.pos.y).abs() > self.despawn_height);
        Fate { removed: fate.removed || idler.may_despawn && is_far, ..fate }
    }
}

tickloom_spawning::export_mod!(ServerSpawning: Plugin);
