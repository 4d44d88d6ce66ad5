//! What holds for the whole world, with the game's defaults where it does not say.

use crate::geometry::ChunkPos;
use crate::sky::{RawLight, Sky, Weather};
use tickloom_sdk::host::facts::get;
use tickloom_sdk::{BlockBox, Random, Vec3};

const DEFAULT_BORDER: [f64; 3] = [0.0, 0.0, 60_000_000.0];
/// Of both the view and the simulation, in chunks.
const DEFAULT_DISTANCE: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Overworld,
    Nether,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Difficulty {
    Peaceful,
    Easy,
    Normal,
    Hard,
}

#[derive(Clone)]
pub struct Facts {
    pub dimension: Dimension,
    pub difficulty: Difficulty,
    /// Whether a later version than 1.8 wrote the world.
    pub is_newer: bool,
    pub is_flat: bool,
    pub has_structures: bool,
    pub spawns_mobs: bool,
    pub spawns_monsters: bool,
    pub spawns_animals: bool,
    pub view_distance: i64,
    pub simulation_distance: i64,
    pub clock_runs: bool,
    /// Nothing for the usual one of the version.
    pub sea_level: Option<i32>,
    /// The box of the schematic that the world is, or of those pasted into it.
    pub build: Option<BlockBox>,
    /// Whether every chunk is a slime chunk or none is, if the seed does not decide.
    pub slime_chunk: Option<bool>,
    pub spawn_point: Option<Vec3>,
    pub weather: Weather,
    pub seed: i64,
    age: i64,
    day_time: i64,
    border: [f64; 3],
}

impl Facts {
    pub fn read() -> Self {
        let is_on = |name| get(name).flag().unwrap_or(true);
        let number = |name| get(name).int().unwrap_or(0);
        let distance = |name| get(name).int().map_or(DEFAULT_DISTANCE, |chunks| chunks.clamp(2, 32));
        Self {
            dimension: match get("dimension").text() {
                Some("nether") => Dimension::Nether,
                Some("end") => Dimension::End,
                _ => Dimension::Overworld,
            },
            difficulty: match get("difficulty").text() {
                Some("peaceful") => Difficulty::Peaceful,
                Some("easy") => Difficulty::Easy,
                Some("hard") => Difficulty::Hard,
                _ => Difficulty::Normal,
            },
            is_newer: get("saved_version").text().is_some_and(|version| !version.starts_with("1.8")),
            is_flat: get("generator").text() == Some("flat"),
            has_structures: is_on("structures"),
            spawns_mobs: is_on("rules.doMobSpawning"),
            spawns_monsters: is_on("spawn_monsters") && is_on("rules.spawnMonsters"),
            spawns_animals: is_on("spawn_animals"),
            view_distance: distance("view_distance"),
            simulation_distance: distance("simulation_distance"),
            clock_runs: is_on("rules.doDaylightCycle"),
            sea_level: get("sea_level").int().map(|level| level as i32),
            build: get("build").block_box(),
            slime_chunk: get("slime_chunk").flag(),
            spawn_point: get("spawn").block_pos().map(|cell| cell.corner()),
            weather: Weather::named(get("weather").text().unwrap_or_default()),
            seed: number("seed"),
            age: number("time"),
            day_time: number("day_time"),
            border: get("border")
                .numbers()
                .and_then(|numbers| numbers.try_into().ok())
                .unwrap_or(DEFAULT_BORDER),
        }
    }

    /// About the share of the time for which a floor is dark enough for monsters. In the Nether light stops few.
    pub fn darkness(&self, light: RawLight, most_block_light: u8) -> f64 {
        match self.dimension {
            Dimension::Nether => 1.0,
            _ if light.block > most_block_light => 0.0,
            Dimension::Overworld if light.sky > 7 && self.clock_runs => 0.2,
            Dimension::Overworld if light.felt(Sky::new(self.weather, self.day_time).subtraction) > 7 => 0.0,
            _ => 1.0,
        }
    }

    pub fn has_nights(&self) -> bool {
        self.clock_runs && self.dimension == Dimension::Overworld
    }

    /// The world's age as a tick begins. The first tick is 1.
    pub fn age(&self, tick: u64) -> i64 {
        self.age.wrapping_add_unsigned(tick.saturating_sub(1))
    }

    /// The world's clock as a tick begins.
    pub fn day_time(&self, tick: u64) -> i64 {
        self.day_time.wrapping_add_unsigned(if self.clock_runs { tick.saturating_sub(1) } else { 0 })
    }

    /// Whether any of the square of this size, from `x` and `z` up, lies inside the world border.
    #[inline]
    pub fn in_border(&self, x: i32, z: i32, size: i32) -> bool {
        let [centre_x, centre_z, width] = self.border;
        let reaches = |low: i32, centre: f64| {
            f64::from(low + size) > centre - width / 2.0 && f64::from(low) < centre + width / 2.0
        };
        reaches(x, centre_x) && reaches(z, centre_z)
    }

    /// Whether a chunk lies wholly inside the world border.
    pub fn border_holds(&self, (x, z): ChunkPos) -> bool {
        self.in_border(x * 16, z * 16, 1) && self.in_border(x * 16 + 15, z * 16 + 15, 1)
    }

    #[inline]
    pub fn is_slime_chunk(&self, x: i32, z: i32) -> bool {
        self.slime_chunk.unwrap_or_else(|| is_slime_chunk(self.seed, x, z))
    }

    /// From 0 to 1: it makes slimes larger, and gives spiders potion effects.
    pub fn local_difficulty(&self, day_time: i64, moon_factor: f32, inhabited_time: i64) -> f32 {
        let by_age = ((day_time as f32 - 72_000.0) / 1_440_000.0).clamp(0.0, 1.0) * 0.25;
        let weight = if self.difficulty == Difficulty::Hard { 1.0 } else { 0.75 };
        let by_stay = (inhabited_time as f32 / 3_600_000.0).clamp(0.0, 1.0) * weight;
        let local = by_stay + (moon_factor * 0.25).min(by_age);
        let local = if self.difficulty == Difficulty::Easy { local * 0.5 } else { local };
        ((f32::from(self.difficulty as u8) * (0.75 + by_age + local) - 2.0) / 2.0).clamp(0.0, 1.0)
    }
}

fn is_slime_chunk(seed: i64, x: i32, z: i32) -> bool {
    let terms = [
        i64::from(x.wrapping_mul(x).wrapping_mul(4_987_142)),
        i64::from(x.wrapping_mul(5_947_611)),
        i64::from(z.wrapping_mul(z)) * 4_392_871,
        i64::from(z.wrapping_mul(389_711)),
    ];
    Random::new(terms.into_iter().fold(seed, i64::wrapping_add) ^ 987_234_911).int(10) == 0
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    fn slime_chunks(xs: RangeInclusive<i32>, zs: RangeInclusive<i32>) -> Vec<(i32, i32)> {
        let chunks = xs.flat_map(|x| zs.clone().map(move |z| (x, z)));
        chunks.filter(|&(x, z)| super::is_slime_chunk(12345, x, z)).collect()
    }

    #[test]
    fn slime_chunks_are_the_games() {
        assert_eq!(slime_chunks(-3..=3, -3..=3), [(-2, 1), (-1, 2), (0, -2), (3, 0)]);
        let far = [(1000, -50001), (1001, -50002), (1004, -50002), (1004, -50001)];
        assert_eq!(slime_chunks(1000..=1005, -50003..=-50000), far);
    }
}
