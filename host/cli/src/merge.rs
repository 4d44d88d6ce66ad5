//! `tickloom merge`

use crate::sweep::delivery::Delivery;
use crate::sweep::report::Report;
use crate::terminal::Terminal;
use anyhow::Result;
use clap::Args;
use std::path::PathBuf;
use tickloom_experiments::results::{Reader, inputs_behind, merge};

const EXAMPLES: &str = "\
Examples:
  tickloom merge part-*.results --out perch.results
  tickloom merge perch.results --measure strafes --csv perch.csv      Report again on a whole sweep";

/// Join the shards of a sweep, and report on them as the sweep would have
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The --out file of every shard, in any order
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    report: Report,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let outputs = self.report.create_files(self.files.iter().flat_map(|file| inputs_behind(file)))?;
        let open = || merge(self.files.iter().map(|path| Reader::open(path)).collect::<Result<_>>()?);
        let (header, mut rows) = open()?;
        let wanted = self.report.wanted();
        let mut delivery = Delivery::new(&wanted, outputs, &header, terminal)?;
        rows.try_for_each(|row| delivery.add(row?))?;
        // A system lets a command have only so many files open.
        drop(rows);
        delivery.finish(|| Ok(open()?.1))?.check()
    }
}
