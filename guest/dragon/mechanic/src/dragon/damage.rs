//! What the dragon remembers of past blows.

use super::entity::Entity;
use crate::world::World;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Damage {
    /// While it runs, the dragon strikes nobody.
    hurt_timer: u32,
    /// While it is above 10, a blow counts only by what it has over the last.
    guard_timer: u32,
    last_blow: f32,
    /// Carries over from one perch to the next.
    perch_damage: i32,
    was_killed: bool,
}

impl Damage {
    pub fn set_hurt_timer(&mut self, ticks: u32) {
        self.hurt_timer = ticks;
    }

    #[inline]
    pub fn count_down(&mut self) {
        self.hurt_timer = self.hurt_timer.saturating_sub(1);
        self.guard_timer = self.guard_timer.saturating_sub(1);
    }

    pub fn is_hurt(&self) -> bool {
        self.hurt_timer > 0
    }

    /// Takes a blow off the health. Says whether it was fresh, which is 10 ticks after the last fresh one.
    pub fn take(
        &mut self,
        amount: f32,
        attacker: Option<usize>,
        entity: &mut Entity,
        world: &mut World,
    ) -> bool {
        let is_fresh = self.guard_timer <= 10;
        let absorbed = if is_fresh { 0.0 } else { self.last_blow };
        if amount <= absorbed {
            return false;
        }
        self.last_blow = amount;
        entity.set_health(entity.health() - (amount - absorbed));

        if is_fresh {
            self.guard_timer = 20;
            self.hurt_timer = 10;
            // A double for knockback resistance, and two floats for the pitch of the cry.
            world.random.skip::<4>();
            if let Some(index) = attacker {
                entity.knock_back(world.players[index].pos(), world);
            }
        }
        self.note_if_killed(entity, world);
        is_fresh
    }

    pub fn note_if_killed(&mut self, entity: &mut Entity, world: &mut World) {
        if entity.health() <= 0.0 && !self.was_killed {
            self.was_killed = true;
            entity.rebuild_bounds();
            world.tally.note_kill(world.tick);
        }
    }

    /// Adds health lost on the perch. Once the total is above `max`, gives it and starts again.
    pub fn add_perch_damage(&mut self, lost: f32, max: i32) -> Option<i32> {
        self.perch_damage = (self.perch_damage as f32 + lost) as i32;
        (self.perch_damage > max).then(|| std::mem::take(&mut self.perch_damage))
    }
}
