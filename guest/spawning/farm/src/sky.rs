//! Night, weather and the moon.

use crate::geometry::column_index;
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;
use std::ops::RangeInclusive;
use tickloom_sdk::host::SectionLight;
use tickloom_sdk::{BlockPos, math};

/// The ticks in a day.
pub const DAY: i64 = 24_000;
/// From one full moon to the next.
pub const MOON: u64 = 8 * DAY as u64;
/// The heights at which a swamp's slimes spawn, by the moon's light.
pub const SWAMP_HEIGHTS: RangeInclusive<i32> = 51..=69;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Weather {
    Clear,
    Rain,
    Thunder,
}

impl Weather {
    pub fn named(name: &str) -> Self {
        match name {
            "rain" => Self::Rain,
            "thunder" => Self::Thunder,
            _ => Self::Clear,
        }
    }

    /// The strengths of rain and thunder once it has set in.
    fn strengths(self) -> [f32; 2] {
        [self != Self::Clear, self == Self::Thunder].map(f32::from)
    }
}

/// The weather, and how much it and the night dim the sky.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sky {
    /// What the weather is, or is turning into.
    pub weather: Weather,
    /// What is taken from sky light, from 0 to 11.
    pub subtraction: u8,
    strengths: [f32; 2],
}

impl Sky {
    pub fn new(weather: Weather, day_time: i64) -> Self {
        Self { weather, subtraction: 0, strengths: weather.strengths() }.at(day_time)
    }

    /// Moves the weather on by one tick.
    pub fn drift(&mut self) {
        for (strength, goal) in self.strengths.iter_mut().zip(self.weather.strengths()) {
            let step = if goal > 0.0 { 0.01 } else { -0.01 };
            *strength = ((f64::from(*strength) + step) as f32).clamp(0.0, 1.0);
        }
    }

    /// The same weather at another time of day, with a sun that follows a cosine, as until 1.21.10.
    pub fn at(self, day_time: i64) -> Self {
        let part = (day_time.rem_euclid(DAY) as f32 + 1.0) / DAY as f32 - 0.25;
        let part = if part < 0.0 { part + 1.0 } else { part };
        let eased = 1.0 - (((f64::from(part) * std::f64::consts::PI).cos() + 1.0) / 2.0) as f32;
        let angle = part + (eased - part) / 3.0;
        let sun = 1.0 - (1.0 - (math::cos(angle * PI * 2.0) * 2.0 + 0.5)).clamp(0.0, 1.0);
        let dimmed = |light: f32, by: f32| (f64::from(light) * (1.0 - f64::from(by * 5.0) / 16.0)) as f32;
        let [rain, thunder] = self.strengths;
        Self { subtraction: ((1.0 - dimmed(dimmed(sun, rain), rain * thunder)) * 11.0) as u8, ..self }
    }

    /// The same weather at another time of day, with dusk and dawn on straight lines, as from 1.21.11.
    pub fn at_linear(self, day_time: i64) -> Self {
        const NIGHT: f32 = 4.0 / 15.0;
        let towards = |from: f32, to: f32, share: f32| from + share * (to - from);
        let level = 15.0
            * match day_time.rem_euclid(DAY) {
                133..=11_867 => 1.0,
                13_670..=22_330 => NIGHT,
                dusk @ 11_868..13_670 => towards(1.0, NIGHT, (dusk - 11_867) as f32 / 1803.0),
                dawn => towards(NIGHT, 1.0, (dawn - 22_330).rem_euclid(DAY) as f32 / 1803.0),
            };
        let [rain, thunder] = self.strengths;
        let level = towards(level, 4.0, 0.3125 * (rain - rain * thunder));
        Self { subtraction: (15.0 - towards(level, 4.0, 135.0 / 256.0 * rain * thunder)) as u8, ..self }
    }

