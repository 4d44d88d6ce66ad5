//! When a sprint starts and stops.

use super::player::SPRINT_TIME;
use super::{Controls, Physics, Vanilla};
use tickloom_movement::{Intent, Pace};

const DOUBLE_TAP_WINDOW: u8 = 7;
const BARELY_FORWARD: f32 = 1e-5;

impl Physics {
    #[inline]
    pub(super) fn count_down(&mut self) {
        let player = &mut self.player;
        player.sprinting &= player.sprint_time_left != 1;
        player.sprint_time_left = player.sprint_time_left.saturating_sub(1);
        player.double_tap_window = player.double_tap_window.saturating_sub(1);
    }

    #[inline(always)]
    pub(super) fn update_sprint<const MODDED: bool>(&mut self, intent: &Intent) {
        let modern = self.is_modern();
        let fed = self.effects.fed;
        let player = &mut self.player;
        if intent.using_item || (modern && player.was_sneaking) {
            player.double_tap_window = 0;
        }
        // No f32 lies between 0.8 as an f64, which 1.16.1 compares with, and 0.8 as an f32.
        let submerged = player.submerged;
        let is_forward_enough =
            |forward: f32| if submerged { forward > BARELY_FORWARD } else { forward >= 0.8 };

        if !player.sprinting
            && is_forward_enough(intent.forward)
            && fed
            && !intent.using_item
            && !self.effects.blind
        {
            if (player.on_ground || submerged)
                && !player.was_sneaking
                && !is_forward_enough(player.last_forward)
            {
                player.sprinting = player.double_tap_window > 0 || intent.sprint;
                if !player.sprinting {
                    player.double_tap_window = DOUBLE_TAP_WINDOW;
                }
            }
            player.sprinting |= intent.sprint && !(modern && player.in_water && !submerged);
            if player.sprinting && !modern {
                player.sprint_time_left = SPRINT_TIME;
            }
        }

        let is_exhausted = intent.forward <= BARELY_FORWARD || !fed;
        let stops = if !modern {
            !is_forward_enough(intent.forward) || player.hit_wall || !fed
        } else if player.swimming {
            !player.in_water || (is_exhausted && !player.on_ground && !intent.sneak)
        } else {
            is_exhausted || player.hit_wall || (player.in_water && !submerged)
        };
        if stops {
            player.sprinting = false;
            player.sprint_time_left = 0;
        }
        player.was_sneaking = intent.sneak;
        player.last_forward = intent.forward;

        let decision = self.decision(self.player.sprinting);
        let sprints = self.hooks.when(MODDED).sprint(&mut Vanilla(&mut self.terrain), decision);
        if sprints != decision.holds {
            self.player.sprinting = sprints;
            self.player.sprint_time_left = if sprints && !modern { SPRINT_TIME } else { 0 };
        }
    }

    /// The speed attribute, which follows the sprint at once.
    #[inline(always)]
    pub(super) fn speed<const MODDED: bool>(&mut self, controls: &Controls) -> f32 {
        let pace = Pace {
            subject: self.subject(),
            sprinting: self.player.sprinting,
            speed: controls.speed.unwrap_or(self.effects.speed),
            slowness: controls.slowness.unwrap_or(self.effects.slowness),
        };
        self.hooks.when(MODDED).speed(&mut Vanilla(&mut self.terrain), pace)
    }
}
