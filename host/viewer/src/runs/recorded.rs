//! A run that has been read from a trace, or made just now.

use super::area::Area;
use super::blocks::{Grid, Packed};
use super::history::{Fill, History};
use crate::names::file_name;
use anyhow::{Context, Result};
use std::path::Path;
use tickloom_run::internal::world_hash;
use tickloom_run::trace::{Entry, Header, Reader};
use tickloom_run::{Run, Summary};

/// So many take about a tenth of a second to record, send and draw.
const MAX_EVENTS_OF_A_BEGINNING: usize = 120_000;

/// A run's events and what it came to.
pub struct Recorded {
    pub(super) name: String,
    /// How it was made.
    pub header: Header,
    pub(super) history: History,
    /// What it came to.
    pub summary: Summary,
    /// The last tick whose events it has, if the run went on.
    pub(super) cut_off: Option<u64>,
}

/// The events of a run, or of its first ticks if they are many.
pub struct Beginning {
    header: Header,
    history: History,
    is_whole: bool,
}

/// The blocks that a run changed.
#[derive(Clone, Default, Hash)]
pub struct Changes {
    pub(crate) fills: Vec<Fill>,
    pub(crate) first_tick: u64,
}

impl Beginning {
    /// The run records everything, and has not begun.
    pub fn record(run: &mut Run) -> Result<Self> {
        let (header, mut history) = (run.header()?, History::new());
        for (count, entry) in run.entries().enumerate() {
            let Entry::Event(event) = entry? else { break };
            // A crowd that is there from the start must not use up all.
            let has_moved = history.first_tick.is_some_and(|first| history.last_tick > first);
            if count > MAX_EVENTS_OF_A_BEGINNING && has_moved && event.tick > history.last_tick {
                return Ok(Self { header, history, is_whole: false });
            }
            history.note(&event);
        }
        Ok(Self { header, history, is_whole: true })
    }

    /// With the summary of the whole run.
    pub fn of(self, name: &str, summary: Summary) -> Recorded {
        let Self { header, history, is_whole } = self;
        Recorded {
            name: name.to_owned(),
            header,
            cut_off: (!is_whole).then_some(history.last_tick),
            history,
            summary,
        }
    }
}

impl Recorded {
    /// Reads a trace or a reproduction.
    pub fn read(path: &Path) -> Result<Self> {
        let reader = Reader::open(path)?;
        let (header, mut history, mut summary) = (reader.header.clone(), History::new(), None);
        for entry in reader {
            match entry? {
                Entry::Event(event) => history.note(&event),
                Entry::End(end) => summary = Some(*end),
            }
        }
        Ok(Beginning { header, history, is_whole: true }
            .of(&file_name(path), summary.context("a run has no end")?))
    }

    /// `None` if it changed no block.
    pub fn changes(&self) -> Option<Changes> {
        let fills = &self.history.fills;
        (!fills.is_empty()).then(|| Changes { fills: fills.clone(), first_tick: self.first_tick() })
    }

    pub(super) fn first_tick(&self) -> u64 {
        self.history.first_tick.unwrap_or(0).min(self.summary.outcome.ticks)
    }

    /// A run that failed has events in the tick that it did not finish.
    pub(super) fn last_tick(&self) -> u64 {
        self.cut_off.unwrap_or(self.summary.outcome.ticks).max(self.history.last_tick)
    }

    /// The blocks of an area, from where the run found them.
    pub(super) fn blocks(&self, area: &Area, warnings: &mut Vec<String>) -> Packed {
        let mut grid = Grid::empty(area.cells);
        match self.copy_world(area, &mut grid) {
            Ok(true) => {}
            Ok(false) => warnings.push(
                "The world has changed since the run. Its blocks are drawn as they are now.".to_owned(),
            ),
            Err(error) => warnings
                .push(format!("The world cannot be opened, so its starting blocks are missing: {error:#}")),
        }
        if area.is_cropped {
            warnings.push(
                "The run spreads over more blocks than a page holds; those in its middle are drawn."
                    .to_owned(),
            );
        }
        let blocks = grid.pack(&self.history.fills, self.first_tick());
        warnings.extend(blocks.omission.clone());
        blocks
    }

    /// Copies the starting blocks, and tells whether they are still those that the run read.
    fn copy_world(&self, area: &Area, grid: &mut Grid) -> Result<bool> {
        let world = self.header.recipe.open_world()?;
        world.terrain.prefetch(&Vec::from_iter(area.cells.chunks()));
        grid.copy(world.rules_version(), |pos| Ok(world.terrain.peek_kept(pos)?))?;
        let Some(recorded) = &self.summary.world_hash else { return Ok(true) };
        Ok(world_hash(&world, &self.summary.chunks)? == *recorded)
    }
}
