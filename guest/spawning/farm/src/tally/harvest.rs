//! What becomes of the farm's mobs.

use super::density::Density;
use crate::config::{Config, FarmConfig};
use crate::geometry::grown;
use crate::layout::{Gap, Layout, Origin};
use crate::mob_types::{MobType, SpeciesIndex};
use crate::rates::{Series, Window};
use crate::survey::Living;
use crate::tags::Death;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tickloom_sdk::{BlockPos, Body};
use tickloom_spawning::mob;

/// The farm is judged once its mobs have lived for so many ticks in all, or so many of them have left.
const TRIAL: (u64, u64) = (100_000, 30);
/// By then it must have killed one mob in so many.
const SPAWNS_PER_KILL: u64 = 50;
/// So many mobs that outlive a hit of this much for so many ticks are waiting for a sword.
const PILE: (u64, f32, u64) = (12, 8.0, 200);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Harvest {
    pub layout: Option<Layout>,
    /// The settings that it was found with.
    pub asked: FarmConfig,
    pub mobs_move: bool,
    has_nights: bool,
    /// By serial number.
    lives: BTreeMap<u64, Life>,
    /// See [`Counter`].
    pub series: Series,
    /// By species, the ticks for which the farm's mobs took up the monster cap.
    pub held: Vec<u64>,
    /// Where those outside it did that light does not stop.
    pub undeterred: Density,
    /// Nothing once the farm has been judged.
    trial: Option<Trial>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Life {
    /// Where it spawned.
    pub cell: BlockPos,
    pub is_farms: bool,
    pub shuns_light: bool,
    is_over: bool,
    /// When it took a heavy hit.
    wounded: Option<u64>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Trial {
    lived: u64,
    spawns: u64,
    left: u64,
    kills: u64,
    has_killed: bool,
}

#[derive(Clone, Copy)]
pub enum Counter {
    Spawns,
    Yield,
    /// By a box or the like.
    Cleared,
    By(Death),
    Of(SpeciesIndex),
}

impl Counter {
    pub fn index(self) -> usize {
        match self {
            Self::Spawns => 0,
            Self::Yield => 1,
            Self::Cleared => 2,
            Self::By(death) => 3 + death as usize,
            Self::Of(species) => 3 + Death::ALL.len() + usize::from(species),
        }
    }
}

impl Harvest {
    pub fn new(layout: Option<Layout>, config: &Config, has_nights: bool, species: usize) -> Self {
        let is_open = |layout: &Layout| layout.origin != Origin::Boxes && layout.gap.is_none();
        let is_judged = config.farm.as_built.is_none()
            && config.lifetime.is_none()
            && layout.as_ref().is_some_and(is_open);
        let (asked, mobs_move, trial) = (config.farm, config.mobs_move, is_judged.then(Trial::default));
        let mut harvest = Self { layout, asked, mobs_move, has_nights, trial, ..Self::empty(species) };
        harvest.start_counting();
        harvest
    }

    fn start_counting(&mut self) {
        let counters = Counter::Of(0).index() + self.held.len();
        self.series = if self.has_nights { Series::for_days(counters) } else { Series::new(counters) };
    }

    pub fn window(&self, settle: u64) -> Window<'_> {
        if self.has_nights { self.series.window(settle).by_days() } else { self.series.window(settle) }
    }

    /// That of still mobs, with no farm but the boxes.
    pub fn empty(species: usize) -> Self {
        let series = Series::new(Counter::Of(0).index() + species);
        Self { series, held: vec![0; species], ..Self::default() }
    }

    /// Whether mobs spawn in it, but too few have yet to tell whether it kills them.
    pub fn is_undecided(&self) -> bool {
        self.trial.is_some_and(|trial| trial.spawns > 0 && trial.kills == 0)
    }

    /// Whether the farm's mobs are taken to be cleared, and why.
    pub fn gap(&self) -> Option<&Gap> {
        self.layout.as_ref()?.gap.as_ref()
    }

    /// Whether such a mob in this cell is the farm's. A box takes all but bats, and a farm that was found only monsters.
    #[inline]
    pub fn claims(&self, mob_type: &MobType, cell: BlockPos, config: &Config) -> bool {
        match &self.layout {
            Some(layout) if layout.origin != Origin::Boxes => mob_type.is_monster() && layout.contains(cell),
            _ => mob_type.id != mob::BAT && config.boxes.iter().any(|named| named.area.contains(cell)),
        }
    }

    /// Follows a mob that has spawned, and says whether it is the farm's.
    pub fn record_spawn(&mut self, serial: u64, mob_type: &MobType, cell: BlockPos, config: &Config) -> bool {
        let is_farms = self.claims(mob_type, cell, config);
        self.follow(serial, mob_type, cell, is_farms);
        if is_farms {
            self.series.add(Counter::Spawns.index());
            self.trial.iter_mut().for_each(|trial| trial.spawns += 1);
        }
        is_farms
    }

    /// Follows a mob that somebody else has added. A cube in or under the farm is taken for a piece of one of its own.
    pub fn record_arrival(
        &mut self,
        serial: u64,
        mob_type: &MobType,
        cell: BlockPos,
        config: &Config,
    ) -> bool {
        let is_under =
            |layout: &Layout| cell.y <= layout.area.max.y && grown(layout.area, 4, 64).contains(cell);
        let is_farms = self.claims(mob_type, cell, config)
            || mob_type.is_cube() && self.layout.as_ref().is_some_and(is_under);
        self.follow(serial, mob_type, cell, is_farms);
        is_farms
    }

    fn follow(&mut self, serial: u64, mob_type: &MobType, cell: BlockPos, is_farms: bool) {
        let shuns_light = mob_type.shuns_light();
        self.lives.insert(serial, Life { cell, is_farms, shuns_light, is_over: false, wounded: None });
    }

    pub fn life(&self, serial: u64) -> Option<&Life> {
        self.lives.get(&serial)
    }

    pub fn is_farms(&self, serial: u64) -> bool {
        self.life(serial).is_some_and(|life| life.is_farms)
    }

    /// Takes in what somebody else has done to a mob that had this health.
    #[inline]
    pub fn record_change(&mut self, mob: Living, health: f32, body: &Body, is_retagged: bool) {
        if body.health < health || is_retagged {
            if let Some(death) = Death::of(body.id, body.health) {
                self.record_death(mob.serial, mob.species, Some(death));
            } else if let Some(life) =
                self.lives.get_mut(&mob.serial).filter(|_| health - body.health >= PILE.1)
            {
                life.wounded.get_or_insert(self.series.ticks());
            }
        }
    }

    /// A mob counts once, for the first thing that ends it. `None` is a box or the like.
    pub fn record_death(&mut self, serial: u64, species: SpeciesIndex, death: Option<Death>) {
        let Some(life) = self.lives.get_mut(&serial).filter(|life| !life.is_over) else { return };
        life.is_over = true;
        if life.is_farms && death.is_none_or(Death::is_yield) {
            for counter in [Counter::Yield, Counter::Of(species), death.map_or(Counter::Cleared, Counter::By)]
            {
                self.series.add(counter.index());
            }
            self.trial.iter_mut().for_each(|trial| trial.kills += 1);
        }
    }

    /// Stops following a mob. One that despawns in the tick of its spawn never was the farm's.
    pub fn forget(&mut self, serial: u64, has_vanished: bool) {
        let Some(life) = self.lives.remove(&serial) else { return };
        if life.is_farms && has_vanished {
            self.series.retract(Counter::Spawns.index());
        }
        if let Some(trial) = self.trial.as_mut().filter(|_| life.is_farms) {
            if has_vanished { trial.spawns -= 1 } else { trial.left += 1 }
        }
    }

    /// Says whether the farm has just been given up as built, so that its living mobs must be cleared.
    #[inline]
    pub fn end_tick(&mut self) -> bool {
        self.series.end_tick();
        self.trial.is_some() && self.series.ticks().is_multiple_of(PILE.2 / 2) && self.judge()
    }

    #[cold]
    fn judge(&mut self) -> bool {
        let (Some(trial), Some(layout), now) = (&mut self.trial, &mut self.layout, self.series.ticks())
        else {
            return false;
        };
        let living = || self.lives.values().filter(|life| life.is_farms && !life.is_over);
        trial.lived += living().count() as u64 * (PILE.2 / 2);
        let pile =
            living().filter(|life| life.wounded.is_some_and(|tick| tick + PILE.2 <= now)).count() as u64;
        let is_due = !trial.has_killed && (trial.lived >= TRIAL.0 || trial.left >= TRIAL.1);
        if pile >= PILE.0 && trial.kills < 3 * pile {
            layout.gap = Some(Gap::Sword);
        } else if is_due && trial.kills * SPAWNS_PER_KILL < trial.spawns {
            layout.gap = Some(Gap::NoKilling);
        } else {
            trial.has_killed |= is_due;
            return false;
        }
        self.trial = None;
        self.start_counting();
        // They were not cleared in time, and would swell the first figures.
        self.lives.values_mut().for_each(|life| life.is_over = true);
        true
    }
}
