//! Makes a run as its trace is read.

use crate::summary::summarize;
use crate::tick_loop::TickLoop;
use crate::trace::Entry;
use crate::{Ending, Error, Outcome, Summary};
use anyhow::Result;
use std::collections::VecDeque;

/// A run's entries, made as they are asked for.
pub(crate) struct Entries<'a> {
    run: &'a mut TickLoop,
    ready: VecDeque<Entry>,
    is_over: bool,
}

impl<'a> Entries<'a> {
    pub fn new(run: &'a mut TickLoop) -> Self {
        Self { run, ready: VecDeque::new(), is_over: false }
    }

    fn refill(&mut self) -> Result<()> {
        let Self { run, ready, is_over } = self;
        let sink = &mut |event| {
            ready.push_back(Entry::Event(event));
            Ok(())
        };
        let ended = match run.ending() {
            None => run.deliver(sink).and_then(|()| run.step(run.setup.last_tick(), sink)).map(|()| None),
            Some(_) => run
                .finish(sink)
                .and_then(|outcome| Ok(summarize(run, outcome)?))
                .map(Some)
                .map_err(Into::into),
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
            Some(summarize(run, outcome.clone()).unwrap_or(Summary { outcome, ..Summary::default() }))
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
