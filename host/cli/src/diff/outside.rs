//! Prints how a table or a log from the game compares.

use super::{Operand, runs};
use crate::json::runs as json;
use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::{Context, Result, bail, ensure};
use tickloom_experiments::compare::{Criteria, Scope};
use tickloom_experiments::outside::{Known, LogCheck, Stay, TableCheck};
use tickloom_reports::words::clock;
use tickloom_reports::words::percent;
use tickloom_run::{Ending, Recipe};

/// Of a log's table. The stays that are ruled out are all listed above it.
const MAX_ROWS: usize = 60;

/// At least one of the two is a table.
pub fn table(
    terminal: &mut Terminal,
    operands: [Operand; 2],
    names: &[String; 2],
    criteria: Criteria,
) -> Result<Verdict> {
    ensure!(
        criteria.scope != Scope::Phases || criteria.tolerance == 0.0,
        "a table's phases are compared tick by tick; leave out --phases or --tolerance"
    );
    let (known, table, side) = match operands {
        [Operand::Table(a), Operand::Table(b)] if b.has_events() && !a.has_events() => {
            (Operand::Table(b), a, 0)
        }
        [known, Operand::Table(table)] => (known, table, 1),
        [Operand::Table(table), known] => (known, table, 0),
        _ => unreachable!("one is a table"),
    };
    let known = match known {
        // The run goes as far as the table does.
        Operand::Scenario(recipe) if recipe.ticks.is_none() => {
            let recipe = Recipe { ticks: Some(table.last_tick()?), ..*recipe };
            Operand::Scenario(Box::new(recipe.with_setting("stop.phase", "").with_setting("stop.event", "")))
        }
        other => other,
    };
    let mut run = None;
    let mut check = match &known {
        Operand::Table(other) => table.check(Known::Table(other), criteria)?,
        other => table.check(Known::Run(Box::new(other.ticks(&mut run)?)), criteria)?,
    };
    if let (Some(Some(Ending::Failed(message))), None) =
        (check.side.as_ref().map(|side| &side.summary.outcome.ending), &check.divergence)
    {
        bail!("{message}");
    }
    check.divergence.iter_mut().for_each(|divergence| divergence.values.rotate_left(1 - side));
    if terminal.json {
        terminal.json(&json::TableCheck::new(&check))?;
    } else {
        print_table_check(terminal, &check, names, side, criteria)?;
    }
    Ok(if check.divergence.is_none() { Verdict::Fine } else { Verdict::Different })
}

/// `side` is the table's.
fn print_table_check(
    terminal: &mut Terminal,
    check: &TableCheck,
    names: &[String; 2],
    side: usize,
    criteria: Criteria,
) -> Result<()> {
    let listed =
        |names: &mut dyn Iterator<Item = &String>| Vec::from_iter(names.map(String::as_str)).join(", ");
    terminal.line(format!("A: {}\nB: {}\n", names[0], names[1]))?;
    match (&check.divergence, check.ticks) {
        (None, ticks) => {
            let (first, last) = ticks.unwrap_or_default();
            terminal.line(format!("{}, from tick {first} through tick {last}.", runs::sameness(criteria)))?;
        }
        (Some(divergence), ticks) => {
            runs::print_divergence(terminal, divergence, &[])?;
            check
                .line
                .iter()
                .try_for_each(|line| terminal.line(format!("That is line {line} of {}.", names[side])))?;
            if !check.also_differing.is_empty() {
                terminal.line(format!(
                    "In that tick these differ too: {}.",
                    listed(&mut check.also_differing.iter())
                ))?;
            }
            if ticks.is_some_and(|(first, _)| first == divergence.tick) {
                terminal.line("They differ from the first row on. Give both the same seeds and start, and count ticks from 1: see docs/comparing.md.")?;
            }
        }
    }
    let is_of_listed_kind =
        |name: &str| name.split_once('.').is_some_and(|(kind, _)| check.compared.contains(kind));
    let mut compared = check.compared.iter().filter(|name| !is_of_listed_kind(name));
    terminal.line(format!("\nCompared: {}.", listed(&mut compared)))?;
    check.all_notes().try_for_each(|note| terminal.line(note))
}

pub fn log(
    terminal: &mut Terminal,
    rules: &Operand,
    text: &str,
    [scenario, name]: [&String; 2],
    criteria: Criteria,
) -> Result<Verdict> {
    ensure!(
        criteria.tolerance == 0.0,
        "a log's times are good to a second, which is allowed for; leave out --tolerance"
    );
    let no_rules = || {
        format!(
            "{name} is no trace, and no CSV or JSON Lines file with a `tick`; if it is a log of the game, hold it against a scenario"
        )
    };
    let check = LogCheck::new(&rules.recipe()?.with_context(no_rules)?, name, text)?;
    if terminal.json {
        terminal.json(&json::LogCheck::new(&check))?;
    } else {
        print_log_check(terminal, &check, scenario, name)?;
    }
    Ok(if check.is_possible() { Verdict::Fine } else { Verdict::Different })
}

fn print_log_check(terminal: &mut Terminal, check: &LogCheck, scenario: &str, name: &str) -> Result<()> {
    terminal.line(check.headline(scenario))?;
    for stay in check.stays.iter().filter(|stay| stay.is_impossible()) {
        terminal.line(format!(
            "  {name}:{}: {} after {}; {}.",
            stay.line,
            stay.phase,
            clock(stay.tick),
            stay.remark()
        ))?;
    }
    terminal.line(check.method())?;
    check.notes.iter().try_for_each(|note| terminal.line(note))?;
    let seconds = |ticks: u64| format!("{:.0} s", ticks as f64 / 20.0);
    let row = |stay: &Stay| {
        let range = check
            .durations
            .get(&stay.phase)
            .and_then(|all| Some(format!("{} to {}", seconds(*all.first()?), seconds(*all.last()?))));
        vec![
            stay.fight.to_string(),
            clock(stay.tick),
            stay.phase.clone(),
            stay.end.as_ref().map(|(_, ticks)| seconds(*ticks)).unwrap_or_default(),
            range.unwrap_or_default(),
            stay.rank.map(percent).unwrap_or_default(),
            stay.remark(),
        ]
    };
    let head =
        ["fight", "from", "phase", "lasts", "in the runs", "longer than", ""].map(String::from).to_vec();
    terminal.line("")?;
    terminal.table(&Vec::from_iter([head].into_iter().chain(check.stays.iter().take(MAX_ROWS).map(row))))?;
    if check.stays.len() > MAX_ROWS {
        terminal.line(format!("  and {} more, which --json lists", check.stays.len() - MAX_ROWS))?;
    }
    Ok(())
}
