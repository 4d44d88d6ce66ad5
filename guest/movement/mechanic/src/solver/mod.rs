//! Finds inputs that make a jump, from where the player stands and the block to reach.
//!
//! It tries the kinds of route in the order that a hand prefers. For each, `straight` goes through the run-ups
//! along one line, and `anneal` varies routes at random. `polish` then widens the windows of what lands.
//! All of it is counted in ticks, so the answer is the same on every machine.

mod anneal;
mod course;
mod mutation;
mod polish;
mod route;
mod straight;
mod windows;
mod words;

use crate::answer::Landing;
use crate::numbers::{counted, rounded};
use crate::physics::Physics;
use course::{Course, Finds};
use route::{Allowance, Route};
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Random, Result};
use windows::Windows;

/// Each kind of route, and the ticks that are spent on varying it at random.
const KINDS: [(Allowance, u64); 6] = [
    (Allowance { diagonal: false, turns: 0 }, 700_000),
    (Allowance { diagonal: true, turns: 0 }, 1_500_000),
    (Allowance { diagonal: true, turns: 1 }, 1_500_000),
    (Allowance { diagonal: true, turns: 2 }, 1_500_000),
    (Allowance { diagonal: true, turns: 3 }, 1_500_000),
    (Allowance { diagonal: true, turns: 4 }, 1_500_000),
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Found {
    pub plan: String,
    /// What the answer says of it, after the verdict.
    pub lines: Vec<String>,
}

/// Leaves the player as they were.
pub fn find(physics: &mut Physics, landing: &Landing) -> Result<Found> {
    let (player, last_move) = (physics.player.clone(), physics.last_move);
    let mut course = Course::new(physics, landing)?;
    let found = match search(&mut course) {
        Ok(route) => {
            let windows = Windows::of(&mut course, &route);
            let words = words::of(&mut course, &route);
            let plan = words.plan();
            let heading = format!("The plan, with {}: {plan}", turns(&route));
            Found {
                lines: [heading].into_iter().chain(windows.lines(&mut course, &route, &words)).collect(),
                plan,
            }
        }
        Err(nearest) => {
            let plan = words::of(&mut course, &nearest).plan();
            let lacking = rounded(-course.margin(&nearest), 4);
            let millions = rounded(course.ticks as f64 / 1e6, 0);
            let lines = vec![
                format!(
                    "No inputs were found that land, in {millions} million ticks of trying. There may still be some."
                ),
                format!(
                    "The nearest comes within {lacking} of room to land, with {}: {plan}",
                    turns(&nearest)
                ),
            ];
            Found { plan, lines }
        }
    };
    (physics.player, physics.last_move) = (player, last_move);
    Ok(found)
}

/// The easiest route that lands, or else the nearest miss.
fn search(course: &mut Course) -> std::result::Result<Route, Route> {
    let (mut random, mut finds) = (Random::new(0), Finds::default());
    // One that lands only from an exact facing is kept until the next kind has had its try.
    let mut awkward = None;
    for (allowance, ticks) in KINDS {
        if allowance.turns == 0 {
            straight::search(course, allowance, &mut finds);
        }
        if finds.landing.is_empty() {
            anneal::search(course, allowance, ticks, &mut random, &mut finds);
        }
        match (polish::easiest(course, allowance, &mut random, std::mem::take(&mut finds.landing)), awkward) {
            (Some(route), _) if Windows::of(course, &route).suit_a_hand() => return Ok(route),
            (_, Some(earlier)) => return Ok(earlier),
            (route, None) => awkward = route,
        }
    }
    awkward.ok_or_else(|| polish::simplest_miss(course, finds.nearest()))
}

fn turns(route: &Route) -> String {
    match (route.turns(), route.has_diagonal()) {
        (0, false) => "no turn".to_owned(),
        (0, true) => "45° strafing".to_owned(),
        (turns, false) => counted(turns as u64, "turn"),
        (turns, true) => format!("{} and 45° strafing", counted(turns as u64, "turn")),
    }
}
