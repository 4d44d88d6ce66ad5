//! One mob.

use crate::species::{self, Gait, Traits};
use crate::world::Near;
use serde::{Deserialize, Serialize};
use tickloom_farm::sky::RawLight;
use tickloom_farm::tags::{Activity, Death};
use tickloom_mobs::Species;
use tickloom_sdk::{Aabb, BlockPos, Body, EntityId, Vec3, math};

pub const FULL_AIR: i16 = 300;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mob {
    pub entity: EntityId,
    /// An index into [`species::ALL`].
    pub species: u8,
    pub is_baby: bool,
    /// Of a cube; otherwise 1.
    pub size: u8,
    pub width: f32,
    pub height: f32,
    pub activity: Activity,
    /// Without AI, on a lead or on a mount that a save gave it.
    pub is_held: bool,
    pub age: u32,

    pub pos: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    /// A level unit vector.
    pub heading: Vec3,
    pub on_ground: bool,
    pub hit_wall: bool,
    pub fall_distance: f64,
    pub jump_delay: u8,
    /// Until something wakes it, it neither travels nor touches anything.
    pub is_resting: bool,
    /// The depths of the fluids that it is in.
    pub water: f64,
    pub lava: f64,

    pub health: f32,
    pub hurt_cooldown: u8,
    pub last_hit: f32,
    pub fire: u16,
    pub wither: u8,
    pub air: i16,
    pub fate: Option<Fate>,

    pub mind: Mind,
    pub witch: Witch,
    /// The phase that the host knows.
    pub phase: Option<u8>,

    /// These three are kept until it or a block moves.
    #[serde(skip)]
    pub near: Option<Near>,
    #[serde(skip)]
    pub light_at_eyes: Option<RawLight>,
    #[serde(skip)]
    pub underfoot: Option<(i32, i32)>,
    /// Whether the host's body is out of date.
    #[serde(skip)]
    pub is_changed: bool,
    #[serde(skip)]
    pub is_gone: bool,
}

/// How a mob is leaving.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Fate {
    pub death: Death,
    /// The ticks since then.
    pub ticks: u8,
}

/// What it means to do.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mind {
    pub walk: Option<Route>,
    /// The looks that may still fail before a chase ends; 0 if there is none.
    pub chase: u8,
    /// A creeper's ticks beside its prey.
    pub swell: u8,
    /// A spider's pace, from a jump until it lands.
    pub locked_pace: Option<f64>,
    /// A cube's ticks until it turns, and until it hops.
    pub turn_in: u8,
    pub hop_in: u8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Route {
    pub goal: BlockPos,
    pub pace: f64,
    pub waypoint: BlockPos,
    /// Since it took this waypoint.
    pub ticks: u8,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Witch {
    /// What she is drinking, and the ticks that are left of it.
    pub drink: Option<(Potion, u8)>,
    pub fire_resistance: u16,
    pub was_burnt: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Potion {
    FireResistance,
    Healing,
}

impl Mob {
    #[inline(always)]
    pub fn traits(&self) -> &'static Traits {
        &species::ALL[usize::from(self.species)]
    }

    #[inline(always)]
    pub fn is(&self, species: Species) -> bool {
        self.species == species as u8
    }

    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    #[inline(always)]
    pub fn is_in_fluid(&self) -> bool {
        self.water > 0.0 || self.lava > 0.0
    }

    /// Whether it has turns.
    #[inline(always)]
    pub fn is_moved(&self) -> bool {
        !self.is_held && self.activity != Activity::Frozen
    }

    /// Whether it is a spider on a wall.
    #[inline(always)]
    pub fn is_climbing(&self) -> bool {
        self.hit_wall && self.traits().gait == Gait::Climbs
    }

    #[inline(always)]
    pub fn bounds(&self) -> Aabb {
        Aabb::standing(self.pos, self.width, self.height)
    }

    #[inline]
    pub fn eyes(&self) -> Vec3 {
        let [_, height, eye] = self.traits().size;
        self.pos + Vec3::new(0.0, f64::from(eye * (self.height / height)), 0.0)
    }

    pub fn speed(&self) -> f64 {
        match self.traits() {
            Traits { gait: Gait::Hops, .. } => 0.2 + 0.1 * f64::from(self.size),
            Traits { speed, baby_speed, .. } => speed * if self.is_baby { *baby_speed } else { 1.0 },
        }
    }

    pub fn armour(&self) -> f32 {
        if self.is(Species::MagmaCube) { 3.0 * f32::from(self.size) } else { self.traits().armour }
    }

    pub fn body(&self) -> Body {
        let Self { entity: id, pos, velocity, yaw, pitch, health, width, height, .. } = *self;
        Body { id, pos, velocity, yaw, pitch, health, width, height }
    }

    pub fn face(&mut self, yaw: f32) {
        let angle = yaw.to_radians();
        self.heading = Vec3::new((-math::sin(angle)).into(), 0.0, math::cos(angle).into());
    }

    /// For when it or the blocks around it have moved.
    #[inline]
    pub fn wake(&mut self) {
        (self.is_resting, self.near, self.light_at_eyes, self.underfoot) = (false, None, None, None);
    }

    /// Puts it somewhere without travel.
    pub fn teleport(&mut self, pos: Vec3) {
        (self.pos, self.mind.walk, self.is_changed) = (pos, None, true);
        self.wake();
    }
}
