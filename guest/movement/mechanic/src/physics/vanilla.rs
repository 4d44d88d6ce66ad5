//! The game's behaviour for each hook, whether it is called directly or at the end of a chain of mods.

use super::collision;
use crate::axis::within;
use crate::rules::{FARTHEST, Rules, TOP_SPEED};
use crate::terrain::{EPSILON, Terrain};
use std::f32::consts::PI;
use tickloom_movement::{
    Footing, Glide, Intent, Leap, Medium, Motion, MovementMod, Outcome, Press, Takeoff, Thrust,
};
use tickloom_sdk::math::{cos, sin};
use tickloom_sdk::{Launch, Plugin, Result, Vec3};

pub const RADIANS_PER_DEGREE: f32 = 0.017_453_292;

#[inline(always)]
pub fn input(Press { keys, yaw, pitch, slowed, .. }: Press) -> Intent {
    let full = if slowed { 0.3 } else { 1.0 } * if keys.using_item { 0.2 } else { 1.0 };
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

#[inline(always)]
pub fn jump(rules: Rules, takeoff: Takeoff) -> Leap {
    let Takeoff { mut velocity, cooldown, .. } = takeoff;
    match takeoff.footing {
        _ if !takeoff.held => return Leap { velocity, cooldown: 0, jumped: false },
        Footing::Liquid => velocity.y += f64::from(0.04f32),
        Footing::Ground if cooldown == 0 => {
            let (plain, boost) = (0.42 * takeoff.factor, 0.1 * f32::from(takeoff.boost));
            velocity.y = if rules.is_modern() {
                f64::from(plain + boost)
            } else {
                f64::from(plain) + f64::from(boost)
            };
            if takeoff.sprinting {
                let facing = takeoff.yaw * RADIANS_PER_DEGREE;
                velocity.x -= f64::from(sin(facing) * 0.2);
                velocity.z += f64::from(cos(facing) * 0.2);
            }
            return Leap { velocity, cooldown: 10, jumped: true };
        }
        Footing::Ground | Footing::Air => {}
    }
    Leap { velocity, cooldown, jumped: false }
}

#[inline(always)]
pub fn acceleration(rules: Rules, Thrust { forward, strafe, strength, yaw, .. }: Thrust) -> Vec3 {
    if rules.is_modern() {
        let [forward, strafe, strength] = [forward, strafe, strength].map(f64::from);
        let squared = strafe * strafe + forward * forward;
        if squared < EPSILON {
            return Vec3::ZERO;
        }
        let length = if squared > 1.0 { f64::from(squared.sqrt() as f32) } else { 1.0 };
        let (forward, strafe) = (forward / length * strength, strafe / length * strength);
        let [sin, cos] = [sin, cos].map(|table| f64::from(table(yaw * RADIANS_PER_DEGREE)));
        Vec3::new(strafe * cos - forward * sin, 0.0, forward * cos + strafe * sin)
    } else {
        let squared = strafe * strafe + forward * forward;
        if squared < 1e-4 {
            return Vec3::ZERO;
        }
        let scale = if squared > 1.0 { strength / squared.sqrt() } else { strength };
        let (forward, strafe) = (forward * scale, strafe * scale);
        // Not the jump's conversion: for some yaws the two differ by a step of the table.
        let facing = yaw * PI / 180.0;
        let (sin, cos) = (sin(facing), cos(facing));
        Vec3::new(f64::from(strafe * cos - forward * sin), 0.0, f64::from(forward * cos + strafe * sin))
    }
}

#[inline(always)]
pub fn drag(rules: Rules, glide: Glide) -> Vec3 {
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
            if rules.is_modern() && medium == Medium::Water { y } else { y - gravity / 4.0 }
        }
    };
    Vec3::new(velocity.x * horizontal, y, velocity.z * horizontal)
}

/// The end of a chain of mods. It keeps nothing but copies of blocks.
pub struct Vanilla(Terrain);

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self(Terrain::new(Rules::chosen())))
    }
}

impl MovementMod for Vanilla {
    fn input(&mut self, press: Press) -> Intent {
        input(press)
    }

    fn jump(&mut self, takeoff: Takeoff) -> Leap {
        jump(self.0.rules, takeoff)
    }

    fn acceleration(&mut self, thrust: Thrust) -> Vec3 {
        acceleration(self.0.rules, thrust)
    }

    fn collision(&mut self, motion: Motion) -> Outcome {
        let Motion { bounds, wanted, step_height, .. } = motion;
        assert!(
            within(bounds.min, FARTHEST + TOP_SPEED)
                && within(bounds.max - bounds.min, 16.0)
                && within(wanted, TOP_SPEED)
                && (0.0..=16.0).contains(&step_height),
            "a mod passed on {motion:?}, but a box or step is at most 16 across, and a move at most 100"
        );
        self.0.sync(motion.subject.revision);
        collision::collide(&mut self.0, motion)
    }

    fn drag(&mut self, glide: Glide) -> Vec3 {
        drag(self.0.rules, glide)
    }
}
