//! Pushing a player out of a block.

use super::player::Player;
use crate::cell::traits;
use crate::rules::Rules;
use crate::terrain::Terrain;
use tickloom_physics::fluid::cells_before_ceiling;
use tickloom_physics::{Axis, EPSILON, Placed, Solid};
use tickloom_sdk::{Aabb, BlockPos, Vec3, math};

#[inline(never)]
pub fn push_out(rules: &Rules, player: &mut Player, terrain: &mut Terrain) {
    let Player { pos, bounds, .. } = *player;
    let (speed, reach) = (rules.push_out_speed, f64::from(player.width()) * 0.35);
    let heights = if rules.has_poses {
        let cells = cells_before_ceiling(&bounds);
        cells.min.y..cells.max.y + 1
    } else {
        let lower = math::floor(pos.y + 0.5);
        lower..lower + 2
    };
    let mut chokes = |pos: BlockPos| {
        let (cell, corner) = (terrain.get(pos), pos.corner());
        let column = Aabb {
            min: Vec3 { y: bounds.min.y, ..corner },
            max: Vec3::new(corner.x + 1.0, bounds.max.y, corner.z + 1.0),
        };
        cell.has(traits::PUSHES_OUT)
            && (!rules.pushes_out_by_shape
                || Placed::new(corner, cell.shape).meets(&column.grown(-EPSILON, -EPSILON, -EPSILON)))
    };
    let mut is_blocked = |x, z| heights.clone().any(|y| chokes(BlockPos::new(x, y, z)));
    for (x, z) in [(-reach, reach), (-reach, -reach), (reach, -reach), (reach, reach)] {
        let point = pos + Vec3::new(x, 0.0, z);
        let cell @ BlockPos { x, z, .. } = point.cell();
        if !is_blocked(x, z) {
            continue;
        }
        let inside = point - cell.corner();
        let exits = [
            (x - 1, z, inside.x, Axis::X, -speed),
            (x + 1, z, 1.0 - inside.x, Axis::X, speed),
            (x, z - 1, inside.z, Axis::Z, -speed),
            (x, z + 1, 1.0 - inside.z, Axis::Z, speed),
        ];
        let open = exits.into_iter().filter(|&(x, z, ..)| !is_blocked(x, z));
        if let Some((.., axis, speed)) = open.min_by(|a, b| a.2.total_cmp(&b.2)) {
            *axis.of_mut(&mut player.velocity) = speed;
        }
    }
}
