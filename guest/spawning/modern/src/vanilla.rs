//! The game's behaviour for each hook, and the check of what a mod answers in its place.

use crate::lists::GameLists;
use crate::mob_rule::{Lighting, Trial};
use crate::species::{self, CATEGORY_NAMES, Idle};
use crate::version::Changes;
use crate::world::Terrain;
use crate::world::biomes::{BIOMES, BiomeIndex};
use rustc_hash::FxHashMap;
use std::borrow::{Borrow, BorrowMut};
use tickloom_farm::geometry::{ChunkPos, column_index};
use tickloom_farm::{config, hooks, mob_types, wander};
use tickloom_sdk::{BlockPos, CheckResult, EntityId, Launch, Plugin, Random, Result, draw, ensure, settings};
use tickloom_spawning::*;

/// The answer of the hook `pack-size` that leaves a pack the size of its entry.
pub const SIZE_OF_ENTRY: u32 = 4;

/// The spawner lends it the settings and the terrain. At the end of a chain of mods it has its own.
pub struct Vanilla<S = Settings, T = Terrain> {
    settings: S,
    terrain: T,
}

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        let terrain = Terrain::read();
        Ok(Self { settings: Settings::read(terrain.changes)?, terrain })
    }
}

/// The settings that change the hooks' vanilla behaviour.
pub struct Settings {
    pub lists: GameLists,
    /// By category, for one player.
    pub caps: [u32; 7],
    pub is_halloween: bool,
    creature_interval: i64,
    idle_distance: f64,
    despawn_distance: f64,
    fish_distance: f64,
    /// Of the game's mobs.
    habits: FxHashMap<MobId, (Option<MobCategory>, Idle)>,
}

impl Settings {
    pub fn read(changes: Changes) -> Result<Self> {
        Ok(Self {
            lists: GameLists::read(changes)?,
            caps: CATEGORY_NAMES.map(|name| settings::int(&format!("caps.{name}")) as u32),
            is_halloween: config::is_halloween()?,
            creature_interval: settings::int("creature_interval"),
            idle_distance: settings::float("distances.idle"),
            despawn_distance: settings::float("distances.despawn"),
            fish_distance: settings::float("distances.water_ambient"),
            habits: species::game(changes).map(|mob| (mob::id(mob.name), (mob.category, mob.idle))).collect(),
        })
    }

    /// The vanilla behaviour on a terrain.
    #[inline(always)]
    pub fn on<'a>(&'a self, terrain: &'a mut Terrain) -> Vanilla<&'a Self, &'a mut Terrain> {
        Vanilla { settings: self, terrain }
    }

    /// The square of the distance beyond which a category's mobs despawn at once.
    #[inline]
    pub fn far_squared(&self, category: Option<MobCategory>) -> f64 {
        if category == Some(MobCategory::WaterAmbient) { self.fish_distance } else { self.despawn_distance }
            .powi(2)
    }
}

impl<S: Borrow<Settings>, T: BorrowMut<Terrain>> VanillaHooks for Vanilla<S, T> {
    fn mobs(&mut self) -> Vec<Species> {
        species::game(self.terrain.borrow().changes).map(|mob| mob.species()).collect()
    }

    fn check_mobs(&self, mobs: &Vec<Species>) -> CheckResult {
        mob_types::check_all(mobs, species::game(self.terrain.borrow().changes).map(|mob| mob.name))
    }

    fn spawn_list(&mut self, owner: String, category: Category) -> Vec<Entry> {
        self.settings.borrow().lists.entries(&owner, category)
    }

    /// `Lists::gather` checks the mobs and weights, since the settings change them too.
    fn check_spawn_list(&self, _: &String, _: &Category, _: &Vec<Entry>) -> CheckResult {
        Ok(())
    }

    #[inline]
    fn passes(&mut self, round: Round) -> u32 {
        (round.category != MobCategory::Creature || round.age % self.settings.borrow().creature_interval == 0)
            .into()
    }

    fn check_passes(&self, _: &Round, &passes: &u32) -> CheckResult {
        hooks::check_passes(passes)
    }

    fn cap(&mut self, category: Category, chunks: u32) -> u32 {
        hooks::scaled_cap(self.settings.borrow().caps[MobCategory::from(category) as usize], chunks)
    }

    fn check_cap(&self, _: &Category, _: &u32, _: &u32) -> CheckResult {
        Ok(())
    }

    fn player_cap(&mut self, category: MobCategory, _: EntityId) -> Option<u32> {
        Some(self.settings.borrow().caps[category as usize])
    }

    fn check_player_cap(&self, _: &MobCategory, _: &EntityId, _: &Option<u32>) -> CheckResult {
        Ok(())
    }

    fn start_cell(&mut self, visit: Visit) -> Start {
        let terrain = self.terrain.borrow_mut();
        terrain.sync(visit.revision);
        let (chunk, bottom) = ((visit.chunk_x, visit.chunk_z), terrain.dimension.bottom);
        let mut random = Random::from_state(visit.random);
        Start { cell: start_cell(chunk, terrain.heights(chunk), bottom, &mut random), random: random.state() }
    }

    #[inline]
    fn check_start_cell(&self, visit: &Visit, start: &Start) -> CheckResult {
        let dimension = &self.terrain.borrow().dimension;
        hooks::check_start(visit, start, dimension.bottom..=dimension.top)
    }

