//! Routes at random, and small changes to them.

use super::route::{Allowance, BACK, FORWARD, Gait, Length, Route, Step};
use tickloom_sdk::Random;

const MAX_STEPS: usize = 12;

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.int(choices.len() as i32) as usize]
}

fn chance(random: &mut Random, percent: i32) -> bool {
    random.int(100) < percent
}

/// Up to `most` either way, and mostly less.
fn spread(random: &mut Random, most: f32) -> f32 {
    (random.float() - random.float()) * most
}

fn ticks(random: &mut Random, most: i32) -> Length {
    Length::Ticks(1 + random.int(most) as u16)
}

/// The parts that most jumps have: finding a spot, momentum, the jump, and steering in the air. `aim` faces the landing.
pub fn fresh(random: &mut Random, aim: f32, allowance: Allowance) -> Route {
    let width = pick(random, &[0.0, 10.0, 30.0, 60.0, 120.0]);
    let mut yaw = pick(random, &[aim, (aim / 90.0).round() * 90.0]) + spread(random, width);
    let mut steps = Vec::new();
    if chance(random, 70) {
        let spot_yaw = if chance(random, 50) { yaw } else { yaw + spread(random, 45.0) };
        for _ in 0..pick(random, &[1, 1, 2]) {
            let (gait, most) = pick(random, &[(Gait::Sneak, 40), (Gait::Walk, 8), (Gait::Walk, 40)]);
            steps.push(Step::new(
                gait,
                pick(random, &[2, 3, 3, BACK, BACK, BACK, 5, 5, 6]),
                spot_yaw,
                ticks(random, most),
            ));
        }
        steps.push(Step::new(Gait::Stop, FORWARD, spot_yaw, Length::ToRest));
    }
    let moving = steps.len();
    if chance(random, 10) {
        steps.push(Step::hop(Gait::Walk, BACK, yaw));
    }
    let hops = pick(random, &[0, 0, 0, 0, 1, 1, 2, 3, 5]);
    let run = Step::new(Gait::Sprint, pick(random, &[FORWARD, FORWARD, FORWARD, 1, 7]), yaw, Length::ToEdge);
    if hops > 0 || chance(random, 30) {
        steps.push(Step { length: ticks(random, 6), ..run });
    } else if chance(random, 90) {
        steps.push(run);
    }
    steps.extend((0..hops).map(|_| Step::hop(Gait::Sprint, FORWARD, yaw)));
    steps.push(Step::hop(
        pick(random, &[Gait::Sprint, Gait::Sprint, Gait::Sprint, Gait::Walk, Gait::Stop]),
        pick(random, &[FORWARD, FORWARD, 1, 7]),
        yaw,
    ));
    let leap = steps.len() - 1;
    for _ in 0..pick(random, &[0, 1, 2, 2, 3]) {
        steps.last_mut().expect("there is a jump").length = ticks(random, 5);
        steps.push(Step::new(
            Gait::Sprint,
            pick(random, &[FORWARD, 1, 7, 1, 7, 2, 6]),
            yaw,
            Length::ToLanding,
        ));
    }
    let (diagonal, mut turns) = (allowance.diagonal && chance(random, 50), allowance.turns);
    for (index, step) in steps.iter_mut().enumerate().skip(moving) {
        if turns > 0 && index >= leap && chance(random, 70) {
            (yaw, turns) = (yaw + spread(random, 80.0), turns - 1);
        }
        (step.yaw, step.diagonal) = (yaw, diagonal && step.heading % BACK == 0);
    }
    Route(steps)
}

/// The route with one or a few changes, within the allowance.
pub fn changed(random: &mut Random, route: &Route, allowance: Allowance) -> Route {
    loop {
        let mut other = route.clone();
        for _ in 0..pick(random, &[1, 1, 1, 2, 2, 3]) {
            change(random, &mut other);
        }
        if other != *route && other.0.len() <= MAX_STEPS.max(route.0.len()) && other.is_within(allowance) {
            return other;
        }
    }
}

fn change(random: &mut Random, route: &mut Route) {
    let at = random.int(route.0.len() as i32) as usize;
    let size = pick(random, &[40.0, 10.0, 10.0, 2.0, 2.0, 0.4]);
    let (step, turn) = (route.0[at], spread(random, size));
    let gait = pick(random, &[Gait::Stop, Gait::Sneak, Gait::Walk, Gait::Sprint, Gait::Sprint]);
    let shared = route.0[at..].iter().take_while(|other| other.yaw == step.yaw).count();
    let steps = &mut route.0;
    match (random.int(20), step.length) {
        (0..5, _) => {
            let facings = route.facings();
            let facing = facings[random.int(facings.len() as i32) as usize].clone();
            route.0[facing].iter_mut().for_each(|step| step.yaw += turn);
        }
        (5, _) => steps[at..].iter_mut().for_each(|step| step.yaw += turn),
        (6, _) => steps[at..at + shared].iter_mut().for_each(|step| step.yaw += turn),
        (7..11, Length::Ticks(ticks)) => {
            let more = pick(random, &[-1, 1, -1, 1, -2, 2, -4, 4]);
            steps[at].length = Length::Ticks(ticks.saturating_add_signed(more).max(1));
            // The same tick may go to the next step, so that all after it keep their time.
            if let Some(Step { length: Length::Ticks(next), .. }) =
                steps.get_mut(at + 1).filter(|_| random.bool())
            {
                *next = next.saturating_add_signed(-more).max(1);
            }
        }
        (7, _) => steps[at].length = ticks(random, 12),
        (11, _) if step.gait == Gait::Stop => steps[at].length = Length::ToRest,
        (11, _) => {
            steps[at].length = if step.jumps || random.bool() { Length::ToLanding } else { Length::ToEdge }
        }
        (12, _) => steps[at].heading = (step.heading + pick(random, &[1, 7, 1, 7, 2, 6, BACK])) % 8,
        (13, _) => steps[at].gait = gait,
        (14, _) => steps[at].diagonal ^= true,
        (15, _) => {
            // The same step in two parts, of which the second steers.
            let first = if let Length::Ticks(ticks) = step.length { ticks.into() } else { 10 };
            let heading = (step.heading + pick(random, &[0, 1, 7])) % 8;
            steps.insert(at + 1, Step { jumps: false, heading, ..step });
            steps[at].length = ticks(random, first);
            if let (Length::Ticks(whole), Length::Ticks(part)) = (step.length, steps[at].length) {
                steps[at + 1].length = Length::Ticks((whole - part).max(1));
            }
            if heading == step.heading {
                steps[at + 1..=at + shared].iter_mut().for_each(|step| step.yaw += turn);
            }
        }
        (16, _) => {
            let heading = pick(random, &[FORWARD, FORWARD, BACK, BACK, 1, 2, 3, 5, 6, 7]);
            steps.insert(at, Step::new(gait, heading, step.yaw, ticks(random, 3)));
        }
        (17, _) if at > 0 => {
            let before = steps[at - 1].yaw;
            steps[at..at + shared].iter_mut().for_each(|step| step.yaw = before);
        }
        (18 | 19, _) if steps.len() > 1 => drop(steps.remove(at)),
        _ => {}
    }
    // Only a stop comes to rest.
    for step in route.0.iter_mut().filter(|step| step.length == Length::ToRest) {
        (step.gait, step.jumps) = (Gait::Stop, false);
    }
}
