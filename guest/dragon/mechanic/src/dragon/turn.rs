//! The dragon's own turn within a tick, stage by stage.

use crate::Fight;
use crate::angle::{level_length_squared, wrap_f32};
use tickloom_dragon::{PhaseId, Steering};
use tickloom_sdk::{Result, Vec3};

/// The voice timer after a growl or a blow.
pub const HUSH: i32 = -80;

impl Fight {
    #[inline]
    pub(crate) fn dragons_turn(&mut self) -> Result {
        self.dragon.age += 1;
        self.dragon.wounds.count_down();
        if self.dragon.health <= 0.0 {
            self.animate_death();
            return Ok(());
        }
        self.growl();
        self.heal();
        self.dragon.yaw = wrap_f32(self.dragon.yaw);
        if self.dragon.has_no_ai {
            return Ok(());
        }
        let before = self.dragon.pos;
        self.dragon.trail.record(self.dragon.yaw, before.y);

        if let (phase, Some(target)) = self.think()? {
            self.fly(phase, target)?;
        }
        let (head, neck) = (self.dragon.parts.head, self.dragon.parts.neck);
        self.dragon.place_parts(self.phase().perched);
        self.strike_players(head, neck);
        self.meet_walls();

        let dragon = &mut self.dragon;
        if level_length_squared(dragon.pos - before) > f64::from(2.500_000_3e-7f32) {
            dragon.head_yaw = dragon.yaw - wrap_f32(dragon.yaw - dragon.head_yaw).clamp(-75.0, 75.0);
        }
        Ok(())
    }

    /// Makes no sound here, but uses the dragon's random numbers.
    #[inline]
    fn growl(&mut self) {
        if self.random.int(1000) < self.dragon.voice_timer {
            self.dragon.voice_timer = HUSH;
            self.random.skip::<2>();
        } else {
            self.dragon.voice_timer += 1;
        }
    }

    #[inline]
    fn heal(&mut self) {
        if let Some(healer) = self.dragon.healer {
            if !self.scene.crystals.all[healer].stands() {
                self.dragon.healer = None;
            } else if self.dragon.health < self.rules.health && self.dragon.age.is_multiple_of(10) {
                self.set_health(self.dragon.health + 1.0);
            }
        }
        if self.random.int(10) == 0 {
            let reach = self.dragon.bounds.grown(32.0, 32.0, 32.0);
            self.dragon.healer = self.scene.crystals.nearest(self.dragon.pos, &reach);
        }
    }

    /// The phase acts, and so does one that it hands over to. Gives the last to act, with its target.
    #[inline]
    fn think(&mut self) -> Result<(PhaseId, Option<Vec3>)> {
        let mut is_second = false;
        loop {
            let phase = self.dragon.mind.phase;
            let target = self.act_in_phase()?;
            if is_second || self.dragon.mind.phase == phase {
                return Ok((phase, target));
            }
            is_second = true;
        }
    }

    #[inline]
    fn fly(&mut self, phase: PhaseId, target: Vec3) -> Result {
        let (dragon, constants) = (&mut self.dragon, &self.hooks.phases[phase as usize]);
        let motion = self.hooks.flight(&Steering {
            phase,
            pos: dragon.pos,
            target,
            velocity: dragon.velocity,
            yaw: dragon.yaw,
            turn: dragon.turn,
            lift: self.rules.lift,
            climb_limit: constants.climb_limit,
            nimble: constants.nimble,
            in_wall: dragon.in_wall,
        })?;
        (dragon.velocity, dragon.yaw, dragon.turn) = (motion.velocity, motion.yaw, motion.turn);
        dragon.shift(motion.displacement);
        Ok(())
    }
}
