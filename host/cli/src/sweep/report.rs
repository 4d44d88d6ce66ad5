//! What the user asks to get of a sweep or a merge.

use crate::options::Force;
use anyhow::Result;
use clap::Args;
use std::path::{Path, PathBuf};
use tickloom_experiments::results::TABLE;
use tickloom_reports::sweep::Wanted;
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
    pub fn wanted(&self) -> Wanted {
        Wanted { measures: self.measures.clone(), by: self.by.clone() }
    }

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
}

fn number_or_time(text: &str) -> Result<f64, String> {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => tickloom_manifest::typed::ticks(text).map(|ticks| ticks as f64),
    }
}
