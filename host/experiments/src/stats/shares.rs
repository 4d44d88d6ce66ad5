//! Compares how often something happens in pairs of runs.

use super::moments::Z;
use statrs::distribution::{Binomial, DiscreteCDF};

/// In how many pairs it happened on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairedShares {
    /// All pairs.
    pub pairs: u64,
    /// Those in which it happened in both runs.
    pub both: u64,
    /// Those in which it happened only in A, and only in B.
    pub only: [u64; 2],
}

impl PairedShares {
    /// In A and in B.
    pub fn shares(&self) -> [f64; 2] {
        self.only.map(|only| (self.both + only) as f64 / self.pairs as f64)
    }

    /// The 95% interval of B minus A, by Agresti and Min.
    pub fn ci95(&self) -> [f64; 2] {
        let ([a, b], pairs) = (self.only.map(|only| only as f64 + 0.5), self.pairs as f64 + 2.0);
        let margin = Z * (a + b - (b - a).powi(2) / pairs).sqrt();
        [-margin, margin].map(|margin| ((b - a + margin) / pairs).clamp(-1.0, 1.0))
    }

    /// The two-sided p-value of McNemar's exact test.
    pub fn p_value(&self) -> f64 {
        let [a, b] = self.only;
        Binomial::new(0.5, a + b).map_or(1.0, |tosses| (2.0 * tosses.cdf(a.min(b))).min(1.0))
    }

    /// Whether the shares differ at the 5% level.
    pub fn is_clear(&self) -> bool {
        self.p_value() < 0.05
    }
}
