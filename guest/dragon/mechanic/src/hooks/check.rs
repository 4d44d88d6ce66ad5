//! Refuses what mods give back if the dragon could not go on with it.

use crate::mind::{nodes::OF_THE_GAME, phases::NAMES};
use tickloom_dragon::{Column, Handover, Motion, Node, Phase, PhaseId, Plan, Verdict};
use tickloom_sdk::{Problem, Result, Vec3};

/// Leaves room for the arena inside the world's edge.
const FARTHEST: f64 = 29_000_000.0;
const FASTEST: f64 = 1000.0;

/// Fails unless the condition holds, saying what a mod on the hook gave.
macro_rules! demand {
    ($holds:expr, $hook:expr, $($what:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return Err(fault($hook, format_args!($($what)*)));
        }
    };
}

#[cold]
fn fault(hook: &str, what: std::fmt::Arguments) -> Problem {
    Problem::new(format!("a mod on the hook `{hook}` gave {what}"))
}

pub fn origin(origin @ Column { x, z }: Column) -> Result<Column> {
    let is_inside = is_within(Vec3::new(x.into(), 0.0, z.into()), FARTHEST);
    demand!(is_inside, "origin", "{x}, {z}, which is beyond ±{FARTHEST}");
    Ok(origin)
}

pub fn phases(phases: Vec<Phase>) -> Result<Vec<Phase>> {
    demand!(phases.len() <= 64, "phases", "{} phases; 64 is the most", phases.len());
    for (place, name) in NAMES.into_iter().enumerate() {
        let is_kept = phases.get(place).is_some_and(|phase| phase.name == name);
        demand!(
            is_kept,
            "phases",
            "a list without {name} at place {place}; keep the game's eleven and add to the end"
        );
    }
    for (place, Phase { name, climb_limit, .. }) in phases.iter().enumerate() {
        let is_new = !name.is_empty() && phases[..place].iter().all(|earlier| earlier.name != *name);
        demand!(is_new, "phases", "phase {place} the name `{name}`, which is empty or taken");
        let is_sound = (0.0..=1000.0).contains(climb_limit);
        demand!(is_sound, "phases", "{name} the climb limit {climb_limit}; it must be from 0 to 1000");
    }
    Ok(phases)
}

pub fn nodes(nodes: Vec<Node>) -> Result<Vec<Node>> {
    let count = nodes.len();
    demand!(
        (OF_THE_GAME..=64).contains(&count),
        "nodes",
        "{count} nodes; there must be from {OF_THE_GAME} to 64"
    );
    for (number, Node { pos, links, .. }) in nodes.iter().enumerate() {
        let last = links.checked_ilog2().unwrap_or(0) as usize;
        demand!(last < count, "nodes", "node {number} a link to node {last}, but there are only {count}");
        demand!(
            is_within(pos.corner(), FARTHEST + 1000.0),
            "nodes",
            "node {number} a place outside the world"
        );
    }
    Ok(nodes)
}

pub fn route(nodes: usize, route: Vec<u8>) -> Result<Vec<u8>> {
    demand!(route.len() <= 256, "route", "a route of {} nodes; 256 is the most", route.len());
    let highest = usize::from(route.iter().max().copied().unwrap_or(0));
    demand!(highest < nodes, "route", "a route through node {highest}, but they run from 0 to {}", nodes - 1);
    Ok(route)
}

#[inline]
pub fn plan(phases: usize, plan: &Plan) -> Result {
    demand!(plan.health.is_finite(), "action", "a health that is not finite");
    let is_inside = plan.target.is_none_or(|target| is_within(target, FARTHEST));
    demand!(is_inside, "action", "a target that is not finite, or outside the world");
    if let Some(handover) = &plan.handover {
        phase("action", phases, handover.phase)?;
    }
    Ok(())
}

pub fn handover(phases: usize, handover: Handover) -> Result<Handover> {
    phase("phase-change", phases, handover.phase).map(|()| handover)
}

fn phase(hook: &str, phases: usize, phase: PhaseId) -> Result {
    let last = phases as PhaseId - 1;
    demand!(
        phase <= last,
        hook,
        "phase {phase}, but they run from 0 to {last}; the hook `phases` can add one"
    );
    Ok(())
}

pub fn verdict(hook: &str, verdict: Verdict) -> Result<Verdict> {
    demand!(verdict.draws.len() <= 8, hook, "{} draws; 8 is the most", verdict.draws.len());
    Ok(verdict)
}

#[inline]
pub fn motion(&Motion { displacement, velocity, yaw, turn }: &Motion) -> Result {
    let is_sound =
        is_within(displacement, FASTEST) && is_within(velocity, FASTEST) && (yaw + turn).is_finite();
    demand!(is_sound, "flight", "a motion that is not finite, or over {FASTEST} blocks in a tick");
    Ok(())
}

pub fn damage(amount: f32) -> Result<f32> {
    demand!(amount.is_finite(), "damage", "{amount}, which is not a finite number");
    Ok(amount)
}

#[inline]
fn is_within(vector: Vec3, limit: f64) -> bool {
    vector.x.abs() <= limit && vector.y.abs() <= limit && vector.z.abs() <= limit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mind::phases::of_the_game;
    use tickloom_sdk::BlockPos;

    #[test]
    fn each_refusal_names_the_hook_and_the_fault() {
        let node = Node { pos: BlockPos::new(0, 80, 0), links: 1 << 24, needs_crystals: false };
        let still = Motion { displacement: Vec3::ZERO, velocity: Vec3::ZERO, yaw: 0.0, turn: 0.0 };
        for (problem, words) in [
            (phases(of_the_game()[1..].to_vec()).err(), "`phases` gave a list without HoldingPattern"),
            (phases([of_the_game(), of_the_game()].concat()).err(), "phase 11 the name `HoldingPattern`"),
            (nodes(vec![node; 3]).err(), "`nodes` gave 3 nodes"),
            (nodes(vec![node; 24]).err(), "node 0 a link to node 24"),
            (route(24, vec![0, 24]).err(), "`route` gave a route through node 24"),
            (
                handover(11, Handover { phase: 11, cause: String::new() }).err(),
                "`phase-change` gave phase 11",
            ),
            (motion(&Motion { yaw: f32::NAN, ..still }).err(), "`flight` gave a motion"),
            (
                motion(&Motion { velocity: Vec3::new(0.0, f64::NAN, 0.0), ..still }).err(),
                "`flight` gave a motion",
            ),
            (damage(f32::INFINITY).err(), "`damage` gave inf"),
        ] {
            assert!(problem.is_some_and(|problem| problem.message.contains(words)), "{words}");
        }
        assert!(nodes(vec![node; 25]).is_ok() && motion(&still).is_ok());
    }
}
