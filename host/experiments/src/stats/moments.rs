//! Means and their intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};
use std::cell::Cell;

/// The normal distribution's 97.5th percentile.
pub(super) const Z: f64 = 1.959_963_984_540_054;

/// The mean and spread of numbers, taken one at a time by Welford's method.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    n: u64,
    mean: f64,
    squares: f64,
}

impl Moments {
    /// Adds a number.
    pub fn add(&mut self, value: f64) {
        self.add_many(value, 1);
    }

    /// Adds a number several times.
    pub fn add_many(&mut self, value: f64, times: u64) {
        self.merge(&Self { n: times, mean: value, squares: 0.0 });
    }

    /// Adds all the numbers of another.
    pub fn merge(&mut self, more: &Self) {
        if more.n > 0 {
            self.n += more.n;
            let gap = more.mean - self.mean;
            self.mean += gap * (more.n as f64 / self.n as f64);
            self.squares += more.squares + gap * (more.mean - self.mean) * more.n as f64;
        }
    }

    /// How many numbers there are.
    pub fn n(&self) -> u64 {
        self.n
    }

    /// Their mean, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The sample standard deviation, from two numbers on.
    pub fn sd(&self) -> Option<f64> {
        (self.n > 1).then(|| (self.squares / (self.n - 1) as f64).sqrt())
    }

    /// The standard error of the mean.
    pub fn error(&self) -> Option<f64> {
        Some(self.sd()? / (self.n as f64).sqrt())
    }

    /// The ends of the mean's 95% confidence interval, by Student's t.
    pub fn ci95(&self) -> Option<[f64; 2]> {
        let margin = self.error()? * t_factor(self.n - 1);
        Some([self.mean - margin, self.mean + margin])
    }
}

/// The 97.5th percentile of Student's t.
fn t_factor(freedom: u64) -> f64 {
    thread_local! {
        // It takes tens of microseconds, and a sweep asks for the same one in every group.
        static LAST: Cell<(u64, f64)> = const { Cell::new((0, Z)) };
    }
    // From here on the first term of the expansion is good to eight digits.
    if freedom >= 10_000 {
        return Z + (Z * Z * Z + Z) / (4.0 * freedom as f64);
    }
    if LAST.get().0 != freedom {
        LAST.set((freedom, StudentsT::new(0.0, 1.0, freedom as f64).map_or(Z, |t| t.inverse_cdf(0.975))));
    }
    LAST.get().1
}

/// Wilson's 95% interval for the odds of something that happened in `hits` of `runs`.
pub fn share_interval(hits: u64, runs: u64) -> [f64; 2] {
    let (hits, runs) = (hits as f64, runs.max(1) as f64);
    let margin = Z * (hits * (runs - hits) / runs + Z * Z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((hits + Z * Z / 2.0 + margin) / (runs + Z * Z)).clamp(0.0, 1.0))
}
