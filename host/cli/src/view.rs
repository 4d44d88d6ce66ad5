//! `tickloom view`

use crate::json::runs as json;
use crate::options::Force;
use crate::terminal::Terminal;
use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use std::io::Write;
use std::path::PathBuf;
use tickloom_experiments::results::inputs_behind;
use tickloom_run::OutputFile;
use tickloom_viewer::{MERMAID, PAGE, Page};

const EXAMPLES: &str = "\
Examples:
  tickloom view fight.trace -o fight.html
  tickloom view before.trace after.trace -o both.html
  tickloom view perch.results -o odds.html --mermaid phases.mmd";

/// Draw a run, two runs or a sweep's results as one page that works offline
#[derive(Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("output").required(true).multiple(true)))]
pub struct Arguments {
    /// One or two files from `run --trace`, or up to eight from `sweep --out`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the page to this file
    #[arg(short, long, value_name = "PAGE.html", group = "output")]
    out: Option<PathBuf>,
    /// Write the phase graph, with its measured odds, to this file as Mermaid
    #[arg(long, value_name = "FILE", group = "output")]
    mermaid: Option<PathBuf>,
    /// The measure with which a page of results opens [default: the scenario's sweep.measure]
    #[arg(long, value_name = "NAME")]
    measure: Option<String>,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let mut outputs = self.force.outputs(self.files.iter().flat_map(|file| inputs_behind(file)));
        let mut html = self.out.as_ref().map(|path| outputs.create(path, &PAGE)).transpose()?;
        let mut mermaid = self.mermaid.as_ref().map(|path| outputs.create(path, &MERMAID)).transpose()?;
        let files: Vec<_> = self.files.iter().map(PathBuf::as_path).collect();
        let page = Page::read(&files, self.measure.as_deref())?;
        if let Some(file) = &mut mermaid {
            let text =
                page.mermaid().context("no entity has phases, so there is no graph; leave --mermaid out")?;
            file.write_all(text.as_bytes())?;
        }
        if let Some(file) = &mut html {
            page.write(file)?;
        }
        html.into_iter().chain(mermaid).try_for_each(OutputFile::commit)?;

        let [html, mermaid] =
            [self.out, self.mermaid].map(|path| path.map(|path| path.display().to_string()));
        if terminal.json {
            return terminal.json(&json::View { page: html, mermaid, warnings: page.warnings() });
        }
        let html = html.map(|path| format!("Wrote {path}. Open it in a browser; it needs no network."));
        let mermaid = mermaid.map(|path| format!("Wrote the phase graph to {path}."));
        page.warnings().into_iter().chain(html).chain(mermaid).try_for_each(|line| terminal.line(line))
    }
}
