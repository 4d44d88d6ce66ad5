//! Which of a sweep's figures to tell.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use tickloom_experiments::results::Header;
use tickloom_experiments::stats::{Group, Sample};

/// What the user asks to hear of a sweep.
pub struct Wanted {
    /// The measures to show in detail.
    pub measures: Vec<String>,
    /// The values for which to give the odds of being at most that.
    pub by: Vec<f64>,
}

impl Wanted {
    /// The measures to show in detail: those asked for, the scenario's, or the likeliest of these groups.
    pub(super) fn chosen(&self, header: &Header, groups: &[Group]) -> Vec<String> {
        if !self.measures.is_empty() {
            return self.measures.clone();
        }
        let any = || groups.iter().find_map(|group| group.measures.keys().next().cloned());
        Vec::from_iter(
            header.measure.clone().or_else(|| varying(header, groups).into_iter().next()).or_else(any),
        )
    }
}

/// The measures that are not the same in all runs of these groups: headlines first, and of those the
/// times, from the last to come.
pub fn varying(header: &Header, groups: &[Group]) -> Vec<String> {
    let mut ranked = Vec::new();
    for name in BTreeSet::from_iter(groups.iter().flat_map(|group| group.measures.keys())) {
        let samples = || groups.iter().filter_map(|group| group.measures.get(name));
        let least = samples().map(|it| it.least.value).fold(f64::MAX, f64::min);
        let greatest = samples().map(|it| it.greatest.value).fold(f64::MIN, f64::max);
        let runs: u64 = groups.iter().map(|group| group.runs - group.failed).sum();
        if least < greatest || samples().map(Sample::n).sum::<u64>() < runs {
            ranked.push((
                !header.measures.get(name).headline,
                Reverse(header.measures.is_time(name).then_some(greatest as i64)),
                name,
            ));
        }
    }
    ranked.sort();
    ranked.into_iter().map(|(.., name)| name.clone()).collect()
}
