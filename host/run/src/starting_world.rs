//! The world that a run starts from: opened or built, then changed by settings.

use crate::Recipe;
use crate::scenario::Scenario;
use crate::settings::{Entry, GAME_MODES, Settings};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use tickloom_manifest::text::suggest;
use tickloom_plugins::Lineup;
use tickloom_world::{Block, ChunkPos, Entity, GameVersion, PLAYER, Snapshot, Terrain, Value};

/// The game rules that a setting may name in a world that does not list its own.
const COMMON_RULES: [&str; 5] =
    ["doDaylightCycle", "doMobLoot", "doMobSpawning", "doWeatherCycle", "mobGriefing"];
const MODE_TAG: &str = "playerGameType";
/// A hair less than half a player's width, since a block that is only touched neither buries nor carries.
const REACH: f64 = 0.299_999_9;
const CORNERS: [(f64, f64); 4] = [(-REACH, -REACH), (-REACH, REACH), (REACH, -REACH), (REACH, REACH)];

/// A world before settings have changed it.
#[derive(Default)]
pub(crate) struct Base {
    pub world: Snapshot,
    /// The file that it came from.
    pub path: Option<PathBuf>,
    /// The pasted schematics that record a version.
    pub pasted_versions: Vec<(PathBuf, GameVersion)>,
    pub notes: Vec<String>,
}

impl Base {
    pub fn open(recipe: &Recipe, scenario: &Scenario) -> Result<Self> {
        if let Some(pack) = &recipe.pack {
            return pack.base();
        }
        let mut base = Self::open_unpasted(recipe, scenario)?;
        for written in scenario.world.pastes.iter().filter(|_| recipe.world.is_none()) {
            let paste = written.get_ref();
            let pasted = paste.apply(&recipe.scenario_path(&paste.path), &mut base);
            pasted.map_err(|error| recipe.scenario.error(written.span(), format!("{error:#}")))?;
        }
        for paste in &recipe.pastes {
            paste.apply(&recipe.path(&paste.path), &mut base)?;
        }
        Ok(base)
    }

    fn open_unpasted(recipe: &Recipe, scenario: &Scenario) -> Result<Self> {
        if let Some(path) = &recipe.world {
            let path = recipe.path(path);
            let opened = tickloom_saves::open(&path, scenario.dimension)?;
            return Ok(Self {
                world: opened.snapshot,
                path: Some(path),
                notes: opened.notes,
                ..Self::default()
            });
        }
        let scene = &scenario.world;
        let mut base = Self { notes: Vec::from_iter(scene.note.clone()), ..Self::default() };
        let mut stored = None;
        if let Some(written) = &scene.path {
            let path = base.path.insert(recipe.scenario_path(written.get_ref()));
            let opened = tickloom_saves::open(path, scenario.dimension)
                .map_err(|error| recipe.scenario.error(written.span(), error))?;
            base.notes.extend(opened.notes);
            stored = Some(opened.snapshot);
        }
        base.world = scene.build(&recipe.scenario, scenario.dimension.unwrap_or_default(), stored)?;
        Ok(base)
    }

