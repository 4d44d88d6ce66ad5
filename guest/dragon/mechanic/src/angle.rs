//! The game's arithmetic of angles, in degrees unless a name says otherwise.

use std::f64::consts::{FRAC_PI_2, PI};
use tickloom_sdk::Vec3;
use tickloom_sdk::math::{cos, sin};

/// Radians in a degree.
pub const RADIANS: f32 = 0.017_453_292;
/// Degrees in a radian, which the game rounds to f32.
const DEGREES: f64 = 57.295_776_367_187_5;

/// The arcsine of k/256, and its cosine.
#[allow(clippy::approx_constant)]
pub static ARCSINES: [(f64, f64); 257] = include!("../data/arcsines.in");

/// The same angle from -180 up to but not including 180. An f32 stays exact through this.
#[inline]
pub fn wrap(angle: f64) -> f64 {
    if angle.abs() < 180.0 {
        return angle;
    }
    // Wasm has no remainder of floats, and below 540 one subtraction is as exact.
    let angle = if angle.abs() < 540.0 { angle } else { remainder(angle) };
    if angle >= 180.0 {
        angle - 360.0
    } else if angle < -180.0 {
        angle + 360.0
    } else {
        angle
    }
}

/// Out of line, or the compiler would work it out whether it is needed or not.
#[cold]
#[inline(never)]
fn remainder(angle: f64) -> f64 {
    std::hint::black_box(angle) % 360.0
}

/// [`wrap`] for an f32.
#[inline]
pub fn wrap_f32(angle: f32) -> f32 {
    wrap(angle.into()) as f32
}

/// The square root, rounded to f32.
#[inline]
pub fn sqrt_f32(number: f64) -> f32 {
    number.sqrt() as f32
}

/// The number, kept within `limit` of 0.
#[inline]
pub fn clamp_abs(number: f64, limit: f64) -> f64 {
    if number < -limit {
        -limit
    } else if number > limit {
        limit
    } else {
        number
    }
}

/// The game's fast approximation of `p.atan2(q)`, in radians.
#[inline]
pub fn atan2(p: f64, q: f64) -> f64 {
    let square = q * q + p * p;
    let guess = f64::from_bits(0x5FE6_EB50_C7B5_37AA_u64.wrapping_sub(square.to_bits() >> 1));
    let inverse_length = guess * (1.5 - 0.5 * square * guess * guess);
    let is_steep = p.abs() > q.abs();
    let (short, long) = if is_steep { (q.abs(), p.abs()) } else { (p.abs(), q.abs()) };
    let sine = short * inverse_length;
    let cosine = long * inverse_length;

    // Adding 2^52 rounds to a whole number, ties to even, and leaves it in the low bits.
    let entry = ((sine * 256.0 + 4_503_599_627_370_496.0).to_bits() as u32).min(256);
    let (arcsine, its_cosine) = ARCSINES[entry as usize];
    let error = sine * its_cosine - cosine * (f64::from(entry) / 256.0);
    let angle = arcsine + (6.0 + error * error) * error * (1.0 / 6.0);

    let angle = if is_steep { FRAC_PI_2 - angle } else { angle };
    let angle = if q < 0.0 { PI - angle } else { angle };
    if p < 0.0 { -angle } else { angle }
}

/// How far a dragon at `yaw` must turn to face along `offset`.
#[inline]
pub fn bearing_error(offset: Vec3, yaw: f32) -> f64 {
    wrap(180.0 - atan2(offset.x, offset.z) * DEGREES - f64::from(yaw))
}

/// The horizontal direction in which a dragon at `yaw` faces.
#[inline]
pub fn facing(yaw: f32) -> Vec3 {
    Vec3::new(sin(yaw * RADIANS).into(), 0.0, (-cos(yaw * RADIANS)).into())
}

/// Where the hidden head yaw looks, which is backwards from the flight.
pub fn gaze(head_yaw: f32, pitch: f32) -> Vec3 {
    let (yaw, pitch) = (-head_yaw * RADIANS, pitch * RADIANS);
    Vec3::new((sin(yaw) * cos(pitch)).into(), (-sin(pitch)).into(), (cos(yaw) * cos(pitch)).into())
}

/// By how much a dragon at `yaw` misses a player at `offset`. Rounding can make it NaN, and the
/// dragon then neither fires nor turns.
pub fn aim_error(offset: Vec3, yaw: f32) -> f32 {
    let cosine = facing(yaw).unit().dot(horizontal(offset).unit()) as f32;
    (f64::from(cosine).acos() * DEGREES) as f32 + 0.5
}

/// The vector without its height.
#[inline]
pub fn horizontal(vector: Vec3) -> Vec3 {
    Vec3 { y: 0.0, ..vector }
}

/// The squared length of the vector without its height.
#[inline]
pub fn horizontal_length_squared(vector: Vec3) -> f64 {
    vector.x * vector.x + vector.z * vector.z
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_ends_below_180() {
        let angles = [180.0, -180.0, 539.5, 540.0, -539.5, -540.0, 3915.75, -0.25];
        assert_eq!(angles.map(wrap), [-180.0, -180.0, 179.5, -180.0, -179.5, -180.0, -44.25, -0.25]);
    }
}
