//! Prints a sweep in which only the seed varies.

use super::report::Report;
use crate::shell::replay;
use crate::terminal::{Terminal, clock};
use crate::words::{counted, figure, finer_measures, heads, interval, is_prominent, percent, value};
use anyhow::Result;
use tickloom_experiments::results::Header;
use tickloom_experiments::stats::{Group, Histogram, Sample, is_time, share_interval};

const MOST_BINS: usize = 16;
const BAR_WIDTH: u64 = 40;
/// In seconds. Those within a measure's spread stand in for `--by`.
const ROUND_TIMES: [u64; 12] = [5, 15, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600];

pub fn print(terminal: &mut Terminal, report: &Report, header: &Header, group: &Group) -> Result<()> {
    let chosen = report.chosen(header, std::slice::from_ref(group));
    let is_shown = |name: &String| is_prominent(name, group.measures.len()) || chosen.contains(name);
    let shown: Vec<_> = group.measures.iter().filter(|(name, _)| is_shown(name)).collect();
    if group.is_one_run {
        terminal.line("Every seed gave the same measures, so there is no spread to report.")?;
    }
    let has_spread = group.runs > 1 && !group.is_one_run;
    let mut rows = Vec::new();
    if has_spread && !shown.is_empty() {
        rows.push(heads([
            "measure",
            "runs",
            "mean",
            "95% interval",
            "sd",
            "least",
            "5%",
            "25%",
            "median",
            "75%",
            "95%",
            "greatest",
        ]));
    }
    rows.extend(shown.iter().map(|(name, sample)| {
        [vec![(*name).clone()], if has_spread { spread(sample) } else { vec![value(sample.mean())] }].concat()
    }));
    terminal.line("")?;
    terminal.table(&rows)?;
    finer_measures(group.measures.len() - shown.len()).iter().try_for_each(|line| terminal.line(line))?;
    for (name, sample) in shown.iter().filter(|(_, sample)| sample.missing > 0) {
        terminal.line(format!("{} lack `{name}`. {}", counted(sample.missing, "run"), on_lacking(name)))?;
    }
    for (name, sample) in
        chosen.iter().filter(|_| has_spread).filter_map(|name| group.measures.get_key_value(name))
    {
        terminal.line(format!("\n{name}"))?;
        print_histogram(terminal, sample)?;
        print_odds(terminal, name, sample, &report.by)?;
        let greatest = if sample.ranked() > sample.n() { "Greatest that came" } else { "Greatest" };
        terminal.line("")?;
        for (word, extreme) in [("Least", sample.least), (greatest, sample.greatest)] {
            let command = replay(&header.recipe, &[], extreme.seed);
            terminal.line(format!("{word}, {}:\n  {command}", with_clock(name, extreme.value)))?;
        }
    }
    Ok(())
}

/// What the runs that lack a measure do to its figures.
pub fn on_lacking(name: &str) -> &'static str {
    if is_time(name) {
        "Percentiles and odds count those as \"never\"; the mean leaves them out, and so is too low."
    } else {
        "Its figures are those of the other runs."
    }
}

/// A percentile that falls among the runs in which the time never came is `never`.
pub fn percentile(sample: &Sample, percent: u8) -> String {
    sample.percentile(percent).map_or("never".to_owned(), figure)
}

/// A value, and for a time also the clock.
pub fn with_clock(name: &str, number: f64) -> String {
    if is_time(name) && number >= 0.0 {
        format!("{} ({})", value(number), clock(number as u64))
    } else {
        value(number)
    }
}

fn spread(sample: &Sample) -> Vec<String> {
    let sd = sample.sd().map_or("-".to_owned(), figure);
    let moments = [sample.n().to_string(), figure(sample.mean()), interval(sample.ci95()), sd];
    moments
        .into_iter()
        .chain([0, 5, 25, 50, 75, 95, 100].map(|percent| percentile(sample, percent)))
        .collect()
}

fn print_histogram(terminal: &mut Terminal, sample: &Sample) -> Result<()> {
    let top = sample.percentile(99).unwrap_or(sample.greatest.value);
    let Histogram { start, width, counts } = sample.histogram_up_to(top, MOST_BINS);
    let is_whole = sample.counts().iter().all(|(value, _)| value.fract() == 0.0);
    let edge = |bin: usize| start + width * bin as f64;
    let label = |bin: usize| match (is_whole, width) {
        (true, 1.0) => value(edge(bin)),
        _ => format!("{} to {}", value(edge(bin)), value(edge(bin + 1) - if is_whole { 1.0 } else { 0.0 })),
    };
    let mut bins: Vec<_> = counts.iter().enumerate().map(|(bin, &runs)| (label(bin), runs)).collect();
    let tail = (format!("{} or more", value(edge(counts.len()))), sample.n() - counts.iter().sum::<u64>());
    bins.extend(
        [tail, ("never".to_owned(), sample.ranked() - sample.n())].into_iter().filter(|bin| bin.1 > 0),
    );
    let tallest = bins.iter().map(|bin| bin.1).max().unwrap_or(1);
    let widest = bins.iter().map(|bin| bin.0.len()).max().unwrap_or(0);
    let row = |(label, runs): (String, u64)| {
        let bar = "█".repeat((runs * BAR_WIDTH).div_ceil(tallest) as usize);
        vec![format!("{label:>widest$}"), percent(runs as f64 / sample.ranked() as f64), bar]
    };
    terminal.table(&bins.into_iter().map(row).collect::<Vec<_>>())
}

fn print_odds(terminal: &mut Terminal, name: &str, sample: &Sample, by: &[f64]) -> Result<()> {
    let is_within =
        |ticks: &f64| is_time(name) && (sample.least.value..sample.greatest.value).contains(ticks);
    let round = ROUND_TIMES.map(|seconds| (seconds * 20) as f64).into_iter().filter(is_within);
    let limits: Vec<_> = if by.is_empty() { round.collect() } else { by.to_vec() };
    let row = |limit: &f64| {
        let (hits, runs) = (sample.at_most(*limit), sample.ranked());
        let [low, high] = share_interval(hits, runs).map(percent);
        vec![
            with_clock(name, *limit),
            percent(hits as f64 / runs as f64),
            format!("{low} to {high}"),
            hits.to_string(),
        ]
    };
    if limits.is_empty() {
        return Ok(());
    }
    let head = heads([if is_time(name) { "by tick" } else { "at most" }, "odds", "95% interval", "runs"]);
    terminal.line("")?;
    terminal.table(&[head].into_iter().chain(limits.iter().map(row)).collect::<Vec<_>>())
}
