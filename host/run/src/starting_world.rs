//! The world that a run starts from: opened or built, then changed by settings.

use crate::entities::add_entity;
use crate::generated::Seeded;
use crate::ground::{self, Ground};
use crate::place::{self, Place, WorldSource};
use crate::player::{bring_to_rest, change_player, find_footing};
use crate::scenario::Scenario;
use crate::settings::{Entry, Given, Location, Settings};
use crate::vacancy::Vacancy;
use crate::{Paste, Recipe};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};
use tickloom_manifest::text::suggest;
use tickloom_plugins::Lineup;
use tickloom_saves::{Found, PasteBudget, Save, Schematic, Who};
use tickloom_world::{BlockBox, GameVersion, Snapshot, Structure, Value};

/// The game rules that a setting may name in a world that does not list its own.
const COMMON_RULES: [&str; 7] = [
    "doDaylightCycle",
    "doMobLoot",
    "doMobSpawning",
    "doWeatherCycle",
    "mobGriefing",
    "spawnMonsters",
    "spectatorsGenerateChunks",
];

/// The setting that chooses among a save's players.
const PLAYERS: &str = "players";

/// A world before settings have changed it.
#[derive(Default)]
pub(crate) struct Base {
    /// Without a save's players.
    pub world: Snapshot,
    /// The save that it is a dimension of, which has them.
    save: Option<Save>,
    /// The generator that it stands on.
    pub ground: Option<Ground>,
    /// The file that it came from.
    pub path: Option<PathBuf>,
    /// The pasted schematics that record a version.
    pasted_versions: Vec<(PathBuf, GameVersion)>,
    /// The scene's `boxes`.
    pub boxes: Vec<BlockBox>,
    paste_budget: PasteBudget,
    pub notes: Vec<String>,
    /// The box around what was pasted.
    pasted: Option<BlockBox>,
    source: WorldSource,
    vacancy: Vacancy,
}

impl Base {
    pub fn open(recipe: &Recipe, scenario: &Scenario, ground: Option<Ground>) -> Result<Self> {
        let mut base = Self::open_on(recipe, scenario, ground.as_ref().map(|ground| &ground.own))?;
        base.notes.splice(
            ..0,
            ground.iter().map(|it| format!("`{}` makes the ground from the world seed.", it.plugin().id())),
        );
        Ok(Self { ground, ..base })
    }

    /// Refuses a generator among the mods that has no ground to make. A stored run holds what it made.
    pub fn check_generator(&self, recipe: &Recipe) -> Result<()> {
        if self.ground.is_none()
            && self.world.progress.is_none()
            && recipe.pack.is_none()
            && let Some(plugin) = ground::given_generator(recipe)?
        {
            bail!(
                "`{}` is a generator, and this world has its blocks already; use a scenario with `terrain` in [world], without --world",
                plugin.id()
            );
        }
        Ok(())
    }

    fn open_on(recipe: &Recipe, scenario: &Scenario, ground: Option<&Seeded>) -> Result<Self> {
        let place = Place::read(recipe, scenario)?;
        if let Some(pack) = &recipe.pack {
            let (path, notes) = (pack.world_path.clone(), pack.notes.clone());
            return Ok(Self { world: pack.open_world()?, path, notes, ..Self::default() });
        }
        let mut base = Self::open_unpasted(recipe, scenario, &place, ground)?;
        let written = scenario.world.pastes.iter().filter(|_| recipe.world.is_none());
        let lowest =
            written.clone().map(toml::Spanned::get_ref).chain(&recipe.pastes).map(Paste::height).min();
        let rise = place
            .height
            .as_ref()
            .filter(|_| base.source != WorldSource::Schematic)
            .zip(lowest)
            .map_or(0, |((y, _), lowest)| y.saturating_sub(lowest));
        for written in written {
            let paste = written.get_ref();
            let pasted = base.paste(paste, &recipe.scenario_path(&paste.path), rise);
            pasted.map_err(|error| recipe.scenario.error(written.span(), format!("{error:#}")))?;
        }
        for paste in &recipe.pastes {
            base.paste(paste, &recipe.path(&paste.path), rise)?;
        }
        base.world.terrain.freeze();
        base.world.facts.extend(base.pasted.map(|area| ("build".to_owned(), area.into())));
        base.notes.extend(place.settle(recipe, &mut base.world, base.source, base.pasted.is_some())?);
        Ok(base)
    }

