//! Which block counts as the ground, whatever really carries the player.

use super::player::Player;
use crate::cell::{Cell, Kind, oddities};
use crate::rules::{Floor, Rules};
use crate::terrain::Terrain;
use tickloom_physics::{Obstacles, Solid};
use tickloom_sdk::{Aabb, BlockPos, Vec3, math};

/// The block whose slipperiness and factors hold.
#[inline(always)]
pub fn floor(rules: &Rules, player: &Player, terrain: &mut Terrain) -> Cell {
    let pos = player.pos;
    match rules.floor {
        Floor::OneBelow => terrain.get(pos.cell().offset(0, -1, 0)),
        Floor::HalfBelow => terrain.get(Vec3 { y: pos.y - 0.500_000_1, ..pos }.cell()),
        Floor::Supporting => below_support(player, terrain, 0.500_001, 2),
    }
}

/// The block that bounces the player.
#[inline(always)]
pub fn underfoot(rules: &Rules, player: &Player, terrain: &mut Terrain) -> Cell {
    match rules.floor {
        Floor::Supporting => below_support(player, terrain, 0.2, 1),
        _ => terrain.get(Vec3 { y: player.pos.y - f64::from(0.2f32), ..player.pos }.cell()),
    }
}

/// The cell this far under the feet, or the supporting block itself if it is at least so `tall`.
#[inline(always)]
fn below_support(player: &Player, terrain: &mut Terrain, depth: f32, tall: u8) -> Cell {
    let y = math::floor(player.pos.y - f64::from(depth));
    let column = match player.later.support {
        Some(support) if support.y != y && terrain.get(support).tall >= tall => return terrain.get(support),
        Some(support) => support,
        None => player.pos.cell(),
    };
    terrain.get(BlockPos { y, ..column })
}

/// Finds the block that carries the player after a move, or the one that they have just run off.
#[inline(always)]
pub fn find_support(player: &mut Player, terrain: &mut Terrain, achieved: Vec3) {
    let Player { on_ground, pos, bounds: Aabb { min, max }, ref mut later, .. } = *player;
    later.support = None;
    // Among blocks that are all alike it makes no difference.
    let on_ground = on_ground && terrain.may_have(oddities::SLIPPERY | oddities::SLOWS | oddities::BOUNCES);
    if on_ground {
        let soles = Aabb { min: Vec3 { y: min.y - 1e-6, ..min }, max: Vec3 { y: min.y, ..max } };
        later.support = nearest_carrier(terrain, &soles, pos);
        if later.support.is_none() && !later.unsupported {
            later.support =
                nearest_carrier(terrain, &soles.shifted(Vec3::new(-achieved.x, 0.0, -achieved.z)), pos);
        }
    }
    later.unsupported = on_ground && later.support.is_none();
}

#[inline(never)]
fn nearest_carrier(terrain: &mut Terrain, soles: &Aabb, pos: Vec3) -> Option<BlockPos> {
    let mut nearest: Option<(f64, Vec3)> = None;
    for placed in terrain.shapes_near(soles).iter().filter(|placed| placed.meets(soles)) {
        let corner = placed.corner;
        let distance = (corner + Vec3::new(0.5, 0.5, 0.5) - pos).length_squared();
        let wins_tie = |other: Vec3| (corner.y, corner.z, corner.x) > (other.y, other.z, other.x);
        if nearest.is_none_or(|(least, other)| distance < least || (distance == least && wins_tie(other))) {
            nearest = Some((distance, corner));
        }
    }
    nearest.map(|(_, corner)| corner.cell())
}

#[inline(never)]
pub fn jump_factor(rules: &Rules, player: &Player, terrain: &mut Terrain) -> f32 {
    let own = terrain.get(player.pos.cell()).jump_factor;
    if own == 1.0 { floor(rules, player, terrain).jump_factor } else { own }
}

#[inline(never)]
pub fn speed_factor(rules: &Rules, player: &Player, terrain: &mut Terrain) -> f32 {
    let feet = terrain.get(player.pos.cell());
    if feet.speed_factor == 1.0
        && !matches!(feet.kind, Kind::Water | Kind::RisingBubbles | Kind::SinkingBubbles)
    {
        floor(rules, player, terrain).speed_factor
    } else {
        feet.speed_factor
    }
}
