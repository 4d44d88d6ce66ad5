//! `tickloom run`

mod printer;

pub use printer::{measures_to_json, phase_to_json};

use crate::options::{Force, RunOptions, key_and_value};
use crate::terminal::Terminal;
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use printer::Printer;
use std::path::PathBuf;
use tickloom_run::text::suggest;
use tickloom_run::trace::{Entry, Writer};
use tickloom_run::{
    DocumentFile, Ending, FileKind, Options, OutputFile, Outputs, Recipe, Recording, Setup, Summary, Weave,
};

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
    /// Print every entity's phase changes
    #[arg(long)]
    phases: bool,
    /// Count the calls and fuel of each mod in each hook
    #[arg(long)]
    profile: bool,
    #[command(flatten)]
    options: RunOptions,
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
        self.files.run(&self.options.recipe(&self.scenario)?, terminal, self.phases, self.profile)
    }
}

impl Files {
    /// Makes the run for the sake of these files alone.
    pub fn write(self, recipe: &Recipe) -> Result<()> {
        if self == Self::default() { Ok(()) } else { self.run(recipe, &mut Terminal::silent(), false, false) }
    }

    fn run(self, recipe: &Recipe, terminal: &mut Terminal, phases: bool, profile: bool) -> Result<()> {
        let weave = if self.trace.is_some() || self.repro.is_some() || profile {
            Weave::Probed
        } else {
            Weave::Direct
        };
        let setup = Setup::with_options(recipe, Options { weave, ..Options::default() })?;
        let mut outputs = setup.outputs().force(self.force.force);
        let mut create =
            |path: &Option<PathBuf>, kind| path.as_ref().map(|path| outputs.create(path, &kind)).transpose();
        let mut trace = create(&self.trace, FileKind::Trace)?;
        let mut repros = Vec::from_iter(create(&self.repro, FileKind::Reproduction)?);
        let save = create(&self.save, FileKind::Snapshot)?;
        let documents = self.create_documents(&setup, &mut outputs)?;
        if self.save.as_ref().is_some_and(|path| outputs.replaces_resumed(path)) {
            // The world that the trace starts from will be gone, so the trace must carry it.
            repros.extend(trace.take());
        }
        let wanted = documents.iter().map(|document| document.name().to_owned()).collect();
        let mut run = setup.start(Recording {
            text: true,
            no_phases: !phases && !terminal.json,
            everything: self.trace.is_some(),
            documents: wanted,
        })?;
        let header = run.header()?;
        let mut trace = trace.map(|file| Writer::new(file, &header)).transpose()?;
        terminal.outlives_reader =
            trace.is_some() || !repros.is_empty() || save.is_some() || !documents.is_empty();

        let mut printer = Printer::new(terminal, phases);
        printer.begin(&setup, &header.notes)?;
        let mut summary = Summary::default();
        for entry in run.entries() {
            let entry = entry?;
            trace.iter_mut().try_for_each(|trace| trace.write(&entry))?;
            match entry {
                Entry::Event(event) => printer.event(&event)?,
                Entry::End(end) => summary = *end,
            }
        }
        printer.end(&setup, &header.notes, &summary, profile.then(|| run.hook_costs()))?;
        for file in repros {
            setup.write_reproduction(run.seed(), &summary, file)?;
        }

        if let Some(Ending::Failed(message)) = &summary.outcome.ending {
            let kept = self
                .trace
                .or(self.repro)
                .map(|path| format!("\nThe trace up to there is in {}.", path.display()))
                .unwrap_or_default();
            bail!("{message}{kept}");
        }
        let mut finished = Vec::new();
        for document in documents {
            let text = summary.outcome.answer.documents.get(document.name());
            let text = text.with_context(|| format!("this run gives no `{}`", document.name()))?;
            finished.push(document.fill(text)?);
        }
        if let Some(mut file) = save {
            run.save(&mut file)?;
            finished.push(file);
        }
        finished.into_iter().try_for_each(OutputFile::commit)
    }

    /// Opened before the run, so that a wrong name or path costs no time.
    fn create_documents(&self, setup: &Setup, outputs: &mut Outputs) -> Result<Vec<DocumentFile>> {
        let offered =
            || setup.lineup().plugins().iter().flat_map(|plugin| plugin.manifest().documents.keys());
        let create = |(name, path): &(String, String)| {
            ensure!(
                offered().any(|offered| offered == name),
                "--export {name}: no plugin of this run offers that; {}",
                suggest(name, offered())
            );
            outputs.create_document(path.as_ref(), name)
        };
        self.documents.iter().map(create).collect()
    }
}
