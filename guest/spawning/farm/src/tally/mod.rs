//! What has happened so far, in memory that does not grow with the length of the run.

mod cells;
mod density;
mod harvest;

pub use cells::Cells;
pub use density::{Density, Tile};
pub use harvest::{Counter, Harvest};

use crate::config::{Config, NamedBox};
use crate::facts::Facts;
use crate::mob_types::{MobType, MobTypes, SpeciesIndex};
use crate::outcome::Funnel;
use crate::rates::{Series, Window};
use crate::sky::{DAY, MOON};
use crate::survey::Living;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{BlockPos, Problem, Result};

/// Where the clock stands still, the precision is tested once in so many ticks.
const CHECK_INTERVAL: u64 = 500;
/// A run with no last tick ends here however rough its figure is, unless that follows the moon.
const PATIENCE: u64 = 150_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    /// The name of each species.
    pub names: Vec<String>,
    /// Whether the boxes are the world's structures, and not the user's.
    pub boxes_are_structures: bool,
    /// By category.
    pub funnel: Vec<Funnel>,
    pub density: Density,
    #[serde(skip)]
    pub cells: Cells,
    /// By category.
    pub passes: Vec<Passes>,
    /// By species, the ticks for which mobs that have left took up the monster cap.
    pub held: Vec<u64>,
    /// By scope, the mobs that despawned in the tick of their spawn.
    pub vanished: Vec<u64>,
    pub boxes: Vec<NamedBox>,
    /// Spawns by scope and then species. The first scope is everywhere, and the boxes follow.
    pub spawns: Series,
    pub harvest: Harvest,
}

/// How a mob leaves the spawner's list.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    /// It despawned in the tick of its spawn.
    Vanished,
    /// Its lifetime is over.
    Cleared,
    Otherwise,
}

