//! Stops a run where the rules no longer fit the world's release.

use crate::cell::{Kind, traits};
use crate::physics::{LastMove, Physics};
use crate::rules::Choice;
use crate::rules::situations::*;
use tickloom_physics::Obstacles;
use tickloom_sdk::{Result, Vec3};

/// Fails if the last tick would have gone differently in the release.
#[inline(never)]
pub fn check(choice: Choice, physics: &mut Physics, sneaking: bool) -> Result {
    let is_bouncy = matches!(physics.underfoot().kind, Kind::Slime | Kind::Bed);
    let is_sneaking_off = sneaking && is_leaving_floor_in_air(physics);
    let player = &physics.player;
    let arisen = [
        (is_sneaking_off, SNEAKING_OFF_IN_AIR, "sneaks off an edge in the air"),
        (player.is_near(traits::WATER), IN_WATER, "touches water"),
        (player.is_near(traits::LAVA), IN_LAVA, "touches lava"),
        (player.is_near(traits::PUSHES_OUT), IN_BLOCK, "is inside a block"),
        (player.on_ground && is_bouncy, ON_BOUNCY_BLOCK, "is on slime or a bed"),
        (player.is_near(traits::ACTS), IN_ACTING_BLOCK, "touches a block that acts"),
    ];
    let mut arisen = arisen.into_iter().filter(|&(holds, ..)| holds);
    arisen
        .try_for_each(|(_, situation, what)| choice.check(situation, format_args!("the player {what}, and ")))
}

/// Whether the move began within a step above a floor, and would end above none.
fn is_leaving_floor_in_air(Physics { terrain, last_move, player, .. }: &mut Physics) -> bool {
    let LastMove { from, wanted, was_on_ground, .. } = *last_move;
    let depth = 0.6 - player.later.fall.distance;
    !was_on_ground
        && depth > 0.0
        && terrain.obstructs(&from.shifted(Vec3::new(0.0, -depth, 0.0)))
        && !terrain.obstructs(&from.shifted(Vec3 { y: -0.6, ..wanted }))
}
