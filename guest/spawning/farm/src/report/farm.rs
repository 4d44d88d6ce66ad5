//! A run as the answer sees it.

use crate::config::Config;
use crate::facts::Facts;
use crate::geometry::{ChunkPos, nearest_squared};
use crate::mob_types::MobTypes;
use crate::sky::Weather;
use crate::tally::Tally;
use tickloom_sdk::Vec3;
use tickloom_spawning::Hooks;

pub struct Farm<'a> {
    pub tick: u64,
    pub config: &'a Config,
    pub facts: &'a Facts,
    pub hooks: &'a Hooks,
    pub mob_types: &'a MobTypes,
    pub tally: &'a Tally,
    pub weather: Weather,
    /// Without spectators.
    pub players: Vec<Vec3>,
    /// Those in which packs start.
    pub chunks: Vec<ChunkPos>,
}

impl Farm<'_> {
    /// To the nearest player.
    pub(super) fn distance(&self, pos: Vec3) -> f64 {
        nearest_squared(self.players.iter().copied(), pos).sqrt()
    }
}
