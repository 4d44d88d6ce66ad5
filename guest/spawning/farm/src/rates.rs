//! Rates with error bars, by the method of batch means.

use crate::sky::DAY;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_HOUR: u64 = 72_000;
const FIRST_BATCH_TICKS: u64 = 25;
/// At this number, neighbouring batches are joined.
const MAX_BATCHES: usize = 64;
/// With fewer events, an error that looks small may be luck.
const LEAST_COUNTED: f64 = 100.0;
/// What has not happened in so many ticks, a night included, is not waited for.
const FRUITLESS: u64 = 24_000;

/// Counters, kept apart for consecutive batches of ticks.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Series {
    ticks: u64,
    batch_ticks: u64,
    full: Vec<Vec<u64>>,
    current: Vec<u64>,
}

impl Series {
    pub fn new(counters: usize) -> Self {
        Self { ticks: 0, batch_ticks: FIRST_BATCH_TICKS, full: Vec::new(), current: vec![0; counters] }
    }

    /// One whose batches divide a day, for [`Window::by_days`].
    pub fn for_days(counters: usize) -> Self {
        Self { batch_ticks: DAY as u64 / MAX_BATCHES as u64, ..Self::new(counters) }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    #[inline]
    pub fn add(&mut self, counter: usize) {
        self.current[counter] += 1;
    }

    /// Takes back an [`Self::add`] of the same tick.
    pub fn retract(&mut self, counter: usize) {
        self.current[counter] -= 1;
    }

    pub fn end_tick(&mut self) {
        self.ticks += 1;
        if self.ticks < (self.full.len() as u64 + 1) * self.batch_ticks {
            return;
        }
        self.full.push(self.current.clone());
        self.current.fill(0);
        if self.full.len() == MAX_BATCHES {
            let join = |pair: &[Vec<u64>]| pair[0].iter().zip(&pair[1]).map(|(a, b)| a + b).collect();
            self.full = self.full.chunks(2).map(join).collect();
            self.batch_ticks *= 2;
        }
    }

    pub fn window(&self, settle: u64) -> Window<'_> {
        let left_out = settle.div_ceil(self.batch_ticks).min(self.full.len() as u64 / 2);
        let skipped = left_out * self.batch_ticks;
        Window { series: self, period: 1, left_out: left_out as usize, skipped, ticks: self.ticks - skipped }
    }
}

/// The part of a run that rates are taken from.
pub struct Window<'a> {
    series: &'a Series,
    left_out: usize,
    /// After so many batches the rate is expected to be the same again.
    period: usize,
    /// The ticks before it.
    pub skipped: u64,
    pub ticks: u64,
}

/// Events an hour, with the standard error.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_hour: f64,
    pub error: f64,
}

