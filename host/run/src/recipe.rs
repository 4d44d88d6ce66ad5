//! What to run, as a user says it.

use crate::cancel::Cancel;
use crate::error::OfKind;
use crate::in_memory::InMemory;
use crate::pack::Pack;
use crate::{Error, ErrorKind, Paste, files};
use anyhow::{Result, bail};
use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tickloom_formats::{FileKind, Stored, stored, v2};
use tickloom_manifest::text::{point_at, suggest};
use tickloom_plugins::{Origin, Plugin};
use tickloom_world::Snapshot;

/// A scenario and the options of `run`. A trace keeps it, so that the run can be made again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    /// The scenario.
    pub scenario: Source,
    /// A save, schematic or snapshot to take the place of the scenario's scene.
    pub world: Option<PathBuf>,
    /// Schematics to paste into the world, in order.
    pub pastes: Vec<Paste>,
    /// More plugins: bundled ids, files or folders.
    pub mods: Vec<String>,
    /// Ids of plugins to leave out.
    pub without: Vec<String>,
    /// Keys and values, as after `--set`.
    pub settings: Vec<(String, String)>,
    /// The run's seed. Without one it is 0, or that of the saved run.
    pub seed: Option<u64>,
    /// The last tick, in place of the scenario's.
    pub ticks: Option<u64>,
    /// Whether to run rules on a world of a version for which they do not hold.
    pub any_version: bool,
    /// Whether it comes from a file of format 1, whose runs had all of a save's players and nothing of its server.
    #[doc(hidden)]
    pub is_of_format_1: bool,
    /// The folder from which relative paths count.
    pub folder: PathBuf,
    /// In a reproduction: what stands in for every file that the rest names.
    #[doc(hidden)]
    pub pack: Option<Arc<Pack>>,
    #[doc(hidden)]
    pub in_memory: InMemory,
    #[doc(hidden)]
    pub cancel: Cancel,
    /// If present, the only files that `settings` and varied values may name. It is for settings from a page.
    #[doc(hidden)]
    pub typed_files: Option<Vec<PathBuf>>,
}

/// The text of a scenario.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    /// Its bundled name or its path, for messages.
    pub name: String,
    /// The TOML.
    pub text: String,
    /// The folder from which its own paths count, itself relative to the recipe's.
    pub folder: PathBuf,
}

impl Recipe {
    /// The bundled scenario of this name, or else the scenario in this file.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Scenario`] if there is neither, or the file cannot be read.
    pub fn new(scenario: &str) -> Result<Self, Error> {
        Self::find(scenario).of_kind(ErrorKind::Scenario)
    }

    fn find(scenario: &str) -> Result<Self> {
        let path = Path::new(scenario);
        let kind = || path.is_file().then(|| FileKind::of(path)).flatten();
        if let Some(text) = tickloom_bundled::scenario(scenario) {
            Ok(Self::from_text(scenario, text))
        } else if path.is_dir() {
            bail!(
                "{scenario} is a folder, not a scenario; to run on a save, name a scenario and add `--world {scenario}`"
            )
        } else if matches!(kind(), Some(FileKind::Trace | FileKind::Reproduction)) {
            bail!("{scenario} is a trace, not a scenario; `tickloom replay {scenario}` runs it again")
        } else if kind() == Some(FileKind::Snapshot) {
            bail!(
                "{scenario} is a snapshot, not a scenario; to run on it, name a scenario and add `--world {scenario}`"
            )
        } else if path.is_file() || files::looks_like_path(scenario) {
            let mut recipe = Self::from_text(scenario, &files::read_text(path)?);
            recipe.scenario.folder = path.parent().unwrap_or(path).to_owned();
            Ok(recipe)
        } else {
            bail!(
                "there is no scenario `{scenario}`, bundled or as a file; {}",
                suggest(scenario, tickloom_bundled::scenarios().map(|(name, _)| name))
            )
        }
    }

