//! An enderman teleports away from harm and from the sun.

use crate::mob::Mob;
use crate::scene::Scene;
use tickloom_sdk::{Aabb, Vec3};

/// Until this age it does not mind the sun.
const GRACE: u32 = 600;

pub fn shun_the_sun(mob: &mut Mob, scene: &mut Scene) {
    if mob.age >= GRACE && scene.sky_subtraction < 4 && scene.is_caught_by_the_sun(mob) {
        try_teleport(mob, scene);
    }
}

pub fn try_teleport(mob: &mut Mob, scene: &mut Scene) {
    let [x, z] = [(); 2].map(|()| (scene.random.double() - 0.5) * 64.0);
    let mut pos = mob.pos + Vec3::new(x, f64::from(scene.random.int(64) - 32), z);
    while !scene.terrain.at(pos.cell().offset(0, -1, 0)).is_solid {
        pos.y -= 1.0;
        if pos.y <= scene.terrain.bottom.into() {
            return;
        }
    }
    if scene.terrain.is_free(&Aabb::standing(pos, mob.width, mob.height)) {
        mob.teleport(pos);
    }
}
