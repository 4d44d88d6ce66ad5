//! Lets the player jump again in the air. An example of a mod with a setting, state and a measure.

use serde::{Deserialize, Serialize};
use tickloom_movement::sdk::{self, Launch, Plugin, Result, host, settings};
use tickloom_movement::{Footing, Leap, MovementMod, Takeoff, next};

/// Rises when the saved state changes its form.
const FORMAT: u8 = 1;

struct DoubleJump {
    allowed: i64,
    state: State,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    was_held: bool,
    since_footing: i64,
    in_all: u32,
}

impl Plugin for DoubleJump {
    fn start(launch: &Launch) -> Result<Self> {
        Ok(Self { allowed: settings::int("jumps"), state: sdk::restore(FORMAT, launch)?.unwrap_or_default() })
    }

    fn save(&self) -> Vec<u8> {
        sdk::save(FORMAT, &self.state)
    }

    fn report(&self) {
        host::report::measure("air_jumps", self.state.in_all.into());
    }
}

impl MovementMod for DoubleJump {
    fn jump(&mut self, mut takeoff: Takeoff) -> Leap {
        let state = &mut self.state;
        if takeoff.footing != Footing::Air {
            state.since_footing = 0;
        } else if takeoff.held && !state.was_held && state.since_footing < self.allowed {
            state.since_footing += 1;
            state.in_all += 1;
            takeoff = Takeoff { footing: Footing::Ground, cooldown: 0, ..takeoff };
        }
        state.was_held = takeoff.held;
        next::jump(takeoff)
    }
}

tickloom_movement::export_mod!(DoubleJump: Plugin);
