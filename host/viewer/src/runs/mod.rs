//! One or two traces, as the data of a page.

mod area;
mod blocks;
mod history;
mod table;

use crate::graph::PhaseGraph;
use crate::names::file_name;
use anyhow::{Context, Result};
use area::Area;
use blocks::Grid;
use history::History;
use serde::Serialize;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_experiments::compare;
use tickloom_run::internal::world_hash;
use tickloom_run::trace::{Entry, Header, Reader};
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
    pub runs: Vec<Run>,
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
    blocks: blocks::Packed,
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

/// A trace that has been read.
struct Recorded {
    name: String,
    header: Header,
    history: History,
    summary: Summary,
}

impl Runs {
    pub fn read(paths: &[&Path]) -> Result<Self> {
        let recorded = paths.iter().map(|path| Recorded::read(path)).collect::<Result<Vec<_>>>()?;
        let area =
            Area::of(&Vec::from_iter(recorded.iter().map(|run| (&run.history, &run.summary.outcome.answer))));
        let comparison = if let [a, b] = paths { Some(compared(a, b)?) } else { None };
        Ok(Self { runs: recorded.into_iter().map(|run| run.pack(&area)).collect(), area, comparison })
    }
}

fn compared(a: &Path, b: &Path) -> Result<Json> {
    let comparison = compare::traces(Reader::open(a)?, Reader::open(b)?)?.with_blame()?;
    let divergence = comparison.divergence.as_ref().map(|it| {
        let values = it.values.each_ref().map(|value| (*value != Value::None).then(|| value.to_string()));
        json!({ "tick": it.tick, "entity": it.entity, "field": it.field, "values": values, "causes": it.causes })
    });
    Ok(json!({ "divergence": divergence, "setup": comparison.differences_in_setup() }))
}

impl Recorded {
    fn read(path: &Path) -> Result<Self> {
        let reader = Reader::open(path)?;
        let (header, mut history, mut summary) = (reader.header.clone(), History::new(), None);
        for entry in reader {
            match entry? {
                Entry::Event(event) => history.note(&event),
                Entry::End(end) => summary = Some(*end),
            }
        }
        Ok(Self { name: file_name(path), header, history, summary: summary.context("a run has no end")? })
    }

    /// Copies the starting blocks, and tells whether they are still those that the run read.
    fn copy_world(&self, grid: &mut Grid) -> Result<bool> {
        let mut world = self.header.recipe.open_world()?;
        grid.copy(&mut world)?;
        let Some(recorded) = &self.summary.world_hash else { return Ok(true) };
        Ok(world_hash(&world, &self.summary.chunks)? == *recorded)
    }

    fn pack(self, area: &Area) -> Run {
        let mut grid = Grid::empty(area.cells);
        let mut warnings = match self.copy_world(&mut grid) {
            Ok(true) => Vec::new(),
            Ok(false) => {
                vec!["The world has changed since the run. Its blocks are drawn as they are now.".to_owned()]
            }
            Err(error) => {
                vec![format!("The world cannot be opened, so its starting blocks are missing: {error:#}")]
            }
        };
        let remarks = self.summary.remarks();
        let Self { name, header, history, summary: Summary { outcome, .. } } = self;
        let first_tick = history.first_tick.unwrap_or(0).min(outcome.ticks);
        let blocks = grid.pack(&history.fills, first_tick);
        if let Some(Ending::Failed(message)) = &outcome.ending {
            warnings.insert(0, format!("The run failed: {message}"));
        }
        if area.is_cropped {
            warnings.push(
                "The run spreads over more blocks than a page holds; those in its middle are drawn."
                    .to_owned(),
            );
        }
        warnings.extend(history.omissions().into_iter().chain(blocks.omission.clone()));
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
        Run {
            name,
            warnings,
            graphs: PhaseGraph::all(&outcome.phases),
            notes: header.notes.into_iter().chain(settings).chain(remarks).collect(),
            scenario: file_name(header.recipe.scenario.name.as_ref()),
            plugins: header.plugins.into_iter().map(|plugin| plugin.id).collect(),
            lines,
            measures: outcome.answer.measures,
            first_tick,
            // A run that failed has events in the tick that it did not finish.
            last_tick: outcome.ticks.max(history.last_tick),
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
