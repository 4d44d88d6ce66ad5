//! Wings and head against players.

use super::parts::bounds;
use crate::angle::horizontal_length_squared;
use crate::entities::{Player, Players};
use crate::world::World;
use tickloom_dragon::{Impact, Part, Weapon};
use tickloom_sdk::{Aabb, Vec3};

const WING_DAMAGE: f32 = 5.0;
const HEAD_DAMAGE: f32 = 10.0;

/// A quick test: no wing's zone reaches 15 blocks from the dragon, and no other 7 from the head.
#[inline]
pub fn may_reach(player: &Player, dragon: Vec3, head: Vec3) -> bool {
    let is_within = |point: Vec3, reach: f64| {
        let reach = reach + f64::from(player.body().width + player.body().height);
        (point - player.pos()).length_squared() < reach * reach
    };
    is_within(dragon, 15.0) || is_within(head, 7.0)
}

/// Pushes players away from the body. A perched dragon's wings do no damage.
#[inline(never)]
pub fn strike_with_wings(wings: [Vec3; 2], body: Vec3, is_perched: bool, world: &mut World) {
    let middle = bounds(Part::Body, body).feet();
    for wing in wings {
        let zone = bounds(Part::Wing1, wing).grown(4.0, 2.0, 4.0).shifted(Vec3::new(0.0, -2.0, 0.0));
        for index in victims(&world.players, &zone) {
            let away = world.players[index].pos() - middle;
            let square = horizontal_length_squared(away).max(world.rules.min_push_divisor);
            let sideways = |offset: f64| if square > 0.0 { offset / square * 4.0 } else { 0.0 };
            let push = Vec3::new(sideways(away.x), 0.2f32.into(), sideways(away.z));
            let amount = if is_perched { 0.0 } else { WING_DAMAGE };
            world.strike(index, Weapon::Wing, Impact { amount, push: Some(push) });
        }
    }
}

#[inline(never)]
pub fn strike_with_head(head: Vec3, neck: Vec3, world: &mut World) {
    for (part, weapon, pos) in [(Part::Head, Weapon::Head, head), (Part::Neck, Weapon::Neck, neck)] {
        for index in victims(&world.players, &bounds(part, pos).grown(1.0, 1.0, 1.0)) {
            world.strike(index, weapon, Impact { amount: HEAD_DAMAGE, push: None });
        }
    }
}

fn victims(players: &Players, zone: &Aabb) -> Vec<usize> {
    let mut found = players.in_box(zone);
    found.retain(|&index| !players[index].is_creative());
    found
}
