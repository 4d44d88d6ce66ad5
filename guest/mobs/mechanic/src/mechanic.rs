//! The mechanic: its start, and the order of a tick.

use crate::crowd::Crowd;
use crate::mob::Mob;
use crate::phases::Phases;
use crate::scene::Scene;
use crate::species::{self, Gait};
use crate::tracking::{self, Others};
use crate::turn;
use crate::world::Terrain;
use serde::{Deserialize, Serialize};
use tickloom_farm::bystanders::DEATH_TICKS;
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::sky::{DAY, Sky, Weather};
use tickloom_farm::tags::{self, Death};
use tickloom_mobs::Hooks;
use tickloom_sdk::host::{self, entities};
use tickloom_sdk::{
    Body, Changes, Launch, Plugin, Random, Result, SavedState, Stream, Tickable, Update, Vec3, settings,
};

/// The times of day between which the sun is too low to burn.
const NIGHT: std::ops::Range<i64> = 12_542..23_460;

/// The monsters that walk, fall and die.
pub struct Mobs {
    state: State,
    facts: Facts,
    hooks: Hooks,
    terrain: Terrain,
    others: Others,
    crowd: Crowd,
    phases: Phases,
    /// Room for those that are written back.
    bodies: Vec<Body>,
    random: Stream,
    has_ai: bool,
    has_spawner: bool,
    /// Whether the entities have yet to be compared with the state, as at the start.
    is_stale: bool,
}

/// What a resumed run needs: see [`SavedState`] before you change a type in it.
#[derive(Clone, Serialize, Deserialize)]
struct State {
    /// By rising entity id.
    mobs: Vec<Mob>,
    sky: Sky,
    /// By cause.
    deaths: Vec<u64>,
}

impl SavedState for State {
    type Previous = ();
}

impl Tickable for Mobs {
    fn catch_up(&mut self, update: Update) -> Result {
        if self.terrain.sync(update.revision) {
            self.state.mobs.iter_mut().for_each(Mob::wake);
        }
        if std::mem::take(&mut self.is_stale) {
            return self.follow(&self.every_change());
        }
        update.changes.map_or(Ok(()), |changes| self.follow(changes))
    }

    fn tick(&mut self, tick: u64) -> Result {
        let Self { state: State { mobs, sky, deaths }, terrain, crowd, phases, .. } = self;
        let (rules, day_time) = (terrain.rules, self.facts.day_time(tick));
        let has_sky = self.facts.dimension == Dimension::Overworld;
        sky.weather = self.others.weather.unwrap_or(sky.weather);
        sky.drift();
        *sky = if rules.sun_follows_sky { sky.at(day_time) } else { sky.at_linear(day_time) };
        let is_day = if rules.sun_follows_sky {
            sky.subtraction < 4
        } else {
            !NIGHT.contains(&day_time.rem_euclid(DAY))
        };
        let scene = &mut Scene {
            rules,
            hooks: &self.hooks,
            terrain,
            random: &mut self.random,
            prey: &self.others.prey,
            has_ai: self.has_ai,
            sky_subtraction: if has_sky { sky.subtraction } else { 0 },
            is_sunny: has_sky && is_day,
            is_raining: has_sky && sky.weather != Weather::Clear,
        };

        crowd.gather(mobs);
        let mut any_gone = false;
        for index in 0..mobs.len() {
            if !mobs[index].is_moved() {
                continue;
            }
            turn::take(mobs, index, crowd, scene);
            let mob = &mut mobs[index];
            if phases.note(mob)
                && let Some(fate) = mob.fate
            {
                deaths[fate.death as usize] += 1;
                fate.death.tell(mob.entity);
            }
            any_gone |= mob.is_gone;
        }
        phases.send(tick);

        if any_gone {
            for mob in Vec::from_iter(mobs.extract_if(.., |mob| mob.is_gone)) {
                entities::remove(tick, mob.entity);
                self.split(&mob)?;
            }
        }
        Ok(())
    }

    fn write_back(&mut self) {
        self.bodies.clear();
        let changed = self
            .state
            .mobs
            .iter_mut()
            .filter_map(|mob| std::mem::take(&mut mob.is_changed).then(|| mob.body()));
        self.bodies.extend(changed);
        if !self.bodies.is_empty() {
            entities::put_all(&self.bodies);
        }
    }

