//! One tick of the player's own client. The two versions share all that they have in common.
//!
//! Every `f32` and every `f64::from` is deliberate: the game's results depend on where it rounds.
//! What every tick does is inlined into one loop, and what few do is kept out of it.

mod contact;
mod liquids;
mod player;
mod pose;
mod push_out;
mod sprint;
mod state;
mod travel;
mod vanilla;

pub use player::{Fall, Player};
pub use state::{Controls, LastMove, Physics};
pub use vanilla::Vanilla;

use crate::cell::traits;
use tickloom_movement::{Footing, Intent, Press, Takeoff};
use tickloom_sdk::Result;

impl Physics {
    pub fn tell_own_keys(&mut self, held: Vec<String>) {
        let subject = self.subject();
        self.hooks.own_keys(&mut Vanilla(&mut self.terrain), subject, held);
    }

    /// Without `MODDED` the compiler sees that no hook's argument leaves the mechanic, and keeps them in registers.
    #[inline(always)]
    pub fn tick<const MODDED: bool>(&mut self, controls: &Controls) -> Result {
        let modern = self.is_modern();
        self.sense_liquids();
        self.count_down();
        let slowed = if modern { self.is_slowed_by_pose() } else { controls.keys.sneak };
        let Controls { keys, yaw, pitch, .. } = *controls;
        let press =
            Press { subject: self.subject(), keys, yaw, pitch, slowed, on_ground: self.player.on_ground };
        let intent = self.hooks.when(MODDED).input(&mut Vanilla(&mut self.terrain), press);
        (self.player.yaw, self.player.pitch) = (intent.yaw, intent.pitch);
        if self.is_near(traits::PUSHES_OUT) {
            self.push_out();
        }
        self.update_sprint::<MODDED>(&intent);
        if modern && intent.sneak && self.player.in_water {
            self.player.velocity.y -= f64::from(0.04f32);
        }
        self.player.drop_momentum_below(controls.inertia.unwrap_or(if modern { 0.003 } else { 0.005 }));
        let in_lava = self.is_in_lava();
        self.use_jump_key::<MODDED>(&intent, controls, in_lava);
        self.travel::<MODDED>(&intent, controls, in_lava)?;
        self.player.air_acceleration = if self.player.sprinting { 0.025_999_999 } else { 0.02 };
        if modern {
            self.update_pose::<MODDED>(intent.sneak);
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
        let takeoff = Takeoff {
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
        };
        let leap = self.hooks.when(MODDED).jump(&mut Vanilla(&mut self.terrain), takeoff);
        self.player.velocity = leap.velocity;
        self.player.jump_cooldown = leap.cooldown;
        self.last_move.jumped = leap.jumped;
    }

    #[inline(never)]
    fn jump_factor(&mut self) -> f32 {
        let own = self.terrain.get(self.player.pos.cell()).modern().jump_factor();
        if own == 1.0 { self.floor().modern().jump_factor() } else { own }
    }
}
