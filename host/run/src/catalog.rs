//! Finds plugins and scenarios by name.

use crate::Recipe;
use crate::files::looks_like_path;
use crate::project::Project;
use crate::scenario::Scenario;
pub use crate::scenario::{Command, Question};
use crate::settings::{Given, Raw};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};
use std::{env, fs};
pub use tickloom_bundled::{scenario, scenarios};
use tickloom_manifest::text::{nearest_name, suggest};
use tickloom_plugins::{Lineup, Origin, Plugin};
use tickloom_stage::limits::PLUGINS;
use tickloom_world::{Dimension, GameVersion};

/// Folders in which `ID.wasm` is looked for before the bundled plugins.
const PLUGIN_PATH: &str = "TICKLOOM_PLUGIN_PATH";

/// The ids that can be loaded by name.
pub fn ids() -> BTreeSet<String> {
    let files = search_path().into_iter().flat_map(|folder| entries_of(&folder).unwrap_or_default());
    let files = files.filter(|file| is_component(file));
    let installed = files.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()));
    installed.chain(tickloom_bundled::plugins().map(|(id, _)| id.to_owned())).collect()
}

/// The plugins with those ids.
pub fn installed() -> Result<Vec<Plugin>> {
    all_or_every_error(ids().iter().filter_map(|id| by_id(id).transpose()))
}

/// The plugins that a name stands for: a bundled id, a file, a mod's project or a folder of plugins.
/// `locate` says where a relative path leads.
pub fn load(name: &str, locate: impl FnOnce(&str) -> PathBuf) -> Result<Vec<Plugin>> {
    let path = locate(name);
    if Project::is_at(&path) {
        Ok(vec![Project::open(&path)?.plugin()?])
    } else if let Some(plugin) = by_id(name)? {
        Ok(vec![plugin])
    } else if path.is_dir() {
        let read = |entry: PathBuf| match Project::is_at(&entry) {
            true => Some(Project::open(&entry).and_then(|project| project.plugin())),
            false => is_component(&entry).then(|| Plugin::read(&entry)),
        };
        let plugins = all_or_every_error(entries_of(&path)?.into_iter().filter_map(read))?;
        ensure!(
            !plugins.is_empty(),
            "the folder {name} holds no .wasm file; give a plugin, a folder of them or a mod's project"
        );
        Ok(plugins)
    } else if path.exists() || looks_like_path(name) {
        Ok(vec![Plugin::read(&path)?])
    } else {
        bail!("there is no plugin `{name}`, bundled or as a file; {}", suggest(name, ids()))
    }
}

/// A name under which [`load`] finds the plugin again.
pub(crate) fn name_of(plugin: &Plugin) -> String {
    match plugin.origin() {
        Origin::Bundled => plugin.id().to_owned(),
        other => other.to_string(),
    }
}

/// The plugin's file, and if that is the build of a project, the project's sources.
pub(crate) fn files_of(plugin: &Plugin) -> Vec<PathBuf> {
    let Origin::File(file) = plugin.origin() else { return Vec::new() };
    let project = file.ancestors().nth(2).and_then(|folder| Project::open(folder).ok());
    let sources = project.iter().flat_map(|it| it.sources().into_iter().map(|source| it.folder.join(source)));
    sources.filter(|source| source.is_file()).chain([file.to_owned()]).collect()
}

/// The files of the plugin, the project or the folder of those at a path, whether or not they load.
pub(crate) fn files_at(path: PathBuf) -> Vec<PathBuf> {
    let of_one = |path: PathBuf| match Project::is_at(&path).then(|| Project::open(&path)) {
        Some(Ok(project)) => {
            let built = project.plugin().map(|plugin| files_of(&plugin)).unwrap_or_default();
            project.sources().into_iter().map(|source| path.join(source)).chain(built).collect()
        }
        _ => Vec::from_iter(is_component(&path).then_some(path)),
    };
    match entries_of(&path) {
        Ok(entries) if !Project::is_at(&path) => entries.into_iter().flat_map(of_one).collect(),
        _ => of_one(path),
    }
}

