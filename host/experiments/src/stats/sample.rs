//! The distribution of one measure.

use super::{Moments, share_interval};

/// What a sample needs to know of its group.
pub(super) struct RunCounts {
    /// The runs that did not fail.
    pub completed: u64,
    /// Those that went on to the tick `limit`.
    pub at_limit: u64,
    pub limit: u64,
    pub is_one_run: bool,
}

/// The values of one measure in one group. It takes memory only for distinct values.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// The runs that did not fail, and lack the measure. They are not in the mean.
    pub missing: u64,
    /// For a time, those of them that the tick limit cut off. It may have come later in those, and never
    /// comes in the rest.
    pub cut_off: u64,
    /// The tick limit, if any run reached it.
    pub limit: u64,
    /// The first run with the least value.
    pub least: Extreme,
    /// The first run with the greatest value.
    pub greatest: Extreme,
    /// Each value and how often it came; in order and distinct up to `tidy`.
    counts: Vec<(f64, u64)>,
    tidy: usize,
    moments: Moments,
    /// The runs that have the measure and reached the tick limit.
    at_limit: u64,
    is_time: bool,
    is_one_run: bool,
}

/// What is known of the value at some rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Percentile {
    /// It is this.
    At(f64),
    /// The time had not come by this tick, where the run was cut off.
    Over(u64),
    /// The run ended for good without it.
    Never,
}

/// The odds that a measure is at most some value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The runs in which it is.
    pub hits: u64,
    /// Their share, and the same with the runs that were cut off too soon to tell.
    pub bounds: [f64; 2],
    /// Wilson's 95% interval around both bounds. None for one run, or if the seed changes nothing.
    pub ci95: Option<[f64; 2]>,
}

impl Odds {
    /// The share, if every run tells.
    pub fn share(&self) -> Option<f64> {
        let [low, high] = self.bounds;
        (low == high).then_some(low)
    }
}

/// A value, and the seed that gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Extreme {
    pub value: f64,
    pub seed: u64,
}

/// Bins of one width. Each includes its lower edge and leaves out its upper.
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    /// The lower edge of the first bin.
    pub start: f64,
    /// 1, 2 or 5 times a power of ten, and at least 1 for whole numbers.
    pub width: f64,
    /// The runs in each bin.
    pub counts: Vec<u64>,
}

