//! What a plugin says about itself.

use crate::text::explain_toml;
use crate::{Setting, api};
use anyhow::{Result, anyhow, bail, ensure};
use schemars::JsonSchema;
use semver::{Version, VersionReq};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use tickloom_world::GameVersion;

const MAX_BYTES: usize = 256 << 10;
/// The first words of the host's own settings.
const RESERVED_IDS: [&str; 7] = ["events", "host", "limits", "player", "stop", "streams", "world"];
/// The host's settings to which a manifest may give a default.
const HOST_DEFAULTS: [&str; 4] = ["stop.ticks", "sweep.measure", "search.maximize", "search.minimize"];

/// A plugin's `plugin.toml`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Lower-case letters, digits and hyphens.
    pub id: String,
    /// A semantic version.
    pub version: Version,
    /// The version of the contract that it was built for.
    pub api: String,
    /// One line for people.
    #[serde(default)]
    pub description: String,
    /// Who made it.
    #[serde(default)]
    pub authors: Vec<String>,
    /// Its licence.
    pub license: Option<String>,
    /// Where to find out more.
    pub url: Option<String>,
    /// The game versions for which its rules hold, such as `1.16..1.16.5`. Empty means any.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub games: Vec<GameRange>,
    /// The hooks that it uses, as `name`, or `name:subject` for one phase or mob. Without this key a Rust mod uses those that it overrides.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub hooks: Vec<HookUse>,
    /// The hooks in which it never calls the next in line.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub replaces: Vec<HookUse>,
    /// For a mechanic: the field of a hook's first argument that says which phase or mob a call is about.
    #[serde(default)]
    pub subjects: BTreeMap<String, String>,
    /// For a mechanic: the hooks that it calls hundreds of times in a tick. A trace does not record what mods change in them.
    #[serde(default)]
    pub busy: Vec<String>,
    /// For a mechanic: whether it puts a player into a world that has none. See the facts `build` and `middle`.
    #[serde(default)]
    pub places_player: bool,
    /// The plugins that it needs, each with a semver requirement.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, String>")]
    pub depends: BTreeMap<String, VersionReq>,
    /// The plugins with which it does not work, each with a semver requirement.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, String>")]
    pub breaks: BTreeMap<String, VersionReq>,
    /// The plugins whose place it takes, each with the version that it stands for.
    #[serde(default)]
    pub provides: BTreeMap<String, Version>,
    /// The mods that are called after it.
    #[serde(default)]
    pub before: Vec<String>,
    /// The mods that are called before it.
    #[serde(default)]
    pub after: Vec<String>,
    /// What a mod may do beyond reading blocks.
    #[serde(default)]
    pub access: Vec<Access>,
    /// For a bundled or installed observer or mechanic: the mechanics with which it is on by default.
    #[serde(default)]
    pub joins: Vec<String>,
    /// Its settings. A `*` in a name stands for a word of the user's.
    #[serde(default)]
    pub settings: BTreeMap<String, Setting>,
    /// Values for the settings of plugins that it depends on, such as `dragon.health = 475`. A scenario or `--set` wins over them.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, serde_json::Value>")]
    defaults: toml::Table,
    /// What scenarios and the console can ask of it.
    #[serde(default)]
    pub commands: BTreeMap<String, Command>,
    /// Its measures, each with a table or just a line of help.
    #[serde(default, deserialize_with = "crate::measure::read_measures")]
    #[schemars(with = "BTreeMap<String, crate::measure::WrittenMeasure>")]
    pub measures: BTreeMap<String, crate::Measure>,
    /// The game's random streams that a mechanic draws from, each with a line of help. Users can seed these.
    #[serde(default)]
    pub streams: BTreeMap<String, String>,
    /// The files that `run --export` can write, each with a line of help.
    #[serde(default)]
    pub documents: BTreeMap<String, String>,
    /// For a document, the endings of the files that the lab offers it as. Without any it is `txt`.
    #[serde(default)]
    pub endings: BTreeMap<String, Vec<String>>,
}

/// Something that a scenario or the console can ask of a plugin between ticks.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Command {
    /// One line for users.
    pub help: String,
    /// Its arguments, by name.
    #[serde(default)]
    pub arguments: BTreeMap<String, Setting>,
}

/// What a mod may do beyond reading blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Access {
    /// Read entities, as they were when the tick began.
    ReadEntities,
    /// Change blocks and entities, as the tick ends.
    WriteWorld,
}

/// A hook, written `name` or `name:subject`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct HookUse {
    /// The name of the hook's interface.
    pub name: String,
    /// The phase or mob to which the use is narrowed.
    pub only: Option<String>,
}

/// Game versions, written `1.16.1` or `1.16..1.16.5`, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct GameRange(GameVersion, GameVersion);

