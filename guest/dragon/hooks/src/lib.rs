//! Write mods of the ender dragon in Rust. The hooks themselves are described in `wit/dragon`.
//!
//! A mod implements [`DragonMod`], lists the hooks that it overrides in its `plugin.toml`, and calls
//! [`export_mod!`]:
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

#[doc(hidden)]
pub mod bindings;
pub mod phase;

pub use bindings::tickloom::dragon::types::{
    Blow, Change, Column, Course, Deed, Draw, Handover, Journey, LandingOdds, Motion, Node, Part, Phase,
    PhaseId, Plan, Progress, RouteState, Sighting, Situation, Source, Steering, StrafeOdds, Verdict, Watch,
};
pub use tickloom_sdk as sdk;

/// The kind of the dragon's entity.
pub const DRAGON: &str = "minecraft:ender_dragon";

sdk::hooks! {
    /// The dragon's hooks. Each calls the next in line unless the mod overrides it.
    trait DragonMod in tickloom::dragon;
    /// The column of the fountain, asked once when a fight begins.
    fn origin() -> Column = call();
    /// The game's eleven phases, then those that mods add. A phase's place is its [`PhaseId`].
    fn phases() -> Vec<Phase> = call();
    /// The points that the dragon flies between, asked once for each dragon.
    fn nodes(origin: Column) -> Vec<Node> = call(origin);
    /// The nodes on the way from the start to the goal, or none for "no route".
    fn route(journey: Journey) -> Vec<u8> = call(&journey);
    /// What the current phase does in this tick.
    fn action(situation: Situation) -> Plan = call(situation);
    /// Whether HoldingPattern lands at the end of a route.
    fn landing_roll(odds: LandingOdds) -> Verdict = call(odds);
    /// Whether HoldingPattern strafes after a failed landing roll.
    fn strafe_roll(odds: StrafeOdds) -> Verdict = call(odds);
    /// The phase to enter in place of the one proposed; the current one refuses the change.
    fn phase_change(change: Change) -> Handover = call(&change);
    /// Steering and moving for one tick.
    fn flight(steering: Steering) -> Motion = call(steering);
    /// How many half hearts a blow counts for.
    fn damage(blow: Blow) -> f32 = call(blow);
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

/// Exports a [`DragonMod`].
///
/// `export_mod!(Name)` is for a unit struct. A mod with settings or state implements
/// [`sdk::Plugin`] itself, and is exported with `export_mod!(Name: Plugin)`.
#[macro_export]
macro_rules! export_mod {
    ($($mod:tt)*) => {
        $crate::sdk::export_mod!($crate, $($mod)*);
    };
}
