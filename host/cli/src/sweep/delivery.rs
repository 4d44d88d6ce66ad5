//! Turns rows into files and a summary. A sweep and a merge end alike.
//!
//! Rows are summed up as they come, so that a sweep does that while its other threads make runs.

use super::report::ReportFiles;
use crate::json::JsonList;
use crate::json::experiments as json;
use crate::terminal::Terminal;
use anyhow::Result;
use tickloom_experiments::results::{Header, Row, Writer, write_csv};
use tickloom_experiments::stats::Totals;
use tickloom_experiments::stats::{Group, Grouper};
use tickloom_reports::sweep::{self as report, Wanted};
use tickloom_run::OutputFile;

pub struct Delivery<'a> {
    wanted: &'a Wanted,
    header: &'a Header,
    terminal: &'a mut Terminal,
    /// For `--out`.
    results: Option<Writer<OutputFile>>,
    /// For `--csv`.
    table: Option<OutputFile>,
    grouper: Grouper,
    totals: Totals,
    summary: Summary<'a>,
}

enum Summary<'a> {
    Json(JsonList),
    Text(Box<report::Summary<'a>>),
}

impl<'a> Delivery<'a> {
    pub fn new(
        wanted: &'a Wanted,
        files: ReportFiles,
        header: &'a Header,
        terminal: &'a mut Terminal,
    ) -> Result<Self> {
        terminal.outlives_reader = true;
        let results = files.results.map(|file| Writer::new(file, header));
        let summary = if terminal.json {
            Summary::Json(JsonList::new("groups"))
        } else {
            Summary::Text(Box::new(report::Summary::new(wanted, header)))
        };
        let (results, grouper, totals) =
            (results.transpose()?, Grouper::new(header.measures.clone()), Totals::default());
        Ok(Self { wanted, header, terminal, results, table: files.table, grouper, totals, summary })
    }

    pub fn add(&mut self, row: Row) -> Result<()> {
        self.results.iter_mut().try_for_each(|writer| writer.write(&row))?;
        self.totals.notes.add(&row.notes);
        self.grouper.add(row)?.map_or(Ok(()), |group| self.add_group(group))
    }

    fn add_group(&mut self, group: Group) -> Result<()> {
        self.totals.add(&group)?;
        match &mut self.summary {
            Summary::Json(list) => {
                list.add(self.terminal, &json::Group::new(self.header, &group, &self.wanted.by))?
            }
            Summary::Text(summary) => summary.add(group),
        }
        Ok(())
    }

    /// A table's columns are known only now, so `rows` gives the rows once more.
    pub fn finish<Rows: Iterator<Item = Result<Row>>>(
        mut self,
        rows: impl FnOnce() -> Result<Rows>,
    ) -> Result<Totals> {
        self.grouper.finish().map_or(Ok(()), |group| self.add_group(group))?;
        let Self { header, terminal, results, table, totals, summary, .. } = self;
        if let Some(writer) = results {
            writer.finish()?.commit()?;
        }
        if let Some(mut file) = table {
            write_csv(&mut file, &header.grid, &totals.measures, rows()?)?;
            file.commit()?;
        }

        match summary {
            Summary::Json(list) => list.finish(terminal, &json::Sweep::new(header, &totals))?,
            Summary::Text(summary) => terminal.print(&summary.finish(&totals).0)?,
        }
        Ok(totals)
    }
}
