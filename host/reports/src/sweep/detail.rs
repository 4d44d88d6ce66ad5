//! Tells of a sweep in which only the seed varies.

use super::wanted::Wanted;
use crate::Text;
use crate::shell::replay;
use crate::words::clock;
use crate::words::{counted, figure, finer_measures, heads, interval, is_prominent, percent, value};
use tickloom_experiments::results::Header;
use tickloom_experiments::stats::{Group, Histogram, Odds, Percentile, Sample};

const MAX_BINS: usize = 16;
const BAR_WIDTH: u64 = 40;
/// In seconds. Those within a measure's spread stand in for `--by`.
const ROUND_TIMES: [u64; 12] = [5, 15, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600];

pub fn write(text: &mut Text, wanted: &Wanted, header: &Header, group: &Group) {
    let chosen = wanted.chosen(header, std::slice::from_ref(group));
    let is_shown =
        |name: &String| is_prominent(&header.measures, name, group.measures.len()) || chosen.contains(name);
    let shown: Vec<_> = group.measures.iter().filter(|(name, _)| is_shown(name)).collect();
    if group.is_one_run {
        text.line("Every seed gave the same measures, so there is no spread to report.");
    }
    let has_spread = group.runs > 1 && !group.is_one_run;
    let hidden = group.measures.len() - shown.len();
    let (mut flags, shown): (Vec<_>, Vec<_>) =
        shown.into_iter().partition(|(name, _)| has_spread && header.measures.is_flag(name));
    if !flags.is_empty() {
        flags.sort_by(|a, b| b.1.mean().total_cmp(&a.1.mean()));
        let rows = flags.iter().map(|(name, sample)| [vec![(*name).clone()], odds_of_flag(sample)].concat());
        text.line("");
        text.table(&Vec::from_iter(
            [heads(["measure", "runs", "odds", "95% interval"])].into_iter().chain(rows),
        ));
    }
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
    text.line("");
    text.table(&rows);
    finer_measures(hidden).iter().for_each(|line| text.line(line));
    for (name, sample) in shown.iter().filter(|(_, sample)| sample.missing > 0) {
        text.line(on_lacking(name, sample.is_time(), sample.missing, sample.cut_off));
    }
    for (name, sample) in
        chosen.iter().filter(|_| has_spread).filter_map(|name| group.measures.get_key_value(name))
    {
        text.line(title(header, name));
        if !header.measures.is_flag(name) {
            write_histogram(text, sample);
        }
        write_odds(text, sample, &wanted.by);
        let greatest = if sample.ranked() > sample.n() { "Greatest that came" } else { "Greatest" };
        text.line("");
        for (word, extreme) in [("Least", sample.least), (greatest, sample.greatest)] {
            let command = replay(&header.recipe, &[], extreme.seed);
            text.line(format!("{word}, {}:\n  {command}", with_clock(sample.is_time(), extreme.value)));
        }
    }
}

/// The runs that have a flag, the odds that it is set, and their interval.
pub fn odds_of_flag(sample: &Sample) -> Vec<String> {
    let unset = sample.odds(0.0).ci95;
    let interval =
        unset.map_or("-".to_owned(), |[low, high]| [1.0 - high, 1.0 - low].map(percent).join(" to "));
    vec![sample.n().to_string(), percent(sample.mean()), interval]
}

/// A measure's name, with its unit.
pub fn title(header: &Header, name: &str) -> String {
    let unit = header.measures.get(name).unit.as_ref().map(|unit| format!(" ({unit})"));
    format!("\n{name}{}", unit.unwrap_or_default())
}

/// What the runs that lack a measure do to its figures. `cut_off` are among the `missing`.
pub fn on_lacking(name: &str, is_time: bool, missing: u64, cut_off: u64) -> String {
    let mut words =
        format!("{} lack{} `{name}`.", counted(missing, "run"), if missing == 1 { "s" } else { "" });
    if !is_time {
        return words + " Its figures are those of the other runs.";
    }
    if cut_off > 0 {
        let runs = counted(cut_off, "run");
        words += &format!(" The tick limit cut {runs} off, so later figures are only bounds; raise --ticks.");
    }
    if missing > cut_off {
        let runs = counted(missing - cut_off, "run");
        words += &format!(
            " {runs} ended without it: percentiles and odds count those as \"never\", and the mean leaves them out."
        );
    }
    words
}

