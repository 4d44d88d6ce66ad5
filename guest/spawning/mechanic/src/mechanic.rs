//! The mechanic: its start, its commands, and the order of a tick.

use crate::area::{Area, Loaded};
use crate::categories::{CATEGORIES, NAMES};
use crate::lists::Lists;
use crate::mobs::Mobs;
use crate::sites::Sites;
use crate::skip::VisitSkip;
use crate::spawner::Spawner;
use crate::state::State;
use crate::survey::Surveyor;
use crate::vanilla::Settings;
use crate::world::Terrain;
use rustc_hash::FxHashMap;
use tickloom_farm::bystanders::Bystanders;
use tickloom_farm::config::Config;
use tickloom_farm::facts::Facts;
use tickloom_farm::mob_types::MobTypes;
use tickloom_farm::sky::{Sky, Weather};
use tickloom_farm::tally::Tally;
use tickloom_farm::{report, scene, tags};
use tickloom_sdk::{
    Channel, Field, Fields, Launch, Plugin, Problem, Result, SavedState, Stream, Tickable, Update, host,
};
use tickloom_spawning::{Hooks, Round};

/// A step ends after this many chunks times ticks. When a cap opens, a tick suddenly costs a hundred
/// times as much, and a long step would run out of fuel.
const CHUNK_TICKS_PER_STEP: usize = 3600;

impl Plugin for Spawner {
    fn start(launch: &Launch) -> Result<Self> {
        let mut hooks = Hooks::new(launch)?;
        let vanilla = Settings::read()?;
        let mut terrain = Terrain::new(Facts::read());
        let mob_types = MobTypes::new(hooks.mobs(&mut vanilla.on(&mut terrain)))?;
        mob_types.narrow(&mut hooks)?;
        let lists = Lists::gather(&vanilla.replacements, &mob_types, |owner, category| {
            hooks.spawn_list(&mut vanilla.on(&mut terrain), owner.to_owned(), category)
        })?;
        let facts = &terrain.facts;
        let config = Config::read(facts, &NAMES, &mob_types)?;
        let saved = <State>::restore(launch)?;
        let is_stale = saved.is_some();
        let state = saved.unwrap_or_else(|| State {
            tick: launch.tick,
            players: Vec::new(),
            slots: 0,
            sky: Sky::new(facts.weather, facts.day_time(launch.tick)),
            mobs: Mobs::default(),
            tally: Tally::new(&mob_types, NAMES.len(), Vec::new(), false),
        });
        host::entities::watch("");
        host::physics::use_version("1.8.9");
        let has_walk_mods = hooks.wander.has_mods() || hooks.pick.has_mods() || hooks.placement.has_mods();
        let mut spawner = Self {
            has_walk_mods,
            new_tags: FxHashMap::default(),
            visit_skip: (!hooks.pack_size.has_mods() && !has_walk_mods)
                .then(|| VisitSkip::new(config.packs, vanilla.pack_size)),
            state,
            config,
            terrain,
            hooks,
            vanilla,
            mob_types,
            lists,
            sites: Sites::new(),
            area: Area::default(),
            loaded: Loaded::default(),
            player_chunks: Vec::new(),
            bystanders: Bystanders::default(),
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
        spawner.sites.boxes = spawner.state.tally.boxes.iter().map(|named| named.area).collect();
        Ok(spawner)
    }

    fn act(&mut self, tick: u64, command: &str, arguments: &[Field]) -> Result {
        match (command, arguments.value("pos").block_pos(), arguments.value("to").text()) {
            ("why", Some(cell), _) => self.between_ticks(tick, |spawner| {
                let mut survey = Surveyor::of(spawner);
                report::explain(&survey.farm(), &mut survey, cell, tick);
                Ok(())
            })?,
            ("weather", _, Some(name)) => {
                self.state.sky.weather = Weather::named(name);
                if self.config.mobs_move {
                    tags::tell_weather(name);
                }
            }
            _ => return Err(Problem::new(format!("the spawner has no command `{command}`"))),
        }
        Ok(())
    }

    fn save(&self) -> Vec<u8> {
        self.state.save()
    }

    fn report(&self) {
        let mut survey = Surveyor::of(self);
        report::give(&survey.farm(), &mut survey);
    }
}

impl Tickable for Spawner {
    fn catch_up(&mut self, update: Update) -> Result {
        if self.terrain.sync(update.revision) {
            self.sites.forget();
            self.lay_out_area();
            self.state.mobs.recount(&self.mob_types, &self.loaded);
        }
        if std::mem::take(&mut self.is_stale) {
            self.follow_all();
        } else if let Some(changes) = update.changes {
            self.follow_changes(changes);
        }
        Ok(())
    }

