//! The `mod` commands.

use serde::Serialize;
use std::collections::BTreeMap;
use tickloom_manifest as manifest;
use tickloom_run::Value;

/// A plugin as `mod list` shows it.
#[derive(Serialize)]
pub struct Plugin<'a> {
    id: &'a str,
    version: String,
    parts: Vec<&'static str>,
    description: &'a str,
    origin: String,
}

impl<'a> Plugin<'a> {
    pub fn new(plugin: &'a tickloom_plugins::Plugin) -> Self {
        Self {
            id: plugin.id(),
            version: plugin.manifest().version.to_string(),
            parts: plugin.parts(),
            description: &plugin.manifest().description,
            origin: plugin.origin().to_string(),
        }
    }
}

#[derive(Serialize)]
pub struct List<'a> {
    pub plugins: Vec<Plugin<'a>>,
    pub hooks: Vec<Chain<'a>>,
}

#[derive(Serialize)]
pub struct Chain<'a> {
    pub mechanic: &'a str,
    pub hook: &'a str,
    pub mods: Vec<&'a str>,
    pub only: Vec<String>,
}

#[derive(Serialize)]
pub struct Info<'a> {
    #[serde(flatten)]
    plugin: Plugin<'a>,
    api: &'a str,
    license: &'a Option<String>,
    url: &'a Option<String>,
    hash: String,
    hooks: Vec<String>,
    #[serde(flatten)]
    lists: BTreeMap<&'static str, Vec<String>>,
    settings: BTreeMap<&'a String, Setting<'a>>,
    commands: BTreeMap<&'a String, Command<'a>>,
    streams: &'a BTreeMap<String, String>,
    measures: BTreeMap<&'a String, &'a String>,
    measure_kinds: BTreeMap<&'a String, MeasureKind<'a>>,
    documents: &'a BTreeMap<String, String>,
}

#[derive(Serialize)]
struct MeasureKind<'a> {
    kind: manifest::MeasureKind,
    unit: &'a Option<String>,
    headline: bool,
}

impl<'a> Info<'a> {
    /// `lists` are the manifest's keys that hold several things.
    pub fn new(
        plugin: &'a tickloom_plugins::Plugin,
        hooks: Vec<String>,
        lists: BTreeMap<&'static str, Vec<String>>,
    ) -> Self {
        let manifest = plugin.manifest();
        let kinds = manifest.measures.iter().map(|(name, measure)| {
            (name, MeasureKind { kind: measure.kind, unit: &measure.unit, headline: measure.headline })
        });
        Self {
            plugin: Plugin::new(plugin),
            api: &manifest.api,
            license: &manifest.license,
            url: &manifest.url,
            hash: plugin.hash().to_string(),
            hooks,
            lists,
            settings: settings(&manifest.settings),
            commands: commands(&manifest.commands),
            streams: &manifest.streams,
            measures: manifest.measures.iter().map(|(name, measure)| (name, &measure.help)).collect(),
            measure_kinds: kinds.collect(),
            documents: &manifest.documents,
        }
    }
}

#[derive(Serialize)]
pub struct Host<'a> {
    pub id: &'static str,
    pub settings: BTreeMap<&'a String, Setting<'a>>,
    pub commands: BTreeMap<&'a String, Command<'a>>,
}

#[derive(Serialize)]
pub struct Setting<'a> {
    r#type: &'static str,
    default: Value,
    help: &'a str,
    min: Option<f64>,
    max: Option<f64>,
    choices: &'a [String],
    length: Option<usize>,
    optional: bool,
}

pub fn settings(declared: &BTreeMap<String, manifest::Setting>) -> BTreeMap<&String, Setting<'_>> {
    let settings = declared.iter().map(|(name, setting)| {
        let manifest::Setting { min, max, length, optional, .. } = *setting;
        let r#type = setting.kind.name();
        let default = setting.default();
        (
            name,
            Setting {
                r#type,
                default,
                help: &setting.help,
                min,
                max,
                choices: &setting.choices,
                length,
                optional,
            },
        )
    });
    settings.collect()
}

#[derive(Serialize)]
pub struct Command<'a> {
    help: &'a str,
    arguments: BTreeMap<&'a String, Setting<'a>>,
}

pub fn commands(declared: &BTreeMap<String, manifest::Command>) -> BTreeMap<&String, Command<'_>> {
    let commands = declared.iter();
    commands
        .map(|(name, it)| (name, Command { help: &it.help, arguments: settings(&it.arguments) }))
        .collect()
}

#[derive(Serialize)]
pub struct New<'a> {
    pub id: &'a str,
    pub folder: String,
    pub code: String,
}

#[derive(Serialize)]
pub struct Build<'a> {
    pub id: &'a str,
    pub file: String,
    pub bytes: usize,
}

#[derive(Serialize)]
pub struct Tests<'a> {
    pub passed: usize,
    pub failed: usize,
    pub errors: usize,
    pub tests: Vec<Test<'a>>,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Test<'a> {
    pub name: &'a str,
    pub status: &'static str,
    pub messages: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct Bisection<'a> {
    pub mods: &'a [String],
    #[serde(flatten)]
    pub found: Option<Symptom<'a>>,
}

#[derive(Serialize)]
pub struct Symptom<'a> {
    pub symptom: &'a str,
    pub is_smallest: bool,
    pub runs: usize,
}
