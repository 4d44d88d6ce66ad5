//! Settings, from where users write them to checked values.

use crate::Recipe;
use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::LazyLock;
use tickloom_manifest::text::suggest;
use tickloom_manifest::typed::{Teleport, game_seed};
use tickloom_manifest::{Command, Setting, Type, find_by_pattern};
use tickloom_plugins::Lineup;
use tickloom_world::Value;

/// What `host.toml` declares.
#[derive(Deserialize)]
pub(crate) struct Declared {
    settings: BTreeMap<String, Setting>,
    /// The keys that every scripted event has.
    pub timing: BTreeMap<String, Setting>,
    pub commands: BTreeMap<String, Command>,
}

pub(crate) static HOST: LazyLock<Declared> =
    LazyLock::new(|| toml::from_str(include_str!("host.toml")).expect("host.toml is valid"));

/// The settings that belong to no plugin.
pub fn host_settings() -> &'static BTreeMap<String, Setting> {
    &HOST.settings
}

/// The commands that belong to no plugin.
pub fn host_commands() -> &'static BTreeMap<String, Command> {
    &HOST.commands
}

/// A key and a value that have not been checked.
#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub key: String,
    pub raw: Raw,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub(crate) enum Raw {
    Text(String),
    Toml(toml::Value),
}

impl Raw {
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Toml(value) => value.as_str(),
        }
    }
}

/// Where something was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Location {
    File {
        key: Range<usize>,
        value: Range<usize>,
    },
    /// The words on the command line.
    Typed(String),
    SavedRun,
    /// A plugin's manifest or command, in words.
    Plugin(String),
}

impl Location {
    pub fn error(&self, recipe: &Recipe, message: impl std::fmt::Display) -> anyhow::Error {
        match self {
            Self::File { value, .. } => recipe.scenario.error(value.clone(), message),
            Self::Typed(words) | Self::Plugin(words) => anyhow!("{words}: {message}"),
            Self::SavedRun => anyhow!("in the saved run: {message}"),
        }
    }
}

impl Given {
    /// `option` is the one that it was typed after, such as `--set`.
    pub fn typed(option: &str, key: &str, text: &str) -> Self {
        let shown = if text.len() > 60 || text.contains('\n') { "…" } else { text };
        Self {
            key: key.trim().to_owned(),
            raw: Raw::Text(text.to_owned()),
            location: Location::Typed(format!("{option} {key}={shown}")),
        }
    }

    pub fn is_under(&self, id: &str) -> bool {
        self.key.split('.').next() == Some(id)
    }

    pub fn read(&self, recipe: &Recipe, declared: &Setting) -> Result<Value> {
        if declared.kind == Type::File && matches!(self.location, Location::Plugin(_)) {
            return Err(self
                .location
                .error(recipe, format!("`{}` is a file, which only the user may choose", self.key)));
        }
        let read = match &self.raw {
            // Format 1 hashed `[-417]` as text.
            Raw::Text(text) | Raw::Toml(toml::Value::String(text))
                if declared.kind == Type::Seed && recipe.is_of_format_1 =>
            {
                Ok(Value::Int(game_seed(text)))
            }
            Raw::Text(text) => declared.read_text(text),
            Raw::Toml(value) => declared.read_toml(value),
        };
        let value = read.map_err(|cause| self.location.error(recipe, format!("`{}` {cause}", self.key)))?;
        let Some(path) = self.file(recipe, declared) else { return Ok(value) };
        if let (Location::Typed(_), Some(allowed)) = (&self.location, &recipe.typed_files)
            && !allowed.contains(&path)
        {
            return Err(self.location.error(recipe, "that file has not been opened; drop it on the page"));
        }
        recipe.text(&path).map(Value::Text).map_err(|error| self.location.error(recipe, format!("{error:#}")))
    }

    /// The line from F3+C that the value is, if it is one.
    pub fn teleport(&self) -> Option<Teleport> {
        Teleport::read(self.raw.as_str()?)
    }

