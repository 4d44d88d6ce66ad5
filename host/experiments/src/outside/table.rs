//! The rows of a CSV or JSON Lines file: one for each tick, or as `export` writes them, one for each event.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value as Json};
use std::iter::Peekable;
use tickloom_run::{Event, Value};

/// A spreadsheet may have a title and notes above the header.
const LATEST_HEADER: usize = 20;

/// A file with a tick in each row.
pub struct Table {
    pub(super) name: String,
    text: String,
    /// `None` for JSON Lines.
    delimiter: Option<u8>,
}

/// Some fields at a tick.
#[derive(Default)]
pub(super) struct Row {
    pub tick: u64,
    /// Counts from 1; 0 in a run.
    pub line: u64,
    /// The kind of event. Without one, the fields are those of an entity as the tick ends.
    pub kind: Option<String>,
    pub entity: Option<String>,
    pub fields: Vec<(String, Value)>,
}

pub(super) type Rows<'a> = Peekable<Box<dyn Iterator<Item = Result<Row>> + 'a>>;

impl Row {
    pub fn get(&self, field: &str) -> Option<&Value> {
        self.fields.iter().find(|(name, _)| name == field).map(|(_, value)| value)
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }

    fn new(line: u64, cells: impl Iterator<Item = (String, Value)>) -> Result<Self> {
        let (mut row, mut tick) = (Self { line, ..Self::default() }, None);
        for (name, value) in cells {
            let text = || Some(value.to_string()).filter(|text| value != Value::None && !text.is_empty());
            match name.as_str() {
                "tick" => tick = text(),
                "kind" => row.kind = text(),
                "entity" => {
                    row.entity = text()
                        .map(|name| name.trim_start_matches("minecraft:").trim_end_matches("#1").to_owned())
                }
                "plugin" | "" => {}
                _ => row.fields.push((name, value)),
            }
        }
        let tick = tick.context("the row has no `tick`")?;
        let number =
            tick.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && (0.0..1e15).contains(number));
        row.tick =
            number.with_context(|| format!("the tick `{tick:.40}` is not a whole number from 0 up"))? as u64;
        Ok(row)
    }
}

impl From<Event> for Row {
    fn from(event: Event) -> Self {
        let (kind, entity) = (Some(event.kind.name.clone()), event.entity.as_ref().map(ToString::to_string));
        Self {
            tick: event.tick,
            line: 0,
            kind,
            entity,
            fields: event.kind.fields.iter().cloned().zip(event.values).collect(),
        }
    }
}

impl Table {
    /// Gives the text back unless it begins with a JSON object, or soon has a header with `tick`.
    pub(super) fn new(name: String, mut text: String) -> Result<Self, String> {
        let lines = text.split_inclusive('\n').enumerate();
        let mut lines =
            lines.filter(|(_, line)| !line.trim().is_empty() && !line.trim().starts_with('#')).peekable();
        if lines.peek().is_some_and(|(_, first)| first.trim().starts_with('{')) {
            return Ok(Self { name, text, delimiter: None });
        }
        let header = lines.take(LATEST_HEADER).find_map(|(above, line)| {
            let is_tick = |cell: &str| column_name(cell.trim().trim_matches('"')) == "tick";
            Some((above, b",;\t".iter().find(|&&it| line.split(char::from(it)).any(is_tick)).copied()?))
        });
        let Some((above, delimiter)) = header else { return Err(text) };
        // Empty lines take the place of a title, so that the rows keep their numbers.
        let title: usize = text.split_inclusive('\n').take(above).map(str::len).sum();
        text.replace_range(..title, &"\n".repeat(above));
        Ok(Self { name, text, delimiter: Some(delimiter) })
    }

    /// The last tick. It checks every row.
    pub fn last_tick(&self) -> Result<u64> {
        let last = self.rows().try_fold(None, |_, row| row.map(|row| Some(row.tick)))?;
        last.with_context(|| format!("{} has no rows", self.name))
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        let rows: Box<dyn Iterator<Item = _>> = match self.delimiter {
            Some(delimiter) => Box::new(joined(self.csv_rows(delimiter))),
            None => Box::new(self.json_rows()),
        };
        let mut latest = 0;
        let in_order = rows.map(move |row: Result<Row>| {
            let row = row?;
            let (name, Row { line, tick, .. }) = (&self.name, &row);
            ensure!(
                *tick >= latest,
                "{name}:{line}: tick {tick} comes after tick {latest}; give one run, in order of ticks"
            );
            latest = row.tick;
            Ok(row)
        });
        (Box::new(in_order) as Box<dyn Iterator<Item = _>>).peekable()
    }