    #[inline(always)]
    fn pack_size(&mut self, pack: Pack) -> Tries {
        Tries { count: SIZE_OF_ENTRY, random: pack.random }
    }

    #[inline]
    fn check_pack_size(&self, _: &Pack, tries: &Tries) -> CheckResult {
        hooks::check_tries(tries.count)
    }

    #[inline(always)]
    fn wander(&mut self, stride: Stride) -> Offset {
        let (east, south, random) = wander::wander::<0>(Random::from_state(stride.random));
        Offset { east, south, random: random.state() }
    }

    #[inline]
    fn check_wander(&self, _: &Stride, offset: &Offset) -> CheckResult {
        hooks::check_offset(offset)
    }

    fn pick(&mut self, menu: Menu) -> Picked {
        hooks::pick(menu)
    }

    fn accept_pick(&mut self, menu: &Menu) -> CheckResult {
        hooks::check_menu(menu)
    }

    /// The spawner checks the mob, since it knows those of mods.
    fn check_pick(&self, _: &Menu, picked: &Picked) -> CheckResult {
        let Some(pack @ (least, greatest)) = picked.entry.and_then(|entry| entry.pack) else { return Ok(()) };
        ensure!(
            hooks::is_pack(pack),
            "a pack of {least} to {greatest}; it must be from 1 to {}, the least first",
            hooks::MAX_TRIES
        );
        Ok(())
    }

    #[inline(always)]
    fn placement(&mut self, spot: Spot) -> bool {
        spot.fits
    }

    fn check_placement(&self, _: &Spot, _: &bool) -> CheckResult {
        Ok(())
    }

    fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
        let Candidate { mob, cell, light, day_time, column_height, .. } = candidate;
        let terrain = self.terrain.borrow_mut();
        terrain.sync(candidate.revision);
        // The hook's biome and height cannot say all, so they count only where a mod has changed them.
        let own = terrain.biome(cell);
        let mut biomes = [own].into_iter().chain(0..BIOMES.len() as BiomeIndex);
        let mut trial = Trial {
            mob,
            cell,
            y: cell.y,
            biome: biomes
                .find(|&biome| BIOMES[usize::from(biome)].old_number == candidate.biome)
                .unwrap_or(own),
            dimension: terrain.dimension,
            lighting: Lighting::Known(light),
            column_height: Some(column_height.into()).filter(|&given| given != terrain.height(cell).max(0)),
            day_time,
            is_halloween: self.settings.borrow().is_halloween,
            terrain,
            random: Random::from_state(candidate.spawner_random),
        };
        let verdict = trial.rule().err().unwrap_or(Verdict::Spawns);
        Ruling { spawner_random: trial.random.state(), ..candidate.ruled(verdict) }
    }

    fn check_mob_rule(&self, _: &Candidate, _: &Ruling) -> CheckResult {
        Ok(())
    }

    #[inline(always)]
    fn room(&mut self, spot: Spot) -> bool {
        spot.fits
    }

    fn check_room(&self, _: &Spot, _: &bool) -> CheckResult {
        Ok(())
    }

    #[inline(always)]
    fn finish_draw(&mut self, request: Request) -> Drawn {
        let (value, random) = draw::vanilla(request.random, request.bound);
        Drawn { value, random }
    }

    fn accept_finish_draw(&mut self, request: &Request) -> CheckResult {
        draw::check_bound(request.bound)
    }

    fn check_finish_draw(&self, request: &Request, drawn: &Drawn) -> CheckResult {
        draw::check(request.bound, drawn.value)
    }

    fn finish(&mut self, birth: Birth) -> Option<NewMob> {
        Some(birth.new_mob)
    }

    fn check_finish(&self, birth: &Birth, mob: &Option<NewMob>) -> CheckResult {
        hooks::check_birth(birth, mob.as_ref())
    }

    #[inline]
    fn despawn(&mut self, idler: Idler) -> Fate {
        let settings = self.settings.borrow();
        let of_a_mod = (None, if idler.is_monster { Idle::Light } else { Idle::Slow });
        let (category, idle) = settings.habits.get(&idler.mob).copied().unwrap_or(of_a_mod);
        let (distance, near) = (idler.distance_squared, settings.idle_distance.powi(2));
        let mut random = Random::from_state(idler.random);
        let is_far = distance > settings.far_squared(category);
        let is_unlucky = idler.idle_age > 600 && random.int(800) == 0;
        let idle_age = if distance < near { 0 } else { idler.idle_age };
        Fate {
            removed: idler.may_despawn && (is_far || is_unlucky && distance > near),
            idle_age: idle_age
                .saturating_add(idle.step(idler.light >= self.terrain.borrow().dimension.bright_from)),
            random: random.state(),
        }
    }

    fn check_despawn(&self, _: &Idler, _: &Fate) -> CheckResult {
        Ok(())
    }
}

#[inline(always)]
pub fn start_cell(chunk: ChunkPos, heights: &[i16; 256], bottom: i32, random: &mut Random) -> BlockPos {
    let (x, z) = (chunk.0 * 16 + random.int(16), chunk.1 * 16 + random.int(16));
    BlockPos::new(x, bottom + random.int(i32::from(heights[column_index(x, z)]) - bottom + 1), z)
}
