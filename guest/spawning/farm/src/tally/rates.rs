//! Rates with error bars, by the method of batch means.

use serde::{Deserialize, Serialize};
use std::ops::Range;

pub const TICKS_PER_HOUR: u64 = 72_000;
const FIRST_BATCH_TICKS: u64 = 25;
/// At this number, neighbouring batches are joined.
const MAX_BATCHES: usize = 64;

/// Counters, kept apart for consecutive batches of ticks.
#[derive(Clone, Serialize, Deserialize)]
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
        Window { series: self, left_out: left_out as usize, skipped, ticks: self.ticks - skipped }
    }
}

/// The part of a run that rates are taken from.
pub struct Window<'a> {
    series: &'a Series,
    left_out: usize,
    /// The ticks before it.
    pub skipped: u64,
    pub ticks: u64,
}

/// Spawns an hour, with the standard error.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_hour: f64,
    pub error: f64,
}

impl Window<'_> {
    /// The count over the whole run.
    pub fn total(&self, counters: Range<usize>) -> u64 {
        self.series.full.iter().chain([&self.series.current]).flat_map(|batch| &batch[counters.clone()]).sum()
    }

    pub fn rate(&self, counters: Range<usize>) -> Rate {
        let rest = self.series.current[counters.clone()].iter().sum::<u64>() as f64;
        self.estimate(&self.batches(counters), rest, self.ticks)
    }

    /// The rates of the window's first and last thirds, if they differ by more than chance explains.
    pub fn drift(&self, counters: Range<usize>) -> Option<(Rate, Rate)> {
        let batches = self.batches(counters);
        let third = Some(batches.len() / 3).filter(|&third| third >= 5)?;
        let rate = |part| self.estimate(part, 0.0, third as u64 * self.series.batch_ticks);
        let (early, late) = (rate(&batches[..third]), rate(&batches[batches.len() - third..]));
        ((early.per_hour - late.per_hour).abs() > 3.5 * early.error.hypot(late.error))
            .then_some((early, late))
    }

    fn batches(&self, counters: Range<usize>) -> Vec<f64> {
        self.series.full[self.left_out..]
            .iter()
            .map(|batch| batch[counters.clone()].iter().sum::<u64>() as f64)
            .collect()
    }

    fn estimate(&self, batches: &[f64], rest: f64, ticks: u64) -> Rate {
        let (sum, count) = (batches.iter().sum::<f64>(), batches.len() as f64);
        let variance = if batches.len() < 2 {
            // With no spread to go by, take the spawns as independent.
            sum + rest
        } else {
            let squares: f64 = batches.iter().map(|batch| (batch - sum / count).powi(2)).sum();
            squares / (count - 1.0) * ticks as f64 / self.series.batch_ticks as f64
        };
        let scale = TICKS_PER_HOUR as f64 / ticks.max(1) as f64;
        Rate { per_hour: (sum + rest) * scale, error: variance.sqrt() * scale }
    }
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
        assert_eq!((window.rate(0..1).per_hour.round(), window.total(0..1)), (7200.0, 77_401));
    }

    #[test]
    fn the_error_is_that_of_the_draws() {
        let mut random = Random::new(3);
        let series = series(TICKS_PER_HOUR, |_| random.bool());
        let window = series.window(0);
        let binomial = (TICKS_PER_HOUR as f64 / 4.0).sqrt();
        assert!((0.7..1.3).contains(&(window.rate(0..1).error / binomial)));
        assert!(window.drift(0..1).is_none());
    }

    #[test]
    fn a_falling_rate_is_noticed() {
        let mut random = Random::new(3);
        let series = series(TICKS_PER_HOUR, |tick| random.int(100_000) as u64 > tick);
        assert!(series.window(0).drift(0..1).is_some_and(|(early, late)| early.per_hour > late.per_hour));
    }
}
