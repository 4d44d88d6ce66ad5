//! The mechanic: the order of a tick, its start, and its commands.

use crate::area::{Area, MAX_PLAYERS};
use crate::census::Census;
use crate::despawning::Despawning;
use crate::mobs::Mobs;
use crate::nursery::Nursery;
use crate::rules::{Moment, Rules};
use crate::sites::Sites;
use crate::spawner::{Spawner, State};
use crate::species::{CATEGORIES, CATEGORY_NAMES};
use crate::survey::Surveyor;
use crate::tracking::{Others, Tracking};
use crate::visit::{TRIES_PER_PACK, Visit};
use crate::world::Terrain;
use rustc_hash::FxHashMap;
use tickloom_farm::hooks::CHUNKS_PER_PLAYER;
use tickloom_farm::outcome::Outcome;
use tickloom_farm::sky::{Sky, Weather};
use tickloom_farm::tally::Tally;
use tickloom_farm::{report, scene, tags};
use tickloom_sdk::{
    Channel, Field, Fields, Launch, Plugin, Problem, Result, SavedState, Stream, Tickable, Update, host,
};
use tickloom_spawning::{MobCategory, Round};

impl Tickable for Spawner {
    fn tick(&mut self, tick: u64) -> Result {
        // The clocks advance before the spawner runs.
        let (age, day_time) = (self.terrain.facts.age(tick + 1), self.terrain.facts.day_time(tick + 1));
        self.state.tick = tick;
        self.state.sky.drift();
        self.state.sky = Moment::new(self.state.sky, day_time, self.terrain.changes).sky;

        // The game makes one pass. Mods may ask for more, or for none.
        let Rules { config, hooks, vanilla, .. } = &self.rules;
        let passes = CATEGORIES.map(|category| match config.makes_pass(category as usize) {
            true => hooks.passes(&mut vanilla.on(&mut self.terrain), Round { tick, category, age }),
            false => 0,
        });
        for pass in 0..passes.into_iter().fold(1, u32::max) {
            self.take_census();
            let open = Vec::from_iter(
                CATEGORIES.into_iter().filter(|&it| pass < passes[it as usize] && self.open(it)),
            );
            self.shuffle_chunks();
            match self.rules.hooks.any_has_mods() {
                true => self.visit_chunks::<true>(&open, day_time),
                false => self.visit_chunks::<false>(&open, day_time),
            }
        }

        let State { sky, mobs, tally, .. } = &mut self.state;
        Despawning { rules: &self.rules, area: &self.area, terrain: &mut self.terrain, sky: *sky, tick }.run(
            mobs,
            tally,
            &mut self.seeds,
            &mut self.new_tags,
        );
        if tally.end_tick() {
            mobs.all
                .iter_mut()
                .filter(|mob| tally.harvest.is_farms(mob.serial))
                .for_each(|mob| mob.last_tick = Some(tick));
        }
        self.record_census();
        Ok(())
    }

    fn catch_up(&mut self, update: Update) -> Result {
        let has_new_blocks = self.terrain.sync(update.revision);
        if has_new_blocks {
            self.sites.forget();
        }
        let was_stale = std::mem::take(&mut self.is_stale);
        if was_stale {
            self.tracking().follow_all();
        } else if let Some(changes) = update.changes {
            self.tracking().follow(changes);
        }
        let have_players_changed = std::mem::take(&mut self.others.have_players_changed);
        if (was_stale || has_new_blocks || have_players_changed) && self.lay_out_area()? || was_stale {
            self.load_chunks();
        }
        Ok(())
    }

    /// Mobs become entities in the tick that spawns them, and it is for others to move them.
    fn write_back(&mut self) {}

    fn is_finished(&self) -> bool {
        self.state.tally.is_precise(&self.rules.config, &self.terrain.facts)
    }

    fn streams(&mut self) -> impl IntoIterator<Item = &mut Stream> {
        [&mut self.random, &mut self.seeds]
    }

