//! The spawns in each cell, for the viewer. A saved run does not keep them.

use rustc_hash::FxHashMap;
use tickloom_sdk::BlockPos;
use tickloom_sdk::host::report;

/// More than one player reaches. On a long journey, cells beyond this number go uncounted.
const MAX_CELLS: usize = 100_000;

#[derive(Clone, Default)]
pub struct Cells {
    spawns: FxHashMap<(i32, i32, i32), u32>,
    /// Whether anybody will draw them. The host is asked at the first spawn.
    are_wanted: Option<bool>,
    /// For how long they have been counted.
    pub ticks: u64,
}

impl Cells {
    pub fn add(&mut self, BlockPos { x, y, z }: BlockPos) {
        if !*self.are_wanted.get_or_insert_with(report::wants_overlays) {
            return;
        }
        if let Some(spawns) = self.spawns.get_mut(&(x, y, z)) {
            *spawns = spawns.saturating_add(1);
        } else if self.spawns.len() < MAX_CELLS {
            self.spawns.insert((x, y, z), 1);
        }
    }

    /// Takes back a spawn.
    pub fn retract(&mut self, BlockPos { x, y, z }: BlockPos) {
        match self.spawns.get_mut(&(x, y, z)) {
            Some(spawns @ 2..) => *spawns -= 1,
            _ => _ = self.spawns.remove(&(x, y, z)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (BlockPos, u32)> {
        self.spawns.iter().map(|(&(x, y, z), &spawns)| (BlockPos::new(x, y, z), spawns))
    }
}
