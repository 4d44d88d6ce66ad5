//! `tickloom sweep`

pub mod delivery;
pub mod progress;
pub mod report;

use crate::options::RunOptions;
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use clap::Args;
use delivery::Delivery;
use progress::Progress;
use report::Report;
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_experiments::results::Shard;
use tickloom_experiments::sweep::{Journal, Sweep};
use tickloom_experiments::written::{self, key_and_value, seeds};
use tickloom_reports::words::{self, count, counted};

const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const EXAMPLES: &str = "\
Examples:
  tickloom sweep perch --seeds 0..20000 --by 1200
  tickloom sweep perch --seeds 0..1000 --vary dragon.crystals=0,5,10 --vary mod=none,old-dive
  tickloom sweep perch --seeds 0..100 --vary player.pos.x=-60..=60:20 --vary player.pos.z=-60..=60:20 --out spots.results
  tickloom sweep one-cycle --vary dragon.reaction=-2..=2 --seeds 0..200

If a sweep is interrupted, the same command carries on from there, unless an input has changed.";

/// Run a scenario over many seeds and settings, and sum up the measures
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario file, or the name of a bundled one
    scenario: String,
    /// The seeds from A up to B, which is left out [default: 0..1000, or one seed with --vary or --seed]
    #[arg(long, value_name = "A..B", value_parser = seeds, allow_hyphen_values = true, conflicts_with = "seed")]
    seeds: Option<Range<u64>>,
    /// Try these values of a setting, or of `mod`: V1,V2 or LOW..HIGH:STEP, or "X,Y,Z;X,Y,Z" for lists
    #[arg(long = "vary", value_name = "KEY=V1,V2", value_parser = key_and_value)]
    varied: Vec<(String, String)>,
    #[command(flatten)]
    jobs: Jobs,
    /// Make only the Ith of N parts; `tickloom merge` joins their --out files
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    report: Report,
    #[command(flatten)]
    options: RunOptions,
}

#[derive(Args, Default)]
pub struct Jobs {
    /// How many runs to make at once; the results do not depend on it [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn threads(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.jobs.unwrap_or_else(cores).min(MAX_THREADS)
    }
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let recipe = self.options.recipe(&self.scenario)?;
        let (varied, seeds) = written::sweep(&recipe, self.varied, self.seeds)?;
        let sweep = Sweep::new(&recipe, &varied, seeds, self.shard.unwrap_or(Shard::WHOLE))?;
        let files = self.report.create_files(sweep.inputs())?;
        self.report.measures.iter().try_for_each(|name| sweep.check_measure(name))?;
        let mut journal = Journal::open(&sweep.header, self.report.output())?;

        tell(&format!("Sweeping {}.", words::size(&sweep.header)));
        sweep.warning.iter().for_each(|it| tell(it));
        if journal.rows() > 0 {
            tell(&format!(
                "Resuming: {} kept, {} to go.",
                counted(journal.rows(), "finished run"),
                count(sweep.runs() - journal.rows())
            ));
        }
        let (kept, total, mut done) = (journal.rows(), sweep.runs(), 0);
        // Groups are printed as they come, and a bar would be drawn over them.
        let is_streamed = terminal.json && terminal.is_watched && sweep.header.grid.groups() > 1;
        let progress = (!is_streamed).then(|| Progress::new(kept));
        let wanted = self.report.wanted();
        let mut delivery = Delivery::new(&wanted, files, &sweep.header, terminal)?;
        sweep.complete(&mut journal, self.jobs.threads(), &mut |row| {
            done += 1;
            progress.iter().filter(|_| done > kept).for_each(|progress| progress.show(done, total));
            delivery.add(row)
        })?;
        drop(progress);

        let totals = delivery.finish(|| journal.read())?;
        journal.discard()?;
        totals.check()
    }
}
