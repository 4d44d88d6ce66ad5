//! The way through the mods, and the game's behaviour at its end.
//!
//! Each hook has one vanilla function. [`Hooks`] calls it directly where no mod is interested, and
//! [`Vanilla`] calls it as the last in line. Whatever comes back through mods is checked here.

use crate::arena::ground::Ground;
use crate::dragon::{damage, flight};
use crate::mind::action::Temper;
use crate::mind::{nodes, phases, rolls, route};
use tickloom_dragon::{
    Blow, Change, Column, DragonMod, Handover, Journey, LandingOdds, Motion, Node, Phase, PhaseId, Plan,
    Situation, Steering, StrafeOdds, Verdict, next,
};
use tickloom_sdk::{Launch, Plugin, Problem, Reach, Result, Vec3};

const HOME: Column = Column { x: 0, z: 0 };
/// Leaves room for the arena inside the world's edge.
const FARTHEST: f64 = 29_000_000.0;
const FASTEST: f64 = 1000.0;

/// The game's behaviour, as the end of each chain of mods.
pub struct Vanilla(Temper);

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self(Temper::from_settings()))
    }
}

impl DragonMod for Vanilla {
    fn origin(&mut self) -> Column {
        HOME
    }

    fn phases(&mut self) -> Vec<Phase> {
        phases::of_the_game()
    }

    fn nodes(&mut self, origin: Column) -> Vec<Node> {
        Ground::default().nodes(origin)
    }

    fn route(&mut self, journey: Journey) -> Vec<u8> {
        route::search(&journey)
    }

    fn action(&mut self, situation: Situation) -> Plan {
        self.0.plan(&situation)
    }

    fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
        rolls::landing(odds)
    }

    fn strafe_roll(&mut self, odds: StrafeOdds) -> Verdict {
        rolls::strafe(odds)
    }

    fn phase_change(&mut self, change: Change) -> Handover {
        change.next
    }

    fn flight(&mut self, steering: Steering) -> Motion {
        flight::steer(&steering)
    }

    fn damage(&mut self, blow: Blow) -> f32 {
        damage::weigh(&blow)
    }
}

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
        let phases =
            if is_hooked("phases") { checked_phases(next::phases())? } else { phases::of_the_game() };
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
        let origin = if self.origin { next::origin() } else { HOME };
        let is_inside = is_within(Vec3::new(origin.x.into(), 0.0, origin.z.into()), FARTHEST);
        demand(is_inside, "origin", || format!("{}, {}, which is beyond ±{FARTHEST}", origin.x, origin.z))?;
        Ok(origin)
    }

    pub fn nodes(&self, origin: Column, ground: &mut Ground) -> Result<Vec<Node>> {
        if !self.nodes {
            return Ok(ground.nodes(origin));
        }
        let nodes = next::nodes(origin);
        let count = nodes.len();
        demand((nodes::OF_THE_GAME..=64).contains(&count), "nodes", || {
            format!("{count} nodes; there must be from {} to 64", nodes::OF_THE_GAME)
        })?;
        for (number, node) in nodes.iter().enumerate() {
            demand(u128::from(node.links) >> count == 0, "nodes", || {
                format!("node {number} a link to node {}, but there are only {count}", node.links.ilog2())
            })?;
            demand(is_within(node.pos.corner(), FARTHEST + 1000.0), "nodes", || {
                format!("node {number} a place outside the world")
            })?;
        }
        Ok(nodes)
    }

    pub fn route(&self, journey: Journey) -> Result<Vec<u8>> {
        if !self.route.covers(journey.phase) {
            return Ok(route::search(&journey));
        }
        let count = journey.nodes.len();
        let route = next::route(journey);
        demand(route.len() <= 256, "route", || format!("a route of {} nodes; 256 is the most", route.len()))?;
        let highest = route.iter().max().copied().unwrap_or(0);
        demand(usize::from(highest) < count, "route", || {
            format!("a route through node {highest}, but the nodes run from 0 to {}", count - 1)
        })?;
        Ok(route)
    }

    #[inline]
    pub fn action(&self, situation: &Situation) -> Result<Plan> {
        if !self.action.covers(situation.phase) {
            return Ok(self.temper.plan(situation));
        }
        let plan = next::action(*situation);
        let is_sound =
            plan.health.is_finite() && plan.target.is_none_or(|target| is_within(target, FARTHEST));
        demand(is_sound, "action", || {
            "a health that is not finite, or a target outside the world".to_owned()
        })?;
        if let Some(handover) = &plan.handover {
            self.check_phase("action", handover.phase)?;
        }
        Ok(plan)
    }

    pub fn landing_roll(&self, odds: LandingOdds) -> Result<Verdict> {
        checked_verdict(
            "landing-roll",
            if self.landing_roll { next::landing_roll(odds) } else { rolls::landing(odds) },
        )
    }

    pub fn strafe_roll(&self, odds: StrafeOdds) -> Result<Verdict> {
        checked_verdict(
            "strafe-roll",
            if self.strafe_roll { next::strafe_roll(odds) } else { rolls::strafe(odds) },
        )
    }

    pub fn phase_change(&self, change: Change) -> Result<Handover> {
        let handover = if self.phase_change { next::phase_change(change) } else { change.next };
        self.check_phase("phase-change", handover.phase)?;
        Ok(handover)
    }

    #[inline]
    pub fn flight(&self, steering: &Steering) -> Result<Motion> {
        if !self.flight.covers(steering.phase) {
            return Ok(flight::steer(steering));
        }
        let motion = next::flight(*steering);
        let is_sound = is_within(motion.displacement, FASTEST)
            && is_within(motion.velocity, FASTEST)
            && (motion.yaw + motion.turn).is_finite();
        demand(is_sound, "flight", || {
            format!("a motion that is not finite, or over {FASTEST} blocks in a tick")
        })?;
        Ok(motion)
    }

    pub fn damage(&self, blow: Blow) -> Result<f32> {
        let amount = if self.damage.covers(blow.phase) { next::damage(blow) } else { damage::weigh(&blow) };
        demand(amount.is_finite(), "damage", || format!("{amount}, which is not a finite number"))?;
        Ok(amount)
    }

    fn check_phase(&self, hook: &str, phase: PhaseId) -> Result {
        let count = self.phases.len();
        demand((phase as usize) < count, hook, || {
            format!("phase {phase}, but they run from 0 to {}; the hook `phases` can add one", count - 1)
        })
    }
}