impl Sample {
    pub(super) fn of(value: f64, seed: u64, at_limit: bool) -> Self {
        let only = Extreme { value, seed };
        Self {
            least: only,
            greatest: only,
            counts: vec![(value, 1)],
            at_limit: at_limit.into(),
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, value: f64, seed: u64, at_limit: bool) {
        self.at_limit += u64::from(at_limit);
        if self.counts.is_empty() || value < self.least.value {
            self.least = Extreme { value, seed };
        }
        if self.counts.is_empty() || value > self.greatest.value {
            self.greatest = Extreme { value, seed };
        }
        match self.counts.last_mut() {
            Some((last, count)) if *last == value => *count += 1,
            _ => self.counts.push((value, 1)),
        }
        if self.counts.len() > 2 * self.tidy + 1024 {
            self.tidy_up();
        }
    }

    pub(super) fn close(&mut self, group: &RunCounts, is_time: bool) {
        self.tidy_up();
        self.counts.iter().for_each(|&(value, count)| self.moments.add_many(value, count));
        self.missing = group.completed - self.n();
        self.cut_off = if is_time { group.at_limit - self.at_limit } else { 0 };
        (self.limit, self.is_time, self.is_one_run) = (group.limit, is_time, group.is_one_run);
    }

    fn tidy_up(&mut self) {
        self.counts.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        self.counts.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            kept.1 += if is_same { next.1 } else { 0 };
            is_same
        });
        self.tidy = self.counts.len();
    }

    /// The runs that have the measure: at least one.
    pub fn n(&self) -> u64 {
        self.moments.n()
    }

    /// The mean of the runs that have the measure.
    pub fn mean(&self) -> f64 {
        self.moments.mean()
    }

    /// The mean with each run that was cut off counted at the tick limit. The true one is no less.
    pub fn mean_at_least(&self) -> f64 {
        let mut moments = self.moments;
        moments.add_many(self.limit as f64, self.cut_off);
        moments.mean()
    }

    /// Whether the measure is the tick in which something happens.
    pub fn is_time(&self) -> bool {
        self.is_time
    }

    /// The sample standard deviation, from two runs on.
    pub fn sd(&self) -> Option<f64> {
        self.moments.sd()
    }

    /// The ends of the mean's 95% confidence interval. None for one run, if the seed changes nothing, or if
    /// a run was cut off.
    pub fn ci95(&self) -> Option<[f64; 2]> {
        self.moments.ci95().filter(|_| !self.is_one_run && self.cut_off == 0)
    }

    /// The runs over which percentiles and odds are taken: for a time, also those that lack it.
    pub fn ranked(&self) -> u64 {
        self.n() + if self.is_time { self.missing } else { 0 }
    }

    /// The nearest-rank percentile. None if it falls among the runs that lack the time.
    pub fn percentile(&self, percent: u8) -> Option<f64> {
        if let Percentile::At(value) = self.bounded_percentile(percent) { Some(value) } else { None }
    }

    /// The same, with what is known of those runs.
    pub fn bounded_percentile(&self, percent: u8) -> Percentile {
        let rank = (self.ranked() * u64::from(percent)).div_ceil(100).max(1);
        let mut seen = 0;
        let found = self.counts.iter().find(|(_, count)| {
            seen += count;
            seen >= rank
        });
        match found {
            Some(&(value, _)) => Percentile::At(value),
            None if rank <= self.n() + self.cut_off => Percentile::Over(self.limit),
            None => Percentile::Never,
        }
    }

    /// The odds of this value or less.
    pub fn odds(&self, at_most: f64) -> Odds {
        let hits =
            self.counts.iter().take_while(|(value, _)| *value <= at_most).map(|(_, count)| count).sum();
        let possible = hits + if at_most.floor() > self.limit as f64 { self.cut_off } else { 0 };
        let runs = self.ranked();
        let ci95 = [share_interval(hits, runs)[0], share_interval(possible, runs)[1]];
        Odds {
            hits,
            bounds: [hits, possible].map(|hits| hits as f64 / runs as f64),
            ci95: (runs > 1 && !self.is_one_run).then_some(ci95),
        }
    }

    /// Each distinct value, in order, and how many runs have it.
    pub fn counts(&self) -> &[(f64, u64)] {
        &self.counts
    }

    /// A histogram with round edges and at most this many bins, or two.
    pub fn histogram(&self, max_bins: usize) -> Histogram {
        self.histogram_up_to(self.greatest.value, max_bins)
    }

    /// The same without a long tail: the last bin is the one that holds `greatest`.
    pub fn histogram_up_to(&self, greatest: f64, max_bins: usize) -> Histogram {
        let (least, max_bins) = (self.least.value, max_bins.max(2));
        let is_whole = self.counts.iter().all(|(value, _)| value.fract() == 0.0);
        let bins = |width: f64| (greatest / width).floor() - (least / width).floor() + 1.0;
        let finest = greatest / max_bins as f64 - least / max_bins as f64;
        let power = if finest > 0.0 { finest.log10().floor() as i32 } else { 0 };
        let power = power.clamp(if is_whole { 0 } else { -300 }, 306);
        let mut widths = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0].map(|lead| lead * 10f64.powi(power)).into_iter();
        let width = widths.find(|&width| bins(width) <= max_bins as f64).unwrap_or(f64::MAX);
        let first = (least / width).floor();
        let mut counts = vec![0; (bins(width) as usize).clamp(1, max_bins)];
        for (value, count) in &self.counts {
            if let Some(bin) = counts.get_mut(((value / width).floor() - first) as usize) {
                *bin += count;
            }
        }
        Histogram { start: first * width, width, counts }
    }
}
