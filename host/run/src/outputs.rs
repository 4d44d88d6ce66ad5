//! The files that a run reads, which no output may replace.

use crate::scenario::Scenario;
use crate::settings::Raw;
use crate::setup::{pasted_files, scenario_file};
use crate::{Recipe, Setup, catalog};
use std::path::PathBuf;
use tickloom_formats::Outputs;

impl Setup {
    /// Where to begin the files that its runs write, so that none replaces what they read.
    pub fn outputs(&self) -> Outputs {
        Outputs::default().sparing(self.inputs()).resuming(self.resumed_file())
    }
}

impl Recipe {
    /// The files and folders that a run of it reads, for those who have only its trace or results.
    ///
    /// Its plugins may be gone, and with them the types of its settings. So any text among the settings
    /// and events counts, if a file of that name exists.
    #[doc(hidden)]
    pub fn named_paths(&self) -> Vec<PathBuf> {
        let scenario = Scenario::parse(&self.scenario).unwrap_or_default();
        let of_events = scenario.events.iter().flat_map(|event| &event.keys);
        let written = scenario.settings.iter().chain(&scenario.scene_settings).chain(of_events);
        let written = written.filter_map(|given| match &given.raw {
            Raw::Toml(toml::Value::String(text)) => Some(self.scenario_path(text)),
            _ => None,
        });
        let typed = self.settings.iter().map(|(_, text)| self.path(text));
        let mut paths: Vec<_> = written.chain(typed).filter(|path| path.is_file()).collect();

        paths.extend(scenario_file(self));
        paths.extend(scenario.world.path.iter().map(|path| self.scenario_path(path.get_ref())));
        paths.extend(self.world.iter().map(|path| self.path(path)));
        paths.extend(pasted_files(self, &scenario));

        let listed = scenario.plugins.iter().map(|name| self.scenario_path(name.get_ref()));
        for path in listed.chain(self.mods.iter().map(|name| self.path(name))) {
            paths.extend(catalog::files_at(path));
        }
        paths
    }
}