    /// The file that the value names, if it is of that type, as a path from the recipe's folder.
    pub fn file(&self, recipe: &Recipe, declared: &Setting) -> Option<PathBuf> {
        let path = self.raw.as_str()?;
        (declared.kind == Type::File).then(|| match self.location {
            Location::File { .. } => recipe.scenario.folder.join(path),
            Location::Typed(_) | Location::SavedRun | Location::Plugin(_) => path.into(),
        })
    }

    /// The error for a key that is none of the valid ones.
    pub fn unknown<S: AsRef<str>>(
        &self,
        recipe: &Recipe,
        what: &str,
        valid: impl IntoIterator<Item = S>,
    ) -> anyhow::Error {
        let message = format!("unknown {what} `{}`; {}", self.key, suggest(&self.key, valid));
        match &self.location {
            Location::File { key, .. } => recipe.scenario.error(key.clone(), message),
            other => other.error(recipe, message),
        }
    }

    /// The recipe's own settings, as after `--set`.
    pub fn of_recipe(recipe: &Recipe) -> Vec<Self> {
        recipe.settings.iter().map(|(key, text)| Self::typed("--set", key, text)).collect()
    }
}

/// A checked setting.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// For a plugin's setting this begins with the plugin's own id, not one that it provides.
    pub key: String,
    pub value: Value,
    pub location: Location,
}

/// Checked settings in the order written. A later one replaces an earlier of the same key.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    entries: Vec<Entry>,
    indices: BTreeMap<String, usize>,
    /// The files that were read for them, and for those that they replaced.
    pub files: BTreeSet<PathBuf>,
    /// The line from F3+C that gave `player.pos`, if one did.
    pub teleport: Option<Teleport>,
}

impl Settings {
    /// What the plugins' manifests give. Two may disagree only on a key that the user has decided.
    pub fn of_manifests(recipe: &Recipe, lineup: &Lineup, is_decided: impl Fn(&str) -> bool) -> Result<Self> {
        let mut settings = Self::default();
        for plugin in lineup.plugins() {
            for (key, value) in plugin.manifest().defaults() {
                let location = Location::Plugin(format!("[defaults] in the manifest of `{}`", plugin.id()));
                let full_key =
                    declaration(lineup, &key).map_or_else(|| key.clone(), |(full_key, _)| full_key);
                let earlier = settings.find(&full_key).cloned();
                settings.add(recipe, lineup, &Given { key, raw: Raw::Toml(value.clone()), location })?;
                let now = settings.get(&full_key);
                if let Some(Entry { value, location: Location::Plugin(place), .. }) = earlier
                    && value != *now
                    && !is_decided(&full_key)
                {
                    bail!(
                        "`{}` gives {full_key} the default {now}, and {place} has {value}; choose with --set {full_key}=VALUE",
                        plugin.id()
                    );
                }
            }
        }
        Ok(settings)
    }

    pub fn add(&mut self, recipe: &Recipe, lineup: &Lineup, given: &Given) -> Result<()> {
        let Some((key, declared)) = declaration(lineup, &given.key) else {
            let unknown = || Err(given.unknown(recipe, "setting", all_keys(lineup, &given.key)));
            return self.change_one_number(recipe, lineup, given).unwrap_or_else(unknown);
        };
        self.put(Entry { key, value: given.read(recipe, declared)?, location: given.location.clone() });
        self.files.extend(given.file(recipe, declared));
        if given.key == "player.pos" { self.face_as_copied(recipe, lineup, given) } else { Ok(()) }
    }

    fn face_as_copied(&mut self, recipe: &Recipe, lineup: &Lineup, pos: &Given) -> Result<()> {
        self.teleport = pos.teleport();
        let Some([yaw, pitch]) = self.teleport.as_ref().and_then(|line| line.facing) else { return Ok(()) };
        [("player.yaw", yaw), ("player.pitch", pitch)].into_iter().try_for_each(|(key, angle)| {
            let raw = Raw::Toml(angle.into());
            self.add(recipe, lineup, &Given { key: key.to_owned(), raw, location: pos.location.clone() })
        })
    }

