//! A run as text or JSON.

use crate::json::JsonList;
use crate::json::runs as json;
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use std::io::Write;
use tickloom_experiments::what_if::Obstacle;
use tickloom_reports::run as report;
use tickloom_run::{Ending, Event, HookCost, Setup, Summary};

/// Prints a run as it goes. In JSON the phases are streamed, since there may be millions.
pub struct Printer<'a> {
    terminal: &'a mut Terminal,
    setup: &'a Setup,
    notes: Vec<String>,
    /// The description and notes head a run that tells its story as it goes, and otherwise follow its answer.
    has_said_what_ran: bool,
    shows_phases: bool,
    phases: JsonList,
    lines: Vec<String>,
}

impl<'a> Printer<'a> {
    pub fn new(terminal: &'a mut Terminal, setup: &'a Setup, notes: Vec<String>, shows_phases: bool) -> Self {
        let has_said_what_ran = terminal.json;
        Self {
            terminal,
            setup,
            notes,
            has_said_what_ran,
            shows_phases,
            phases: JsonList::new("phases"),
            lines: Vec::new(),
        }
    }

    fn say_what_runs(&mut self, has_gap: bool) -> Result<()> {
        if std::mem::replace(&mut self.has_said_what_ran, true) {
            return Ok(());
        }
        self.terminal.print(&report::what_ran(self.setup, &self.notes))?;
        if has_gap { self.terminal.line("") } else { Ok(()) }
    }

    pub fn event(&mut self, event: &Event) -> Result<()> {
        match (event.kind.name.as_str(), self.terminal.json) {
            ("say", true) => self.lines.push(event.text("text").to_owned()),
            ("say", false) => {
                self.say_what_runs(true)?;
                self.terminal.line(event.text("text"))?;
            }
            ("phase", true) => self.phases.add(self.terminal, &json::PhaseChange::new(event))?,
            ("phase", false) if self.shows_phases => {
                self.say_what_runs(true)?;
                let entity = event.entity.as_ref().map(ToString::to_string).unwrap_or_default();
                self.terminal.line(format!(
                    "tick {:>6}  {entity} enters {}: {}",
                    event.tick,
                    event.text("to"),
                    event.text("cause")
                ))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Prints the plugins' own lines.
    pub fn answer(&mut self, summary: &Summary) -> Result<()> {
        let lines = &summary.outcome.answer.lines;
        if self.terminal.json || lines.is_empty() {
            return self.say_what_runs(false);
        }
        let gap = if self.has_said_what_ran { "\n" } else { "" };
        self.terminal.line(format!("{gap}{}", lines.join("\n")))?;
        Ok(self.terminal.flush()?)
    }

    /// The answer stands even if its obstacles could not be run.
    pub fn end(
        mut self,
        summary: &Summary,
        obstacles: Result<Vec<Obstacle>>,
        costs: Option<Vec<HookCost>>,
    ) -> Result<()> {
        let setup = self.setup;
        let obstacles = obstacles.inspect_err(|error| tell(&format!("note: {error:#}"))).unwrap_or_default();
        if !self.terminal.json {
            self.terminal.print(&report::obstacles(&obstacles))?;
            if !self.has_said_what_ran {
                self.terminal.line("")?;
            }
            self.say_what_runs(false)?;
            self.terminal.print(&report::ending(setup, summary))?;
            let has_failed = matches!(summary.outcome.ending, Some(Ending::Failed(_)));
            return costs.filter(|_| !has_failed).map_or(Ok(()), |costs| print_profile(self.terminal, costs));
        }
        let Summary { outcome, digest, stand_ins, .. } = summary;
        let rest = json::Run {
            ticks: outcome.ticks,
            seed: setup.seed(),
            world_seed: setup.config().world.facts.get("seed").map(ToString::to_string),
            ending: report::why_it_ended(setup, outcome.ending.as_ref()),
            error: if let Some(Ending::Failed(message)) = &outcome.ending { Some(message) } else { None },
            measures: json::measures(summary),
            digest,
            notes: [self.notes, summary.remarks()].concat(),
            stand_ins,
            output: [&self.lines[..], &outcome.answer.lines].concat(),
            obstacles: obstacles.iter().map(json::Obstacle::new).collect(),
            profile: costs,
        };
        self.phases.finish(self.terminal, &rest)
    }
}

fn print_profile(terminal: &mut Terminal, mut costs: Vec<HookCost>) -> Result<()> {
    if costs.is_empty() {
        return terminal.line("\nNo mod was called, so there is nothing to profile.");
    }
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.fuel));
    terminal
        .line("\nCalls and fuel (about one unit an instruction), each without what the next in line used:")?;
    let rows = costs.into_iter().map(|HookCost { plugin, hook, calls, fuel, .. }| {
        vec![plugin, hook, calls.to_string(), fuel.to_string(), (fuel / calls.max(1)).to_string()]
    });
    terminal.table(
        &[["plugin", "hook", "calls", "fuel", "per call"].map(String::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>(),
    )
}
