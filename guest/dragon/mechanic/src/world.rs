//! Everything in the fight but the dragon. Each part keeps its own data.

use crate::arena::Arena;
use crate::entities::{Arrivals, Cloud, Crystals, Hazards, Players, SectionEntry, Wounds};
use crate::events::{Events, WEAPONS};
use crate::kill::Kill;
use crate::rules::Rules;
use crate::tally::Tally;
use crate::terrain::{Rays, Terrain};
use crate::vanilla::{self, Vanilla, nodes};
use tickloom_dragon::{
    Attack, Choice, CloudSite, Hooks, Impact, Interest, Node, Phase, PhaseId, Purpose, Request, Weapon,
};
use tickloom_sdk::{BlockPos, EntityId, Launch, Plugin, Random, Result, Stream, Value, Vec3, refuse};

const DRAGON_STREAM: &str = "dragon";
/// Gives a new dragon's yaw and the strength of an explosion's rays.
pub const WORLD_STREAM: &str = "world";
/// Stands for the generators that the game never seeds.
pub const UNSEEDED_STREAM: &str = "unseeded";

/// The names of each [`Purpose`], by which a mod narrows the hook `draw`.
const PURPOSES: [&str; 9] = [
    "first-yaw",
    "first-head-yaw",
    "turning-round",
    "waypoint-height",
    "healer-search",
    "growl",
    "knockback",
    "blast-ray",
    "fire",
];

pub struct World {
    /// The tick being run; during a command, the next.
    pub tick: u64,
    /// The dragon's phase, as hooks are told it.
    pub phase: PhaseId,
    pub hooks: Hooks,
    pub vanilla: Vanilla,
    /// The game's phases and those of mods, by `PhaseId`.
    pub phases: Vec<Phase>,
    /// The dragon's generator.
    pub random: Stream,
    pub rules: Rules,
    pub events: Events,
    pub terrain: Terrain,
    pub last_rays: Option<Rays>,
    pub arena: Arena,
    pub players: Players,
    pub crystals: Crystals,
    pub hazards: Hazards,
    pub arrivals: Arrivals,
    pub wounds: Wounds,
    pub tally: Tally,
    pub kill: Kill,
}

