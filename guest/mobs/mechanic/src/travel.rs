//! Jumping, travel and the move.

use crate::ai::{SHALLOW, Steering};
use crate::mob::Mob;
use crate::scene::Scene;
use crate::species::Gait;
use crate::world::{Effect, Near};
use crate::{fluids, harm};
use tickloom_mobs::{Species, Stride};
use tickloom_sdk::Vec3;

const GRAVITY: f64 = 0.08;
/// Friction and the speed factor are those of the block this far below the feet.
const UNDERFOOT: f64 = 0.500_001;
const CLIMBING_SPEED: f64 = 0.2;
const WATER_DRAG: f64 = 0.8_f32 as f64;

/// Jumps and travels, and gives how far the mob rose.
pub fn make(mob: &mut Mob, steering: Steering, scene: &mut Scene) -> f64 {
    jump(mob, steering.jumps, scene);
    let start = mob.pos.y;
    if mob.is_in_fluid() {
        through_fluid(mob, steering.pace, scene);
    } else {
        over_land(mob, steering, scene);
    }
    mob.pos.y - start
}

fn jump(mob: &mut Mob, wishes_to: bool, scene: &Scene) {
    mob.jump_delay = if wishes_to { mob.jump_delay.saturating_sub(1) } else { 0 };
    if !wishes_to {
        return;
    }
    if mob.is_in_fluid() && !(mob.on_ground && mob.water.max(mob.lava) <= SHALLOW) {
        mob.velocity.y += if mob.traits().floats || scene.rules.all_swim { 0.04_f32.into() } else { 0.3 };
    } else if mob.on_ground && mob.jump_delay == 0 {
        let boost = if mob.is(Species::MagmaCube) { 0.1 * f64::from(mob.size) } else { 0.0 };
        mob.velocity.y = mob.velocity.y.max(f64::from(0.42_f32) + boost);
        mob.jump_delay = 10;
    }
}

fn over_land(mob: &mut Mob, Steering { pace, jumps }: Steering, scene: &mut Scene) {
    let friction = if mob.on_ground { scene.underfoot(mob, UNDERFOOT).friction } else { 1.0 };
    let gain = if mob.on_ground { pace * pace * 0.216 / f64::from(friction).powi(3) } else { 0.02 * pace };
    mob.velocity = mob.velocity + mob.heading * gain;

    let is_on_ladder =
        scene.near(mob).has(Near::EFFECT) && scene.terrain.at(mob.pos.cell()).effect == Effect::Ladder;
    let is_climbing = is_on_ladder || mob.is_climbing();
    if is_climbing {
        let Vec3 { x, y, z } = mob.velocity;
        mob.velocity = Vec3::new(x.clamp(-0.15, 0.15), y.max(-0.15), z.clamp(-0.15, 0.15));
        mob.fall_distance = 0.0;
    }
    shift(mob, scene);
    if is_climbing && (mob.hit_wall || is_on_ladder && jumps) {
        mob.velocity.y = CLIMBING_SPEED;
    }

    let (Vec3 { x, y, z }, drag) = (mob.velocity, f64::from(friction * 0.91));
    mob.velocity = Vec3::new(x * drag, (y - GRAVITY) * f64::from(0.98_f32), z * drag);
}

#[inline(never)]
fn through_fluid(mob: &mut Mob, pace: f64, scene: &mut Scene) {
    let (start, is_in_water) = (mob.pos.y, mob.water > 0.0);
    mob.velocity = mob.velocity + mob.heading * (0.02 * pace);
    shift(mob, scene);

    let Vec3 { x, y, z } = mob.velocity;
    if is_in_water && mob.traits().gait == Gait::Flops {
        mob.velocity = Vec3::new(x * 0.9, y * 0.9 - 0.005, z * 0.9);
        return;
    }
    mob.velocity = if is_in_water {
        let y = if mob.is_climbing() { CLIMBING_SPEED } else { y };
        Vec3::new(x * WATER_DRAG, y * WATER_DRAG - scene.rules.water_gravity, z * WATER_DRAG)
    } else {
        Vec3::new(x * 0.5, if mob.lava <= SHALLOW { y * WATER_DRAG - 0.025 } else { y * 0.5 - 0.02 }, z * 0.5)
    };

    // It climbs out onto a bank.
    let reach = Vec3 { y: mob.velocity.y + f64::from(0.6_f32) - (mob.pos.y - start), ..mob.velocity };
    if mob.hit_wall && scene.terrain.is_free(&mob.bounds().shifted(reach)) {
        mob.velocity.y = 0.3_f32.into();
    }
}

/// Moves the mob by its velocity, as far as blocks let it.
fn shift(mob: &mut Mob, scene: &mut Scene) {
    let Mob { entity, pos, velocity: wanted, width, height, on_ground, .. } = *mob;
    let (species, revision) = (mob.traits().species, scene.terrain.revision());
    let (hooks, mut vanilla) = scene.hooks();
    let stride = Stride { entity, species, pos, wanted, width, height, on_ground, revision };
    let achieved = hooks.motion(&mut vanilla, species as usize, stride);

    let is_cut = |axis: fn(Vec3) -> f64| (axis(wanted) - axis(achieved)).abs() >= 1e-5;
    let (is_x_cut, is_z_cut) = (is_cut(|it| it.x), is_cut(|it| it.z));
    mob.hit_wall = is_x_cut || is_z_cut;
    mob.on_ground = wanted.y < 0.0 && achieved.y != wanted.y;
    if achieved != Vec3::ZERO {
        mob.pos = pos + achieved;
        mob.wake();
    }

    if mob.water == 0.0 {
        fluids::sense(mob, scene);
    }
    if mob.water == 0.0 && achieved.y < 0.0 {
        mob.fall_distance -= f64::from(achieved.y as f32);
    }
    if mob.on_ground && mob.fall_distance > 0.0 {
        harm::from_landing(mob, scene);
    }

    let kept = |is_cut: bool, component: f64| if is_cut { 0.0 } else { component };
    let Vec3 { x, y, z } = mob.velocity;
    let factor = f64::from(speed_factor(mob, scene));
    mob.velocity =
        Vec3::new(kept(is_x_cut, x) * factor, kept(achieved.y != wanted.y, y), kept(is_z_cut, z) * factor);
}

fn speed_factor(mob: &mut Mob, scene: &mut Scene) -> f32 {
    let feet = scene.terrain.at(mob.pos.cell());
    if feet.speed_factor != 1.0 || feet.near.has(Near::WATER) {
        return feet.speed_factor;
    }
    scene.underfoot(mob, UNDERFOOT).speed_factor
}
