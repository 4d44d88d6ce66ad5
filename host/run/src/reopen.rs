//! A run's starting world on its own, for those who look at a trace and do not run it.

use crate::scenario::Scenario;
use crate::settings::{Entry, Settings, host_settings};
use crate::starting_world::Base;
use crate::{Recipe, catalog};
use anyhow::Result;
use tickloom_manifest::find_by_pattern;
use tickloom_world::Snapshot;

impl Recipe {
    /// The world that a run would start from. Its plugins need not be there.
    #[doc(hidden)]
    pub fn open_world(&self) -> Result<Snapshot> {
        let scenario = Scenario::parse(&self.scenario)?;
        let base = Base::open(self, &scenario)?;
        let mut settings = Settings::default();
        for given in scenario.settings_for(self).chain(&self.typed_settings()) {
            if let Some(declared) = find_by_pattern(host_settings(), &given.key) {
                let value = given.read(self, declared)?;
                settings.put(Entry { key: given.key.clone(), value, location: given.location.clone() });
            }
        }
        base.with(self, &settings, catalog::lineup(self).is_ok_and(|lineup| lineup.places_player()))
    }
}
