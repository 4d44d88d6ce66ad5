//! The dragon comes in to land once it has flown for too long. It shows a mod with saved state.

use tickloom_dragon::phase::{HOLDING_PATTERN, LANDING_APPROACH, STRAFE_PLAYER, TAKEOFF};
use tickloom_dragon::sdk::{Launch, Plugin, Result, Saved, settings};
use tickloom_dragon::{Change, DragonMod, Handover, Plan, Situation, clock, next};

#[derive(Saved)]
struct PerchDeadline {
    allowed: u64,
    #[saved]
    took_off: u64,
}

impl Plugin for PerchDeadline {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { allowed: settings::int("ticks") as u64, took_off: 0 })
    }
}

impl DragonMod for PerchDeadline {
    fn action(&mut self, now: Situation) -> Plan {
        if matches!(now.phase, HOLDING_PATTERN | STRAFE_PLAYER) && now.tick - self.took_off >= self.allowed {
            return now
                .carry_on()
                .then_enter(LANDING_APPROACH, format!("the deadline of {} passed", clock(self.allowed)));
        }
        next::action(now)
    }

    fn phase_change(&mut self, change: Change) -> Handover {
        let tick = change.tick;
        let handover = next::phase_change(change);
        if handover.phase == TAKEOFF {
            self.took_off = tick;
        }
        handover
    }
}

tickloom_dragon::export_mod!(PerchDeadline: Plugin);