impl Manifest {
    /// Reads and checks a manifest. `file` names it in messages.
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        ensure!(
            text.len() <= MAX_BYTES,
            "{file}: the manifest is larger than the limit of {MAX_BYTES} bytes"
        );
        let manifest = toml::from_str::<Self>(text).map_err(|error| {
            // A manifest for another API may have other keys; its version is the better thing to report.
            let table = text.parse::<toml::Table>().unwrap_or_default();
            let key = |name| table.get(name).and_then(toml::Value::as_str);
            match key("id").zip(key("api")).map(|(id, api)| api::parse(id, api)) {
                Some(Err(mismatch)) => anyhow!("{file}: {mismatch}"),
                _ => anyhow!(explain_toml(file, text, &error)),
            }
        })?;
        manifest.check().map_err(|error| anyhow!("{file}: {error}"))?;
        Ok(manifest)
    }

    fn check(&self) -> Result<()> {
        self.api_version()?;
        for id in self.ids() {
            let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
            let well_formed =
                id.len() <= 64 && id.starts_with(|c: char| c.is_ascii_lowercase()) && id.chars().all(allowed);
            ensure!(
                well_formed,
                "the id `{id}` must be a lower-case letter, then up to 63 such letters, digits and hyphens"
            );
            ensure!(!RESERVED_IDS.contains(&id), "the id `{id}` is the host's; choose another");
        }
        let arguments = self.commands.values().flat_map(|command| &command.arguments);
        for (name, setting) in self.settings.iter().chain(arguments) {
            if let Err(cause) = setting.checked_default() {
                bail!("the default of `{name}` {cause}");
            }
            let reads_a_file = setting.kind == crate::Type::File && setting.default().as_str().is_some();
            ensure!(!reads_a_file, "`{name}` is a file, which only the user may choose; remove its default");
        }
        for (key, _) in self.defaults() {
            let id = key.split('.').next().unwrap_or_default();
            ensure!(
                self.depends.contains_key(id) || HOST_DEFAULTS.contains(&&*key),
                "`{key}` is under [defaults], but `{id}` is not under `depends`; write PLUGIN.SETTING, and list that plugin"
            );
        }
        Ok(())
    }

    /// What it gives other plugins' settings, by their dotted keys.
    pub fn defaults(&self) -> Vec<(String, &toml::Value)> {
        fn flatten<'a>(prefix: &str, table: &'a toml::Table, into: &mut Vec<(String, &'a toml::Value)>) {
            for (word, value) in table {
                match value.as_table() {
                    Some(inner) => flatten(&format!("{prefix}{word}."), inner, into),
                    None => into.push((format!("{prefix}{word}"), value)),
                }
            }
        }
        let mut defaults = Vec::new();
        flatten("", &self.defaults, &mut defaults);
        defaults
    }

    /// The version of the contract that `api` means. Fails if this host does not serve it.
    pub fn api_version(&self) -> Result<Version> {
        api::parse(&self.id, &self.api)
    }

    /// Its own id, then those that it provides.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        [&self.id].into_iter().chain(self.provides.keys()).map(String::as_str)
    }

    /// The version with which it answers to an id, if it does.
    pub fn version_as(&self, id: &str) -> Option<&Version> {
        if id == self.id { Some(&self.version) } else { self.provides.get(id) }
    }

    /// The first and the last version for which its rules hold, unless they hold for any.
    pub fn game_span(&self) -> Option<(GameVersion, GameVersion)> {
        self.games.iter().map(|range| range.0).min().zip(self.games.iter().map(|range| range.1).max())
    }

    /// Whether its rules hold for a version of the game.
    pub fn holds_for(&self, version: GameVersion) -> bool {
        self.games.is_empty() || self.games.iter().any(|range| (range.0..=range.1).contains(&version))
    }
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ReadEntities => "read-entities",
            Self::WriteWorld => "write-world",
        })
    }
}

impl HookUse {
    /// Whether a call can be meant for both.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.name == other.name && (self.only.is_none() || other.only.is_none() || self.only == other.only)
    }
}

impl From<String> for HookUse {
    fn from(text: String) -> Self {
        match text.split_once(':') {
            Some((name, only)) => Self { name: name.to_owned(), only: Some(only.to_owned()) },
            None => Self { name: text, only: None },
        }
    }
}

impl fmt::Display for HookUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.only.iter().try_for_each(|only| write!(f, ":{only}"))
    }
}

impl TryFrom<String> for GameRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((&text, &text));
        let range = Self(first.parse()?, last.parse()?);
        (range.0 <= range.1)
            .then_some(range)
            .ok_or_else(|| format!("`{text}` holds no version; write `{last}..{first}`"))
    }
}

impl fmt::Display for GameRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == self.1 { self.0.fmt(f) } else { write!(f, "{} to {}", self.0, self.1) }
    }
}
