//! Finds where two runs part, and what did it.

mod blame;
mod divergence;

pub use divergence::Divergence;

use anyhow::{Context, Result};
use blame::Suspects;
use std::iter::Peekable;
use tickloom_run::trace::{Entry, Header, Reader};
use tickloom_run::{Event, Recipe, Recording, Setup, Summary};

/// Phase changes kept for each side's timeline. Time per phase covers all of them.
const MAX_PHASE_CHANGES: usize = 10_000;

/// Which events must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// What mechanics did and what happened to the world. Words, and mods' own events, may differ.
    World,
    /// Every event, word for word.
    Everything,
}

/// Two runs, side by side.
#[derive(Debug)]
pub struct Comparison {
    /// `None` if they are the same.
    pub divergence: Option<Divergence>,
    /// The two runs.
    pub sides: [Side; 2],
}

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

/// Runs two recipes in step and compares them.
pub fn recipes(a: &Recipe, b: &Recipe) -> Result<Comparison> {
    let (mut a, mut b) = (traced_run(a)?, traced_run(b)?);
    entries((a.header()?, a.entries()), (b.header()?, b.entries()), Scope::World)
}

/// Compares two stored traces.
pub fn traces(a: Reader, b: Reader) -> Result<Comparison> {
    entries((a.header.clone(), a), (b.header.clone(), b), Scope::World)
}

/// Compares a stored trace with a new run of `recipe`, which is normally the one in its header.
/// If the plugins are the same builds, every event must agree.
pub fn replay(trace: Reader, recipe: &Recipe) -> Result<Comparison> {
    let mut run = traced_run(recipe)?;
    let header = run.header()?;
    let scope = if header.plugins == trace.header.plugins { Scope::Everything } else { Scope::World };
    entries((trace.header.clone(), trace), (header, run.entries()), scope)
}

/// Starts a run that records all that a trace holds, mods' changes to hooks included.
fn traced_run(recipe: &Recipe) -> Result<tickloom_run::Run> {
    Ok(Setup::new(recipe)?.start(Recording::everything())?.without_logged_warnings())
}

/// Compares two runs' entries tick by tick, in flat memory.
pub fn entries<A, B>(a: (Header, A), b: (Header, B), scope: Scope) -> Result<Comparison>
where
    A: Iterator<Item = Result<Entry>>,
    B: Iterator<Item = Result<Entry>>,
{
    let (mut a, mut b) = (Ticks::new(a), Ticks::new(b));
    let mut suspects = Suspects::default();
    let mut bodies = divergence::Bodies::default();
    let mut found = None;
    while let Some(tick) = a.next_tick().into_iter().chain(b.next_tick()).min().filter(|_| found.is_none()) {
        let ended = [a.end_tick(), b.end_tick()].map(|end| end.filter(|&end| end < tick));
        let events = [a.take(tick)?, b.take(tick)?];
        suspects.note(&events);
        found = match ended {
            [None, None] => divergence::within(&bodies, tick, &events, [&a.header, &b.header], scope),
            _ => break,
        };
        found.iter_mut().for_each(|found| found.causes = suspects.causes(&events, [&a.header, &b.header]));
        let [events, _] = events;
        bodies.note(events);
    }
    let sides = [a.finish()?, b.finish()?];
    let mut divergence = found.or_else(|| divergence::at_end(&sides, scope));
    if let Some(divergence) = divergence.as_mut().filter(|divergence| divergence.causes.is_empty()) {
        divergence.causes = suspects.causes(&[Vec::new(), Vec::new()], [&sides[0].header, &sides[1].header]);
    }
    Ok(Comparison { divergence, sides })
}

impl Comparison {
    /// Where each side's world and player came from, and its warnings and assumptions.
    pub fn notes(&self) -> [Vec<String>; 2] {
        self.sides.each_ref().map(|Side { header, summary, .. }| {
            header.notes.iter().chain(summary.notes.iter().map(|note| &note.text)).cloned().collect()
        })
    }

    /// How the two were set up differently, a phrase each.
    pub fn differences_in_setup(&self) -> Vec<String> {
        blame::differences_in_setup(&self.sides)
    }
}

/// A run's entries, a tick at a time.
struct Ticks<I: Iterator> {
    header: Header,
    entries: Peekable<I>,
    phases: Vec<Event>,
}

impl<I: Iterator<Item = Result<Entry>>> Ticks<I> {
    /// No run within the host's limits has this many events in one tick.
    const MAX_EVENTS: usize = 1 << 21;

    fn new((header, entries): (Header, I)) -> Self {
        Self { header, entries: entries.peekable(), phases: Vec::new() }
    }

    /// An error counts as due at once, so that `take` meets it.
    fn next_tick(&mut self) -> Option<u64> {
        match self.entries.peek()? {
            Ok(Entry::Event(event)) => Some(event.tick),
            Ok(Entry::End(_)) => None,
            Err(_) => Some(0),
        }
    }

    /// The last tick, once every event has been taken.
    fn end_tick(&mut self) -> Option<u64> {
        if let Ok(Entry::End(summary)) = self.entries.peek()? { Some(summary.outcome.ticks) } else { None }
    }

    fn take(&mut self, tick: u64) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        while self.next_tick().is_some_and(|next| next <= tick) {
            if let Some(Entry::Event(event)) = self.entries.next().transpose()? {
                if event.is("phase") && self.phases.len() < MAX_PHASE_CHANGES {
                    self.phases.push(event.clone());
                }
                events.push(event);
            }
            anyhow::ensure!(
                events.len() <= Self::MAX_EVENTS,
                "a trace is past the limit of {} events in one tick",
                Self::MAX_EVENTS
            );
        }
        Ok(events)
    }

    fn finish(mut self) -> Result<Side> {
        while let Some(tick) = self.next_tick() {
            self.take(tick)?;
        }
        let end = self
            .entries
            .next()
            .transpose()?
            .and_then(|entry| if let Entry::End(summary) = entry { Some(summary) } else { None });
        Ok(Side { header: self.header, phases: self.phases, summary: *end.context("a run has no end")? })
    }
}
