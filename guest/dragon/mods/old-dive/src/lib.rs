//! The dragon climbs and dives as it did before 1.14, when its lift was ten times as strong.

use tickloom_dragon::sdk::{Launch, Plugin, Result, settings};
use tickloom_dragon::{DragonMod, Motion, Steering, next};

struct OldDive {
    lift: f64,
}

impl Plugin for OldDive {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { lift: settings::float("lift") })
    }
}

impl DragonMod for OldDive {
    fn flight(&mut self, steering: Steering) -> Motion {
        next::flight(Steering { lift: self.lift, ..steering })
    }
}

tickloom_dragon::export_mod!(OldDive: Plugin);
