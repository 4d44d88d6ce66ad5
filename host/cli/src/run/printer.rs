//! A run as text or JSON.

use crate::json::JsonList;
use crate::json::runs as json;
use crate::terminal::{Terminal, clock, tell};
use crate::words::{finer_measures, is_prominent, roughly};
use anyhow::Result;
use std::io::Write;
use tickloom_experiments::what_if::Obstacle;
use tickloom_run::{Ending, Event, HookCost, Setup, Summary};

const MAX_OBSTACLES_SHOWN: usize = 2;
const MAX_STAND_INS_SHOWN: usize = 20;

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

    /// `end` is what follows it.
    fn say_what_runs(&mut self, end: &str) -> Result<()> {
        if std::mem::replace(&mut self.has_said_what_ran, true) {
            return Ok(());
        }
        if !self.setup.description().is_empty() {
            self.terminal.line(self.setup.description())?;
        }
        self.notes.iter().try_for_each(|note| self.terminal.line(note))?;
        let plugins: Vec<_> = self.setup.lineup().plugins().iter().map(|plugin| plugin.id()).collect();
        self.terminal.line(format!("Plugins: {}.{end}", plugins.join(", ")))
    }

    pub fn event(&mut self, event: &Event) -> Result<()> {
        match (event.kind.name.as_str(), self.terminal.json) {
            ("say", true) => self.lines.push(event.text("text").to_owned()),
            ("say", false) => {
                self.say_what_runs("\n")?;
                self.terminal.line(event.text("text"))?;
            }
            ("phase", true) => self.phases.add(self.terminal, &json::PhaseChange::new(event))?,
            ("phase", false) if self.shows_phases => {
                self.say_what_runs("\n")?;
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
            return self.say_what_runs("");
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
            print_obstacles(self.terminal, &obstacles)?;
            if !self.has_said_what_ran {
                self.terminal.line("")?;
            }
            self.say_what_runs("")?;
            return print_summary(self.terminal, setup, summary, costs);
        }
        let Summary { outcome, digest, stand_ins, .. } = summary;
        let rest = json::Run {
            ticks: outcome.ticks,
            seed: setup.seed(),
            world_seed: setup.config().world.facts.get("seed").map(ToString::to_string),
            ending: ending(setup, outcome.ending.as_ref()),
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

fn ending(setup: &Setup, ending: Option<&Ending>) -> String {
    let stop = &setup.config().stop;
    match ending {
        Some(Ending::StopCondition) => {
            let conditions = stop
                .phase
                .iter()
                .map(|phase| format!("the phase {phase}"))
                .chain(stop.event.iter().map(|event| format!("the event `{event}`")));
            format!("on {}", conditions.collect::<Vec<_>>().join(" or "))
        }
        Some(Ending::Finished) => "with nothing left to do".to_owned(),
        Some(Ending::AlreadyOver) => "where it had already stopped when it was saved".to_owned(),
        Some(Ending::Failed(_)) => "by a failure".to_owned(),
        Some(Ending::LastTick) | None => "its last".to_owned(),
    }
}

fn print_obstacles(terminal: &mut Terminal, obstacles: &[Obstacle]) -> Result<()> {
    if !obstacles.is_empty() {
        terminal.line("\nWhat holds it back, by a short run without each:")?;
    }
    obstacles.iter().take(MAX_OBSTACLES_SHOWN).try_for_each(|Obstacle { label, value, gain, .. }| {
        let gain = match *gain {
            Some(gain @ ..2.0) => format!("+{:.0}%, to ", gain * 100.0),
            Some(gain) => format!("{} times as much, ", roughly(gain + 1.0, 2)),
            None => String::new(),
        };
        terminal.line(format!("  - {label}: {gain}{}", roughly(*value, 2)))
    })
}

fn print_summary(
    terminal: &mut Terminal,
    setup: &Setup,
    summary: &Summary,
    costs: Option<Vec<HookCost>>,
) -> Result<()> {
    let Summary { outcome, digest, stand_ins, .. } = summary;
    if matches!(outcome.ending, Some(Ending::Failed(_))) {
        return Ok(());
    }
    if !stand_ins.is_empty() {
        terminal.line("\nBlocks that the rules do not know, in the chunks that the run read ([blocks] in a scenario can say otherwise):")?;
        let rows = stand_ins.iter().take(MAX_STAND_INS_SHOWN);
        terminal.table(
            &rows
                .map(|it| {
                    vec![
                        it.count.to_string(),
                        it.block.clone(),
                        format!("taken for {} by {}", it.taken_for, it.plugin),
                    ]
                })
                .collect::<Vec<_>>(),
        )?;
        if stand_ins.len() > MAX_STAND_INS_SHOWN {
            terminal.line(format!(
                "  and {} rarer kinds, which --json lists",
                stand_ins.len() - MAX_STAND_INS_SHOWN
            ))?;
        }
    }
    summary.remarks().iter().try_for_each(|remark| terminal.line(format!("\n{remark}")))?;
    terminal.line(format!(
        "\nStopped at tick {} ({}), {}.",
        outcome.ticks,
        clock(outcome.ticks),
        ending(setup, outcome.ending.as_ref())
    ))?;
    let measures = &outcome.answer.measures;
    let declared = setup.measures();
    let shown = measures.iter().filter(|(name, _)| is_prominent(&declared, name, measures.len()));
    let rows: Vec<_> = shown.map(|(name, value)| vec![name.clone(), value.to_string()]).collect();
    terminal.table(&rows)?;
    finer_measures(measures.len() - rows.len()).iter().try_for_each(|line| terminal.line(line))?;
    terminal.line(format!("Digest {digest}"))?;
    match costs {
        Some(costs) if costs.is_empty() => {
            terminal.line("\nNo mod was called, so there is nothing to profile.")
        }
        Some(costs) => print_profile(terminal, costs),
        None => Ok(()),
    }
}

fn print_profile(terminal: &mut Terminal, mut costs: Vec<HookCost>) -> Result<()> {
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
