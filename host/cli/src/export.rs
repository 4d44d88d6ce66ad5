//! `tickloom export`

use crate::options::Force;
use crate::terminal::Terminal;
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use tickloom_experiments::results::inputs_behind;
use tickloom_manifest::text::suggest;
use tickloom_run::trace::{self, Entry, Reader};

const EXAMPLES: &str = "\
Examples:
  tickloom export fight.trace --kind phase
  tickloom export fight.trace --kind body -o flight.csv";

/// Write a trace's events as JSON Lines or CSV
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A file from `run --trace`
    trace: PathBuf,
    /// Only events of this kind, such as body or phase; CSV then has a column for each field
    #[arg(long)]
    kind: Option<String>,
    /// The form of the text [default: csv for a file that ends in .csv, and otherwise jsonl]
    #[arg(long)]
    format: Option<Format>,
    /// Write to a file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Jsonl,
    Csv,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        ensure!(!terminal.json, "export writes one JSON value a line; leave --json out");
        let named_csv = self
            .out
            .as_ref()
            .and_then(|out| out.extension())
            .is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        let format = if self.format.map_or(named_csv, |format| format == Format::Csv) {
            trace::Format::Csv
        } else {
            trace::Format::JsonLines
        };
        let write = |out: &mut dyn Write| {
            let mut kinds = BTreeSet::new();
            let entries = Reader::open(&self.trace)?.inspect(|entry| match entry {
                Ok(Entry::Event(event)) if !kinds.contains(&event.kind.name) => {
                    kinds.insert(event.kind.name.clone());
                }
                _ => {}
            });
            trace::export(entries, format, self.kind.as_deref(), out)?;
            if let Some(kind) = &self.kind {
                ensure!(
                    kinds.contains(kind),
                    "the trace has no event of the kind `{kind}`; {}",
                    suggest(kind, &kinds)
                );
            }
            Ok(())
        };
        let Some(path) = &self.out else { return write(terminal) };
        let mut file = self.force.outputs(inputs_behind(&self.trace)).create(path, &trace::EXPORT)?;
        write(&mut file)?;
        file.commit()
    }
}
