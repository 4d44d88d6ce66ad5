//! Ladders, vines and scaffolding.

use super::conditions::Conditions;
use super::player::Player;
use crate::cell::{Kind, traits};
use crate::rules::Rules;
use crate::terrain::Terrain;
use tickloom_physics::greater;
use tickloom_sdk::Vec3;

const SIDEWAYS_LIMIT: f64 = 0.15f32 as f64;

#[inline(always)]
pub fn holds_on(now: Conditions, player: &Player, terrain: &mut Terrain) -> bool {
    let holds =
        is_climbing(player, terrain) || now.assumed.is_some_and(|assumed| assumed.surroundings.ladder);
    now.hooks.climb(&mut now.vanilla(terrain), now.decision(player, holds))
}

#[inline(always)]
pub fn is_climbing(player: &Player, terrain: &mut Terrain) -> bool {
    player.is_near(traits::MAY_CLIMB) && terrain.gives_hold(player.pos.cell())
}

#[inline(never)]
pub fn limit_speed(rules: &Rules, player: &mut Player, terrain: &mut Terrain, sneaking: bool) {
    let stays = sneaking && terrain.get(player.pos.cell()).kind != Kind::Scaffolding;
    let Vec3 { x, y, z } = player.velocity;
    let limited = |speed: f64| speed.clamp(-SIDEWAYS_LIMIT, SIDEWAYS_LIMIT);
    player.velocity =
        Vec3::new(limited(x), greater(y, if stays { 0.0 } else { -rules.ladder_fall }), limited(z));
}
