//! `tickloom view`

use crate::diff::Operand;
use crate::json::runs as json;
use crate::options::{Force, RunOptions};
use crate::terminal::Terminal;
use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args};
use std::io::Write;
use std::path::PathBuf;
use tickloom_experiments::outside::LogCheck;
use tickloom_experiments::results::{inputs_behind, is_results};
use tickloom_run::internal::named_paths;
use tickloom_run::trace::is_trace;
use tickloom_run::{OutputFile, Recipe};
use tickloom_viewer::{MERMAID, PAGE, Page, write_log_page};

const EXAMPLES: &str = "\
Examples:
  tickloom view fight.trace -o fight.html
  tickloom view before.trace after.trace -o both.html
  tickloom view perch.results -o odds.html --mermaid phases.mmd
  tickloom view perch latest.log -o fight.html      A log of the game beside the scenario's runs";

/// Draw a run, two runs, a sweep's results or a log of the game as one page that works offline
#[derive(Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("output").required(true).multiple(true)))]
pub struct Arguments {
    /// One or two files from `run --trace`, or up to eight from `sweep --out`, or a scenario and a log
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
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        if let Some((recipe, log)) = self.rules_and_log()? {
            return self.draw_log(terminal, &recipe, &log);
        }
        ensure!(
            self.options == RunOptions::default(),
            "files are drawn as they are; options such as --mod go with a scenario and a log"
        );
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
        print(terminal, json::View { page: html, mermaid, warnings: page.warnings() })
    }

    /// Of two files, one that gives rules and one that is a log.
    fn rules_and_log(&self) -> Result<Option<(Recipe, String)>> {
        let [first, second] = &self.files[..] else { return Ok(None) };
        if is_trace(second) || is_results(second) || !second.is_file() {
            return Ok(None);
        }
        let [rules, log] = [first, second].map(|path| Operand::open(&path.to_string_lossy(), &self.options));
        let (log, rules) = (log?, rules?);
        if !matches!(rules, Operand::Scenario(_)) && self.options != RunOptions::default() {
            return Ok(None);
        }
        let (Operand::Log(text), Some(recipe)) = (log, rules.recipe()?) else { return Ok(None) };
        Ok(Some((recipe, text)))
    }

    fn draw_log(self, terminal: &mut Terminal, recipe: &Recipe, log: &str) -> Result<()> {
        let path = self.out.filter(|_| self.mermaid.is_none() && self.measure.is_none());
        let path =
            path.context("a log is drawn as a page; give -o PAGE.html, and neither --mermaid nor --measure")?;
        let mut file = self
            .force
            .outputs(named_paths(recipe).into_iter().chain(self.files.clone()))
            .create(&path, &PAGE)?;
        let check = LogCheck::new(recipe, &self.files[1].display().to_string(), log)?;
        write_log_page(&check, recipe, &self.files[1], &mut file)?;
        file.commit()?;
        print(
            terminal,
            json::View { page: Some(path.display().to_string()), mermaid: None, warnings: Vec::new() },
        )
    }
}

fn print(terminal: &mut Terminal, written: json::View) -> Result<()> {
    if terminal.json {
        return terminal.json(&written);
    }
    let page = written.page.map(|path| format!("Wrote {path}. Open it in a browser; it needs no network."));
    let mermaid = written.mermaid.map(|path| format!("Wrote the phase graph to {path}."));
    written.warnings.into_iter().chain(page).chain(mermaid).try_for_each(|line| terminal.line(line))
}
