//! `tickloom replay`

use crate::diff::runs;
use crate::json::runs as json;
use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::{Context, Result};
use clap::Args;
use std::path::PathBuf;
use tickloom_experiments::compare;
use tickloom_reports::words::notes_of_both;
use tickloom_run::Ending;
use tickloom_run::trace::Reader;

const EXAMPLES: &str = "\
Examples:
  tickloom replay fight.trace
  tickloom replay bug.repro

The exit code is 0 if the run is the same as the trace, and 1 if it differs.";

/// Run a trace again and check every event
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A file from `run --trace` or `run --repro`
    trace: PathBuf,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<Verdict> {
        terminal.outlives_reader = true;
        let name = self.trace.display();
        let trace = Reader::open(&self.trace)?;
        let recipe = trace.header.recipe.clone();
        let comparison =
            compare::replay(trace, &recipe).with_context(|| format!("cannot replay {name}"))?.with_blame()?;
        let summary = &comparison.sides[1].summary;
        match &comparison.divergence {
            _ if terminal.json => terminal.json(&json::Comparison::new(&comparison))?,
            Some(divergence) => {
                terminal.line(format!("{name} (A) does not match a new run (B).\n"))?;
                runs::print_divergence(terminal, divergence, &comparison.differences_in_setup())?;
            }
            None => {
                terminal.line(format!(
                    "{name} replays exactly: the same events in all {} ticks, and the digest {}.",
                    summary.outcome.ticks, summary.digest
                ))?;
                if let Some(Ending::Failed(message)) = &summary.outcome.ending {
                    terminal.line(format!("It fails as it did before: {message}"))?;
                }
            }
        }
        if !terminal.json {
            notes_of_both(&comparison.notes()).iter().try_for_each(|note| terminal.line(note))?;
        }
        Ok(if comparison.divergence.is_none() { Verdict::Fine } else { Verdict::Different })
    }
}
