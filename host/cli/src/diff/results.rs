//! Prints how the runs of one sweep differ from those of another.

use crate::json::JsonList;
use crate::json::experiments as json;
use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_experiments::NoteTally;
use tickloom_experiments::results::{Header, Reader};
use tickloom_experiments::stats::{Change, Difference, PairedShares, Shift, odds, shifts};
use tickloom_manifest::Measures;
use tickloom_reports::shell::replay;
use tickloom_reports::words::{
    self, count, counted, figure, finer_measures, heads, interval, is_prominent, notes_of_both, percent,
};

const MAX_GROUPS: u64 = 10;
const COLUMNS: [&str; 4] = ["A", "B", "B - A", "95% interval"];

pub fn print(terminal: &mut Terminal, paths: [&Path; 2]) -> Result<Verdict> {
    let (a, b) = (Reader::open(paths[0])?, Reader::open(paths[1])?);
    let headers = [a.header.clone(), b.header.clone()];
    let declared = headers[0].measures.clone().with(headers[1].measures.clone());
    let mut tallies = [NoteTally::default(), NoteTally::default()];
    let (grid, shifts) = (&headers[0].grid, shifts(a, b, &mut tallies)?);
    if !terminal.json {
        for ((letter, path), header) in ["A", "B"].iter().zip(paths).zip(&headers) {
            let plugins: Vec<_> = header.plugins.iter().map(|plugin| plugin.id.as_str()).collect();
            terminal.line(format!(
                "{letter}: {} ({}; {})",
                path.display(),
                plugins.join(", "),
                words::size(header)
            ))?;
        }
    }
    let (mut list, mut pairs, mut differing, mut changed_groups, mut first) =
        (JsonList::new("groups"), 0, 0, 0, None);
    for shift in shifts {
        let shift = shift?;
        (pairs, differing) = (pairs + shift.pairs, differing + shift.differing);
        changed_groups += u64::from(shift.differing > 0);
        first = first.or(shift.first_difference.clone().map(|difference| (shift.group, difference)));
        if terminal.json {
            list.add(terminal, &json::Shift::new(&headers[0], &shift, odds_in(&shift)))?;
        } else if shift.differing > 0 && changed_groups <= MAX_GROUPS {
            if !grid.axes.is_empty() {
                terminal.line(format!("\nWith {}:", words::settings(&grid.settings(shift.group))))?;
            }
            print_shift(terminal, &declared, &shift)?;
        }
    }
    let notes =
        notes_of_both(&[0, 1].map(|side| [headers[side].notes.clone(), tallies[side].lines()].concat()));
    let unpaired = headers.each_ref().map(|header| header.grid.runs(header.shard) - pairs);
    if terminal.json {
        let first_divergence =
            first.map(|(group, difference)| json::Divergence::new(grid.settings(group), difference));
        let rest =
            json::Comparison { same: differing == 0, first_divergence, pairs, differing, unpaired, notes };
        list.finish(terminal, &rest)?;
    } else {
        if changed_groups > MAX_GROUPS {
            terminal.line(format!(
                "\n{} differ too, which --json lists.",
                counted(changed_groups - MAX_GROUPS, "more setting")
            ))?;
        }
        if !notes.is_empty() {
            terminal.line(format!("\n{}", notes.join("\n")))?;
        }
        print_verdict(terminal, &headers, [pairs, differing], unpaired, first)?;
    }
    Ok(if differing == 0 { Verdict::Fine } else { Verdict::Different })
}

fn print_verdict(
    terminal: &mut Terminal,
    headers: &[Header; 2],
    [pairs, differing]: [u64; 2],
    unpaired: [u64; 2],
    first: Option<(u64, Difference)>,
) -> Result<()> {
    if unpaired != [0, 0] {
        let [a, b] = unpaired.map(|runs| counted(runs, "run"));
        terminal.line(format!("\n{a} of A and {b} of B have no partner, and are left out."))?;
    }
    let Some((group, Difference { seed, field, values: [a, b], .. })) = first else {
        return terminal.line(format!("\nThe results are the same, in all {}.", counted(pairs, "pair")));
    };
    terminal.line("\n* The interval leaves out 0, or a share passes McNemar's test. By chance alone that happens to one figure in twenty.")?;
    terminal.line(format!(
        "The runs differ in {} of {}. The first has `{field}` {a} against {b}:",
        count(differing),
        counted(pairs, "pair")
    ))?;
    headers
        .iter()
        .try_for_each(|it| terminal.line(format!("  {}", replay(&it.recipe, &it.grid.settings(group), seed))))
}

