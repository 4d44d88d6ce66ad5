//! Skips the generator past all the draws of a visit, where their values do not matter.
//!
//! A draw near the top of its range is made again, which shifts all that follow. So the skip is
//! made only when no draw comes near there.

use tickloom_sdk::Random;

/// For each step of a move, whether its draw can be made again. The middle two are int(1).
const MOVE_STEPS: [bool; 6] = [true, true, false, false, true, true];
const LANES: usize = 8;

/// Coefficients for several later states of the generator, for SIMD. The top 32 bits of each are
/// `by_high * high + by_low * low + added`, plus a carry below 2^16, where `high` and `low` are the
/// top 32 and bottom 16 bits of the present state.
#[derive(Default)]
struct Batch {
    by_high: [u32; LANES],
    by_low: [u32; LANES],
    added: [u32; LANES],
}

pub struct VisitSkip {
    batches: Vec<Batch>,
    multiplier: u64,
    increment: u64,
}

impl VisitSkip {
    /// For packs that each pick their mob in their first try.
    pub fn new(packs: u32, pack_size: u32) -> Self {
        let one_try = |made| MOVE_STEPS.into_iter().chain((made == 0).then_some(true));
        let steps = (0..packs).flat_map(|_| (0..pack_size).flat_map(one_try));
        let mut from_zero = Random::from_state(0);
        let mut from_one = Random::from_state(1);
        let mut checked = Vec::new();
        let mut jump = (1, 0);
        for is_checked in steps {
            from_zero = from_zero.ahead::<1>();
            from_one = from_one.ahead::<1>();
            jump = (from_one.state().wrapping_sub(from_zero.state()), from_zero.state());
            if is_checked {
                checked.push(jump);
            }
        }
        let batches = checked.chunks(LANES).map(|jumps| {
            let mut batch = Batch::default();
            for (lane, &(multiplier, increment)) in jumps.iter().enumerate() {
                batch.by_high[lane] = multiplier as u32;
                batch.by_low[lane] = (multiplier >> 16) as u32;
                batch.added[lane] = (increment >> 16) as u32;
            }
            batch
        });
        Self { batches: batches.collect(), multiplier: jump.0, increment: jump.1 }
    }

    /// The generator after the visit, if no draw with a bound up to `bound` can be made again.
    #[inline(never)]
    pub fn over(&self, random: Random, bound: i32) -> Option<Random> {
        let state = random.state();
        let (high, low) = ((state >> 16) as u32, u32::from(state as u16));
        let mut highest = [0; LANES];
        for Batch { by_high, by_low, added } in &self.batches {
            for lane in 0..LANES {
                let top = by_high[lane].wrapping_mul(high).wrapping_add(by_low[lane].wrapping_mul(low));
                highest[lane] = top.wrapping_add(added[lane]).max(highest[lane]);
            }
        }
        let reach = u64::from(highest.into_iter().fold(0, u32::max)) + (1 << 16) + 2 * bound.max(6) as u64;
        (reach < 1 << 32)
            .then(|| Random::from_state(state.wrapping_mul(self.multiplier).wrapping_add(self.increment)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The generator whose draw after `steps` steps has these 31 bits.
    fn leading_to(bits: u64, steps: u32) -> Random {
        let step_back = |state: u64, _| state.wrapping_sub(11).wrapping_mul(0xDFE0_5BCB_1365);
        Random::from_state((0..steps).fold(bits << 17, step_back))
    }

    fn draw_by_draw(mut random: Random, total: i32) -> Random {
        for made in (0..3).flat_map(|_| 0..4) {
            [6, 6, 1, 1, 6, 6]
                .into_iter()
                .chain((made == 0).then_some(total))
                .for_each(|bound| _ = random.int(bound));
        }
        random
    }

    #[test]
    fn a_skip_ends_where_the_draws_do_or_is_not_made() {
        let visit_skip = VisitSkip::new(3, 4);
        let awkward =
            (1..=75).flat_map(|steps| [1, 2, 100].map(|below| leading_to((1 << 31) - below, steps)));
        for (total, min_taken) in [(515, 1990), (10_000_001, 1000)] {
            let starts = (0..2000).map(|seed| Random::new(Random::new(seed).long())).chain(awkward.clone());
            let taken: Vec<_> =
                starts.filter_map(|start| Some((start, visit_skip.over(start, total)?))).collect();
            assert!(taken.len() > min_taken, "{}", taken.len());
            assert!(taken.into_iter().all(|(start, end)| end == draw_by_draw(start, total)));
        }
    }
}
