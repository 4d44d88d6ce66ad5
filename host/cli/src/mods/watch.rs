//! `tickloom mod watch`

use crate::diff::{runs, without_and_with};
use crate::options::RunOptions;
use crate::terminal::{Terminal, tell};
use anyhow::{Result, ensure};
use clap::Args;
use std::io::Write;
use std::path::{self, PathBuf};
use std::time::Instant;
use tickloom_modkit::Watch;
use tickloom_run::internal::Project;

const EXAMPLES: &str = "\
Examples:
  tickloom mod watch my-mod
  tickloom mod watch my-mod perch --seed 7";

/// Build a mod whenever it is saved, and show what it changes
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The project
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// A scenario file, or the name of a bundled one [default: DIR/scenario.toml]
    scenario: Option<String>,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(mut self, terminal: &mut Terminal) -> Result<()> {
        ensure!(
            !terminal.json,
            "`mod watch` never ends, so it cannot print one JSON value; use `diff --json`"
        );
        let project = Project::open(&self.folder)?;
        let scenario =
            self.scenario.unwrap_or_else(|| self.folder.join("scenario.toml").display().to_string());
        self.options.mods.push(self.folder.display().to_string());
        loop {
            let (start, watch) = (Instant::now(), Watch::begin(&project, vec![path::absolute(&scenario)?]));
            let names = [scenario.clone(), format!("{scenario} with {}", project.manifest.id)];
            match self.options.recipe(&scenario).and_then(|recipe| without_and_with(&recipe)) {
                // A save during the round makes its answer out of date.
                _ if watch.has_changed() => continue,
                Ok(comparison) => _ = runs::print(terminal, &comparison, &names)?,
                Err(error) => tell(&format!("error: {error:#}")),
            }
            terminal.flush()?;
            let seconds = start.elapsed().as_secs_f64();
            tell(&format!("\nThat took {seconds:.1} s. Waiting for a change; Ctrl-C stops.\n"));
            watch.until_changed()?;
        }
    }
}