    /// Refuses a world or a pasted schematic for whose version a plugin's rules do not hold, or
    /// notes that it was asked for.
    pub fn check_version(&mut self, recipe: &Recipe, lineup: &Lineup) -> Result<()> {
        let world =
            self.path.as_ref().map_or_else(|| "the scene".to_owned(), |path| path.display().to_string());
        let own = self.world.version.map(|version| (world, version, self.world.progress.as_ref()));
        let pasted =
            self.pasted_versions.iter().map(|(path, version)| (path.display().to_string(), *version, None));
        for (name, version, progress) in own.into_iter().chain(pasted) {
            let manifests = lineup.plugins().iter().map(|plugin| plugin.manifest());
            for manifest in manifests.filter(|manifest| !manifest.holds_for(version)) {
                let games = manifest.games.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and ");
                let clash = format!(
                    "{name} is from Minecraft {version}, and the rules of `{}` hold for {games}",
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

    /// The world with the `world.` and `player.` settings applied.
    pub fn with(&self, recipe: &Recipe, settings: &Settings) -> Result<Snapshot> {
        let mut world = self.world.clone();
        for (name, entry) in settings.under("world").filter(|(_, entry)| self.is_news(entry)) {
            let value = match name.strip_prefix("rules.") {
                Some(rule) => {
                    read_rule(&world, rule, &entry.value).map_err(|cause| entry.place.error(recipe, cause))?
                }
                None => entry.value.clone(),
            };
            world.facts.insert(name.to_owned(), value);
        }
        let mut changes: Vec<_> = settings.under("player").filter(|(_, entry)| self.is_news(entry)).collect();
        changes.sort_by_key(|(name, _)| *name != "pos");
        for (name, entry) in &changes {
            change_player(&mut world, name, &entry.value)?
                .map_err(|cause| entry.place.error(recipe, cause))?;
        }
        let is_changed = |wanted| changes.iter().any(|(name, _)| *name == wanted);
        if (is_changed("pos.x") || is_changed("pos.z")) && !is_changed("pos.y") {
            find_footing(&mut world)?;
        }
        if let (Some(path), Some(_), None) = (&self.path, &recipe.world, &world.progress) {
            ensure!(
                first_player(&world).is_some(),
                "{} has no player in the {}; say where one stands with `--set player.pos=X,Y,Z`, or `--set player.pos=X,Z` to stand on the ground",
                path.display(),
                world.dimension
            );
        }
        Ok(world)
    }

    /// False for a setting that a saved run has had already, and that must not take effect twice.
    pub fn is_news(&self, entry: &Entry) -> bool {
        let saved = self.world.progress.as_ref().map(|progress| &progress.settings);
        saved.is_none_or(|saved| {
            matches!(entry.place, crate::settings::Place::Typed(_))
                && saved.get(&entry.key) != Some(&entry.value)
        })
    }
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

pub(crate) fn first_player(world: &Snapshot) -> Option<&Entity> {
    world.entities.values().find(|entity| entity.kind == PLAYER)
}

pub(crate) fn add_entity(world: &mut Snapshot, entity: Entity) {
    let last_used = world.progress.as_ref().map_or(0, |progress| progress.last_entity);
    world.entities.insert(
        world.entities.keys().next_back().map_or(0, |id| *id).max(last_used).saturating_add(1),
        entity,
    );
}

pub(crate) fn mode(player: &Entity) -> Option<&'static str> {
    GAME_MODES.get(usize::try_from(player.tags.get(MODE_TAG)?.as_i64()?).ok()?).copied()
}

pub(crate) fn set_mode(player: &mut Entity, mode: &str) -> Option<()> {
    let number = GAME_MODES.iter().position(|known| *known == mode)?;
    player.tags.insert(MODE_TAG.to_owned(), Value::Int(number as i64));
    Some(())
}

/// The inner error is the setting's fault.
fn change_player(world: &mut Snapshot, name: &str, value: &Value) -> Result<Result<(), String>> {
    let pos = match (name, value.as_numbers()) {
        ("pos", Some(&[x, y, z])) => Some([x, y, z]),
        ("pos", Some(&[x, z])) => match ground(&mut world.terrain.clone(), x, z)? {
            Some(y) => Some([x, y, z]),
            None => {
                return Ok(Err(format!(
                    "there is no ground at {x}, {z}; choose another place, or give X,Y,Z"
                )));
            }
        },
        ("pos", _) => return Ok(Err("a position is X,Y,Z, or X,Z to stand on the ground".to_owned())),
        _ => None,
    };
    if let (Some(pos), None) = (pos, first_player(world)) {
        add_entity(world, Entity::player(pos));
    }
    let Some(player) = world.entities.values_mut().find(|entity| entity.kind == PLAYER) else {
        return Ok(Err("there is no player; add one with `--set player.pos=X,Y,Z`".to_owned()));
    };
    let (body, number) = (&mut player.body, value.as_f64().unwrap_or(0.0) as f32);
    match name {
        "pos" => body.pos = pos.unwrap_or(body.pos),
        "pos.x" => body.pos[0] = value.as_f64().unwrap_or(0.0),
        "pos.y" => body.pos[1] = value.as_f64().unwrap_or(0.0),
        "pos.z" => body.pos[2] = value.as_f64().unwrap_or(0.0),
        "velocity" => {
            body.velocity = value.as_numbers().and_then(|numbers| numbers.try_into().ok()).unwrap_or_default()
        }
        "yaw" => body.yaw = number,
        "pitch" => body.pitch = number,
        "health" => body.health = number,
        _ => _ = set_mode(player, &value.to_string()),
    }
    Ok(Ok(()))
}

/// Puts the first player on the ground, if there is any, unless they can stand where they are.
fn find_footing(world: &mut Snapshot) -> Result<()> {
    let mut terrain = world.terrain.clone();
    if let Some(player) = world.entities.values_mut().find(|entity| entity.kind == PLAYER)
        && footing(&mut terrain, player.body.pos)? != Footing::Standing
    {
        let [x, y, z] = &mut player.body.pos;
        *y = ground(&mut terrain, *x, *z)?.unwrap_or(*y);
    }
    Ok(())
}

/// The height at which a player stands on the highest block of the columns that they cover.
pub fn ground(terrain: &mut Terrain, x: f64, z: f64) -> Result<Option<f64>> {
    let tops = CORNERS.iter().map(|(dx, dz)| column_top(terrain, x + dx, z + dz));
    Ok(tops.collect::<Result<Vec<_>>>()?.into_iter().flatten().reduce(f64::max))
}

fn column_top(terrain: &mut Terrain, x: f64, z: f64) -> Result<Option<f64>> {
    let (x, z) = (x.floor() as i32, z.floor() as i32);
    let Some(chunk) = terrain.chunk(ChunkPos::of_block([x, 0, z]))? else { return Ok(None) };
    let mut heights =
        chunk.sections.keys().rev().flat_map(|section| (section << 4..=section << 4 | 15).rev());
    Ok(heights.find_map(|y| Some(f64::from(y) + chunk.block([x, y, z]).top()?)))
}

/// Whether a player could be at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// On a block, with room.
    Standing,
    /// With feet or head inside a whole block.
    Buried,
    /// With nothing underfoot.
    MidAir,
    /// In a chunk that the world lacks.
    Outside,
}

/// Whether a player could stand with their feet here.
pub fn footing(terrain: &mut Terrain, [x, y, z]: [f64; 3]) -> Result<Footing> {
    if terrain.chunk(ChunkPos::of_point([x, y, z]))?.is_none() {
        return Ok(Footing::Outside);
    }
    let mut block = |point: [f64; 3]| -> Result<(f64, Block)> {
        Ok((point[1].floor(), terrain.block(point.map(|n| n.floor() as i32))?))
    };
    for (dx, dz) in CORNERS {
        for height in [0.01, 1.0, 1.79] {
            if block([x + dx, y + height, z + dz])?.1.is_whole_cube() {
                return Ok(Footing::Buried);
            }
        }
    }
    // Fences reach half a block into the cell above.
    for (dx, dz) in CORNERS {
        for depth in [0.001, 0.501] {
            let (floor, below) = block([x + dx, y - depth, z + dz])?;
            if below.top().is_some_and(|top| floor + top >= y - 0.001) {
                return Ok(Footing::Standing);
            }
        }
    }
    Ok(Footing::MidAir)
}