    /// A spawner decides when a farm has run for long enough.
    fn is_finished(&self) -> bool {
        self.has_spawner || self.state.mobs.is_empty()
    }

    fn streams(&mut self) -> impl IntoIterator<Item = &mut Stream> {
        [&mut self.random]
    }
}

impl Mobs {
    fn every_change(&self) -> Changes {
        let changed = entities::all("");
        let is_gone = |entity: &_| changed.binary_search_by_key(entity, |body| body.id).is_err();
        let removed = self.state.mobs.iter().map(|mob| mob.entity).filter(is_gone).collect();
        Changes { retagged: changed.iter().map(|body| body.id).collect(), removed, changed }
    }

    fn follow(&mut self, Changes { changed, retagged, removed }: &Changes) -> Result {
        for body in changed {
            self.track(body, retagged.binary_search(&body.id).is_ok())?;
        }
        removed.iter().for_each(|&entity| self.others.forget(entity));
        let is_removed = |mob: &mut Mob| removed.binary_search(&mob.entity).is_ok();
        if !removed.is_empty() {
            // A spawner takes a dead mob away just before its last turn.
            for mob in Vec::from_iter(self.state.mobs.extract_if(.., is_removed)) {
                if mob.fate.is_some_and(|fate| u64::from(fate.ticks) + 2 >= DEATH_TICKS) {
                    self.split(&mob)?;
                }
            }
        }
        Ok(())
    }

    fn track(&mut self, body: &Body, is_retagged: bool) -> Result {
        let mobs = &mut self.state.mobs;
        match mobs.binary_search_by_key(&body.id, |mob| mob.entity) {
            Ok(index) => tracking::obey(&mut mobs[index], body, is_retagged)?,
            Err(index) => self.others.meet(body)?.into_iter().for_each(|mob| mobs.insert(index, mob)),
        }
        Ok(())
    }

    /// A dead cube leaves two to four of half its size.
    fn split(&mut self, parent: &Mob) -> Result {
        if parent.traits().gait != Gait::Hops || parent.size < 2 || parent.health > 0.0 {
            return Ok(());
        }
        let (size, random): (_, &mut Random) = (parent.size / 2, &mut self.random);
        for number in 0..2 + random.int(3) {
            let [x, z] = [number % 2, number / 2]
                .map(|place| (f64::from(place) - 0.5) * f64::from(parent.width) / 2.0);
            let body = Body::at(parent.pos + Vec3::new(x, 0.5, z), parent.width / 2.0, parent.height / 2.0);
            let body = Body { health: f32::from(size).powi(2), ..body };
            let id = entities::spawn(&format!("minecraft:{}", parent.traits().name), body);
            let (name, value) = tags::size_tag(size);
            entities::set_tag(id, name, &value.into());
            self.track(&Body { id, ..body }, true)?;
        }
        Ok(())
    }
}

impl Plugin for Mobs {
    fn start(launch: &Launch) -> Result<Self> {
        let facts = Facts::read();
        let mut hooks = Hooks::new(launch)?;
        for hook in [&mut hooks.goal, &mut hooks.motion, &mut hooks.damage] {
            hook.narrow(species::ALL.iter().map(|traits| (traits.name, traits.species as u32)))?;
        }
        let sky = Sky::new(facts.weather, facts.day_time(launch.tick));
        let fresh = || State { mobs: Vec::new(), sky, deaths: vec![0; Death::ALL.len()] };
        entities::watch("");
        Ok(Self {
            state: State::restore(launch)?.unwrap_or_else(fresh),
            terrain: Terrain::new(&facts),
            facts,
            hooks,
            others: Others::default(),
            crowd: Crowd::default(),
            phases: Phases::prepare(),
            bodies: Vec::new(),
            random: Stream::take("mobs"),
            has_ai: settings::flag("ai"),
            has_spawner: host::facts::get("loaded.spawning").flag() == Some(true),
            is_stale: true,
        })
    }

    fn save(&self) -> Vec<u8> {
        let mut state = self.state.clone();
        // A resumed run cannot tell that the blocks changed as this tick ended.
        if host::blocks::revision() != self.terrain.revision() {
            state.mobs.iter_mut().for_each(Mob::wake);
        }
        state.save()
    }

    fn report(&self) {
        for (death, &count) in Death::ALL.iter().zip(&self.state.deaths) {
            host::report::measure(&format!("deaths.{}", death.name()), count as f64);
        }
    }
}
