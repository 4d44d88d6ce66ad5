//! What one run came to.

use crate::Text;
use crate::words::{clock, finer_measures, is_prominent, roughly, value};
use tickloom_experiments::what_if::Obstacle;
use tickloom_run::{Ending, Outcome, Setup, Summary};

const MAX_OBSTACLES_SHOWN: usize = 2;
const MAX_STAND_INS_SHOWN: usize = 20;
const MAX_MEASURES_IN_A_LINE: usize = 4;

/// The plugins' own lines, or if they have none, their first measures.
pub fn answer(setup: &Setup, outcome: &Outcome) -> Text {
    let (mut text, declared) = (Text::default(), setup.measures());
    outcome.answer.lines.iter().for_each(|line| text.line(line));
    if outcome.answer.lines.is_empty() {
        let headlines = outcome.answer.measures.iter().filter(|(name, _)| declared.get(name).headline);
        let figures =
            headlines.take(MAX_MEASURES_IN_A_LINE).map(|(name, it)| format!(", `{name}` is {}", value(*it)));
        text.line(format!("At tick {}{}.", outcome.ticks, String::from_iter(figures)));
    }
    text
}

/// The scenario's description, these notes, and the plugins.
pub fn what_ran(setup: &Setup, notes: &[String]) -> Text {
    let mut text = Text::default();
    if !setup.description().is_empty() {
        text.line(setup.description());
    }
    notes.iter().for_each(|note| text.line(note));
    let plugins: Vec<_> = setup.lineup().plugins().iter().map(|plugin| plugin.id()).collect();
    text.line(format!("Plugins: {}.", plugins.join(", ")));
    text
}

/// The worst of them.
pub fn obstacles(obstacles: &[Obstacle]) -> Text {
    let mut text = Text::default();
    if !obstacles.is_empty() {
        text.line("\nWhat holds it back, by a short run without each:");
    }
    obstacles.iter().take(MAX_OBSTACLES_SHOWN).for_each(|Obstacle { label, value, gain, .. }| {
        let gain = match *gain {
            Some(gain @ ..2.0) => format!("+{:.0}%, to ", gain * 100.0),
            Some(gain) => format!("{} times as much, ", roughly(gain + 1.0, 2)),
            None => String::new(),
        };
        text.line(format!("  - {label}: {gain}{}", roughly(*value, 2)))
    });
    text
}

/// Remarks, the last tick, the measures and the digest; nothing for a run that failed.
pub fn ending(setup: &Setup, summary: &Summary) -> Text {
    let mut text = Text::default();
    let Summary { outcome, digest, stand_ins, .. } = summary;
    if matches!(outcome.ending, Some(Ending::Failed(_))) {
        return text;
    }
    if !stand_ins.is_empty() {
        text.line("\nBlocks that the rules do not know, in the chunks that the run read ([blocks] in a scenario can say otherwise):");
        let rows = stand_ins.iter().take(MAX_STAND_INS_SHOWN);
        text.table(
            &rows
                .map(|it| {
                    vec![
                        it.count.to_string(),
                        it.block.clone(),
                        format!("taken for {} by {}", it.taken_for, it.plugin),
                    ]
                })
                .collect::<Vec<_>>(),
        );
        if stand_ins.len() > MAX_STAND_INS_SHOWN {
            text.line(format!(
                "  and {} rarer kinds, which --json lists",
                stand_ins.len() - MAX_STAND_INS_SHOWN
            ));
        }
    }
    summary.remarks().iter().for_each(|remark| text.line(format!("\n{remark}")));
    text.line(format!(
        "\nStopped at tick {} ({}), {}.",
        outcome.ticks,
        clock(outcome.ticks),
        why_it_ended(setup, outcome.ending.as_ref())
    ));
    let measures = &outcome.answer.measures;
    let declared = setup.measures();
    let shown = measures.iter().filter(|(name, _)| is_prominent(&declared, name, measures.len()));
    let rows: Vec<_> = shown.map(|(name, value)| vec![name.clone(), value.to_string()]).collect();
    text.table(&rows);
    finer_measures(measures.len() - rows.len()).iter().for_each(|line| text.line(line));
    text.line(format!("Digest {digest}"));
    text
}

/// Finishes the sentence "Stopped at tick N, …".
pub fn why_it_ended(setup: &Setup, ending: Option<&Ending>) -> String {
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
