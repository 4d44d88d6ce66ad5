//! What a player consists of.

use crate::rules::{Effects, MAX_COORDINATE, Rules};
use serde::{Deserialize, Serialize};
use tickloom_movement::Bearing;
use tickloom_physics::within;
use tickloom_sdk::{Aabb, BlockPos, Body, EntityId, Problem, Result, Value, Vec3, writes};

/// In 1.8.9 a sprint runs out after this many ticks.
pub const SPRINT_TIME: u16 = 600;
pub const COBWEB: Vec3 = Vec3::new(0.25, 0.05f32 as f64, 0.25);
/// The vertical velocity of a player at rest on a floor.
const RESTING: f64 = -0.08 * 0.98f32 as f64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Player {
    pub id: EntityId,
    /// Before 26.2 the position follows from this, and its width drifts by rounding, as in the game.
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
    #[serde(skip)]
    pub later: Later,
    /// The traits of the cells that the box overlaps. Every probe lies within them.
    #[serde(skip)]
    pub(super) around: u8,
    /// Whether standing is known to fit.
    #[serde(skip)]
    pub(super) has_headroom: bool,
}

/// What version 1 of the saved state lacks.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Later {
    pub fall: Fall,
    // The rest stays as it is before 26.2.
    scale: f32,
    /// Whether the last wall was hit at a glancing angle.
    pub(super) grazing: bool,
    pub(super) support: Option<BlockPos>,
    /// Whether the player is on the ground with no such block.
    pub(super) unsupported: bool,
    pub(super) touched_snow: bool,
}

impl Default for Later {
    fn default() -> Self {
        let fall = Fall::default();
        Self { fall, scale: 1.0, grazing: false, support: None, unsupported: false, touched_snow: false }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Fall {
    pub distance: f64,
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
        let mut player = Self { id, velocity, yaw, pitch, health, air_acceleration: 0.02, ..Self::default() };
        player.place(pos);
        Ok(player)
    }

    pub fn body(&self) -> Body {
        let Self { id, pos, velocity, yaw, pitch, health, .. } = *self;
        Body { id, pos, velocity, yaw, pitch, health, width: self.width(), height: self.height() }
    }

    /// Takes in the tags that others have set.
    pub fn take_tags(&mut self) -> Result {
        let read = |value: &Value| {
            Some(value.float()? as f32).filter(|distance| (0.0..=f32::MAX).contains(distance))
        };
        let distance = writes::take_tag(self.id, "FallDistance", "a number of blocks", read)?;
        self.later.fall.distance = distance.map_or(self.later.fall.distance, f64::from);
        Ok(())
    }

    /// Drops what only other versions have, since a saved run may go on under other rules.
    pub(super) fn conform_to(&mut self, rules: &Rules, scale: f32) {
        let (fall, size) = (self.later.fall, (self.width(), self.height()));
        if !rules.sprint_runs_out {
            self.sprint_time_left = 0;
        } else if self.sprinting && self.sprint_time_left == 0 {
            self.sprint_time_left = SPRINT_TIME;
        }
        if !rules.has_poses {
            self.pose = Pose::Standing;
            (self.swimming, self.eyes_wet, self.submerged, self.in_lava) = (false, false, false, false);
        }
        self.later = if rules.has_attributes {
            Later { scale, ..self.later }
        } else {
            Later { fall, ..Later::default() }
        };
        if rules.position_is_truth || size != (self.width(), self.height()) {
            self.place(self.pos);
        }
    }

    /// Sets the position, and builds the box afresh.
    #[inline(always)]
    pub(super) fn place(&mut self, pos: Vec3) {
        self.pos = pos;
        self.bounds = self.bounds_in(self.pose);
    }

    #[inline(always)]
    pub(super) fn bounds_in(&self, pose: Pose) -> Aabb {
        Aabb::standing(self.pos, self.width(), pose.height() * self.later.scale)
    }

    #[inline(always)]
    pub fn width(&self) -> f32 {
        0.6 * self.later.scale
    }

    #[inline(always)]
    pub(super) fn height(&self) -> f32 {
        self.pose.height() * self.later.scale
    }

    pub(super) fn eye_height(&self) -> f32 {
        [1.62, 1.27, 0.4][self.pose as usize] * self.later.scale
    }

    /// The deepest liquid that counts as shallow.
    pub(super) fn wading_depth(&self) -> f64 {
        if f64::from(self.eye_height()) < 0.4 { 0.0 } else { 0.4 }
    }

    #[inline(always)]
    pub(super) fn air_strength(&self) -> f32 {
        if self.sprinting { 0.025_999_999 } else { 0.02 }
    }

    #[inline(always)]
    pub(super) fn falls_fast(&self) -> bool {
        self.later.fall.distance > 2.5
    }

    #[inline(always)]
    pub(super) fn bearing(&self, effects: &Effects, sneaking: bool) -> Bearing {
        Bearing { sneaking, falls_fast: self.falls_fast(), leather_boots: effects.leather_boots }
    }

    /// Whether the box overlaps a cell with any of these traits.
    #[inline(always)]
    pub fn is_near(&self, traits: u8) -> bool {
        self.around & traits != 0
    }

    /// The same player, with no speed and no memory of keys.
    pub fn at_rest(&self) -> Self {
        let Self { id, bounds, pos, later, .. } = *self;
        Self { id, bounds, pos, later, air_acceleration: 0.02, ..Self::default() }
    }

    /// Whether pressing forward in the next tick would be a double tap.
    pub fn may_double_tap(&self) -> bool {
        self.double_tap_window > 1
    }

    /// Stands the player on a floor. Only one who presses on it stays on the ground.
    pub fn rest(&mut self) {
        self.on_ground = true;
        if self.velocity.y == 0.0 {
            self.velocity.y = RESTING;
        }
    }

    #[inline(always)]
    pub(super) fn drop_momentum_below(&mut self, threshold: f64, is_joint: bool) {
        let Vec3 { x, y, z } = self.velocity;
        let kept = |speed: f64| if speed.abs() < threshold { 0.0 } else { speed };
        self.velocity = match is_joint {
            true if x * x + z * z < threshold * threshold => Vec3::new(0.0, kept(y), 0.0),
            true => Vec3::new(x, kept(y), z),
            false => Vec3::new(kept(x), kept(y), kept(z)),
        };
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
    #[inline(always)]
    fn height(self) -> f32 {
        [1.8, 1.5, 0.6][self as usize]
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