/// The plugins that a recipe's `mods` stand for.
pub fn load_mods(recipe: &Recipe) -> Result<Vec<Plugin>> {
    ensure!(recipe.mods.len() <= PLUGINS, too_many_plugins());
    let load = |name: &String| match recipe.in_memory.plugins.get(name) {
        Some(plugin) => Ok(vec![plugin.clone()]),
        None => load(name, |path| recipe.path(path)).with_context(|| format!("--mod {name}")),
    };
    Ok(all_or_every_error(recipe.mods.iter().map(load))?.concat())
}

fn too_many_plugins() -> String {
    format!("a run is limited to {PLUGINS} plugins; leave some out")
}

fn all_or_every_error<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut errors = Vec::new();
    let all =
        results.filter_map(|result| result.map_err(|error| errors.push(format!("{error:#}"))).ok()).collect();
    match &errors[..] {
        [] => Ok(all),
        [only] => bail!("{only}"),
        several => bail!("{} cannot be loaded:\n- {}", several.len(), several.join("\n- ")),
    }
}

/// A recipe's plugins in order, with no world opened and nothing compiled.
pub fn lineup(recipe: &Recipe) -> Result<Lineup> {
    lineup_for(recipe, None)
}

/// The same for a world of this version, or else of the scene's.
pub fn lineup_for(recipe: &Recipe, version: Option<GameVersion>) -> Result<Lineup> {
    let scenario = Scenario::of(recipe)?;
    let plugins = gather(
        recipe,
        &scenario,
        version.or(scenario.world.version),
        &[],
        &recipe.without.iter().cloned().collect(),
        true,
    )?;
    line_up(recipe, &scenario, plugins)
}

/// Puts plugins in the scenario's order. One scenario serves runs with different mods, so it may name some that are not there.
pub(crate) fn line_up(recipe: &Recipe, scenario: &Scenario, plugins: Vec<Plugin>) -> Result<Lineup> {
    let order: Vec<_> = scenario.order.iter().map(|id| id.get_ref().as_str()).collect();
    ensure!(order.len() <= PLUGINS, too_many_plugins());
    for (index, (&id, written)) in order.iter().zip(&scenario.order).enumerate() {
        let unlisted = plugins
            .iter()
            .filter(|plugin| !plugin.is_mechanic())
            .map(Plugin::id)
            .filter(|id| !order.contains(id));
        let cause = match (provider(&plugins, id), nearest_name(id, unlisted)) {
            _ if order[..index].contains(&id) => format!("`{id}` is in `order` twice; keep one"),
            _ if looks_like_path(id) => {
                format!("`order` takes the ids of mods, and `{id}` is a path; give the `id` in its manifest")
            }
            (Some(plugin), _) if plugin.is_mechanic() => {
                format!("`{id}` is a mechanic, and those act in the order of `plugins`")
            }
            (None, Some(loaded))
                if !ids().contains(id) && !recipe.without.iter().any(|left_out| left_out == id) =>
            {
                format!("no mod `{id}` is loaded; did you mean `{loaded}`?")
            }
            _ => continue,
        };
        return Err(recipe.scenario.error(written.span(), cause));
    }
    Lineup::new(plugins, &order)
}

/// What a scenario says of itself.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Outline {
    pub description: String,
    pub question: Option<Question>,
    pub plugins: Vec<String>,
    pub dimension: Option<Dimension>,
    pub has_generator: bool,
    /// Those that hold on the recipe's world, each as after `--set`.
    pub settings: Vec<(String, String)>,
}

