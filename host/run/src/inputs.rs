//! The files that a run reads, which no output may replace.

use crate::scenario::Scenario;
use crate::settings::Raw;
use crate::{Recipe, catalog};
use std::path::PathBuf;

/// The files and folders that a run of the recipe reads, for those who have only its trace or results.
///
/// Its plugins may be gone, and with them the types of its settings. So any text among the settings
/// and events counts, if a file of that name exists.
pub fn named_paths(recipe: &Recipe) -> Vec<PathBuf> {
    let scenario = Scenario::of(recipe).unwrap_or_default();
    let of_events = scenario.events.iter().flat_map(|event| &event.keys);
    let written = scenario.settings.iter().chain(&scenario.scene_settings).chain(of_events);
    let written = written.filter_map(|given| match &given.raw {
        Raw::Toml(toml::Value::String(text)) => Some(recipe.scenario_path(text)),
        _ => None,
    });
    let typed = recipe.settings.iter().map(|(_, text)| recipe.path(text));
    let mut paths: Vec<_> = written.chain(typed).filter(|path| path.is_file()).collect();

    paths.extend(scenario_file(recipe));
    paths.extend(scenario.world.path.iter().map(|path| recipe.scenario_path(path.get_ref())));
    paths.extend(recipe.world.iter().map(|path| recipe.path(path)));
    paths.extend(pasted_files(recipe, &scenario));

    let listed = scenario
        .plugins
        .iter()
        .chain(&scenario.world.terrain)
        .map(|name| recipe.scenario_path(name.get_ref()));
    for path in listed.chain(recipe.mods.iter().map(|name| recipe.path(name))) {
        paths.extend(catalog::files_at(path));
    }
    paths
}

/// `None` for a bundled scenario.
pub(crate) fn scenario_file(recipe: &Recipe) -> Option<PathBuf> {
    let name = &recipe.scenario.name;
    catalog::scenario(name).is_none().then(|| recipe.path(name))
}

pub(crate) fn pasted_files(recipe: &Recipe, scenario: &Scenario) -> impl Iterator<Item = PathBuf> {
    let written = scenario.world.pastes.iter().map(|paste| recipe.scenario_path(&paste.get_ref().path));
    let typed = recipe.pastes.iter().map(|paste| recipe.path(&paste.path));
    written.chain(typed)
}
