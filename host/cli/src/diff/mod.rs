//! `tickloom diff`

mod results;
pub mod runs;

use crate::Verdict;
use crate::options::RunOptions;
use crate::run::Files;
use crate::terminal::Terminal;
use anyhow::{Result, bail, ensure};
use clap::Args;
use std::path::{Path, PathBuf};
use tickloom_experiments::compare::{self, Comparison};
use tickloom_experiments::results::is_results;
use tickloom_run::trace::{self, Reader};
use tickloom_run::{Ending, Recipe};

const EXAMPLES: &str = "\
Examples:
  tickloom diff perch --mod old-dive
  tickloom diff before.trace after.trace
  tickloom diff vanilla.results modded.results      Two files from `sweep --out`, seed by seed

The exit code is 0 if the two are the same, and 1 if they differ.";

/// Show where two runs part: a scenario without and with mods, or two traces, or two sweeps
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario, or the first of two files
    #[arg(value_name = "SCENARIO|A")]
    first: String,
    /// The second file
    #[arg(value_name = "B")]
    second: Option<PathBuf>,
    #[command(flatten)]
    options: RunOptions,
    #[command(flatten, next_help_heading = "Of the run with the mods")]
    files: Files,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<Verdict> {
        terminal.outlives_reader = true;
        let first = Path::new(&self.first);
        let (comparison, names) = match &self.second {
            Some(second) => {
                ensure!(
                    self.options == RunOptions::default() && self.files == Files::default(),
                    "two files are compared as they are; options such as --mod go with a scenario"
                );
                if is_results(first) || is_results(second) {
                    return results::print(terminal, [first, second]);
                }
                (
                    compare::traces(Reader::open(first)?, Reader::open(second)?)?,
                    [first, second].map(|path| path.display().to_string()),
                )
            }
            None if trace::is_trace(first) => {
                bail!("{} is a trace; name a second one to compare it with", self.first)
            }
            None if is_results(first) => {
                bail!("{} holds a sweep's results; name a second such file to compare it with", self.first)
            }
            None => {
                ensure!(
                    !self.options.mods.is_empty(),
                    "there is nothing to compare `{}` with; add `--mod MOD`, or name two files",
                    self.first
                );
                let names =
                    [self.first.clone(), format!("{} with {}", self.first, self.options.mods.join(", "))];
                let recipe = self.options.recipe(&self.first)?;
                self.files.write(&recipe)?;
                (without_and_with(&recipe)?, names)
            }
        };
        runs::print(terminal, &comparison, &names)
    }
}

/// Compares a recipe's run without and with its mods. A run that fails is an error.
pub fn without_and_with(recipe: &Recipe) -> Result<Comparison> {
    let comparison = compare::recipes(&recipe.without_mods()?, recipe)?;
    for side in &comparison.sides {
        if let Some(Ending::Failed(message)) = &side.summary.outcome.ending {
            bail!("{message}");
        }
    }
    Ok(comparison)
}
