//! One run of the fight.

mod commands;
mod explosion;
mod hazards;
mod player_scan;
mod report;
mod search;
mod setup;
mod sync;

use crate::arena::Arena;
use crate::dragon::Dragon;
use crate::entities::{Arrivals, Cloud, Crystals, Hazards, Players, Potency};
use crate::tally::Tally;
use crate::world::World;
use player_scan::PlayerScan;
use serde::{Deserialize, Serialize};
use sync::HostSync;
use tickloom_sdk::{
    Field, Launch, Plugin, Problem, Result, SavedState, Stream, Tickable, Update, Value, host,
};

/// The dragon's mechanic.
pub struct Fight {
    dragon: Dragon,
    world: World,
    scan: PlayerScan,
    sync: HostSync,
}

impl Tickable for Fight {
    #[inline]
    fn catch_up(&mut self, update: Update) -> Result {
        self.world.tick = update.tick;
        self.world.terrain.sync(update.revision);
        self.sync.catch_up(update.changes, &mut self.dragon, &mut self.world)
    }

    /// The fight's bookkeeping, then the entities from oldest to newest.
    #[inline]
    fn tick(&mut self, tick: u64) -> Result {
        let Self { dragon, world, scan, .. } = self;
        world.tick = tick;
        if scan.tick(world) {
            setup::reset_dragon(dragon, world);
        }
        if scan.found_player() {
            world.crystals.tick_count();
        }
        if world.arena.has_fight() {
            world.crystals.light_fires(&mut world.terrain);
        }
        if !dragon.entity().is_gone() {
            dragon.tick(world);
        }
        hazards::tick(dragon, world);
        Ok(())
    }

    fn write_back(&mut self) {
        self.sync.write_back(&self.dragon, &mut self.world);
    }

    fn is_finished(&self) -> bool {
        self.dragon.entity().is_gone() && self.world.hazards.is_empty()
    }

    fn streams(&mut self) -> impl IntoIterator<Item = &mut Stream> {
        [&mut self.world.random]
    }
}

/// Released, with every type in it: see [`SavedState`] before you add, remove or move a field.
#[derive(Serialize, Deserialize)]
struct SavedV1 {
    phase: String,
    dragon: Dragon,
    arena: Arena,
    players: Players,
    crystals: Crystals,
    hazards: Hazards,
    arrivals: Arrivals,
    scan: PlayerScan,
    tally: Tally,
}

impl SavedState for SavedV1 {
    type Previous = ();
}

#[derive(Serialize, Deserialize)]
struct Saved {
    fight: SavedV1,
    /// One for each cloud.
    potencies: Vec<Potency>,
    /// The number of the dragon's phase, which other mods may change. None where the tags were not obeyed.
    phase_number: Option<u32>,
}

impl SavedState for Saved {
    type Previous = SavedV1;
}

impl From<SavedV1> for Saved {
    fn from(fight: SavedV1) -> Self {
        let potencies =
            fight.hazards.clouds().map(|cloud| Cloud::vanilla(cloud.is_breath()).potency).collect();
        Self { fight, potencies, phase_number: None }
    }
}

impl Plugin for Fight {
    fn start(launch: &Launch) -> Result<Self> {
        let mut world = World::new(launch)?;
        let sync = HostSync::new(launch.saved.is_some());
        let Some(saved) = Saved::restore(launch)? else {
            let (dragon, scan) = setup::begin(&mut world)?;
            sync::adopt_hazards(&mut world)?;
            let mut fight = Self { dragon, world, scan, sync };
            fight.write_back();
            return Ok(fight);
        };
        let SavedV1 { phase, mut dragon, arena, players, crystals, mut hazards, arrivals, scan, tally } =
            saved.fight;
        hazards.clouds_mut().zip(saved.potencies).for_each(|(cloud, potency)| cloud.potency = potency);
        let index = world.phases.iter().position(|known| known.name == phase).ok_or_else(|| {
            Problem::new(format!(
                "the run was saved in the phase {phase}, which a mod added; resume it with that mod"
            ))
        })?;
        let (id, phase) = (dragon.entity().id(), index as u32);
        dragon.resume_in(phase);
        if saved.phase_number.is_none() {
            host::entities::set_tag(id, "HurtTime", &Value::None);
        }
        if saved.phase_number.is_none_or(|number| host::entities::tag(id, "DragonPhase") == number.into()) {
            host::entities::set_tag(id, "DragonPhase", &phase.into());
        }
        let world = World { phase, arena, players, crystals, hazards, arrivals, tally, ..world };
        Ok(Self { dragon, world, scan, sync })
    }

    fn act(&mut self, tick: u64, command: &str, arguments: &[Field]) -> Result {
        self.between_ticks(tick, |fight| {
            commands::run(command, arguments, &mut fight.dragon, &mut fight.world)
        })
    }

    fn save(&self) -> Vec<u8> {
        let Self { dragon, world, scan, .. } = self;
        let World { arena, players, crystals, hazards, arrivals, tally, .. } = world;
        let fight =
            (&dragon.phase(world).name, dragon, arena, players, crystals, hazards, arrivals, scan, tally);
        let potencies: Vec<_> = hazards.clouds().map(|cloud| cloud.potency).collect();
        tickloom_sdk::save(Saved::VERSION, &(fight, potencies, Some(world.phase)))
    }

    fn report(&self) {
        report::give(&self.dragon, &self.world, self.scan.awaits_reset());
    }
}
