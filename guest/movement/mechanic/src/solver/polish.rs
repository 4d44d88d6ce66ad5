//! Makes a route that lands as easy as it can be.

use super::course::Course;
use super::mutation::changed;
use super::route::{Allowance, BACK, Length, Route, Step};
use super::windows::Windows;
use tickloom_sdk::Random;

/// How many of the easiest routes are polished, and the ticks that each gets.
const POLISHED: usize = 3;
const TICKS: u64 = 200_000;

pub fn easiest(
    course: &mut Course,
    allowance: Allowance,
    random: &mut Random,
    landing: Vec<(f64, Route)>,
) -> Option<Route> {
    let mut rated =
        Vec::from_iter(landing.iter().filter_map(|(_, route)| rate(course, route, f64::INFINITY)));
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    let polished = rated.into_iter().take(POLISHED).map(|mut best| {
        for index in (0..best.1.0.len()).rev() {
            for count in [2, 1] {
                best = best
                    .1
                    .without(index..index + count)
                    .filter(|other| other.is_within(allowance))
                    .and_then(|other| rate(course, &other, best.0))
                    .unwrap_or(best);
            }
        }
        let end = course.ticks + TICKS;
        while course.ticks < end {
            // Counts as a tick, since a change that cannot be easier is not run.
            course.ticks += 1;
            best = rate(course, &changed(random, &best.1, allowance), best.0).unwrap_or(best);
        }
        best
    });
    let (_, route) = polished.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(centred(course, route))
}

/// How hard a route is, and the route as it was run, if it lands and is easier than `hardest`.
fn rate(course: &mut Course, route: &Route, hardest: f64) -> Option<(f64, Route)> {
    let (margin, route) = as_run(course, route);
    let fuss = fuss(&route) + 0.05 / (0.05 + margin);
    let difficulty =
        (margin > 0.0 && fuss < hardest).then(|| fuss + Windows::rough(course, &route).difficulty())?;
    (difficulty < hardest).then_some((difficulty, route))
}

/// What there is to do and to remember, however wide the windows are.
fn fuss(route: &Route) -> f64 {
    let of_step = |step: &Step| {
        let ticks = if let Length::Ticks(ticks) = step.length { ticks } else { 0 };
        0.5 + 0.005 * f64::from(ticks) + if step.heading.is_multiple_of(BACK) { 0.0 } else { 0.4 }
    };
    let mouse = 3.0 * route.turns() as f64
        + 0.5 * route.facings().len() as f64
        + 2.0 * f64::from(route.has_diagonal());
    mouse + route.0.iter().map(of_step).sum::<f64>()
}

/// The margin, and the route without the steps that never run. A hand cannot feel an edge or the end of a fall
/// coming, so those steps get their ticks; a jump's landing it can, by holding the key.
fn as_run(course: &mut Course, route: &Route) -> (f64, Route) {
    let trial = course.run(route, None);
    let mut steps = Vec::from_iter(route.0.iter().zip(&trial.lengths).filter(|(_, ticks)| **ticks > 0).map(
        |(step, &ticks)| {
            let is_timed = step.length == Length::ToEdge || (step.length == Length::ToLanding && ticks == 1);
            Step { length: if is_timed { Length::Ticks(ticks) } else { step.length }, ..*step }
        },
    ));
    steps.last_mut().into_iter().for_each(|last| last.length = Length::ToLanding);
    (trial.margin, Route(steps))
}

/// Moves each facing to a round number in the middle of its window.
fn centred(course: &mut Course, mut route: Route) -> Route {
    for index in (0..route.facings().len()).rev() {
        let Some((steps, window)) = Windows::of(course, &route).facings.get(index).cloned() else { continue };
        let (middle, width) = ((window.start + window.end) / 2.0, window.end - window.start);
        let rounded =
            [90.0, 45.0, 5.0, 1.0, 0.1, 0.01, 0.001].map(|unit: f64| (middle / unit).round() * unit);
        let near = rounded.into_iter().filter(|yaw| (yaw - middle).abs() <= width / 5.0);
        let turned =
            near.map(|yaw| route.facing(steps.clone(), yaw as f32)).find(|other| course.margin(other) > 0.0);
        route = turned.map_or(route, |turned| as_run(course, &turned).1);
    }
    route
}

/// A miss without the steps and the decimals that gain it next to nothing.
pub fn simplest_miss(course: &mut Course, route: Route) -> Route {
    let (margin, mut route) = as_run(course, &route);
    let mut is_as_good = |other: &Route| course.margin(other) > margin - 1e-4;
    for index in (0..route.0.len()).rev() {
        route = route.without(index..index + 1).filter(&mut is_as_good).unwrap_or(route);
    }
    for steps in route.facings() {
        let yaw = route.0[steps.start].yaw;
        let mut rounded = [1.0, 10.0, 100.0, 1000.0]
            .into_iter()
            .map(|parts| route.facing(steps.clone(), (yaw * parts).round() / parts));
        route = rounded.find(&mut is_as_good).unwrap_or(route.clone());
    }
    route
}
