//! Sensing water and lava, and being pushed by them.

use super::player::Player;
use crate::cell::traits;
use crate::rules::Rules;
use crate::terrain::Terrain;
use tickloom_physics::fluid::{self, WATER_CURRENT};
use tickloom_physics::{DELTA, Version};
use tickloom_sdk::Vec3;

/// The first thing in a tick.
#[inline(always)]
pub fn sense_at_start(rules: &Rules, player: &mut Player, terrain: &mut Terrain) {
    if !rules.liquids_have_depth {
        return sense(rules, player, terrain);
    }
    player.submerged = player.eyes_wet;
    sense(rules, player, terrain);
    if !rules.senses_at_once {
        let lava = if player.in_water { None } else { feel(rules, player, terrain, traits::LAVA) };
        player.lava_height = lava.unwrap_or(0.0);
        player.eyes_wet = player.is_near(traits::WATER) && has_wet_eyes(rules, player, terrain);
    } else if player.in_lava {
        player.later.fall.distance *= 0.5;
    }
    let can_dive =
        player.submerged && (!rules.senses_at_once || terrain.get(player.pos.cell()).has(traits::WATER));
    player.swimming = player.sprinting && if player.swimming { player.in_water } else { can_dive };
}

/// What is sensed again inside the move.
#[inline(always)]
pub fn sense(rules: &Rules, player: &mut Player, terrain: &mut Terrain) {
    let water = feel(rules, player, terrain, traits::WATER);
    (player.in_water, player.water_height) = (water.is_some(), water.unwrap_or(0.0));
    if rules.senses_at_once {
        let lava = feel(rules, player, terrain, traits::LAVA);
        (player.in_lava, player.lava_height) = (lava.is_some(), lava.unwrap_or(0.0));
        player.eyes_wet = player.in_water && has_wet_eyes(rules, player, terrain);
        if player.in_water {
            player.later.fall.distance = 0.0;
        }
    }
}

#[inline(always)]
pub fn is_in_lava(rules: &Rules, player: &Player, terrain: &mut Terrain) -> bool {
    player.in_lava
        || (player.is_near(traits::LAVA)
            && !rules.liquids_have_depth
            && fluid::sense(terrain, rules.version, &player.bounds, true).reached > 0)
}

/// Lets a liquid push, and gives its depth if the player reaches it.
#[inline(always)]
fn feel(rules: &Rules, player: &mut Player, terrain: &mut Terrain, liquid: u8) -> Option<f64> {
    if player.is_near(liquid) { drift(rules.version, player, terrain, liquid == traits::LAVA) } else { None }
}

#[inline(never)]
fn drift(version: Version, player: &mut Player, terrain: &mut Terrain, lava: bool) -> Option<f64> {
    let fluid::Sensed { depth, flow, reached } = fluid::sense(terrain, version, &player.bounds, lava);
    let strength = if lava { terrain.lava_current } else { WATER_CURRENT };
    let push = match version {
        Version::V1_8_9 => flow.unit() * strength,
        Version::V1_16_1 if flow.length() == 0.0 => Vec3::ZERO,
        Version::V26_2 if flow.length_squared() < DELTA => Vec3::ZERO,
        _ => fluid::strengthened(version, flow * (1.0 / f64::from(reached)) * strength, player.velocity),
    };
    player.velocity = player.velocity + push;
    (reached > 0).then_some(depth)
}

#[inline(never)]
fn has_wet_eyes(rules: &Rules, player: &Player, terrain: &mut Terrain) -> bool {
    let lowered = if rules.senses_at_once { 0.0 } else { f64::from(0.111_111_11f32) };
    let eyes = Vec3 { y: player.pos.y + f64::from(player.eye_height()) - lowered, ..player.pos };
    let water = terrain.get(eyes.cell()).fluid.filter(|fluid| !fluid.lava);
    let surface = water.map(|water| fluid::surface(terrain, rules.version, eyes.cell(), water));
    surface.is_some_and(|surface| eyes.y < surface || (rules.senses_at_once && eyes.y == surface))
}