pub fn percentile(sample: &Sample, percent: u8) -> String {
    match sample.bounded_percentile(percent) {
        Percentile::At(value) => figure(value),
        Percentile::Over(limit) => format!("over {limit}"),
        Percentile::Never => "never".to_owned(),
    }
}

/// The mean, or its lower bound if runs were cut off.
pub fn mean(sample: &Sample) -> String {
    format!("{}{}", if sample.cut_off > 0 { "over " } else { "" }, figure(sample.mean_at_least()))
}

/// The share, or its bounds if runs were cut off too soon to tell.
pub fn share(odds: &Odds) -> String {
    odds.share().map_or_else(|| odds.bounds.map(percent).join(" to "), percent)
}

/// A value, and for a time also the clock.
pub fn with_clock(is_time: bool, number: f64) -> String {
    if is_time && number >= 0.0 {
        format!("{} ({})", value(number), clock(number as u64))
    } else {
        value(number)
    }
}

fn spread(sample: &Sample) -> Vec<String> {
    let sd = sample.sd().filter(|_| sample.cut_off == 0).map_or("-".to_owned(), figure);
    let moments = [sample.n().to_string(), mean(sample), interval(sample.ci95()), sd];
    moments
        .into_iter()
        .chain([0, 5, 25, 50, 75, 95, 100].map(|percent| percentile(sample, percent)))
        .collect()
}

fn write_histogram(text: &mut Text, sample: &Sample) {
    let top = sample.percentile(99).unwrap_or(sample.greatest.value);
    let Histogram { start, width, counts } = sample.histogram_up_to(top, MAX_BINS);
    let is_whole = sample.counts().iter().all(|(value, _)| value.fract() == 0.0);
    let edge = |bin: usize| start + width * bin as f64;
    let label = |bin: usize| match (is_whole, width) {
        (true, 1.0) => value(edge(bin)),
        _ => format!("{} to {}", value(edge(bin)), value(edge(bin + 1) - if is_whole { 1.0 } else { 0.0 })),
    };
    let mut bins: Vec<_> = counts.iter().enumerate().map(|(bin, &runs)| (label(bin), runs)).collect();
    let tail = (format!("{} or more", value(edge(counts.len()))), sample.n() - counts.iter().sum::<u64>());
    let cut_off = (format!("over {}", sample.limit), sample.cut_off);
    let never = ("never".to_owned(), sample.ranked() - sample.n() - sample.cut_off);
    bins.extend([tail, cut_off, never].into_iter().filter(|bin| bin.1 > 0));
    let tallest = bins.iter().map(|bin| bin.1).max().unwrap_or(1);
    let widest = bins.iter().map(|bin| bin.0.len()).max().unwrap_or(0);
    let row = |(label, runs): (String, u64)| {
        let bar = "█".repeat((runs * BAR_WIDTH).div_ceil(tallest) as usize);
        vec![format!("{label:>widest$}"), percent(runs as f64 / sample.ranked() as f64), bar]
    };
    text.table(&bins.into_iter().map(row).collect::<Vec<_>>())
}

fn write_odds(text: &mut Text, sample: &Sample, by: &[f64]) {
    let is_within =
        |ticks: &f64| sample.is_time() && (sample.least.value..sample.greatest.value).contains(ticks);
    let round = ROUND_TIMES.map(|seconds| (seconds * 20) as f64).into_iter().filter(is_within);
    let limits: Vec<_> = if by.is_empty() { round.collect() } else { by.to_vec() };
    let row = |limit: &f64| {
        let odds = sample.odds(*limit);
        let interval = odds.ci95.map_or("-".to_owned(), |ends| ends.map(percent).join(" to "));
        vec![with_clock(sample.is_time(), *limit), share(&odds), interval, odds.hits.to_string()]
    };
    if limits.is_empty() {
        return;
    }
    let head = heads([if sample.is_time() { "by tick" } else { "at most" }, "odds", "95% interval", "runs"]);
    text.line("");
    text.table(&[head].into_iter().chain(limits.iter().map(row)).collect::<Vec<_>>())
}
