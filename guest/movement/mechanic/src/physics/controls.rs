//! What a tick is given, and what it leaves behind.

use crate::own_keys::OwnKeys;
use serde::{Deserialize, Serialize};
use tickloom_movement::{Keys, Medium};
use tickloom_sdk::{Aabb, Vec3};

/// What the player does in a tick, and what a plan puts in place of the settings.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Controls {
    pub keys: Keys,
    /// Saved apart, since version 1 of the state lacks it.
    #[serde(skip)]
    pub own_keys: OwnKeys,
    pub yaw: f32,
    pub pitch: f32,
    pub speed: Option<u16>,
    pub slowness: Option<u16>,
    pub jump_boost: Option<u16>,
    /// The momentum threshold.
    pub inertia: Option<f64>,
}

/// What happened in the last tick, beyond what the player keeps of it.
#[derive(Clone, Copy)]
pub struct LastMove {
    /// The box before the move.
    pub from: Aabb,
    pub was_on_ground: bool,
    pub medium: Medium,
    /// Of the ground, if that was the medium.
    pub slipperiness: f32,
    /// The share of the horizontal velocity that was kept.
    pub drag: f32,
    pub jumped: bool,
    pub wanted: Vec3,
    pub achieved: Vec3,
}

impl LastMove {
    pub fn none(from: Aabb, was_on_ground: bool) -> Self {
        let (wanted, achieved) = (Vec3::ZERO, Vec3::ZERO);
        Self {
            from,
            was_on_ground,
            medium: Medium::Air,
            slipperiness: 0.0,
            drag: 0.0,
            jumped: false,
            wanted,
            achieved,
        }
    }
}
