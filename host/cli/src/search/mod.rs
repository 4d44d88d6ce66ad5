//! `tickloom search`

mod seeds;

use crate::json::experiments as json;
use crate::options::RunOptions;
use crate::run::Files;
use crate::sweep::Jobs;
use crate::sweep::progress::Progress;
use crate::terminal::{Terminal, tell};
use anyhow::{Context, Result, ensure};
use clap::Args;
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_experiments::search::{self, Goal, Search, SeedSearch};
use tickloom_experiments::written::{self, WrittenSearch, key_and_value};
use tickloom_reports::search as report;
use tickloom_reports::words;
use tickloom_run::internal::Comparison;

const EXAMPLES: &str = "\
Examples:
  tickloom search perch --vary player.pos.x=-80..80 --vary player.pos.z=-80..80 --minimize perch_tick
  tickloom search one-cycle
  tickloom search 1bm-4.375b --vary player.pos.z=0..1.3 --vary movement.var.hop=0..90 --maximize margin
  tickloom search afk-spot --world SAVE
  tickloom search find-jump --world SAVE --set player.pos=X,Y,Z --set movement.landing=X,Y,Z --export cyv=jump.json
  tickloom search perch --seeds 0..10000 --where \"perch_tick<900\"";

/// Find the settings that make a measure least or greatest, or the seeds that meet a condition
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario file, or the name of a bundled one
    scenario: String,
    /// Search this range of a setting; lists and steps as in sweep work too
    #[arg(long = "vary", value_name = "KEY=LOW..HIGH", value_parser = key_and_value)]
    varied: Vec<(String, String)>,
    /// The measure to make small
    #[arg(long, value_name = "MEASURE", alias = "minimise", conflicts_with = "maximize")]
    minimize: Option<String>,
    /// The measure to make large
    #[arg(long, value_name = "MEASURE", alias = "maximise")]
    maximize: Option<String>,
    /// What counts as success, such as "perch_tick<900"; without --vary, lists the seeds that meet it
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<Comparison>,
    /// The seeds to list from [default: 0..1000], or with --vary those on which to judge candidates
    #[arg(long, value_name = "A..B", value_parser = written::seeds, allow_hyphen_values = true, conflicts_with = "seed")]
    seeds: Option<Range<u64>>,
    /// List at most N seeds [default: all that meet the conditions, or the best 10]
    #[arg(long, value_name = "N", conflicts_with = "varied")]
    limit: Option<NonZeroUsize>,
    /// Make about N runs [default: from 150 to 30000, by how much work each is]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(20..=10_000_000))]
    runs: Option<u64>,
    /// Also try places where the player would be buried or in mid-air
    #[arg(long)]
    anywhere: bool,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let Self { varied, conditions, seeds, runs, anywhere, .. } = self;
        let (recipe, threads) = (self.options.recipe(&self.scenario)?, self.jobs.threads());
        let aim = self
            .minimize
            .map(|name| (name, Goal::Minimize))
            .or(self.maximize.map(|name| (name, Goal::Maximize)));
        let written = WrittenSearch::of(&recipe);
        let has_question = !varied.is_empty() || aim.is_some() || !conditions.is_empty();
        if (written.by_mechanic || written.error.is_some()) && !has_question {
            written.error.map_or(Ok(()), Err)?;
            ensure!(
                seeds.is_none() && runs.is_none() && self.limit.is_none() && !anywhere,
                "a mechanic makes this search in one run; leave out --seeds, --runs, --limit and --anywhere"
            );
            return self.files.write_and_print(&recipe, terminal);
        }
        ensure!(
            self.files == Files::default(),
            "this search makes many runs, and writes no files; give those flags to `tickloom run`"
        );
        let is_unasked = varied.is_empty() && conditions.is_empty() && self.limit.is_none();
        let varied = if is_unasked { written::values("search.vary", &written.varied)? } else { varied };
        let ranks_candidates = is_unasked && varied.is_empty() && written.candidates;
        if varied.is_empty() && !ranks_candidates {
            ensure!(
                runs.is_none(),
                "--runs is for a search of settings; add --vary, or choose the seeds with --seeds"
            );
            ensure!(!anywhere, "--anywhere is for a search of settings; add --vary");
            ensure!(
                aim.is_some() || !conditions.is_empty(),
                "say what to look for: `--vary KEY=LOW..HIGH --minimize MEASURE` for settings, or `--where CONDITION` for seeds"
            );
            let seeds = seeds.or(recipe.seed.is_none().then_some(written::DEFAULT_SEEDS));
            let search = SeedSearch::new(&recipe, seeds, conditions, aim)?;
            tell(&format!("Searching {}.", words::size(&search.sweep.header)));
            search.sweep.warning.iter().for_each(|warning| tell(warning));
            let progress = Progress::new(0);
            let found = search.run(self.limit, threads, &|done, total| progress.show(done, total))?;
            drop(progress);
            return seeds::print(terminal, &recipe, &search, found);
        }
        let (measure, goal) = aim
            .or(written.aim)
            .context("say what makes settings good: add --minimize MEASURE or --maximize MEASURE")?;
        let anywhere = anywhere || written.anywhere;
        let search = Search { recipe, varied, measure, goal, conditions, seeds, runs, anywhere, threads };
        let progress = Progress::new(0);
        if ranks_candidates {
            let ranking = search::rank(&search, &|it| progress.show(it.done, it.planned))?;
            drop(progress);
            return match terminal.json {
                true => terminal.json(&json::Ranking::new(&search, &ranking)),
                false => terminal.print(&report::ranking(&search, &ranking)),
            };
        }
        let found = search::run(&search, &|it| progress.show(it.done, it.planned))?;
        drop(progress);
        match terminal.json {
            true => terminal.json(&json::Finding::new(&search, &found)),
            false => terminal.print(&report::finding(&search, &found)),
        }
    }
}
