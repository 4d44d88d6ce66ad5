//! What the hooks on a mechanic's random numbers have in common. A bound of 0 asks for a fraction.

use crate::{CheckResult, Random, ensure};

/// The game's draw from a generator in this state, and the state afterwards.
#[inline]
pub fn vanilla(state: u64, bound: u32) -> (f64, u64) {
    let mut random = Random::from_state(state);
    let value = if bound == 0 { random.float().into() } else { random.int(bound as i32).into() };
    (value, random.state())
}

/// Whether a bound that a mod passes on can be drawn below.
pub fn check_bound(bound: u32) -> CheckResult {
    ensure!(i32::try_from(bound).is_ok(), "the bound {bound}; it must be below 2^31");
    Ok(())
}

/// Whether a mod's value could have been drawn.
pub fn check(bound: u32, value: f64) -> CheckResult {
    if bound == 0 {
        ensure!(
            (0.0..1.0).contains(&value),
            "the value {value}; it must be from 0 up to but not including 1"
        );
    } else {
        let is_valid = value.fract() == 0.0 && (0.0..f64::from(bound)).contains(&value);
        ensure!(is_valid, "the value {value}; it must be a whole number from 0 to {}", bound - 1);
    }
    Ok(())
}
