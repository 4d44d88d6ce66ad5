//! A sweep's answer in a sentence.

use super::detail::{mean, odds_of_flag, with_clock};
use crate::words::{self, counted, interval, percent, value};
use tickloom_experiments::results::Header;
use tickloom_experiments::stats::{Group, Percentile, Sample};

/// Of one measure in one group, which is the best if there are several.
pub fn headline(header: &Header, name: &str, group: &Group) -> Option<String> {
    let (sample, grid) = (group.measures.get(name)?, &header.grid);
    let runs = counted(group.runs - group.failed, "run");
    let figure = if group.runs == 1 || group.is_one_run {
        format!("`{name}` is {}", with_clock(sample.is_time(), sample.mean()))
    } else if header.measures.is_flag(name) {
        let (runs, interval) = (counted(sample.n(), "run"), &odds_of_flag(sample)[2]);
        format!("`{name}` in {} of {runs} (95% interval {interval})", percent(sample.mean()))
    } else if sample.is_time() {
        let [early, median, late] = [5, 50, 95].map(|percent| time(sample, percent));
        format!("`{name}` has a median of {median} in {runs}, and nine in ten lie from {early} to {late}")
    } else {
        let (runs, interval) = (counted(sample.n(), "run"), interval(sample.ci95()));
        format!("`{name}` has a mean of {} in {runs} (95% interval {interval})", mean(sample))
    };
    if grid.axes.is_empty() {
        // They tell what became of the other runs.
        let flags = group.measures.iter().filter(|(other, sample)| {
            [name, other].iter().all(|it| header.measures.is_flag(it))
                && *other != name
                && sample.mean() > 0.0
        });
        let flags =
            Vec::from_iter(flags.map(|(name, sample)| format!("`{name}` in {}", percent(sample.mean()))));
        let others =
            if flags.is_empty() { String::new() } else { format!(" Besides, {}.", flags.join(", ")) };
        return Some(format!("{figure}.{others}"));
    }
    let caution = if group.runs == 1 || group.is_one_run { "" } else { " Other seeds may favour another." };
    Some(format!(
        "Of {}, `{name}` is {} at {}. There {figure}.{caution}",
        counted(grid.groups(), "setting"),
        if sample.is_time() { "earliest" } else { "greatest" },
        words::settings(&grid.settings(group.number))
    ))
}

fn time(sample: &Sample, percent: u8) -> String {
    match sample.bounded_percentile(percent) {
        Percentile::At(tick) => with_clock(true, tick),
        Percentile::Over(limit) => format!("over {}", value(limit as f64)),
        Percentile::Never => "never".to_owned(),
    }
}
