//! `tickloom run`

mod printer;

use crate::options::{Force, RunOptions};
use crate::sweep::Jobs;
use crate::terminal::Terminal;
use anyhow::{Result, bail};
use clap::Args;
use printer::Printer;
use std::path::PathBuf;
use tickloom_experiments::what_if;
use tickloom_experiments::written::key_and_value;
use tickloom_run::internal::WhatIfKind;
use tickloom_run::{Ending, Recipe, Recording, RunFiles, Setup};

const EXAMPLES: &str = "\
Examples:
  tickloom run perch --seed 7 --set player.pos=30,0
  tickloom run perch --ticks 500 --save fight.snapshot
  tickloom run perch --world fight.snapshot --trace fight.trace";

/// Run a scenario and print its answer
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario file, or the name of a bundled one
    scenario: String,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    shown: Shown,
    #[command(flatten)]
    options: RunOptions,
}

/// What is printed besides the answer.
#[derive(Args, Clone, Copy, Default)]
struct Shown {
    /// Print all that the mechanics have to say
    #[arg(long)]
    details: bool,
    /// Print every entity's phase changes
    #[arg(long)]
    phases: bool,
    /// Count the calls and fuel of each mod in each hook
    #[arg(long)]
    profile: bool,
}

/// The files that a run can write.
#[derive(Args, Default, PartialEq)]
pub struct Files {
    /// Record every event, for diff, replay, export and view
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write one file with the trace, the plugins and the part of the world that was used, for replay elsewhere
    #[arg(long, value_name = "FILE")]
    repro: Option<PathBuf>,
    /// Store the run where it stops; --world FILE carries on from there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a document that a plugin offers, such as a macro
    #[arg(long = "export", value_name = "NAME=FILE", value_parser = key_and_value)]
    documents: Vec<(String, String)>,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        self.files.run(&self.options.recipe(&self.scenario)?, terminal, Some(self.shown))
    }
}

impl Files {
    /// Makes the run for the sake of these files alone.
    pub fn write(self, recipe: &Recipe) -> Result<()> {
        if self == Self::default() { Ok(()) } else { self.run(recipe, &mut Terminal::silent(), None) }
    }

    /// Makes the run as `tickloom run` does.
    pub fn write_and_print(self, recipe: &Recipe, terminal: &mut Terminal) -> Result<()> {
        self.run(recipe, terminal, Some(Shown::default()))
    }

    /// `shown` is nothing if nobody reads the answer.
    fn run(self, recipe: &Recipe, terminal: &mut Terminal, shown: Option<Shown>) -> Result<()> {
        let Shown { details, phases, profile } = shown.unwrap_or_default();
        let mut files = RunFiles::default();
        files.trace = self.trace;
        files.reproduction = self.repro;
        files.snapshot = self.save;
        files.documents = self.documents.into_iter().map(|(name, path)| (name, path.into())).collect();
        terminal.outlives_reader = files != RunFiles::default();
        files.force = self.force.force;
        let mut recording = Recording::text().with_hook_calls(profile);
        recording.no_phases = !phases && !terminal.json;
        recording.details = details;

        let setup = Setup::new(recipe)?;
        // A resumed run's figures have a past that no setting changes.
        recording.what_ifs =
            (shown.is_some() && setup.config().world.progress.is_none()).then_some(WhatIfKind::Obstacle);
        let mut recorder = setup.record(&files, recording)?;
        let mut printer = Printer::new(terminal, &setup, recorder.notes().to_vec(), phases);
        let summary = recorder.play(&mut |event| printer.event(&event))?;
        printer.answer(&summary)?;
        let obstacles =
            what_if::obstacles(&setup, &summary.outcome, &recorder.what_ifs(), Jobs::default().threads());
        printer.end(&summary, obstacles, profile.then(|| recorder.run().hook_costs()))?;
        recorder.finish(&summary)?;
        if let Some(Ending::Failed(message)) = &summary.outcome.ending {
            let kept = files.trace.or(files.reproduction);
            let kept = kept.map(|path| format!("\nThe trace up to there is in {}.", path.display()));
            bail!("{message}{}", kept.unwrap_or_default());
        }
        Ok(())
    }
}
