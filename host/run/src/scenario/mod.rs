//! Reads a scenario's TOML, keeping the place of everything for later messages.

mod entity;
mod question;
mod scene;
mod schema;
mod structure;

pub use question::{Command, Question};
pub(crate) use scene::Scene;
pub use schema::{manifest_schema, scenario_schema};
pub(crate) use structure::structure_kind;

use crate::settings::{Given, Location, Raw, host_settings};
use crate::{Recipe, Source};
use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Range;
use tickloom_manifest::text::{explain_toml, suggest};
use tickloom_world::Dimension;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

const KEYS: [&str; 13] = [
    "description",
    "question",
    "plugins",
    "without",
    "order",
    "dimension",
    "blocks",
    "world",
    "stop",
    "sweep",
    "search",
    "settings",
    "events",
];
/// Parsing takes a hundred times as much memory, and at worst three times that.
const MAX_BYTES: usize = 4 << 20;
const MAX_KEY_BYTES: usize = 256;

/// What to run: a world, plugins, settings, scripted events and when to stop.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct Scenario {
    /// One line for `scenario list` and the head of the output.
    pub description: String,
    /// Makes it one of the questions that the lab offers.
    #[schemars(with = "Question")]
    pub question: Option<Question>,
    /// Bundled ids, files or folders. Mechanics act in this order within each tick.
    #[schemars(with = "Vec<String>")]
    pub plugins: Vec<Spanned<String>>,
    /// Ids of plugins to leave out.
    #[schemars(with = "Vec<String>")]
    pub without: Vec<Spanned<String>>,
    /// Ids of mods, first called first. It wins over their manifests. A mod that is not loaded is passed over.
    #[schemars(with = "Vec<String>")]
    pub order: Vec<Spanned<String>>,
    /// Without it, a save opens where its player is.
    #[schemars(with = "String", extend("enum" = ["overworld", "nether", "end"]))]
    pub dimension: Option<Dimension>,
    /// Blocks, each with the block that it is taken for.
    #[schemars(with = "BTreeMap<String, String>")]
    pub blocks: BTreeMap<Spanned<String>, Spanned<String>>,
    /// The scene. `--world` replaces all of it.
    pub world: Scene,
    /// Those of `[stop]`, `[sweep]`, `[search]` and `[settings]`.
    #[serde(skip)]
    pub settings: Vec<Given>,
    /// The facts in `[world]`, and `[world.settings]`.
    #[serde(skip)]
    pub scene_settings: Vec<Given>,
    #[serde(skip)]
    pub events: Vec<WrittenEvent>,
}

/// The keys of one of `[[events]]`, which only the loaded plugins can make sense of.
#[derive(Clone)]
pub(crate) struct WrittenEvent {
    pub span: Range<usize>,
    pub keys: Vec<Given>,
}

impl Scenario {
    /// Its settings, without those of its scene if another world takes the scene's place.
    pub fn settings_for(&self, recipe: &Recipe) -> impl Iterator<Item = &Given> {
        let of_scene = if recipe.world.is_none() { &self.scene_settings[..] } else { &[] };
        self.settings.iter().chain(of_scene)
    }

    /// Whether it has settings for a plugin, or lists it in `order`.
    pub fn mentions(&self, id: &str) -> bool {
        self.order.iter().any(|listed| listed.get_ref() == id)
            || self.settings.iter().chain(&self.scene_settings).any(|given| given.is_under(id))
    }

    /// The recipe's scenario, without a demo scene if something is pasted in its place.
    pub fn of(recipe: &Recipe) -> Result<Self> {
        let scenario = Self::parse(&recipe.scenario)?;
        if scenario.world.demo && !recipe.pastes.is_empty() {
            return Ok(Self { world: Scene::default(), scene_settings: Vec::new(), ..scenario });
        }
        Ok(scenario)
    }

