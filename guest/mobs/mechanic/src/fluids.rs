//! Sensing water and lava, and their currents.

use crate::mob::Mob;
use crate::scene::Scene;
use crate::world::Near;
use tickloom_farm::facts::Dimension;
use tickloom_physics::Version;
use tickloom_physics::fluid::{self, LAVA_CURRENT, NETHER_LAVA_CURRENT, WATER_CURRENT};

/// Currents whose sum has a smaller squared length cancel out.
const LEAST_FLOW: f64 = 1e-5;

/// Finds how deep the mob is in each fluid, and lets the currents push it.
#[inline]
pub fn sense(mob: &mut Mob, scene: &mut Scene) {
    let near = scene.near(mob);
    mob.water = if near.has(Near::WATER) { sense_one(mob, false, scene) } else { 0.0 };
    mob.lava = if near.has(Near::LAVA) { sense_one(mob, true, scene) } else { 0.0 };
    if mob.water > 0.0 {
        mob.fall_distance = 0.0;
    }
}

/// Gives the depth.
#[inline(never)]
fn sense_one(mob: &mut Mob, is_lava: bool, scene: &mut Scene) -> f64 {
    let version = scene.rules.physics;
    let sensed = fluid::sense(scene.terrain, version, &mob.bounds(), is_lava);
    if sensed.flow.length_squared() >= LEAST_FLOW {
        let strength = match (is_lava, scene.terrain.dimension) {
            (false, _) => WATER_CURRENT,
            (true, Dimension::Nether) => NETHER_LAVA_CURRENT,
            (true, _) => LAVA_CURRENT,
        };
        mob.velocity =
            mob.velocity + fluid::strengthened(version, version.unit(sensed.flow) * strength, mob.velocity);
    }
    // In 1.8 any fluid is deep.
    if version == Version::V1_8_9 { f64::from(sensed.reached.min(1)) } else { sensed.depth }
}
