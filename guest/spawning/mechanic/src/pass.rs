//! One category's pass over the eligible chunks.

use crate::area::Eligible;
use crate::player_caps::PlayerCaps;
use crate::spawner::Spawner;
use crate::vanilla;
use tickloom_farm::outcome::Outcome;
use tickloom_sdk::{BlockPos, Random, Result};
use tickloom_spawning::{Category, Visit};

impl Spawner {
    #[inline(never)]
    pub(crate) fn pass(&mut self, category: Category) -> Result {
        let visits = self.area.chunks.len();

        // The cap is tested once, and stops the pass only when it is exceeded.
        let cap = self.hooks.cap(&mut self.vanilla.on(&mut self.terrain), category, self.area.count);
        let is_full = self.state.mobs.count(category) > cap;
        self.state.tally.record_pass(category as usize, is_full, cap);
        if is_full {
            self.lose_visits(category, Outcome::CapFull, visits as u64);
            return Ok(());
        }

        // Each chunk gets a start cell. Unless that is solid, packs wander from it.
        let mut player_caps = self.hooks.player_cap.has_mods().then(|| self.player_caps(category));
        let mut solid_starts = 0;
        for chunk in 0..visits {
            let Eligible { x, z, grid, .. } = self.area.chunks[chunk];
            if player_caps.as_mut().is_some_and(|caps| !caps.allow((x, z), &self.state.mobs)) {
                self.lose_visits(category, Outcome::CapFull, 1);
                continue;
            }
            let start = self.start_cell(category, chunk);
            if self.sites.at(grid, start, &mut self.terrain).is_solid() {
                solid_starts += 1;
                continue;
            }
            self.send_packs(category, chunk, start)?;
        }
        self.lose_visits(category, Outcome::StartSolid, solid_starts);
        Ok(())
    }

    fn lose_visits(&mut self, category: Category, cause: Outcome, visits: u64) {
        self.count_unmade(category, cause, visits * u64::from(self.config.packs), 0);
    }

    #[inline(never)]
    fn player_caps(&mut self, category: Category) -> PlayerCaps {
        let mut vanilla = self.vanilla.on(&mut self.terrain);
        let caps = self
            .state
            .players
            .iter()
            .map(|&(id, _)| self.hooks.player_cap(&mut vanilla, category.into(), id));
        PlayerCaps::new(category, self.player_chunks.iter().copied().zip(caps).collect())
    }

    #[inline(always)]
    fn start_cell(&mut self, category: Category, chunk: usize) -> BlockPos {
        let Eligible { x: chunk_x, z: chunk_z, ref heights, .. } = self.area.chunks[chunk];
        if !self.hooks.start_cell.has_mods() {
            // The area has the heights at hand, and `Vanilla` would look them up.
            return vanilla::start_cell(chunk_x, chunk_z, heights, &mut self.random);
        }
        let revision = self.terrain.revision();
        let visit = Visit { category, chunk_x, chunk_z, revision, random: self.random.state() };
        let start = self.hooks.start_cell(&mut self.vanilla.on(&mut self.terrain), visit);
        *self.random = Random::from_state(start.random);
        start.cell
    }
}
