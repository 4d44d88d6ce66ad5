//! Write mods of the ender dragon in Rust. The hooks themselves are described in `wit/dragon`.
//!
//! A mod implements [`DragonMod`] and calls [`export_mod!`]:
//!
//! ```
//! use tickloom_dragon::{DragonMod, LandingOdds, Verdict, next};
//!
//! struct EvenOdds;
//!
//! impl DragonMod for EvenOdds {
//!     fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
//!         next::landing_roll(LandingOdds { bound: 2, ..odds })
//!     }
//! }
//!
//! tickloom_dragon::export_mod!(EvenOdds);
//! ```

pub mod phase;

pub use tickloom_sdk as sdk;

/// The kind of the dragon's entity.
pub const DRAGON: &str = "minecraft:ender_dragon";

sdk::hooks! {
    /// The dragon's hooks. Each calls the next in line unless the mod overrides it.
    trait DragonMod from ["../../../wit/world", "../../../wit/dragon"];
    narrow route, action, flight, damage, waypoint, draw;
    derive PartialEq, serde::Serialize, serde::Deserialize;
}

/// The time of a tick as a speedrunner's timer shows it, such as `1:27.20`.
pub fn clock(tick: u64) -> String {
    format!("{}:{:02}.{:02}", tick / 1200, tick / 20 % 60, tick % 20 * 5)
}

/// Prints a line in the fight's timeline, behind its clock time and tick.
pub fn announce(tick: u64, line: &str) {
    sdk::host::report::say(tick, &format!("{:>8}  tick {tick:<5}  {line}", clock(tick)));
}

impl Situation {
    /// The plan that changes nothing.
    #[inline]
    pub fn carry_on(&self) -> Plan {
        let Self { timer, breaths, health, .. } = *self;
        Plan {
            timer,
            breaths,
            health,
            target: None,
            course: Course::Hold,
            deed: Deed::Nothing,
            handover: None,
        }
    }

    /// The point at which the dragon perches, measured from the origin.
    #[inline]
    pub fn perch(&self) -> sdk::Vec3 {
        sdk::Vec3::new(0.5, self.perch_height.into(), 0.5)
    }
}

impl Plan {
    /// The same plan, ending with a change of phase.
    pub fn then_enter(self, phase: PhaseId, cause: impl Into<String>) -> Self {
        Self { handover: Some(Handover { phase, cause: cause.into() }), ..self }
    }
}
