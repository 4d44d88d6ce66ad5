//! Goes through the run-ups along one line, those with the fewest changes of keys first.

use super::course::{Course, Finds, HOPELESS};
use super::route::{Allowance, BACK, FORWARD, Gait, Length, Route, Step};
use crate::answer::Verdict;
use crate::physics::Player;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tickloom_sdk::Vec3;

/// The size of a cell of positions in which one run-up stands for all, and the ticks to spend with it.
const COARSE: (f64, u64) = (0.04, 250_000);
const FINE: (f64, u64) = (0.012, 2_000_000);
/// A miss by less than this is worth the fine search.
const NEAR: f64 = -0.15;
/// What a change of keys costs, against a tick.
const CHANGE: u32 = 40;
/// The ticks that are spent on other routes, once one lands.
const FURTHER: u64 = 30_000;

struct Node {
    player: Player,
    /// The node before, and the move from there.
    way: Option<(usize, usize)>,
}

/// Where run-ups begin, and the way that they go.
struct Line {
    /// What takes the player there, to rest.
    approach: Vec<Step>,
    player: Player,
    yaw: f32,
}

pub fn search(course: &mut Course, allowance: Allowance, finds: &mut Finds) {
    let mut near = Vec::new();
    for line in lines(course) {
        if line.approach.is_empty() || finds.landing.is_empty() {
            near.push((along(course, &line, allowance, COARSE, finds), line));
        }
    }
    // The line through the corner is the shortest, though its first tries may not show it.
    let rank = |(margin, line): &(f64, Line)| (*margin > NEAR, !line.approach.is_empty(), *margin);
    let best = near.into_iter().reduce(|best, other| if rank(&other) > rank(&best) { other } else { best });
    if let Some((NEAR.., line)) = best.filter(|_| finds.landing.is_empty()) {
        along(course, &line, allowance, FINE, finds);
    }
}

/// From the start, along the nearest axis and at the landing. For a slanting jump, also through the take-off's corner.
fn lines(course: &mut Course) -> Vec<Line> {
    let [near, middle] = course.aims(course.start.pos);
    let mut yaws = vec![(middle / 90.0).round() * 90.0];
    for yaw in [near, middle] {
        if yaws.iter().all(|other| (other - yaw).abs() > 1.0) {
            yaws.push(yaw);
        }
    }
    let is_slanting = (near - yaws[0]).abs() > 1.0;
    let mut lines = Vec::from_iter(yaws.into_iter().map(|yaw| Line {
        approach: Vec::new(),
        player: course.start.clone(),
        yaw,
    }));
    let to_corner = Step::new(Gait::Sneak, FORWARD, (near / 90.0).floor() * 90.0 + 45.0, Length::Ticks(30));
    // Sneaking stops the move but not the velocity, which would carry the player off.
    let brake = Step { heading: BACK, length: Length::Ticks(2), ..to_corner };
    let approach = vec![to_corner, brake, Step { gait: Gait::Stop, length: Length::ToRest, ..to_corner }];
    course.physics.player = course.start.clone();
    if is_slanting && approach.iter().all(|step| course.take(step, None).1) {
        let player = course.physics.player.clone();
        // The box need only reach the landing's corner with its own.
        let (sin, cos) = to_corner.yaw.to_radians().sin_cos();
        let reach =
            Vec3::new((-sin).signum().into(), 0.0, cos.signum().into()) * f64::from(player.width() / 2.0);
        lines.push(Line { approach, yaw: course.aims(player.pos + reach)[0], player });
    }
    lines
}

