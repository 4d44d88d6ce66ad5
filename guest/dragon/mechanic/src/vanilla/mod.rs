//! The game's behaviour for each hook, and the check of what a mod answers in its place.

pub mod action;
pub mod flight;
pub mod nodes;
pub mod phases;
mod route;

use crate::entities::{MAX_FIREBALL_SPEED, cloud};
use crate::terrain::Terrain;
use tickloom_dragon::*;
use tickloom_physics::within;
use tickloom_sdk::{CheckResult, EntityId, Launch, Plugin, Random, Result, Vec3, draw, ensure, settings};

pub const ORIGIN: Column = Column { x: 0, z: 0 };
/// Leaves room for the arena inside the world's edge.
const MAX_COORDINATE: f64 = 29_000_000.0;
const MAX_SPEED: f64 = 1000.0;
const MAX_DAMAGE: f32 = 1_000_000.0;

pub struct Vanilla {
    max_breaths: u32,
    phase_count: usize,
}

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { max_breaths: settings::int("breaths") as u32, phase_count: phases::NAMES.len() })
    }
}

impl VanillaHooks for Vanilla {
    fn origin(&mut self) -> Column {
        ORIGIN
    }

    fn check_origin(&self, &Column { x, z }: &Column) -> CheckResult {
        let is_inside = within(Vec3::new(x.into(), 0.0, z.into()), MAX_COORDINATE);
        ensure!(is_inside, "{x}, {z}, which is beyond ±{MAX_COORDINATE}");
        Ok(())
    }

    fn phases(&mut self) -> Vec<Phase> {
        phases::of_the_game()
    }

    fn check_phases(&self, phases: &Vec<Phase>) -> CheckResult {
        ensure!(phases.len() <= 64, "{} phases; 64 is the most", phases.len());
        for (index, name) in phases::NAMES.into_iter().enumerate() {
            let is_kept = phases.get(index).is_some_and(|phase| phase.name == name);
            ensure!(
                is_kept,
                "a list without {name} at place {index}; keep the game's eleven and add to the end"
            );
        }
        for (index, Phase { name, climb_limit, .. }) in phases.iter().enumerate() {
            let is_new = !name.is_empty() && phases[..index].iter().all(|earlier| earlier.name != *name);
            ensure!(is_new, "phase {index} the name `{name}`, which is empty or taken");
            let is_valid = (0.0..=1000.0).contains(climb_limit);
            ensure!(is_valid, "{name} the climb limit {climb_limit}; it must be from 0 to 1000");
        }
        Ok(())
    }

    fn nodes(&mut self, origin: Column) -> Vec<Node> {
        nodes::of_the_game(&mut Terrain::default(), origin)
    }

    fn check_nodes(&self, _: &Column, nodes: &Vec<Node>) -> CheckResult {
        let count = nodes.len();
        ensure!(
            (nodes::COUNT..=64).contains(&count),
            "{count} nodes; there must be from {} to 64",
            nodes::COUNT
        );
        for (number, Node { pos, links, .. }) in nodes.iter().enumerate() {
            let last = links.checked_ilog2().unwrap_or(0) as usize;
            ensure!(last < count, "node {number} a link to node {last}, but there are only {count}");
            let is_inside = within(pos.corner(), MAX_COORDINATE + 1000.0);
            ensure!(is_inside, "node {number} a place outside the world");
        }
        Ok(())
    }

    fn route(&mut self, journey: Journey) -> Vec<u8> {
        route::search(&journey)
    }

    fn check_route(&self, journey: &Journey, route: &Vec<u8>) -> CheckResult {
        ensure!(route.len() <= 256, "a route of {} nodes; 256 is the most", route.len());
        let highest = usize::from(route.iter().max().copied().unwrap_or(0));
        let last = journey.nodes.len() - 1;
        ensure!(highest <= last, "a route through node {highest}, but they run from 0 to {last}");
        Ok(())
    }

    #[inline(always)]
    fn action(&mut self, situation: Situation) -> Plan {
        action::plan(&situation, self.max_breaths)
    }

    #[inline]
    fn check_action(&self, _: &Situation, plan: &Plan) -> CheckResult {
        ensure!(plan.health.is_finite(), "a health that is not finite");
        let is_inside = plan.target.is_none_or(|target| within(target, MAX_COORDINATE));
        ensure!(is_inside, "a target that is not finite, or outside the world");
        plan.handover.as_ref().map_or(Ok(()), |handover| self.check_phase_id(handover.phase))
    }

    fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
        roll_for_zero(odds.random, &[odds.bound])
    }

    fn check_landing_roll(&self, _: &LandingOdds, verdict: &Verdict) -> CheckResult {
        check_draws(verdict)
    }

    fn strafe_roll(&mut self, odds: StrafeOdds) -> Verdict {
        roll_for_zero(odds.random, &[odds.distance_bound, odds.crystal_bound])
    }

    fn check_strafe_roll(&self, _: &StrafeOdds, verdict: &Verdict) -> CheckResult {
        check_draws(verdict)
    }

    fn phase_change(&mut self, change: Change) -> Handover {
        change.next
    }

    fn check_phase_change(&self, _: &Change, handover: &Handover) -> CheckResult {
        self.check_phase_id(handover.phase)
    }

    #[inline(always)]
    fn flight(&mut self, steering: Steering) -> Motion {
        flight::steer(&steering)
    }

    #[inline]
    fn check_flight(&self, _: &Steering, motion: &Motion) -> CheckResult {
        check_motion(motion)
    }

    fn damage(&mut self, blow: Blow) -> f32 {
        let is_deflected = blow.deflects_arrows && blow.source == Source::Arrow;
        if blow.immune || is_deflected || blow.attacker.is_none() && blow.source != Source::Explosion {
            0.0
        } else if blow.part == Part::Head {
            blow.amount
        } else {
            blow.amount / 4.0 + blow.amount.min(1.0)
        }
    }

    fn check_damage(&self, _: &Blow, &amount: &f32) -> CheckResult {
        check_amount(amount)
    }

    #[inline(always)]
    fn draw(&mut self, Request { purpose, bound, random, .. }: Request) -> Drawn {
        if purpose == Purpose::Knockback && bound == 0 {
            let mut random = Random::from_state(random);
            return Drawn { value: random.double(), random: random.state() };
        }
        let (value, random) = draw::vanilla(random, bound);
        Drawn { value, random }
    }

    fn accept_draw(&mut self, request: &Request) -> CheckResult {
        draw::check_bound(request.bound)
    }

    fn check_draw(&self, request: &Request, drawn: &Drawn) -> CheckResult {
        draw::check(request.bound, drawn.value)
    }

    fn waypoint(&mut self, Leg { cell, fraction, max_raise, .. }: Leg) -> Vec3 {
        Vec3 { y: (cell.y as f32 + fraction * max_raise).into(), ..cell.corner() }
    }

    fn check_waypoint(&self, _: &Leg, &point: &Vec3) -> CheckResult {
        check_place("waypoint", point)
    }

    #[inline(always)]
    fn target(&mut self, choice: Choice) -> Option<EntityId> {
        choice.found
    }

    /// The fight checks it, since it knows the entities.
    fn check_target(&self, _: &Choice, _: &Option<EntityId>) -> CheckResult {
        Ok(())
    }

    #[inline(always)]
    fn heal(&mut self, Healing { age, health, max_health, has_healer, .. }: Healing) -> f32 {
        if has_healer && health < max_health && age.is_multiple_of(10) {
            max_health.min(health + 1.0)
        } else {
            health
        }
    }

    fn check_heal(&self, _: &Healing, &health: &f32) -> CheckResult {
        check_amount(health)
    }

    fn spit(&mut self, Shot { pos, aim, thrust, .. }: Shot) -> Vec<Fireball> {
        vec![Fireball { pos, velocity: Vec3::ZERO, acceleration: (aim - pos).unit() * thrust }]
    }

    fn check_spit(&self, _: &Shot, fireballs: &Vec<Fireball>) -> CheckResult {
        ensure!(fireballs.len() <= 64, "{} fireballs; 64 is the most", fireballs.len());
        for fireball in fireballs {
            check_place("fireball", fireball.pos)?;
            for (what, vector) in
                [("a velocity", fireball.velocity), ("an acceleration", fireball.acceleration)]
            {
                ensure!(
                    within(vector, MAX_FIREBALL_SPEED),
                    "{what} that is not finite, or over {MAX_FIREBALL_SPEED} on an axis"
                );
            }
        }
        Ok(())
    }

    fn lay_cloud(&mut self, site: CloudSite) -> Option<AreaCloud> {
        Some(cloud::of_the_game(site))
    }

    fn check_lay_cloud(&self, _: &CloudSite, cloud: &Option<AreaCloud>) -> CheckResult {
        let Some(cloud) = cloud else { return Ok(()) };
        check_place("cloud", cloud.pos)?;
        check_range("radius", cloud.radius, 0.0, cloud::MAX_RADIUS)?;
        check_range("growth", cloud.growth, -1.0, 1.0)?;
        check_range("damage", cloud.damage, 0.0, MAX_DAMAGE)
    }

    fn strike(&mut self, attack: Attack) -> Impact {
        attack.impact
    }

    fn check_strike(&self, attack: &Attack, impact: &Impact) -> CheckResult {
        // The game's own push has no bound for a player right under the dragon.
        let is_valid =
            impact.push == attack.impact.push || impact.push.is_none_or(|push| within(push, MAX_COORDINATE));
        ensure!(is_valid, "a push that is not finite, or larger than the world");
        check_range("amount", impact.amount, 0.0, MAX_DAMAGE)
    }

    fn explosion(&mut self, blast: Blast) -> Blast {
        blast
    }

    fn check_explosion(&self, _: &Blast, blast: &Blast) -> CheckResult {
        check_place("blast", blast.centre)?;
        check_range("power", blast.power, 0.0, 16.0)
    }

    fn wall(&mut self, contact: Contact) -> Reaction {
        contact.reaction
    }

    fn check_wall(&self, _: &Contact, _: &Reaction) -> CheckResult {
        Ok(())
    }

    fn reward(&mut self, is_first: bool) -> u32 {
        if is_first { 12_000 } else { 500 }
    }

    fn check_reward(&self, _: &bool, &points: &u32) -> CheckResult {
        ensure!(points <= 1_000_000, "{points} points; a million is the most");
        Ok(())
    }
}

