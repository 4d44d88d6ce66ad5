//! The density on the grid of 8 × 4 × 8 blocks.
//!
//! A point costs up to 40 layers of noise, but away from the island's skin only its sign matters. The few
//! heaviest layers settle most signs, since the others cannot add more than a known amount.

use crate::layer::{Layer, MAX_PERLIN, Place, mix};
use std::cell::Cell;
use std::ops::Range;
use tickloom_sdk::Random;

/// The rows of the grid that can touch stone. In the last, the fade towards the sky outweighs any noise.
pub const ROWS: usize = 22;
const SCALE: f64 = 684.412;
/// How many of a sum's layers its estimate takes.
const HEAVY_LAYERS: usize = 5;

fn held(t: f64, a: f64, b: f64) -> f64 {
    if t < 0.0 {
        a
    } else if t > 1.0 {
        b
    } else {
        mix(t, a, b)
    }
}

/// Layers of which each is twice as coarse and as heavy as the one before.
struct Sum {
    layers: Vec<Octave>,
    /// The lattice cells in a step of the grid along x or z, in the first layer.
    across: f64,
}

struct Octave {
    layer: Layer,
    weight: f64,
    frequency: f64,
    rows: [Place; ROWS],
}

impl Sum {
    fn new(random: &mut Random, count: u32, across: f64, up: f64) -> Self {
        let octave = |n| {
            let (layer, weight) = (Layer::new(random), f64::from(1u32 << n));
            let frequency = 1.0 / weight;
            let rows = std::array::from_fn(|j| layer.height(j as f64 * up * frequency, up * frequency));
            Octave { layer, weight, frequency, rows }
        };
        Self { layers: (0..count).map(octave).collect(), across }
    }

    fn at(&self, i: i32, j: usize, k: i32) -> f64 {
        let (p, r) = (f64::from(i) * self.across, f64::from(k) * self.across);
        self.layers.iter().fold(0.0, |sum, Octave { layer, weight, frequency, rows }| {
            sum + layer.perlin(p * frequency, rows[j], r * frequency) * weight
        })
    }

    /// Adds some layers, counted from the heaviest, to the estimates for a column's rows. Gives the most by which any is then off.
    fn refine(&self, i: i32, k: i32, heavy: Range<usize>, sums: &mut [f64; ROWS]) -> f64 {
        let (p, r) = (f64::from(i) * self.across, f64::from(k) * self.across);
        let layers = &self.layers[self.layers.len() - heavy.end..self.layers.len() - heavy.start];
        for Octave { layer, weight, frequency, rows } in layers {
            layer.add_roughly(p * frequency, rows, r * frequency, *weight, sums);
        }
        // The lighter layers together weigh 1 less than the lightest of these, which leaves room for rounding.
        MAX_PERLIN * layers[0].weight
    }
}

/// The three sums of one seed.
pub struct Density {
    low: Sum,
    high: Sum,
    selector: Sum,
}

/// The points of the grid above one another.
pub struct Column {
    i: i32,
    k: i32,
    /// A bit for each row whose density is surely above 0.
    pub solid: u32,
    /// A bit for each in which it is surely below.
    pub empty: u32,
    exact: [Cell<Option<f64>>; ROWS],
}

impl Density {
    pub(crate) fn new(random: &mut Random) -> Self {
        Self {
            low: Sum::new(random, 16, SCALE * 2.0, SCALE),
            high: Sum::new(random, 16, SCALE * 2.0, SCALE),
            selector: Sum::new(random, 8, SCALE * 2.0 / 80.0, SCALE / 160.0),
        }
    }

    /// The layer that is drawn first.
    pub fn first_layer(&self) -> &Layer {
        &self.low.layers[0].layer
    }

    /// The low sum, the high sum and the selector at a point.
    pub fn sums(&self, i: i32, j: usize, k: i32) -> [f64; 3] {
        [&self.low, &self.high, &self.selector].map(|sum| sum.at(i, j, k))
    }

    /// The density at a point.
    pub fn at(&self, i: i32, j: usize, k: i32) -> f64 {
        let share = share_of_high(self.selector.at(i, j, k));
        let low = if share > 1.0 { 0.0 } else { self.low.at(i, j, k) };
        let high = if share < 0.0 { 0.0 } else { self.high.at(i, j, k) };
        faded(held(share, low / 512.0, high / 512.0) + island(i, k), j)
    }

    /// The same in a column, which remembers it.
    #[inline]
    pub(crate) fn in_column(&self, column: &Column, j: usize) -> f64 {
        let density = column.exact[j].get().unwrap_or_else(|| self.at(column.i, j, column.k));
        column.exact[j].set(Some(density));
        density
    }

    pub(crate) fn column(&self, i: i32, k: i32) -> Column {
        let island = island(i, k);
        let [mut low, mut high, mut selector] = [[0.0; ROWS]; 3];
        let mut error = 0.0;
        for heavy in [0..2, 2..3, 3..HEAVY_LAYERS] {
            error = self.low.refine(i, k, heavy.clone(), &mut low);
            self.high.refine(i, k, heavy, &mut high);
            // Most columns lie out in the void.
            let limit = -512.0 * island - error;
            if low.iter().chain(&high).all(|&sum| sum < limit) {
                return Column { i, k, solid: 0, empty: u32::MAX, exact: Default::default() };
            }
        }
        let selector_error = self.selector.refine(i, k, 0..HEAVY_LAYERS, &mut selector);
        let (mut solid, mut empty) = (0, 0);
        for j in 0..ROWS {
            let noise = |off: f64| held(share_of_high(selector[j] + off), low[j], high[j]);
            let (a, b) = (noise(-selector_error), noise(selector_error));
            let (least, most) = if a < b { (a, b) } else { (b, a) };
            solid |= u32::from(faded((least - error) / 512.0 + island, j) > 0.0) << j;
            empty |= u32::from(faded((most + error) / 512.0 + island, j) < 0.0) << j;
        }
        Column { i, k, solid, empty, exact: Default::default() }
    }
}

fn share_of_high(selector: f64) -> f64 {
    (selector / 10.0 + 1.0) / 2.0
}

/// What the island adds to the noise: most in its middle.
fn island(i: i32, k: i32) -> f64 {
    let distance = f64::from(i * i + k * k).sqrt() as f32;
    f64::from((100.0 - distance * 8.0).clamp(-100.0, 80.0) - 8.0)
}

/// Fades a density towards the sky and the void.
#[inline]
fn faded(density: f64, j: usize) -> f64 {
    let j = f64::from(j as u8);
    held((j - 1.0) / 7.0, -30.0, held((78.0 - j) / 64.0, -3000.0, density))
}
