//! The first tick in which a table differs from a run, or from another table.

use super::state::State;
use super::table::{Row, Rows, Table};
use crate::compare::{Criteria, Divergence, Scope, Side, Ticks};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use tickloom_manifest::text::nearest_name;
use tickloom_manifest::typed;
use tickloom_run::Value;

/// Kinds that are only words.
const UNCOMPARED: [&str; 3] = ["say", "log", "hook"];
/// Kinds that tell how things stand, which a table need not give in every tick.
const SAMPLED: [&str; 2] = ["body", "state"];

/// What a table is held against.
pub enum Known<'a> {
    /// A run or a trace.
    Run(Box<Ticks<'a>>),
    /// Another table.
    Table(&'a Table),
}

/// How a table compares.
#[derive(Default)]
pub struct TableCheck {
    /// The known value comes first, and the table's second.
    pub divergence: Option<Divergence>,
    /// The table's line that it is in.
    pub line: Option<u64>,
    /// The other fields that differ in that tick.
    pub also_differing: Vec<String>,
    /// The first and the last tick in which anything was compared.
    pub ticks: Option<(u64, u64)>,
    /// The fields that were compared.
    pub compared: BTreeSet<String>,
    /// What was not.
    pub notes: Vec<String>,
    /// The run, if the table was held against one.
    pub side: Option<Side>,
}

impl TableCheck {
    /// Its own notes, and then its run's.
    pub fn all_notes(&self) -> impl Iterator<Item = &String> {
        self.notes.iter().chain(self.side.iter().flat_map(|side| &side.header.notes))
    }
}

impl Table {
    /// Whether its rows are events, as in an export. Of two tables, such a one is best taken as known.
    pub fn has_events(&self) -> bool {
        self.rows().next().is_some_and(|row| row.is_ok_and(|row| row.kind.is_some()))
    }

    /// Compares each of its fields with what is known, as far as both go.
    pub fn check(&self, known: Known, criteria: Criteria) -> Result<TableCheck> {
        let mut kinds = BTreeSet::new();
        self.rows().try_for_each(|row| row.map(|row| kinds.extend(row.kind)))?;
        let mut judge = Judge { criteria, kinds, ..Judge::default() };
        let (mut run, mut other, mut end) = match known {
            Known::Run(ticks) => (Some(ticks), None, None),
            Known::Table(table) => (None, Some(table.rows()), Some(table.last_tick()?)),
        };
        let mut rows = self.rows();
        let first = next_tick(&mut rows).unwrap_or(0);
        while let Some(asked) = next_tick(&mut rows).filter(|_| judge.differences.is_empty()) {
            let known = run.as_mut().and_then(|run| run.next_tick()).or_else(|| next_tick(other.as_mut()?));
            end = end.or_else(|| run.as_mut()?.end_tick());
            if let Some(end) = end.filter(|&end| end < asked) {
                judge
                    .check
                    .notes
                    .push(format!("{} goes on after tick {end}, where the other ends.", self.name));
                break;
            }
            let tick = known.map_or(asked, |known| known.min(asked));
            judge.state.advance(match (&mut run, &mut other) {
                (Some(run), _) => run.take(tick)?.into_iter().map(Row::from).collect(),
                (_, other) => other.as_mut().map_or(Ok(Vec::new()), |rows| take(rows, tick))?,
            });
            // A table need not have what was there at the start.
            if tick > 0 || first == 0 {
                judge.tick(tick, &take(&mut rows, tick)?);
            }
        }
        let side = run.map(|run| run.finish()).transpose()?;
        judge.conclude(&self.name, first).map(|check| TableCheck { side, ..check })
    }
}

/// An error counts as due at once, so that `take` meets it.
fn next_tick(rows: &mut Rows) -> Option<u64> {
    rows.peek().map(|row| row.as_ref().map_or(0, |row| row.tick))
}

fn take(rows: &mut Rows, tick: u64) -> Result<Vec<Row>> {
    std::iter::from_fn(|| rows.next_if(|row| !row.as_ref().is_ok_and(|row| row.tick > tick))).collect()
}

#[derive(Default)]
struct Judge {
    criteria: Criteria,
    /// The kinds of event in the table.
    kinds: BTreeSet<String>,
    state: State,
    check: TableCheck,
    /// Each with its line.
    differences: Vec<(Divergence, Option<u64>)>,
    /// The fields that were ever unknown, each with the name that may be meant.
    unknown: BTreeMap<String, Option<String>>,
}

impl Judge {
    fn tick(&mut self, tick: u64, rows: &[Row]) {
        let state = std::mem::take(&mut self.state);
        let is_wanted = |kind: &str| {
            !UNCOMPARED.contains(&kind) && (self.criteria.scope != Scope::Phases || kind == "phase")
        };
        let is_paired = |row: &&Row| {
            row.kind.as_ref().is_some_and(|kind| {
                is_wanted(kind) && !SAMPLED.contains(&&**kind) && self.kinds.contains(kind)
            })
        };
        let mut unpaired: Vec<_> = state.rows.iter().filter(is_paired).collect();
        unpaired.reverse();
        let (events, standings): (Vec<_>, Vec<_>) =
            rows.iter().filter(|row| row.kind.as_deref().is_none_or(is_wanted)).partition(is_paired);
        for row in events {
            let kind = row.kind.as_deref().unwrap_or_default();
            let is_partner =
                |known: &&Row| known.kind == row.kind && (row.entity.is_none() || known.entity == row.entity);
            let Some(partner) = unpaired.iter().rposition(is_partner).map(|index| unpaired.remove(index))
            else {
                self.compare(row, &row.entity, kind, &Value::None, &gist(row));
                continue;
            };
            self.check.compared.insert(kind.to_owned());
            for (field, value) in row.fields.iter().filter(|(field, _)| kind != "phase" || field == "to") {
                let name = if kind == "phase" { kind.to_owned() } else { format!("{kind}.{field}") };
                match partner.get(field) {
                    Some(known) => self.compare(row, &partner.entity, &name, known, value),
                    None => _ = self.unknown.entry(name).or_default(),
                }
            }
        }
        for known in unpaired.into_iter().rev() {
            let kind = known.kind.as_deref().unwrap_or_default();
            self.differences
                .push((Divergence::new(tick, known.entity.clone(), kind, [gist(known), Value::None]), None));
        }
        standings.into_iter().for_each(|row| self.standing(&state, row));
        self.state = state;
    }

    /// Compares a row that tells how an entity stands.
    fn standing(&mut self, state: &State, row: &Row) {
        let entity = row.entity.clone().or_else(|| state.main_entity());
        if state.lacks(&entity) {
            return self.compare(row, &entity, "presence", &"gone".into(), &"there".into());
        }
        let is_phases_only = self.criteria.scope == Scope::Phases;
        for (field, value) in row.fields.iter().filter(|(field, _)| !is_phases_only || field == "phase") {
            let is_never_none =
                field == "phase" || tickloom_run::internal::BODY_FIELDS.contains(&field.as_str());
            match state.get(&entity, field, numbers(value).is_some()) {
                _ if is_never_none && *value == Value::None => {}
                Some(known) => self.compare(row, &entity, field, known, value),
                None => {
                    let meant = self.unknown.entry(field.clone()).or_default();
                    *meant = meant.take().or_else(|| nearest_name(field, state.fields()).map(str::to_owned));
                }
            }
        }
    }

    fn compare(&mut self, row: &Row, entity: &Option<String>, field: &str, known: &Value, given: &Value) {
        self.check.ticks = Some((self.check.ticks.map_or(row.tick, |(first, _)| first), row.tick));
        if !self.check.compared.contains(field) {
            self.check.compared.insert(field.to_owned());
        }
        let is_same_phase = || field == "phase" && phase_name(known) == phase_name(given);
        if !agree(known, given, self.criteria.tolerance) && !is_same_phase() {
            let values = [known, given].map(typed_value);
            self.differences.push((Divergence::new(row.tick, entity.clone(), field, values), Some(row.line)));
        }
    }

    fn conclude(mut self, name: &str, first: u64) -> Result<TableCheck> {
        self.unknown.retain(|field, _| !self.check.compared.contains(field));
        let unknown = self.unknown.iter().map(|(field, meant)| match meant {
            Some(meant) if meant != field => format!("`{field:.60}` (did you mean `{meant}`?)"),
            _ => format!("`{field:.60}`"),
        });
        let unknown = Vec::from_iter(unknown.take(20)).join(", ");
        if self.check.compared.is_empty() && self.differences.is_empty() {
            if unknown.is_empty() {
                bail!(
                    "nothing in {name} can be compared: it begins at tick {first}, and needs a field such as `x` or `phase` in a tick of the other run. Count ticks from 1"
                );
            }
            bail!(
                "nothing in {name} can be compared, since the other has none of its fields: {unknown}. Use a trace's names, such as `x` or `phase`"
            );
        }
        if !unknown.is_empty() {
            self.check.notes.push(format!("Not compared, since only {name} has them: {unknown}."));
        }
        let mut differences = self.differences.into_iter();
        (self.check.divergence, self.check.line) =
            differences.next().map_or((None, None), |(found, line)| (Some(found), line));
        for (other, _) in differences {
            if !self.check.also_differing.contains(&other.field) {
                self.check.also_differing.push(other.field);
            }
        }
        Ok(self.check)
    }
}

/// An event that only one side has, as one value.
fn gist(row: &Row) -> Value {
    let fields =
        || Vec::from_iter(row.fields.iter().map(|(name, value)| format!("{name}={value}"))).join(" ");
    match row.get("to").filter(|_| row.is("phase")) {
        Some(phase) => phase.clone(),
        None if row.fields.is_empty() => Value::Flag(true),
        None => Value::Text(fields()),
    }
}

/// The game prints `HoldingPattern (#0)`, and its code has `HOLDING_PATTERN`.
fn phase_name(value: &Value) -> String {
    value.to_string().split(" (#").next().unwrap_or_default().replace('_', "").to_lowercase()
}

/// A cell as the number that it holds, if it does.
fn typed_value(value: &Value) -> Value {
    let number = |text: &str| {
        text.parse().map(Value::Int).ok().or(text
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .map(Value::Float))
    };
    value.as_str().and_then(number).unwrap_or_else(|| value.clone())
}

fn numbers(value: &Value) -> Option<Vec<f64>> {
    match value {
        Value::Flag(flag) => Some(vec![f64::from(*flag)]),
        Value::Numbers(numbers) => Some(numbers.clone()),
        Value::Text(text) => match text.to_lowercase().parse::<bool>() {
            Ok(flag) => Some(vec![f64::from(flag)]),
            Err(_) => text.parse().ok().map(|number| vec![number]).or_else(|| typed::numbers(text)),
        },
        other => other.as_f64().map(|number| vec![number]),
    }
}

fn agree(a: &Value, b: &Value, tolerance: f64) -> bool {
    // Java logs have no empty number, and give -1 for "no such one".
    let is_nothing = |value: &Value| {
        *value == Value::None
            || ["", "null", "none", "nan", "-1", "[]"].contains(&&*value.to_string().to_lowercase())
    };
    if *a == Value::None || *b == Value::None {
        return is_nothing(a) && is_nothing(b);
    }
    let is_near = |(&a, &b): (&f64, &f64)| {
        (a - b).abs() <= tolerance || is_printed_float(a, b) || is_printed_float(b, a)
    };
    a == b
        || numbers(a)
            .zip(numbers(b))
            .is_some_and(|(a, b)| a.len() == b.len() && a.iter().zip(&b).all(is_near))
}

/// Whether the second is the first as Java prints a `float`: to nine digits at most.
fn is_printed_float(exact: f64, printed: f64) -> bool {
    f64::from(printed as f32) == exact && format!("{printed:.8e}").parse() == Ok(printed)
}
