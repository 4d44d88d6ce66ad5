//! The settings that say where a world stands and whose rules hold there. They are read before it is opened.

use crate::Recipe;
use crate::scenario::{Scenario, structure_kind};
use crate::settings::{Given, Location, host_settings};
use anyhow::{Result, bail};
use tickloom_world::{Biome, BlockBox, Dimension, GameVersion, Snapshot, Structure, Value};

/// The settings for which a world is opened anew.
pub const PLACE_KEYS: [&str; 5] =
    ["world.version", "world.dimension", "world.biome", "world.height", "world.structure"];

const NETHER_BIOMES: [&str; 5] =
    ["nether_wastes", "soul_sand_valley", "crimson_forest", "warped_forest", "basalt_deltas"];
const END_BIOMES: [&str; 5] =
    ["the_end", "end_highlands", "end_midlands", "end_barrens", "small_end_islands"];

/// What a world was made from.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum WorldSource {
    #[default]
    Scene,
    Schematic,
    /// A save or a snapshot.
    Stored,
}

/// Each with where it was given.
#[derive(Default)]
pub(crate) struct Place {
    pub version: Option<(GameVersion, Location)>,
    pub dimension: Option<(Dimension, Location)>,
    pub biome: Option<(Biome, Location)>,
    pub height: Option<(i32, Location)>,
    pub structure: Option<(String, Location)>,
}

impl Place {
    pub fn read(recipe: &Recipe, scenario: &Scenario) -> Result<Self> {
        let typed = Given::of_recipe(recipe);
        let given = Vec::from_iter(scenario.settings_for(recipe).chain(&typed));
        let [version, dimension, biome, height, structure] =
            PLACE_KEYS.map(|key| given.iter().copied().rfind(|given| given.key == key));
        Ok(Self {
            version: read(recipe, version, str::parse)?,
            dimension: read(recipe, dimension, str::parse)?,
            biome: read(recipe, biome, Biome::parse)?,
            height: read(recipe, height, |text| {
                text.parse().map_err(|_| format!("`{text}` is not a height"))
            })?,
            structure: read(recipe, structure, |text| {
                if text == "none" { Ok(String::new()) } else { structure_kind(text) }
            })?
            .filter(|(kind, _)| !kind.is_empty()),
        })
    }

    /// Gives the world its version and its structure, and refuses what it cannot be given. Gives a note on the structure.
    pub fn settle(
        self,
        recipe: &Recipe,
        world: &mut Snapshot,
        source: WorldSource,
        has_pastes: bool,
    ) -> Result<Option<String>> {
        let Self { version, dimension, biome, height, structure } = self;
        if let Some(saved) = &world.progress {
            let is_new = |(key, text): &&(String, String)| {
                PLACE_KEYS.contains(&key.trim())
                    && saved.settings.get(key.trim()).is_none_or(|it| it.value.to_string() != text.trim())
            };
            let Some((key, text)) = recipe.settings.iter().find(is_new) else { return Ok(None) };
            bail!(
                "--set {key}={text}: a saved run stays where it is, under its own rules; give this to a new run"
            );
        }
        let refuse = |location: Location, cause: &str| Err(location.error(recipe, cause));
        if let Some((_, location)) = dimension.filter(|(dimension, _)| *dimension != world.dimension) {
            return refuse(location, "this world is of another dimension");
        }
        if let Some((_, location)) = biome.filter(|_| source == WorldSource::Stored) {
            return refuse(
                location,
                "a save or a snapshot has its own biomes; give this with a schematic, or paint `biomes` in a scenario",
            );
        }
        if let Some((_, location)) = height.filter(|_| source != WorldSource::Schematic && !has_pastes) {
            return refuse(
                location,
                "this moves a schematic, and there is none; give one with --world or --paste",
            );
        }
        let mut note = None;
        if let Some((kind, location)) = structure {
            let Some(&[a, b, c, x, y, z]) = world.facts.get("build").and_then(Value::as_numbers) else {
                return refuse(
                    location,
                    "this puts a schematic in a structure, and there is none; give one with --world or --paste",
                );
            };
            // Mobs stand on the top layer too.
            let bounds = BlockBox::between([a, b, c].map(|n| n as i32), [x, y + 1.0, z].map(|n| n as i32));
            note = Some(format!("The whole build is taken to lie in a {}.", kind.replace('_', " ")));
            world.structures.push(Structure { kind, bounds, pieces: vec![bounds] });
        }
        world
            .facts
            .extend(version.map(|(version, _)| ("version".to_owned(), version.to_string().as_str().into())));
        Ok(note)
    }

    /// As given, or else the one that has the biome or the structure, or else the scenario's.
    pub fn dimension(&self, scenario: &Scenario) -> Option<Dimension> {
        let biome = self.biome.as_ref().and_then(|(biome, _)| biome.name.strip_prefix("minecraft:"));
        let of_biome = biome.map(|name| match name {
            name if NETHER_BIOMES.contains(&name) => Dimension::Nether,
            name if END_BIOMES.contains(&name) => Dimension::End,
            _ => Dimension::Overworld,
        });
        let of_structure =
            self.structure.as_ref().filter(|(kind, _)| kind == "fortress").map(|_| Dimension::Nether);
        self.dimension.as_ref().map(|given| given.0).or(of_biome).or(of_structure).or(scenario.dimension)
    }
}

fn read<T>(
    recipe: &Recipe,
    given: Option<&Given>,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<(T, Location)>> {
    let Some(given) = given else { return Ok(None) };
    let text = given.read(recipe, &host_settings()[&given.key])?.to_string();
    let value = parse(text.trim()).map_err(|cause| given.location.error(recipe, cause))?;
    Ok(Some((value, given.location.clone())))
}
