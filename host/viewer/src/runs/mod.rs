//! One or two traces, as the data of a page.

mod area;
pub(crate) mod blocks;
mod history;
mod recorded;
mod table;

pub use recorded::{Beginning, Changes, Recorded};

use crate::graph::PhaseGraph;
use crate::names::file_name;
use anyhow::Result;
use area::Area;
use serde::Serialize;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_experiments::compare::{self, Comparison};
use tickloom_run::trace::Reader;
use tickloom_run::{Ending, Summary, Value};
use tickloom_stage::Overlay;

/// Of one run's overlays together.
const MAX_SHAPES: usize = 20_000;
const MAX_OVERLAYS: usize = 32;
const MAX_LINES: usize = 2000;
/// Up to this many values keep six decimals; more keep three.
const FEW_VALUES: usize = 500_000;

/// One run, or two with where they part.
#[derive(Serialize)]
pub struct Runs {
    area: Area,
    pub(crate) runs: Vec<Run>,
    comparison: Option<Json>,
}

/// One run as the page reads it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub name: String,
    /// What the page lacks or cannot vouch for.
    pub warnings: Vec<String>,
    pub graphs: Vec<PhaseGraph>,
    scenario: String,
    notes: Vec<String>,
    plugins: Vec<String>,
    lines: Vec<String>,
    measures: BTreeMap<String, f64>,
    first_tick: u64,
    last_tick: u64,
    stride: u64,
    words: Vec<String>,
    entities: Vec<Entity>,
    phases: table::Packed,
    events: Vec<Events>,
    overlays: Vec<Overlay>,
    blocks: Option<blocks::Packed>,
}

#[derive(Serialize)]
struct Entity {
    name: String,
    removed: Option<u64>,
    body: table::Packed,
    states: Vec<table::Packed>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Events {
    kind: String,
    every: usize,
    names_cells: bool,
    table: table::Packed,
}

impl Runs {
    pub(crate) fn read(paths: &[&Path]) -> Result<Self> {
        let recorded = paths.iter().map(|path| Recorded::read(path)).collect::<Result<Vec<_>>>()?;
        let comparison = match paths {
            [a, b] => Some(compare::traces(Reader::open(a)?, Reader::open(b)?)?.with_blame()?),
            _ => None,
        };
        Ok(Self::new(recorded, comparison.as_ref(), true))
    }

    /// For a page that loads its blocks from [`Scenery`](crate::Scenery).
    pub fn without_blocks(recorded: Vec<Recorded>, comparison: Option<&Comparison>) -> Self {
        Self::new(recorded, comparison, false)
    }

    fn new(recorded: Vec<Recorded>, comparison: Option<&Comparison>, has_blocks: bool) -> Self {
        let area =
            Area::of(&Vec::from_iter(recorded.iter().map(|run| (&run.history, &run.summary.outcome.answer))));
        let runs = recorded.into_iter().map(|run| Run::new(run, has_blocks.then_some(&area))).collect();
        Self { runs, area, comparison: comparison.map(compared) }
    }
}

fn compared(comparison: &Comparison) -> Json {
    let divergence = comparison.divergence.as_ref().map(|it| {
        let values = it.values.each_ref().map(|value| (*value != Value::None).then(|| value.to_string()));
        json!({ "tick": it.tick, "entity": it.entity, "field": it.field, "values": values, "causes": it.causes })
    });
    json!({ "divergence": divergence, "setup": comparison.differences_in_setup() })
}

impl Run {
    /// With the blocks of an area, if one is given.
    fn new(run: Recorded, area: Option<&Area>) -> Self {
        let mut warnings = Vec::new();
        let blocks = area.map(|area| run.blocks(area, &mut warnings));
        let (first_tick, last_tick) = (run.first_tick(), run.last_tick());
        warnings.extend(run.cut_off.map(|tick| {
            format!(
                "The scene plays the first {tick} ticks of {}; the answer is of them all.",
                run.summary.outcome.ticks
            )
        }));
        let remarks = run.summary.remarks();
        let Recorded { name, header, history, summary: Summary { outcome, .. }, .. } = run;
        if let Some(Ending::Failed(message)) = &outcome.ending {
            warnings.insert(0, format!("The run failed: {message}"));
        }
        warnings.extend(history.omissions());
        let (mut lines, mut overlays) = (outcome.answer.lines, outcome.answer.overlays);
        if lines.len() > MAX_LINES {
            warnings.push(format!("The answer has {} lines; the first {MAX_LINES} are shown.", lines.len()));
            lines.truncate(MAX_LINES);
        }
        warnings.extend(trim(&mut overlays).into_iter().chain(PhaseGraph::omission(&outcome.phases)));

        let decimals = if history.values <= FEW_VALUES { 6 } else { 3 };
        let entities = history.lives.iter().map(|life| Entity {
            name: life.name.to_string(),
            removed: life.removed,
            body: life.body.pack(decimals),
            states: life.states.iter().map(|(_, table)| table.pack(decimals)).collect(),
        });
        let events = history.occurrences.iter().map(|it| Events {
            kind: it.kind.name.clone(),
            every: it.every,
            names_cells: it.names_cells,
            table: it.table.pack(decimals),
        });
        let settings = header.recipe.settings.iter().map(|(key, value)| format!("Set: {key}={value}"));
        Self {
            name,
            warnings,
            graphs: PhaseGraph::all(&outcome.phases),
            notes: header.notes.into_iter().chain(settings).chain(remarks).collect(),
            scenario: file_name(header.recipe.scenario.name.as_ref()),
            plugins: header.plugins.into_iter().map(|plugin| plugin.id).collect(),
            lines,
            measures: outcome.answer.measures,
            first_tick,
            last_tick,
            stride: history.stride,
            entities: entities.collect(),
            phases: history.phases.pack(0),
            events: events.collect(),
            words: history.words.list,
            overlays,
            blocks,
        }
    }
}

/// Shares the limit among overlays, each keeping its heaviest shapes. Tells what was left out.
fn trim(overlays: &mut Vec<Overlay>) -> Vec<String> {
    let count = overlays.len();
    overlays.truncate(MAX_OVERLAYS);
    let dropped = (count > MAX_OVERLAYS)
        .then(|| format!("The run has {count} overlays; the first {MAX_OVERLAYS} are drawn."));
    let is_over = overlays.iter().map(|overlay| overlay.shapes.len()).sum::<usize>() > MAX_SHAPES;
    let share = MAX_SHAPES / overlays.len().max(1);
    let large = overlays.iter_mut().filter(|overlay| is_over && overlay.shapes.len() > share);
    let trimmed = large.map(|Overlay { name, shapes, .. }| {
        let all = shapes.len();
        shapes.sort_by(|a, b| b.weight.unwrap_or(0.0).total_cmp(&a.weight.unwrap_or(0.0)));
        shapes.truncate(share);
        format!("The overlay `{name}` has {all} shapes; the {share} heaviest are drawn.")
    });
    dropped.into_iter().chain(trimmed).collect()
}
