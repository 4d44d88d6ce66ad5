//! A run's starting world on its own, for those who look at a trace and do not run it.

use crate::ground::Ground;
use crate::scenario::Scenario;
use crate::settings::{Entry, Given, Settings, host_settings};
use crate::starting_world::Base;
use crate::{Recipe, catalog};
use anyhow::Result;
use tickloom_manifest::find_by_pattern;
use tickloom_plugins::Backend;
use tickloom_world::Snapshot;

impl Recipe {
    /// The blocks that a run would start from, with the players as they are stored. Only the settings that
    /// shape the blocks are read. Where nobody is in sight of them, the facts `build` or `middle` tell where they lie.
    #[doc(hidden)]
    pub fn open_ground(&self) -> Result<Snapshot> {
        let scenario = Scenario::of(self)?;
        let base = Base::open(self, &scenario, Ground::of(self, &scenario, Backend::default())?)?;
        Ok(base.with_players(self, &Settings::default(), true)?.0)
    }

    /// The world that a run would start from. Its plugins need not be there, but for its generator.
    #[doc(hidden)]
    pub fn open_world(&self) -> Result<Snapshot> {
        let scenario = Scenario::of(self)?;
        let base = Base::open(self, &scenario, Ground::of(self, &scenario, Backend::default())?)?;
        let mut settings = Settings::default();
        for given in scenario.settings_for(self).chain(&Given::of_recipe(self)) {
            if let Some(declared) = find_by_pattern(host_settings(), &given.key) {
                let value = given.read(self, declared)?;
                settings.put(Entry { key: given.key.clone(), value, location: given.location.clone() });
            }
        }
        let places_player = catalog::lineup(self).is_ok_and(|lineup| lineup.places_player());
        Ok(base.with(self, &settings, places_player)?.0)
    }
}
