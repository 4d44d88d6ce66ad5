//! The generator of `java.util.Random`, as its public documentation defines it.

use serde::{Deserialize, Serialize};

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
/// The state is kept in the top 48 bits, where it wraps without a mask.
const SHIFT: u32 = 16;

/// A 48-bit linear congruential generator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(u64);

impl Random {
    /// A generator seeded as `new Random(seed)` is.
    #[inline]
    pub const fn new(seed: i64) -> Self {
        Self::from_state(seed as u64 ^ MULTIPLIER)
    }

    /// A generator that carries on from [`Random::state`].
    #[inline]
    pub const fn from_state(state: u64) -> Self {
        Self(state << SHIFT)
    }

    /// The 48 bits of state.
    #[inline]
    pub const fn state(self) -> u64 {
        self.0 >> SHIFT
    }

    /// Makes `STEPS` steps for the price of one, for draws whose values nobody uses.
    #[inline]
    pub fn skip<const STEPS: u32>(&mut self) {
        let (multiplier, increment) = const {
            let mut multiplier = 1u64;
            let mut increment = 0u64;
            let mut step = 0;
            while step < STEPS {
                multiplier = multiplier.wrapping_mul(MULTIPLIER);
                increment = increment.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
                step += 1;
            }
            (multiplier, increment)
        };
        self.0 = self.0.wrapping_mul(multiplier).wrapping_add(increment << SHIFT);
    }

    /// The generator as it will be after `STEPS` steps. Several of these can be worked out side by side.
    #[inline]
    pub fn ahead<const STEPS: u32>(mut self) -> Self {
        self.skip::<STEPS>();
        self
    }

    /// The 31 bits from which [`Random::int`] takes its value, if its step led to this state.
    #[inline]
    pub const fn top_bits(self) -> u32 {
        (self.0 >> 33) as u32
    }

    /// One step, giving the top `count` bits.
    #[inline]
    fn bits(&mut self, count: u32) -> u32 {
        self.skip::<1>();
        (self.0 >> (64 - count)) as u32
    }

    /// From 0 up to but not including `bound`, which must be positive.
    #[inline]
    pub fn int(&mut self, bound: i32) -> i32 {
        assert!(bound > 0, "the bound of a draw must be positive");
        let bound = bound as u32;
        if bound.is_power_of_two() {
            return ((u64::from(bound) * u64::from(self.bits(31))) >> 31) as i32;
        }
        // Only a draw near the top may be made again. The rest keep out of the loop, at whose head the sandbox counts fuel.
        let mut bits = self.bits(31);
        if bits >= (1 << 31) - bound {
            while bits - bits % bound + (bound - 1) >= 1 << 31 {
                bits = self.bits(31);
            }
        }
        (bits % bound) as i32
    }

    /// Any 64-bit number.
    #[inline]
    pub fn long(&mut self) -> i64 {
        (i64::from(self.bits(32) as i32) << 32).wrapping_add(i64::from(self.bits(32) as i32))
    }

    /// True or false.
    #[inline]
    pub fn bool(&mut self) -> bool {
        self.bits(1) != 0
    }

    /// From 0 up to but not including 1, in steps of 2^-24.
    #[inline]
    pub fn float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    /// From 0 up to but not including 1, in steps of 2^-53.
    #[inline]
    pub fn double(&mut self) -> f64 {
        ((u64::from(self.bits(26)) << 27) + u64::from(self.bits(27))) as f64 / (1u64 << 53) as f64
    }

    /// Two normal draws, by the polar method. Java gives the first, and keeps the second for its next call.
    /// The logarithm may differ from Java's in the last bit.
    #[inline]
    pub fn gaussians(&mut self) -> [f64; 2] {
        loop {
            let (u, v) = (2.0 * self.double() - 1.0, 2.0 * self.double() - 1.0);
            let square = u * u + v * v;
            if square > 0.0 && square < 1.0 {
                let scale = (-2.0 * libm::log(square) / square).sqrt();
                return [u * scale, v * scale];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_what_java_draws() {
        let mut random = Random::new(42);
        assert_eq!([(); 5].map(|()| random.int(10)), [0, 3, 8, 4, 0]);
        assert_eq!(Random::new(0).long(), -4_962_768_465_676_381_896);
        assert_eq!(Random::new(0).double(), 0.730_967_787_376_657);
        assert_eq!(Random::new(0).gaussians(), [0.802_533_063_739_030_5, -0.901_546_088_417_512_2]);
    }

    #[test]
    fn skipping_is_stepping() {
        let (mut skipped, mut stepped) = (Random::new(7), Random::new(7));
        skipped.skip::<3>();
        stepped.double();
        stepped.float();
        assert_eq!(skipped, stepped);
    }
}