    /// Pastes the file, which lies at `path`, higher by `rise`, and notes what was done.
    fn paste(&mut self, paste: &Paste, path: &Path, rise: i32) -> Result<()> {
        let (schematic, placement) = (Schematic::open(path)?, paste.placement(rise));
        let entities = schematic.paste(&mut self.world.terrain, placement, &mut self.paste_budget);
        for entity in entities.with_context(|| format!("cannot paste {}", path.display()))? {
            add_entity(&mut self.world, entity)?;
        }
        self.pasted_versions.extend(schematic.version().map(|version| (path.to_owned(), version)));
        self.notes.extend(schematic.newer_note());
        let bounds = schematic.bounds(placement)?;
        self.pasted = Some(self.pasted.map_or(bounds, |earlier| earlier.including(bounds)));
        self.notes.push(paste.describe(path, bounds));
        Ok(())
    }

    /// The version by which plugins are chosen. A scene that has none takes that of what is pasted into it.
    pub fn version_for_plugins(&self, recipe: &Recipe) -> Option<GameVersion> {
        let pasted = self.pasted_versions.iter().map(|pasted| pasted.1).max().filter(|_| !recipe.any_version);
        self.world.rules_version().or(pasted).filter(|_| !recipe.is_of_format_1)
    }

    fn open_unpasted(
        recipe: &Recipe,
        scenario: &Scenario,
        place: &Place,
        ground: Option<&Seeded>,
    ) -> Result<Self> {
        if let Some(path) = &recipe.world {
            if let Some(world) = recipe.in_memory.world_called(path) {
                return Ok(Self {
                    world: world.clone(),
                    path: Some(path.clone()),
                    source: WorldSource::Stored,
                    ..Self::default()
                });
            }
            return Self::open_file(&recipe.path(path), recipe, scenario, place);
        }
        let scene = &scenario.world;
        let mut base = match &scene.path {
            Some(written) => {
                Self::open_file(&recipe.scenario_path(written.get_ref()), recipe, scenario, place)
                    .map_err(|error| recipe.scenario.error(written.span(), error))?
            }
            None => Self::default(),
        };
        base.notes.splice(..0, scene.note.clone());
        let stored = base.path.is_some().then(|| std::mem::take(&mut base.world));
        base.world = scene.build(
            &recipe.scenario,
            place.dimension(scenario).unwrap_or_default(),
            place.biome.as_ref().map(|given| &given.0),
            stored,
            ground,
        )?;
        base.boxes = scene.box_areas();
        Ok(base)
    }

    fn open_file(path: &Path, recipe: &Recipe, scenario: &Scenario, place: &Place) -> Result<Self> {
        let dimension = place.dimension(scenario);
        let found = Found::at(path, dimension)?;
        let source =
            if matches!(found, Found::Schematic(_)) { WorldSource::Schematic } else { WorldSource::Stored };
        let (mut opened, save) = match found {
            Found::Save(save) => {
                let save = if recipe.is_of_format_1 { save.without_server()? } else { save };
                let of_player = || save.default_dimension(&who_is_asked_for(recipe, scenario));
                (save.open(dimension.unwrap_or_else(of_player))?.0, Some(save))
            }
            Found::Schematic(schematic) => {
                let dimension = dimension.unwrap_or_default();
                let biome =
                    place.biome.as_ref().map_or_else(|| dimension.usual_biome(), |given| given.0.clone());
                (
                    schematic.to_world_at(
                        dimension,
                        biome,
                        place.height.as_ref().map_or(0, |given| given.0),
                    )?,
                    None,
                )
            }
            Found::Snapshot(opened) => (opened, None),
        };
        if recipe.is_of_format_1 {
            // Its hash of the world covers no others.
            opened
                .snapshot
                .structures
                .retain(|structure| Structure::WITH_SPAWN_LISTS.contains(&&*structure.kind));
        }
        let path = Some(path.to_owned());
        Ok(Self { world: opened.snapshot, save, path, notes: opened.notes, source, ..Self::default() })
    }

