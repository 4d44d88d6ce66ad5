//! What has happened so far, in memory that does not grow with the length of the run.

mod density;
mod rates;

pub use density::{Density, TILE, Tile};
pub use rates::{Rate, Series, TICKS_PER_HOUR, Window};

use crate::config::NamedBox;
use crate::mob_types::{MobTypes, SpeciesIndex};
use crate::outcome::Funnel;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{BlockPos, Problem, Result};

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    /// The name of each species.
    pub names: Vec<String>,
    /// Whether the boxes are the world's structures, and not the user's.
    pub boxes_are_structures: bool,
    /// By category.
    pub funnel: Vec<Funnel>,
    pub density: Density,
    /// By category.
    pub passes: Vec<Passes>,
    /// By species, the ticks for which mobs that have left took up the monster cap.
    pub held: Vec<u64>,
    /// By scope, the mobs that despawned in the tick of their spawn.
    pub vanished: Vec<u64>,
    pub boxes: Vec<NamedBox>,
    /// Spawns by scope and then species. The first scope is everywhere, and the boxes follow.
    pub spawns: Series,
}

/// The passes of one category.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Passes {
    pub due: u64,
    pub skipped: u64,
    /// The latest cap.
    pub cap: u32,
}

impl Passes {
    pub fn share_skipped(&self) -> f64 {
        self.skipped as f64 / self.due.max(1) as f64
    }
}

impl Tally {
    pub fn new(
        mob_types: &MobTypes,
        categories: usize,
        boxes: Vec<NamedBox>,
        boxes_are_structures: bool,
    ) -> Self {
        let names: Vec<_> = mob_types.names().map(str::to_owned).collect();
        Self {
            funnel: vec![Funnel::default(); categories],
            density: Density::default(),
            passes: vec![Passes::default(); categories],
            held: vec![0; names.len()],
            vanished: vec![0; 1 + boxes.len()],
            spawns: Series::new(names.len() * (1 + boxes.len())),
            names,
            boxes,
            boxes_are_structures,
        }
    }

    /// Whether a resumed run counts the same things.
    pub fn carries_on(&self, mob_types: &MobTypes, boxes: &[NamedBox]) -> bool {
        let given = if self.boxes_are_structures { &[][..] } else { &self.boxes };
        given == boxes && self.names.iter().eq(mob_types.names())
    }

    /// The number that a species of a saved run has in the resumed one.
    pub fn renumber(&self, saved: SpeciesIndex, mob_types: &MobTypes) -> Result<SpeciesIndex> {
        let name = self.names.get(usize::from(saved)).map_or("", String::as_str);
        mob_types.find(name).map_err(|_| {
            Problem::new(format!("the saved run has the mob `{name}`; resume with the mod that adds it"))
        })
    }

    #[inline]
    pub fn record_pass(&mut self, category: usize, is_skipped: bool, cap: u32) {
        let passes = &mut self.passes[category];
        passes.due += 1;
        passes.skipped += u64::from(is_skipped);
        passes.cap = cap;
    }

    pub fn record_spawn(&mut self, species: SpeciesIndex, cell: BlockPos) {
        self.spawns.add(species.into());
        for scope in box_scopes(&self.boxes, cell) {
            self.spawns.add(self.counters(scope, Some(species)).start);
        }
        self.density.add(cell, 1, 0);
    }

    /// A mob that despawns at once has spawned, but no farm gets it.
    pub fn record_vanishing(&mut self, species: SpeciesIndex, cell: BlockPos) {
        self.vanished[0] += 1;
        for scope in box_scopes(&self.boxes, cell) {
            self.vanished[scope] += 1;
            self.spawns.retract(self.counters(scope, Some(species)).start);
        }
    }

    /// Adds the time for which a mob took up the monster cap.
    #[inline]
    pub fn record_stay(&mut self, species: SpeciesIndex, cell: BlockPos, ticks: u64) {
        if ticks > 0 {
            self.held[usize::from(species)] += ticks;
            self.density.add(cell, 0, ticks);
        }
    }

    pub fn end_tick(&mut self) {
        self.spawns.end_tick();
    }

    /// The ticks after the first `settle`, or the second half of a shorter run.
    pub fn window(&self, settle: u64) -> Window<'_> {
        self.spawns.window(settle)
    }

    /// The counters of one species, or of all, in a scope: 0 for everywhere, then the boxes.
    pub fn counters(&self, scope: usize, species: Option<SpeciesIndex>) -> std::ops::Range<usize> {
        let first = scope * self.names.len() + species.map_or(0, usize::from);
        first..first + species.map_or(self.names.len(), |_| 1)
    }
}

/// The scopes of the boxes that hold a cell.
fn box_scopes(boxes: &[NamedBox], cell: BlockPos) -> impl Iterator<Item = usize> {
    (1..).zip(boxes).filter(move |(_, named)| named.area.contains(cell)).map(|(scope, _)| scope)
}
