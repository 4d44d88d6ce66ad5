//! The game's behaviour for each hook, and the check of what a mod answers in its place.

use super::{edges, inputs};
use crate::rules::{Effects, MAX_COORDINATE, MAX_SPEED, Rules};
use crate::terrain::Terrain;
use std::borrow::{Borrow, BorrowMut};
use tickloom_movement::*;
use tickloom_physics::{
    Attempt, EPSILON, Version, collide_1_8_9, collide_1_16_1, lesser, slide_and_step, within,
};
use tickloom_sdk::{Aabb, CheckResult, Vec3, ensure};

/// The player's physics lends it the terrain and the effects. At the end of a chain of mods it has its own.
pub struct Vanilla<T = Terrain, E = Effects> {
    pub rules: &'static Rules,
    pub terrain: T,
    pub effects: E,
}

impl<T: BorrowMut<Terrain>, E: Borrow<Effects>> VanillaHooks for Vanilla<T, E> {
    #[inline(always)]
    fn input(&mut self, Press { keys, yaw, pitch, slowed, .. }: Press) -> Intent {
        let slow = if slowed { self.effects.borrow().attributes.sneaking_speed } else { 1.0 };
        let full = slow * if keys.using_item { 0.2 } else { 1.0 };
        let along = |plus: bool, minus: bool| f32::from(i8::from(plus) - i8::from(minus)) * full;
        Intent {
            forward: along(keys.forward, keys.back),
            strafe: along(keys.left, keys.right),
            jump: keys.jump,
            sprint: keys.sprint,
            sneak: keys.sneak,
            using_item: keys.using_item,
            yaw,
            pitch,
        }
    }

    #[inline]
    fn check_input(&self, _: &Press, &intent: &Intent) -> CheckResult {
        let Intent { forward, strafe, yaw, pitch, .. } = intent;
        let is_valid = forward.abs() <= 1.0 && strafe.abs() <= 1.0 && yaw.is_finite() && pitch.is_finite();
        ensure!(is_valid, "{intent:?}, but the inputs must be from -1 to 1, and the angles finite");
        Ok(())
    }

    #[inline(always)]
    fn jump(&mut self, takeoff: Takeoff) -> Leap {
        let Takeoff { mut velocity, cooldown, .. } = takeoff;
        match takeoff.footing {
            _ if !takeoff.held => return Leap { velocity, cooldown: 0, jumped: false },
            Footing::Liquid => velocity.y += f64::from(0.04f32),
            Footing::Ground if cooldown == 0 => {
                let plain = self.effects.borrow().attributes.jump_strength * takeoff.factor;
                let boost = 0.1 * f32::from(takeoff.boost);
                let rules = self.rules;
                let rise = if rules.wide_jump_boost {
                    f64::from(plain) + f64::from(boost)
                } else {
                    f64::from(plain + boost)
                };
                if rules.jump_keeps_rise && plain + boost <= 1e-5 {
                    return Leap { velocity, cooldown: 10, jumped: false };
                }
                velocity.y = if rules.jump_keeps_rise && velocity.y > rise { velocity.y } else { rise };
                if takeoff.sprinting {
                    let (sin, cos) = rules.sin_cos(takeoff.yaw);
                    let boost = |part: f32| {
                        if rules.wide_sprint_boost { f64::from(part) * 0.2 } else { f64::from(part * 0.2) }
                    };
                    velocity.x -= boost(sin);
                    velocity.z += boost(cos);
                }
                return Leap { velocity, cooldown: 10, jumped: true };
            }
            Footing::Ground | Footing::Air => {}
        }
        Leap { velocity, cooldown, jumped: false }
    }

    #[inline]
    fn check_jump(&self, _: &Takeoff, leap: &Leap) -> CheckResult {
        check_velocity(leap.velocity)
    }

