//! A recorded spawning scenario's description, as a scenario of ours. The benchmark uses it too.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use tickloom_run::Recipe;

/// Both corners included.
pub type Corners = [i32; 6];

/// The contents of `NAME.json`.
#[derive(Deserialize)]
pub struct Description {
    name: String,
    long_ticks: u64,
    dimension: String,
    /// Only in 1.8, as is the date.
    level_type: Option<String>,
    sea_level: i32,
    difficulty: String,
    world_seed: String,
    rng_seed: Value,
    mob_seed: Value,
    day_time: i64,
    daylight_cycle: bool,
    total_time: i64,
    inhabited_time: i64,
    weather: String,
    date: Option<String>,
    /// Only in 26.2, as are the next two.
    view_distance: Option<u32>,
    simulation_distance: Option<u32>,
    total_time_step: Option<u32>,
    spawn_point: [i32; 3],
    players: Vec<[f64; 3]>,
    spectators: Vec<[f64; 3]>,
    /// Biomes and blocks are numbers in 1.8, and names in 26.2.
    biome: Value,
    biome_boxes: Vec<Vec<Value>>,
    boxes: Vec<Vec<Value>>,
    region_dir: Option<PathBuf>,
    structures: Vec<Structure>,
    fixed_mobs: Vec<FixedMobs>,
    removal: Removal,
    count_box: Option<Corners>,
}

#[derive(Deserialize)]
struct Structure {
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "box")]
    bounds: Option<Corners>,
    pieces: Vec<Corners>,
}

#[derive(Deserialize)]
struct FixedMobs {
    #[serde(alias = "type", alias = "kind", alias = "name")]
    mob: String,
    count: Option<usize>,
    pos: [f64; 3],
    #[serde(default)]
    persistent: bool,
}

#[derive(Deserialize)]
struct Removal {
    lifetime: Option<u64>,
    lifetime_box: Option<Corners>,
    despawn: bool,
}

pub fn read_json<T: serde::de::DeserializeOwned>(file: &Path) -> Result<T> {
    let read = || anyhow::Ok(serde_json::from_slice(&fs::read(file)?)?);
    read().with_context(|| format!("cannot read {}", file.display()))
}

fn from_to<T: serde::Serialize>(corners: &[T]) -> String {
    let (from, to) = corners.split_at(corners.len() / 2);
    format!("from = {}, to = {}", json!(from), json!(to))
}

fn tables(tables: impl Iterator<Item = String>) -> String {
    format!("[{}]", tables.map(|table| format!("{{ {table} }}")).collect::<Vec<_>>().join(", "))
}

impl Description {
    pub fn is_modern(&self) -> bool {
        self.view_distance.is_some()
    }

    /// The long run, with still mobs and the recorded seeds. `file` is where the description lies.
    pub fn recipe(&self, file: &Path) -> Recipe {
        let seed = |seed: &Value| seed.to_string().replace('"', "");
        Recipe { without: vec!["mobs".to_owned()], ..self.with_moving_mobs(file) }
            .with_setting("streams.spawner", seed(&self.rng_seed))
            .with_setting("streams.mob-seeds", seed(&self.mob_seed))
    }

