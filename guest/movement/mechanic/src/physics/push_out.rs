//! Pushing a player out of a block.

use super::Physics;
use crate::cell::traits;
use tickloom_physics::Axis;
use tickloom_physics::fluid::cells_before_ceiling;
use tickloom_sdk::{BlockPos, Vec3, math};

const REACH: f64 = 0.6f32 as f64 * 0.35;

impl Physics {
    #[inline(never)]
    pub(super) fn push_out(&mut self) {
        let pos = self.player.pos;
        let (speed, heights) = if self.is_modern() {
            let cells = cells_before_ceiling(&self.player.bounds);
            (0.1, cells.min.y..cells.max.y + 1)
        } else {
            let lower = math::floor(pos.y + 0.5);
            (f64::from(0.1f32), lower..lower + 2)
        };
        let mut is_blocked =
            |x, z| heights.clone().any(|y| self.terrain.get(BlockPos::new(x, y, z)).has(traits::PUSHES_OUT));
        for (x, z) in [(-REACH, REACH), (-REACH, -REACH), (REACH, -REACH), (REACH, REACH)] {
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
                *axis.of_mut(&mut self.player.velocity) = speed;
            }
        }
    }
}
