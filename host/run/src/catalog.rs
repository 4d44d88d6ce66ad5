//! Finds plugins and scenarios by name.

use crate::Recipe;
use crate::scenario::Scenario;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};
pub use tickloom_bundled::scenarios;
use tickloom_manifest::text::suggest;
use tickloom_plugins::Plugin;

/// Folders in which `ID.wasm` is looked for before the bundled plugins.
const PLUGIN_PATH: &str = "TICKLOOM_PLUGIN_PATH";

/// The ids that can be loaded by name.
pub fn ids() -> BTreeSet<String> {
    let files = search_path().into_iter().flat_map(|folder| components_in(&folder).unwrap_or_default());
    let installed = files.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()));
    installed.chain(tickloom_bundled::plugins().map(|(id, _)| id.to_owned())).collect()
}

/// The plugins that a name stands for: a bundled id, a file, a mod's project or a folder of plugins.
/// `locate` says where a relative path leads.
pub fn load(name: &str, locate: impl FnOnce(&str) -> PathBuf) -> Result<Vec<Plugin>> {
    if let Some(plugin) = by_id(name)? {
        return Ok(vec![plugin]);
    }
    let path = locate(name);
    if path.is_dir() {
        let is_project = path.join("plugin.toml").is_file();
        let files =
            components_in(&if is_project { path.join("dist") } else { path.clone() }).unwrap_or_default();
        ensure!(
            !files.is_empty() || !is_project,
            "{name} has not been built; run `tickloom mod build {name}`"
        );
        ensure!(
            !files.is_empty(),
            "the folder {name} holds no .wasm file; give a plugin, a folder of them or a mod's project"
        );
        files.iter().map(|file| Plugin::read(file)).collect()
    } else if path.exists() || looks_like_path(name) {
        Ok(vec![Plugin::read(&path)?])
    } else {
        bail!("there is no plugin `{name}`, bundled or as a file; {}", suggest(name, ids()))
    }
}

pub(crate) fn load_mod(recipe: &Recipe, name: &str) -> Result<Vec<Plugin>> {
    load(name, |path| recipe.path(path)).with_context(|| format!("--mod {name}"))
}

/// A scenario's description.
pub fn describe(recipe: &Recipe) -> Result<String> {
    Ok(Scenario::parse(&recipe.scenario)?.description)
}

pub(crate) fn looks_like_path(name: &str) -> bool {
    name.contains(['/', '\\', '.'])
}

fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os(PLUGIN_PATH).unwrap_or_default()).filter(|folder| folder.is_dir()).collect()
}

fn components_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    // macOS leaves `._NAME` beside each file on foreign disks.
    let is_hidden =
        |file: &Path| file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "wasm") && !is_hidden(file));
    files.sort();
    Ok(files)
}

fn by_id(id: &str) -> Result<Option<Plugin>> {
    if looks_like_path(id) {
        return Ok(None);
    }
    let installed = search_path()
        .into_iter()
        .map(|folder| folder.join(id).with_extension("wasm"))
        .find(|file| file.is_file());
    let bundled = || {
        tickloom_bundled::plugins()
            .find(|(name, _)| *name == id)
            .map(|(_, bytes)| Plugin::new("the bundle", bytes))
    };
    installed.map(|file| Plugin::read(&file)).or_else(bundled).transpose()
}

/// The plugins of a run, in no final order. `saved` are the ids that a resumed run had.
pub(crate) fn gather<'a>(
    recipe: &Recipe,
    scenario: &Scenario,
    saved: impl Iterator<Item = &'a String>,
    default_observers: bool,
) -> Result<Vec<Plugin>> {
    let mut given = Vec::new();
    for name in &recipe.mods {
        given.extend(load_mod(recipe, name)?);
    }
    let listed = |name: &toml::Spanned<String>| {
        load(name.get_ref(), |path| recipe.scenario_path(path))
            .map_err(|error| recipe.scenario.error(name.span(), format!("{error:#}")))
    };
    let files = scenario.plugins.iter().filter(|name| looks_like_path(name.get_ref())).map(listed);
    let own = [given.clone(), files.collect::<Result<Vec<_>>>()?.concat()].concat();

    let mut plugins = Vec::new();
    for name in &scenario.plugins {
        // A plugin of the user's takes the place of the bundled one that it provides, order included.
        plugins.extend(
            provider(&own, name.get_ref()).map_or_else(|| listed(name), |plugin| Ok(vec![plugin.clone()]))?,
        );
    }
    plugins.extend(given);
    let mut hashes = BTreeSet::new();
    plugins.retain(|plugin| hashes.insert(*plugin.hash().as_bytes()));

    let left_out: Vec<_> =
        recipe.without.iter().chain(scenario.without.iter().map(toml::Spanned::get_ref)).collect();
    for id in saved.filter(|id| !left_out.contains(id)) {
        if provider(&plugins, id).is_none() {
            let missing = || {
                format!(
                    "the saved run had the plugin `{id}`; give it with --mod, or go on without it with `--without {id}`"
                )
            };
            plugins.extend(
                Some(by_id(id)?.with_context(missing)?)
                    .filter(|plugin| default_observers || plugin.manifest().joins.is_empty()),
            );
        }
    }
    if default_observers {
        for id in ids() {
            let joins = |plugin: &Plugin| {
                plugin.manifest().joins.iter().any(|host| provider(&plugins, host).is_some())
            };
            let joiner = if provider(&plugins, &id).is_some() { None } else { by_id(&id).ok().flatten() };
            plugins.extend(joiner.filter(|plugin| plugin.is_observer() && !plugin.is_mod() && joins(plugin)));
        }
    }
    for id in &left_out {
        let known = || ids().into_iter().chain(plugins.iter().map(|plugin| plugin.id().to_owned()));
        let is_saved_only = recipe.world.is_some() && recipe.without.contains(id);
        ensure!(
            is_saved_only || known().any(|known| known == **id),
            "there is no plugin `{id}` to leave out; {}",
            suggest(id, known())
        );
    }
    plugins.retain(|plugin| !left_out.iter().any(|id| *id == plugin.id()));
    Ok(plugins)
}

fn provider<'a>(plugins: &'a [Plugin], id: &str) -> Option<&'a Plugin> {
    plugins.iter().find(|plugin| plugin.manifest().version_as(id).is_some())
}
