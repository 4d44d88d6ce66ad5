//! One run of the fight.

mod beds;
mod card;
mod commands;
mod explosion;
mod hazards;
mod player_scan;
mod report;
mod runner;
mod search;
mod setup;
mod sync;

use crate::arena::Arena;
use crate::dragon::Dragon;
use crate::entities::{Arrivals, Cloud, Crystals, Hazards, Players, Potency, Wounds};
use crate::kill::Kill;
use crate::tally::Tally;
use crate::world::World;
use card::Card;
use player_scan::PlayerScan;
use runner::{Orders, Runner};
use serde::{Deserialize, Serialize};
use sync::HostSync;
use tickloom_sdk::{
    Field, Launch, Plugin, Problem, Result, SavedState, Stream, Tickable, Update, Value, host, settings,
};

/// The dragon's mechanic.
pub struct Fight {
    dragon: Dragon,
    world: World,
    scan: PlayerScan,
    sync: HostSync,
    /// If the player performs a bed kill.
    runner: Option<(Orders, Runner)>,
    card: Option<Card>,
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
        let Self { dragon, world, scan, runner, .. } = self;
        world.tick = tick;
        let mut runner = runner.as_mut().filter(|_| !is_decided(world));
        if let Some((orders, runner)) = &mut runner {
            runner.act(orders, dragon, world)?;
        }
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
        if let Some((orders, runner)) = runner.filter(|_| !world.tally.is_killed()) {
            world.kill.failure = runner.failure(orders, dragon, world);
        }
        Ok(())
    }

    fn write_back(&mut self) {
        self.sync.write_back(&self.dragon, &mut self.world);
    }

    fn is_finished(&self) -> bool {
        self.dragon.entity().is_gone() && self.world.hazards.is_empty()
            || self.runner.is_some() && is_decided(&self.world)
    }

    fn streams(&mut self) -> impl IntoIterator<Item = &mut Stream> {
        [&mut self.world.random]
    }
}

/// Whether a bed kill is won or lost.
fn is_decided(world: &World) -> bool {
    world.tally.is_killed() || world.kill.failure.is_some()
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
struct SavedV2 {
    fight: SavedV1,
    /// One for each cloud.
    potencies: Vec<Potency>,
    /// The number of the dragon's phase, which other mods may change. None in a state of version 1, which left the tags stale.
    phase_number: Option<u32>,
}

impl SavedState for SavedV2 {
    type Previous = SavedV1;
}

impl From<SavedV1> for SavedV2 {
    fn from(fight: SavedV1) -> Self {
        let potencies =
            fight.hazards.clouds().map(|cloud| Cloud::vanilla(cloud.is_breath()).potency).collect();
        Self { fight, potencies, phase_number: None }
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    earlier: SavedV2,
    wounds: Wounds,
    kill: Kill,
    runner: Option<Runner>,
    card: Option<Card>,
}

impl SavedState for Saved {
    type Previous = SavedV2;
}

impl From<SavedV2> for Saved {
    fn from(earlier: SavedV2) -> Self {
        Self { earlier, wounds: Wounds::default(), kill: Kill::default(), runner: None, card: None }
    }
}

impl Plugin for Fight {
    fn start(launch: &Launch) -> Result<Self> {
        let mut world = World::new(launch)?;
        let sync = HostSync::new(launch.saved.is_some());
        let orders = Orders::read();
        let Some(Saved { earlier: saved, wounds, kill, runner, card }) = Saved::restore(launch)? else {
            let (dragon, scan) = setup::begin(orders.as_ref(), &mut world)?;
            let card = settings::flag("card").then(|| Card::survey(&mut world));
            let runner = orders.map(|orders| (orders, Runner::default()));
            sync::adopt_hazards(&mut world)?;
            let mut fight = Self { dragon, world, scan, sync, runner, card };
            fight.write_back();
            return Ok(fight);
        };
        if orders.is_some() && runner.is_none() {
            let cause = "the saved run performs no such kill; resume it with its own scenario, such as `perch`, `one-cycle-recorded` or `zero-cycle-recorded`";
            return Err(Problem::with_setting("technique", cause));
        }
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
        let world =
            World { phase, arena, players, crystals, hazards, arrivals, wounds, tally, kill, ..world };
        Ok(Self { dragon, world, scan, sync, runner: orders.zip(runner), card })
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
        let (earlier, runner) = ((fight, potencies, Some(world.phase)), self.runner.as_ref().map(|it| &it.1));
        tickloom_sdk::save(Saved::VERSION, &(earlier, &world.wounds, &world.kill, runner, &self.card))
    }

    fn report(&self) {
        self.card.iter().for_each(|card| card.report(&self.world));
        report::give_kill(self.runner.as_ref(), &self.dragon, &self.world);
        report::give(&self.dragon, &self.world, self.scan.awaits_reset());
    }
}
