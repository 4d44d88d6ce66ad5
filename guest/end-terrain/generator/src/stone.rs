//! From the densities of the grid to the end stone of a chunk.

use crate::density::{Column, Density, ROWS};
use crate::layer::mix;

const LAYER: usize = 16 * 16;
const SECTION: usize = 16 * LAYER;

/// For each cell of a chunk, at `y * 256 + z * 16 + x`: 1 for end stone and 0 for air. It ends with the last section that may have any.
#[derive(Default)]
pub struct Stone(Vec<u8>);

impl Stone {
    /// The cells of each section, from y = 0 up.
    pub fn sections(&self) -> &[[u8; SECTION]] {
        self.0.as_chunks().0
    }

    /// Adds the quarter of the chunk that lies between four columns of the grid, listed with x changing fastest.
    pub(crate) fn add(&mut self, density: &Density, corners: [&Column; 4], east: usize, south: usize) {
        let in_all = |rows: fn(&Column) -> u32| {
            let rows = corners.iter().fold(u32::MAX, |all, corner| all & rows(corner));
            rows & rows >> 1
        };
        let (solid, empty) = (in_all(|corner| corner.solid), in_all(|corner| corner.empty));
        for j in (0..ROWS - 1).filter(|j| empty >> j & 1 == 0) {
            self.0.resize(self.0.len().max((j / 4 + 1) * SECTION), 0);
            let cells = &mut self.0[4 * j * LAYER + south * 8 * 16 + east * 8..];
            if solid >> j & 1 == 1 {
                (0..32).for_each(|row| cells[row / 8 * LAYER + row % 8 * 16..][..8].fill(1));
            } else {
                interpolate(corners.map(|corner| [j, j + 1].map(|j| density.in_column(corner, j))), cells);
            }
        }
    }

    /// Takes the top block off each run of stone in a column.
    pub(crate) fn scrape(&mut self, x: usize, z: usize) {
        let mut above = 0;
        for cell in self.0[z * 16 + x..].iter_mut().step_by(LAYER).rev() {
            (*cell, above) = (*cell & above, *cell);
        }
    }
}

/// Fills one cell of the grid, given the densities at the foot and the top of each of its edges.
fn interpolate(edges: [[f64; 2]; 4], cells: &mut [u8]) {
    const EIGHTHS: [f64; 8] = [0.0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875];
    for y in 0..4 {
        let level @ [a, b, c, d] = edges.map(|[foot, top]| mix(EIGHTHS[2 * y], foot, top));
        let rows = cells[y * LAYER..].chunks_mut(16).zip(EIGHTHS);
        if level.iter().all(|&density| density > 0.0) {
            rows.for_each(|(row, _)| row[..8].fill(1));
        } else if level.iter().any(|&density| density > 0.0) {
            let (north, south) = (EIGHTHS.map(|t| mix(t, a, b)), EIGHTHS.map(|t| mix(t, c, d)));
            for (row, t) in rows {
                let stone: [u8; 8] = std::array::from_fn(|x| u8::from(mix(t, north[x], south[x]) > 0.0));
                row[..8].copy_from_slice(&stone);
            }
        }
    }
}
