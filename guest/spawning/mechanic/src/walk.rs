//! Packs wandering from a start cell until a try finds a site that fits.
//!
//! Nearly all of a run's time is spent here, on tries that find no floor. So the loop calls nothing:
//! it stops wherever more is needed, and can be resumed. It is compiled twice. Only the `GENERAL` loop
//! handles what few visits need: nearby players, lists that mix habitats, and draws that are made again.

use crate::lists::{Draw, Lists};
use crate::outcome::{Funnel, Outcome};
use crate::sites::{Column, Plane, Site};
use tickloom_sdk::{BlockPos, Random, Vec3};
use tickloom_spawning::Habitat;

/// No site has this list key.
const NO_LIST: u32 = u32::MAX;

/// Where a mob in this cell would stand. The game sums in single precision.
#[inline]
pub fn standing_point(cell: BlockPos) -> Vec3 {
    Vec3::new((cell.x as f32 + 0.5).into(), cell.y.into(), (cell.z as f32 + 0.5).into())
}

/// Some packs of one size, part of the way through their tries.
pub struct Walk {
    pub random: Random,
    pub later_packs: u32,
    /// The tries left to the present pack.
    pub tries: u32,
    pack_size: u32,
    start: BlockPos,
    /// Where the latest try landed.
    pub column: Column,
    pub pick: Pick,
}

/// What a pack has picked.
#[derive(Clone, Copy)]
pub struct Pick {
    /// The [`Site::list_key`] of the list that it is from; [`NO_LIST`] until then.
    pub list_key: u32,
    /// The generator before the pick. Most packs never need to work out which mob it gives.
    pub random: Random,
    habitat: Habitat,
}

/// What a walk reads.
pub struct WalkContext<'a> {
    pub plane: Plane<'a>,
    pub lists: &'a Lists,
    /// The players and spawn point that the packs may come too near to.
    pub exclusion_centres: &'a [Vec3],
    pub too_near_squared: f64,
}

/// Why a walk has stopped.
pub enum Stop {
    /// Every pack has made its tries.
    Done,
    /// The next try is in this column, whose site is not known yet.
    Unknown(Column),
    /// The next try needs the general loop.
    NeedsGeneralLoop,
    /// The latest try found a list with no weight.
    Empty(Site),
    /// The latest try found a site that fits.
    Fits(Site),
}

impl Walk {
    #[inline]
    pub fn new(start: BlockPos, packs: u32, pack_size: u32, random: Random) -> Self {
        let pick = Pick { list_key: NO_LIST, random, habitat: Habitat::Ground };
        let column = Column::of(start);
        Self {
            random,
            later_packs: if pack_size == 0 { 0 } else { packs },
            tries: 0,
            pack_size,
            start,
            column,
            pick,
        }
    }

    pub fn cell(&self, column: Column) -> BlockPos {
        column.cell_near(self.start)
    }

    /// Makes tries, and counts those that are lost.
    #[inline(never)]
    pub fn run<const GENERAL: bool>(&mut self, context: &WalkContext, lost: &mut Funnel) -> Stop {
        let mut random = self.random;
        let mut tries = self.tries;
        let mut column = self.column;
        // A site with this key needs no checks: it is known, and has the pack's list.
        let mut checked_key = NO_LIST;
        let stop = loop {
            if tries == 0 {
                if self.later_packs == 0 {
                    break Stop::Done;
                }
                self.later_packs -= 1;
                column = Column::of(self.start);
                tries = self.pack_size;
                self.pick.list_key = NO_LIST;
                checked_key = NO_LIST;
            }
            let Some((east, south, mut moved_on)) = wander::<GENERAL>(random) else {
                break Stop::NeedsGeneralLoop;
            };
            let next = column.moved(east, south);
            let site = context.plane.at(next);
            let mut loss = None;
            if GENERAL || site.list_key() != checked_key {
                if !site.is_known() {
                    break Stop::Unknown(next);
                } else if GENERAL && context.is_too_near(self.cell(next)) {
                    loss = Some(Outcome::TooNear);
                } else if self.pick.list_key == NO_LIST {
                    self.pick.random = moved_on;
                    match context.lists.draw::<GENERAL>(site.list_key(), &mut moved_on) {
                        Draw::Mob(habitat) => {
                            (self.pick.habitat, self.pick.list_key) = (habitat, site.list_key())
                        }
                        Draw::NeedsGeneralLoop => break Stop::NeedsGeneralLoop,
                        Draw::Empty => {
                            random = moved_on;
                            tries -= 1;
                            break Stop::Empty(site);
                        }
                    }
                    checked_key = site.list_key();
                } else if !context.lists.are_same(site.list_key(), self.pick.list_key) {
                    loss = Some(Outcome::OtherList);
                }
            }
            column = next;
            random = moved_on;
            tries -= 1;
            match (loss, site.rejection(self.pick.habitat)) {
                (Some(outcome), _) => lost.add(outcome, site.is_in_box(), 1),
                (None, Some(rejection)) => lost.add_rejection(rejection, 1),
                (None, None) => break Stop::Fits(site),
            }
        };
        self.random = random;
        self.tries = tries;
        self.column = column;
        stop
    }
}

impl WalkContext<'_> {
    #[inline(always)]
    fn is_too_near(&self, cell: BlockPos) -> bool {
        let point = standing_point(cell);
        self.exclusion_centres.iter().any(|&centre| (centre - point).length_squared() < self.too_near_squared)
    }
}

/// A try's move along x and z, and the generator after it. Between the two pairs of draws lie two
/// for y, which are always 0.
#[inline(always)]
fn wander<const GENERAL: bool>(mut random: Random) -> Option<(i32, i32, Random)> {
    // All four at once, unless one is so near the top of its range that it may be drawn again.
    let ahead = [random.ahead::<1>(), random.ahead::<2>(), random.ahead::<5>(), random.ahead::<6>()];
    let [a, b, c, d] = ahead.map(Random::top_bits);
    if ((a + 6) | (b + 6) | (c + 6) | (d + 6)) < 1 << 31 {
        return Some((modulo_six(a) - modulo_six(b), modulo_six(c) - modulo_six(d), ahead[3]));
    }
    GENERAL.then(|| {
        let east = random.int(6) - random.int(6);
        random.skip::<2>();
        (east, random.int(6) - random.int(6), random)
    })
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
            let start = crate::skip::tests::leading_to(bits, steps);
            let mut random = start;
            let [a, b, _, _, c, d] = [6, 6, 1, 1, 6, 6].map(|bound| random.int(bound));
            assert_eq!(wander::<true>(start), Some((a - b, c - d, random)));
            assert!(wander::<false>(start).is_none_or(|quick| quick == (a - b, c - d, random)));
            redrawn += u32::from(random != start.ahead::<6>());
        }
        assert_eq!(redrawn, 8);
    }
}