    #[inline(always)]
    fn acceleration(&mut self, Thrust { forward, strafe, strength, yaw, .. }: Thrust) -> Vec3 {
        let rules = self.rules;
        let (strafe, forward) = match rules.shapes_inputs {
            true => inputs::shaped(strafe, forward, self.effects.borrow().attributes.sneaking_speed),
            false => (strafe, forward),
        };
        if rules.wide_acceleration {
            let [forward, strafe, strength] = [forward, strafe, strength].map(f64::from);
            let squared = strafe * strafe + forward * forward;
            if squared < EPSILON {
                return Vec3::ZERO;
            }
            let (mut forward, mut strafe) = (forward, strafe);
            if squared > 1.0 {
                let length = rules.version.length(Vec3::new(strafe, 0.0, forward));
                (forward, strafe) = (forward / length, strafe / length);
            }
            let (forward, strafe) = (forward * strength, strafe * strength);
            let (sin, cos) = rules.sin_cos_of_keys(yaw);
            let (sin, cos) = (f64::from(sin), f64::from(cos));
            Vec3::new(strafe * cos - forward * sin, 0.0, forward * cos + strafe * sin)
        } else {
            let squared = strafe * strafe + forward * forward;
            if squared < 1e-4 {
                return Vec3::ZERO;
            }
            let scale = if squared > 1.0 { strength / squared.sqrt() } else { strength };
            let (forward, strafe) = (forward * scale, strafe * scale);
            let (sin, cos) = rules.sin_cos_of_keys(yaw);
            Vec3::new(f64::from(strafe * cos - forward * sin), 0.0, f64::from(forward * cos + strafe * sin))
        }
    }

    #[inline]
    fn check_acceleration(&self, _: &Thrust, &velocity: &Vec3) -> CheckResult {
        check_velocity(velocity)
    }

    #[inline(always)]
    fn collision(&mut self, motion: Motion) -> Outcome {
        let (terrain, from) = (self.terrain.borrow_mut(), Aabb::from(motion.bounds));
        let Motion { mut wanted, on_ground, step_height, .. } = motion;
        if motion.guard_edges {
            wanted = edges::guard(self.rules, terrain, from, step_height, wanted);
        }
        let attempt = Attempt { from, wanted, on_ground, step_height: step_height.into() };
        let (bounds, achieved) = match self.rules.version {
            Version::V1_8_9 => collide_1_8_9(terrain, &attempt),
            Version::V1_16_1 => collide_1_16_1(terrain, &attempt),
            Version::V26_2 => {
                let achieved = slide_and_step(terrain, &attempt);
                (from.shifted(achieved), achieved)
            }
        };
        Outcome { bounds: bounds.into(), wanted, achieved }
    }

    fn accept_collision(&mut self, motion: &Motion) -> CheckResult {
        let Motion { bounds, wanted, step_height, .. } = *motion;
        let is_valid = within(bounds.min, MAX_COORDINATE + MAX_SPEED)
            && within(
                bounds.max - bounds.min,
                16.0 * f64::from(self.effects.borrow().attributes.scale.clamp(1.0, 2.0)),
            )
            && within(wanted, MAX_SPEED)
            && (0.0..=16.0).contains(&step_height);
        ensure!(is_valid, "{motion:?}, but a box or step is at most 16 across, and a move at most 100");
        let terrain = self.terrain.borrow_mut();
        terrain.sync(motion.subject.revision);
        terrain.bear(bounds.min.y, terrain.bearing());
        Ok(())
    }

    #[inline]
    fn check_collision(&self, motion: &Motion, &outcome: &Outcome) -> CheckResult {
        let Outcome { bounds, wanted, achieved } = outcome;
        let growth = (bounds.max - bounds.min) - (motion.bounds.max - motion.bounds.min);
        let is_valid = within(growth, 1e-6) && within(wanted, MAX_SPEED) && within(achieved, MAX_SPEED);
        ensure!(
            is_valid,
            "{outcome:?}, but the box must keep its size, and a move is at most 100 on each axis"
        );
        Ok(())
    }