impl Window<'_> {
    /// From two days on, takes what differs between day and night for no error.
    pub fn by_days(self) -> Self {
        let period = (DAY as u64 / self.series.batch_ticks).max(1) as usize;
        Self { period: if self.series.full.len() - self.left_out >= 2 * period { period } else { 1 }, ..self }
    }

    /// The count over the whole run.
    pub fn total(&self, counters: &[usize]) -> u64 {
        self.series.full.iter().chain([&self.series.current]).map(|batch| sum(batch, counters)).sum()
    }

    pub fn rate(&self, counters: &[usize]) -> Rate {
        let rest = sum(&self.series.current, counters) as f64;
        self.estimate(&self.batches(counters), self.period, rest, self.ticks)
    }

    /// Whether the rate's error is within a share of it, or no longer run would make it so: there is no rate, or no steady one.
    pub fn is_settled(&self, counters: &[usize], precision: f64) -> bool {
        let Rate { per_hour, error } = self.rate(counters);
        let count = per_hour * self.ticks as f64 / TICKS_PER_HOUR as f64;
        count >= LEAST_COUNTED && error <= precision * per_hour
            || count == 0.0 && self.ticks >= FRUITLESS
            || self.series.ticks >= TICKS_PER_HOUR && self.drift(counters).is_some()
    }

    /// The rates of the window's first and last thirds, if they differ by more than chance explains.
    pub fn drift(&self, counters: &[usize]) -> Option<(Rate, Rate)> {
        let batches = self.batches(counters);
        let third = Some(batches.len() / 3).filter(|&third| third >= 5)?;
        let rate = |part| self.estimate(part, 1, 0.0, third as u64 * self.series.batch_ticks);
        let (early, late) = (rate(&batches[..third]), rate(&batches[batches.len() - third..]));
        ((early.per_hour - late.per_hour).abs() > 3.5 * early.error.hypot(late.error))
            .then_some((early, late))
    }

    fn batches(&self, counters: &[usize]) -> Vec<f64> {
        self.series.full[self.left_out..].iter().map(|batch| sum(batch, counters) as f64).collect()
    }

    fn estimate(&self, batches: &[f64], period: usize, rest: f64, ticks: u64) -> Rate {
        let (sum, count) = (batches.iter().sum::<f64>(), batches.len() as f64);
        let variance = if batches.len() < 2 {
            // With no spread to go by, take the spawns as independent.
            sum + rest
        } else {
            let squares_at = |phase: usize| {
                let alike = || batches.iter().skip(phase).step_by(period);
                let mean = alike().sum::<f64>() / alike().count() as f64;
                alike().map(|batch| (batch - mean).powi(2)).sum::<f64>()
            };
            (0..period).map(squares_at).sum::<f64>() / (count - period as f64) * ticks as f64
                / self.series.batch_ticks as f64
        };
        let scale = TICKS_PER_HOUR as f64 / ticks.max(1) as f64;
        Rate { per_hour: (sum + rest) * scale, error: variance.sqrt() * scale }
    }
}

fn sum(batch: &[u64], counters: &[usize]) -> u64 {
    counters.iter().map(|&counter| batch[counter]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use tickloom_sdk::Random;

    fn series(ticks: u64, mut spawns: impl FnMut(u64) -> bool) -> Series {
        let mut series = Series::new(1);
        for tick in 0..ticks {
            if spawns(tick) {
                series.add(0);
            }
            series.end_tick();
        }
        series
    }

    #[test]
    fn the_rate_leaves_out_the_start_and_the_total_does_not() {
        let series = series(720_010, |tick| tick < 6000 || tick % 10 == 0);
        let window = series.window(6000);
        assert!(series.full.len() < MAX_BATCHES);
        assert_eq!((window.rate(&[0]).per_hour.round(), window.total(&[0])), (7200.0, 77_401));
    }

    #[test]
    fn the_error_is_that_of_the_draws() {
        let mut random = Random::new(3);
        let series = series(TICKS_PER_HOUR, |_| random.bool());
        let window = series.window(0);
        let binomial = (TICKS_PER_HOUR as f64 / 4.0).sqrt();
        assert!((0.7..1.3).contains(&(window.rate(&[0]).error / binomial)));
        assert!(window.drift(&[0]).is_none());
    }

    #[test]
    fn nights_are_no_error() {
        let (mut random, mut series) = (Random::new(3), Series::for_days(1));
        for tick in 0..6 * DAY {
            if tick % DAY > DAY / 2 && random.int(20) == 0 {
                series.add(0);
            }
            series.end_tick();
        }
        let binomial = (3.0 * DAY as f64 * 0.05 * 0.95).sqrt() / 2.0;
        assert!((0.7..1.3).contains(&(series.window(0).by_days().rate(&[0]).error / binomial)));
        assert!(series.window(0).rate(&[0]).error > 5.0 * binomial);
    }

    #[test]
    fn a_falling_rate_is_noticed() {
        let mut random = Random::new(3);
        let series = series(TICKS_PER_HOUR, |tick| random.int(100_000) as u64 > tick);
        assert!(series.window(0).drift(&[0]).is_some_and(|(early, late)| early.per_hour > late.per_hour));
    }
}
