//! Sneaking keeps the player from walking off an edge.

use super::player::Player;
use crate::rules::Rules;
use crate::terrain::Terrain;
use tickloom_physics::{EPSILON, Obstacles};
use tickloom_sdk::{Aabb, Vec3};

const STEP: f64 = 0.05;

/// Whether a sneaking player's move is guarded.
#[inline(always)]
pub fn are_guarded(
    rules: &Rules,
    player: &Player,
    terrain: &mut Terrain,
    rise: f64,
    step_height: f32,
) -> bool {
    if !rules.guards_under_feet {
        return player.on_ground;
    }
    let depth = f64::from(step_height) - player.later.fall.distance;
    rise <= 0.0
        && (player.on_ground
            || (depth > 0.0 && terrain.obstructs(&under_feet(&player.bounds, depth, 0.0, 0.0))))
}

/// Shortens a move until something would still be underneath.
#[inline(never)]
pub fn guard(rules: &Rules, terrain: &mut Terrain, bounds: Aabb, step_height: f32, wanted: Vec3) -> Vec3 {
    let mut unsupported = |x, z| {
        !terrain.obstructs(&match rules.guards_under_feet {
            true => under_feet(&bounds, step_height.into(), x, z),
            false => bounds.shifted(Vec3::new(x, -f64::from(rules.guarded_drop), z)),
        })
    };
    let shortened = |distance: f64| {
        let vanishes = (-STEP..STEP).contains(&distance) || (rules.guards_under_feet && distance == STEP);
        if vanishes { 0.0 } else { distance - STEP.copysign(distance) }
    };
    let Vec3 { mut x, y, mut z } = wanted;
    while x != 0.0 && unsupported(x, 0.0) {
        x = shortened(x);
    }
    while z != 0.0 && unsupported(0.0, z) {
        z = shortened(z);
    }
    while x != 0.0 && z != 0.0 && unsupported(x, z) {
        (x, z) = (shortened(x), shortened(z));
    }
    Vec3::new(x, y, z)
}

fn under_feet(&Aabb { min, max }: &Aabb, depth: f64, x: f64, z: f64) -> Aabb {
    Aabb {
        min: Vec3::new(min.x + EPSILON + x, min.y - depth - EPSILON, min.z + EPSILON + z),
        max: Vec3::new(max.x - EPSILON + x, min.y, max.z - EPSILON + z),
    }
}
