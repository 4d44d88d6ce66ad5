//! What the user asks to get of a sweep or a merge.

use crate::options::Force;
use anyhow::Result;
use clap::Args;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tickloom_experiments::results::{Header, TABLE};
use tickloom_experiments::stats::{Group, Sample};
use tickloom_run::{FileKind, OutputFile};

#[derive(Args)]
pub struct Report {
    /// Keep the results, for diff, merge and view
    #[arg(long, short, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    /// Write a table with a line for each run
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Show this measure in detail [default: the scenario's sweep.measure]
    #[arg(long = "measure", value_name = "NAME")]
    pub measures: Vec<String>,
    /// Give the odds that the measure is at most T: for a time, that it happens by tick T
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = number_or_time)]
    pub by: Vec<f64>,
    #[command(flatten)]
    force: Force,
}

/// The files that a [`Report`] asks for.
pub struct ReportFiles {
    pub(super) results: Option<OutputFile>,
    pub(super) table: Option<OutputFile>,
}

impl Report {
    /// The file beside which unfinished work is kept.
    pub fn output(&self) -> Option<&Path> {
        self.out.as_deref().or(self.csv.as_deref())
    }

    /// Begins the outputs, before any work is done.
    pub fn create_files(&self, inputs: impl IntoIterator<Item = PathBuf>) -> Result<ReportFiles> {
        // Working out the inputs may open many files.
        if self.output().is_none() {
            return Ok(ReportFiles { results: None, table: None });
        }
        let mut outputs = self.force.outputs(inputs);
        Ok(ReportFiles {
            results: self.out.as_ref().map(|path| outputs.create(path, &FileKind::Results)).transpose()?,
            table: self.csv.as_ref().map(|path| outputs.create(path, &TABLE)).transpose()?,
        })
    }

    /// The measures to show in detail: those asked for, the scenario's, or the likeliest of these groups.
    pub fn chosen(&self, header: &Header, groups: &[Group]) -> Vec<String> {
        if !self.measures.is_empty() {
            return self.measures.clone();
        }
        let any = || groups.iter().find_map(|group| group.measures.keys().next().cloned());
        Vec::from_iter(
            header.measure.clone().or_else(|| varying(header, groups).into_iter().next()).or_else(any),
        )
    }
}

/// The measures that are not the same in all runs of these groups: headlines first, and of those the
/// times, from the last to come.
pub fn varying(header: &Header, groups: &[Group]) -> Vec<String> {
    let mut ranked = Vec::new();
    for name in BTreeSet::from_iter(groups.iter().flat_map(|group| group.measures.keys())) {
        let samples = || groups.iter().filter_map(|group| group.measures.get(name));
        let least = samples().map(|it| it.least.value).fold(f64::MAX, f64::min);
        let greatest = samples().map(|it| it.greatest.value).fold(f64::MIN, f64::max);
        let runs: u64 = groups.iter().map(|group| group.runs - group.failed).sum();
        if least < greatest || samples().map(Sample::n).sum::<u64>() < runs {
            ranked.push((
                !header.measures.get(name).headline,
                Reverse(header.measures.is_time(name).then_some(greatest as i64)),
                name,
            ));
        }
    }
    ranked.sort();
    ranked.into_iter().map(|(.., name)| name.clone()).collect()
}

fn number_or_time(text: &str) -> Result<f64, String> {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => tickloom_manifest::typed::ticks(text).map(|ticks| ticks as f64),
    }
}
