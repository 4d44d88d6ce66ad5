//! How far each part of a route may be off, with the rest as planned.

use super::course::Course;
use super::route::{Length, Route};
use super::words::Words;
use crate::numbers::{counted, rounded};
use std::ops::{Range, RangeInclusive};
use tickloom_physics::{Axis, Obstacles};

/// Windows are followed this far to either side: in ticks, degrees and blocks.
const MAX_TICKS: u16 = 6;
const MAX_DEGREES: f64 = 45.0;
const MAX_BLOCKS: f64 = 1.0;
/// At how many points each side of a window is tried.
const CHECKS: u32 = 100;
/// The narrowest facing that a hand can find, in degrees.
const FINEST_AIM: f64 = 0.3;

pub struct Windows {
    /// Each with the steps that share it.
    pub facings: Vec<(Range<usize>, Range<f64>)>,
    /// By the index of a step that must be timed.
    timings: Vec<(usize, RangeInclusive<u16>)>,
}

impl Windows {
    /// Checked throughout, since a wall can leave holes in a window.
    pub fn of(course: &mut Course, route: &Route) -> Self {
        Self::checked(course, route, CHECKS)
    }

    /// Good enough to compare routes by.
    pub fn rough(course: &mut Course, route: &Route) -> Self {
        Self::checked(course, route, 0)
    }

    fn checked(course: &mut Course, route: &Route, checks: u32) -> Self {
        let trial = course.run(route, None);
        let mut lands = |other: Route| course.run(&other, Some((route, &trial))).margin > 0.0;
        let facings = Vec::from_iter(route.facings().into_iter().map(|steps| {
            let yaw = f64::from(route.0[steps.start].yaw);
            let window =
                around(yaw, MAX_DEGREES, checks, |yaw| lands(route.facing(steps.clone(), yaw as f32)));
            (steps, window)
        }));
        let timings = route.0.iter().enumerate().filter_map(|(index, step)| {
            let Length::Ticks(ticks) = step.length else { return None };
            let mut lands_with = |&ticks: &u16| {
                let mut other = route.clone();
                other.0[index].length = Length::Ticks(ticks);
                lands(other)
            };
            let least = (ticks.saturating_sub(MAX_TICKS)..ticks).rev().take_while(&mut lands_with).last();
            let most = (ticks + 1..=ticks + MAX_TICKS).take_while(&mut lands_with).last();
            Some((index, least.unwrap_or(ticks)..=most.unwrap_or(ticks)))
        });
        Self { timings: timings.collect(), facings }
    }

    pub fn difficulty(&self) -> f64 {
        let aiming = self.facings.iter().map(|(_, window)| 2.0 / (0.2 + window.end - window.start));
        aiming.chain(self.timings.iter().map(|(_, window)| 1.5 / window.len() as f64)).sum()
    }

    pub fn suit_a_hand(&self) -> bool {
        self.facings.iter().all(|(_, window)| window.end - window.start >= FINEST_AIM)
    }

    pub fn lines(&self, course: &mut Course, route: &Route, words: &Words) -> Vec<String> {
        let mut lines = vec!["It still lands, with the rest as planned, if".to_owned()];
        for (steps, window) in &self.facings {
            let yaw = route.0[steps.start].yaw + 0.0;
            lines.push(format!("  the yaw of {yaw}° at `{}` is {}", words.steps[steps.start], span(window)));
            for (index, window) in self.timings.iter().filter(|(index, _)| steps.contains(index)) {
                let (&least, &most) = (window.start(), window.end());
                let is_open = route.0[*index].length == Length::Ticks(most.saturating_sub(MAX_TICKS));
                let ticks = counted(most.into(), "tick");
                let ticks =
                    if least == most { format!("exactly {ticks}") } else { format!("{least} to {ticks}") };
                lines.push(format!(
                    "  `{}` lasts {ticks}{}",
                    words.steps[*index],
                    if is_open { ", or maybe more" } else { "" }
                ));
            }
        }
        let [x, z] = [Axis::X, Axis::Z].map(|axis| span(&start_along(course, route, axis)));
        lines.push(format!("  the start's x is {x}, or its z {z}"));
        lines
    }
}

/// Where along an axis the player may start. The steps keep their ticks, as a macro's do.
fn start_along(course: &mut Course, route: &Route, axis: Axis) -> Range<f64> {
    let start = course.start.clone();
    let window = around(axis.of(start.pos), MAX_BLOCKS, CHECKS, |at| {
        let mut pos = start.pos;
        *axis.of_mut(&mut pos) = at;
        let physics = &mut *course.physics;
        physics.player = start.clone();
        let is_placed =
            physics.set_position(pos).is_ok() && !physics.terrain.obstructs(&physics.player.bounds);
        let soles = physics.player.bounds.shifted(Axis::Y.times(-0.001));
        let stands = !start.on_ground || physics.terrain.obstructs(&soles);
        course.start = physics.player.clone();
        is_placed && stands && course.margin(route) > 0.0
    });
    course.start = start;
    window
}

/// The values around one that works which work too: in doubling strides, and then by halving the last.
fn around(value: f64, most: f64, checks: u32, mut works: impl FnMut(f64) -> bool) -> Range<f64> {
    let [low, high] = [-1.0, 1.0].map(|side| {
        let (mut good, mut bad) = (0.0, most / 512.0);
        while bad <= most && works(value + side * bad) {
            (good, bad) = (bad, bad * 2.0);
        }
        for _ in 0..if good < most { 5 } else { 0 } {
            let middle = (good + bad) / 2.0;
            *(if works(value + side * middle) { &mut good } else { &mut bad }) = middle;
        }
        let strides = (1..=checks).map(|check| good * f64::from(check) / f64::from(checks));
        let checked = strides.take_while(|stride| works(value + side * stride)).last();
        value + side * if checks == 0 { good } else { checked.unwrap_or(0.0) }
    });
    low..high
}

/// Rounded inwards, to about a tenth of its width.
fn span(window: &Range<f64>) -> String {
    let decimals = (1.3 - (window.end - window.start).log10()).ceil().clamp(0.0, 6.0);
    let parts = 10f64.powf(decimals);
    let [low, high] = [(window.start * parts).ceil(), (window.end * parts).floor()]
        .map(|end| rounded(end / parts, decimals as usize));
    if window.is_empty() { "exactly as it is".to_owned() } else { format!("from {low} to {high}") }
}
