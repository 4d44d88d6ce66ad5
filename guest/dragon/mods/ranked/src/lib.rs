//! The dragon as in MCSR Ranked, in both of the forms in which its rules have been described.

use tickloom_dragon::phase::{LANDING_APPROACH, TAKEOFF};
use tickloom_dragon::sdk::host::random;
use tickloom_dragon::sdk::{Launch, Plugin, Result, Saved, Vec3, settings};
use tickloom_dragon::*;

/// The chance that no roll has passed yet, and the number below which one does. `None` until the first roll.
type Wait = Option<(f64, f64)>;

#[derive(Saved)]
struct Ranked {
    has_thresholds: bool,
    max_raise: f32,
    deadline: u64,
    forced_below: f64,
    #[saved]
    took_off: u64,
    #[saved]
    perch: Wait,
    #[saved]
    strafe: Wait,
}

impl Plugin for Ranked {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self {
            has_thresholds: settings::text("form") == "threshold",
            max_raise: settings::float("max_raise") as f32,
            deadline: settings::int("deadline") as u64,
            forced_below: settings::float("forced_below"),
            took_off: 0,
            perch: None,
            strafe: None,
        })
    }
}

impl DragonMod for Ranked {
    fn waypoint(&mut self, leg: Leg) -> Vec3 {
        next::waypoint(Leg { max_raise: self.max_raise, ..leg })
    }

    fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
        if self.has_thresholds {
            let passed = is_due(&mut self.perch, "perch", &[odds.bound], self.forced_below);
            return Verdict { passed, random: odds.random, draws: Vec::new() };
        }
        let verdict = next::landing_roll(odds);
        Verdict { passed: verdict.passed || odds.tick - self.took_off >= self.deadline, ..verdict }
    }

    fn strafe_roll(&mut self, odds: StrafeOdds) -> Verdict {
        if !self.has_thresholds {
            return next::strafe_roll(odds);
        }
        let passed = is_due(&mut self.strafe, "strafe", &[odds.distance_bound, odds.crystal_bound], 0.0);
        Verdict { passed, random: odds.random, draws: Vec::new() }
    }

    fn phase_change(&mut self, change: Change) -> Handover {
        let tick = change.tick;
        let handover = next::phase_change(change);
        match handover.phase {
            TAKEOFF => self.took_off = tick,
            LANDING_APPROACH => self.perch = None,
            _ => {}
        }
        handover
    }

    /// Heights and turns follow from the seed alone, so that both players of a match get the same.
    fn draw(&mut self, request: Request) -> Drawn {
        if !self.has_thresholds {
            return next::draw(request);
        }
        let stream = if request.purpose == Purpose::WaypointHeight { "heights" } else { "turns" };
        let drawn = next::draw(Request { random: random::take(stream), ..request });
        random::put(stream, drawn.random);
        Drawn { random: request.random, ..drawn }
    }
}

/// Counts a roll that the game would pass on a 0 below any of the bounds.
fn is_due(wait: &mut Wait, stream: &str, bounds: &[i32], forced_below: f64) -> bool {
    let (chance, threshold) = wait.get_or_insert_with(|| (1.0, random::next_double(stream)));
    *chance *= bounds.iter().map(|&bound| 1.0 - 1.0 / f64::from(bound.max(1))).product::<f64>();
    let is_due = *chance < threshold.max(forced_below);
    wait.take_if(|_| is_due).is_some()
}

tickloom_dragon::export_mod!(Ranked: Plugin);