/// What leads from one stand on the ground to the next.
fn moves(yaw: f32, allowance: Allowance) -> Vec<Vec<Step>> {
    let tick = |gait, heading| Step::new(gait, heading, yaw, Length::Ticks(1));
    let jump = |gait| Step { jumps: true, ..tick(gait, FORWARD) };
    let fly = Step::new(Gait::Sprint, FORWARD, yaw, Length::ToLanding);
    let strong = [
        vec![tick(Gait::Sprint, FORWARD)],
        vec![tick(Gait::Walk, BACK)],
        vec![Step::hop(Gait::Sprint, FORWARD, yaw)],
        vec![Step::hop(Gait::Walk, BACK, yaw)],
        vec![jump(Gait::Sprint), tick(Gait::Stop, FORWARD), fly],
        vec![jump(Gait::Walk), fly],
        vec![jump(Gait::Stop), fly],
    ];
    let gentle = [
        vec![tick(Gait::Stop, FORWARD)],
        vec![tick(Gait::Walk, FORWARD)],
        vec![tick(Gait::Sneak, FORWARD)],
        vec![tick(Gait::Sneak, BACK)],
        vec![Step::hop(Gait::Walk, FORWARD, yaw)],
    ];
    let turned =
        |steps: &Vec<Step>| Vec::from_iter(steps.iter().map(|&step| Step { diagonal: true, ..step }));
    let diagonal = Vec::from_iter(strong.iter().filter(|_| allowance.diagonal).map(turned));
    [&strong[..], &gentle, &diagonal].concat()
}

/// Gives the best margin.
fn along(
    course: &mut Course,
    line: &Line,
    allowance: Allowance,
    (cell, ticks): (f64, u64),
    finds: &mut Finds,
) -> f64 {
    let moves = &moves(line.yaw, allowance);
    let mut nodes = vec![Node { player: line.player.clone(), way: None }];
    let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), FxHashSet::default());
    let (mut end, mut best) = (course.ticks + ticks, HOPELESS);
    while let Some(Reverse((cost, at))) = open.pop().filter(|_| course.ticks < end) {
        for (index, steps) in moves.iter().enumerate() {
            course.physics.player = nodes[at].player.clone();
            let (mut verdict, began) = (Verdict::default(), course.ticks);
            let mut goes_on = steps.iter().all(|step| course.take(step, Some(&mut verdict)).1);
            if goes_on && !course.physics.player.on_ground {
                // Off an edge, which may be all that a drop needs.
                course
                    .take(&Step { length: Length::ToLanding, jumps: false, ..steps[0] }, Some(&mut verdict));
                goes_on = false;
            }
            let margin = course.margin_of(&verdict);
            best = best.max(margin);
            finds.note(margin, || route(line, &nodes, moves, (at, index)));
            if margin > 0.0 {
                end = end.min(course.ticks + FURTHER);
            }
            let Player { pos, velocity, sprinting, .. } = course.physics.player;
            let key = [pos.x, pos.y, pos.z, velocity.x * 4.0, velocity.z * 4.0]
                .map(|it| (it / cell).round() as i64);
            if goes_on && seen.insert((key, sprinting)) {
                let is_change = nodes[at].way.is_none_or(|(_, last)| last != index);
                let price =
                    if is_change { CHANGE * steps.len() as u32 } else { 0 } + (course.ticks - began) as u32;
                open.push(Reverse((cost + price, nodes.len())));
                nodes.push(Node { player: course.physics.player.clone(), way: Some((at, index)) });
            }
        }
    }
    best
}

fn route(line: &Line, nodes: &[Node], moves: &[Vec<Step>], last: (usize, usize)) -> Route {
    let way = Vec::from_iter(std::iter::successors(Some(last), |&(at, _)| nodes[at].way));
    let mut steps = line.approach.clone();
    for &step in way.iter().rev().flat_map(|&(_, index)| &moves[index]) {
        match steps.last_mut() {
            Some(last @ &mut Step { length: Length::Ticks(ticks), jumps: false, .. })
                if step == (Step { length: Length::Ticks(1), ..*last }) =>
            {
                last.length = Length::Ticks(ticks + 1);
            }
            _ => steps.push(step),
        }
    }
    Route(steps)
}
