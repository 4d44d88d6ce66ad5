//! Prints two runs side by side.

use crate::json::runs as json;
use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::Result;
use std::collections::BTreeSet;
use tickloom_experiments::compare::{Comparison, Criteria, Divergence, Scope, Side};
use tickloom_reports::words::clock;
use tickloom_reports::words::notes_of_both;
use tickloom_run::{Ending, Event, Value};

const MAX_TIMELINE_ROWS: usize = 40;

/// `names` say what A and B are.
pub fn print(terminal: &mut Terminal, comparison: &Comparison, names: &[String; 2]) -> Result<Verdict> {
    let Comparison { divergence, sides, criteria, .. } = comparison;
    if terminal.json {
        terminal.json(&json::Comparison::new(comparison))?;
    } else {
        terminal.line(format!("A: {}\nB: {}\n", names[0], names[1]))?;
        match divergence {
            None => {
                let ticks = sides[0].summary.outcome.ticks.min(sides[1].summary.outcome.ticks);
                terminal.line(format!("{}, through all {ticks} ticks.", sameness(*criteria)))?
            }
            Some(divergence) => print_divergence(terminal, divergence, &comparison.differences_in_setup())?,
        }
        for (name, side) in ["A", "B"].iter().zip(sides) {
            if let Some(Ending::Failed(message)) = &side.summary.outcome.ending {
                terminal.line(format!("\n{name} ends in a failure: {message}"))?;
            }
        }
        terminal.line("")?;
        notes_of_both(&comparison.notes()).iter().try_for_each(|note| terminal.line(note))?;
        print_timelines(terminal, sides, divergence.as_ref().map_or(0, |divergence| divergence.tick))?;
        print_totals(terminal, sides)?;
    }
    Ok(if divergence.is_none() { Verdict::Fine } else { Verdict::Different })
}

/// Begins the sentence for two runs that agree.
pub fn sameness(Criteria { scope, tolerance }: Criteria) -> String {
    match (scope, tolerance) {
        (Scope::Phases, 0.0) => "The runs have the same phases".to_owned(),
        (Scope::Phases, _) => format!("The runs have the same phases to within {tolerance} ticks"),
        (_, 0.0) => "The runs are the same".to_owned(),
        _ => format!("The runs are the same to within {tolerance:?}"),
    }
}

pub fn print_divergence(terminal: &mut Terminal, divergence: &Divergence, setup: &[String]) -> Result<()> {
    let Divergence { tick, entity, field, values, causes, .. } = divergence;
    let owner = entity.as_ref().map(|entity| format!(" of {entity}")).unwrap_or_default();
    terminal.line(format!("The runs part in tick {tick} ({}), at `{field}`{owner}:", clock(*tick)))?;
    for (name, value) in ["A", "B"].iter().zip(values) {
        terminal.line(if *value == Value::None {
            format!("  {name}: nothing")
        } else {
            format!("  {name}: {value}")
        })?;
    }
    causes.iter().try_for_each(|cause| terminal.line(cause))?;
    if !setup.is_empty() {
        terminal.line(format!("In their set-up, {}.", setup.join("; ")))?;
    }
    Ok(())
}

/// Long timelines are shown from a little before they part.
fn print_timelines(terminal: &mut Terminal, sides: &[Side; 2], parted: u64) -> Result<()> {
    let count = sides[0].phases.len().max(sides[1].phases.len());
    let shared = sides[0].phases.partition_point(|event| event.tick < parted);
    let first = shared.saturating_sub(3).min(count.saturating_sub(MAX_TIMELINE_ROWS));
    let last = count.min(first + MAX_TIMELINE_ROWS);
    if count == 0 {
        return Ok(());
    }
    let several = sides
        .iter()
        .flat_map(|side| &side.phases)
        .any(|event| Some(&event.entity) != sides[0].phases.first().map(|first| &first.entity));
    let cells = |event: Option<&Event>| match event {
        Some(event) => {
            let entity = event
                .entity
                .as_ref()
                .filter(|_| several)
                .map(|entity| format!("{entity}: "))
                .unwrap_or_default();
            [event.tick.to_string(), format!("{entity}{}", event.text("to"))]
        }
        None => Default::default(),
    };
    let mut rows = vec![["tick", "A", "", "tick", "B"].map(String::from).to_vec()];
    rows.extend(
        (first..last).map(|row| {
            sides.each_ref().map(|side| cells(side.phases.get(row)).to_vec()).join(&"|".to_owned())
        }),
    );
    terminal.line(if last - first == count {
        "\nPhases".to_owned()
    } else {
        format!("\nPhases (changes {} to {last})", first + 1)
    })?;
    terminal.table(&rows)
}

fn print_totals(terminal: &mut Terminal, sides: &[Side; 2]) -> Result<()> {
    let outcomes = sides.each_ref().map(|side| &side.summary.outcome);
    let row = |name: String, values: [Option<f64>; 2]| {
        let shown = |value: Option<f64>| {
            value.map_or("-".to_owned(), |value| ((value * 1e9).round() / 1e9).to_string())
        };
        let change = values[0].zip(values[1]).map(|(a, b)| b - a).filter(|change| *change != 0.0);
        vec![
            name,
            shown(values[0]),
            shown(values[1]),
            change
                .map(|it| format!("{}{}", if it > 0.0 { "+" } else { "" }, shown(Some(it))))
                .unwrap_or_default(),
        ]
    };
    let head = |title: &str| vec![[title, "A", "B", "B - A"].map(String::from).to_vec()];

    let phases: BTreeSet<_> = outcomes
        .iter()
        .flat_map(|outcome| &outcome.phases)
        .flat_map(|(kind, tally)| tally.ticks.keys().map(move |phase| (kind, phase)))
        .collect();
    let several = phases.first().map(|first| first.0) != phases.last().map(|last| last.0);
    let mut rows = head("Ticks per phase");
    rows.extend(phases.into_iter().map(|(kind, phase)| {
        let name = if several {
            format!("{}: {phase}", kind.trim_start_matches("minecraft:"))
        } else {
            phase.clone()
        };
        row(
            name,
            outcomes.map(|outcome| {
                Some(
                    outcome
                        .phases
                        .get(kind)
                        .and_then(|tally| tally.ticks.get(phase))
                        .map_or(0.0, |&ticks| ticks as f64),
                )
            }),
        )
    }));
    rows.push(row("the whole run".to_owned(), outcomes.map(|outcome| Some(outcome.ticks as f64))));
    terminal.line("")?;
    terminal.table(&rows)?;

    let given = outcomes.iter().flat_map(|outcome| &outcome.answer.measures);
    // A finer measure that is zero on both sides says nothing.
    let measures: BTreeSet<_> =
        given.filter(|(name, value)| !name.contains('.') || **value != 0.0).map(|(name, _)| name).collect();
    if !measures.is_empty() {
        let mut rows = head("Measure");
        rows.extend(measures.into_iter().map(|name| {
            row(name.clone(), outcomes.map(|outcome| outcome.answer.measures.get(name).copied()))
        }));
        terminal.line("")?;
        terminal.table(&rows)?;
    }
    Ok(())
}
