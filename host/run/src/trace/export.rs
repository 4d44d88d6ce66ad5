//! A trace's events as text, for other tools.

use super::Entry;
use anyhow::Result;
use serde_json::{Map, Value as Json};
use std::io::Write;
use tickloom_formats::TextKind;
use tickloom_manifest::text::spreadsheet_text;
use tickloom_stage::Event;
use tickloom_world::Value;

/// A form of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One object for each event: `tick`, `plugin`, `kind`, `entity` and `fields`.
    JsonLines,
    /// One row for each event if all are of one kind, and otherwise one for each field of each.
    Csv,
}

const COLUMNS: [&str; 4] = ["tick", "plugin", "kind", "entity"];

/// What [`export`] writes, in either form.
pub const EXPORT: TextKind = TextKind {
    noun: "export of a trace",
    begins: |text| {
        let line = text.lines().next().unwrap_or_default();
        let has_keys = |event: Map<String, Json>| COLUMNS.iter().all(|key| event.contains_key(*key));
        line.split(',').take(COLUMNS.len()).eq(COLUMNS) || serde_json::from_str(line).is_ok_and(has_keys)
    },
};

/// Writes the events of one kind, or of all.
pub fn export(
    entries: impl Iterator<Item = Result<Entry>>,
    format: Format,
    kind: Option<&str>,
    out: &mut dyn Write,
) -> Result<()> {
    let events = entries.filter_map(|entry| match entry {
        Ok(Entry::Event(event)) => kind.is_none_or(|kind| event.is(kind)).then_some(Ok(event)),
        Ok(Entry::End(_)) => None,
        Err(error) => Some(Err(error)),
    });
    match format {
        Format::JsonLines => json_lines(events, out),
        Format::Csv => csv(events, kind.is_some(), out),
    }
}

/// A line of [`Format::JsonLines`], with its keys in the order of the alphabet.
#[derive(serde::Serialize)]
struct Line<'a> {
    entity: Option<String>,
    fields: std::collections::BTreeMap<&'a str, &'a Value>,
    kind: &'a str,
    plugin: &'a str,
    tick: u64,
}

fn json_lines(events: impl Iterator<Item = Result<Event>>, out: &mut dyn Write) -> Result<()> {
    for event in events {
        let event = event?;
        let line = Line {
            entity: event.entity.as_ref().map(ToString::to_string),
            fields: event.fields().collect(),
            kind: &event.kind.name,
            plugin: &event.kind.plugin,
            tick: event.tick,
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(())
}

fn csv(events: impl Iterator<Item = Result<Event>>, is_one_kind: bool, out: &mut dyn Write) -> Result<()> {
    let text = |text: &str| spreadsheet_text(text).into_owned();
    let cell = |value: &Value| match value {
        Value::None => String::new(),
        Value::Text(words) => text(words),
        other => other.to_string(),
    };
    let mut writer = csv::Writer::from_writer(out);
    let mut columns = None;
    for event in events {
        let event = event?;
        if columns.is_none() {
            let own = if is_one_kind {
                event.kind.fields.clone()
            } else {
                vec!["field".to_owned(), "value".to_owned()]
            };
            let names = COLUMNS.into_iter().chain(own.iter().map(String::as_str));
            writer.write_record(names.map(text)).map_err(unwrap_io)?;
            columns = Some(own);
        }
        let entity = event.entity.as_ref().map(ToString::to_string).unwrap_or_default();
        let start = [event.tick.to_string(), text(&event.kind.plugin), text(&event.kind.name), text(&entity)];
        let mut row = |rest: Vec<String>| writer.write_record(start.iter().chain(&rest)).map_err(unwrap_io);
        if is_one_kind {
            anyhow::ensure!(
                columns.as_ref() == Some(&event.kind.fields),
                "events of the kind `{}` do not all have the same fields; export without --kind, or as JSON Lines",
                event.kind.name
            );
            row(event.values.iter().map(cell).collect())?;
        } else if event.values.is_empty() {
            row(vec![String::new(); 2])?;
        } else {
            event.fields().try_for_each(|(name, value)| row(vec![text(name), cell(value)]))?;
        }
    }
    Ok(writer.flush()?)
}

/// `csv` hides a failure to write inside its own error, where callers would not know a closed pipe.
fn unwrap_io(error: csv::Error) -> anyhow::Error {
    let message = error.to_string();
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        _ => anyhow::Error::msg(message),
    }
}
