//! Turns rows into files and a summary. A sweep and a merge end alike.
//!
//! Rows are summed up as they come, so that a sweep does that while its other threads make runs.

use super::detail;
use super::overview::Overview;
use super::report::{Report, ReportFiles};
use crate::json::JsonList;
use crate::json::experiments as json;
use crate::shell::replay;
use crate::terminal::Terminal;
use crate::words::{count, counted, size};
use anyhow::Result;
use tickloom_experiments::results::{Header, Row, Shard, Writer, write_csv};
use tickloom_experiments::stats::Totals;
use tickloom_experiments::stats::{Group, Grouper};
use tickloom_manifest::text::suggest;
use tickloom_run::OutputFile;

pub struct Delivery<'a> {
    report: &'a Report,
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
    /// Only the seed varies.
    Detail(Option<Group>),
    Overview(Overview<'a>),
}

impl<'a> Delivery<'a> {
    pub fn new(
        report: &'a Report,
        files: ReportFiles,
        header: &'a Header,
        terminal: &'a mut Terminal,
    ) -> Result<Self> {
        terminal.outlives_reader = true;
        let results = files.results.map(|file| Writer::new(file, header));
        let summary = if terminal.json {
            Summary::Json(JsonList::new("groups"))
        } else if header.grid.axes.is_empty() {
            Summary::Detail(None)
        } else {
            Summary::Overview(Overview::new(report, header))
        };
        let (results, grouper, totals) =
            (results.transpose()?, Grouper::new(header.measures.clone()), Totals::default());
        Ok(Self { report, header, terminal, results, table: files.table, grouper, totals, summary })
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
                list.add(self.terminal, &json::Group::new(self.header, &group, &self.report.by))?
            }
            Summary::Detail(only) => *only = Some(group),
            Summary::Overview(overview) => overview.add(group),
        }
        Ok(())
    }

    /// A table's columns are known only now, so `rows` gives the rows once more.
    pub fn finish<Rows: Iterator<Item = Result<Row>>>(
        mut self,
        rows: impl FnOnce() -> Result<Rows>,
    ) -> Result<Totals> {
        self.grouper.finish().map_or(Ok(()), |group| self.add_group(group))?;
        let Self { report, header, terminal, results, table, totals, summary, .. } = self;
        if let Some(writer) = results {
            writer.finish()?.commit()?;
        }
        if let Some(mut file) = table {
            write_csv(&mut file, &header.grid, &totals.measures, rows()?)?;
            file.commit()?;
        }

        if !terminal.json {
            print_head(terminal, header, &totals)?;
        }
        match summary {
            Summary::Json(list) => {
                return list.finish(terminal, &json::Sweep::new(header, &totals)).map(|()| totals);
            }
            Summary::Detail(only) => {
                only.iter().try_for_each(|it| detail::print(terminal, report, header, it))?
            }
            Summary::Overview(overview) => overview.print(terminal)?,
        }
        print_remarks(terminal, report, header, &totals).map(|()| totals)
    }
}

fn print_head(terminal: &mut Terminal, header: &Header, totals: &Totals) -> Result<()> {
    let of_runs = totals.notes.lines();
    let lines = [&header.description].into_iter().chain(&header.notes).chain(&of_runs);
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

fn print_remarks(terminal: &mut Terminal, report: &Report, header: &Header, totals: &Totals) -> Result<()> {
    let wanted = report.measures.iter().chain(header.measure.iter().filter(|_| report.measures.is_empty()));
    for name in wanted.filter(|name| !totals.measures.contains(*name) && totals.failed < totals.runs) {
        let advice = if totals.at_limit > 0 && header.measures.is_time(name) {
            format!(
                " by its end. The tick limit cut {} off, which says nothing of later ticks; raise --ticks",
                counted(totals.at_limit, "run")
            )
        } else if totals.measures.is_empty() {
            String::new()
        } else {
            format!("; for --measure, {}", suggest(name, &totals.measures))
        };
        terminal.line(format!("\nNo run had `{name}`{advice}."))?;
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
