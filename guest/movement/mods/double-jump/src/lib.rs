//! Lets the player jump again in the air. An example of a mod with a setting, state and a measure.

use tickloom_movement::sdk::{Launch, Plugin, Result, Saved, host, settings};
use tickloom_movement::{Footing, Leap, MovementMod, Takeoff, next};

#[derive(Default, Saved)]
struct DoubleJump {
    allowed: i64,
    #[saved]
    was_held: bool,
    #[saved]
    since_footing: i64,
    #[saved]
    in_all: u32,
}

impl Plugin for DoubleJump {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { allowed: settings::int("jumps"), ..Self::default() })
    }

    fn report(&self) {
        host::report::measure("air_jumps", self.in_all.into());
    }
}

impl MovementMod for DoubleJump {
    fn jump(&mut self, mut takeoff: Takeoff) -> Leap {
        if takeoff.footing != Footing::Air {
            self.since_footing = 0;
        } else if takeoff.held && !self.was_held && self.since_footing < self.allowed {
            self.since_footing += 1;
            self.in_all += 1;
            takeoff = Takeoff { footing: Footing::Ground, cooldown: 0, ..takeoff };
        }
        self.was_held = takeoff.held;
        next::jump(takeoff)
    }
}

tickloom_movement::export_mod!(DoubleJump: Plugin);
