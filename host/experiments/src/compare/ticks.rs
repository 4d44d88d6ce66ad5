//! One run's entries, a tick at a time.

use anyhow::{Context, Result, ensure};
use std::iter::Peekable;
use tickloom_run::trace::{Entry, Header, Reader};
use tickloom_run::{Event, Run, Summary};

/// What messages call the two sides.
pub(super) const NAMES: [&str; 2] = ["A", "B"];
/// Phase changes kept for each side's timeline. Time per phase covers all of them.
const MAX_PHASE_CHANGES: usize = 10_000;
/// No run within the host's limits has this many events in one tick.
const MAX_EVENTS: usize = 1 << 21;

/// One of two compared runs.
#[derive(Debug)]
pub struct Side {
    /// How it was made.
    pub header: Header,
    /// Its first phase changes.
    pub phases: Vec<Event>,
    /// What it came to.
    pub summary: Summary,
}

/// A run or a stored trace, ready to be compared.
pub struct Ticks<'a> {
    pub(crate) header: Header,
    entries: Peekable<Box<dyn Iterator<Item = Result<Entry>> + 'a>>,
    phases: Vec<Event>,
}

impl<'a> Ticks<'a> {
    /// A stored trace.
    pub fn of_trace(trace: Reader) -> Self {
        Self::new(trace.header.clone(), trace)
    }

    /// A run that records everything, and has not begun.
    pub fn of_run(run: &'a mut Run) -> Result<Self> {
        Ok(Self::new(run.header()?, run.entries()))
    }

    pub(super) fn new(header: Header, entries: impl Iterator<Item = Result<Entry>> + 'a) -> Self {
        let entries: Box<dyn Iterator<Item = _>> = Box::new(entries);
        Self { header, entries: entries.peekable(), phases: Vec::new() }
    }

    /// An error counts as due at once, so that `take` meets it.
    pub(crate) fn next_tick(&mut self) -> Option<u64> {
        match self.entries.peek()? {
            Ok(Entry::Event(event)) => Some(event.tick),
            Ok(Entry::End(_)) => None,
            Err(_) => Some(0),
        }
    }

    /// The last tick, once every event has been taken.
    pub(crate) fn end_tick(&mut self) -> Option<u64> {
        if let Ok(Entry::End(summary)) = self.entries.peek()? { Some(summary.outcome.ticks) } else { None }
    }

    pub(crate) fn take(&mut self, tick: u64) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        while self.next_tick().is_some_and(|next| next <= tick) {
            if let Some(Entry::Event(event)) = self.entries.next().transpose()? {
                if event.is("phase") && self.phases.len() < MAX_PHASE_CHANGES {
                    self.phases.push(event.clone());
                }
                events.push(event);
            }
            ensure!(
                events.len() <= MAX_EVENTS,
                "a trace is past the limit of {MAX_EVENTS} events in one tick"
            );
        }
        Ok(events)
    }

    pub(crate) fn finish(mut self) -> Result<Side> {
        while let Some(tick) = self.next_tick() {
            self.take(tick)?;
        }
        let end = self.entries.next().transpose()?;
        let end = end.and_then(|entry| if let Entry::End(summary) = entry { Some(summary) } else { None });
        Ok(Side { header: self.header, phases: self.phases, summary: *end.context("a run has no end")? })
    }
}
