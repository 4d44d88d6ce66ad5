//! One tick of the player's own client. The two versions share all that they have in common.
//!
//! Every `f32` and every `f64::from` is deliberate: the game's results depend on where it rounds.
//! What every tick does is inlined into one loop, and what few do is kept out of it.

mod collision;
mod contact;
mod hooks;
mod liquids;
mod player;
mod pose;
mod push_out;
mod sprint;
mod travel;
mod vanilla;

pub use player::Player;
pub use vanilla::Vanilla;

use crate::cell::traits;
use crate::rules::{Effects, Rules};
use crate::terrain::Terrain;
use hooks::Hooked;
use serde::{Deserialize, Serialize};
use tickloom_movement::{Footing, Intent, Keys, Medium, Press, Takeoff};
use tickloom_sdk::{Aabb, Launch, Result, Vec3, host};

/// What the player does in a tick, and what a plan puts in place of the settings.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Controls {
    pub keys: Keys,
    pub yaw: f32,
    pub pitch: f32,
    pub speed: Option<u16>,
    pub slowness: Option<u16>,
    pub jump_boost: Option<u16>,
    /// The momentum threshold.
    pub inertia: Option<f64>,
}

/// What happened in the last tick, beyond what the player keeps of it.
pub struct Stride {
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
    pub stride: Stride,
    pub effects: Effects,
    pub hooked: Hooked,
    /// The traits of the cells that the box overlaps. Every probe lies within them.
    around: u8,
    in_nether: bool,
}

impl Physics {
    pub fn new(launch: &Launch, rules: Rules, player: Player) -> Result<Self> {
        let mut terrain = Terrain::new(rules);
        let stride = Stride {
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
            hooked: Hooked::of(launch),
            around: terrain.survey(&player.bounds),
            in_nether: rules.is_modern() && host::facts::get("dimension").text() == Some("nether"),
            player,
            terrain,
            stride,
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
    pub fn place(&mut self, pos: Vec3) -> Result {
        player::check_position(pos)?;
        self.player.pos = pos;
        self.player.bounds = self.player.pose.bounds_at(pos);
        self.survey();
        Ok(())
    }

    #[inline(always)]
    pub fn tick<const MODDED: bool>(&mut self, controls: &Controls) -> Result {
        let modern = self.is_modern();
        self.sense_liquids();
        self.count_down();
        let slowed = if modern { self.is_slowed_by_pose() } else { controls.keys.sneak };
        let Controls { keys, yaw, pitch, .. } = *controls;
        let press =
            Press { subject: self.subject(), keys, yaw, pitch, slowed, on_ground: self.player.on_ground };
        let intent = self.input::<MODDED>(press);
        (self.player.yaw, self.player.pitch) = (intent.yaw, intent.pitch);
        if self.is_near(traits::PUSHES_OUT) {
            self.push_out();
        }
        self.update_sprint(&intent);
        if modern && intent.sneak && self.player.in_water {
            self.player.velocity.y -= f64::from(0.04f32);
        }
        self.player.drop_momentum_below(controls.inertia.unwrap_or(if modern { 0.003 } else { 0.005 }));
        let in_lava = self.is_in_lava();
        self.use_jump_key::<MODDED>(&intent, controls, in_lava);
        self.travel::<MODDED>(&intent, controls, in_lava)?;
        self.player.air_acceleration = if self.player.sprinting { 0.025_999_999 } else { 0.02 };
        if modern {
            self.update_pose(intent.sneak);
        }
        Ok(())
    }

    #[inline(always)]
    fn use_jump_key<const MODDED: bool>(&mut self, intent: &Intent, controls: &Controls, in_lava: bool) {
        let Player { pos, velocity, on_ground, in_water, sprinting, .. } = self.player;
        let mut factor = 1.0;
        let floats = if self.is_modern() {
            factor = self.jump_factor();
            let depth = if in_lava { self.player.lava_height } else { self.player.water_height };
            (in_lava || (in_water && depth > 0.0)) && !(on_ground && depth <= 0.4)
        } else {
            in_water || in_lava
        };
        let footing = match (floats, on_ground) {
            (true, _) => Footing::Liquid,
            (false, true) => Footing::Ground,
            (false, false) => Footing::Air,
        };
        let leap = self.jump::<MODDED>(Takeoff {
            subject: self.subject(),
            pos,
            velocity,
            yaw: intent.yaw,
            held: intent.jump,
            footing,
            cooldown: self.player.jump_cooldown.saturating_sub(1),
            sprinting,
            boost: controls.jump_boost.unwrap_or(self.effects.jump_boost),
            factor,
        });
        (self.player.velocity, self.player.jump_cooldown, self.stride.jumped) =
            (leap.velocity, leap.cooldown, leap.jumped);
    }

    #[inline(never)]
    fn jump_factor(&mut self) -> f32 {
        let own = self.terrain.get(self.player.pos.cell()).modern().jump_factor();
        if own == 1.0 { self.floor().modern().jump_factor() } else { own }
    }

    #[inline]
    fn is_modern(&self) -> bool {
        self.terrain.rules.is_modern()
    }

    #[inline]
    fn is_near(&self, traits: u8) -> bool {
        self.around & traits != 0
    }

    #[inline(always)]
    fn survey(&mut self) {
        self.around = self.terrain.survey(&self.player.bounds);
    }
}