    fn tick(&mut self, tick: u64) -> Result {
        self.state.tick = tick;
        self.state.sky.drift();
        let facts = &self.terrain.facts;
        let day_time = facts.day_time(tick);
        let age = facts.age(tick);
        for category in CATEGORIES {
            if self.config.makes_pass(category as usize) {
                let round = Round { tick, category: category.into(), age };
                for _ in 0..self.hooks.passes(&mut self.vanilla.on(&mut self.terrain), round) {
                    self.pass(category)?;
                }
            }
        }
        self.state.sky = self.state.sky.at(day_time);
        self.age_mobs();
        let State { mobs, tally, .. } = &mut self.state;
        if tally.end_tick() {
            mobs.all
                .iter_mut()
                .filter(|mob| tally.harvest.is_farms(mob.serial))
                .for_each(|mob| mob.last_tick = Some(tick));
        }
        self.census_events.emit(tick, 0, || {
            let [spawner, seeds] = [&self.random, &self.seeds].map(|stream| (stream.state() as i64).into());
            let [monster, creature, ambient, water] =
                CATEGORIES.map(|category| self.state.mobs.count(category).into());
            [spawner, seeds, monster, creature, ambient, water]
        });
        Ok(())
    }

    /// Mobs become entities in the tick that spawns them, and it is for others to move them.
    fn write_back(&mut self) {}

    fn is_finished(&self) -> bool {
        self.state.tally.is_precise(&self.config, &self.terrain.facts)
    }

    fn streams(&mut self) -> impl IntoIterator<Item = &mut Stream> {
        [&mut self.random, &mut self.seeds]
    }

    fn max_ticks(&self) -> u32 {
        if self.hooks.passes.has_mods() {
            1
        } else {
            (CHUNK_TICKS_PER_STEP / self.area.chunks.len().max(1)) as u32
        }
    }
}

impl Spawner {
    fn begin(&mut self) -> Result {
        scene::place_player(&self.config, &mut Surveyor::of(self));
        self.follow_all();
        let survey = Surveyor::of(self);
        scene::check(&self.config, &survey.farm().players, &survey)?;
        self.state.tally = self.fresh_tally()?;
        Ok(())
    }

    fn fresh_tally(&self) -> Result<Tally> {
        let mut survey = Surveyor::of(self);
        scene::fresh_tally(
            &self.config,
            &self.terrain.facts,
            &self.mob_types,
            &survey.farm().players,
            &mut survey,
        )
    }

    /// What has happened in the world is taken in by the next step, as in a run that was never stopped.
    fn resume(&mut self) -> Result {
        for mob in &mut self.state.mobs.all {
            mob.species = self.state.tally.renumber(mob.species, &self.mob_types)?;
            self.state.mobs.obstacles.insert(mob.serial, mob.bounds);
        }
        self.player_chunks = self.player_chunks();
        self.lay_out_area();
        self.state.mobs.recount(&self.mob_types, &self.loaded);
        if !self.state.tally.carries_on(&self.mob_types, &self.config) {
            self.state.tally = self.fresh_tally()?;
            self.state.mobs.all.iter_mut().for_each(|mob| mob.held = 0);
        }
        Ok(())
    }
}
