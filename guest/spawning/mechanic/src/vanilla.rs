//! The game's behaviour for each hook, and the check of what a mod answers in its place.

use crate::categories::NAMES;
use crate::sites::LAYERS;
use crate::world::Terrain;
use crate::{lists, rules, species};
use std::borrow::{Borrow, BorrowMut};
use tickloom_farm::facts::Facts;
use tickloom_farm::geometry::column_index;
use tickloom_farm::lists::Replacements;
use tickloom_farm::{config, hooks, mob_types, wander};
use tickloom_sdk::{BlockPos, CheckResult, EntityId, Launch, Plugin, Random, Result, draw, ensure, settings};
use tickloom_spawning::*;

/// The creature pass is made when the world's age is a multiple of this.
const CREATURE_PERIOD: i64 = 400;

/// The spawner lends it the settings and the terrain. At the end of a chain of mods it has its own.
pub struct Vanilla<S = Settings, T = Terrain> {
    settings: S,
    terrain: T,
}

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self { settings: Settings::read()?, terrain: Terrain::new(Facts::read()) })
    }
}

/// The settings that change the hooks' vanilla behaviour.
pub struct Settings {
    pub replacements: Replacements,
    pub pack_size: u32,
    idle_distance: f64,
    despawn_distance: f64,
    is_halloween: bool,
    caps: [u32; 4],
}

impl Settings {
    pub fn read() -> Result<Self> {
        Ok(Self {
            replacements: lists::read_replacements()?,
            pack_size: settings::int("pack_size") as u32,
            idle_distance: settings::float("distances.idle"),
            despawn_distance: settings::float("distances.despawn"),
            is_halloween: config::is_halloween()?,
            caps: NAMES.map(|name| settings::int(&format!("caps.{name}")) as u32),
        })
    }

    /// The vanilla behaviour on a terrain.
    pub fn on<'a>(&'a self, terrain: &'a mut Terrain) -> Vanilla<&'a Self, &'a mut Terrain> {
        Vanilla { settings: self, terrain }
    }
}

impl<S: Borrow<Settings>, T: BorrowMut<Terrain>> VanillaHooks for Vanilla<S, T> {
    fn mobs(&mut self) -> Vec<Species> {
        species::game_species()
    }

    fn check_mobs(&self, mobs: &Vec<Species>) -> CheckResult {
        mob_types::check_all(mobs, species::GAME.map(|row| row.0))
    }

    fn spawn_list(&mut self, owner: String, category: Category) -> Vec<Entry> {
        lists::vanilla_list(&self.settings.borrow().replacements, &owner, category)
    }

    /// `Lists::gather` checks the mobs and weights, since the settings change them too.
    fn check_spawn_list(&self, _: &String, _: &Category, _: &Vec<Entry>) -> CheckResult {
        Ok(())
    }

    fn cap(&mut self, category: Category, chunks: u32) -> u32 {
        hooks::scaled_cap(self.settings.borrow().caps[category as usize], chunks)
    }

    fn check_cap(&self, _: &Category, _: &u32, _: &u32) -> CheckResult {
        Ok(())
    }

    fn start_cell(&mut self, visit: Visit) -> Start {
        let terrain = self.terrain.borrow_mut();
        terrain.sync(visit.revision);
        let mut random = Random::from_state(visit.random);
        let heights = terrain.heights(visit.chunk_x, visit.chunk_z);
        Start { cell: start_cell(visit.chunk_x, visit.chunk_z, heights, &mut random), random: random.state() }
    }

    #[inline]
    fn check_start_cell(&self, visit: &Visit, start: &Start) -> CheckResult {
        hooks::check_start(visit, start, 0..=LAYERS as i32 - 1)
    }

    #[inline]
    fn pack_size(&mut self, pack: Pack) -> Tries {
        Tries { count: self.settings.borrow().pack_size, random: pack.random }
    }

    #[inline]
    fn check_pack_size(&self, _: &Pack, &Tries { count, .. }: &Tries) -> CheckResult {
        hooks::check_tries(count)
    }

    #[inline]
    fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
        let terrain = self.terrain.borrow_mut();
        terrain.sync(candidate.revision);
        rules::judge(&candidate, terrain, self.settings.borrow().is_halloween)
    }

    fn check_mob_rule(&self, _: &Candidate, _: &Ruling) -> CheckResult {
        Ok(())
    }

    #[inline]
    fn despawn(&mut self, idler: Idler) -> Fate {
        let Settings { idle_distance, despawn_distance, .. } = *self.settings.borrow();
        let minds_light = idler.is_monster && !matches!(idler.mob, mob::SLIME | mob::MAGMA_CUBE | mob::GHAST);
        let ages_fast = idler.mob == mob::BLAZE || (minds_light && idler.light >= 12);
        let idle_age = idler.idle_age.saturating_add(if ages_fast { 3 } else { 1 });
        let mut random = Random::from_state(idler.random);
        let is_unlucky = idle_age > 600 && random.int(800) == 0;
        let distance = idler.distance_squared;
        let idle = idle_distance * idle_distance;
        let is_far = distance > despawn_distance * despawn_distance;
        Fate {
            removed: idler.may_despawn && (is_far || (is_unlucky && distance > idle)),
            idle_age: if distance < idle { 0 } else { idle_age },
            random: random.state(),
        }
    }

    fn check_despawn(&self, _: &Idler, _: &Fate) -> CheckResult {
        Ok(())
    }

    #[inline]
    fn passes(&mut self, round: Round) -> u32 {
        (round.category != MobCategory::Creature || round.age % CREATURE_PERIOD == 0).into()
    }

    fn check_passes(&self, _: &Round, &passes: &u32) -> CheckResult {
        hooks::check_passes(passes)
    }

    fn player_cap(&mut self, _: MobCategory, _: EntityId) -> Option<u32> {
        None
    }

    fn check_player_cap(&self, _: &MobCategory, _: &EntityId, _: &Option<u32>) -> CheckResult {
        Ok(())
    }

    #[inline]
    fn wander(&mut self, stride: Stride) -> Offset {
        let (east, south, random) = wander::wander::<2>(Random::from_state(stride.random));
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
        let has_size = picked.entry.is_some_and(|entry| entry.pack.is_some());
        ensure!(!has_size, "an entry with a size of pack, which 1.8 lacks; use the hook `pack-size`");
        Ok(())
    }

    #[inline]
    fn placement(&mut self, spot: Spot) -> bool {
        spot.fits
    }

    fn check_placement(&self, _: &Spot, _: &bool) -> CheckResult {
        Ok(())
    }

    #[inline]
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
}

/// How many heights a start cell is drawn from, in a column of this height.
#[inline]
pub fn start_range(height: u16) -> i32 {
    i32::from(height | 15) + 1
}

#[inline]
pub fn start_cell(chunk_x: i32, chunk_z: i32, heights: &[u16; 256], random: &mut Random) -> BlockPos {
    let (x, z) = (chunk_x * 16 + random.int(16), chunk_z * 16 + random.int(16));
    BlockPos::new(x, random.int(start_range(heights[column_index(x, z)])), z)
}
