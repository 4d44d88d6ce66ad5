//! What each of the game's phases wants in a tick.

use crate::angle::{aim_error, horizontal_length_squared, sqrt_f32};
use tickloom_dragon::phase::*;
use tickloom_dragon::{Course, Deed, Plan, Progress, RouteState, Sighting, Situation};
use tickloom_sdk::Vec3;

/// The aim within which the dragon spits, and beyond which a perched one turns.
const MAX_AIM_ERROR: f32 = 10.0;

/// `max_breaths` is how often the dragon breathes before it leaves the perch.
#[inline(always)]
pub fn plan(now: &Situation, max_breaths: u32) -> Plan {
    let cruise = |course| Plan { course: when_due(now.progress, course), ..now.carry_on() };
    match now.phase {
        HOLDING_PATTERN => cruise(Course::Patrol),
        LANDING_APPROACH => cruise(Course::Approach),
        // A copy, so that the two commonest phases need none in memory.
        _ => plan_other(&{ *now }, max_breaths),
    }
}

#[inline(never)]
fn plan_other(now: &Situation, max_breaths: u32) -> Plan {
    match now.phase {
        STRAFE_PLAYER => strafe(now),
        LANDING => land(now),
        SITTING_SCANNING => scan(now),
        SITTING_ATTACKING => roar(now),
        SITTING_FLAMING => flame(now, max_breaths),
        TAKEOFF => take_off(now),
        CHARGING_PLAYER => charge(now),
        DYING => die(now),
        HOVER => aim_once(now, now.pos).0,
        _ => now.carry_on(),
    }
}

/// How a dragon at `pos` stands to `target`.
#[inline]
pub fn progress(pos: Vec3, target: Vec3) -> Progress {
    match (target - pos).length_squared() {
        100.0..=22_500.0 => Progress::Underway,
        ..1.0 => Progress::Arrived,
        _ => Progress::Due,
    }
}

/// How far above a player at `offset` a strafing dragon aims.
pub fn stand_off(offset: Vec3) -> f64 {
    (f64::from(0.4f32) + f64::from(sqrt_f32(horizontal_length_squared(offset))) / 80.0 - 1.0).min(10.0)
}

/// The timer is the charge: it rises while the player is in sight, and falls while not.
fn strafe(now: &Situation) -> Plan {
    let mut plan = now.carry_on();
    if now.sighting == Sighting::Nobody {
        return plan.then_enter(HOLDING_PATTERN, "had no player to strafe");
    }
    let offset = now.player - now.pos;
    if now.route == RouteState::Spent {
        plan.target = Some(Vec3 { y: now.player.y + stand_off(offset), ..now.player });
    }
    plan.course =
        when_due(plan.target.map_or(now.progress, |target| progress(now.pos, target)), Course::Circle);

    if now.sighting == Sighting::Hidden {
        return Plan { timer: now.timer.max(1) - 1, ..plan };
    }
    plan.timer = now.timer.saturating_add(1);
    if plan.timer >= 5 && aim_error(offset, now.yaw) < MAX_AIM_ERROR {
        let cause = format!("spat a fireball from {} blocks", offset.length().round() as i64);
        return Plan { deed: Deed::Spit, ..plan }.then_enter(HOLDING_PATTERN, cause);
    }
    plan
}

fn land(now: &Situation) -> Plan {
    match aim_once(now, now.perch()) {
        (plan, Progress::Arrived) => {
            Plan { breaths: 0, ..plan }.then_enter(SITTING_SCANNING, "reached the perch")
        }
        (plan, _) => plan,
    }
}

fn scan(now: &Situation) -> Plan {
    let plan = count_up(now);
    if now.sighting == Sighting::Nobody {
        if plan.timer < 100 {
            return plan;
        }
        Plan { deed: Deed::Charge, ..plan }
            .then_enter(TAKEOFF, "noticed nobody within 20 blocks in 5 seconds")
    } else if plan.timer > 25 {
        let distance = (now.player - now.pos).length().round() as i64;
        plan.then_enter(SITTING_ATTACKING, format!("noticed a player {distance} blocks away"))
    } else if aim_error(now.player - now.pos, now.yaw) > MAX_AIM_ERROR {
        Plan { deed: Deed::FacePlayer, ..plan }
    } else {
        plan
    }
}

fn roar(now: &Situation) -> Plan {
    let plan = count_up(now);
    if plan.timer > 40 { plan.then_enter(SITTING_FLAMING, "roared for 2 seconds") } else { plan }
}

fn flame(now: &Situation, max_breaths: u32) -> Plan {
    let plan = count_up(now);
    match plan.timer {
        10 => Plan { deed: Deed::Breathe, ..plan },
        ..200 => plan,
        _ if now.breaths >= max_breaths => {
            plan.then_enter(TAKEOFF, format!("finished its last breath, {} of {max_breaths}", now.breaths))
        }
        _ => plan.then_enter(SITTING_SCANNING, format!("finished breath {} of {max_breaths}", now.breaths)),
    }
}

fn take_off(now: &Situation) -> Plan {
    let centre = now.perch() + Vec3::new(0.0, 0.5, 0.0);
    if now.route == RouteState::Missing {
        Plan { course: Course::TakeOff, ..now.carry_on() }
    } else if (now.pos - centre).length_squared() >= 100.0 {
        now.carry_on().then_enter(HOLDING_PATTERN, "got 10 blocks from the perch")
    } else {
        now.carry_on()
    }
}

/// The timer starts only when the dragon has come near the target.
fn charge(now: &Situation) -> Plan {
    if now.progress == Progress::Aimless {
        return now.carry_on().then_enter(HOLDING_PATTERN, "had nothing to charge at");
    }
    if now.timer >= 10 {
        return now.carry_on().then_enter(HOLDING_PATTERN, "finished the charge");
    }
    let rise = i32::from(now.timer > 0) + i32::from(now.progress != Progress::Underway);
    Plan { timer: now.timer + rise, ..now.carry_on() }
}

fn die(now: &Situation) -> Plan {
    let (plan, progress) = aim_once(now, now.perch());
    Plan { health: if progress == Progress::Underway { 1.0 } else { 0.0 }, ..plan }
}

#[inline]
fn when_due(progress: Progress, course: Course) -> Course {
    if progress == Progress::Underway { Course::Hold } else { course }
}

fn count_up(now: &Situation) -> Plan {
    Plan { timer: now.timer.saturating_add(1), ..now.carry_on() }
}

/// Sets the target unless there is one, and says how the dragon then stands to it.
fn aim_once(now: &Situation, target: Vec3) -> (Plan, Progress) {
    match now.progress {
        Progress::Aimless => (Plan { target: Some(target), ..now.carry_on() }, progress(now.pos, target)),
        progress => (now.carry_on(), progress),
    }
}
