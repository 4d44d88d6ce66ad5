//! One category's pass over the eligible chunks: start cells, packs and tries.
//!
//! Nearly all of a run's time is spent here, on tries that find no floor.

use crate::birth::{Brood, Try};
use crate::config::category_name;
use crate::spawner::Spawner;
use crate::tally::Outcome;
use tickloom_sdk::{BlockPos, Problem, Random, Result, Vec3};
use tickloom_spawning::{Category, Habitat};

/// What a pack has picked.
#[derive(Clone, Copy)]
struct Pick {
    list: usize,
    draw: i32,
    habitat: Habitat,
}

/// Where a mob in this cell would stand. The game sums in single precision.
#[inline]
pub fn standing_point(cell: BlockPos) -> Vec3 {
    Vec3::new((cell.x as f32 + 0.5).into(), cell.y.into(), (cell.z as f32 + 0.5).into())
}

impl Spawner {
    pub(crate) fn pass(&mut self, category: Category) -> Result {
        let cap = self.chain.cap(category, self.area.count);
        let count = self.state.mobs.count(category);
        self.state.tally.record_pass(category, count, cap);
        if count > cap {
            let tries = self.area.chunks.len() as u64 * u64::from(self.tries_per_visit());
            self.state.tally.funnel.add(category, false, Outcome::CapFull, tries);
            return Ok(());
        }
        let mut random = *self.random;
        for chunk in 0..self.area.chunks.len() {
            self.visit(category, chunk, &mut random)?;
        }
        *self.random = random;
        Ok(())
    }

    #[inline]
    fn tries_per_visit(&self) -> u32 {
        self.config.packs * self.chain.vanilla.pack_size
    }

    #[inline(always)]
    fn visit(&mut self, category: Category, chunk: usize, random: &mut Random) -> Result {
        let eligible = &mut self.area.chunks[chunk];
        let start = self.chain.start_cell(category, eligible, random)?;
        if self.sites.at(&mut eligible.window, start, &mut self.chain.vanilla.terrain).is_solid() {
            self.state.tally.funnel.add(category, false, Outcome::StartSolid, self.tries_per_visit().into());
            return Ok(());
        }
        let is_level_with = |&place: &u32| {
            (self.area.repellers[place as usize].y - f64::from(start.y)).abs() < self.config.spawn_distance
        };
        let may_be_near = eligible.repellers.iter().any(is_level_with);
        let mut spawned = 0;
        for later_packs in (0..self.config.packs).rev() {
            let mut tries = self.chain.pack_size(category, start, random)?;
            let (mut cell, mut picked, mut brood) = (start, None, Brood::default());
            while tries > 0 {
                tries -= 1;
                cell = wander(cell, random);
                let site =
                    self.sites.at(&mut self.area.chunks[chunk].window, cell, &mut self.chain.vanilla.terrain);
                if may_be_near && self.is_too_near(chunk, cell) {
                    self.state.tally.funnel.add(category, site.is_in_box(), Outcome::TooNear, 1);
                    continue;
                }
                let list = self.lists[category as usize].at(site);
                let Some(pick) = picked.or_else(|| self.pick(category, list, random)) else {
                    self.check_is_empty(category, list)?;
                    self.state.tally.funnel.add(
                        category,
                        site.is_in_box(),
                        Outcome::EmptyList,
                        u64::from(tries) + 1,
                    );
                    break;
                };
                picked = Some(pick);
                let misfit =
                    if list == pick.list { site.misfit(pick.habitat) } else { Some(Outcome::OtherList) };
                if let Some(outcome) = misfit {
                    self.state.tally.funnel.add(category, site.is_in_box(), outcome, 1);
                    continue;
                }
                let species = self.lists[category as usize].lists[list].pick(pick.draw);
                *self.random = *random;
                let Try { outcome, visit_limit } = self.try_birth(species, cell, &mut brood);
                *random = *self.random;
                self.state.tally.funnel.add(category, site.is_in_box(), outcome, 1);
                spawned += u32::from(outcome == Outcome::Spawned);
                if visit_limit.is_some_and(|limit| spawned >= limit) {
                    let unmade = tries + later_packs * self.chain.vanilla.pack_size;
                    self.state.tally.funnel.add(category, false, Outcome::VisitOver, unmade.into());
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn is_too_near(&self, chunk: usize, cell: BlockPos) -> bool {
        let (point, limit) = (standing_point(cell), self.config.spawn_distance * self.config.spawn_distance);
        let mut repellers = self.area.chunks[chunk].repellers.iter();
        repellers.any(|&place| (self.area.repellers[place as usize] - point).length_squared() < limit)
    }

    /// Nothing if the list has no weight.
    #[inline(always)]
    fn pick(&self, category: Category, place: usize, random: &mut Random) -> Option<Pick> {
        let list = &self.lists[category as usize].lists[place];
        if list.total <= 0 {
            return None;
        }
        let draw = random.int(list.total);
        let habitat = list.habitat.unwrap_or_else(|| self.bestiary[list.pick(draw)].species.habitat);
        Some(Pick { list: place, draw, habitat })
    }

    /// Weights that sum to zero are a fault only in a list that a pack comes to.
    #[inline(never)]
    fn check_is_empty(&self, category: Category, place: usize) -> Result {
        let list = &self.lists[category as usize].lists[place];
        let Some(&(first, _)) = list.entries.first() else { return Ok(()) };
        let (owner, name) = (list.owner, category_name(category));
        Err(Problem::with_setting(
            format!("weights.{}", self.bestiary.name(first)),
            format!(
                "the weights in the {name} list of {owner} sum to zero; raise one, or empty the list with --set spawning.lists.{owner}.{name}="
            ),
        ))
    }
}

/// Moves to the next try's cell. The two draws for y are always 0.
#[inline(always)]
fn wander(cell: BlockPos, random: &mut Random) -> BlockPos {
    let east = random.int(6) - random.int(6);
    random.skip::<2>();
    cell.offset(east, 0, random.int(6) - random.int(6))
}
