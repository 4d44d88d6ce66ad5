//! A twelfth phase: the dragon flies a lap of the fountain before it lands.

use tickloom_dragon::phase::{LANDING, LANDING_APPROACH};
use tickloom_dragon::sdk::{Launch, Plugin, Result, Vec3};
use tickloom_dragon::{Change, DragonMod, Handover, Phase, PhaseId, Plan, Progress, Situation, next};

/// From the perch.
const CORNERS: [Vec3; 4] = [
    Vec3::new(24.0, 12.0, 0.0),
    Vec3::new(0.0, 12.0, 24.0),
    Vec3::new(-24.0, 12.0, 0.0),
    Vec3::new(0.0, 12.0, -24.0),
];

struct FountainLap {
    /// The dragon asks for the phases before it calls any other hook.
    lap: PhaseId,
}

impl Plugin for FountainLap {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { lap: PhaseId::MAX })
    }
}

impl DragonMod for FountainLap {
    fn phases(&mut self) -> Vec<Phase> {
        let mut phases = next::phases();
        self.lap = phases.len() as PhaseId;
        phases.push(Phase { name: "FountainLap".to_owned(), ..phases[LANDING as usize].clone() });
        phases
    }

    fn phase_change(&mut self, mut change: Change) -> Handover {
        if (change.current, change.next.phase) == (LANDING_APPROACH, LANDING) {
            change.next.phase = self.lap;
        }
        next::phase_change(change)
    }

    /// The timer counts the corners, and the dragon saves it with the run.
    fn action(&mut self, now: Situation) -> Plan {
        if now.phase != self.lap {
            return next::action(now);
        }
        match CORNERS.get(now.timer as usize) {
            _ if now.progress == Progress::Underway => now.carry_on(),
            Some(&corner) => {
                Plan { target: Some(now.perch() + corner), timer: now.timer + 1, ..now.carry_on() }
            }
            None => now.carry_on().then_enter(LANDING, "finished its lap"),
        }
    }
}

tickloom_dragon::export_mod!(FountainLap: Plugin);