    /// The world on the ground of its seed, with those whom the setting `players` chooses, and a note on who they are.
    pub fn with_players(
        &self,
        recipe: &Recipe,
        settings: &Settings,
        places_player: bool,
    ) -> Result<(Snapshot, Option<String>)> {
        let mut world = self.world.clone();
        if let (Some(ground), Some(seed)) = (&self.ground, settings.get(ground::SEED).as_i64())
            && seed != ground.own.seed
        {
            let build = |seeded: &Seeded| {
                Ok(Self::open_on(recipe, &Scenario::of(recipe)?, Some(seeded))?.world.terrain)
            };
            world.terrain = ground.other(seed, build)?;
        }
        // A reproduction's world has its players already.
        let given = settings.find(PLAYERS).filter(|entry| self.takes_effect(entry) && recipe.pack.is_none());
        let who =
            given.and_then(|entry| entry.value.as_str()).map_or_else(|| default_players(recipe), Who::from);
        let added = match (&self.save, &who) {
            (Some(save), _) => save.add_players(&who, &mut world).map_err(|error| error.to_string()),
            (None, Who::One | Who::All) => Ok(None),
            (None, Who::Named(_)) => Err(
                "only a save knows its players' names, and here all are present; choose them with `world import --players`".to_owned()
            ),
        };
        let note = added.map_err(|cause| {
            given.map_or(anyhow!(cause.clone()), |entry| entry.location.error(recipe, cause))
        })?;
        let is_placed =
            settings.under("player").next().is_some() || world.progress.is_some() || recipe.pack.is_some();
        if places_player && self.path.is_some() && !is_placed && !recipe.is_of_format_1 {
            return self.vacancy.leave_room_for_player(world, note);
        }
        Ok((world, note))
    }

    /// Refuses a world or a pasted schematic for whose version a plugin's rules do not hold, or
    /// notes that it was asked for.
    pub fn check_version(&mut self, recipe: &Recipe, lineup: &Lineup) -> Result<()> {
        let world =
            self.path.as_ref().map_or_else(|| "the scene".to_owned(), |path| path.display().to_string());
        let progress = self.world.progress.as_ref();
        let own = self.world.version.map(|version| (format!("{world} is from"), version, progress));
        let pasted = self
            .pasted_versions
            .iter()
            .map(|(path, version)| (format!("{} is from", path.display()), *version, None));
        let mut versions = Vec::from_iter(own.into_iter().chain(pasted));
        let providers = || {
            lineup
                .plugins()
                .iter()
                .map(|plugin| plugin.manifest())
                .filter(|it| !it.provides.is_empty() && !it.games.is_empty())
        };
        if let Some(asked) = self.world.rules_version().filter(|_| self.world.facts.contains_key("version")) {
            versions = vec![("world.version asks for".to_owned(), asked, progress)];
            let note = format!("The rules are those of Minecraft {asked}.");
            self.notes.retain(|earlier| *earlier != note);
            self.notes.push(note);
        } else if let (None, Some(version), Some(_)) =
            (self.world.version, self.version_for_plugins(recipe), providers().next())
        {
            self.world.facts.insert("version".to_owned(), version.to_string().as_str().into());
            self.notes.push(format!("The rules are those of Minecraft {version}, as in what is pasted."));
        }
        if recipe.any_version {
            self.world.facts.insert("any_version".to_owned(), Value::Flag(true));
        }
        for (name, version, progress) in versions {
            let plugins = lineup.plugins().iter().chain(self.ground.as_ref().map(Ground::plugin));
            let manifests = plugins.map(|plugin| plugin.manifest());
            for manifest in manifests.filter(|manifest| !manifest.holds_for(version)) {
                let games = manifest.games.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and ");
                let clash = format!(
                    "{name} Minecraft {version}, and the rules of `{}` hold for {games}",
                    manifest.id
                );
                // A saved run was let in when it began.
                let was_let_in = progress.is_some_and(|progress| progress.plugins.contains_key(&manifest.id));
                ensure!(
                    recipe.any_version || was_let_in,
                    "{clash}; add --any-version to ask what those rules would do there"
                );
                let note = format!("This is a what-if (--any-version): {clash}.");
                self.notes.retain(|earlier| *earlier != note);
                self.notes.push(note);
            }
        }
        Ok(())
    }

