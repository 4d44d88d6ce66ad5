//! The packs of one visit. `walk` has the rules of a try; this drives it, and spares it where it can.

use crate::categories::NAMES;
use crate::finishing::GroupData;
use crate::sites::Site;
use crate::spawn::Try;
use crate::spawner::Spawner;
use crate::walk::{Stop, Walk, WalkContext};
use crate::walk_mods::WalkMods;
use tickloom_farm::outcome::Outcome;
use tickloom_sdk::{BlockPos, Problem, Random, Result};
use tickloom_spawning::{Category, Pack};

impl Spawner {
    #[inline(always)]
    pub(crate) fn send_packs(&mut self, category: Category, chunk: usize, start: BlockPos) -> Result {
        self.area.find_near(chunk, start.y, self.config.spawn_distance);
        self.skip_uniform_visit(category, chunk, start).map_or_else(|| self.visit(category, chunk, start), Ok)
    }

    /// How many of a visit's packs come next with one size, and that size. Mods are asked for each pack.
    #[inline(always)]
    fn next_packs(&mut self, category: Category, cell: BlockPos, packs_left: u32) -> (u32, u32) {
        let pack = Pack { category, cell, revision: self.terrain.revision(), random: self.random.state() };
        let tries = self.hooks.pack_size(&mut self.vanilla.on(&mut self.terrain), pack);
        *self.random = Random::from_state(tries.random);
        (if self.hooks.pack_size.has_mods() { 1 } else { packs_left }, tries.count)
    }

    /// Counts whole packs and single tries that are never made.
    pub(crate) fn count_unmade(&mut self, category: Category, cause: Outcome, packs: u64, tries: u32) {
        let tries = packs * u64::from(self.vanilla.pack_size) + u64::from(tries);
        self.state.tally.funnel[category as usize].add(cause, false, tries);
    }

    /// Skips a visit whose tries would all fail alike wherever they landed.
    #[inline(always)]
    fn skip_uniform_visit(&mut self, category: Category, chunk: usize, start: BlockPos) -> Option<()> {
        let visit_skip = self.visit_skip.as_ref().filter(|_| self.area.near.is_empty())?;
        let grid = self.area.chunks[chunk].grid;
        let reach = self.pack_reach();
        let site = self.sites.uniform_site(chunk, grid, start, reach, &mut self.terrain)?;
        let (total, habitat) = self.lists[category as usize].plain(site.list_key())?;
        let rejection = site.rejection(habitat)?;
        *self.random = visit_skip.over(*self.random, total)?;
        let tries = self.config.packs * self.vanilla.pack_size;
        self.state.tally.funnel[category as usize].add_rejection(rejection, tries.into());
        Some(())
    }

    #[inline(never)]
    fn visit(&mut self, category: Category, chunk: usize, start: BlockPos) -> Result {
        let grid = self.area.chunks[chunk].grid;
        let mut packs_left = self.config.packs;
        let mut spawned = 0;
        let mut needs_general_loop = !self.area.near.is_empty() || self.has_walk_mods;
        while packs_left > 0 {
            let (packs, size) = self.next_packs(category, start, packs_left);
            packs_left -= packs;
            let mut walk = Walk::new(start, packs, size, *self.random);
            let mut group = GroupData::default();
            let mut group_pack = packs;
            loop {
                let lists = &self.lists[category as usize];
                let lost = &mut self.state.tally.funnel[category as usize];
                let context = WalkContext {
                    plane: self.sites.plane(grid, start.y),
                    lists,
                    exclusion_centres: &self.area.near,
                    too_near_squared: self.config.spawn_distance * self.config.spawn_distance,
                };
                let stop = if !needs_general_loop {
                    walk.run::<false, false>(&context, lost, None)
                } else if !self.has_walk_mods {
                    walk.run::<true, false>(&context, lost, None)
                } else {
                    let (hooks, mob_types, vanilla) =
                        (&self.hooks, &self.mob_types, self.vanilla.on(&mut self.terrain));
                    let mut mods = WalkMods { hooks, vanilla, mob_types, category: category.into() };
                    walk.run::<true, true>(&context, lost, Some(&mut mods))
                };
                *self.random = walk.random;
                match stop {
                    Stop::Done => break,
                    Stop::NeedsGeneralLoop => needs_general_loop = true,
                    Stop::Unknown(column) => _ = self.sites.find(grid, walk.cell(column), &mut self.terrain),
                    Stop::Empty(site) => {
                        lost.add(
                            Outcome::EmptyList,
                            site.is_in_box(),
                            u64::from(std::mem::take(&mut walk.tries)) + 1,
                        );
                        self.check_is_empty(category, site)?;
                    }
                    Stop::Fits(site) => {
                        if group_pack != walk.later_packs {
                            group_pack = walk.later_packs;
                            group = GroupData::default();
                        }
                        let species = walk.pick.species(lists);
                        let Try { outcome, visit_limit } =
                            self.try_spawn(species, walk.cell(walk.column), &mut group);
                        walk.random = *self.random;
                        self.state.tally.funnel[category as usize].add(outcome, site.is_in_box(), 1);
                        spawned += u32::from(outcome == Outcome::Spawned);
                        if visit_limit.is_some_and(|limit| spawned >= limit) {
                            self.count_unmade(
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
        let list = self.lists[category as usize].at(site.list_key());
        let Some(first) = list.entries.first().filter(|_| !self.hooks.pick.has_mods()) else { return Ok(()) };
        let owner = list.owner;
        let name = NAMES[category as usize];
        Err(Problem::with_setting(
            format!("weights.{}", self.mob_types.name(first.species)),
            format!(
                "the weights in the {name} list of {owner} sum to zero; raise one, or empty the list with \
                 --set spawning.lists.{owner}.{name}="
            ),
        ))
    }
}
