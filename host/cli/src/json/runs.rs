//! `run`, `diff` of two runs, `replay`, `console`, `view` and `scenario`.

use super::Number;
use serde::Serialize;
use std::collections::BTreeMap;
use tickloom_experiments::{compare, outside, what_if};
use tickloom_reports::words::notes_of_both;
use tickloom_run::{Event, HookCost, StandIn, Summary, Value};

/// A run, after its `phases`, which are printed as they come.
#[derive(Serialize)]
pub struct Run<'a> {
    pub ticks: u64,
    pub seed: u64,
    /// As text, since most readers of JSON would round it.
    pub world_seed: Option<String>,
    pub ending: String,
    pub error: Option<&'a str>,
    pub measures: BTreeMap<&'a str, Number>,
    pub digest: &'a str,
    pub notes: Vec<String>,
    pub stand_ins: &'a [StandIn],
    pub output: Vec<String>,
    pub obstacles: Vec<Obstacle<'a>>,
    pub profile: Option<Vec<HookCost>>,
}

#[derive(Serialize)]
pub struct Obstacle<'a> {
    label: &'a str,
    settings: BTreeMap<&'a str, &'a str>,
    measure: &'a str,
    value: f64,
    gain: Option<f64>,
}

impl<'a> Obstacle<'a> {
    pub fn new(what_if::Obstacle { label, settings, measure, value, gain }: &'a what_if::Obstacle) -> Self {
        let settings = settings.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        Self { label, settings, measure, value: *value, gain: *gain }
    }
}

pub fn measures(summary: &Summary) -> BTreeMap<&str, Number> {
    summary.outcome.answer.measures.iter().map(|(name, &value)| (name.as_str(), Number(value))).collect()
}

#[derive(Serialize)]
pub struct PhaseChange<'a> {
    tick: u64,
    entity: Option<String>,
    from: &'a Value,
    to: &'a Value,
    cause: &'a Value,
}

impl<'a> PhaseChange<'a> {
    pub fn new(event: &'a Event) -> Self {
        let [from, to, cause] = ["from", "to", "cause"].map(|field| event.get(field));
        Self { tick: event.tick, entity: event.entity.as_ref().map(ToString::to_string), from, to, cause }
    }
}

#[derive(Serialize)]
pub struct Comparison<'a> {
    same: bool,
    first_divergence: Option<Divergence<'a>>,
    differences_in_setup: Vec<String>,
    notes: Vec<String>,
    a: Side<'a>,
    b: Side<'a>,
}

#[derive(Serialize)]
struct Divergence<'a> {
    tick: u64,
    entity: Option<&'a str>,
    field: &'a str,
    a: &'a Value,
    b: &'a Value,
    causes: &'a [String],
}

impl<'a> Divergence<'a> {
    fn new(found: &'a compare::Divergence) -> Self {
        let [a, b] = &found.values;
        Self {
            tick: found.tick,
            entity: found.entity.as_deref(),
            field: &found.field,
            a,
            b,
            causes: &found.causes,
        }
    }
}

#[derive(Serialize)]
struct Side<'a> {
    ticks: u64,
    digest: &'a str,
    measures: BTreeMap<&'a str, Number>,
    phases: Vec<PhaseChange<'a>>,
    ticks_per_phase: BTreeMap<&'a String, &'a BTreeMap<String, u64>>,
}

impl<'a> Comparison<'a> {
    pub fn new(comparison: &'a compare::Comparison) -> Self {
        let [a, b] = comparison.sides.each_ref().map(|compare::Side { phases, summary, .. }| Side {
            ticks: summary.outcome.ticks,
            digest: &summary.digest,
            measures: measures(summary),
            phases: phases.iter().map(PhaseChange::new).collect(),
            ticks_per_phase: summary
                .outcome
                .phases
                .iter()
                .map(|(kind, tally)| (kind, &tally.ticks))
                .collect(),
        });
        let first_divergence = comparison.divergence.as_ref().map(Divergence::new);
        Self {
            same: first_divergence.is_none(),
            first_divergence,
            differences_in_setup: comparison.differences_in_setup(),
            notes: notes_of_both(&comparison.notes()),
            a,
            b,
        }
    }
}

#[derive(Serialize)]
pub struct TableCheck<'a> {
    same: bool,
    first_divergence: Option<Divergence<'a>>,
    line: Option<u64>,
    also_differing: &'a [String],
    ticks: Option<(u64, u64)>,
    compared: Vec<&'a String>,
    notes: Vec<&'a String>,
}

impl<'a> TableCheck<'a> {
    pub fn new(check: &'a outside::TableCheck) -> Self {
        Self {
            same: check.divergence.is_none(),
            first_divergence: check.divergence.as_ref().map(Divergence::new),
            line: check.line,
            also_differing: &check.also_differing,
            ticks: check.ticks,
            compared: check.compared.iter().collect(),
            notes: check.all_notes().collect(),
        }
    }
}

#[derive(Serialize)]
pub struct LogCheck<'a> {
    possible: bool,
    runs: u64,
    ticks: u64,
    stays: Vec<Stay<'a>>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Stay<'a> {
    fight: u64,
    line: u64,
    tick: u64,
    phase: &'a str,
    next: Option<&'a str>,
    ticks: Option<u64>,
    longer_than: Option<f64>,
    possible: bool,
    remark: String,
}

impl<'a> LogCheck<'a> {
    pub fn new(check: &'a outside::LogCheck) -> Self {
        let stays = check.stays.iter().map(|stay| Stay {
            fight: stay.fight,
            line: stay.line,
            tick: stay.tick,
            phase: &stay.phase,
            next: stay.end.as_ref().map(|(next, _)| next.as_str()),
            ticks: stay.end.as_ref().map(|(_, ticks)| *ticks),
            longer_than: stay.rank,
            possible: !stay.is_impossible(),
            remark: stay.remark(),
        });
        Self {
            possible: check.is_possible(),
            runs: check.runs,
            ticks: check.ticks,
            stays: stays.collect(),
            notes: &check.notes,
        }
    }
}

#[derive(Serialize)]
pub struct Console {
    pub ticks: u64,
    pub digest: String,
    pub output: Vec<String>,
}

#[derive(Serialize)]
pub struct View {
    pub page: Option<String>,
    pub mermaid: Option<String>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct ListedScenario {
    pub name: &'static str,
    pub description: String,
}

#[derive(Serialize)]
pub struct Scenario {
    pub name: String,
    pub text: String,
}
