//! Everything in the fight but the dragon. Each part keeps its own data.

use crate::arena::Arena;
use crate::entities::{Arrivals, Crystals, Hazards, Players, SectionEntry};
use crate::events::Events;
use crate::rules::Rules;
use crate::tally::Tally;
use crate::terrain::Terrain;
use crate::vanilla::{self, Vanilla, nodes};
use tickloom_dragon::{Hooks, Node, Phase};
use tickloom_sdk::{BlockPos, EntityId, Launch, Plugin, Result, Stream, Value, Vec3};

const DRAGON_STREAM: &str = "dragon";
/// Gives a new dragon's yaw and the strength of an explosion's rays.
pub const WORLD_STREAM: &str = "world";
/// Stands for the generators that the game never seeds.
pub const UNSEEDED_STREAM: &str = "unseeded";

pub struct World {
    /// The tick being run; during a command, the next.
    pub tick: u64,
    pub hooks: Hooks,
    pub vanilla: Vanilla,
    /// The game's phases and those of mods, by `PhaseId`.
    pub phases: Vec<Phase>,
    /// The dragon's generator.
    pub random: Stream,
    pub rules: Rules,
    pub events: Events,
    pub terrain: Terrain,
    pub arena: Arena,
    pub players: Players,
    pub crystals: Crystals,
    pub hazards: Hazards,
    pub arrivals: Arrivals,
    pub tally: Tally,
}

impl World {
    /// A world with no entities yet.
    pub fn new(launch: &Launch) -> Result<Self> {
        let mut hooks = Hooks::new(launch)?;
        let mut vanilla = Vanilla::start(launch)?;
        let phases = hooks.phases(&mut vanilla);
        vanilla.set_phase_count(phases.len());
        for hook in [&mut hooks.route, &mut hooks.action, &mut hooks.flight, &mut hooks.damage] {
            hook.narrow(phases.iter().map(|phase| phase.name.as_str()).zip(0..))?;
        }
        let origin = if launch.saved.is_none() { hooks.origin(&mut vanilla) } else { vanilla::ORIGIN };
        Ok(Self {
            tick: launch.tick,
            hooks,
            vanilla,
            phases,
            random: Stream::take(DRAGON_STREAM),
            rules: Rules::read(),
            events: Events::open(),
            terrain: Terrain::default(),
            arena: Arena::new(origin),
            players: Players::default(),
            crystals: Crystals::default(),
            hazards: Hazards::default(),
            arrivals: Arrivals::default(),
            tally: Tally::default(),
        })
    }

    /// Whether an entity is in a chunk where the game moves entities.
    #[inline]
    pub fn is_ticking(&self, section: SectionEntry) -> bool {
        let origin = self.arena.origin();
        section.is_within((origin.x >> 4, origin.z >> 4), self.rules.ticking_chunks)
            || self.players.any_within(section, self.rules.player_chunks)
    }

    /// The first free cell above the origin.
    #[inline]
    pub fn perch(&mut self) -> BlockPos {
        self.arena.perch(&mut self.terrain)
    }

    pub fn perch_centre(&mut self) -> Vec3 {
        self.perch().corner() + Vec3::new(0.5, 0.5, 0.5)
    }

    pub fn player_nearest_perch(&mut self) -> Option<usize> {
        let perch = self.perch().corner();
        self.players.nearest(perch)
    }

    /// The nodes over the blocks as they are now.
    pub fn make_nodes(&mut self) -> Vec<Node> {
        if self.hooks.nodes.has_mods() {
            return self.hooks.nodes(&mut self.vanilla, self.arena.origin());
        }
        // `Vanilla` would copy the blocks a second time.
        nodes::of_the_game(&mut self.terrain, self.arena.origin())
    }

    pub fn record_draw(&self, dragon: EntityId, purpose: &str, bound: Option<i32>, value: impl Into<Value>) {
        self.events.draw.emit(self.tick, dragon, || [purpose.into(), bound.into(), value.into()]);
    }

    pub fn record_broken(&self, mut cells: Vec<BlockPos>, by: &str) {
        cells.sort_unstable_by_key(|cell| (cell.x, cell.y, cell.z));
        for BlockPos { x, y, z } in cells {
            self.events.broken.emit(self.tick, 0, || [by.into(), x.into(), y.into(), z.into()]);
        }
    }
}
