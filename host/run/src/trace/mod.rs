//! Traces: all that happened in a run, with what it takes to run it again.

mod export;
mod file;

pub use export::{EXPORT, Format, export};
pub use file::{Reader, Writer, is_trace};

use crate::{Ending, Error, Outcome, Recipe, Run, Summary};
use anyhow::Result;
use std::collections::VecDeque;
use tickloom_formats::{stored, v2};
use tickloom_stage::Event;

/// How a run was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The scenario, settings and seed.
    pub recipe: Recipe,
    /// The plugins, in order.
    pub plugins: Vec<PluginStamp>,
    /// See [`Run::notes`].
    pub notes: Vec<String>,
}

/// Which build of a plugin ran.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PluginStamp {
    pub id: String,
    pub version: String,
    pub hash: String,
    pub is_mechanic: bool,
}

stored! { struct Header as v2::TraceHeader { recipe, plugins, notes } }
stored! { struct PluginStamp as v2::PluginStamp { id, version, hash, is_mechanic } }

impl From<&crate::Plugin> for PluginStamp {
    fn from(plugin: &crate::Plugin) -> Self {
        Self {
            id: plugin.id().to_owned(),
            version: plugin.manifest().version.to_string(),
            hash: plugin.hash().to_hex().to_string(),
            is_mechanic: plugin.is_mechanic(),
        }
    }
}

/// What follows a header: events, and last of all the summary.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// Something happened.
    Event(Event),
    /// The run is over, perhaps by [`Ending::Failed`].
    End(Box<Summary>),
}

/// A run's entries, made as they are asked for.
pub struct Entries<'a> {
    run: &'a mut Run,
    ready: VecDeque<Entry>,
    is_over: bool,
}

impl Run {
    /// The header of this run's trace.
    #[doc(hidden)]
    pub fn header(&mut self) -> Result<Header> {
        Ok(Header {
            recipe: Recipe { seed: Some(self.seed), ..self.setup.recipe() },
            plugins: self.setup.lineup().plugins().iter().map(PluginStamp::from).collect(),
            notes: self.notes()?.into_iter().map(|note| note.text).collect(),
        })
    }

    /// Runs to the end as the entries are taken. A failure of the run is its last entry, not an error.
    #[doc(hidden)]
    pub fn entries(&mut self) -> Entries<'_> {
        Entries { run: self, ready: VecDeque::new(), is_over: false }
    }
}

impl Entries<'_> {
    fn refill(&mut self) -> Result<()> {
        let Self { run, ready, is_over } = self;
        let sink = &mut |event| {
            ready.push_back(Entry::Event(event));
            Ok(())
        };
        let ended = match run.ending() {
            None => run.deliver(sink).and_then(|()| run.step(run.setup.last_tick(), sink)).map(|()| None),
            Some(_) => {
                run.finish(sink).and_then(|outcome| run.summarize(outcome)).map(Some).map_err(Into::into)
            }
        };
        let ended = match ended {
            Err(error) if Error::is_shortage(&error) => return Err(error),
            ended => ended,
        };
        let ended = ended.unwrap_or_else(|error| {
            let ending = Some(Ending::Failed(format!("{error:#}")));
            let outcome = Outcome {
                ticks: run.tick,
                ending,
                phases: run.sandbox.stage().phase_tallies(run.tick),
                ..Outcome::default()
            };
            Some(run.summarize(outcome.clone()).unwrap_or(Summary { outcome, ..Summary::default() }))
        });
        *is_over = ended.is_some();
        ready.extend(ended.map(Box::new).map(Entry::End));
        Ok(())
    }
}

impl Iterator for Entries<'_> {
    /// The only error is a shortage of the host, which is no outcome of the run.
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        while self.ready.is_empty() && !self.is_over {
            if let Err(error) = self.refill() {
                self.is_over = true;
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
