//! Figures and settings as people read them.

use indicatif::HumanCount;
use tickloom_experiments::results::{Header, Shard};
use tickloom_manifest::Measures;

/// `20,000`
pub fn count(number: u64) -> String {
    HumanCount(number).to_string()
}

/// `1 run`, `20,000 runs`
pub fn counted(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", count(number), if number == 1 { "" } else { "s" })
}

/// An estimate, to five digits.
pub fn figure(number: f64) -> String {
    rounded(number, 5)
}

/// What a run measured, to ten digits.
pub fn value(number: f64) -> String {
    if number != 0.0 && number.abs() < 1e-9 { format!("{number:.1e}") } else { rounded(number, 10) }
}

/// To so many digits, with zeros in place of the others: `4,560`.
pub fn roughly(number: f64, digits: i32) -> String {
    let unit = 10_f64.powi(number.abs().max(1e-9).log10().floor() as i32 + 1 - digits);
    if number >= 0.0 && unit >= 1.0 {
        count(((number / unit).round() * unit) as u64)
    } else {
        rounded(number, digits)
    }
}

/// Digits before the point are all kept.
fn rounded(number: f64, digits: i32) -> String {
    let decimals = (digits - 1 - number.abs().max(1e-9).log10().floor() as i32).max(0) as usize;
    let text = format!("{number:.decimals$}");
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// The ends of an interval, with enough digits to tell them apart.
pub fn interval(ends: Option<[f64; 2]>) -> String {
    ends.map_or("-".to_owned(), |[low, high]| {
        let show = if figure(low) == figure(high) { value } else { figure };
        format!("{} to {}", show(low), show(high))
    })
}

/// A share is written as 0% or 100% only if it is exactly that.
pub fn percent(share: f64) -> String {
    let from_the_ends = share.min(1.0 - share) * 100.0;
    let decimals = if from_the_ends < 1e-9 { 0 } else { (-from_the_ends.log10()).ceil().max(1.0) as usize };
    format!("{:.decimals$}%", share * 100.0)
}

/// Ticks as time in the game: `1:23.45`, or `2:00:00` from an hour on.
pub fn clock(ticks: u64) -> String {
    let seconds = ticks / 20;
    match seconds / 3600 {
        0 => format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, ticks % 20 * 5),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `a=1, b=2`
pub fn settings(settings: &[(String, String)]) -> String {
    settings.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
}

/// How many runs a sweep has, and why.
pub fn size(Header { grid, shard, .. }: &Header) -> String {
    let seeds = match grid.seed_count() {
        1 => format!("seed {}", grid.seeds.start),
        _ => format!("seeds {:?}", grid.seeds),
    };
    let groups = if grid.axes.is_empty() {
        String::new()
    } else {
        format!("{} with ", counted(grid.groups(), "setting"))
    };
    let part = if *shard == Shard::WHOLE { String::new() } else { format!("shard {shard} of ") };
    format!("{}: {part}{groups}{seeds}", counted(grid.runs(*shard), "run"))
}

/// Whether to print a measure, among so many in all. Where there are many, they would bury the headlines.
pub fn is_prominent(declared: &Measures, name: &str, measures: usize) -> bool {
    measures <= 30 || declared.get(name).headline
}

/// The notes of two sides, once each. One that a single side has is marked with its letter.
pub fn notes_of_both([a, b]: &[Vec<String>; 2]) -> Vec<String> {
    let of_a = a.iter().map(|note| if b.contains(note) { note.clone() } else { format!("A: {note}") });
    of_a.chain(b.iter().filter(|note| !a.contains(note)).map(|note| format!("B: {note}"))).collect()
}

/// A line on the measures that were not printed, if there are any.
pub fn finer_measures(hidden: usize) -> Option<String> {
    (hidden > 0).then(|| format!("  and {}, which --json lists", counted(hidden as u64, "finer measure")))
}

/// A table's first row.
pub fn heads<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_hides_nothing() {
        assert_eq!(
            [3327.449, 1_234_567.8, 0.000_123_456, -1e-20, 200.0].map(figure),
            ["3327.4", "1234568", "0.00012346", "0", "200"]
        );
        assert_eq!(
            [0.0, 0.00005, 0.25, 0.9997, 1.0].map(percent),
            ["0%", "0.005%", "25.0%", "99.97%", "100%"]
        );
    }
}
