//! A run as text or JSON.

use crate::json::JsonList;
use crate::json::runs as json;
use crate::terminal::{Terminal, clock};
use crate::words::{finer_measures, is_prominent};
use anyhow::Result;
use tickloom_run::{Ending, Event, HookCost, Setup, Summary};

const MAX_STAND_INS_SHOWN: usize = 20;

/// Prints a run as it goes. In JSON the phases are streamed, since there may be millions.
pub struct Printer<'a> {
    terminal: &'a mut Terminal,
    shows_phases: bool,
    phases: JsonList,
    lines: Vec<String>,
}

impl<'a> Printer<'a> {
    pub fn new(terminal: &'a mut Terminal, shows_phases: bool) -> Self {
        Self { terminal, shows_phases, phases: JsonList::new("phases"), lines: Vec::new() }
    }

    pub fn begin(&mut self, setup: &Setup, notes: &[String]) -> Result<()> {
        if self.terminal.json {
            return Ok(());
        }
        if !setup.description().is_empty() {
            self.terminal.line(setup.description())?;
        }
        notes.iter().try_for_each(|note| self.terminal.line(note))?;
        let plugins: Vec<_> = setup.lineup().plugins().iter().map(|plugin| plugin.id()).collect();
        self.terminal.line(format!("Plugins: {}.\n", plugins.join(", ")))
    }

    pub fn event(&mut self, event: &Event) -> Result<()> {
        match (event.kind.name.as_str(), self.terminal.json) {
            ("say", true) => self.lines.push(event.text("text").to_owned()),
            ("say", false) => self.terminal.line(event.text("text"))?,
            ("phase", true) => self.phases.add(self.terminal, &json::PhaseChange::new(event))?,
            ("phase", false) if self.shows_phases => {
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

    pub fn end(
        self,
        setup: &Setup,
        notes: &[String],
        summary: &Summary,
        costs: Option<Vec<HookCost>>,
    ) -> Result<()> {
        if !self.terminal.json {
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
            notes: [notes, &summary.remarks()].concat(),
            stand_ins,
            output: [&self.lines[..], &outcome.answer.lines].concat(),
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
    if !outcome.answer.lines.is_empty() {
        terminal.line(format!("\n{}", outcome.answer.lines.join("\n")))?;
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
