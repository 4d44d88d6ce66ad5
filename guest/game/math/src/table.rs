//! The game's sine table of 65,536 entries.

use std::f64::consts::PI;

const ENTRIES_PER_RADIAN: f32 = 10430.378;
const QUARTER: usize = 16384;

/// The sine of an angle in radians, as the game looks it up.
#[inline]
pub fn sin(radians: f32) -> f32 {
    entry((radians * ENTRIES_PER_RADIAN) as i32)
}

/// The cosine of an angle in radians, as the game looks it up.
#[inline]
pub fn cos(radians: f32) -> f32 {
    entry((radians * ENTRIES_PER_RADIAN + QUARTER as f32) as i32)
}

/// The sine and the cosine as 26.2 looks them up, with the index worked out in f64.
#[inline(always)]
pub fn sin_cos_26_2(radians: f32) -> (f32, f32) {
    let index = f64::from(radians) * 10_430.378_350_470_453;
    (entry(index as i64 as i32), entry((index + QUARTER as f64) as i64 as i32))
}

/// The other three quarters mirror the first. Keeping only that one keeps it in the processor's cache.
#[inline]
fn entry(index: i32) -> f32 {
    let index = usize::from(index as u16);
    if index == 2 * QUARTER {
        // The f64 nearest to π is not π, so its sine is not 0.
        return 1.224_646_9e-16;
    }
    let size = FIRST_QUARTER[QUARTER - (index % (2 * QUARTER)).abs_diff(QUARTER)];
    f32::from_bits(size.to_bits() | ((index / (2 * QUARTER)) as u32) << 31)
}

/// Built by the compiler, so that a fresh instance starts without computing anything.
#[allow(long_running_const_eval)]
static FIRST_QUARTER: [f32; QUARTER + 1] = {
    let mut table = [0.0; QUARTER + 1];
    let mut index = 1;
    while index <= QUARTER {
        table[index] = series(index as f64 * PI * 2.0 / 65536.0) as f32;
        index += 1;
    }
    table
};

/// The sine up to π/2, within a few f64 steps. No entry is that close to an f32 rounding boundary.
const fn series(angle: f64) -> f64 {
    let mut sum = 1.0;
    let mut power = 23.0;
    while power > 1.0 {
        sum = 1.0 - angle * angle / (power * (power - 1.0)) * sum;
        power -= 2.0;
    }
    angle * sum
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    #[test]
    fn the_table_is_the_games() {
        let bytes: Vec<u8> = (0..65536).flat_map(|index| super::entry(index).to_le_bytes()).collect();
        let hash: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(hash, "cdfaec6870788e193dff3f1ddfa3ca7d3f1a897042d78365a1fe3a433be3627d");
    }
}