    /// A scenario given as TOML, with paths that count from the current folder.
    pub fn from_text(name: &str, text: &str) -> Self {
        let scenario = Source { name: name.to_owned(), text: text.to_owned(), folder: PathBuf::new() };
        Self { scenario, folder: env::current_dir().unwrap_or_default(), ..Self::default() }
    }

    /// The same on another world.
    pub fn with_world(self, world: impl Into<PathBuf>) -> Self {
        Self { world: Some(world.into()), ..self }
    }

    /// The same with one more plugin.
    pub fn with_mod(mut self, plugin: &str) -> Self {
        self.mods.push(plugin.to_owned());
        self
    }

    /// The same on a world that is in memory, such as [`Run::snapshot`](crate::Run::snapshot) or
    /// [`read_snapshot`](crate::read_snapshot) gives. `name` is for messages.
    pub fn with_snapshot(mut self, name: &str, world: Snapshot) -> Self {
        self.in_memory.world = Some((name.into(), world));
        self.with_world(name)
    }

    /// The same with one more plugin, from the bytes of its component. `name` is for messages.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Plugin`] if they are no plugin.
    pub fn with_plugin(mut self, name: &str, component: Vec<u8>) -> Result<Self, Error> {
        let plugin = Plugin::new(Origin::Memory(name.to_owned()), component).of_kind(ErrorKind::Plugin)?;
        self.in_memory.plugins.insert(name.to_owned(), plugin);
        Ok(self.with_mod(name))
    }

    /// The same with another last tick.
    pub fn with_ticks(self, last: u64) -> Self {
        Self { ticks: Some(last), ..self }
    }

    /// The same with one more setting.
    pub fn with_setting(mut self, key: &str, value: impl ToString) -> Self {
        self.settings.push((key.to_owned(), value.to_string()));
        self
    }

    /// Where a path from the command line leads. It stays as typed while the current folder is the recipe's.
    #[doc(hidden)]
    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        if env::current_dir().is_ok_and(|current| current == self.folder) {
            path.as_ref().to_owned()
        } else {
            self.folder.join(path)
        }
    }

    /// The text of a file that a setting or an argument names.
    pub(crate) fn text(&self, path: &Path) -> Result<String> {
        self.pack.as_ref().map_or_else(|| files::read_text(&self.path(path)), |pack| pack.text(path))
    }

    /// Where a path from the scenario leads.
    #[doc(hidden)]
    pub fn scenario_path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.path(self.scenario.folder.join(path))
    }
}

impl Source {
    /// An error that points at a place in the text.
    pub(crate) fn error(&self, span: Range<usize>, message: impl ToString) -> anyhow::Error {
        anyhow::Error::msg(point_at(&self.name, &self.text, span, &message.to_string()))
    }
}

stored! { struct Source as v2::Source { name, text, folder } }

/// A pack is stored beside its recipe.
impl Stored for Recipe {
    type Form = v2::Recipe;

    fn store(&self) -> v2::Recipe {
        v2::Recipe {
            scenario: self.scenario.store(),
            world: self.world.store(),
            pastes: self.pastes.store(),
            mods: self.mods.store(),
            without: self.without.store(),
            settings: self.settings.store(),
            seed: self.seed.store(),
            ticks: self.ticks.store(),
            any_version: self.any_version.store(),
            is_of_format_1: self.is_of_format_1,
            folder: self.folder.store(),
        }
    }

    fn load(form: v2::Recipe) -> Self {
        Self {
            scenario: Stored::load(form.scenario),
            world: Stored::load(form.world),
            pastes: Stored::load(form.pastes),
            mods: Stored::load(form.mods),
            without: Stored::load(form.without),
            settings: Stored::load(form.settings),
            seed: Stored::load(form.seed),
            ticks: Stored::load(form.ticks),
            any_version: Stored::load(form.any_version),
            is_of_format_1: form.is_of_format_1,
            folder: Stored::load(form.folder),
            ..Self::default()
        }
    }
}