    /// The subtraction that monsters go by.
    #[inline]
    pub fn subtraction_for_monsters(self) -> u8 {
        let [rain, thunder] = self.strengths;
        if f64::from(rain * thunder) > 0.9 { 10 } else { self.subtraction }
    }
}

/// Light before night and weather have dimmed it.
#[derive(Clone, Copy, Default)]
pub struct RawLight {
    pub sky: u8,
    pub block: u8,
}

impl RawLight {
    /// The light of a cell in a section that the host has given.
    #[inline]
    pub fn of(section: &SectionLight, BlockPos { x, y, z }: BlockPos) -> Self {
        let index = ((y & 15) as usize) << 8 | column_index(x, z);
        let nibble = |nibbles: &[u8]| nibbles[index / 2] >> (index % 2 * 4) & 15;
        Self { sky: nibble(&section.sky), block: nibble(&section.block) }
    }

    #[inline]
    pub fn felt(self, subtraction: u8) -> u8 {
        self.sky.saturating_sub(subtraction).max(self.block)
    }
}

/// 1 at full moon, 0 at new moon.
#[inline]
pub fn moon_factor(day_time: i64) -> f32 {
    [1.0, 0.75, 0.5, 0.25, 0.0, 0.25, 0.5, 0.75][(day_time / DAY).rem_euclid(8) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times of day at which the subtraction changes, and its value at noon.
    fn changes(weather: Weather, sun: fn(Sky, i64) -> Sky) -> (u8, Vec<i64>) {
        let at = |time| sun(Sky::new(weather, 0), time).subtraction;
        (at(6000), (0..DAY).filter(|&time| at(time) != at(time - 1)).collect())
    }

    #[test]
    fn the_sky_dims_when_the_games_does() {
        let dusk = [12040, 12209, 12376, 12541, 12704, 12866, 13026, 13187, 13347, 13508, 13669];
        let dawn = [22330, 22491, 22652, 22812, 22973, 23134, 23296, 23459, 23623, 23790, 23960];
        assert_eq!(changes(Weather::Clear, Sky::at), (0, [dusk, dawn].concat()));
        let dusk = [12009, 12255, 12496, 12733, 12968, 13202, 13435, 13669];
        let dawn = [22330, 22565, 22798, 23031, 23266, 23504, 23745, 23991];
        assert_eq!(changes(Weather::Rain, Sky::at), (3, [dusk, dawn].concat()));
        let times = [59, 11940, 12299, 12647, 12989, 13329, 13669, 22330, 22671, 23010, 23352, 23700];
        assert_eq!(changes(Weather::Thunder, Sky::at), (5, times.to_vec()));
    }

    #[test]
    fn the_sky_of_26_2_dims_when_the_games_does() {
        let dusk = [12031, 12195, 12359, 12523, 12687, 12851, 13015, 13179, 13343, 13507, 13670];
        let dawn = [22331, 22494, 22658, 22822, 22986, 23150, 23314, 23478, 23642, 23806, 23970];
        assert_eq!(changes(Weather::Clear, Sky::at_linear), (0, [dusk, dawn].concat()));
        let dusk = [12002, 12240, 12478, 12717, 12955, 13194, 13432, 13670];
        let dawn = [22331, 22569, 22807, 23046, 23284, 23523, 23761, 23999];
        assert_eq!(changes(Weather::Rain, Sky::at_linear), (3, [dusk, dawn].concat()));
        let times = [64, 11937, 12283, 12630, 12977, 13324, 13670, 22331, 22677, 23024, 23371, 23718];
        assert_eq!(changes(Weather::Thunder, Sky::at_linear), (5, times.to_vec()));
    }

    #[test]
    fn a_storm_takes_most_of_a_hundred_ticks_to_gather() {
        let mut sky = Sky { weather: Weather::Thunder, ..Sky::new(Weather::Clear, 6000) };
        let gathered = (1..200).find(|_| {
            sky.drift();
            sky.at(6000).subtraction_for_monsters() == 10
        });
        assert_eq!(gathered, Some(95));
    }
}
