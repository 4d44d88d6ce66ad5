//! `tickloom mod test`

use crate::json::plugins as json;
use crate::options::Force;
use crate::terminal::{Terminal, tell};
use crate::verdict::Verdict;
use anyhow::{Result, ensure};
use clap::Args;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use tickloom_modkit::test::{self, Report};
use tickloom_run::internal::Project;

const EXAMPLES: &str = "\
Examples:
  tickloom mod test my-mod
  tickloom mod test --update --junit report.xml

The exit code is 0 if all pass, 1 if any fails, and 2 if any cannot be run.";

/// Run the scenarios in a mod's tests folder, and check what they expect
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The project
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Record the stored traces anew
    #[arg(long)]
    update: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<Verdict> {
        terminal.outlives_reader = true;
        let project = Project::open(&self.folder)?;
        let mut outputs = self.force.outputs(test::inputs(&project)?);
        let junit = self.junit.as_deref().map(|path| outputs.create(path, &test::JUNIT)).transpose()?;
        tickloom_modkit::refresh(&project, &mut tell)?;
        let mut reports = Vec::new();
        for report in test::run_all(&project, self.update.then_some(outputs))? {
            if !terminal.json {
                let (status, messages) = status(&report);
                terminal.line(format!("{status:<6} {}  {}", report.name, report.description).trim_end())?;
                messages
                    .iter()
                    .flat_map(|it| it.lines())
                    .try_for_each(|line| terminal.line(format!("         {line}")))?;
            }
            reports.push(report);
        }
        if let Some(mut file) = junit {
            file.write_all(test::junit(&project.manifest.id, &reports)?.as_bytes())?;
            file.commit()?;
        }
        let count = |wanted| reports.iter().filter(|report| status(report).0 == wanted).count();
        let [passed, failed, errors] = ["ok", "failed", "error"].map(count);
        let notes = notes(&reports);
        if terminal.json {
            let tests = reports.iter().map(|report| {
                let (status, messages) = status(report);
                json::Test { name: &report.name, status, messages }
            });
            terminal.json(&json::Tests { passed, failed, errors, tests: tests.collect(), notes })?;
        } else {
            notes.iter().try_for_each(|note| terminal.line(format!("\n{note}")))?;
            terminal.line(format!("\n{passed} passed, {failed} failed."))?;
        }
        ensure!(errors == 0, "{errors} of the {} tests could not be run", reports.len());
        Ok(if failed == 0 { Verdict::Fine } else { Verdict::Different })
    }
}

fn status(report: &Report) -> (&'static str, Vec<String>) {
    match &report.failures {
        Ok(failures) if failures.is_empty() => ("ok", Vec::new()),
        Ok(failures) => ("failed", failures.clone()),
        Err(error) => ("error", vec![format!("{error:#}")]),
    }
}

/// Each note once, after the name of the first test that has it.
fn notes(reports: &[Report]) -> Vec<String> {
    let mut told = BTreeSet::new();
    let all = reports.iter().flat_map(|report| report.notes.iter().map(move |note| (&report.name, note)));
    let first = all.filter(|(_, note)| told.insert((note.topic, &note.key)));
    first.map(|(name, note)| format!("{name}: {}", note.text)).collect()
}
