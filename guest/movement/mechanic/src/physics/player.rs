//! What a player consists of.

use crate::rules::{MAX_COORDINATE, Rules};
use serde::{Deserialize, Serialize};
use tickloom_physics::within;
use tickloom_sdk::{Aabb, Body, EntityId, Problem, Result, Value, Vec3, writes};

/// In 1.8.9 a sprint runs out after this many ticks.
pub const SPRINT_TIME: u16 = 600;
/// The vertical velocity of a player at rest on a floor.
const RESTING: f64 = -0.08 * 0.98f32 as f64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Player {
    pub id: EntityId,
    /// The position follows from this. Its width drifts by rounding, as in the game.
    pub bounds: Aabb,
    pub pos: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub on_ground: bool,
    pub hit_wall: bool,
    pub in_water: bool,
    pub sprinting: bool,
    /// What a cobweb or bush scales the next move by.
    pub(super) stuck_factor: Option<Vec3>,
    /// Chosen at the end of a tick, so it follows the sprint a tick late.
    pub(super) air_acceleration: f32,
    pub(super) jump_cooldown: u8,
    pub(super) double_tap_window: u8,
    pub(super) sprint_time_left: u16,
    pub(super) was_sneaking: bool,
    pub(super) last_forward: f32,
    // The rest stays as it is in 1.8.9.
    pub(super) pose: Pose,
    pub(super) swimming: bool,
    pub(super) eyes_wet: bool,
    pub(super) submerged: bool,
    pub(super) water_height: f64,
    pub(super) lava_height: f64,
    pub(super) in_lava: bool,
    /// Saved apart, since version 1 of the state lacks it.
    #[serde(skip)]
    pub fall: Fall,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Fall {
    pub distance: f32,
    /// Of those that ended in a landing.
    pub longest: f32,
    /// Whether the run was resumed from a state that kept no count.
    pub is_partial: bool,
}

impl Player {
    /// A fresh player, in the air.
    pub fn new(body: &Body) -> Result<Self> {
        let Body { id, pos, velocity, yaw, pitch, health, .. } = *body;
        check_position(pos)?;
        let bounds = Pose::Standing.bounds_at(pos);
        Ok(Self { id, bounds, pos, velocity, yaw, pitch, health, air_acceleration: 0.02, ..Self::default() })
    }

    pub fn body(&self) -> Body {
        let Self { id, pos, velocity, yaw, pitch, health, .. } = *self;
        Body { id, pos, velocity, yaw, pitch, health, width: Pose::WIDTH, height: self.pose.height() }
    }

    /// Takes in the tags that others have set.
    pub fn take_tags(&mut self) -> Result {
        let read = |value: &Value| {
            Some(value.float()? as f32).filter(|distance| (0.0..=f32::MAX).contains(distance))
        };
        let distance = writes::take_tag(self.id, "FallDistance", "a number of blocks", read)?;
        self.fall.distance = distance.unwrap_or(self.fall.distance);
        Ok(())
    }

    /// Drops what only the other version has, since a saved run may go on under other rules.
    pub fn conform_to(&mut self, rules: Rules) {
        if rules.is_modern() {
            self.sprint_time_left = 0;
            return;
        }
        if self.sprinting && self.sprint_time_left == 0 {
            self.sprint_time_left = SPRINT_TIME;
        }
        if self.pose != Pose::Standing {
            self.pose = Pose::Standing;
            self.bounds = Pose::Standing.bounds_at(self.pos);
        }
        self.swimming = false;
        self.eyes_wet = false;
        self.submerged = false;
        self.in_lava = false;
    }

    /// Stands the player on a floor. Only one who presses on it stays on the ground.
    pub fn rest(&mut self) {
        self.on_ground = true;
        if self.velocity.y == 0.0 {
            self.velocity.y = RESTING;
        }
    }

    #[inline]
    pub(super) fn drop_momentum_below(&mut self, threshold: f64) {
        let kept = |speed: f64| if speed.abs() < threshold { 0.0 } else { speed };
        self.velocity = Vec3::new(kept(self.velocity.x), kept(self.velocity.y), kept(self.velocity.z));
    }

    #[inline]
    pub(super) fn scale_horizontally(&mut self, factor: f64) {
        self.velocity.x *= factor;
        self.velocity.z *= factor;
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pose {
    #[default]
    Standing,
    Crouching,
    Prone,
}

impl Pose {
    pub const WIDTH: f32 = 0.6;

    pub fn height(self) -> f32 {
        [1.8, 1.5, 0.6][self as usize]
    }

    pub fn eye_height(self) -> f32 {
        [1.62, 1.27, 0.4][self as usize]
    }

    pub fn bounds_at(self, feet: Vec3) -> Aabb {
        Aabb::standing(feet, Self::WIDTH, self.height())
    }
}

#[inline]
pub fn check_position(pos: Vec3) -> Result {
    if within(pos, MAX_COORDINATE) { Ok(()) } else { Err(outside(pos.x, pos.y, pos.z)) }
}

/// Takes numbers, so that the caller can keep the position in registers.
#[cold]
#[inline(never)]
fn outside(x: f64, y: f64, z: f64) -> Problem {
    Problem::new(format!(
        "the player is at {x:.0}, {y:.0}, {z:.0}, and the world ends {MAX_COORDINATE} blocks from the origin; \
         start nearer to it, or shorten the plan"
    ))
}
