//! The mechanic: its state, its start, and the order of a tick.

use crate::area::{Area, ChunkPos, Loaded};
use crate::bestiary::Bestiary;
use crate::chain::Chain;
use crate::config::{CATEGORIES, Config};
use crate::leap::Leap;
use crate::lists::Lists;
use crate::mobs::Mobs;
use crate::report;
use crate::sites::Sites;
use crate::tally::Tally;
use crate::world::{Sky, Weather};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{
    Aabb, Channel, EntityId, Field, Fields, Launch, Mechanic, Plugin, Problem, Progress, Result, Step,
    Stream, Vec3, host, must_return,
};
use tickloom_spawning::Category;

/// Rises when the saved state changes its form.
const FORMAT: u8 = 1;

/// The creature pass is made when the world's age is a multiple of this.
const CREATURE_PERIOD: i64 = 400;
/// A step ends after this many chunks times ticks. When a cap opens, a tick suddenly costs a hundred
/// times as much, and a long step would run out of fuel.
const CHUNK_TICKS_PER_STEP: usize = 3600;

/// The mob spawner of 1.8.
pub struct Spawner {
    pub(crate) state: State,
    pub(crate) config: Config,
    pub(crate) chain: Chain,
    pub(crate) bestiary: Bestiary,
    pub(crate) lists: [Lists; 4],
    pub(crate) sites: Sites,
    /// Nothing if a mod decides the size of packs.
    pub(crate) leap: Option<Leap>,
    pub(crate) area: Area,
    pub(crate) loaded: Loaded,
    /// The players' chunks, for which `area` and `loaded` hold.
    pub(crate) homes: Vec<ChunkPos>,
    /// The obstacles that are not mobs: the box of each, and its size if its body gives none.
    pub(crate) others: FxHashMap<EntityId, (Aabb, (f32, f32))>,
    /// The spawner's own generator.
    pub(crate) random: Stream,
    /// Seeds the generator of each mob, which the game seeds from the clock.
    pub(crate) seeds: Stream,
    pub(crate) spawn_events: Channel<7>,
    census_events: Channel<6>,
    /// Whether the run was resumed, and the world not yet compared with the saved state.
    is_stale: bool,
}

/// What a resumed run needs.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The tick being run, or else the last one.
    pub tick: u64,
    /// In order of joining, without spectators.
    pub players: Vec<(EntityId, Vec3)>,
    /// The size of the game's hash table of eligible chunks.
    pub slots: u32,
    pub sky: Sky,
    pub mobs: Mobs,
    pub tally: Tally,
}

impl Plugin for Spawner {
    fn start(launch: &Launch) -> Result<Self> {
        let (chain, bestiary, lists) = Chain::start(launch)?;
        let facts = &chain.vanilla.terrain.facts;
        let config = Config::read(facts)?;
        let saved = tickloom_sdk::restore::<State>(FORMAT, launch)?;
        let is_stale = saved.is_some();
        let state = saved.unwrap_or_else(|| State {
            tick: launch.tick,
            players: Vec::new(),
            slots: 0,
            sky: Sky::new(facts.weather, facts.day_time(launch.tick)),
            mobs: Mobs::default(),
            tally: Tally::new(&bestiary, Vec::new(), false),
        });
        host::entities::watch("");
        let mut spawner = Self {
            leap: (!chain.pack_size_is_hooked).then(|| Leap::new(config.packs, chain.vanilla.pack_size)),
            state,
            config,
            chain,
            bestiary,
            lists,
            sites: Sites::new(0),
            area: Area::default(),
            loaded: Loaded::default(),
            homes: Vec::new(),
            others: FxHashMap::default(),
            random: Stream::take("spawner"),
            seeds: Stream::take("mob-seeds"),
            spawn_events: Channel::open("mob-spawn", ["mob", "x", "y", "z", "yaw", "variant", "role"]),
            census_events: Channel::open(
                "census",
                ["spawner_random", "seed_random", "monster", "creature", "ambient", "water"],
            ),
            is_stale,
        };
        if is_stale {
            spawner.resume()?
        } else {
            spawner.begin()?
        }
        spawner.sites.boxes = spawner.state.tally.boxes().iter().map(|named| named.area).collect();
        Ok(spawner)
    }