fn checked_phases(phases: Vec<Phase>) -> Result<Vec<Phase>> {
    demand(phases.len() <= 64, "phases", || format!("{} phases; 64 is the most", phases.len()))?;
    for (place, name) in phases::NAMES.into_iter().enumerate() {
        demand(phases.get(place).is_some_and(|phase| phase.name == name), "phases", || {
            format!("a list without {name} at place {place}; keep the game's eleven and add to the end")
        })?;
    }
    for (place, Phase { name, climb_limit, .. }) in phases.iter().enumerate() {
        let is_new = !name.is_empty() && phases[..place].iter().all(|earlier| earlier.name != *name);
        demand(is_new, "phases", || format!("phase {place} the name `{name}`, which is empty or taken"))?;
        demand((0.0..=1000.0).contains(climb_limit), "phases", || {
            format!("{name} the climb limit {climb_limit}; it must be from 0 to 1000")
        })?;
    }
    Ok(phases)
}

fn checked_verdict(hook: &str, verdict: Verdict) -> Result<Verdict> {
    demand(verdict.draws.len() <= 8, hook, || format!("{} draws; 8 is the most", verdict.draws.len()))?;
    Ok(verdict)
}

#[inline]
fn is_within(vector: Vec3, limit: f64) -> bool {
    vector.x.abs() <= limit && vector.y.abs() <= limit && vector.z.abs() <= limit
}

#[inline]
fn demand(holds: bool, hook: &str, what: impl FnOnce() -> String) -> Result {
    #[cold]
    fn fault(hook: &str, what: String) -> Problem {
        Problem::new(format!("a mod on the hook `{hook}` gave {what}"))
    }
    if holds { Ok(()) } else { Err(fault(hook, what())) }
}
