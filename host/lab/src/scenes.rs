//! The worlds that pages are looking at.

use crate::files::Files;
use crate::recent::Recent;
use anyhow::{Context, Result};
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;
use tickloom_run::internal::{PLACE_KEYS, named_paths};
use tickloom_run::{Recipe, catalog};
use tickloom_viewer::{Recorded, Scenery};
use tickloom_world::Dimension;

const MAX_KEPT: usize = 6;

/// Names some scenery, from which the page then loads tiles.
#[derive(Serialize)]
pub struct Scene {
    id: String,
    /// Scenes on one ground differ only in what their runs built.
    ground: String,
    dimension: Dimension,
    heights: [i32; 2],
    focus: [f64; 3],
    reach: f64,
    #[serde(skip)]
    pub scenery: Arc<Scenery>,
}

pub struct Scenes(Recent<String, Scenery>);

impl Scenes {
    pub fn new() -> Self {
        Self(Recent::new(MAX_KEPT))
    }

    pub fn get(&self, id: &String) -> Result<Arc<Scenery>> {
        self.0.get(id).context("the lab has let this scene go; reload the page")
    }

    /// The world that a recipe's run would start from.
    pub fn open(&self, files: &Files, recipe: &Recipe) -> Result<Scene> {
        let ground = ground_of(files, recipe)?;
        let scenery = self.0.get_or_make(ground.clone(), || Scenery::new(recipe.open_ground()?))?;
        Ok(Scene::new(ground.clone(), ground, scenery))
    }

    /// The same with the blocks that a run changed.
    pub fn after(&self, scene: &Scene, run: &Recorded) -> Result<Scene> {
        let Some(changes) = run.changes() else {
            let scenery = self.0.get_or_make(scene.ground.clone(), || Ok(Scenery::clone(&scene.scenery)))?;
            return Ok(Scene::new(scene.ground.clone(), scene.ground.clone(), scenery));
        };
        let id = hash((&scene.ground, &changes));
        let scenery = self.0.get_or_make(id.clone(), || scene.scenery.with(changes))?;
        Ok(Scene::new(id, scene.ground.clone(), scenery))
    }
}

impl Scene {
    fn new(id: String, ground: String, scenery: Arc<Scenery>) -> Self {
        let Scenery { heights, focus, reach, .. } = *scenery;
        Self { id, ground, dimension: scenery.world().dimension, heights, focus, reach, scenery }
    }
}

/// A hash of all that the starting blocks follow from.
fn ground_of(files: &Files, recipe: &Recipe) -> Result<String> {
    let stamp = |path: &Path| (recipe.path(path), files.changed(&recipe.path(path).to_string_lossy()));
    let outline = catalog::outline(recipe)?;
    let source = match &recipe.world {
        Some(world) => hash((stamp(world), outline.dimension)),
        None => {
            let own = named_paths(&Recipe { mods: Vec::new(), settings: Vec::new(), ..recipe.clone() });
            hash((&recipe.scenario.text, Vec::from_iter(own.iter().map(|path| stamp(path)))))
        }
    };
    let pastes = recipe.pastes.iter().map(|paste| (paste.to_string(), stamp(&paste.path)));
    let settings = outline.settings.iter().chain(&recipe.settings);
    let settings = settings.filter(|(key, _)| key == "world.seed" || PLACE_KEYS.contains(&&**key));
    let mods = catalog::load_mods(recipe).unwrap_or_default();
    let generators = mods.iter().filter(|plugin| plugin.is_generator()).map(|plugin| plugin.hash());
    Ok(hash((
        source,
        &recipe.pack,
        Vec::from_iter(pastes),
        Vec::from_iter(settings),
        Vec::from_iter(generators),
    )))
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
