//! One category's pass over the eligible chunks.

use crate::birth::{Brood, Try};
use crate::config::category_name;
use crate::sites::Site;
use crate::spawner::Spawner;
use crate::tally::Outcome;
use crate::walk::{Ground, Stop, Walk};
use tickloom_sdk::{BlockPos, Problem, Result};
use tickloom_spawning::Category;

impl Spawner {
    #[inline(never)]
    pub(crate) fn pass(&mut self, category: Category) -> Result {
        let cap = self.chain.cap(category, self.area.count);
        let count = self.state.mobs.count(category);
        self.state.tally.record_pass(category, count, cap);
        let (visits, mut solid_starts) = (self.area.chunks.len(), 0);
        if count > cap {
            self.forgo(category, Outcome::CapFull, visits as u64 * u64::from(self.config.packs), 0);
            return Ok(());
        }
        for chunk in 0..visits {
            let eligible = &self.area.chunks[chunk];
            let start = self.chain.start_cell(category, eligible, &mut self.random)?;
            if self.sites.at(eligible.grid, start, &mut self.chain.vanilla.terrain).is_solid() {
                solid_starts += 1;
                continue;
            }
            self.area.find_repellers(chunk, start.y, self.config.spawn_distance);
            if self.leap_over_void(category, chunk, start).is_none() {
                self.visit(category, chunk, start)?;
            }
        }
        self.forgo(category, Outcome::StartSolid, solid_starts * u64::from(self.config.packs), 0);
        Ok(())
    }

    /// Counts whole packs and single tries that are never made.
    fn forgo(&mut self, category: Category, cause: Outcome, packs: u64, tries: u32) {
        let tries = packs * u64::from(self.chain.vanilla.pack_size) + u64::from(tries);
        self.state.tally.funnel[category as usize].add(cause, false, tries);
    }

    /// Skips a visit whose tries would all fail alike wherever they landed.
    #[inline(always)]
    fn leap_over_void(&mut self, category: Category, chunk: usize, start: BlockPos) -> Option<()> {
        let leap = self.leap.as_ref().filter(|_| self.area.near.is_empty())?;
        let (grid, reach) = (self.area.chunks[chunk].grid, self.chain.wander());
        let site = self.sites.void(chunk, grid, start, reach, &mut self.chain.vanilla.terrain)?;
        let (total, habitat) = self.lists[category as usize].plain(site.place())?;
        let misfit = site.misfit(habitat)?;
        *self.random = leap.over(*self.random, total)?;
        let tries = self.config.packs * self.chain.vanilla.pack_size;
        self.state.tally.funnel[category as usize].add_misfit(misfit, tries.into());
        Some(())
    }

    #[inline(never)]
    fn visit(&mut self, category: Category, chunk: usize, start: BlockPos) -> Result {
        let grid = self.area.chunks[chunk].grid;
        let (mut packs_left, mut spawned, mut is_wary) = (self.config.packs, 0, !self.area.near.is_empty());
        while packs_left > 0 {
            let (packs, size) = self.chain.next_packs(category, start, packs_left, &mut self.random)?;
            packs_left -= packs;
            let (mut walk, mut brood) =
                (Walk::new(start, packs, size, *self.random), (packs, Brood::default()));
            loop {
                let (lists, lost) =
                    (&self.lists[category as usize], &mut self.state.tally.funnel[category as usize]);
                let ground = Ground {
                    plane: self.sites.plane(grid, start.y),
                    lists,
                    repellers: &self.area.near,
                    too_near_squared: self.config.spawn_distance * self.config.spawn_distance,
                };
                let stop = if is_wary {
                    walk.go_on::<true>(&ground, lost)
                } else {
                    walk.go_on::<false>(&ground, lost)
                };
                *self.random = walk.random;
                match stop {
                    Stop::Done => break,
                    Stop::Delicate => is_wary = true,
                    Stop::Unknown(column) => {
                        _ = self.sites.find(grid, walk.cell(column), &mut self.chain.vanilla.terrain)
                    }
                    Stop::Empty(site) => {
                        lost.add(
                            Outcome::EmptyList,
                            site.is_in_box(),
                            u64::from(std::mem::take(&mut walk.tries)) + 1,
                        );
                        self.check_is_empty(category, site)?;
                    }
                    Stop::Fits(site) => {
                        if brood.0 != walk.later_packs {
                            brood = (walk.later_packs, Brood::default());
                        }
                        let species = lists.at(walk.pick.place).pick(&mut walk.pick.random.clone()).species;
                        let Try { outcome, visit_limit } =
                            self.try_birth(species, walk.cell(walk.column), &mut brood.1);
                        walk.random = *self.random;
                        self.state.tally.funnel[category as usize].add(outcome, site.is_in_box(), 1);
                        spawned += u32::from(outcome == Outcome::Spawned);
                        if visit_limit.is_some_and(|limit| spawned >= limit) {
                            self.forgo(
                                category,
                                Outcome::VisitOver,
                                (packs_left + walk.later_packs).into(),
                                walk.tries,
                            );
                            return Ok(());
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Weights that sum to zero are a fault only in a list that a pack comes to.
    #[inline(never)]
    fn check_is_empty(&self, category: Category, site: Site) -> Result {
        let list = self.lists[category as usize].at(site.place());
        let Some(first) = list.entries.first() else { return Ok(()) };
        let (owner, name) = (list.owner, category_name(category));
        Err(Problem::with_setting(
            format!("weights.{}", self.bestiary.name(first.species)),
            format!(
                "the weights in the {name} list of {owner} sum to zero; raise one, or empty the list with \
                 --set spawning.lists.{owner}.{name}="
            ),
        ))
    }
}