    /// The world with the `world.` and `player.` settings applied, and the note on its players.
    pub fn with(
        &self,
        recipe: &Recipe,
        settings: &Settings,
        places_player: bool,
    ) -> Result<(Snapshot, Option<String>)> {
        let (mut world, note) = self.with_players(recipe, settings, places_player)?;
        let is_fact = |entry: &Entry| self.takes_effect(entry) && !place::PLACE_KEYS.contains(&&*entry.key);
        for (name, entry) in settings.under("world").filter(|(_, entry)| is_fact(entry)) {
            let value = match name.strip_prefix("rules.") {
                Some(rule) => read_rule(&world, rule, &entry.value)
                    .map_err(|cause| entry.location.error(recipe, cause))?,
                None => entry.value.clone(),
            };
            world.facts.insert(name.to_owned(), value);
        }
        let mut changes: Vec<_> =
            settings.under("player").filter(|(_, entry)| self.takes_effect(entry)).collect();
        changes.sort_by_key(|(name, _)| *name != "pos");
        for (name, entry) in &changes {
            if let ("pos", Some(teleport)) = (*name, &settings.teleport) {
                teleport
                    .check_dimension(world.dimension)
                    .map_err(|cause| entry.location.error(recipe, cause))?;
            }
            change_player(&mut world, name, &entry.value)?
                .map_err(|cause| entry.location.error(recipe, cause))?;
        }
        // Format 1 left a placed player's velocity as it was.
        let changed = |key: &str| changes.iter().any(|(name, _)| name.split('.').next() == Some(key));
        if changed("pos") && !changed("velocity") && !recipe.is_of_format_1 {
            bring_to_rest(&mut world);
        }
        if self.finds_own_height(settings) {
            find_footing(&mut world)?;
        }
        if let (Some(path), Some(_), None) = (&self.path, &recipe.world, &world.progress) {
            ensure!(
                world.first_player().is_some() || places_player,
                "{} has no player in the {}; say where one stands with `--set player.pos=X,Y,Z`, or `--set player.pos=X,Z` to stand on the ground",
                path.display(),
                world.dimension
            );
        }
        Ok((world, note))
    }

    /// False for a setting that a saved run has had already, and that must not take effect twice.
    pub fn takes_effect(&self, entry: &Entry) -> bool {
        let saved = self.world.progress.as_ref().map(|progress| &progress.settings);
        saved.is_none_or(|saved| {
            matches!(entry.location, Location::Typed(_))
                && saved.get(&entry.key).is_none_or(|saved| saved.value != entry.value)
        })
    }

    /// Whether the settings place the player and leave the height to us.
    pub fn finds_own_height(&self, settings: &Settings) -> bool {
        let given = |key| settings.find(key).filter(|entry| self.takes_effect(entry));
        let is_column =
            given("player.pos").and_then(|pos| pos.value.as_numbers()).is_some_and(|pos| pos.len() == 2);
        (is_column || given("player.pos.x").or(given("player.pos.z")).is_some())
            && given("player.pos.y").is_none()
    }
}

/// The setting `players` before it is checked, since the world opens in its player's dimension.
fn who_is_asked_for(recipe: &Recipe, scenario: &Scenario) -> Who {
    let typed = Given::of_recipe(recipe);
    let given = scenario.settings_for(recipe).chain(&typed).filter(|given| given.key == PLAYERS).last();
    given.and_then(|given| given.raw.as_str()).map_or_else(|| default_players(recipe), Who::from)
}

fn default_players(recipe: &Recipe) -> Who {
    if recipe.is_of_format_1 { Who::All } else { Who::One }
}

fn read_rule(world: &Snapshot, rule: &str, value: &Value) -> Result<Value, String> {
    let known = || world.facts.keys().filter_map(|fact| fact.strip_prefix("rules.")).chain(COMMON_RULES);
    if !known().any(|known| known == rule) {
        return Err(format!("unknown game rule `{rule}`; {}", suggest(rule, known())));
    }
    let text = value.to_string().to_lowercase();
    let read = text.parse().map(Value::Flag).or_else(|_| text.parse().map(Value::Int));
    read.map_err(|_| format!("a game rule is true, false or a whole number, not `{value}`"))
}