    /// The same with moving mobs, and whatever seed the run is given.
    pub fn with_moving_mobs(&self, file: &Path) -> Recipe {
        let mut recipe = Recipe::from_text(&self.name, &self.scenario());
        recipe.scenario.folder = file.parent().unwrap_or(file).to_owned();
        let Removal { lifetime, lifetime_box, despawn } = self.removal;
        let mut recipe = recipe
            .with_setting("stop.ticks", self.long_ticks)
            .with_setting("world.generator", self.level_type.as_deref().unwrap_or("default"))
            .with_setting("world.sea_level", self.sea_level)
            .with_setting("world.difficulty", &self.difficulty)
            .with_setting("world.seed", &self.world_seed)
            .with_setting("world.day_time", self.day_time)
            .with_setting("world.rules.doDaylightCycle", self.daylight_cycle)
            .with_setting("world.time", self.total_time)
            .with_setting("world.weather", &self.weather)
            .with_setting("world.spawn", format!("{:?}", self.spawn_point))
            .with_setting("spawning.date", self.date.as_deref().unwrap_or("06-15"))
            .with_setting("spawning.monsters", true)
            .with_setting("spawning.despawn", despawn)
            // In the recordings of 1.8 every mob counts and is updated, wherever it is.
            .with_setting(
                "spawning.view_distance",
                self.view_distance.unwrap_or(if self.fixed_mobs.is_empty() { 12 } else { 32 }),
            );
        if let Some((distance, step)) = self.simulation_distance.zip(self.total_time_step) {
            recipe = recipe
                .with_setting("world.version", "26.2")
                .with_setting("world.simulation_distance", distance)
                .with_setting("spawning.creature_interval", 400 / step);
        }
        if lifetime_box.is_none() {
            recipe = recipe.with_setting("spawning.lifetime", lifetime.unwrap_or(0));
        }
        for (name, area, lifetime) in [("deadly", lifetime_box, lifetime), ("counted", self.count_box, None)]
        {
            if let Some(area) = area {
                recipe = recipe
                    .with_setting(&format!("spawning.boxes.{name}.area"), format!("{area:?}"))
                    .with_setting(&format!("spawning.boxes.{name}.lifetime"), lifetime.unwrap_or(0));
            }
        }
        recipe
    }

    fn scenario(&self) -> String {
        let ground = match &self.region_dir {
            Some(folder) => format!("path = {folder:?}"),
            None => format!("biome = {}", if self.biome.is_null() { json!(1) } else { self.biome.clone() }),
        };
        let boxes = self.boxes.iter().map(|fill| match &fill[6..] {
            [id, meta] => format!("block = \"{id}:{meta}\", {}", from_to(&fill[..6])),
            name => format!("block = {}, {}", name[0], from_to(&fill[..6])),
        });
        let biomes = self.biome_boxes.iter().map(|area| match &area[..] {
            [x0, y0, z0, x1, y1, z1, biome] => {
                format!("biome = {biome}, heights = [{y0}, {y1}], {}", from_to(&[x0, z0, x1, z1]))
            }
            _ => format!("biome = {}, {}", area[4], from_to(&area[..4])),
        });
        let structures = self.structures.iter().map(|Structure { kind, bounds, pieces }| {
            let around = |a: Corners, b: Corners| {
                std::array::from_fn(|at| if at < 3 { a[at].min(b[at]) } else { a[at].max(b[at]) })
            };
            let bounds = bounds.or(pieces.iter().copied().reduce(around)).unwrap_or_default();
            format!(
                "kind = {kind:?}, {}, pieces = {}",
                from_to(&bounds),
                tables(pieces.iter().map(|piece| from_to(piece)))
            )
        });
        let players = self.players.iter().map(|pos| format!("pos = {pos:?}"));
        let spectators = self.spectators.iter().map(|pos| format!("pos = {pos:?}, mode = \"spectator\""));
        let mobs = self.fixed_mobs.iter().flat_map(|FixedMobs { mob, count, pos, persistent }| {
            let kind = if mob == "zombie_pigman" { "zombified_piglin" } else { mob };
            let tags = format!("{{ NoAI = true, PersistenceRequired = {persistent} }}");
            std::iter::repeat_n(format!("kind = {kind:?}, pos = {pos:?}, tags = {tags}"), count.unwrap_or(1))
        });
        format!(
            "plugins = [\"spawning\"]\ndimension = {:?}\n[world]\n{ground}\ninhabited_time = {}\n\
             boxes = {}\nbiomes = {}\nstructures = {}\nplayers = {}\nentities = {}\n",
            self.dimension,
            self.inhabited_time,
            tables(boxes),
            tables(biomes),
            tables(structures),
            tables(players.chain(spectators)),
            tables(mobs),
        )
    }
}
