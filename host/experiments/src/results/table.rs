//! Results as CSV, a line for each run.

use super::{Grid, Row};
use anyhow::Result;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Write;
use tickloom_formats::TextKind;
use tickloom_manifest::text::spreadsheet_text;
use tickloom_run::Ending;

const OWN_COLUMNS: [&str; 4] = ["seed", "ticks", "ending", "error"];

/// What [`write_csv`] writes.
pub const TABLE: TextKind = TextKind {
    noun: "table of runs",
    begins: |text| {
        let columns: Vec<_> = text.lines().next().unwrap_or_default().split(',').collect();
        let [first @ .., last] = OWN_COLUMNS;
        columns.windows(first.len()).any(|columns| columns == first) && columns.ends_with(&[last])
    },
};

/// Writes the varied settings, `seed`, `ticks`, `ending`, these measures and `error`.
/// A measure that a run lacks is an empty cell.
pub fn write_csv(
    out: impl Write,
    grid: &Grid,
    measures: &BTreeSet<String>,
    rows: impl Iterator<Item = Result<Row>>,
) -> Result<()> {
    let mut out = csv::Writer::from_writer(out);
    let keys = || grid.axes.iter().map(|axis| axis.key.as_str());
    let column = |name: &String| {
        let is_taken = keys().chain(OWN_COLUMNS).any(|taken| taken == name);
        if is_taken { format!("measure:{name}") } else { name.clone() }
    };
    let [before @ .., last] = OWN_COLUMNS;
    let names = keys().chain(before).map(str::to_owned).chain(measures.iter().map(column));
    out.write_record(names.chain([last.to_owned()]).map(|name| spreadsheet_text(&name).into_owned()))?;
    for row in rows {
        let row = row?;
        for (_, value) in grid.settings(row.group) {
            out.write_field(setting_cell(&value).as_bytes())?;
        }
        out.write_field(row.seed.to_string())?;
        out.write_field(row.ticks.to_string())?;
        out.write_field(ending_word(&row.ending))?;
        for name in measures {
            out.write_field(row.measures.get(name).map(f64::to_string).unwrap_or_default())?;
        }
        out.write_record([spreadsheet_text(row.failure().unwrap_or_default()).as_bytes()])?;
    }
    Ok(out.flush()?)
}

/// One word for an ending.
pub fn ending_word(ending: &Ending) -> &'static str {
    match ending {
        Ending::StopCondition => "stopped",
        Ending::Finished | Ending::AlreadyOver => "finished",
        Ending::LastTick => "last-tick",
        Ending::Failed(_) => "failed",
    }
}

/// A negative number is no formula.
fn setting_cell(value: &str) -> Cow<'_, str> {
    if value.parse().is_ok_and(f64::is_finite) { value.into() } else { spreadsheet_text(value) }
}
