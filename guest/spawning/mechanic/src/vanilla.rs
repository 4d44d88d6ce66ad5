//! The game's behaviour for each hook. The loop calls it directly where no mod sits, and a second
//! instance serves it at the end of a chain of mods.

use crate::config::{CATEGORIES, category_name};
use crate::lists::{self, Replacement};
use crate::world::{Facts, Terrain, column_index};
use crate::{bestiary, rules};
use tickloom_sdk::{BlockPos, Launch, Plugin, Problem, Random, Result, settings};
use tickloom_spawning::{
    Candidate, Category, Entry, Fate, Idler, Pack, Ruling, SpawningMod, Species, Start, Tries, Visit, mob,
};

/// The chunks that one player covers.
const CHUNKS_PER_PLAYER: u64 = 289;

/// The vanilla behaviour of the hooks, as the settings have changed it.
pub struct Vanilla {
    pub(crate) terrain: Terrain,
    pub(crate) replacements: Vec<Replacement>,
    pub(crate) pack_size: u32,
    pub(crate) idle_distance: f64,
    pub(crate) despawn_distance: f64,
    pub(crate) is_halloween: bool,
    caps: [u64; 4],
}

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        let date = settings::text("date");
        let date = parse_date(&date).ok_or_else(|| {
            Problem::with_setting(
                "date",
                format!("`{date:.50}` is not a month and a day; write it like 10-31"),
            )
        })?;
        Ok(Self {
            terrain: Terrain::new(Facts::read()),
            replacements: lists::read_replacements()?,
            pack_size: settings::int("pack_size") as u32,
            idle_distance: settings::float("distances.idle"),
            despawn_distance: settings::float("distances.despawn"),
            is_halloween: ((10, 20)..=(11, 3)).contains(&date),
            caps: CATEGORIES
                .map(|category| settings::int(&format!("caps.{}", category_name(category))) as u64),
        })
    }
}

impl Vanilla {
    /// The same rules with empty caches, for a report, which may change nothing.
    pub(crate) fn twin(&self) -> Self {
        Self { terrain: Terrain::new(self.terrain.facts.clone()), replacements: Vec::new(), ..*self }
    }
}

fn parse_date(text: &str) -> Option<(u8, u8)> {
    let (month, day) = text.trim().split_once('-')?;
    Some((month.parse().ok()?, day.parse().ok()?)).filter(|date| matches!(date, (1..=12, 1..=31)))
}

impl SpawningMod for Vanilla {
    fn mobs(&mut self) -> Vec<Species> {
        bestiary::game_species()
    }

    fn spawn_list(&mut self, owner: String, category: Category) -> Vec<Entry> {
        lists::vanilla_list(&self.replacements, &owner, category)
    }

    fn cap(&mut self, category: Category, chunks: u32) -> u32 {
        (self.caps[category as usize] * u64::from(chunks) / CHUNKS_PER_PLAYER).try_into().unwrap_or(u32::MAX)
    }

    fn start_cell(&mut self, visit: Visit) -> Start {
        self.terrain.sync(visit.revision);
        let mut random = Random::from_state(visit.random);
        let heights = self.terrain.heights(visit.chunk_x, visit.chunk_z);
        Start { cell: start_cell(visit.chunk_x, visit.chunk_z, heights, &mut random), random: random.state() }
    }

    #[inline]
    fn pack_size(&mut self, pack: Pack) -> Tries {
        Tries { count: self.pack_size, random: pack.random }
    }

    #[inline]
    fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
        self.terrain.sync(candidate.revision);
        rules::judge(&candidate, &mut self.terrain, self.is_halloween)
    }

    #[inline]
    fn despawn(&mut self, idler: Idler) -> Fate {
        let minds_light = idler.is_monster && !matches!(idler.mob, mob::SLIME | mob::MAGMA_CUBE | mob::GHAST);
        let ages_fast = idler.mob == mob::BLAZE || (minds_light && idler.light >= 12);
        let idle_age = idler.idle_age.saturating_add(if ages_fast { 3 } else { 1 });
        let mut random = Random::from_state(idler.random);
        let is_unlucky = idle_age > 600 && random.int(800) == 0;
        let (distance, idle) = (idler.distance_squared, self.idle_distance * self.idle_distance);
        let is_far = distance > self.despawn_distance * self.despawn_distance;
        Fate {
            removed: idler.may_despawn && (is_far || (is_unlucky && distance > idle)),
            idle_age: if distance < idle { 0 } else { idle_age },
            random: random.state(),
        }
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
