//! A run as the answer sees it.

use crate::config::Config;
use crate::facts::Facts;
use crate::geometry::{ChunkPos, nearest_squared};
use crate::layout::Layout;
use crate::mob_types::MobTypes;
use crate::rates::Rate;
use crate::sky::Weather;
use crate::tally::{Counter, Tally};
use tickloom_sdk::Vec3;
use tickloom_sdk::host::OtherRun;
use tickloom_spawning::Hooks;

pub struct Farm<'a> {
    pub tick: u64,
    pub config: &'a Config,
    pub facts: &'a Facts,
    pub hooks: &'a Hooks,
    pub mob_types: &'a MobTypes,
    pub tally: &'a Tally,
    pub weather: Weather,
    pub has_modern_rules: bool,
    /// Without spectators.
    pub players: Vec<Vec3>,
    /// Those in which packs start.
    pub chunks: Vec<ChunkPos>,
}

impl Farm<'_> {
    pub(super) fn layout(&self) -> Option<&Layout> {
        self.tally.harvest.layout.as_ref()
    }

    pub(super) fn rate(&self, counter: Counter) -> Rate {
        self.tally.harvest.window(self.config.settle).rate(&[counter.index()])
    }

    /// Another run of this farm, to be judged by its yield.
    pub(super) fn what_if(&self, label: String, settings: Vec<(&str, String)>, ticks: u64) -> OtherRun {
        let settings = settings.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        OtherRun { label, settings, measure: "yield_per_hour".to_owned(), ticks }
    }

    /// To the nearest player.
    pub(super) fn distance(&self, pos: Vec3) -> f64 {
        nearest_squared(self.players.iter().copied(), pos).sqrt()
    }
}
