//! Steering and moving.

use crate::angle::{bearing_error, clamp_abs, facing, horizontal_length_squared, sqrt_f32, wrap_f32};
use tickloom_dragon::{Motion, Steering};
use tickloom_sdk::Vec3;

/// One tick of flight towards a target.
#[inline(always)]
pub fn steer(steering: &Steering) -> Motion {
    let offset = steering.target - steering.pos;
    let mut velocity = steering.velocity;
    let speed = sqrt_f32(horizontal_length_squared(velocity)) + 1.0;
    let agility = if steering.nimble { at_most_40(speed) / speed } else { normal_agility(speed) };

    let distance = f64::from(sqrt_f32(horizontal_length_squared(offset)));
    let slope =
        if distance > 0.0 { clamp_abs(offset.y / distance, steering.climb_limit.into()) } else { offset.y };
    velocity.y += slope * steering.lift;

    let yaw = wrap_f32(steering.yaw);
    let error = clamp_abs(bearing_error(offset, yaw), 50.0);
    let heading = Vec3 { y: velocity.y, ..facing(yaw) }.unit();
    let alignment = (heading.dot(offset.unit()) as f32 + 0.5) / 1.5;
    let alignment = if alignment > 0.0 { alignment } else { 0.0 };

    let turn = damped(steering.turn, error, agility);
    let yaw = yaw + turn * 0.1;

    let nearness = (2.0 / (offset.length_squared() + 1.0)) as f32;
    let thrust = facing(yaw) * f64::from(0.06 * (alignment * nearness + (1.0 - nearness)));
    velocity.x += thrust.x;
    velocity.z += thrust.z;

    let displacement = if steering.in_wall { velocity * f64::from(0.8f32) } else { velocity };
    let drag = 0.8 + 0.15 * (velocity.unit().dot(heading) + 1.0) / 2.0;
    let velocity = Vec3::new(velocity.x * drag, velocity.y * f64::from(0.91f32), velocity.z * drag);
    Motion { displacement, velocity, yaw, turn }
}

/// The angular momentum after a tick of turning on the spot towards `offset`.
pub fn turn_on_the_spot(offset: Vec3, yaw: f32, turn: f32) -> f32 {
    let error = clamp_abs(bearing_error(offset, yaw), 100.0);
    damped(turn, error, normal_agility(sqrt_f32(horizontal_length_squared(offset)) + 1.0))
}

#[inline]
fn damped(turn: f32, error: f64, agility: f32) -> f32 {
    (f64::from(turn * 0.8) + error * f64::from(agility)) as f32
}

#[inline]
fn normal_agility(speed: f32) -> f32 {
    0.7 / at_most_40(speed) / speed
}

/// `f32::min` would be a call in Wasm, because of how it treats NaN.
#[inline]
fn at_most_40(speed: f32) -> f32 {
    if speed < 40.0 { speed } else { 40.0 }
}