    #[inline(always)]
    fn drag(&mut self, glide: Glide) -> Vec3 {
        let Glide { velocity, gravity, medium, .. } = glide;
        let (horizontal, vertical) = (f64::from(glide.horizontal), f64::from(glide.vertical));
        let y = match medium {
            Medium::Ground | Medium::Air if glide.levitation == 0 => (velocity.y - gravity) * vertical,
            Medium::Ground | Medium::Air => {
                (velocity.y + (0.05 * f64::from(glide.levitation) - velocity.y) * 0.2) * vertical
            }
            Medium::Water | Medium::Lava => {
                let mut y = velocity.y * vertical;
                if glide.settles {
                    let hovers =
                        glide.sinking && (y - 0.005).abs() >= 0.003 && (y - gravity / 16.0).abs() < 0.003;
                    y = if hovers { -0.003 } else { y - gravity / 16.0 };
                }
                if self.rules.liquids_have_depth && medium == Medium::Water { y } else { y - gravity / 4.0 }
            }
        };
        Vec3::new(velocity.x * horizontal, y, velocity.z * horizontal)
    }

    #[inline]
    fn check_drag(&self, _: &Glide, &velocity: &Vec3) -> CheckResult {
        check_velocity(velocity)
    }

    #[inline(always)]
    fn bearing(&mut self, _: Subject, bearing: Bearing) -> Bearing {
        bearing
    }

    fn accept_bearing(&mut self, _: &Subject, &bearing: &Bearing) -> CheckResult {
        self.terrain.borrow_mut().bear(f64::INFINITY, bearing);
        Ok(())
    }

    fn check_bearing(&self, _: &Subject, _: &Bearing, _: &Bearing) -> CheckResult {
        Ok(())
    }

    fn own_keys(&mut self, _: Subject, _: Vec<String>) {}

    fn check_own_keys(&self, _: &Subject, _: &Vec<String>, (): &()) -> CheckResult {
        Ok(())
    }

    #[inline(always)]
    fn sprint(&mut self, decision: Decision) -> bool {
        decision.holds
    }

    fn check_sprint(&self, _: &Decision, _: &bool) -> CheckResult {
        Ok(())
    }

    #[inline(always)]
    fn speed(&mut self, pace: Pace) -> f32 {
        let base = self.effects.borrow().attributes.movement_speed;
        let faster = 1.0 + f64::from(0.2f32) * f64::from(pace.speed);
        let slower = 1.0 - f64::from(0.15f32) * f64::from(pace.slowness);
        let sprint = if pace.sprinting { 1.0 + f64::from(0.3f32) } else { 1.0 };
        if slower > 0.0 { lesser(base * faster * slower * sprint, 1024.0) as f32 } else { 0.0 }
    }

    fn check_speed(&self, _: &Pace, speed: &f32) -> CheckResult {
        ensure!((0.0..=100.0).contains(speed), "the speed {speed}; it must be from 0 to 100");
        Ok(())
    }

    #[inline(always)]
    fn climb(&mut self, decision: Decision) -> bool {
        decision.holds
    }

    fn check_climb(&self, _: &Decision, _: &bool) -> CheckResult {
        Ok(())
    }

    #[inline(always)]
    fn fall(&mut self, Descent { distance, rise, is_held, on_ground, .. }: Descent) -> f32 {
        let distance = if is_held { 0.0 } else { distance };
        if rise < 0.0 && (!on_ground || self.rules.wide_fall) {
            (f64::from(distance) - rise) as f32
        } else {
            distance
        }
    }

    fn check_fall(&self, _: &Descent, distance: &f32) -> CheckResult {
        ensure!(
            (0.0..=f32::MAX).contains(distance),
            "the distance {distance}; it must be finite, and at least 0"
        );
        Ok(())
    }

    #[inline(always)]
    fn pose(&mut self, _: Subject, fitting: Posture) -> Posture {
        fitting
    }

    fn check_pose(&self, _: &Subject, _: &Posture, _: &Posture) -> CheckResult {
        Ok(())
    }
}

#[inline]
fn check_velocity(velocity: Vec3) -> CheckResult {
    ensure!(
        within(velocity, MAX_SPEED),
        "{velocity:?}, but a velocity must be finite, and at most 100 on each axis"
    );
    Ok(())
}