    /// A tick that surveys new ground costs a hundred times as much as the next.
    fn max_ticks(&self) -> u32 {
        1
    }
}

impl Spawner {
    fn take_census(&mut self) {
        self.census.take(&mut self.state.mobs.all, &self.rules, &self.area, &mut self.terrain);
    }

    /// Tests a category's global cap, and gives each player their own.
    fn open(&mut self, category: MobCategory) -> bool {
        let Self { rules, terrain, area, census, state, .. } = self;
        let cap = rules.cap(category, area.count, terrain);
        let for_one = if area.count == CHUNKS_PER_PLAYER {
            cap
        } else {
            rules.cap(category, CHUNKS_PER_PLAYER, terrain)
        };
        let local_caps = area.players.iter().map(|&(player, _)| {
            match rules.hooks.player_cap(&mut rules.vanilla.on(terrain), category, player) {
                // Unless a mod has changed it, it follows the hook `cap`.
                Some(own) if own == rules.vanilla.caps[category as usize] => for_one,
                own => own.unwrap_or(u32::MAX),
            }
        });
        let is_open = census.counts[category as usize] < cap && census.open(category, local_caps);
        state.tally.record_pass(category as usize, !is_open, cap);
        if !is_open {
            let tries = area.chunks.len() as u32 * rules.config.packs * TRIES_PER_PACK;
            state.tally.funnel[category as usize].add(Outcome::CapFull, false, tries.into());
        }
        is_open
    }

    fn shuffle_chunks(&mut self) {
        self.order.clear();
        self.order.extend(0..self.area.chunks.len() as u32);
        let mut random = *self.random;
        for length in (2..=self.order.len()).rev() {
            self.order.swap(length - 1, random.int(length as i32) as usize);
        }
        *self.random = random;
    }

    /// In each chunk the open categories take turns.
    #[inline(never)]
    fn visit_chunks<const MODDED: bool>(&mut self, open: &[MobCategory], day_time: i64) {
        let Self {
            rules,
            area,
            terrain,
            census,
            sites,
            new_tags,
            seeds,
            state: State { tick, sky, mobs, tally },
            ..
        } = self;
        let mut funnels = std::mem::take(&mut tally.funnel);
        let moment = Moment { sky: *sky, day_time };
        let nursery = &mut Nursery {
            rules,
            area,
            terrain,
            census,
            mobs,
            tally,
            new_tags,
            seeds,
            events: self.spawn_events,
            tick: *tick,
            moment,
        };
        let mut random = *self.random;
        for chunk in
            self.order.iter().map(|&index| &area.chunks[index as usize]).filter(|chunk| chunk.is_active)
        {
            for &category in open {
                let funnel = &mut funnels[category as usize];
                if nursery.census.has_room(category, chunk.near) {
                    random = Visit::<MODDED> { category, chunk, sites, nursery, funnel, random, spawned: 0 }
                        .make();
                } else {
                    funnel.add(Outcome::CapFull, false, (rules.config.packs * TRIES_PER_PACK).into());
                }
            }
        }
        (*self.random, tally.funnel) = (random, funnels);
    }

    fn record_census(&mut self) {
        if self.census_events.is_open() {
            self.take_census();
            let states = [&self.random, &self.seeds].map(|stream| stream.state() as i64);
            let mut values = states.into_iter().chain(self.census.counts.map(i64::from));
            self.census_events.emit(self.state.tick, 0, || [(); 9].map(|()| values.next().into()));
        }
    }

