//! A mod's tests: runs with expectations.

mod file;
mod judge;
mod junit;
mod played;

pub(crate) use judge::parting;
pub use junit::{JUNIT, junit};

use anyhow::{Context, Result, ensure};
use file::{Expectation, Written};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};
use tickloom_run::internal::{Project, named_paths};
use tickloom_run::{Note, Outputs, Recipe, catalog};

/// A test's file, read and checked.
pub struct Test {
    /// What it runs: its scenario with its own mods, and the mod of the project that it lies in.
    pub recipe: Recipe,
    description: String,
    folder: PathBuf,
    seeds: Option<Range<u64>>,
    /// Whether a saved run must go on alike.
    resumes: bool,
    expectations: Vec<Expectation>,
}

/// How a test went.
pub struct Report {
    /// The name of its file.
    pub name: String,
    /// What it says that it tests.
    pub description: String,
    /// The expectations that were not met, a message each; or why it could not be run.
    pub failures: Result<Vec<String>>,
    /// The warnings and assumptions of its run.
    pub notes: Vec<Note>,
    /// How long it took.
    pub time: Duration,
}

/// Runs each test in a project's `tests`. With `update`, stored traces are written anew through it.
pub fn run_all(project: &Project, update: Option<Outputs>) -> Result<impl Iterator<Item = Report>> {
    Ok(test_files(project)?.into_iter().map(move |file| {
        let start = Instant::now();
        let test = Test::read(&file);
        let description = test.as_ref().map(|test| test.description.clone()).unwrap_or_default();
        let mut notes = Vec::new();
        let failures = test.and_then(|test| test.failures(&test.recipe, update.as_ref(), &mut notes));
        Report { name: name_of(&file), description, failures, notes, time: start.elapsed() }
    }))
}

/// A project's sources, its tests, and what the runs of those read.
pub fn inputs(project: &Project) -> Result<Vec<PathBuf>> {
    let mut inputs: Vec<_> = project.sources().iter().map(|source| project.folder.join(source)).collect();
    for file in test_files(project)? {
        // A test that cannot be read says so when it is run.
        inputs.extend(Test::read(&file).iter().flat_map(|test| named_paths(&test.recipe)));
        inputs.push(file);
    }
    Ok(inputs)
}

fn name_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn test_files(project: &Project) -> Result<Vec<PathBuf>> {
    let folder = project.folder.join("tests");
    let entries = fs::read_dir(&folder).into_iter().flatten().map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<Result<Vec<_>>>()?;
    let is_toml = |file: &Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    files.retain(|file| is_toml(file) && !name_of(file).starts_with('.'));
    files.sort();
    ensure!(!files.is_empty(), "{} holds no test; add a .toml file with an [[expect]]", folder.display());
    Ok(files)
}

impl Test {
    /// Reads a test. Its paths count from its own folder.
    pub fn read(path: &Path) -> Result<Self> {
        let (written, expectations) = Written::read(path)?;
        let folder = path.parent().unwrap_or(path).to_owned();
        let is_bundled = catalog::scenario(&written.scenario).is_some();
        let located = folder.join(&written.scenario).display().to_string();
        let is_file = !is_bundled && (written.scenario.contains('.') || Path::new(&located).exists());
        let mut recipe = Recipe::new(if is_file { &located } else { &written.scenario })
            .with_context(|| path.display().to_string())?;
        recipe.scenario.folder =
            recipe.scenario.folder.strip_prefix(&folder).unwrap_or(&recipe.scenario.folder).to_owned();
        recipe.folder = env::current_dir()?.join(&folder);
        let own = Project::is_at(&recipe.folder.join("..")).then(|| "..".to_owned());
        let recipe = Recipe {
            settings: written.settings(),
            mods: own.into_iter().chain(written.mods).collect(),
            world: written.world,
            seed: written.seed,
            ticks: written.ticks,
            ..recipe
        };
        let (seeds, resumes) = (written.seeds.map(|seeds| seeds.0), written.resumes != Some(false));
        Ok(Self { recipe, description: written.description, folder, seeds, resumes, expectations })
    }
}
