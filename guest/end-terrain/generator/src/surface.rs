//! The pass that lays soil elsewhere. Here it only takes the top off columns whose soil would have no depth.

use crate::layer::{Layer, MAX_SIMPLEX};
use crate::stone::Stone;
use tickloom_sdk::Random;

/// The four layers of the surface noise.
pub struct Surface([Layer; 4]);

impl Surface {
    pub(crate) fn new(random: &mut Random) -> Self {
        Self([(); 4].map(|()| Layer::new(random)))
    }

    /// The surface value of a column.
    pub fn at(&self, x: i32, z: i32) -> f64 {
        scaled((0..4).fold(0.0, |sum, n| sum + self.part(n, x, z)))
    }

    /// What one layer adds.
    #[inline]
    fn part(&self, n: usize, x: i32, z: i32) -> f64 {
        let weight = f64::from(1u8 << n);
        let scale = 0.0625 / weight;
        self.0[n].simplex(f64::from(x) * scale, f64::from(z) * scale) * (1.0 / 15.0 * weight)
    }

    /// Scrapes the columns of the chunk at `x`, `z`.
    pub fn scrape(&self, stone: &mut Stone, x: i32, z: i32) {
        if stone.sections().is_empty() {
            return;
        }
        let mut random = Random::new(i64::from(x) * 341_873_128_712 + i64::from(z) * 132_897_987_541);
        for (east, south) in (0..16).flat_map(|east| (0..16).map(move |south| (east, south))) {
            let (x, z, draw) = (16 * x + east, 16 * z + south, random.double());
            let is_bare = |surface: f64| surface / 3.0 + 3.0 + draw * 0.25 < 1.0;
            // The heaviest layer alone rules out most columns.
            if is_bare(scaled(self.part(3, x, z) - MAX_SIMPLEX * 7.0 / 15.0)) && is_bare(self.at(x, z)) {
                stone.scrape(east as usize, south as usize);
            }
        }
    }
}

fn scaled(sum: f64) -> f64 {
    sum * 0.55 * 15.0
}