    fn parse(source: &Source) -> Result<Self> {
        ensure!(
            source.text.len() <= MAX_BYTES,
            "{} is past the limit of {} MiB for a scenario; put a large build in a schematic, and paste that",
            source.name,
            MAX_BYTES >> 20
        );
        let mut root = DeTable::parse(&source.text).map_err(|error| explain(source, &error))?;
        let table = root.get_mut();
        if let Some(key) = table.keys().find(|key| !KEYS.contains(&&**key.get_ref())) {
            return Err(source.error(
                key.span(),
                format!("unknown key `{}`; {}", key.get_ref(), suggest(key.get_ref(), KEYS)),
            ));
        }
        let (mut settings, mut scene_settings, mut events) = (Vec::new(), Vec::new(), Vec::new());
        flatten_table(source, "stop", table.remove("stop"), &mut settings)?;
        flatten_table(source, "sweep", table.remove("sweep"), &mut settings)?;
        flatten_table(source, "search", table.remove("search"), &mut settings)?;
        flatten_table(source, "", table.remove("settings"), &mut settings)?;
        if let Some(DeValue::Table(world)) = table.get_mut("world").map(Spanned::get_mut) {
            take_facts(source, world, &mut scene_settings)?;
            flatten_table(source, "", world.remove("settings"), &mut scene_settings)?;
        }
        if let Some(list) = table.remove("events") {
            let not_a_list =
                || source.error(list.span(), "`events` is a list; head each one with [[events]]");
            for event in list.get_ref().as_array().ok_or_else(not_a_list)? {
                let mut keys = Vec::new();
                flatten_table(source, "", Some(event.clone()), &mut keys)?;
                events.push(WrittenEvent { span: event.span(), keys });
            }
        }
        let rest = Self::deserialize(Deserializer::from(root)).map_err(|error| explain(source, &error))?;
        Ok(Self { settings, scene_settings, events, ..rest })
    }
}

fn explain(source: &Source, error: &toml::de::Error) -> anyhow::Error {
    anyhow::Error::msg(explain_toml(&source.name, &source.text, error))
}

/// Moves `seed = 1` and its like out of `[world]`, as the settings `world.seed` and so on.
fn take_facts(source: &Source, world: &mut DeTable, into: &mut Vec<Given>) -> Result<()> {
    let facts: Vec<_> =
        host_settings().keys().filter_map(|key| key.strip_prefix("world.")?.split('.').next()).collect();
    let valid = || facts.iter().chain(&Scene::KEYS).chain(&["settings"]);
    if let Some(key) = world.keys().find(|key| !valid().any(|valid| valid == key.get_ref())) {
        return Err(source.error(
            key.span(),
            format!("unknown key `{}`; {}", key.get_ref(), suggest(key.get_ref(), valid())),
        ));
    }
    // `structures` is a fact when it is a flag, and a list of boxes otherwise.
    let is_fact =
        |key: &str, value: &DeValue| facts.contains(&key) && (!Scene::KEYS.contains(&key) || value.is_bool());
    let keys: Vec<_> = world
        .iter()
        .filter(|(key, value)| is_fact(key.get_ref(), value.get_ref()))
        .map(|(key, _)| key.clone())
        .collect();
    for key in keys {
        if let Some(value) = world.remove(&key) {
            flatten(source, format!("world.{}", key.get_ref()), key.span(), value, into)?;
        }
    }
    Ok(())
}

fn flatten_table(
    source: &Source,
    prefix: &str,
    table: Option<Spanned<DeValue>>,
    into: &mut Vec<Given>,
) -> Result<()> {
    match table {
        Some(table) if table.get_ref().is_table() => {
            flatten(source, prefix.to_owned(), table.span(), table, into)
        }
        Some(other) => Err(source
            .error(other.span(), format!("expected a table of keys, not {}", other.get_ref().type_str()))),
        None => Ok(()),
    }
}

/// Turns nested tables into dotted keys.
fn flatten(
    source: &Source,
    key: String,
    key_span: Range<usize>,
    value: Spanned<DeValue>,
    into: &mut Vec<Given>,
) -> Result<()> {
    // Every key below repeats it.
    if key.len() > MAX_KEY_BYTES {
        let cause = format!("with the tables around it, this key is past the limit of {MAX_KEY_BYTES} bytes");
        return Err(source.error(key_span, cause));
    }
    let span = value.span();
    match value.into_inner() {
        DeValue::Table(table) => table.into_iter().try_for_each(|(word, value)| {
            let key =
                if key.is_empty() { word.get_ref().to_string() } else { format!("{key}.{}", word.get_ref()) };
            flatten(source, key, word.span(), value, into)
        }),
        leaf => {
            let location = Location::File { key: key_span, value: span.clone() };
            let value = toml::Value::deserialize(ValueDeserializer::from(Spanned::new(span, leaf)));
            into.push(Given {
                key,
                raw: Raw::Toml(value.map_err(|error| explain(source, &error))?),
                location,
            });
            Ok(())
        }
    }
}
