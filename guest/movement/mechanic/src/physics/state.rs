//! What a tick reads and writes.

use super::player::{self, Player};
use crate::own_keys::OwnKeys;
use crate::rules::{Effects, Rules};
use crate::terrain::Terrain;
use serde::{Deserialize, Serialize};
use tickloom_movement::{Decision, Hooks, Keys, Medium, Subject};
use tickloom_sdk::{Aabb, Launch, Result, Vec3, host};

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

/// A player among blocks.
pub struct Physics {
    pub player: Player,
    pub terrain: Terrain,
    pub last_move: LastMove,
    pub effects: Effects,
    pub hooks: Hooks,
    /// The traits of the cells that the box overlaps. Every probe lies within them.
    around: u8,
    pub(super) in_nether: bool,
}

impl Physics {
    pub fn new(launch: &Launch, rules: Rules, player: Player) -> Result<Self> {
        let mut terrain = Terrain::new(rules);
        let last_move = LastMove {
            from: player.bounds,
            was_on_ground: player.on_ground,
            medium: Medium::Air,
            slipperiness: 0.0,
            drag: 0.0,
            jumped: false,
            wanted: Vec3::ZERO,
            achieved: Vec3::ZERO,
        };
        Ok(Self {
            effects: Effects::from_settings(rules)?,
            hooks: Hooks::new(launch)?,
            around: terrain.survey(&player.bounds),
            in_nether: rules.is_modern() && host::facts::get("dimension").text() == Some("nether"),
            player,
            terrain,
            last_move,
        })
    }

    /// Follows the blocks' revision, and says whether they have changed.
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.terrain.sync(revision);
        if changed {
            self.survey();
        }
        changed
    }

    /// Puts the player somewhere else, with a box built afresh.
    pub fn set_position(&mut self, pos: Vec3) -> Result {
        player::check_position(pos)?;
        self.player.pos = pos;
        self.player.bounds = self.player.pose.bounds_at(pos);
        self.survey();
        Ok(())
    }

    #[inline]
    pub(super) fn subject(&self) -> Subject {
        Subject { entity: self.player.id, revision: self.terrain.revision() }
    }

    #[inline]
    pub(super) fn decision(&self, holds: bool) -> Decision {
        let Player { pos, on_ground, hit_wall, .. } = self.player;
        Decision { subject: self.subject(), pos, on_ground, hit_wall, holds }
    }

    #[inline]
    pub(super) fn is_modern(&self) -> bool {
        self.terrain.rules.is_modern()
    }

    #[inline]
    pub(super) fn is_near(&self, traits: u8) -> bool {
        self.around & traits != 0
    }

    #[inline(always)]
    pub(super) fn survey(&mut self) {
        self.around = self.terrain.survey(&self.player.bounds);
    }
}
