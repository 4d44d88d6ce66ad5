//! The draws by which a try moves on from the last.

use tickloom_sdk::Random;

/// A try's move along x and z, and the generator after it. `IDLE` draws lie between the two pairs.
#[inline(always)]
pub fn wander<const IDLE: u32>(random: Random) -> (i32, i32, Random) {
    wander_at_once::<IDLE>(random).unwrap_or_else(|| draw_by_draw::<IDLE>(random))
}

#[cold]
#[inline(never)]
fn draw_by_draw<const IDLE: u32>(mut random: Random) -> (i32, i32, Random) {
    let east = random.int(6) - random.int(6);
    random.skip::<IDLE>();
    (east, random.int(6) - random.int(6), random)
}

/// A move, unless a draw is so near the top of its range that it may be made again.
#[inline(always)]
pub fn wander_at_once<const IDLE: u32>(random: Random) -> Option<(i32, i32, Random)> {
    let ahead = match IDLE {
        0 => [random.ahead::<1>(), random.ahead::<2>(), random.ahead::<3>(), random.ahead::<4>()],
        2 => [random.ahead::<1>(), random.ahead::<2>(), random.ahead::<5>(), random.ahead::<6>()],
        _ => return None,
    };
    let [a, b, c, d] = ahead.map(Random::top_bits);
    (((a + 6) | (b + 6) | (c + 6) | (d + 6)) < 1 << 31)
        .then(|| (modulo_six(a) - modulo_six(b), modulo_six(c) - modulo_six(d), ahead[3]))
}

/// For numbers below 2^31. The product's low half is the fraction of `number / 6`, too high by less than a sixth.
#[inline(always)]
fn modulo_six(number: u32) -> i32 {
    ((u64::from(number.wrapping_mul(u32::MAX / 6 + 1)) * 6) >> 32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_remainder_is_right_at_both_ends_of_the_range() {
        assert!(
            (0..1000).chain((1 << 31) - 1000..1 << 31).all(|number| modulo_six(number) as u32 == number % 6)
        );
    }

    #[test]
    fn a_move_is_six_draws_even_when_one_is_drawn_again() {
        let mut redrawn = 0;
        for (steps, bits) in (1..=6).flat_map(|steps| (1..9).map(move |below| (steps, (1 << 31) - below))) {
            let step_back = |state: u64, _| state.wrapping_sub(11).wrapping_mul(0xDFE0_5BCB_1365);
            let start = Random::from_state((0..steps).fold(bits << 17, step_back));
            let mut random = start;
            let [a, b, _, _, c, d] = [6, 6, 1, 1, 6, 6].map(|bound| random.int(bound));
            assert_eq!(wander::<2>(start), (a - b, c - d, random));

            redrawn += u32::from(random != start.ahead::<6>());
        }
        assert_eq!(redrawn, 8);
    }
}
