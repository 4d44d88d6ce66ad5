//! One mob's turn in a tick.

use crate::crowd::Crowd;
use crate::mob::Mob;
use crate::scene::Scene;
use crate::species::Gait;
use crate::{ai, fluids, harm, travel};
use tickloom_farm::bystanders::DEATH_TICKS;
use tickloom_farm::tags::Death;
use tickloom_sdk::Vec3;

/// No rule reads the yaw, so it follows the heading only once in so many ticks.
const TURN_INTERVAL: u32 = 4;

/// Takes the mob at `index` through its steps. The spawner has made the despawn check.
#[inline(always)]
pub fn take(mobs: &mut [Mob], index: usize, crowd: &mut Crowd, scene: &mut Scene) {
    let mob = &mut mobs[index];
    if mob.fate.is_some_and(|fate| fate.death == Death::Portal) {
        mob.is_gone = true;
        return;
    }
    let before = (mob.pos, mob.velocity, mob.health);
    mob.age = mob.age.saturating_add(1);

    if !mob.is_resting {
        fluids::sense(mob, scene);
    }
    let is_smothered = harm::from_surroundings(mob, scene);

    mob.hurt_cooldown = mob.hurt_cooldown.saturating_sub(1);
    if let Some(fate) = &mut mob.fate {
        fate.ticks += 1;
        if u64::from(fate.ticks) >= DEATH_TICKS {
            mob.is_gone = true;
            return;
        }
    }
    harm::from_withering(mob, scene);

    let has_ai = scene.has_ai && mob.is_alive();
    if has_ai && mob.traits().gait == Gait::Flops {
        ai::flop(mob, scene);
    }
    mob.velocity = without_small_components(mob.velocity, scene.rules.least_speed);
    let steering = if has_ai { ai::steer(mob, scene) } else { ai::Steering::default() };
    mob.is_resting &= steering.pace == 0.0 && !steering.jumps;

    if !mob.is_resting {
        let rise = travel::make(mob, steering, scene);
        let has_touched = harm::from_blocks(mob, rise, scene);
        let is_crammed = crowd.push(mobs, index, scene.rules);
        if is_crammed {
            harm::from_cramming(&mut mobs[index], scene);
        }
        let mob = &mut mobs[index];
        let Vec3 { x, z, .. } = without_small_components(mob.velocity, scene.rules.least_speed);
        let is_still = mob.on_ground && mob.mind.walk.is_none() && rise == 0.0 && x == 0.0 && z == 0.0;
        mob.is_resting = is_still && !(has_touched || is_smothered || is_crammed || mob.is_in_fluid());
    }

    let mob = &mut mobs[index];
    harm::from_the_sun(mob, scene);
    if before != (mob.pos, mob.velocity, mob.health) {
        mob.is_changed = true;
        crowd.follow(index, mob);
    }
    if steering.pace > 0.0 && mob.age.is_multiple_of(TURN_INTERVAL) {
        mob.yaw = libm::atan2f(-mob.heading.x as f32, mob.heading.z as f32).to_degrees();
        mob.is_changed = true;
    }
}

#[inline(always)]
fn without_small_components(Vec3 { x, y, z }: Vec3, least: f64) -> Vec3 {
    let kept = |component: f64| if component.abs() < least { 0.0 } else { component };
    Vec3::new(kept(x), kept(y), kept(z))
}