/// Reads a recipe's scenario, and loads nothing that it names.
pub fn outline(recipe: &Recipe) -> Result<Outline> {
    let scenario = Scenario::of(recipe)?;
    let text = |given: &Given| match &given.raw {
        Raw::Text(text) | Raw::Toml(toml::Value::String(text)) => text.clone(),
        Raw::Toml(other) => other.to_string().trim_matches(['[', ']']).to_owned(),
    };
    Ok(Outline {
        settings: scenario.settings_for(recipe).map(|given| (given.key.clone(), text(given))).collect(),
        plugins: scenario.plugins.iter().map(|name| name.get_ref().clone()).collect(),
        has_generator: scenario.world.terrain.is_some(),
        dimension: scenario.dimension,
        description: scenario.description,
        question: scenario.question,
    })
}

fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os(PLUGIN_PATH).unwrap_or_default()).filter(|folder| folder.is_dir()).collect()
}

fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    // macOS leaves `._NAME` beside each file on foreign disks.
    entries.retain(|entry| entry.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    entries.sort();
    Ok(entries)
}

fn is_component(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wasm"))
}

fn by_id(id: &str) -> Result<Option<Plugin>> {
    if looks_like_path(id) {
        return Ok(None);
    }
    let installed = search_path()
        .into_iter()
        .map(|folder| folder.join(id).with_extension("wasm"))
        .find(|file| file.is_file());
    installed.map(|file| Plugin::read(&file)).or_else(|| bundled(id)).transpose()
}

/// Each is read once, since every setup looks at all of them.
fn bundled(id: &str) -> Option<Result<Plugin>> {
    static READ: LazyLock<Vec<OnceLock<Plugin>>> =
        LazyLock::new(|| tickloom_bundled::plugins().map(|_| OnceLock::new()).collect());
    let ((_, bytes), read) = tickloom_bundled::plugins().zip(&*READ).find(|((name, _), _)| *name == id)?;
    let keep = |plugin| read.get_or_init(|| plugin).clone();
    Some(read.get().cloned().map_or_else(|| Plugin::new(Origin::Bundled, bytes).map(keep), Ok))
}

/// The plugins of a run, in no final order. `version` chooses among those that provide one mechanic, and `saved` are the ids that a resumed run had.
pub(crate) fn gather(
    recipe: &Recipe,
    scenario: &Scenario,
    version: Option<GameVersion>,
    saved: &[&String],
    without: &BTreeSet<String>,
    default_observers: bool,
) -> Result<Vec<Plugin>> {
    if let Some(pack) = &recipe.pack {
        return pack.plugins();
    }
    if let Some(name) = scenario.plugins.get(PLUGINS) {
        return Err(recipe.scenario.error(name.span(), too_many_plugins()));
    }
    let mut given = load_mods(recipe)?;
    // A generator stands behind the world, and is no part of a run.
    given.retain(|plugin| !plugin.is_generator());
    let listed = |name: &toml::Spanned<String>| {
        load(name.get_ref(), |path| recipe.scenario_path(path))
            .map_err(|error| recipe.scenario.error(name.span(), format!("{error:#}")))
    };
    let files = scenario.plugins.iter().filter(|name| looks_like_path(name.get_ref())).map(listed);
    let own = [given.clone(), files.collect::<Result<Vec<_>>>()?.concat()].concat();

    let left_out: BTreeSet<_> =
        without.iter().chain(scenario.without.iter().map(toml::Spanned::get_ref)).collect();
    let mut plugins = Vec::new();
    for name in &scenario.plugins {
        // A plugin of the user's takes the place of the bundled one that it provides, order included.
        match provider(&own, name.get_ref()) {
            Some(plugin) => plugins.push(plugin.clone()),
            None if looks_like_path(name.get_ref()) => plugins.extend(listed(name)?),
            // Another version's rules would come in under their own id, and stay.
            None if left_out.contains(name.get_ref()) => plugins.extend(listed(name)?),
            None => {
                plugins.extend(listed(name)?.into_iter().map(|plugin| for_version(plugin, version, saved)))
            }
        }
    }
    plugins.extend(given);
    let mut hashes = BTreeSet::new();
    plugins.retain(|plugin| hashes.insert(*plugin.hash().as_bytes()));

    for &id in saved.iter().filter(|id| !left_out.contains(*id)) {
        if provider(&plugins, id).is_none() {
            let missing = || {
                format!(
                    "the saved run had the plugin `{id}`; give it with --mod, or go on without it with `--without {id}`"
                )
            };
            plugins.extend(Some(by_id(id)?.with_context(missing)?).filter(|plugin| {
                default_observers || plugin.is_mechanic() || plugin.manifest().joins.is_empty()
            }));
        }
    }
    // A run that was stored without such a mechanic goes on without it.
    let is_new = saved.is_empty() && !recipe.is_of_format_1;
    for id in ids() {
        let joins = |plugin: &Plugin| {
            let is_there = |host: &String| !left_out.contains(host) && provider(&plugins, host).is_some();
            let may_join = if plugin.is_mechanic() {
                is_new
            } else {
                default_observers && plugin.is_observer() && !plugin.is_mod()
            };
            may_join && plugin.manifest().joins.iter().any(is_there)
        };
        let joiner = if provider(&plugins, &id).is_some() { None } else { by_id(&id).ok().flatten() };
        plugins.extend(joiner.filter(joins));
    }
    for id in &left_out {
        let known = || ids().into_iter().chain(plugins.iter().map(|plugin| plugin.id().to_owned()));
        let is_from_saved_run = without.contains(*id) && !recipe.without.contains(id);
        let is_named = is_from_saved_run
            || (recipe.world.is_some() || scenario.mentions(id)) && recipe.without.contains(id);
        ensure!(
            is_named || known().any(|known| known == **id),
            "there is no plugin `{id}` to leave out; {}",
            suggest(id, known())
        );
    }
    plugins.retain(|plugin| !left_out.contains(&plugin.manifest().id));
    Ok(plugins)
}

