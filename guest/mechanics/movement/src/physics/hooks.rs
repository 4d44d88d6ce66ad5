//! Calls each hook through its mods if it has any, and checks what they return.

use super::{Physics, collision, vanilla};
use crate::axis::within;
use crate::rules::TOP_SPEED;
use std::fmt::Debug;
use tickloom_movement::{Glide, Intent, Leap, Motion, Outcome, Press, Subject, Takeoff, Thrust, next};
use tickloom_sdk::{Launch, Problem, Reach, Result, Vec3};

/// Which hooks have mods.
pub struct Hooked {
    input: bool,
    jump: bool,
    acceleration: bool,
    collision: bool,
    drag: bool,
}

impl Hooked {
    pub fn of(launch: &Launch) -> Self {
        let [input, jump, acceleration, collision, drag] =
            ["input", "jump", "acceleration", "collision", "drag"]
                .map(|hook| Reach::of(launch, hook).is_hooked());
        Self { input, jump, acceleration, collision, drag }
    }
}

impl Physics {
    #[inline]
    pub(super) fn subject(&self) -> Subject {
        Subject { entity: self.player.id, revision: self.terrain.revision() }
    }

    #[inline]
    pub(super) fn input(&self, press: Press) -> Result<Intent> {
        if !self.hooked.input {
            return Ok(vanilla::input(press));
        }
        let intent @ Intent { forward, strafe, yaw, pitch, .. } = next::input(press);
        let fits = forward.abs() <= 1.0 && strafe.abs() <= 1.0 && yaw.is_finite() && pitch.is_finite();
        checked("input", intent, fits, "the inputs must be from -1 to 1, and the angles finite")
    }

    #[inline]
    pub(super) fn jump(&self, takeoff: Takeoff) -> Result<Leap> {
        if !self.hooked.jump {
            return Ok(vanilla::jump(self.terrain.rules, takeoff));
        }
        let leap = next::jump(takeoff);
        checked_velocity("jump", leap.velocity).map(|_| leap)
    }

    #[inline]
    pub(super) fn acceleration(&self, thrust: Thrust) -> Result<Vec3> {
        if !self.hooked.acceleration {
            return Ok(vanilla::acceleration(self.terrain.rules, thrust));
        }
        checked_velocity("acceleration", next::acceleration(thrust))
    }

    #[inline]
    pub(super) fn collision(&mut self, motion: Motion) -> Result<Outcome> {
        if !self.hooked.collision {
            return Ok(collision::collide(&mut self.terrain, motion));
        }
        let outcome @ Outcome { bounds, wanted, achieved } = next::collision(motion);
        let growth = (bounds.max - bounds.min) - (motion.bounds.max - motion.bounds.min);
        let fits = within(growth, 1e-6) && within(wanted, TOP_SPEED) && within(achieved, TOP_SPEED);
        checked(
            "collision",
            outcome,
            fits,
            "the box must keep its size, and a move is at most 100 on each axis",
        )
    }

    #[inline]
    pub(super) fn drag(&self, glide: Glide) -> Result<Vec3> {
        if !self.hooked.drag {
            return Ok(vanilla::drag(self.terrain.rules, glide));
        }
        checked_velocity("drag", next::drag(glide))
    }
}

#[inline]
fn checked_velocity(hook: &str, velocity: Vec3) -> Result<Vec3> {
    checked(
        hook,
        velocity,
        within(velocity, TOP_SPEED),
        "a velocity must be finite, and at most 100 on each axis",
    )
}

#[inline]
fn checked<T: Debug + Copy>(hook: &str, result: T, fits: bool, rule: &str) -> Result<T> {
    if fits { Ok(result) } else { Err(refusal(hook, result, rule)) }
}

#[cold]
#[inline(never)]
fn refusal(hook: &str, result: impl Debug, rule: &str) -> Problem {
    Problem::new(format!(
        "a mod on the hook `{hook}` returned {result:?}, but {rule}; fix that mod, or leave it out"
    ))
}
