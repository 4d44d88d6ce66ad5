//! Blows, and what follows from them.

use super::parts::PARTS;
use super::turn::HUSH;
use super::{HEIGHT, WIDTH};
use crate::Fight;
use crate::angle::level_length_squared;
use crate::fight::UNSEEDED;
use serde::{Deserialize, Serialize};
use tickloom_dragon::phase::{DYING, TAKEOFF};
use tickloom_dragon::{Blow, Part, Source};
use tickloom_sdk::{Result, Stream, Vec3};

const LEAST_BLOW: f32 = 0.01;
const KNOCKBACK: f64 = 0.4f32 as f64;

/// What the dragon remembers of past blows.
#[derive(Default, Serialize, Deserialize)]
pub struct Wounds {
    /// While it runs, the dragon strikes nobody.
    pub hurt_timer: u32,
    /// While it is above 10, a blow counts only by what it has over the last.
    guard_timer: u32,
    last_blow: f32,
    /// Carries over from one perch to the next.
    perch_damage: i32,
    has_fallen: bool,
}

impl Wounds {
    #[inline]
    pub(super) fn count_down(&mut self) {
        self.hurt_timer = self.hurt_timer.saturating_sub(1);
        self.guard_timer = self.guard_timer.saturating_sub(1);
    }

    #[inline]
    pub(super) fn is_reeling(&self) -> bool {
        self.hurt_timer > 0
    }
}

/// How much a blow counts.
pub fn weigh(blow: &Blow) -> f32 {
    let is_deflected = blow.deflects_arrows && blow.source == Source::Arrow;
    if blow.immune || is_deflected || blow.attacker.is_none() && blow.source != Source::Explosion {
        0.0
    } else if blow.part == Part::Head {
        blow.amount
    } else {
        blow.amount / 4.0 + blow.amount.min(1.0)
    }
}

impl Fight {
    /// Deals a blow. The attacker is a place in the list of players.
    pub(crate) fn hurt(
        &mut self,
        part: Part,
        source: Source,
        amount: f32,
        attacker: Option<usize>,
    ) -> Result {
        let player = attacker.map(|place| &self.scene.players[place]);
        if self.dragon.is_gone
            || self.dragon.is_invulnerable && !player.is_some_and(|player| player.nature.is_creative)
        {
            return Ok(());
        }
        let before = self.dragon.health;
        let amount = self.hooks.damage(Blow {
            tick: self.tick,
            phase: self.dragon.mind.phase,
            part,
            source,
            amount,
            attacker: player.map(|player| player.body.id),
            health: before,
            deflects_arrows: self.phase().deflects_arrows,
            immune: self.phase().immune,
        })?;
        if amount < LEAST_BLOW {
            return Ok(());
        }
        if before > 0.0 {
            self.lose_health(amount, attacker);
        }

        if self.phase().perched {
            let wounds = &mut self.dragon.wounds;
            let taken = (wounds.perch_damage as f32 + (before - self.dragon.health)) as i32;
            let most = self.rules.perch_damage;
            wounds.perch_damage = if taken > most { 0 } else { taken };
            if taken > most {
                self.change_phase(
                    TAKEOFF,
                    format!("took {taken} damage on the perch, more than {most}"),
                    None,
                )?;
            }
        } else if self.dragon.health <= 0.0 {
            self.set_health(1.0);
            let weapon = match source {
                Source::Melee => "a blow",
                Source::Arrow => "an arrow",
                Source::Explosion => "an explosion",
            };
            self.change_phase(
                DYING,
                format!("killed in flight by {weapon} to the {}", PARTS[part as usize].1),
                None,
            )?;
        }
        Ok(())
    }

    fn lose_health(&mut self, amount: f32, attacker: Option<usize>) {
        let wounds = &mut self.dragon.wounds;
        let is_fresh = wounds.guard_timer <= 10;
        let spared = if is_fresh { 0.0 } else { wounds.last_blow };
        if amount <= spared {
            return;
        }
        wounds.last_blow = amount;
        self.set_health(self.dragon.health - (amount - spared));

        if is_fresh {
            (self.dragon.wounds.guard_timer, self.dragon.wounds.hurt_timer) = (20, 10);
            // A double for knockback resistance, and two floats for the pitch of the cry.
            self.random.skip::<4>();
            if self.dragon.health > 0.0 {
                self.dragon.voice_timer = HUSH;
            }
            if let Some(place) = attacker {
                self.knock_back(self.scene.players[place].body.pos);
            }
        }
        let dragon = &mut self.dragon;
        if dragon.health <= 0.0 && !std::mem::replace(&mut dragon.wounds.has_fallen, true) {
            dragon.bounds.max = dragon.bounds.min + Vec3::new(WIDTH.into(), HEIGHT.into(), WIDTH.into());
            self.tally.kill_tick = Some(self.tick);
        }
    }

    fn knock_back(&mut self, from: Vec3) {
        let mut towards = Vec3 { y: 0.0, ..from - self.dragon.pos };
        while level_length_squared(towards) < 1e-4 {
            let mut random = Stream::take(UNSEEDED);
            let mut jitter = || (random.double() - random.double()) * 0.01;
            towards = Vec3::new(jitter(), 0.0, jitter());
            random.put();
        }
        let (push, velocity) = (towards.unit() * KNOCKBACK, &mut self.dragon.velocity);
        velocity.x = velocity.x / 2.0 - push.x;
        velocity.z = velocity.z / 2.0 - push.z;
    }

    pub(crate) fn set_health(&mut self, health: f32) {
        self.dragon.health = health.clamp(0.0, self.rules.health);
    }
}
