//! Turns rows into files and a summary. A sweep and a merge end alike.

use super::overview::Overview;
use super::{detail, json};
use crate::outputs::{ensure_spared, is_same_file, scenario_file};
use crate::terminal::Terminal;
use crate::words::{count, counted, replay, size};
use anyhow::{Result, bail, ensure};
use clap::Args;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tickloom_experiments::results::{Header, Row, Shard, Writer, write_csv};
use tickloom_experiments::stats::{Group, Sample, check_names, groups, is_time};
use tickloom_run::text::suggest;
use tickloom_run::{AtomicFile, Recipe, write_atomically};

#[derive(Args)]
pub struct Report {
    /// Keep the results, for diff, merge and view
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a table with a line for each run
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Show this measure in detail [default: the scenario's sweep.measure]
    #[arg(long = "measure", value_name = "NAME")]
    pub measures: Vec<String>,
    /// Give the odds that the measure is at most T: for a time, that it happens by tick T
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = finite)]
    pub by: Vec<f64>,
}

/// What all groups come to.
#[derive(Default)]
pub struct Totals {
    pub runs: u64,
    pub ticks: u64,
    pub failed: u64,
    pub at_limit: u64,
    /// The group, seed and message.
    pub first_failure: Option<(u64, u64, String)>,
    pub measures: BTreeSet<String>,
}

impl Report {
    /// The file beside which unfinished work is kept.
    pub fn output(&self) -> Option<&Path> {
        self.out.as_deref().or(self.csv.as_deref())
    }

    /// Tries the outputs before any work is done.
    pub fn check(&self, inputs: &[PathBuf]) -> Result<()> {
        if let Some(csv) = &self.csv {
            let is_taken = self.out.iter().chain(inputs).any(|other| is_same_file(other, csv));
            ensure!(!is_taken, "--csv {} would replace results; give it a file of its own", csv.display());
        }
        self.out.iter().chain(&self.csv).try_for_each(|path| AtomicFile::create(path).map(drop))
    }

    /// Refuses outputs that would replace the scenario or the world.
    pub fn spare_inputs(&self, recipe: &Recipe) -> Result<()> {
        let outputs = Vec::from_iter(self.out.iter().chain(&self.csv));
        ensure_spared(scenario_file(recipe), &outputs)?;
        ensure_spared(recipe.world.as_deref(), &outputs)
    }

    /// `open` starts at the first row each time that it is called.
    pub fn deliver<Rows: Iterator<Item = Result<Row>>>(
        &self,
        terminal: &mut Terminal,
        mut open: impl FnMut() -> Result<(Header, Rows)>,
    ) -> Result<Totals> {
        terminal.outlives_reader = true;
        let (header, rows) = open()?;
        let mut out =
            self.out.as_deref().map(|path| Writer::new(AtomicFile::create(path)?, &header)).transpose()?;
        let rows = rows
            .map(|row| row.and_then(|row| out.iter_mut().try_for_each(|out| out.write(&row)).map(|()| row)));

        let (mut totals, mut overview, mut only) = (Totals::default(), Overview::new(self, &header), None);
        let mut list = json::List::new("groups");
        for group in groups(rows) {
            let group = group?;
            totals.add(&group)?;
            if terminal.json {
                list.add(terminal, &json::group(&header, &group, &self.by))?;
            } else if header.grid.axes.is_empty() {
                only = Some(group);
            } else {
                overview.add(group);
            }
        }
        out.map(|out| out.finish()?.commit()).transpose()?;
        if let Some(path) = &self.csv {
            write_atomically(path, |file| write_csv(file, &header.grid, &totals.measures, open()?.1))?;
        }

        if terminal.json {
            list.finish(terminal, &json::totals(&header, &totals))?;
        } else {
            print_head(terminal, &header, &totals)?;
            match only {
                Some(group) => detail::print(terminal, self, &header, &group)?,
                None => overview.print(terminal)?,
            }
            self.print_remarks(terminal, &header, &totals)?;
        }
        Ok(totals)
    }

