//! Acceleration, the move, then gravity and drag: on the ground, in the air, on ladders and in liquids.

use super::vanilla::{RADIANS_PER_DEGREE, Vanilla};
use super::{Controls, Physics, Player};
use crate::cell::{Cell, Kind, traits};
use tickloom_movement::{Descent, Glide, Intent, Medium, Thrust};
use tickloom_physics::Obstacles;
use tickloom_physics::fluid::cells_before_ceiling;
use tickloom_sdk::{Result, Vec3, math};

const AIR_DRAG: f32 = 0.91;
const CLIMBING_SPEED: f64 = 0.2;
const LADDER_LIMIT: f64 = 0.15f32 as f64;

/// What a medium does to the player.
struct MediumEffect {
    medium: Medium,
    strength: f32,
    horizontal: f32,
    vertical: f32,
    settles: bool,
}

impl Physics {
    #[inline(always)]
    pub(super) fn travel<const MODDED: bool>(
        &mut self,
        intent: &Intent,
        controls: &Controls,
        in_lava: bool,
    ) -> Result {
        if self.player.swimming {
            self.steer(intent.pitch, intent.jump);
        }
        let Player { pos, velocity, .. } = self.player;
        let sinking = velocity.y <= 0.0;
        let MediumEffect { medium, strength, horizontal, vertical, settles } =
            self.medium_effect::<MODDED>(controls, in_lava);
        let subject = self.subject();
        let modern = self.is_modern();
        let in_liquid = matches!(medium, Medium::Water | Medium::Lava);
        self.last_move.medium = medium;
        self.last_move.drag = horizontal;

        let forward = intent.forward * 0.98;
        let strafe = intent.strafe * 0.98;
        let yaw = intent.yaw;
        let thrust = Thrust { subject, pos, velocity, medium, forward, strafe, strength, yaw };
        let gain = self.hooks.when(MODDED).acceleration(&mut Vanilla(&mut self.terrain), thrust);
        self.player.velocity = velocity + gain;
        let holds_on = !in_liquid && self.holds_on::<MODDED>();
        if holds_on {
            self.hold_ladder(intent.sneak);
        }

        self.make_move::<MODDED>(intent.sneak)?;
        self.count_fall::<MODDED>(holds_on);

        let climbs = match medium {
            Medium::Ground | Medium::Air => self.player.hit_wall || (modern && intent.jump),
            Medium::Water => modern && self.player.hit_wall,
            Medium::Lava => false,
        };
        if climbs && self.holds_on::<MODDED>() {
            self.player.velocity.y = CLIMBING_SPEED;
        }
        let gravity = if sinking && self.effects.slow_falling { 0.01 } else { 0.08 };
        let velocity = self.player.velocity;
        let levitation = self.effects.levitation;
        let glide =
            Glide { subject, velocity, medium, horizontal, vertical, gravity, levitation, settles, sinking };
        self.player.velocity = self.hooks.when(MODDED).drag(&mut Vanilla(&mut self.terrain), glide);
        if in_liquid && self.player.hit_wall {
            self.climb_out(pos.y);
        }
        Ok(())
    }

    #[inline(always)]
    fn medium_effect<const MODDED: bool>(&mut self, controls: &Controls, in_lava: bool) -> MediumEffect {
        let speed = self.speed::<MODDED>(controls);
        let modern = self.is_modern();
        let Player { on_ground, sprinting, .. } = self.player;
        if self.player.in_water {
            let depth_strider_level =
                f32::from(self.effects.depth_strider) * if on_ground { 1.0 } else { 0.5 };
            let base = if modern && sprinting { 0.9 } else { 0.8 };
            let horizontal = if self.effects.dolphins_grace {
                0.96
            } else {
                base + (0.546_000_06 - base) * depth_strider_level / 3.0
            };
            let strength = 0.02 + (speed - 0.02) * depth_strider_level / 3.0;
            MediumEffect {
                medium: Medium::Water,
                strength,
                horizontal,
                vertical: 0.8,
                settles: modern && !sprinting,
            }
        } else if in_lava {
            let shallow = modern && self.player.lava_height <= 0.4;
            let vertical = if shallow { 0.8 } else { 0.5 };
            MediumEffect {
                medium: Medium::Lava,
                strength: 0.02,
                horizontal: 0.5,
                vertical,
                settles: shallow && !sprinting,
            }
        } else if on_ground {
            let slipperiness = self.floor().slipperiness();
            self.last_move.slipperiness = slipperiness;
            let horizontal = slipperiness * AIR_DRAG;
            let (scale, slip) =
                if modern { (0.216_000_02, slipperiness) } else { (0.162_771_36, horizontal) };
            let strength = speed * (scale / (slip * slip * slip));
            MediumEffect { medium: Medium::Ground, strength, horizontal, vertical: 0.98, settles: false }
        } else {
            let strength = self.player.air_acceleration;
            MediumEffect {
                medium: Medium::Air,
                strength,
                horizontal: AIR_DRAG,
                vertical: 0.98,
                settles: false,
            }
        }
    }

