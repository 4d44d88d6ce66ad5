//! One layer of noise: Perlin's in three dimensions, and simplex noise in two.

use tickloom_sdk::Random;

const GRADIENTS: [[f64; 3]; 16] = [
    [1.0, 1.0, 0.0],
    [-1.0, 1.0, 0.0],
    [1.0, -1.0, 0.0],
    [-1.0, -1.0, 0.0],
    [1.0, 0.0, 1.0],
    [-1.0, 0.0, 1.0],
    [1.0, 0.0, -1.0],
    [-1.0, 0.0, -1.0],
    [0.0, 1.0, 1.0],
    [0.0, -1.0, 1.0],
    [0.0, 1.0, -1.0],
    [0.0, -1.0, -1.0],
    [1.0, 1.0, 0.0],
    [0.0, -1.0, 1.0],
    [-1.0, 1.0, 0.0],
    [0.0, -1.0, -1.0],
];

/// No Perlin noise is larger: a gradient has two parts of size 1, and no offset is above 1.
pub const MAX_PERLIN: f64 = 2.0;
/// No simplex noise is larger: its factor of 70 keeps it just within 1.
pub const MAX_SIMPLEX: f64 = 1.01;

#[inline(always)]
pub fn mix(t: f64, a: f64, b: f64) -> f64 {
    a + t * (b - a)
}

/// A whole number modulo 256. The sum has it in its last bits, which spares the checks of a cast.
#[inline(always)]
fn low_byte(whole: f64) -> u8 {
    (whole + (3u64 << 51) as f64).to_bits() as u8
}

/// Three offsets and a permutation.
pub struct Layer {
    /// Along x, y and z.
    pub offsets: [f64; 3],
    /// Of the numbers 0 to 255.
    pub permutation: [u8; 256],
}

/// Where a coordinate lies in a layer's lattice, which repeats after 256 cells.
#[derive(Clone, Copy)]
pub struct Place {
    cell: u8,
    rest: f64,
    fade: f64,
}

impl Place {
    #[inline(always)]
    fn of(coordinate: f64) -> Self {
        let floor = coordinate.floor();
        let t = coordinate - floor;
        Self { cell: low_byte(floor), rest: t, fade: t * t * t * (t * (t * 6.0 - 15.0) + 10.0) }
    }
}

impl Layer {
    pub(crate) fn new(random: &mut Random) -> Self {
        let offsets = [(); 3].map(|()| random.double() * 256.0);
        let mut permutation = std::array::from_fn(|n| n as u8);
        for n in 0..256 {
            permutation.swap(n, n + random.int(256 - n as i32) as usize);
        }
        Self { offsets, permutation }
    }

    /// The entry at `a + b`.
    #[inline(always)]
    fn entry(&self, a: u8, b: u8) -> u8 {
        self.permutation[usize::from(a.wrapping_add(b))]
    }

    /// The place of a height. The game lowers its rest by whole steps, and fades by the true one.
    pub(crate) fn height(&self, q: f64, step: f64) -> Place {
        let place = Place::of(q + self.offsets[1]);
        Place { rest: place.rest - (q.min(place.rest) / step).floor() * step, ..place }
    }

    /// The gradients at the four corners of one level of a cell, with x changing fastest.
    #[inline(always)]
    fn gradients(&self, x: Place, y: u8, z: Place) -> [&'static [f64; 3]; 4] {
        let (west, east) = (self.entry(self.entry(x.cell, 0), y), self.entry(self.entry(x.cell, 1), y));
        let gradient = |row, z| &GRADIENTS[usize::from(self.entry(row, z) & 15)];
        let south = z.cell.wrapping_add(1);
        [gradient(west, z.cell), gradient(east, z.cell), gradient(west, south), gradient(east, south)]
    }

    /// Perlin's noise, with the game's bits.
    #[inline(always)]
    pub(crate) fn perlin(&self, p: f64, y: Place, r: f64) -> f64 {
        let (x, z) = (Place::of(p + self.offsets[0]), Place::of(r + self.offsets[2]));
        let (below, above) = (self.gradients(x, y.cell, z), self.gradients(x, y.cell.wrapping_add(1), z));
        let edge = |west: &[f64; 3], east: &[f64; 3], v: f64, w: f64| {
            let value = |g: &[f64; 3], u: f64| g[0] * u + g[1] * v + g[2] * w;
            mix(x.fade, value(west, x.rest), value(east, x.rest - 1.0))
        };
        let (v, w) = (y.rest, z.rest);
        let north = mix(y.fade, edge(below[0], below[1], v, w), edge(above[0], above[1], v - 1.0, w));
        let south =
            mix(y.fade, edge(below[2], below[3], v, w - 1.0), edge(above[2], above[3], v - 1.0, w - 1.0));
        mix(z.fade, north, south)
    }

    /// Adds [`Self::perlin`] at each of some heights, times `weight`. It rounds differently, and is far
    /// quicker where many heights share a cell.
    pub(crate) fn add_roughly(&self, p: f64, heights: &[Place], r: f64, weight: f64, sums: &mut [f64]) {
        let (x, z) = (Place::of(p + self.offsets[0]), Place::of(r + self.offsets[2]));
        // On one level the noise is a straight line in the height: its value there, and its slope.
        let line = |y: u8| {
            let [a, b, c, d] = self.gradients(x, y, z);
            let blend = |a, b, c, d| weight * mix(z.fade, mix(x.fade, a, b), mix(x.fade, c, d));
            let flat = |g: &[f64; 3], east: f64, south: f64| g[0] * (x.rest - east) + g[2] * (z.rest - south);
            let value = blend(flat(a, 0.0, 0.0), flat(b, 1.0, 0.0), flat(c, 0.0, 1.0), flat(d, 1.0, 1.0));
            (value, blend(a[1], b[1], c[1], d[1]))
        };
        let mut cell = heights[0].cell;
        let (mut below, mut above) = (line(cell), line(cell.wrapping_add(1)));
        for (y, sum) in heights.iter().zip(sums) {
            while cell != y.cell {
                cell = cell.wrapping_add(1);
                (below, above) = (above, line(cell.wrapping_add(1)));
            }
            *sum += mix(y.fade, below.0 + below.1 * y.rest, above.0 + above.1 * (y.rest - 1.0));
        }
    }

    /// Simplex noise. The game moves the second coordinate by the offset along y.
    #[inline]
    pub(crate) fn simplex(&self, p: f64, q: f64) -> f64 {
        let (p, q) = (p + self.offsets[0], q + self.offsets[1]);
        let (skew, unskew) = (0.5 * (3f64.sqrt() - 1.0), (3.0 - 3f64.sqrt()) / 6.0);
        let (i, j) = ((p + (p + q) * skew).floor(), (q + (p + q) * skew).floor());
        let (u, v) = (p - (i - (i + j) * unskew), q - (j - (i + j) * unskew));
        let (i, j) = (low_byte(i), low_byte(j));
        let corner = |a: u8, b: u8, shift: f64| {
            let (u, v) = (u - f64::from(a) + shift, v - f64::from(b) + shift);
            let g = &GRADIENTS[usize::from(self.entry(i.wrapping_add(a), self.entry(j, b)) % 12)];
            let t = 0.5 - u * u - v * v;
            if t < 0.0 { 0.0 } else { (t * t) * (t * t) * (g[0] * u + g[1] * v) }
        };
        let east = u8::from(u > v);
        70.0 * (corner(0, 0, 0.0) + corner(east, 1 - east, unskew) + corner(1, 1, 2.0 * unskew))
    }
}