    fn tracking(&mut self) -> Tracking<'_> {
        let Self { rules, others, area, terrain, state: State { tick, mobs, tally, .. }, .. } = self;
        Tracking { rules, changes: terrain.changes, others, area, mobs, tally, tick: *tick }
    }

    /// Works out the chunks around the players anew, and says whether other chunks are loaded now.
    fn lay_out_area(&mut self) -> Result<bool> {
        let players = Vec::from_iter(self.others.players(false));
        if players.len() > MAX_PLAYERS {
            let cause = format!(
                "there are {} players, and the limit is {MAX_PLAYERS}; choose some with --set players=NAME,NAME",
                players.len()
            );
            return Err(Problem::new(cause));
        }
        let loads_chunks = || host::facts::get("rules.spectatorsGenerateChunks").flag().unwrap_or(true);
        let spectators =
            Vec::from_iter(self.others.players(true).filter(|_| loads_chunks()).map(|spectator| spectator.1));
        let area = Area::around(players, &spectators, self.rules.config.view_distance, &mut self.terrain);
        let has_moved = area.homes != self.area.homes;
        self.area = area;
        if has_moved {
            self.sites.lay_out(self.area.grids);
        }
        self.state.mobs.all.iter_mut().for_each(|mob| mob.surroundings = None);
        Ok(has_moved)
    }

    fn load_chunks(&mut self) {
        let reach = self.area.loading_distance() as i32;
        self.area
            .homes
            .iter()
            .for_each(|&(x, z)| host::entities::load_chunks(x - reach, z - reach, x + reach, z + reach));
        self.tracking().follow_all();
    }

    fn begin(&mut self) -> Result {
        scene::place_player(&self.rules.config, &mut Surveyor::of(self));
        self.others.find_players();
        self.lay_out_area()?;
        self.load_chunks();
        let survey = Surveyor::of(self);
        scene::check(&self.rules.config, &survey.farm().players, &survey)?;
        self.state.tally = self.fresh_tally()?;
        Ok(())
    }

    /// What has happened in the world is taken in by the next step, as in a run that was never stopped.
    fn resume(&mut self) -> Result {
        let (State { mobs, tally, .. }, Rules { mob_types, config, .. }) = (&mut self.state, &self.rules);
        for mob in &mut mobs.all {
            mob.species = tally.renumber(mob.species, mob_types)?;
        }
        mobs.restore();
        let carries_on = tally.carries_on(mob_types, config);
        self.others.find_players();
        self.lay_out_area()?;
        if !carries_on {
            self.state.tally = self.fresh_tally()?;
            self.state.mobs.all.iter_mut().for_each(|mob| mob.held = 0);
        }
        Ok(())
    }

    fn fresh_tally(&self) -> Result<Tally> {
        let mut survey = Surveyor::of(self);
        scene::fresh_tally(
            &self.rules.config,
            &self.terrain.facts,
            &self.rules.mob_types,
            &survey.farm().players,
            &mut survey,
        )
    }
}

impl Plugin for Spawner {
    fn start(launch: &Launch) -> Result<Self> {
        let mut terrain = Terrain::read();
        let rules = Rules::read(launch, &mut terrain)?;
        let saved = State::restore(launch)?;
        let is_stale = saved.is_some();
        let day_time = terrain.facts.day_time(launch.tick + 1);
        let state = saved.unwrap_or_else(|| State {
            tick: launch.tick,
            sky: Moment::new(Sky::new(terrain.facts.weather, day_time), day_time, terrain.changes).sky,
            mobs: Mobs::default(),
            tally: Tally::new(&rules.mob_types, CATEGORIES.len(), Vec::new(), false),
        });
        host::entities::watch("");
        let mut census_fields = ["spawner_random", "seed_random"].into_iter().chain(CATEGORY_NAMES);
        let mut spawner = Self {
            sites: Sites::new(&terrain),
            state,
            rules,
            terrain,
            area: Area::default(),
            census: Census::default(),
            others: Others::default(),
            order: Vec::new(),
            new_tags: FxHashMap::default(),
            random: Stream::take("spawner"),
            seeds: Stream::take("mob-seeds"),
            spawn_events: Channel::open("mob-spawn", ["mob", "x", "y", "z", "yaw", "variant", "role"]),
            census_events: Channel::open(
                "census",
                [(); 9].map(|()| census_fields.next().unwrap_or_default()),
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
                if self.rules.config.mobs_move {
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
