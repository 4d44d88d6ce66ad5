//! What differs between the Overworld, the Nether and the End.

use crate::version::{Change, Changes};
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::sky::{RawLight, Sky, moon_factor};
use tickloom_spawning::Light;

#[derive(Clone, Copy)]
pub struct DimensionType {
    pub kind: Dimension,
    pub bottom: i32,
    /// One more than the y of the highest block.
    pub top: i32,
    pub sea_level: i32,
    pub has_sky: bool,
    /// The most block light in which a monster spawns.
    pub block_light_limit: u8,
    /// The most light in which one does. `None` for a draw below 8.
    pub light_limit: Option<u8>,
    /// From this light on, a monster is uncomfortable and ages fast.
    pub bright_from: u8,
    /// From this light on, an animal is comfortable on any floor.
    pub pasture_from: u8,
}

impl DimensionType {
    pub fn new(kind: Dimension, facts: &Facts, changes: Changes) -> Self {
        let overworld = Self {
            kind,
            bottom: -64,
            top: 320,
            sea_level: if facts.is_flat { -63 } else { 63 },
            has_sky: true,
            block_light_limit: 0,
            light_limit: None,
            bright_from: 12,
            pasture_from: 12,
        };
        let nether = Self { bottom: 0, top: 256, sea_level: 32, has_sky: false, ..overworld };
        let end = Self { sea_level: 0, ..nether };
        let usual = match kind {
            Dimension::Overworld => overworld,
            Dimension::Nether if changes.has(Change::NetherDarkness) => {
                let limit = if changes.has(Change::DarkerNether) { 7 } else { 11 };
                Self { block_light_limit: 15, light_limit: Some(limit), ..nether }
            }
            Dimension::Nether => nether,
            Dimension::End if changes.has(Change::EndSky) => {
                Self { has_sky: true, light_limit: Some(15), bright_from: 11, pasture_from: 10, ..end }
            }
            Dimension::End => end,
        };
        Self { sea_level: facts.sea_level.unwrap_or(usual.sea_level), ..usual }
    }

    /// What night and weather take from sky light.
    #[inline]
    pub fn subtraction(&self, sky: Sky) -> u8 {
        if self.kind == Dimension::Overworld { sky.subtraction } else { 0 }
    }

    #[inline]
    pub fn light(&self, raw: RawLight, sky: Sky) -> Light {
        let raw = RawLight { sky: if self.has_sky { raw.sky } else { 0 }, ..raw };
        let for_monsters = if self.kind == Dimension::Overworld { sky.subtraction_for_monsters() } else { 0 };
        Light {
            sky: raw.sky,
            block: raw.block,
            by_day: raw.felt(0),
            felt: raw.felt(self.subtraction(sky)),
            felt_by_monsters: raw.felt(for_monsters),
        }
    }

    /// Only the Overworld has a moon.
    #[inline]
    pub fn moon_factor(&self, day_time: i64) -> Option<f32> {
        (self.kind == Dimension::Overworld).then(|| moon_factor(day_time))
    }
}
