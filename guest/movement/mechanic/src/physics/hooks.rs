//! Calls each hook through its mods if it has any, and checks what they return.
//!
//! `MODDED` says whether any hook has. Without it the compiler sees that no record leaves the
//! mechanic, and keeps them all in registers.

use super::{Physics, collision, vanilla};
use crate::axis::within;
use crate::rules::TOP_SPEED;
use std::fmt::Debug;
use tickloom_movement::{Glide, Intent, Leap, Motion, Outcome, Press, Subject, Takeoff, Thrust, next};
use tickloom_sdk::{Launch, Reach, Vec3, host};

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

    pub fn any(&self) -> bool {
        self.input || self.jump || self.acceleration || self.collision || self.drag
    }
}

impl Physics {
    #[inline]
    pub(super) fn subject(&self) -> Subject {
        Subject { entity: self.player.id, revision: self.terrain.revision() }
    }

    #[inline(always)]
    pub(super) fn input<const MODDED: bool>(&self, press: Press) -> Intent {
        if !(MODDED && self.hooked.input) {
            return vanilla::input(press);
        }
        let intent @ Intent { forward, strafe, yaw, pitch, .. } = next::input(press);
        let fits = forward.abs() <= 1.0 && strafe.abs() <= 1.0 && yaw.is_finite() && pitch.is_finite();
        checked("input", intent, fits, "the inputs must be from -1 to 1, and the angles finite")
    }

    #[inline(always)]
    pub(super) fn jump<const MODDED: bool>(&self, takeoff: Takeoff) -> Leap {
        if !(MODDED && self.hooked.jump) {
            return vanilla::jump(self.terrain.rules, takeoff);
        }
        let leap = next::jump(takeoff);
        Leap { velocity: checked_velocity("jump", leap.velocity), ..leap }
    }

    #[inline(always)]
    pub(super) fn acceleration<const MODDED: bool>(&self, thrust: Thrust) -> Vec3 {
        if !(MODDED && self.hooked.acceleration) {
            return vanilla::acceleration(self.terrain.rules, thrust);
        }
        checked_velocity("acceleration", next::acceleration(thrust))
    }

    #[inline(always)]
    pub(super) fn collision<const MODDED: bool>(&mut self, motion: Motion) -> Outcome {
        if !(MODDED && self.hooked.collision) {
            return collision::collide(&mut self.terrain, motion);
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

    #[inline(always)]
    pub(super) fn drag<const MODDED: bool>(&self, glide: Glide) -> Vec3 {
        if !(MODDED && self.hooked.drag) {
            return vanilla::drag(self.terrain.rules, glide);
        }
        checked_velocity("drag", next::drag(glide))
    }
}

#[inline]
fn checked_velocity(hook: &str, velocity: Vec3) -> Vec3 {
    checked(
        hook,
        velocity,
        within(velocity, TOP_SPEED),
        "a velocity must be finite, and at most 100 on each axis",
    )
}

#[inline]
fn checked<T: Debug + Copy>(hook: &str, result: T, fits: bool, rule: &str) -> T {
    if !fits {
        refuse(hook, result, rule);
    }
    result
}

/// Ends the run at once.
#[cold]
#[inline(never)]
fn refuse(hook: &str, result: impl Debug, rule: &str) {
    host::report::fail(&format!(
        "a mod on the hook `{hook}` returned {result:?}, but {rule}; fix that mod, or leave it out"
    ));
}