/// Keeps the mechanics that are on by default out of a stored run that had none of them. `had` are its plugins' ids.
pub(crate) fn leave_out_newcomers(recipe: &mut Recipe, had: &[&str]) {
    let installed = Vec::from_iter(ids().iter().filter_map(|id| by_id(id).ok().flatten()));
    let (old, new): (Vec<_>, Vec<_>) = installed.into_iter().partition(|plugin| had.contains(&plugin.id()));
    for plugin in new.iter().filter(|plugin| plugin.is_mechanic()) {
        let would_join = plugin.manifest().joins.iter().any(|host| provider(&old, host).is_some());
        if would_join && !recipe.without.iter().any(|id| id == plugin.id()) {
            recipe.without.push(plugin.id().to_owned());
        }
    }
}

/// Of a listed plugin and those that provide it, the one that a saved run had, or else the one with the
/// latest rules that the version is not before.
fn for_version(listed: Plugin, version: Option<GameVersion>, saved: &[&String]) -> Plugin {
    let was_saved = |plugin: &Plugin| saved.iter().any(|id| *id == plugin.id());
    if was_saved(&listed)
        || saved.is_empty() && version.is_none_or(|version| listed.manifest().holds_for(version))
    {
        return listed;
    }
    let others = ids().into_iter().filter_map(|id| by_id(&id).ok().flatten());
    let others = Vec::from_iter(others.filter(|other| other.manifest().provides.contains_key(listed.id())));
    let rank = |plugin: &&Plugin| {
        let first = plugin.manifest().game_span().map(|span| span.0).filter(|&first| Some(first) <= version);
        (
            was_saved(plugin),
            first.is_some() && version.is_some_and(|it| plugin.manifest().holds_for(it)),
            first,
        )
    };
    others.iter().chain([&listed]).max_by_key(rank).unwrap_or(&listed).clone()
}

fn provider<'a>(plugins: &'a [Plugin], id: &str) -> Option<&'a Plugin> {
    plugins.iter().find(|plugin| plugin.manifest().version_as(id).is_some())
}
