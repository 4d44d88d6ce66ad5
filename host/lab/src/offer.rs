//! The questions that fit a world.

use crate::files::{Files, Kind, WorldFacts};
use crate::request::{Request, given};
use anyhow::Result;
use serde::Serialize;
use std::path::Path;
use std::sync::Arc;
use tickloom_manifest::Type;
use tickloom_run::Recipe;
use tickloom_run::catalog::{self, Outline};
use tickloom_run::internal::declaration;
use tickloom_world::Dimension;

#[derive(Serialize)]
pub struct Offer {
    /// What is asked about.
    name: String,
    dimensions: Vec<Dimension>,
    pub questions: Vec<Question>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub scenario: String,
    text: String,
    /// Those that it shows first, which it takes over from another question.
    settings: Vec<String>,
    /// Where a dropped text goes.
    file_setting: Option<String>,
}

impl Question {
    pub fn new(scenario: &str, outline: &Outline) -> Self {
        let text = outline.question.as_ref().map_or(&outline.description, |question| &question.text);
        let text = given(text).unwrap_or(scenario).to_owned();
        let settings =
            outline.question.iter().flat_map(|it| it.needs.iter().chain(&it.settings)).cloned().collect();
        Self { scenario: scenario.to_owned(), text, settings, file_setting: None }
    }
}

/// The world, or else the first schematic that is pasted.
pub fn subject(files: &Files, request: &Request) -> Result<Option<Arc<WorldFacts>>> {
    let pasted = request.pastes(files)?.first().map(|paste| paste.path.to_string_lossy().into_owned());
    request.world(files)?.map(str::to_owned).or(pasted).map(|name| files.world(&name)).transpose()
}

pub fn offer(files: &Files, request: &Request) -> Result<Offer> {
    let world = subject(files, request)?;
    let seed = request.set.iter().rev().find_map(|setting| setting.strip_prefix("world.seed="));
    let own = files.of_kind(Kind::Scenario);
    let mut all = Vec::new();
    for name in own.iter().map(String::as_str).chain(catalog::scenarios().map(|(name, _)| name)) {
        // One of the user's that cannot be read says why when it is asked.
        let recipe = Recipe::new(name).unwrap_or_default();
        all.push((name, catalog::outline(&recipe).unwrap_or_default(), recipe));
    }
    let rank =
        |outline: &Outline| (outline.plugins.clone(), outline.question.as_ref().map(|it| it.command as u8));
    all.sort_by_cached_key(|(name, outline, _)| (catalog::scenario(name).is_some(), rank(outline)));
    let current = all.iter().find(|(name, ..)| *name == request.scenario).map(|(_, outline, _)| outline);

    let mut questions = Vec::new();
    for (name, outline, recipe) in &all {
        let is_users = *name == request.scenario || own.iter().any(|own| own == name);
        let fits = match (&world, current) {
            _ if outline.question.is_none() => false,
            (Some(world), _) => {
                outline.dimension.is_none_or(|dimension| world.dimensions.contains(&dimension))
            }
            (None, Some(current)) => outline.plugins == current.plugins,
            (None, None) => seed.is_none() || outline.has_generator,
        };
        let mut question = Question::new(name, outline);
        if fits {
            let version = world.as_ref().and_then(|world| world.version);
            let Ok(lineup) = catalog::lineup_for(recipe, version) else { continue };
            let holds = |version| lineup.plugins().iter().all(|plugin| plugin.manifest().holds_for(version));
            if !(is_users || version.is_none_or(holds) || !request.any_version.is_empty()) {
                continue;
            }
            let mut keys = outline.question.iter().flat_map(|question| &question.settings);
            let is_file = |key: &&String| declaration(&lineup, key).is_some_and(|it| it.1.kind == Type::File);
            question.file_setting = keys.find(is_file).cloned();
        }
        if fits || is_users {
            questions.push(question);
        }
    }
    let name = match (&world, seed) {
        (Some(world), _) => {
            world.name.clone() + &world.version.map(|it| format!(" ({it})")).unwrap_or_default()
        }
        (None, Some(seed)) => format!("Seed {seed}"),
        (None, None) => Path::new(&request.scenario).file_name().unwrap_or_default().to_string_lossy().into(),
    };
    Ok(Offer { name, dimensions: world.map(|world| world.dimensions.clone()).unwrap_or_default(), questions })
}
