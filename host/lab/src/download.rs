//! The files that can be had of a question. A run is made again for them, and a sweep's results are kept.

use crate::plan::Plan;
use crate::request::Request;
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tickloom_experiments::results::{Reader, write_csv};
use tickloom_run::internal::{Cancel, baseline};
use tickloom_run::{Ending, Recipe, Recording, RunFiles, Setup, catalog, ignore, trace};
use tickloom_viewer::Page;

/// A file is held in memory, here and in the browser.
const MAX_BYTES: usize = 128 << 20;

#[derive(Deserialize)]
pub struct Download {
    state: Request,
    what: What,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum What {
    Scenario,
    /// Of the sweep with this number, or else of the run.
    Page {
        results: Option<u64>,
    },
    Table {
        results: Option<u64>,
    },
    Document {
        name: String,
        ending: String,
    },
}

pub fn make(workspace: &Workspace, Download { state, what }: &Download, cancel: &Cancel) -> Result<Vec<u8>> {
    let (recipe, scratch) = (state.recipe(&workspace.files, cancel)?, workspace.files.scratch()?);
    let kept = |id| workspace.results.get(id).context("the lab has let these results go; reload the page");
    let traced = |recipe: &Recipe, name: &str| -> Result<PathBuf> {
        let path = scratch.path().join(name);
        Setup::new(recipe)?.write_trace(&path)?;
        Ok(path)
    };
    let mut file = Bounded(Vec::new());
    match what {
        What::Scenario => return Ok(scenario(state, recipe)?.into_bytes()),
        What::Document { name, ending } => return document(&recipe, name, ending, scratch.path()),
        What::Page { results: Some(id) } => Page::read(&[&kept(id)?.0], None)?.write(&mut file)?,
        What::Page { results: None } => {
            let traces = match baseline(&recipe)? {
                Some(without) => vec![traced(&without, "without mods")?, traced(&recipe, "with mods")?],
                None => vec![traced(&recipe, "run")?],
            };
            Page::read(&Vec::from_iter(traces.iter().map(PathBuf::as_path)), None)?.write(&mut file)?
        }
        What::Table { results: Some(id) } => {
            let (results, mut measures) = (kept(id)?, BTreeSet::new());
            for row in Reader::open(&results.0)? {
                measures.extend(row?.measures.into_keys());
            }
            let rows = Reader::open(&results.0)?;
            write_csv(&mut file, &rows.header.grid.clone(), &measures, rows)?
        }
        What::Table { results: None } => {
            let setup = Setup::new(&recipe)?;
            trace::export(
                setup.start(setup.trace_recording())?.entries(),
                trace::Format::Csv,
                None,
                &mut file,
            )?
        }
    }
    Ok(file.0)
}

fn scenario(request: &Request, mut recipe: Recipe) -> Result<String> {
    let plan = Plan::new(request, &recipe, &catalog::outline(&recipe)?)?;
    recipe.settings.extend(plan.settings());
    recipe.to_scenario(&plan.command_for_scenario(&recipe))
}

fn document(recipe: &Recipe, name: &str, ending: &str, folder: &Path) -> Result<Vec<u8>> {
    ensure!(ending.chars().all(|it| it.is_ascii_alphanumeric()), "`{ending}` is no ending of a file");
    let (path, mut files) = (folder.join("document").with_extension(ending), RunFiles::default());
    files.documents.push((name.to_owned(), path.clone()));
    let mut recorder = Setup::new(recipe)?.record(&files, Recording::text())?;
    let summary = recorder.play(&mut ignore)?;
    if let Some(Ending::Failed(message)) = &summary.outcome.ending {
        bail!("{message}");
    }
    recorder.finish(&summary)?;
    Ok(std::fs::read(path)?)
}

struct Bounded(Vec<u8>);

impl std::io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_BYTES {
            let cause =
                format!("it is past the limit of {} MiB for a download; use the command", MAX_BYTES >> 20);
            return Err(std::io::Error::other(cause));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