    fn csv_rows(&self, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).comment(Some(b'#')).trim(csv::Trim::All).flexible(true);
        let mut reader = reader.from_reader(self.text.as_bytes());
        let columns: Vec<_> = reader.headers().into_iter().flatten().map(column_name).collect();
        let read = move |record: csv::Result<csv::StringRecord>| {
            let record = record.with_context(|| self.name.clone())?;
            let line = record.position().map_or(0, csv::Position::line);
            let cells = columns.iter().cloned().zip(record.iter().map(|text| cell(text, delimiter)));
            let row = match (record.len(), columns.len()) {
                (found, wanted)
                    if found < wanted || record.iter().skip(wanted).any(|cell| !cell.is_empty()) =>
                {
                    Err(anyhow!(
                        "the row has {found} cells, and the header {wanted}; if the file is cut off there, remove the row, and write decimals with a point"
                    ))
                }
                _ => Row::new(line, cells),
            };
            row.map_err(|cause| anyhow!("{}:{line}: {cause}", self.name))
        };
        reader
            .into_records()
            .filter(|record| !record.as_ref().is_ok_and(|cells| cells.iter().all(str::is_empty)))
            .map(read)
    }

    fn json_rows(&self) -> impl Iterator<Item = Result<Row>> {
        let lines = (1..)
            .zip(self.text.lines())
            .filter(|(_, text)| !text.trim().is_empty() && !text.starts_with('#'));
        lines.map(|(line, text)| {
            let read = || {
                let mut object: Map<String, Json> =
                    serde_json::from_str(text).context("each line must be one JSON object")?;
                if let Some(Json::Object(fields)) = object.remove("fields") {
                    object.extend(fields);
                }
                let cells = object
                    .into_iter()
                    .map(|(name, json)| Ok((column_name(&name), value(json).context(name)?)));
                Row::new(line, cells.collect::<Result<Vec<_>>>()?.into_iter())
            };
            read().map_err(|cause| anyhow!("{}:{line}: {cause:#}", self.name))
        })
    }
}

fn column_name(written: &str) -> String {
    written.trim().to_lowercase()
}

/// A cell stays text until it is known what it is compared with.
fn cell(text: &str, delimiter: u8) -> Value {
    // `export` puts this before text that a spreadsheet would run.
    let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text);
    // A spreadsheet that writes decimal commas separates its cells otherwise.
    let with_point = (delimiter != b',')
        .then(|| text.replacen(',', ".", 1))
        .filter(|number| number.parse::<f64>().is_ok());
    if text.is_empty() { Value::None } else { Value::Text(with_point.unwrap_or_else(|| text.to_owned())) }
}

fn value(json: Json) -> Result<Value> {
    Ok(match json {
        Json::Null => Value::None,
        Json::Bool(flag) => Value::Flag(flag),
        Json::Number(number) => {
            number.as_i64().map(Value::Int).or(number.as_f64().map(Value::Float)).unwrap_or(Value::None)
        }
        Json::String(text) => Value::Text(text),
        Json::Array(items) if let Some(numbers) = items.iter().map(Json::as_f64).collect() => {
            Value::Numbers(numbers)
        }
        _ => bail!("a field is a number, a flag, text or a list of numbers"),
    })
}

/// Joins the rows of an event that `export` wrote with one row for each field.
fn joined(rows: impl Iterator<Item = Result<Row>>) -> impl Iterator<Item = Result<Row>> {
    fn single_field(row: &Row) -> Option<(&Value, &Value)> {
        row.get("field").zip(row.get("value")).filter(|_| row.kind.is_some())
    }
    let mut rows = rows.peekable();
    std::iter::from_fn(move || {
        let mut event = match rows.next()? {
            Ok(row) if single_field(&row).is_some() => row,
            other => return Some(other),
        };
        let named = |row: &Row| {
            single_field(row).and_then(|(name, value)| Some((name.as_str()?.to_owned(), value.clone())))
        };
        event.fields = Vec::from_iter(named(&event));
        while let Some(Ok(next)) = rows.peek()
            && (next.tick, &next.kind, &next.entity) == (event.tick, &event.kind, &event.entity)
            && let Some(field) = named(next).filter(|(name, _)| event.get(name).is_none())
        {
            event.fields.push(field);
            rows.next();
        }
        Some(Ok(event))
    })
}