    /// Gives `None` unless the key is such as `LIST.y` or `LIST.2`.
    fn change_one_number(&mut self, recipe: &Recipe, lineup: &Lineup, given: &Given) -> Option<Result<()>> {
        let (list, word) = given.key.rsplit_once('.')?;
        let index = ["x", "y", "z"].iter().position(|axis| *axis == word);
        let index = index.or_else(|| word.parse::<usize>().ok()?.checked_sub(1))?;
        let (key, declared) = declaration(lineup, list).filter(|(_, it)| it.kind == Type::Numbers)?;
        if self.find(&key).is_none() {
            self.put(Entry { key: key.clone(), value: declared.default(), location: given.location.clone() });
        }
        let entry = &mut self.entries[self.indices[&key]];
        entry.location = given.location.clone();
        let number = match &mut entry.value {
            Value::Numbers(numbers) if index < numbers.len() => &mut numbers[index],
            _ => {
                let cause =
                    format!("`{list}` has no number {} to change; set the whole list first", index + 1);
                return Some(Err(given.location.error(recipe, cause)));
            }
        };
        let mut one = declared.clone();
        one.length = Some(1);
        Some(given.read(recipe, &one).map(|new| *number = new.as_numbers().map_or(0.0, |new| new[0])))
    }

    pub fn put(&mut self, entry: Entry) {
        let index = *self.indices.entry(entry.key.clone()).or_insert(self.entries.len());
        match self.entries.get_mut(index) {
            Some(earlier) => *earlier = entry,
            None => self.entries.push(entry),
        }
    }

    /// Puts them in the order of this key, and keeps their order where it is equal.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&Entry) -> K) {
        self.entries.sort_by_cached_key(key);
        self.indices =
            self.entries.iter().enumerate().map(|(index, entry)| (entry.key.clone(), index)).collect();
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn find(&self, key: &str) -> Option<&Entry> {
        self.indices.get(key).map(|&index| &self.entries[index])
    }

    pub fn get(&self, key: &str) -> &Value {
        self.find(key).map_or(&Value::None, |entry| &entry.value)
    }

    /// The settings whose key begins with this word, each with the rest of its key.
    pub fn under<'a>(&'a self, word: &'a str) -> impl Iterator<Item = (&'a str, &'a Entry)> {
        self.entries
            .iter()
            .filter_map(move |entry| Some((entry.key.strip_prefix(word)?.strip_prefix('.')?, entry)))
    }
}

/// The setting that a key names, and the key's proper form.
pub fn declaration<'a>(lineup: &'a Lineup, key: &str) -> Option<(String, &'a Setting)> {
    if let Some(declared) = find_by_pattern(host_settings(), key) {
        return Some((key.to_owned(), declared));
    }
    let (id, name) = key.split_once('.')?;
    let manifest = lineup.plugins()[lineup.find(id)?].manifest();
    Some((format!("{}.{name}", manifest.id), find_by_pattern(&manifest.settings, name)?))
}

/// Every valid key, with each `*` filled in from the mistyped one.
fn all_keys(lineup: &Lineup, mistyped: &str) -> Vec<String> {
    let manifests = lineup.plugins().iter().map(|plugin| plugin.manifest());
    let of_plugins =
        manifests.flat_map(|manifest| manifest.settings.keys().map(|name| format!("{}.{name}", manifest.id)));
    let fill_in = |key: String| {
        let mut words = mistyped.split('.');
        key.split('.')
            .map(|word| words.next().filter(|_| word == "*").unwrap_or(word))
            .collect::<Vec<_>>()
            .join(".")
    };
    of_plugins.chain(host_settings().keys().cloned()).map(fill_in).collect()
}