impl Vanilla {
    /// Lets mods hand over to the phases that they have added.
    pub fn set_phase_count(&mut self, count: usize) {
        self.phase_count = count;
    }

    fn check_phase_id(&self, phase: PhaseId) -> CheckResult {
        let last = self.phase_count as PhaseId - 1;
        ensure!(phase <= last, "phase {phase}, but they run from 0 to {last}; the hook `phases` can add one");
        Ok(())
    }
}

/// Draws below each bound in turn, and passes at the first 0.
fn roll_for_zero(state: u64, bounds: &[i32]) -> Verdict {
    let mut random = Random::from_state(state);
    let mut draws = Vec::new();
    let passed = bounds.iter().map(|&bound| bound.max(1)).any(|bound| {
        let value = random.int(bound);
        draws.push(Draw { value, bound });
        value == 0
    });
    Verdict { passed, random: random.state(), draws }
}

fn check_draws(verdict: &Verdict) -> CheckResult {
    ensure!(verdict.draws.len() <= 8, "{} draws; 8 is the most", verdict.draws.len());
    Ok(())
}

#[inline]
fn check_motion(&Motion { displacement, velocity, yaw, turn }: &Motion) -> CheckResult {
    let is_valid = within(displacement, MAX_SPEED) && within(velocity, MAX_SPEED) && (yaw + turn).is_finite();
    ensure!(is_valid, "a motion that is not finite, or over {MAX_SPEED} blocks in a tick");
    Ok(())
}

fn check_amount(amount: f32) -> CheckResult {
    ensure!(amount.is_finite(), "{amount}, which is not a finite number");
    Ok(())
}

fn check_place(what: &str, pos: Vec3) -> CheckResult {
    ensure!(within(pos, MAX_COORDINATE), "a {what} whose position is not finite, or outside the world");
    Ok(())
}

fn check_range(what: &str, value: f32, min: f32, max: f32) -> CheckResult {
    ensure!((min..=max).contains(&value), "the {what} {value}; it must be from {min} to {max}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::phases::of_the_game;
    use super::*;
    use tickloom_sdk::BlockPos;

    #[test]
    fn each_refusal_names_the_fault() {
        let vanilla = Vanilla { max_breaths: 4, phase_count: 11 };
        let node = Node { pos: BlockPos::new(0, 80, 0), links: 1 << 24, needs_crystals: false };
        let journey = Journey { phase: 0, nodes: vec![node; 24], start: 0, goal: 1, crystals: 0 };
        let flight =
            |velocity, yaw| check_motion(&Motion { displacement: Vec3::ZERO, velocity, yaw, turn: 0.0 });
        for (check, words) in [
            (vanilla.check_phases(&of_the_game()[1..].to_vec()), "a list without HoldingPattern"),
            (vanilla.check_phases(&[of_the_game(), of_the_game()].concat()), "11 the name `HoldingPattern`"),
            (vanilla.check_nodes(&ORIGIN, &vec![node; 3]), "3 nodes"),
            (vanilla.check_nodes(&ORIGIN, &journey.nodes), "node 0 a link to node 24"),
            (vanilla.check_route(&journey, &vec![0, 24]), "a route through node 24"),
            (vanilla.check_phase_id(11), "phase 11"),
            (flight(Vec3::ZERO, f32::NAN), "a motion"),
            (flight(Vec3::new(0.0, f64::NAN, 0.0), 0.0), "a motion"),
            (check_amount(f32::INFINITY), "inf"),
        ] {
            assert!(check.is_err_and(|fault| fault.contains(words)), "{words}");
        }
        assert!(vanilla.check_nodes(&ORIGIN, &vec![node; 25]).is_ok() && flight(Vec3::ZERO, 0.0).is_ok());
    }
}
