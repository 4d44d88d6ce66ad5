//! A recipe made ready: world opened, plugins compiled, settings checked.

mod contents;
mod programs;
mod resume;
mod shared;
mod variant;

use crate::error::OfKind;
use crate::ground::Ground;
use crate::scenario::Scenario;
use crate::settings::{self, Given, Location, Raw, Settings};
use crate::starting_world::Base;
use crate::{Action, Outputs, Recipe, action, catalog, inputs, place, script};
use crate::{Error, ErrorKind, waiting};
use anyhow::Result;
use programs::Programs;
use shared::Shared;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use tickloom_manifest::{Command, Measures, Setting};
use tickloom_plugins::{Backend, Fault, Lineup, Plugin};
use tickloom_saves::path_on_disk;
use tickloom_stage::{Mute, Recording, RunConfig, Stage, limits};
use tickloom_world::{Block, PLAYER, Value};
use variant::Variant;

pub use contents::{file_hash, scene_hash};

/// So many worlds are kept open for a sweep over places or versions.
const MAX_PLACES: usize = 16;

/// How a setup is made. None of it changes what a run computes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Leaves out the observers that are on by default, as sweeps do, unless an event needs them.
    pub no_default_observers: bool,
    /// What runs the Wasm.
    pub backend: Backend,
}

type ByPlace = BTreeMap<Vec<(String, String)>, Setup>;

/// Everything that runs of one recipe share. Cloning is cheap.
#[derive(Clone)]
pub struct Setup {
    pub(crate) shared: Arc<Shared>,
    pub(crate) variant: Arc<Variant>,
    options: Options,
    /// The setups that other places and versions have been opened for, by the settings that asked.
    elsewhere: Arc<Mutex<ByPlace>>,
}

