//! Draws traces and results as one HTML file that works offline.
//!
//! This crate turns the files into a page's data. What draws them is the TypeScript in `web`, whose
//! built bundle is embedded.

mod graph;
mod html;
mod log;
mod map;
mod names;
mod results;
mod runs;
mod scenery;

pub use graph::MERMAID;
pub use html::{PAGE, write_lab_page};
pub use log::write_log_page;
pub use map::{MAX_MAP_SIDE, Map, MapFile};
pub use runs::{Beginning, Changes, Recorded, Runs};
pub use scenery::Scenery;

use anyhow::{Context, Result, bail, ensure};
use results::Results;
use serde::Serialize;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use tickloom_experiments::results::is_results;
use tickloom_manifest::text::suggest;
use tickloom_run::trace::is_trace;

const MAX_RESULTS: usize = 8;

/// A page that is ready to be written.
#[derive(Serialize)]
pub struct Page {
    #[serde(flatten)]
    subject: Subject,
    mermaid: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Subject {
    Runs(Runs),
    Results(Vec<Results>),
}

impl Page {
    /// Reads one trace, two traces, or up to eight files of results. A page of results opens with `measure`.
    pub fn read(paths: &[&Path], measure: Option<&str>) -> Result<Self> {
        if let Some(path) = paths.iter().find(|path| !is_trace(path) && !is_results(path)) {
            let name = path.display();
            let advice = "make one with `run --trace FILE` or `sweep --out FILE`, or name a scenario and then a log of the game";
            File::open(path)
                .with_context(|| format!("cannot read {name} as a trace or results; {advice}"))?;
            bail!("{name} is neither a trace nor a file of results; {advice}");
        }
        let subject = match paths.iter().filter(|path| is_trace(path)).count() {
            0 => Subject::Results(read_results(paths, measure)?),
            count if count < paths.len() => {
                bail!("a page shows traces or results, not both; make one of each")
            }
            1 | 2 if measure.is_some() => {
                bail!("--measure goes with results; a run's page lists all its measures")
            }
            1 | 2 => Subject::Runs(Runs::read(paths)?),
            count => bail!(
                "a page shows one trace or two, not {count}; to see many runs, view a `sweep --out FILE`"
            ),
        };
        let mermaid = match &subject {
            Subject::Runs(Runs { runs, .. }) => {
                graph::mermaid(runs.iter().flat_map(|run| run.graphs.iter().map(|it| (run.name.clone(), it))))
            }
            Subject::Results(files) => graph::mermaid(files.iter().flat_map(Results::graphs)),
        };
        Ok(Self { subject, mermaid })
    }

    /// Writes the HTML.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        html::write(self, out)
    }

    /// The phase graph with its measured odds, as a Mermaid flowchart. `None` if nothing has phases.
    pub fn mermaid(&self) -> Option<&str> {
        self.mermaid.as_deref()
    }

    /// What the page lacks or cannot vouch for, each after its file's name. The page says the same.
    pub fn warnings(&self) -> Vec<String> {
        let files: Vec<_> = match &self.subject {
            Subject::Runs(Runs { runs, .. }) => runs.iter().map(|it| (&it.name, &it.warnings)).collect(),
            Subject::Results(files) => files.iter().map(|it| (&it.name, &it.warnings)).collect(),
        };
        files
            .iter()
            .flat_map(|(name, texts)| texts.iter().map(move |text| format!("{name}: {text}")))
            .collect()
    }
}

fn read_results(paths: &[&Path], measure: Option<&str>) -> Result<Vec<Results>> {
    let count = paths.len();
    ensure!(
        (1..=MAX_RESULTS).contains(&count),
        "a page shows 1 to {MAX_RESULTS} files of results, not {count}; if they are shards, merge them first"
    );
    let files =
        paths.iter().map(|path| Results::read(path, count as u64, measure)).collect::<Result<Vec<_>>>()?;
    let known = || files.iter().flat_map(|file| &file.measures);
    if let Some(measure) = measure.filter(|measure| !known().any(|name| name == measure)) {
        bail!("the results have no measure `{measure}`; {}", suggest(measure, known()));
    }
    Ok(files)
}
