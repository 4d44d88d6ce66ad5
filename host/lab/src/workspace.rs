//! All that the lab keeps from one request to the next.

use crate::files::{Files, Kind, Opened};
use crate::launchers::{self, Listed};
use crate::offer::Question;
use crate::projects::Projects;
use crate::recent::Recent;
use crate::scenes::Scenes;
use anyhow::{Context, Result};
use serde::Serialize;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tickloom_run::internal::Project;
use tickloom_run::{Recipe, catalog};

pub struct Workspace {
    pub files: Files,
    pub projects: Projects,
    pub scenes: Scenes,
    /// The latest sweeps' results, each a file and the folder that goes with it.
    pub results: Recent<u64, (PathBuf, TempDir)>,
    pub threads: NonZeroUsize,
    first: First,
}

/// What the page opens with.
#[derive(Clone, Default, Serialize)]
struct First {
    world: String,
    scenario: String,
    #[serde(rename = "mod")]
    mods: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    saves: Vec<Listed>,
    files: Vec<Opened>,
    examples: Vec<Question>,
    first: First,
    has_projects: bool,
}

impl Workspace {
    pub fn new(world: Option<&Path>, mods: &[String], threads: NonZeroUsize) -> Result<Self> {
        let (files, mut first) = (Files::new()?, First::default());
        for name in mods {
            let path = Path::new(name);
            if !Project::is_at(path) {
                catalog::load(name, |path| path.into()).with_context(|| format!("--mod {name}"))?;
            }
            let is_bundled = !Project::is_at(path) && catalog::ids().contains(name);
            first.mods.push(if is_bundled { name.clone() } else { files.admit(path, Some(Kind::Plugin))? });
        }
        let projects = Projects::watch(&first.mods)?;
        let own = projects.scenarios().map(|file| files.admit(&file, None)).collect::<Result<Vec<_>>>()?;
        match world.map(|path| (path, path.to_string_lossy())) {
            Some((path, name)) if !path.exists() && catalog::scenario(&name).is_some() => {
                first.scenario = name.into()
            }
            Some((path, _)) => {
                let name = files.admit(path, None)?;
                let is_scenario = files.of_kind(Kind::Scenario).contains(&name);
                *if is_scenario { &mut first.scenario } else { &mut first.world } = name;
            }
            None => first.scenario = own.into_iter().next().unwrap_or_default(),
        }
        Ok(Self { files, projects, scenes: Scenes::new(), results: Recent::new(8), threads, first })
    }

    pub fn start(&self) -> Result<Start> {
        let saves = launchers::saves();
        self.files.list(saves.iter().map(|save| save.path.clone()));
        let example = |(name, text)| {
            let outline = catalog::outline(&Recipe::from_text(name, text))?;
            Ok((outline.question.is_none(), Question::new(name, &outline)))
        };
        let mut examples = catalog::scenarios().map(example).collect::<Result<Vec<_>>>()?;
        examples.sort_by_key(|(is_plain, _)| *is_plain);
        Ok(Start {
            saves,
            files: self.files.opened(),
            examples: examples.into_iter().map(|(_, question)| question).collect(),
            first: self.first.clone(),
            has_projects: !self.projects.is_empty(),
        })
    }
}