fn print_shift(terminal: &mut Terminal, declared: &Measures, shift: &Shift) -> Result<()> {
    let measures =
        || shift.measures.iter().filter(|(name, _)| is_prominent(declared, name, shift.measures.len()));
    let shares =
        measures().filter_map(|(name, change)| Some(share_row(name, change.restricted_to, &change.shares?)));
    print_table(terminal, "Share of runs with", shares, &[])?;
    let rows = measures().map(|(name, change)| row(name.clone(), change));
    print_table(terminal, "Mean", rows.chain([row("ticks of the run".to_owned(), &shift.ticks)]), &[])?;
    finer_measures(shift.measures.len() - measures().count())
        .iter()
        .try_for_each(|line| terminal.line(line))?;
    let restricted = || measures().filter_map(|(name, change)| Some((name.as_str(), change.restricted_to?)));
    if let Some((_, tick)) = restricted().next() {
        let names = Vec::from_iter(restricted().map(|(name, _)| name)).join("`, `");
        terminal.line(format!(
            "The means of `{names}` are restricted: a run in which the time had not come by tick {tick} counts as {tick}."
        ))?;
    }
    let is_partial = |change: &Change| change.only != [0, 0] && change.restricted_to.is_none();
    for (name, Change { only: [a, b], .. }) in measures().filter(|(_, change)| is_partial(change)) {
        terminal.line(format!(
            "Only A has `{name}` in {}, and only B in {}; its means leave those out.",
            counted(*a, "pair"),
            count(*b)
        ))?;
    }
    if shift.failed != [0, 0] {
        let [a, b] = shift.failed;
        terminal.line(format!(
            "{} failed in A, and {} in B; no figure includes their pairs.",
            counted(a, "run"),
            count(b)
        ))?;
    }

    let has_kinds = shift.phases.iter().any(|kinds| kinds.len() > 1);
    let named = |kind: &str, what: String| {
        if has_kinds { format!("{}: {what}", kind.trim_start_matches("minecraft:")) } else { what }
    };
    let times = shift.phase_ticks.iter().filter(|(_, it)| it.sides.iter().any(|side| side.mean() > 0.0));
    let times = times.map(|((kind, phase), change)| row(named(kind, phase.clone()), change));
    print_table(terminal, "Ticks per phase", times, &[])?;
    let odds_of = odds_in(shift);
    let changes = shift.phase_changes.iter().filter(|((_, (from, _)), _)| !from.is_empty());
    let changes = changes.map(|((kind, way), change)| {
        let odds = odds_of(kind, way).map(|odds| odds.map_or("-".to_owned(), percent));
        [row(named(kind, format!("{} > {}", way.0, way.1)), change), odds.to_vec()].concat()
    });
    print_table(terminal, "Phase changes per run", changes, &["", "odds A", "odds B"])
}

/// Looks up a change's share of all that leave its phase, in A and in B.
fn odds_in(shift: &Shift) -> impl Fn(&String, &(String, String)) -> [Option<f64>; 2] {
    let sides = shift.phases.each_ref();
    let sides = sides.map(|kinds| BTreeMap::from_iter(kinds.iter().map(|(kind, tally)| (kind, odds(tally)))));
    move |kind, way| sides.each_ref().map(|kinds| kinds.get(kind)?.get(way).copied())
}

fn print_table(
    terminal: &mut Terminal,
    title: &str,
    rows: impl Iterator<Item = Vec<String>>,
    more: &[&str],
) -> Result<()> {
    let head = heads([title].into_iter().chain(COLUMNS).chain(more.iter().copied()));
    let rows: Vec<_> = [head].into_iter().chain(rows).collect();
    if rows.len() > 1 { terminal.line("").and_then(|()| terminal.table(&rows)) } else { Ok(()) }
}

fn row(name: String, change: &Change) -> Vec<String> {
    let Change { sides: [a, b], difference, .. } = change;
    let [a, b, mean] =
        [a, b, difference].map(|it| if it.n() > 0 { figure(it.mean()) } else { "-".to_owned() });
    let mean = if difference.mean() > 0.0 { format!("+{mean}") } else { mean };
    let interval = if change.is_none() { "no change".to_owned() } else { interval(difference.ci95()) };
    vec![name, a, b, mean, interval, if change.is_clear() { "*" } else { "" }.to_owned()]
}

fn share_row(name: &str, by: Option<u64>, shares: &PairedShares) -> Vec<String> {
    let points = |share: f64| format!("{:+.1}%", share * 100.0);
    let ([a, b], [low, high]) = (shares.shares(), shares.ci95().map(points));
    let name = by.map_or(name.to_owned(), |tick| format!("{name} by {tick}"));
    let interval = if shares.only == [0, 0] { "no change".to_owned() } else { format!("{low} to {high}") };
    vec![
        name,
        percent(a),
        percent(b),
        points(b - a),
        interval,
        if shares.is_clear() { "*" } else { "" }.to_owned(),
    ]
}
