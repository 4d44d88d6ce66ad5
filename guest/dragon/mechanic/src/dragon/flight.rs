//! Steering and moving.

use super::Dragon;
use crate::angle::{bearing_error, facing, level_length_squared, limit, root, wrap_f32};
use tickloom_dragon::{Motion, Steering};
use tickloom_sdk::Vec3;

/// One tick of flight towards a target.
#[inline(always)]
pub fn steer(steering: &Steering) -> Motion {
    let offset = steering.target - steering.pos;
    let mut velocity = steering.velocity;
    let pace = root(level_length_squared(velocity)) + 1.0;
    let agility = if steering.nimble { at_most_40(pace) / pace } else { sluggishness(pace) };

    let run = f64::from(root(level_length_squared(offset)));
    let slope = if run > 0.0 { limit(offset.y / run, steering.climb_limit.into()) } else { offset.y };
    velocity.y += slope * steering.lift;

    let yaw = wrap_f32(steering.yaw);
    let error = limit(bearing_error(offset, yaw), 50.0);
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

impl Dragon {
    /// Turns on the spot towards a point, ten times as fast as in flight.
    pub fn face(&mut self, point: Vec3) {
        let offset = point - self.parts.head;
        let error = limit(bearing_error(offset, self.yaw), 100.0);
        self.turn = damped(self.turn, error, sluggishness(root(level_length_squared(offset)) + 1.0));
        self.yaw += self.turn;
    }
}

#[inline]
fn damped(turn: f32, error: f64, agility: f32) -> f32 {
    (f64::from(turn * 0.8) + error * f64::from(agility)) as f32
}

#[inline]
fn sluggishness(pace: f32) -> f32 {
    0.7 / at_most_40(pace) / pace
}

/// `f32::min` is a call in Wasm, for the sake of NaN.
#[inline]
fn at_most_40(pace: f32) -> f32 {
    if pace < 40.0 { pace } else { 40.0 }
}