impl Setup {
    /// Opens the world, loads the plugins, and checks the settings. The first run compiles the plugins.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Scenario`], [`ErrorKind::World`], [`ErrorKind::Plugin`] or [`ErrorKind::Setting`].
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        Self::with_options(recipe, Options::default())
    }

    /// As [`Setup::new`], with a choice of how.
    #[doc(hidden)]
    pub fn with_options(recipe: &Recipe, options: Options) -> Result<Self, Error> {
        let scenario = Scenario::of(recipe).of_kind(ErrorKind::Scenario)?;
        let ground = Ground::of(recipe, &scenario, options.backend).of_kind(ErrorKind::Plugin)?;
        let mut base = Base::open(recipe, &scenario, ground).of_kind(ErrorKind::World)?;
        base.check_generator(recipe).of_kind(ErrorKind::Plugin)?;
        let saved = base.world.progress.clone().unwrap_or_default();
        let typed = Given::of_recipe(recipe);
        let left_out = resume::left_out(recipe, &saved).of_kind(ErrorKind::Plugin)?;
        let is_left_out = |given: &Given| left_out.iter().any(|id| given.is_under(id));
        let written = || scenario.settings_for(recipe).filter(|given| !is_left_out(given));

        let version = base.version_for_plugins(recipe);
        let gather = |default_observers| {
            catalog::gather(
                recipe,
                &scenario,
                version,
                &Vec::from_iter(saved.plugins.keys().filter(|id| *id != waiting::SAVED_AS)),
                &left_out,
                default_observers,
            )
            .and_then(|plugins| catalog::line_up(recipe, &scenario, plugins))
            .of_kind(ErrorKind::Plugin)
        };
        let mut lineup = gather(!options.no_default_observers)?;
        let is_known = |given: &Given| {
            given.key.starts_with("events.") || settings::declaration(&lineup, &given.key).is_some()
        };
        if options.no_default_observers
            && !(written().chain(&typed).all(is_known)
                && script::resolve(recipe, &lineup, &scenario.events, &[]).is_ok())
        {
            lineup = gather(true)?;
        }
        base.check_version(recipe, &lineup).of_kind(ErrorKind::World)?;

        let is_decided = |key: &str| {
            let is_it = |given: &Given| {
                settings::declaration(&lineup, &given.key).is_some_and(|(full, _)| full == key)
            };
            written().chain(&typed).any(is_it) || saved.settings.contains_key(key)
        };
        let mut settings = Settings::of_manifests(recipe, &lineup, is_decided).of_kind(ErrorKind::Plugin)?;
        let mut event_changes = Vec::new();
        add_all(recipe, &lineup, written(), &mut settings, &mut event_changes)?;
        resume::add_saved(&saved, &lineup, &mut settings, &mut event_changes);
        add_all(recipe, &lineup, &typed, &mut settings, &mut event_changes)?;
        let all_given = scenario.settings.iter().chain(&scenario.scene_settings).chain(&typed);
        let unordered = resume::restore_order(&saved, &lineup, all_given, &mut settings);
        base.notes.extend(resume::notes(&saved, &left_out, &settings, &unordered));

        let substitutes = substitutes(recipe, &scenario).of_kind(ErrorKind::Scenario)?;
        let programs = Programs::new(lineup, options.backend);
        let pasted_files = inputs::pasted_files(recipe, &scenario).collect();
        let Scenario { description, events, .. } = scenario;
        let shared = Arc::new(Shared {
            recipe: recipe.clone(),
            description,
            programs,
            base,
            left_out,
            substitutes,
            events,
            pasted_files,
        });
        let variant =
            Arc::new(Variant::new(&shared, Vec::new(), settings, event_changes).of_kind(ErrorKind::Setting)?);
        Ok(Self { shared, variant, options, elsewhere: Arc::default() })
    }

    /// The same world and plugins with more settings, each as after `--set`. Takes microseconds, unless they
    /// choose another version, dimension, biome, height or structure, for which the world is opened anew.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Setting`].
    pub fn with_settings(&self, more: &[(impl AsRef<str>, impl ToString)]) -> Result<Self, Error> {
        self.with_settings_after("--set", more)
    }

    /// As [`Setup::with_settings`], with the option that messages name.
    #[doc(hidden)]
    pub fn with_settings_after(
        &self,
        option: &str,
        more: &[(impl AsRef<str>, impl ToString)],
    ) -> Result<Self, Error> {
        let more =
            Vec::from_iter(more.iter().map(|(key, value)| (key.as_ref().to_owned(), value.to_string())));
        let is_place = |(key, _): &(String, String)| place::PLACE_KEYS.contains(&key.trim());
        if more.iter().any(is_place) {
            let (place, rest): (Vec<_>, Vec<_>) =
                self.variant.added.iter().cloned().chain(more).partition(is_place);
            return self.elsewhere(place)?.with_settings_after(option, &rest);
        }
        let mut added = self.variant.added.clone();
        let mut settings = self.variant.settings.clone();
        let mut event_changes = self.variant.event_changes.clone();
        for (key, text) in more {
            add_all(
                &self.shared.recipe,
                self.lineup(),
                [&Given::typed(option, &key, &text)],
                &mut settings,
                &mut event_changes,
            )?;
            added.push((key, text));
        }
        let variant =
            Variant::new(&self.shared, added, settings, event_changes).of_kind(ErrorKind::Setting)?;
        Ok(Self { variant: Arc::new(variant), ..self.clone() })
    }

    fn elsewhere(&self, place: Vec<(String, String)>) -> Result<Self, Error> {
        let mut known = self.elsewhere.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(setup) = known.get(&place) {
            return Ok(setup.clone());
        }
        let mut recipe = self.shared.recipe.clone();
        recipe.settings.extend_from_slice(&place);
        let setup = Self::with_options(&recipe, self.options)?;
        if known.len() >= MAX_PLACES {
            known.clear();
        }
        known.insert(place, setup.clone());
        Ok(setup)
    }

    /// The same, but that these changes of mods are not taken.
    #[doc(hidden)]
    pub fn muting(&self, mutes: Vec<Mute>) -> Self {
        let config = Arc::new(RunConfig { mutes, ..RunConfig::clone(self.config()) });
        Self { variant: Arc::new(Variant { config, ..Variant::clone(&self.variant) }), ..self.clone() }
    }

    /// What a trace records. It leaves out mods' changes to hooks where that would take many times as long as the run.
    #[doc(hidden)]
    pub fn trace_recording(&self) -> Recording {
        Recording::everything().with_hook_calls(!self.lineup().has_busy_mods())
    }

    /// The state of a run before any plugin has started.
    #[doc(hidden)]
    pub fn stage(&self, seed: u64, recording: Recording) -> Result<Stage> {
        let mut stage = Stage::new(self.config().clone(), seed, recording);
        for (name, entry) in
            self.variant.settings.under("streams").filter(|(_, entry)| self.shared.base.takes_effect(entry))
        {
            stage.seed_stream(name, entry.value.as_i64().unwrap_or(0))?;
        }
        Ok(stage)
    }

    /// The recipe's seed, or that of the saved run, or 0.
    pub fn seed(&self) -> u64 {
        self.shared
            .recipe
            .seed
            .or(self.config().world.progress.as_ref().map(|progress| progress.seed))
            .unwrap_or(0)
    }

    /// The recipe that makes this setup, added settings included.
    pub fn recipe(&self) -> Recipe {
        let mut recipe = self.shared.recipe.clone();
        recipe.settings.extend_from_slice(&self.variant.added);
        recipe
    }

    /// The scenario's description.
    pub fn description(&self) -> &str {
        &self.shared.description
    }

    /// The plugins, in order.
    #[doc(hidden)]
    pub fn lineup(&self) -> &Lineup {
        &self.shared.programs.lineup
    }

    /// The generator that makes the ground, if one does.
    #[doc(hidden)]
    pub fn generator(&self) -> Option<&Plugin> {
        self.shared.base.ground.as_ref().map(Ground::plugin)
    }

    /// What the plugins say of their measures.
    #[doc(hidden)]
    pub fn measures(&self) -> Measures {
        self.lineup().measures()
    }

    /// The starting world, and the plugins with their settings.
    #[doc(hidden)]
    pub fn config(&self) -> &Arc<RunConfig> {
        &self.variant.config
    }

    /// The tick at which runs stop at the latest.
    pub fn last_tick(&self) -> u64 {
        self.shared.recipe.ticks.unwrap_or_else(|| self.setting("stop.ticks").as_i64().unwrap_or(0) as u64)
    }

    /// The value of a setting: as given, or its default, or [`Value::None`].
    pub fn setting(&self, key: &str) -> Value {
        let Some((key, declared)) = settings::declaration(self.lineup(), key) else { return Value::None };
        self.variant.settings.find(&key).map_or_else(|| declared.default(), |entry| entry.value.clone())
    }

    /// How a setting is declared: its type, range and help.
    #[doc(hidden)]
    pub fn declaration(&self, key: &str) -> Option<&Setting> {
        let of_event = || settings::HOST.timing.get(key.strip_prefix("events.")?.rsplit('.').next()?);
        settings::declaration(self.lineup(), key).map(|(_, declared)| declared).or_else(of_event)
    }

    /// The commands of the host and of the plugins, by name.
    #[doc(hidden)]
    pub fn commands(&self) -> impl Iterator<Item = (&str, &Command)> {
        action::commands(self.lineup()).map(|(_, name, command)| (name, command))
    }

    /// Checks a command and its arguments, as typed, for [`Run::act`](crate::Run::act).
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Setting`].
    pub fn action(
        &self,
        command: &str,
        arguments: &[(impl AsRef<str>, impl ToString)],
    ) -> Result<Action, Error> {
        let location = Location::Typed(command.to_owned());
        let given = |(key, value): &(_, _)| Given {
            key: AsRef::<str>::as_ref(key).to_owned(),
            raw: Raw::Text(ToString::to_string(value)),
            location: location.clone(),
        };
        Action::new(
            &self.shared.recipe,
            self.lineup(),
            command,
            &location,
            &arguments.iter().map(given).collect::<Vec<_>>(),
        )
        .of_kind(ErrorKind::Setting)
    }

    /// Reads a condition, as an event's `when` has it.
    #[doc(hidden)]
    pub fn condition(&self, text: &str) -> Result<waiting::Condition> {
        waiting::Condition::parse(text, self.lineup()).map_err(anyhow::Error::msg)
    }

    /// Where to begin the files that its runs write, so that none replaces what they read.
    pub fn outputs(&self) -> Outputs {
        let Shared { recipe, base, .. } = &*self.shared;
        // The saved run that `--world` names is the one input that saving the run may replace.
        let resumed =
            base.path.as_deref().filter(|_| recipe.world.is_some() && base.world.progress.is_some());
        Outputs::default().sparing(self.inputs()).resuming(resumed)
    }

    /// Every file that it was made from: the scenario, the world, the pastes, the plugins with the
    /// sources of their projects, and what settings and events name. Of a save it lists the folder.
    #[doc(hidden)]
    pub fn inputs(&self) -> BTreeSet<PathBuf> {
        let Shared { recipe, base, pasted_files, .. } = &*self.shared;
        if recipe.pack.is_some() {
            return BTreeSet::new();
        }
        let plugins = self.lineup().plugins().iter().chain(self.generator()).flat_map(catalog::files_of);
        let world = base.path.as_deref().map(|path| path_on_disk(path).to_owned());
        let scene =
            inputs::scenario_file(recipe).into_iter().chain(world).chain(pasted_files.iter().cloned());
        scene.chain(plugins).chain(self.named_inputs()).collect()
    }

    /// The inputs that settings and events name: all that [`Setup::with_settings`] can change of them.
    #[doc(hidden)]
    pub fn named_inputs(&self) -> impl Iterator<Item = PathBuf> {
        let recipe = &self.shared.recipe;
        self.variant.named_files().filter(|_| recipe.pack.is_none()).map(|path| recipe.path(path))
    }

    pub(crate) fn fuel(&self) -> u64 {
        let by_players = || {
            let players = self.config().world.entities.values().filter(|entity| entity.kind == PLAYER);
            limits::FUEL * players.take(limits::FUELLED_PLAYERS).count().max(1) as u64
        };
        self.variant.settings.get("limits.fuel").as_i64().map_or_else(by_players, |fuel| fuel as u64)
    }

    /// Adds to a plugin's refusal the place where the setting at fault was written.
    #[allow(clippy::boxed_local, reason = "the sandbox gives its faults boxed")]
    pub(crate) fn explain(&self, fault: Box<Fault>) -> anyhow::Error {
        let Some(key) = fault.setting.as_ref().map(|name| format!("{}.{name}", fault.plugin)) else {
            return (*fault).into();
        };
        let settings = &self.variant.settings;
        let error = match settings.find(&key).or_else(|| settings.under(&key).next().map(|(_, entry)| entry))
        {
            Some(entry) => entry.location.error(&self.shared.recipe, &fault.cause),
            None => anyhow::anyhow!("{key}: {}", fault.cause),
        };
        Error::new(ErrorKind::Setting, error).into()
    }
}

fn add_all<'a>(
    recipe: &Recipe,
    lineup: &Lineup,
    given: impl IntoIterator<Item = &'a Given>,
    settings: &mut Settings,
    event_changes: &mut Vec<Given>,
) -> Result<(), Error> {
    for given in given {
        if given.key.starts_with("events.") {
            event_changes.push(given.clone())
        } else {
            settings.add(recipe, lineup, given).of_kind(ErrorKind::Setting)?
        }
    }
    Ok(())
}

fn substitutes(recipe: &Recipe, scenario: &Scenario) -> Result<BTreeMap<String, Block>> {
    let parse = |text: &toml::Spanned<String>| {
        Block::parse(text.get_ref()).map_err(|cause| recipe.scenario.error(text.span(), cause))
    };
    let pairs = scenario.blocks.iter().map(|(original, substitute)| {
        let block = parse(original)?;
        let key = if original.get_ref().contains('[') { block.state() } else { block.name() };
        Ok((key.to_owned(), parse(substitute)?))
    });
    pairs.collect()
}
