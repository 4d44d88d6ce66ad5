//! Where the console's answers and the run's events go.

use crate::terminal::Terminal;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use tickloom_run::Event;

/// Prints what happens, and remembers what `show` and completion need.
pub struct Output<'a> {
    pub terminal: &'a mut Terminal,
    /// With `--json`, the lines that would have been printed.
    pub transcript: Vec<String>,
    /// The latest `state` event of each entity in play.
    pub states: BTreeMap<u32, Event>,
    pub phases: BTreeSet<String>,
}

impl<'a> Output<'a> {
    pub fn new(terminal: &'a mut Terminal) -> Self {
        Self { terminal, transcript: Vec::new(), states: BTreeMap::new(), phases: BTreeSet::new() }
    }

    pub fn line(&mut self, text: String) -> Result<()> {
        if self.terminal.json {
            self.transcript.push(text);
            return Ok(());
        }
        self.terminal.line(text)
    }

    pub fn table(&mut self, rows: Vec<Vec<String>>) -> Result<()> {
        if self.terminal.json {
            rows.iter().try_for_each(|row| self.line(row.join("\t")))
        } else {
            self.terminal.table(&rows)
        }
    }

    pub fn remember(&mut self, event: Event) {
        match (event.kind.name.as_str(), event.entity.as_ref().map(|entity| entity.id)) {
            ("state", Some(id)) => _ = self.states.insert(id, event),
            ("remove", Some(id)) => _ = self.states.remove(&id),
            ("phase", _) => _ = self.phases.insert(event.text("to").to_owned()),
            _ => {}
        }
    }

    pub fn receive(&mut self, event: Event) -> Result<()> {
        if event.is("say") {
            self.line(event.text("text").to_owned())?;
        }
        self.remember(event);
        Ok(())
    }
}