impl World {
    /// A world with no entities yet.
    pub fn new(launch: &Launch) -> Result<Self> {
        let mut hooks = Hooks::new(launch)?;
        let mut vanilla = Vanilla::start(launch)?;
        let phases = hooks.phases(&mut vanilla);
        vanilla.set_phase_count(phases.len());
        for hook in
            [&mut hooks.route, &mut hooks.action, &mut hooks.flight, &mut hooks.damage, &mut hooks.waypoint]
        {
            hook.narrow(phases.iter().map(|phase| phase.name.as_str()).zip(0..))?;
        }
        hooks.draw.narrow(PURPOSES.into_iter().zip(0..))?;
        let origin = if launch.saved.is_none() { hooks.origin(&mut vanilla) } else { vanilla::ORIGIN };
        Ok(Self {
            tick: launch.tick,
            phase: 0,
            hooks,
            vanilla,
            phases,
            random: Stream::take(DRAGON_STREAM),
            rules: Rules::read(),
            events: Events::open(),
            terrain: Terrain::default(),
            last_rays: None,
            arena: Arena::new(origin),
            players: Players::default(),
            crystals: Crystals::default(),
            hazards: Hazards::default(),
            arrivals: Arrivals::default(),
            wounds: Wounds::default(),
            tally: Tally::default(),
            kill: Kill::default(),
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
        self.choose_player(Interest::NearPerch, self.players.nearest(perch))
    }

    /// The index of the player whom the dragon turns to, if the game has found this one.
    #[inline]
    pub fn choose_player(&mut self, interest: Interest, found: Option<usize>) -> Option<usize> {
        let id = found.map(|index| self.players[index].id());
        let chosen = self.choose(interest, id);
        if chosen == id {
            return found;
        }
        let chosen = chosen?;
        let index = self.players.index_of(chosen).filter(|&index| self.players[index].is_present());
        index.or_else(|| {
            refuse("target", &format!("gave the entity {chosen}, which is not a player in the fight"))
        })
    }

    /// The same for the crystal that heals it.
    pub fn choose_healer(&mut self, found: Option<usize>) -> Option<usize> {
        let id = found.map(|index| self.crystals[index].id);
        let chosen = self.choose(Interest::Healer, id);
        if chosen == id {
            return found;
        }
        let chosen = chosen?;
        let index = self.crystals.iter().position(|crystal| crystal.id == chosen && crystal.stands());
        index.or_else(|| {
            refuse("target", &format!("gave the entity {chosen}, which is not a standing crystal"))
        })
    }

    #[inline]
    fn choose(&mut self, interest: Interest, found: Option<EntityId>) -> Option<EntityId> {
        self.hooks.target(&mut self.vanilla, Choice { tick: self.tick, phase: self.phase, interest, found })
    }

    /// A whole number below `bound` from the dragon's generator, or for 0 a fraction.
    #[inline(always)]
    pub fn draw(&mut self, purpose: Purpose, bound: u32) -> f64 {
        self.draw_if(true, purpose, bound)
    }

    /// The same, of which mods hear only if `modded`.
    #[inline(always)]
    pub fn draw_if(&mut self, modded: bool, purpose: Purpose, bound: u32) -> f64 {
        let mut random = *self.random;
        let value = self.ask_for_draw(modded, &mut random, purpose, bound);
        *self.random = random;
        value
    }

    /// The same from another generator.
    #[inline(always)]
    pub fn draw_from(&mut self, random: &mut Random, purpose: Purpose, bound: u32) -> f64 {
        self.ask_for_draw(true, random, purpose, bound)
    }

    #[inline(always)]
    fn ask_for_draw(&mut self, modded: bool, random: &mut Random, purpose: Purpose, bound: u32) -> f64 {
        let request = Request { tick: self.tick, phase: self.phase, purpose, bound, random: random.state() };
        let drawn = self.hooks.when(modded).draw(&mut self.vanilla, purpose as usize, request);
        *random = Random::from_state(drawn.random);
        drawn.value
    }

    /// Strikes or pushes the player with this index.
    pub fn strike(&mut self, index: usize, weapon: Weapon, impact: Impact) {
        let Self { tick, events, .. } = self;
        let player = &mut self.players[index];
        let attack = Attack { tick: *tick, player: player.id(), weapon, impact };
        let Impact { amount, mut push } = self.hooks.strike(&mut self.vanilla, attack);
        let source = WEAPONS[weapon as usize];
        // A wing pushes before it strikes.
        if let Some(push) = push.take_if(|_| weapon == Weapon::Wing) {
            player.push(source, push, *tick, events);
        }
        if amount > 0.0 {
            player.strike(source, amount, *tick, events);
            if self.rules.hurts_players && !self.kill.is_dodging && player.can_be_hurt() {
                player.lose_health(self.wounds.take(player.id(), weapon, amount, *tick));
            }
        }
        if let Some(push) = push {
            player.push(source, push, *tick, events);
        }
    }

    pub fn lay_cloud(&mut self, pos: Vec3, is_breath: bool) {
        if let Some(cloud) =
            self.hooks.lay_cloud(&mut self.vanilla, CloudSite { tick: self.tick, pos, is_breath })
        {
            self.hazards.spawn_cloud(cloud.pos, Cloud::new(&cloud, is_breath), self.tick, &self.events);
        }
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
        if !self.events.broken.is_open() {
            return;
        }
        cells.sort_unstable_by_key(|cell| (cell.x, cell.y, cell.z));
        for BlockPos { x, y, z } in cells {
            self.events.broken.emit(self.tick, 0, || [by.into(), x.into(), y.into(), z.into()]);
        }
    }
}
