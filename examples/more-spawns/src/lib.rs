//! As in Carpet: higher caps, and several passes in a tick.

use tickloom_spawning::sdk::{Launch, Plugin, Result, settings};
use tickloom_spawning::{Category, Round, SpawningMod, next};

struct MoreSpawns {
    cap_multiplier: f64,
    passes: u32,
}

impl Plugin for MoreSpawns {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { cap_multiplier: settings::float("cap_multiplier"), passes: settings::int("passes") as u32 })
    }
}

impl SpawningMod for MoreSpawns {
    fn cap(&mut self, category: Category, chunks: u32) -> u32 {
        (f64::from(next::cap(category, chunks)) * self.cap_multiplier) as u32
    }

    fn passes(&mut self, round: Round) -> u32 {
        next::passes(round) * self.passes
    }
}

tickloom_spawning::export_mod!(MoreSpawns: Plugin);
