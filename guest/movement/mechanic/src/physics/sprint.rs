//! When a sprint starts and stops.

use super::conditions::Conditions;
use super::player::{Player, SPRINT_TIME};
use crate::terrain::Terrain;
use tickloom_movement::Intent;

const DOUBLE_TAP_WINDOW: u8 = 7;
const BARELY_FORWARD: f32 = 1e-5;

#[inline(always)]
pub fn count_down(player: &mut Player) {
    player.sprinting &= player.sprint_time_left != 1;
    player.sprint_time_left = player.sprint_time_left.saturating_sub(1);
    player.double_tap_window = player.double_tap_window.saturating_sub(1);
}

#[inline(always)]
pub fn update(now: Conditions, player: &mut Player, terrain: &mut Terrain, intent: &Intent, slowed: bool) {
    let was_sprinting = player.sprinting;
    if now.rules.sprints_by_keys {
        update_by_keys(now, player, intent, slowed);
    } else {
        update_by_input(now, player, intent);
    }
    player.was_sneaking = intent.sneak;
    player.sprinting = now.hooks.sprint(&mut now.vanilla(terrain), now.decision(player, player.sprinting));
    if now.rules.sprint_runs_out && player.sprinting != was_sprinting {
        player.sprint_time_left = if player.sprinting { SPRINT_TIME } else { 0 };
    }
}

#[inline(always)]
fn update_by_input(Conditions { rules, effects, .. }: Conditions, player: &mut Player, intent: &Intent) {
    if intent.using_item || (rules.has_poses && player.was_sneaking) {
        player.double_tap_window = 0;
    }
    let submerged = rules.has_poses && player.submerged;
    let is_wading = rules.liquids_have_depth && player.in_water && !submerged;
    // No f32 lies between 0.8 as an f64, which 1.16.1 compares with, and 0.8 as an f32.
    let is_enough = |forward: f32| if submerged { forward > BARELY_FORWARD } else { forward >= 0.8 };

    if !player.sprinting && is_enough(intent.forward) && effects.fed && !intent.using_item && !effects.blind {
        if (player.on_ground || submerged) && !player.was_sneaking && !is_enough(player.last_forward) {
            player.sprinting = player.double_tap_window > 0 || intent.sprint;
            if !player.sprinting {
                player.double_tap_window = DOUBLE_TAP_WINDOW;
            }
        }
        player.sprinting |= intent.sprint && !is_wading;
    }

    let is_spent = intent.forward <= BARELY_FORWARD || !effects.fed;
    player.sprinting &= !if rules.slowing_ends_sprint {
        !is_enough(intent.forward) || player.hit_wall || !effects.fed
    } else if player.swimming {
        !player.in_water || (is_spent && !player.on_ground && !intent.sneak)
    } else {
        is_spent || player.hit_wall || is_wading
    };
    player.last_forward = intent.forward;
}

#[inline(always)]
fn update_by_keys(now: Conditions, player: &mut Player, intent: &Intent, slowed: bool) {
    let (effects, keys) = (now.effects, now.controls.keys);
    if player.was_sneaking || intent.using_item || keys.back {
        player.double_tap_window = 0;
    }
    // With a sneaking speed of 0, only the keys show it.
    let is_stalled = slowed && effects.attributes.sneaking_speed == 0.0;
    let goes_forward = intent.forward > 0.0 || (is_stalled && keys.forward && !keys.back);
    let is_fit = effects.fed && !effects.blind;
    let is_wading = player.in_water && !player.submerged;

    if !player.sprinting
        && goes_forward
        && is_fit
        && !is_wading
        && !intent.using_item
        && (!slowed || player.submerged)
    {
        if player.last_forward <= 0.0 {
            player.sprinting = player.double_tap_window > 0;
            if !player.sprinting {
                player.double_tap_window = DOUBLE_TAP_WINDOW;
            }
        }
        player.sprinting |= intent.sprint;
    }

    player.sprinting &= is_fit
        && if player.swimming {
            player.in_water && (goes_forward || player.on_ground || intent.sneak)
        } else {
            goes_forward && !is_wading && (!player.hit_wall || player.later.grazing)
        };
    player.last_forward = f32::from(goes_forward);
}