    fn act(&mut self, tick: u64, command: &str, arguments: &[Field]) -> Result {
        match (command, arguments.value("pos").block_pos(), arguments.value("to").text()) {
            ("why", Some(cell), _) => {
                self.catch_up(host::blocks::revision(), true);
                report::why(self, cell).iter().for_each(|line| host::report::say(tick, line))
            }
            ("weather", _, Some(name)) => self.state.sky.weather = Weather::named(name),
            _ => return Err(Problem::new(format!("the spawner has no command `{command}`"))),
        }
        Ok(())
    }

    fn save(&self) -> Vec<u8> {
        tickloom_sdk::save(FORMAT, &self.state)
    }

    fn report(&self) {
        report::give(self);
    }
}

impl Mechanic for Spawner {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        self.catch_up(step.revision, step.disturbed);
        let most = step.ticks.min((CHUNK_TICKS_PER_STEP / self.area.chunks.len().max(1)) as u32);
        let mut ticks = 0;
        while ticks == 0 || (ticks < most && !must_return()) {
            self.tick(step.first + u64::from(ticks))?;
            ticks += 1;
        }
        self.random.put();
        self.seeds.put();
        Ok(Progress { ticks, finished: false })
    }
}

impl Spawner {
    /// Takes in what others have done to blocks, entities and the streams.
    fn catch_up(&mut self, revision: u32, is_disturbed: bool) {
        if self.chain.vanilla.terrain.sync(revision) {
            self.sites.forget();
            self.lay_out_area();
            self.state.mobs.recount(&self.bestiary, &self.loaded);
        }
        if std::mem::take(&mut self.is_stale) {
            self.follow_all();
        } else if is_disturbed {
            self.follow_changes();
        }
        if is_disturbed {
            self.random.retake();
            self.seeds.retake();
        }
    }

    fn tick(&mut self, tick: u64) -> Result {
        self.state.tick = tick;
        self.state.sky.drift();
        let facts = &self.chain.vanilla.terrain.facts;
        let (day_time, has_creature_pass) = (facts.day_time(tick), facts.age(tick) % CREATURE_PERIOD == 0);
        for category in CATEGORIES {
            if self.config.makes_pass(category) && (category != Category::Creature || has_creature_pass) {
                self.pass(category)?;
            }
        }
        self.state.sky = self.state.sky.at(day_time);
        self.age_mobs();
        self.state.tally.end_tick();
        self.census_events.emit(tick, 0, || {
            let [spawner, seeds] = [&self.random, &self.seeds].map(|stream| (stream.state() as i64).into());
            let [monster, creature, ambient, water] =
                CATEGORIES.map(|category| self.state.mobs.count(category).into());
            [spawner, seeds, monster, creature, ambient, water]
        });
        Ok(())
    }

    fn begin(&mut self) -> Result {
        self.follow_all();
        self.check_scene()?;
        self.state.tally = self.fresh_tally();
        Ok(())
    }

    /// Changes nothing in the world: what has happened there is taken in by the next step, as in
    /// a run that was never stopped.
    fn resume(&mut self) -> Result {
        for mob in &mut self.state.mobs.all {
            let name = self.state.tally.names.get(usize::from(mob.species)).map_or("", String::as_str);
            let lacking = |_| {
                Problem::new(format!("the saved run has the mob `{name}`; resume with the mod that adds it"))
            };
            mob.species = self.bestiary.find(name).map_err(lacking)?;
            self.state.mobs.obstacles.insert(mob.serial, mob.bounds);
        }
        self.homes = self.homes();
        self.lay_out_area();
        self.state.mobs.recount(&self.bestiary, &self.loaded);
        if !self.state.tally.carries_on(&self.bestiary, &self.config.boxes) {
            self.state.tally = self.fresh_tally();
            self.state.mobs.all.iter_mut().for_each(|mob| mob.held = 0);
        }
        Ok(())
    }
}