impl Leaving {
    #[inline]
    pub fn new(is_new: bool, despawns: bool, is_due: bool) -> Self {
        match (despawns, is_new, is_due) {
            (true, true, _) => Self::Vanished,
            (false, _, true) => Self::Cleared,
            _ => Self::Otherwise,
        }
    }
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
            cells: Cells::default(),
            passes: vec![Passes::default(); categories],
            held: vec![0; names.len()],
            vanished: vec![0; 1 + boxes.len()],
            spawns: Series::new(names.len() * (1 + boxes.len())),
            harvest: Harvest::empty(names.len()),
            names,
            boxes,
            boxes_are_structures,
        }
    }

    /// Whether a resumed run counts the same things.
    pub fn carries_on(&self, mob_types: &MobTypes, config: &Config) -> bool {
        let given = if self.boxes_are_structures { &[][..] } else { &self.boxes };
        let Harvest { asked, mobs_move, .. } = self.harvest;
        (given, asked, mobs_move) == (&config.boxes, config.farm, config.mobs_move)
            && self.names.iter().eq(mob_types.names())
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

    /// Whether the settings that ask "what if" keep such a mob from a cell.
    #[inline]
    pub fn bars(&self, mob_type: &MobType, cell: BlockPos, config: &Config) -> bool {
        let is_kept_out = config.kept_out.contains(&mob_type.id);
        (config.spawn_proof || is_kept_out)
            && if self.harvest.claims(mob_type, cell, config) {
                is_kept_out
            } else {
                config.spawn_proof && mob_type.is_monster()
            }
    }

    /// Counts a spawn, and gives the mob's last tick if anything clears it.
    pub fn record_spawn(
        &mut self,
        mob: Living,
        mob_type: &MobType,
        tick: u64,
        config: &Config,
    ) -> Option<u64> {
        self.spawns.add(mob.species.into());
        for scope in box_scopes(&self.boxes, mob.cell) {
            self.spawns.add(scope * self.names.len() + usize::from(mob.species));
        }
        self.density.add(mob.cell, (!self.leaves_out(mob.species)).into(), 0);
        if !self.leaves_out(mob.species) {
            self.cells.add(mob.cell);
        }
        let is_farms = self.harvest.record_spawn(mob.serial, mob_type, mob.cell, config);
        config.last_tick(mob.cell, tick, is_farms && self.harvest.gap().is_some())
    }

    /// The same for a mob that somebody else has added, which is no spawn.
    pub fn record_arrival(
        &mut self,
        mob: Living,
        mob_type: &MobType,
        tick: u64,
        config: &Config,
    ) -> Option<u64> {
        let is_farms = self.harvest.record_arrival(mob.serial, mob_type, mob.cell, config);
        config.last_tick(mob.cell, tick, is_farms && self.harvest.gap().is_some())
    }

    pub fn record_leaving(&mut self, mob: Living, leaving: Leaving) {
        match leaving {
            Leaving::Vanished => self.record_vanishing(mob),
            Leaving::Cleared => self.harvest.record_death(mob.serial, mob.species, None),
            Leaving::Otherwise => {}
        }
        self.record_stay(mob);
        self.harvest.forget(mob.serial, leaving == Leaving::Vanished);
    }

    /// No farm gets such a mob. Among still mobs it counts as a spawn all the same.
    fn record_vanishing(&mut self, Living { species, cell, .. }: Living) {
        self.vanished[0] += 1;
        if self.harvest.mobs_move {
            self.spawns.retract(species.into());
            if !self.leaves_out(species) {
                self.density.retract(cell);
                self.cells.retract(cell);
            }
        }
        for scope in box_scopes(&self.boxes, cell) {
            self.vanished[scope] += 1;
            self.spawns.retract(scope * self.names.len() + usize::from(species));
        }
    }

    /// Adds the time for which a mob has taken up the monster cap, to the farm or else to where it spawned.
    #[inline]
    pub fn record_stay(&mut self, Living { serial, species, cell, held }: Living) {
        if held == 0 {
            return;
        }
        self.held[usize::from(species)] += held;
        match self.harvest.life(serial).copied() {
            Some(life) if life.is_farms => self.harvest.held[usize::from(species)] += held,
            Some(life) => {
                self.density.add(life.cell, 0, held);
                if !life.shuns_light {
                    self.harvest.undeterred.add(life.cell, 0, held);
                }
            }
            None => self.density.add(cell, 0, held),
        }
    }

    /// Says whether the farm's living mobs must now be cleared: see [`Harvest::end_tick`].
    #[inline]
    pub fn end_tick(&mut self) -> bool {
        self.spawns.end_tick();
        self.cells.ticks += 1;
        self.harvest.end_tick()
    }

    /// Whether the figure that the answer opens with is as good as it will get: the yield, or without a farm the spawns.
    /// Where there are nights, only whole days will do.
    #[inline]
    pub fn is_precise(&self, config: &Config, facts: &Facts) -> bool {
        let Some(precision) = config.precision else { return false };
        let series = if self.harvest.layout.is_some() { &self.harvest.series } else { &self.spawns };
        let counted = series.ticks().saturating_sub(config.settle);
        let is_due = counted >= config.settle.max(1)
            && counted.is_multiple_of(if facts.has_nights() { DAY as u64 } else { CHECK_INTERVAL });
        let ticks = self.spawns.ticks();
        let gives_up = config.is_open_ended && ticks >= PATIENCE && ticks.is_multiple_of(CHECK_INTERVAL);
        (is_due || gives_up)
            && match self.follows_moon(facts) {
                true => counted >= MOON,
                false => gives_up || self.is_settled(config, facts, counted, precision),
            }
    }

    fn is_settled(&self, config: &Config, facts: &Facts, counted: u64, precision: f64) -> bool {
        let Some(layout) = &self.harvest.layout else {
            return self.window(config.settle).is_settled(&self.counters(0, None), precision);
        };
        let (window, kills) = (self.harvest.window(config.settle), [Counter::Yield.index()]);
        let may_be_new_moon =
            facts.has_nights() && counted <= DAY as u64 && window.total(&kills) == 0 && layout.is_in_swamp();
        window.is_settled(&kills, precision) && !self.harvest.is_undecided() && !may_be_new_moon
    }

    /// Whether a tenth of the yield or more is of a swamp's slimes, which come and go with the moon.
    pub fn follows_moon(&self, facts: &Facts) -> bool {
        let total = |counter: Counter| self.harvest.series.window(0).total(&[counter.index()]);
        let slime = self.names.iter().position(|name| name == "slime");
        let slimes = slime.map_or(0, |species| total(Counter::Of(species as SpeciesIndex)));
        facts.has_nights()
            && 10 * slimes >= total(Counter::Yield).max(1)
            && self.harvest.layout.as_ref().is_some_and(|layout| layout.is_in_swamp())
    }

    /// The ticks after the first `settle`, or the second half of a shorter run.
    pub fn window(&self, settle: u64) -> Window<'_> {
        self.spawns.window(settle)
    }

    /// Where mobs move, bats are in no sum.
    fn leaves_out(&self, species: SpeciesIndex) -> bool {
        self.harvest.mobs_move && self.names[usize::from(species)] == "bat"
    }

    /// The counters of one species, or of all, in a scope: 0 for everywhere, then the boxes.
    pub fn counters(&self, scope: usize, species: Option<SpeciesIndex>) -> Vec<usize> {
        let all = (0..self.names.len() as SpeciesIndex)
            .filter(|&it| species.map_or(!self.leaves_out(it), |one| one == it));
        all.map(|species| scope * self.names.len() + usize::from(species)).collect()
    }
}

/// The scopes of the boxes that hold a cell.
fn box_scopes(boxes: &[NamedBox], cell: BlockPos) -> impl Iterator<Item = usize> {
    (1..).zip(boxes).filter(move |(_, named)| named.area.contains(cell)).map(|(scope, _)| scope)
}
