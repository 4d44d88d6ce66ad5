//! The part of a setup that is made anew for each choice of settings.

use super::shared::Shared;
use crate::action;
use crate::script::{self, Script};
use crate::settings::{self, Given, Location, Raw, Settings};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use tickloom_manifest::Manifest;
use tickloom_stage::{PluginConfig, RunConfig, Stop};
use tickloom_world::{Lighting, SavedSetting, Value};

/// What follows from the settings.
#[derive(Clone)]
pub(crate) struct Variant {
    /// Those from [`super::Setup::with_settings`].
    pub added: Vec<(String, String)>,
    pub settings: Settings,
    pub event_changes: Vec<Given>,
    pub config: Arc<RunConfig>,
    pub script: Script,
    /// Which of a save's players are present.
    pub players_note: Option<String>,
}

impl Variant {
    pub(super) fn new(
        shared: &Shared,
        added: Vec<(String, String)>,
        settings: Settings,
        event_changes: Vec<Given>,
    ) -> Result<Self> {
        let lineup = &shared.programs.lineup;
        check_streams(shared, &settings)?;
        check_resumed(shared, &settings)?;
        let plugins = lineup.plugins().iter().map(|plugin| {
            let own = settings.under(plugin.id()).map(|(name, entry)| (name.to_owned(), entry.value.clone()));
            PluginConfig::new(
                plugin.manifest().clone(),
                plugin.is_mechanic(),
                plugin.is_observer(),
                plugin.uses("clock") || plugin.uses("commands"),
                own.collect(),
            )
        });
        let stop = |key| settings.get(key).as_str().filter(|name| !name.is_empty()).map(str::to_owned);
        let (world, players_note) = shared.base.with(&shared.recipe, &settings, lineup.places_player())?;
        // A mechanic whose rules end before the world's version gets the light of its own time, as all did in format 1.
        let mechanics = || lineup.plugins()[..lineup.mechanics()].iter().map(|plugin| plugin.manifest());
        let last = |manifest: &Arc<Manifest>| manifest.game_span().map(|span| span.1);
        let of_providers = || mechanics().filter(|it| !it.provides.is_empty()).filter_map(last).max();
        let lighting = world.lighting_in(
            mechanics()
                .filter_map(last)
                .map(Some)
                .fold(world.rules_version().or_else(of_providers), Ord::min),
        );
        let is_classic = shared.recipe.is_of_format_1 || !lighting.is_modern;
        let is_timed = shared.recipe.ticks.is_some()
            || settings
                .find("stop.ticks")
                .is_some_and(|entry| !matches!(entry.location, Location::Plugin(_)));
        let script = script::resolve(&shared.recipe, lineup, &shared.events, &event_changes)?;
        let config = RunConfig {
            lighting: if is_classic { Lighting::classic(world.lighting().has_sky) } else { lighting },
            world,
            is_stored: shared.base.path.is_some(),
            plugins: plugins.collect(),
            substitutes: shared.substitutes.clone(),
            stop: Stop { phase: stop("stop.phase"), event: stop("stop.event"), is_timed },
            awaited: script.awaited(),
            mutes: Vec::new(),
        };
        Ok(Self { added, settings, event_changes, config: Arc::new(config), script, players_note })
    }

    /// What settings and events name, as paths from the recipe's folder.
    pub fn named_files(&self) -> impl Iterator<Item = &PathBuf> {
        let of_events = self.script.actions().flat_map(|action| &action.files);
        BTreeSet::from_iter(self.settings.files.iter().chain(of_events)).into_iter()
    }

    /// The settings and the changes to events, as a snapshot keeps them.
    pub fn settings_to_save(&self) -> BTreeMap<String, SavedSetting> {
        let settings = self.settings.entries().iter();
        let settings = settings.map(|entry| (&entry.key, entry.value.clone(), &entry.location));
        let event_changes = self.event_changes.iter().map(|given| {
            let text = match &given.raw {
                Raw::Text(text) | Raw::Toml(toml::Value::String(text)) => text.clone(),
                Raw::Toml(other) => other.to_string(),
            };
            (&given.key, Value::Text(text), &given.location)
        });
        let earlier = self.config.world.progress.as_ref();
        let mut saved = BTreeMap::new();
        for (order, (key, value, location)) in (0..).zip(settings.chain(event_changes)) {
            let is_typed = match location {
                Location::Typed(_) => true,
                Location::File { .. } => false,
                // The mod gives it again, if it is still there.
                Location::Plugin(_) => continue,
                Location::SavedRun => {
                    earlier.and_then(|run| run.settings.get(key)).is_some_and(|it| it.is_typed)
                }
            };
            saved.insert(key.clone(), SavedSetting { value, order: Some(order), is_typed });
        }
        saved
    }

    /// Whether this carries on a run that was over when it was saved, with nothing changed since.
    pub fn had_ended(&self) -> bool {
        fn deciding(settings: &BTreeMap<String, SavedSetting>) -> impl Iterator<Item = (&String, &Value)> {
            settings
                .iter()
                .filter(|(key, _)| *key != "stop.ticks")
                .map(|(key, setting)| (key, &setting.value))
        }
        let Some(saved) = self.config.world.progress.as_ref().filter(|saved| saved.ended) else {
            return false;
        };
        let now = self.settings_to_save();
        deciding(&saved.settings).eq(deciding(&now))
    }
}

fn check_streams(shared: &Shared, settings: &Settings) -> Result<()> {
    settings.under("streams").filter(|(_, entry)| entry.location != Location::SavedRun).try_for_each(
        |(name, entry)| {
            action::check_stream(&shared.programs.lineup, name)
                .map_err(|cause| entry.location.error(&shared.recipe, cause))
        },
    )
}

/// Refuses a new value for a setting that had its whole effect when the saved run began.
fn check_resumed(shared: &Shared, settings: &Settings) -> Result<()> {
    let Some(saved) = &shared.base.world.progress else { return Ok(()) };
    for entry in settings.entries().iter().filter(|entry| shared.base.takes_effect(entry)) {
        let has_started = entry.key.split('.').next().is_some_and(|id| saved.plugins.contains_key(id));
        if let Some((_, declared)) = settings::declaration(&shared.programs.lineup, &entry.key)
            && declared.start_only
            && has_started
            && (saved.settings.contains_key(&entry.key) || entry.value != declared.default())
        {
            let cause = "this only shapes the start of a run, and the saved run is past that; \
                         give it to a new run, or change the saved one with an event or in the console";
            return Err(entry.location.error(&shared.recipe, cause));
        }
    }
    Ok(())
}
