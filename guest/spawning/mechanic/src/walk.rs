//! Packs wandering from a start cell until a try finds a site that fits.
//!
//! Nearly all of a run's time is spent here, on tries that find no floor. So the loop calls nothing:
//! it stops wherever more is needed, and can be resumed. It is compiled twice. Only the `GENERAL` loop
//! handles what few visits need: nearby players, lists that mix habitats, and draws that are made again.
//! A third, `MODDED`, is the general one with calls of mods.

use crate::lists::{Draw, Lists};
use crate::sites::Site;
use crate::walk_mods::WalkMods;
use tickloom_farm::mob_types::SpeciesIndex;
use tickloom_farm::outcome::{Funnel, Outcome};
use tickloom_farm::planes::{Column, Plane};
use tickloom_farm::wander::{wander, wander_at_once};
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
    /// The move that mods gave for a try whose site was not known, so that they are not asked again.
    asked: Option<(i32, i32, Random)>,
}

/// What a pack has picked.
#[derive(Clone, Copy)]
pub struct Pick {
    /// The [`Site::list_key`] of the list that it is from; [`NO_LIST`] until then.
    list_key: u32,
    /// The generator before the pick. Most packs never need to work out which mob it gives.
    random: Random,
    /// What mods have picked.
    species: Option<SpeciesIndex>,
    habitat: Habitat,
}

impl Pick {
    #[inline(always)]
    pub fn species(&self, lists: &Lists) -> SpeciesIndex {
        self.species.unwrap_or_else(|| lists.at(self.list_key).pick(&mut self.random.clone()).species)
    }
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
        let pick = Pick { list_key: NO_LIST, random, species: None, habitat: Habitat::Ground };
        let column = Column::of(start);
        Self {
            random,
            later_packs: if pack_size == 0 { 0 } else { packs },
            tries: 0,
            pack_size,
            start,
            column,
            pick,
            asked: None,
        }
    }

    pub fn cell(&self, column: Column) -> BlockPos {
        column.cell_near(self.start)
    }

    /// Makes tries, and counts those that are lost.
    #[inline(never)]
    pub fn run<const GENERAL: bool, const MODDED: bool>(
        &mut self,
        context: &WalkContext,
        lost: &mut Funnel,
        mods: Option<&mut WalkMods>,
    ) -> Stop {
        let mut mods = mods.filter(|_| MODDED);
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
            let moved = match &mut mods {
                Some(mods) => self.asked.take().or_else(|| Some(mods.wander(self.cell(column), random))),
                None if GENERAL => Some(wander::<2>(random)),
                None => wander_at_once::<2>(random),
            };
            let Some((east, south, mut moved_on)) = moved else {
                break Stop::NeedsGeneralLoop;
            };
            let next = column.moved(east, south);
            let site = Site(context.plane.at(next));
            let mut loss = None;
            if GENERAL || site.list_key() != checked_key {
                if !site.is_known() {
                    if MODDED {
                        self.asked = moved;
                    }
                    break Stop::Unknown(next);
                } else if GENERAL && context.is_too_near(self.cell(next)) {
                    loss = Some(Outcome::TooNear);
                } else if self.pick.list_key == NO_LIST {
                    self.pick.random = moved_on;
                    let draw = match mods.as_mut().filter(|mods| mods.hooks.pick.has_mods()) {
                        Some(mods) => {
                            let picked =
                                mods.pick(self.cell(next), context.lists.at(site.list_key()), &mut moved_on);
                            self.pick.species = picked.map(|(species, _)| species);
                            picked.map_or(Draw::Empty, |(_, habitat)| Draw::Mob(habitat))
                        }
                        None => context.lists.draw::<GENERAL>(site.list_key(), &mut moved_on),
                    };
                    match draw {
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
            let mut rejection = site.rejection(self.pick.habitat);
            if let Some(mods) = mods.as_mut().filter(|mods| loss.is_none() && mods.hooks.placement.has_mods())
            {
                if mods.placement(self.pick.species(context.lists), self.cell(next), rejection.is_none()) {
                    rejection = None;
                } else if rejection.is_none() {
                    loss = Some(Outcome::Refused);
                }
            }
            match (loss, rejection) {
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
