//! A question's fields and switches, from the manifests of its plugins.

use crate::files::{Files, Kind};
use crate::plan::Plan;
use anyhow::Result;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use tickloom_manifest::{Manifest, Place, Setting, Type};
use tickloom_plugins::{Lineup, Plugin};
use tickloom_run::catalog::{self, Command, Outline};
use tickloom_run::internal::{declaration, host_settings};
use tickloom_run::{Recipe, Value};

/// The host's settings for which the page has controls of its own.
const ELSEWHERE: [&str; 3] = ["player.pos.", "search.", "sweep."];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    command: Command,
    command_line: String,
    can_search: bool,
    fields: Vec<Field>,
    mods: Vec<Switch>,
    documents: Vec<Document>,
    measures: BTreeSet<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Field {
    key: String,
    #[serde(rename = "type")]
    kind: &'static str,
    help: String,
    min: Option<f64>,
    max: Option<f64>,
    choices: Vec<String>,
    place: Option<Place>,
    /// The scenario's value, or else the default.
    usual: String,
    is_main: bool,
}

#[derive(Serialize)]
struct Switch {
    name: String,
    help: String,
}

#[derive(Serialize)]
struct Document {
    name: String,
    ending: String,
    help: String,
}

impl Form {
    pub fn new(
        files: &Files,
        recipe: &Recipe,
        outline: &Outline,
        lineup: &Lineup,
        plan: &Plan,
    ) -> Result<Self> {
        let manifests = || lineup.plugins().iter().map(|plugin| plugin.manifest());
        let measures = manifests().flat_map(|manifest| manifest.measures.keys());
        Ok(Self {
            command: plan.command,
            command_line: plan.command_line(recipe),
            can_search: plan.can_search,
            fields: fields(recipe, outline, lineup),
            mods: switches(files, recipe, lineup)?,
            documents: manifests().flat_map(|manifest| documents(manifest)).collect(),
            measures: measures.filter(|name| !name.contains('*')).cloned().collect(),
        })
    }
}

/// The question's own first, then places, files and the settings of mods, then the rest.
fn fields(recipe: &Recipe, outline: &Outline, lineup: &Lineup) -> Vec<Field> {
    let written = BTreeMap::from_iter(outline.settings.iter().map(|(key, text)| (key.as_str(), text)));
    let (mut main, mut others) = match &outline.question {
        Some(question) => ([&question.needs[..], &question.settings].concat(), Vec::new()),
        None => {
            let keys =
                written.keys().filter(|key| !host_settings().contains_key(**key) && !key.contains(".rules."));
            (["player.pos"].iter().chain(keys.take(8)).map(|key| (*key).to_owned()).collect(), Vec::new())
        }
    };
    for plugin in lineup.plugins() {
        for (name, setting) in &plugin.manifest().settings {
            let is_main = plugin.is_mod() || setting.place.is_some() || setting.kind == Type::File;
            let key = format!("{}.{name}", known_as(plugin));
            if is_main && (plugin.is_mod() || outline.question.is_none()) { &mut main } else { &mut others }
                .push(key);
        }
    }
    let of_host = host_settings().keys().map(String::as_str).chain(written.keys().copied());
    others.extend(of_host.filter(|key| !ELSEWHERE.iter().any(|it| key.starts_with(it))).map(str::to_owned));
    // What is set must be there to be taken back.
    let typed = recipe.settings.iter().map(|(key, _)| key);
    main.extend(typed.filter(|key| !others.contains(key)).cloned());

    let mut seen = BTreeSet::new();
    let keys = main.into_iter().map(|key| (key, true)).chain(others.into_iter().map(|key| (key, false)));
    let field = |(key, is_main): (String, bool)| {
        let usual = written.get(&*key).map(|text| (*text).clone());
        Field::new(key.clone(), declaration(lineup, &key).map(|(_, declared)| declared), usual, is_main)
    };
    keys.filter(|(key, _)| !key.contains('*') && seen.insert(key.clone())).map(field).collect()
}

/// Settings keep their names when another version's rules take a mechanic's place.
fn known_as(plugin: &Plugin) -> &str {
    plugin.manifest().provides.keys().next().map_or(plugin.id(), String::as_str)
}

impl Field {
    fn new(key: String, declared: Option<&Setting>, written: Option<String>, is_main: bool) -> Self {
        let default = declared.map(Setting::default).filter(|value| *value != Value::None);
        Self {
            key,
            kind: declared.map_or(Type::Text, |it| it.kind).name(),
            help: declared.map(|it| it.help.clone()).unwrap_or_default(),
            min: declared.and_then(|it| it.min),
            max: declared.and_then(|it| it.max),
            choices: declared.map(|it| it.choices.clone()).unwrap_or_default(),
            place: declared.and_then(|it| it.place),
            usual: written.or(default.map(|value| value.to_string())).unwrap_or_default(),
            is_main,
        }
    }
}

/// The user's mods, those that are on, and the bundled ones whose mechanics are there.
fn switches(files: &Files, recipe: &Recipe, lineup: &Lineup) -> Result<Vec<Switch>> {
    let own = files.of_kind(Kind::Plugin).into_iter().map(|name| {
        let plugins = catalog::load(&name, |path| recipe.path(path)).unwrap_or_default();
        Switch { help: plugins.first().map(|it| it.manifest().description.clone()).unwrap_or_default(), name }
    });
    let fits = |plugin: &Plugin| {
        let is_there = |id: &String| lineup.find(id).is_some();
        recipe.mods.iter().any(|name| name == plugin.id())
            || plugin.is_mod() && !plugin.is_mechanic() && plugin.manifest().depends.keys().all(is_there)
    };
    let bundled = catalog::installed()?.into_iter().filter(fits);
    Ok(own
        .chain(bundled.map(|it| Switch { name: it.id().to_owned(), help: it.manifest().description.clone() }))
        .collect())
}

fn documents(manifest: &Manifest) -> impl Iterator<Item = Document> {
    manifest.documents.iter().flat_map(|(name, help)| {
        let endings = manifest.endings.get(name).cloned().unwrap_or_else(|| vec!["txt".to_owned()]);
        endings.into_iter().map(|ending| Document { name: name.clone(), ending, help: help.clone() })
    })
}
