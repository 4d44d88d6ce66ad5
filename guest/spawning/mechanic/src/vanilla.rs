//! The game's behaviour for each hook, and the check of what a mod answers in its place.

use crate::config::{CATEGORIES, category_name};
use crate::lists::{self, Replacement};
use crate::sites::LAYERS;
use crate::world::{Facts, Terrain, column_index};
use crate::{birth, mob_types, rules, wander};
use std::borrow::{Borrow, BorrowMut};
use tickloom_sdk::{
    BlockPos, CheckResult, EntityId, Launch, Plugin, Problem, Random, Result, draw, ensure, settings,
};
use tickloom_spawning::*;

/// The most tries that a mod may give a pack.
pub const MAX_TRIES: u32 = 24;
/// The creature pass is made when the world's age is a multiple of this.
const CREATURE_PERIOD: i64 = 400;
/// The chunks that one player covers.
const CHUNKS_PER_PLAYER: u64 = 289;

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
    pub replacements: Vec<Replacement>,
    pub pack_size: u32,
    pub idle_distance: f64,
    pub despawn_distance: f64,
    is_halloween: bool,
    caps: [u64; 4],
}

impl Settings {
    pub fn read() -> Result<Self> {
        let date = settings::text("date");
        let date = parse_date(&date).ok_or_else(|| {
            Problem::with_setting(
                "date",
                format!("`{date:.50}` is not a month and a day; write it like 10-31"),
            )
        })?;
        Ok(Self {
            replacements: lists::read_replacements()?,
            pack_size: settings::int("pack_size") as u32,
            idle_distance: settings::float("distances.idle"),
            despawn_distance: settings::float("distances.despawn"),
            is_halloween: ((10, 20)..=(11, 3)).contains(&date),
            caps: CATEGORIES
                .map(|category| settings::int(&format!("caps.{}", category_name(category))) as u64),
        })
    }

    /// The vanilla behaviour on a terrain.
    pub fn on<'a>(&'a self, terrain: &'a mut Terrain) -> Vanilla<&'a Self, &'a mut Terrain> {
        Vanilla { settings: self, terrain }
    }
}

fn parse_date(text: &str) -> Option<(u8, u8)> {
    let (month, day) = text.trim().split_once('-')?;
    Some((month.parse().ok()?, day.parse().ok()?)).filter(|date| matches!(date, (1..=12, 1..=31)))
}

impl<S: Borrow<Settings>, T: BorrowMut<Terrain>> VanillaHooks for Vanilla<S, T> {
    fn mobs(&mut self) -> Vec<Species> {
        mob_types::game_species()
    }

    fn check_mobs(&self, mobs: &Vec<Species>) -> CheckResult {
        mob_types::check_all(mobs)
    }

    fn spawn_list(&mut self, owner: String, category: Category) -> Vec<Entry> {
        lists::vanilla_list(&self.settings.borrow().replacements, &owner, category)
    }

    /// `Lists::gather` checks the mobs and weights, since the settings change them too.
    fn check_spawn_list(&self, _: &String, _: &Category, _: &Vec<Entry>) -> CheckResult {
        Ok(())
    }

    fn cap(&mut self, category: Category, chunks: u32) -> u32 {
        let cap = self.settings.borrow().caps[category as usize];
        (cap * u64::from(chunks) / CHUNKS_PER_PLAYER).try_into().unwrap_or(u32::MAX)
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
    fn check_start_cell(&self, &Visit { chunk_x, chunk_z, .. }: &Visit, start: &Start) -> CheckResult {
        let BlockPos { x, y, z } = start.cell;
        ensure!(
            (x >> 4, z >> 4) == (chunk_x, chunk_z) && (0..LAYERS as i32).contains(&y),
            "{x},{y},{z} for the chunk {chunk_x},{chunk_z}; the cell must lie in that chunk, with y from 0 to {}",
            LAYERS - 1
        );
        Ok(())
    }

    #[inline]
    fn pack_size(&mut self, pack: Pack) -> Tries {
        Tries { count: self.settings.borrow().pack_size, random: pack.random }
    }

    #[inline]
    fn check_pack_size(&self, _: &Pack, &Tries { count, .. }: &Tries) -> CheckResult {
        ensure!(count <= MAX_TRIES, "{count} tries, and the limit is {MAX_TRIES}");
        Ok(())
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
        ensure!(passes <= 100, "{passes} passes, and the limit is 100");
        Ok(())
    }

    fn player_cap(&mut self, _: MobCategory, _: EntityId) -> Option<u32> {
        None
    }

    fn check_player_cap(&self, _: &MobCategory, _: &EntityId, _: &Option<u32>) -> CheckResult {
        Ok(())
    }

    #[inline]
    fn wander(&mut self, stride: Stride) -> Offset {
        let (east, south, random) = wander::wander::<true>(Random::from_state(stride.random))
            .expect("the general loop makes every draw");
        Offset { east, south, random: random.state() }
    }

    #[inline]
    fn check_wander(&self, _: &Stride, &Offset { east, south, .. }: &Offset) -> CheckResult {
        ensure!(
            east.unsigned_abs().max(south.unsigned_abs()) <= 5,
            "a move of {east}, {south}; each must be from -5 to 5"
        );
        Ok(())
    }

    fn pick(&mut self, Menu { entries, random, .. }: Menu) -> Picked {
        let mut random = Random::from_state(random);
        let total: u32 = entries.iter().map(|entry| entry.weight).sum();
        let mut rest = if total > 0 { random.int(total as i32) } else { 0 };
        let entry = entries.iter().find(|entry| {
            rest -= entry.weight as i32;
            rest < 0
        });
        Picked { mob: entry.map(|entry| entry.mob), random: random.state() }
    }

    fn accept_pick(&mut self, menu: &Menu) -> CheckResult {
        let total: u64 = menu.entries.iter().map(|entry| u64::from(entry.weight)).sum();
        ensure!(i32::try_from(total).is_ok(), "weights that sum to {total}; the sum must be below 2^31");
        Ok(())
    }

    /// The spawner checks the mob, since it knows those of mods.
    fn check_pick(&self, _: &Menu, _: &Picked) -> CheckResult {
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
        mob.as_ref().map_or(Ok(()), |mob| birth::check(&birth.new_mob, mob))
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
