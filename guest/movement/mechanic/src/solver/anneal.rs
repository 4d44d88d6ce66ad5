//! Varies routes at random and keeps what gets nearer, many times over from new beginnings.

use super::course::{Course, Finds};
use super::mutation::{changed, fresh};
use super::route::{Allowance, Route};
use tickloom_sdk::Random;

/// How many routes a fresh beginning is the best of.
const DRAWN: usize = 40;
/// A climb ends after this many changes in a row that gained nothing.
const PATIENCE: u32 = 250;
/// The loss of margin that is let pass at first. It shrinks with each change.
const LENIENCE: f64 = 0.03;
/// What a step must gain to be worth having.
const PRICE_OF_STEP: f64 = 0.0005;
/// More margin than this makes no jump easier.
const AMPLE: f64 = 0.2;
/// The ticks that are spent on other routes, once one lands.
const FURTHER: u64 = 200_000;

pub fn search(course: &mut Course, allowance: Allowance, ticks: u64, random: &mut Random, finds: &mut Finds) {
    let (mut end, aim) = (course.ticks + ticks, course.aims(course.start.pos)[1]);
    while course.ticks < end {
        let rank = random.int(8) as usize * random.int(4) as usize;
        let known =
            finds.missing.get(rank).filter(|(_, route)| route.is_within(allowance) && random.int(3) == 0);
        let route = known.map(|(_, route)| route.clone()).unwrap_or_else(|| {
            let drawn =
                (0..DRAWN).map(|_| fresh(random, aim, allowance)).map(|route| (course.margin(&route), route));
            drawn.max_by(|a, b| a.0.total_cmp(&b.0)).expect("some were drawn").1
        });
        let (margin, route) = climb(course, allowance, end, random, route);
        finds.note(margin, || route);
        if margin > 0.0 {
            end = end.min(course.ticks + FURTHER);
        }
    }
}

fn climb(
    course: &mut Course,
    allowance: Allowance,
    end: u64,
    random: &mut Random,
    mut route: Route,
) -> (f64, Route) {
    let worth = |margin: f64, route: &Route| margin.min(AMPLE) - PRICE_OF_STEP * route.0.len() as f64;
    let mut trial = course.run(&route, None);
    let (mut best, mut lenience, mut fruitless) = ((trial.margin, route.clone()), LENIENCE, 0);
    while fruitless < PATIENCE && course.ticks < end {
        let other = changed(random, &route, allowance);
        let tried = course.run(&other, Some((&route, &trial)));
        (lenience, fruitless) = (lenience * 0.99, fruitless + 1);
        let gain = worth(tried.margin, &other) - worth(best.0, &best.1);
        if (tried.margin > 0.0, gain) > (best.0 > 0.0, 0.0) {
            // The nearer a route is to landing, the smaller the gains that are worth waiting for.
            if gain > 0.01 * best.0.abs() {
                fruitless = 0;
            }
            best = (tried.margin, other.clone());
        }
        if worth(tried.margin, &other) >= worth(trial.margin, &route) - lenience * random.double() {
            (route, trial) = (other, tried);
        }
    }
    best
}
