//! The dragon's body.

mod contact;
pub mod damage;
mod death;
pub mod flight;
pub mod parts;
mod turn;
mod walls;

use crate::arena::listing::Filing;
use crate::mind::Mind;
use damage::Wounds;
use parts::{Parts, Trail};
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Body, EntityId, Vec3};

pub const WIDTH: f32 = 16.0;
pub const HEIGHT: f32 = 8.0;

/// All that belongs to one dragon, and is lost with it.
#[derive(Default, Serialize, Deserialize)]
pub struct Dragon {
    pub id: EntityId,
    pub is_gone: bool,
    /// The box moves, and the position follows it. The other way round gives other bits.
    pub bounds: Aabb,
    pub pos: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    /// Angular momentum.
    pub turn: f32,
    /// Trails the yaw, and has nothing to do with where the head is.
    pub head_yaw: f32,
    pub health: f32,
    pub in_wall: bool,
    /// A place in the list of crystals.
    pub healer: Option<usize>,
    pub has_no_ai: bool,
    pub is_invulnerable: bool,
    pub filing: Filing,
    pub wounds: Wounds,
    pub parts: Parts,
    pub mind: Mind,
    age: u64,
    voice_timer: i32,
    death_timer: u32,
    trail: Trail,
}

impl Dragon {
    /// Puts the dragon somewhere, and builds its box round it.
    pub fn place(&mut self, pos: Vec3) {
        (self.pos, self.bounds) = (pos, Aabb::standing(pos, WIDTH, HEIGHT));
    }

    #[inline]
    fn shift(&mut self, displacement: Vec3) {
        self.bounds = self.bounds.shifted(displacement);
        self.pos = self.bounds.feet();
    }

    /// The dragon as others see it.
    pub fn body(&self) -> Body {
        let Self { id, pos, velocity, yaw, health, .. } = *self;
        Body { id, pos, velocity, yaw, pitch: 0.0, health, width: WIDTH, height: HEIGHT }
    }
}

/// The eye of the dragon, one of its parts, a crystal or a fireball.
pub fn eye(feet: Vec3, height: f32) -> Vec3 {
    Vec3 { y: feet.y + f64::from(height * 0.85), ..feet }
}