    /// The horizontal drag of the ground or the air where the player is.
    pub fn dry_drag(&mut self) -> f32 {
        if self.player.on_ground { self.floor().slipperiness() * AIR_DRAG } else { AIR_DRAG }
    }

    /// The block that counts as the ground, whatever really carries the player.
    #[inline(always)]
    pub(super) fn floor(&mut self) -> Cell {
        let pos = self.player.pos;
        let cell = if self.is_modern() {
            Vec3 { y: pos.y - 0.500_000_1, ..pos }.cell()
        } else {
            pos.cell().offset(0, -1, 0)
        };
        self.terrain.get(cell)
    }

    #[inline(always)]
    fn count_fall<const MODDED: bool>(&mut self, holds_on: bool) {
        let Player { on_ground, in_water, stuck_factor, fall, .. } = self.player;
        let is_held = holds_on | in_water | stuck_factor.is_some() | self.effects.floats;
        let rise = self.last_move.achieved.y;
        let descent = Descent { subject: self.subject(), distance: fall.distance, rise, is_held, on_ground };
        let distance = self.hooks.when(MODDED).fall(&mut Vanilla(&mut self.terrain), descent);
        if on_ground && distance > fall.longest {
            self.player.fall.longest = distance;
        }
        self.player.fall.distance = if on_ground { 0.0 } else { distance };
    }

    #[inline(always)]
    fn holds_on<const MODDED: bool>(&mut self) -> bool {
        let is_climbing = self.is_climbing();
        let decision = self.decision(is_climbing);
        self.hooks.when(MODDED).climb(&mut Vanilla(&mut self.terrain), decision)
    }

    #[inline]
    pub fn is_climbing(&mut self) -> bool {
        self.is_near(traits::MAY_CLIMB) && self.has_hold()
    }

    #[inline(never)]
    fn has_hold(&mut self) -> bool {
        let feet = self.player.pos.cell();
        let cell = self.terrain.get(feet);
        cell.kind == Kind::Climbable
            || (cell.kind == Kind::OpenTrapdoor && {
                let below = self.terrain.get(feet.offset(0, -1, 0)).modern();
                below.name() == "ladder" && below.property("facing") == cell.modern().property("facing")
            })
    }

    #[inline(never)]
    fn hold_ladder(&mut self, sneaking: bool) {
        let fastest_fall = match (sneaking, self.is_modern()) {
            (true, _) => 0.0,
            (false, true) => -LADDER_LIMIT,
            (false, false) => -0.15,
        };
        let Vec3 { x, y, z } = self.player.velocity;
        let limited = |speed: f64| speed.clamp(-LADDER_LIMIT, LADDER_LIMIT);
        self.player.velocity = Vec3::new(limited(x), y.max(fastest_fall), limited(z));
    }

    /// A swimmer rises and dives with the pitch.
    #[inline(never)]
    fn steer(&mut self, pitch: f32, jumping: bool) {
        let goal = f64::from(-math::sin(pitch * RADIANS_PER_DEGREE));
        let above = Vec3 { y: self.player.pos.y + 1.0 - 0.1, ..self.player.pos }.cell();
        if goal <= 0.0 || jumping || self.terrain.get(above).has(traits::WATER | traits::LAVA) {
            let rise = &mut self.player.velocity.y;
            *rise += (goal - *rise) * if goal < -0.2 { 0.085 } else { 0.06 };
        }
    }

    /// Hops out of a liquid against a wall, if there is dry room above.
    #[inline(never)]
    fn climb_out(&mut self, height_before: f64) {
        let Player { pos, velocity, bounds, .. } = self.player;
        let room =
            bounds.shifted(Vec3 { y: velocity.y + f64::from(0.6f32) - pos.y + height_before, ..velocity });
        let cells = if self.is_modern() { cells_before_ceiling(&room) } else { room.cells() };
        if self.terrain.traits_in(cells) & (traits::WATER | traits::LAVA) == 0
            && !self.terrain.obstructs(&room)
        {
            self.player.velocity.y = f64::from(0.3f32);
        }
    }
}
