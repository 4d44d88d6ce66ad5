//! The way through the mods.
//!
//! Each hook has one vanilla function. [`Hooks`] calls it directly where no mod is interested, and
//! [`Vanilla`] calls it as the last in line.

mod check;
mod vanilla;

pub use vanilla::Vanilla;

use crate::arena::ground::Ground;
use crate::dragon::{damage, flight};
use crate::mind::action::Temper;
use crate::mind::{phases, rolls, route};
use tickloom_dragon::{
    Blow, Change, Column, Handover, Journey, LandingOdds, Motion, Node, Phase, PhaseId, Plan, Situation,
    Steering, StrafeOdds, Verdict, next,
};
use tickloom_sdk::{Launch, Problem, Reach, Result};

const HOME: Column = Column { x: 0, z: 0 };

/// The phases for which a hook has mods, a bit for each.
#[derive(Clone, Copy)]
struct Modded(u64);

impl Modded {
    fn of(launch: &Launch, hook: &str, phases: &[Phase]) -> Result<Self> {
        let reach = Reach::of(launch, hook);
        if let Reach::Only(names) = &reach
            && let Some(unknown) = names.iter().find(|name| phases.iter().all(|phase| phase.name != **name))
        {
            let known: Vec<_> = phases.iter().map(|phase| phase.name.as_str()).collect();
            return Err(Problem::new(format!(
                "a mod's manifest lists the hook `{hook}:{unknown}`, but there is no such phase; the phases are {}",
                known.join(", ")
            )));
        }
        Ok(Self(phases.iter().rev().fold(0, |bits, phase| bits << 1 | u64::from(reach.covers(&phase.name)))))
    }

    #[inline]
    fn covers(self, phase: PhaseId) -> bool {
        self.0 >> phase & 1 != 0
    }
}

/// The hooks as the dragon's loop calls them.
pub struct Hooks {
    /// The game's phases and those of mods.
    pub phases: Vec<Phase>,
    temper: Temper,
    origin: bool,
    nodes: bool,
    landing_roll: bool,
    strafe_roll: bool,
    phase_change: bool,
    route: Modded,
    action: Modded,
    flight: Modded,
    damage: Modded,
}

impl Hooks {
    pub fn new(launch: &Launch) -> Result<Self> {
        let is_hooked = |hook| Reach::of(launch, hook).is_hooked();
        let phases = if is_hooked("phases") { check::phases(next::phases())? } else { phases::of_the_game() };
        Ok(Self {
            temper: Temper::from_settings(),
            origin: is_hooked("origin"),
            nodes: is_hooked("nodes"),
            landing_roll: is_hooked("landing-roll"),
            strafe_roll: is_hooked("strafe-roll"),
            phase_change: is_hooked("phase-change"),
            route: Modded::of(launch, "route", &phases)?,
            action: Modded::of(launch, "action", &phases)?,
            flight: Modded::of(launch, "flight", &phases)?,
            damage: Modded::of(launch, "damage", &phases)?,
            phases,
        })
    }

    /// Whether a mod sees the causes of changes of phase.
    pub fn reads_causes(&self) -> bool {
        self.phase_change
    }

    pub fn origin(&self) -> Result<Column> {
        if self.origin { check::origin(next::origin()) } else { Ok(HOME) }
    }

    pub fn nodes(&self, origin: Column, ground: &mut Ground) -> Result<Vec<Node>> {
        if self.nodes { check::nodes(next::nodes(origin)) } else { Ok(ground.nodes(origin)) }
    }

    pub fn route(&self, journey: Journey) -> Result<Vec<u8>> {
        if self.route.covers(journey.phase) {
            check::route(journey.nodes.len(), next::route(journey))
        } else {
            Ok(route::search(&journey))
        }
    }

    /// This and `flight` check by reference. A result that moves through a check is copied in every tick.
    #[inline]
    pub fn action(&self, situation: &Situation) -> Result<Plan> {
        let is_modded = self.action.covers(situation.phase);
        let plan = if is_modded { next::action(*situation) } else { self.temper.plan(situation) };
        if is_modded {
            check::plan(self.phases.len(), &plan)?;
        }
        Ok(plan)
    }

    pub fn landing_roll(&self, odds: LandingOdds) -> Result<Verdict> {
        if self.landing_roll {
            check::verdict("landing-roll", next::landing_roll(odds))
        } else {
            Ok(rolls::landing(odds))
        }
    }

    pub fn strafe_roll(&self, odds: StrafeOdds) -> Result<Verdict> {
        if self.strafe_roll {
            check::verdict("strafe-roll", next::strafe_roll(odds))
        } else {
            Ok(rolls::strafe(odds))
        }
    }

    pub fn phase_change(&self, change: Change) -> Result<Handover> {
        if self.phase_change {
            check::handover(self.phases.len(), next::phase_change(change))
        } else {
            Ok(change.next)
        }
    }

    #[inline]
    pub fn flight(&self, steering: &Steering) -> Result<Motion> {
        let is_modded = self.flight.covers(steering.phase);
        let motion = if is_modded { next::flight(*steering) } else { flight::steer(steering) };
        if is_modded {
            check::motion(&motion)?;
        }
        Ok(motion)
    }

    pub fn damage(&self, blow: Blow) -> Result<f32> {
        if self.damage.covers(blow.phase) {
            check::damage(next::damage(blow))
        } else {
            Ok(damage::weigh(&blow))
        }
    }
}