    /// The measures to show in detail: those asked for, the scenario's, or the likeliest of these groups.
    pub fn chosen(&self, header: &Header, groups: &[Group]) -> Vec<String> {
        if !self.measures.is_empty() {
            return self.measures.clone();
        }
        let any = || groups.iter().find_map(|group| group.measures.keys().next().cloned());
        Vec::from_iter(header.measure.clone().or_else(|| varying(groups).into_iter().next()).or_else(any))
    }

    fn print_remarks(&self, terminal: &mut Terminal, header: &Header, totals: &Totals) -> Result<()> {
        let wanted = self.measures.iter().chain(header.measure.iter().filter(|_| self.measures.is_empty()));
        for name in wanted.filter(|name| !totals.measures.contains(*name) && totals.failed < totals.runs) {
            let hint = Some(suggest(name, &totals.measures)).filter(|hint| hint.starts_with("choose"));
            terminal.line(format!(
                "\nNo run had `{name}`{}.",
                hint.map(|hint| format!("; for --measure, {hint}")).unwrap_or_default()
            ))?;
        }
        if let Some((group, seed, message)) = &totals.first_failure {
            let command = replay(&header.recipe, &header.grid.settings(*group), *seed);
            let failed = counted(totals.failed, "run");
            terminal.line(format!(
                "\n{failed} failed, and no figure includes those. The first:\n  {command}\n  {message}"
            ))?;
        }
        if header.shard != Shard::WHOLE {
            terminal.line(format!(
                "\nThis is shard {} only; `tickloom merge` joins the shards' --out files.",
                header.shard
            ))?;
        }
        Ok(())
    }
}

impl Totals {
    fn add(&mut self, group: &Group) -> Result<()> {
        self.runs += group.runs;
        self.ticks = self.ticks.saturating_add(group.ticks);
        self.failed += group.failed;
        self.at_limit += group.at_limit;
        if let (None, Some((seed, message))) = (&self.first_failure, &group.first_failure) {
            self.first_failure = Some((group.number, *seed, message.clone()));
        }
        let new: Vec<_> =
            group.measures.keys().filter(|name| !self.measures.contains(*name)).cloned().collect();
        self.measures.extend(new);
        check_names(self.measures.len())
    }

    /// Some failed runs are a finding. Nothing but failed runs is trouble.
    pub fn check(&self) -> Result<()> {
        match &self.first_failure {
            Some((.., message)) if self.failed == self.runs => bail!("every run failed: {message}"),
            _ => Ok(()),
        }
    }
}

/// The measures that are not the same in all runs of these groups: coarse ones first, and of those the
/// times, from the last to come.
pub fn varying(groups: &[Group]) -> Vec<String> {
    let mut ranked = Vec::new();
    for name in BTreeSet::from_iter(groups.iter().flat_map(|group| group.measures.keys())) {
        let samples = || groups.iter().filter_map(|group| group.measures.get(name));
        let least = samples().map(|it| it.least.value).fold(f64::MAX, f64::min);
        let greatest = samples().map(|it| it.greatest.value).fold(f64::MIN, f64::max);
        let runs: u64 = groups.iter().map(|group| group.runs - group.failed).sum();
        if least < greatest || samples().map(Sample::n).sum::<u64>() < runs {
            ranked.push((name.contains('.'), Reverse(is_time(name).then_some(greatest as i64)), name));
        }
    }
    ranked.sort();
    ranked.into_iter().map(|(.., name)| name.clone()).collect()
}

fn print_head(terminal: &mut Terminal, header: &Header, totals: &Totals) -> Result<()> {
    let lines = [&header.description].into_iter().chain(&header.notes);
    lines.filter(|line| !line.is_empty()).try_for_each(|line| terminal.line(line))?;
    let plugins: Vec<_> = header.plugins.iter().map(|plugin| plugin.id.as_str()).collect();
    terminal.line(format!("Plugins: {}.\n", plugins.join(", ")))?;
    terminal.line(format!(
        "{}; {} in all. {} ran to the tick limit, and {} failed.",
        size(header),
        counted(totals.ticks, "tick"),
        count(totals.at_limit),
        count(totals.failed)
    ))
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .ok_or("write a number, such as 1200 for a minute of ticks")
}
