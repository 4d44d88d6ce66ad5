//! Spreads light through 3 × 3 chunks, a whole layer at a time so that the loops vectorise.
//!
//! Rows run on into each other at the edges. That does no harm: light that leaks there has 16
//! cells to go to the middle chunk, and dies on the way.

use super::seals;
use crate::chunk_light::{Nibbles, pack};
use crate::{Block, CELLS, Cells, Chunk, Section};
use std::ops::Range;
use std::sync::Arc;

const SIDE: usize = 48;
const LAYER: usize = SIDE * SIDE;
/// Where the middle chunk begins in a layer.
const MIDDLE: usize = 16 * SIDE + 16;
const SOLID: u8 = 15;

pub(super) struct Volume {
    /// Opacity in the low half and emission in the high, at `layer * LAYER + z * SIDE + x`.
    /// A spare layer at each end gives every cell six neighbours.
    cells: Vec<u8>,
    /// Likewise, the sides from which no light comes in. Empty if there are none.
    seals: Vec<u8>,
    sections: Range<i32>,
    is_modern: bool,
}

/// For each column, the lowest layer that the sky shines straight into.
pub(super) struct Heights {
    layers: [i16; LAYER],
    y_of_layer_0: i16,
}

impl Heights {
    pub fn of_middle(&self) -> Box<[i16; 256]> {
        Box::new(std::array::from_fn(|i| self.layers[MIDDLE + i / 16 * SIDE + i % 16] + self.y_of_layer_0))
    }
}

/// Where each row of a section begins, given where its first does.
fn rows(first: usize) -> [usize; 256] {
    std::array::from_fn(|row| first + row / 16 * LAYER + row % 16 * SIDE)
}

fn look_up<T: Copy + Eq + Into<usize>>(palette: &[u8], row: &[T; 16]) -> [u8; 16] {
    // Most rows are of one block.
    if *row == [row[0]; 16] { [palette[row[0].into()]; 16] } else { row.map(|entry| palette[entry.into()]) }
}

/// Writes a section's cells, whose first row begins at `first`, as the values of their entries in its palette.
fn put(cells: &mut [u8], first: usize, section: &Section, palette: &[u8]) {
    match section.cells() {
        Cells::Uniform => put_rows(cells, first, |_| [palette[0]; 16]),
        Cells::Narrow(own) => put_rows(cells, first, |row| look_up(palette, &own.as_chunks().0[row])),
        Cells::Wide(own) => put_rows(cells, first, |row| look_up(palette, &own.as_chunks().0[row])),
    }
}

fn put_rows(cells: &mut [u8], first: usize, row: impl Fn(usize) -> [u8; 16]) {
    for (index, start) in rows(first).into_iter().enumerate() {
        cells[start..start + 16].copy_from_slice(&row(index));
    }
}

impl Volume {
    pub fn new(chunks: &[Option<Arc<Chunk>>; 9], sections: Range<i32>, is_modern: bool) -> Self {
        let length = (sections.len() * 16 + 2) * LAYER;
        let mut volume =
            Self { cells: vec![0; length], seals: Vec::new(), sections: sections.clone(), is_modern };
        let mut shapes = Vec::new();
        for (index, chunk) in chunks.iter().enumerate() {
            for y in sections.clone() {
                let first = volume.start_of(y) + index / 3 * 16 * SIDE + index % 3 * 16;
                let Some(chunk) = chunk else {
                    put_rows(&mut volume.cells, first, |_| [SOLID; 16]);
                    continue;
                };
                let Some(section) = chunk.sections.get(&y) else { continue };
                let optics = section.palette().iter().map(if is_modern {
                    Block::modern_optics
                } else {
                    Block::optics
                });
                let (palette, own_shapes): (Vec<_>, Vec<_>) =
                    optics.map(|it| (it.opacity | it.emission << 4, it.shape)).unzip();
                put(&mut volume.cells, first, section, &palette);
                if own_shapes.iter().any(|&shape| shape != 0) {
                    shapes.resize(length, 0);
                    put(&mut shapes, first, section, &own_shapes);
                }
            }
        }
        Self { seals: seals::find(&shapes, [1, LAYER, SIDE]), ..volume }
    }

    fn start_of(&self, section: i32) -> usize {
        ((section - self.sections.start) as usize * 16 + 1) * LAYER
    }

    pub fn heights(&self) -> Heights {
        let mut layers = [1; LAYER];
        for (above, cells) in (1..).zip(self.cells.as_chunks::<LAYER>().0) {
            for (height, cell) in layers.iter_mut().zip(cells) {
                *height = if cell & 15 > 0 { above } else { *height };
            }
        }
        for (above, sealed) in (1..).zip(self.seals.as_chunks::<LAYER>().0) {
            for (height, sides) in layers.iter_mut().zip(sealed) {
                *height = if sides & seals::ABOVE != 0 { above.max(*height) } else { *height };
            }
        }
        Heights { layers, y_of_layer_0: (self.sections.start * 16 - 1) as i16 }
    }

    pub fn sky_light(&self, heights: &Heights) -> Vec<u8> {
        let mut levels = vec![0; self.cells.len()];
        for (layer, levels) in (0..).zip(levels.as_chunks_mut::<LAYER>().0) {
            for (level, &height) in levels.iter_mut().zip(&heights.layers) {
                *level = if layer >= height { 15 } else { 0 };
            }
        }
        self.spread(levels)
    }

    /// `None` if nothing shines.
    pub fn block_light(&self) -> Option<Vec<u8>> {
        let shines = self.cells.iter().fold(0, |all, cell| all | cell) >> 4 > 0;
        shines.then(|| self.spread(self.cells.iter().map(|cell| cell >> 4).collect()))
    }

    /// Raises each cell to its brightest neighbour less its cost, until none rises.
    fn spread(&self, mut levels: Vec<u8>) -> Vec<u8> {
        let layers = levels.len() / LAYER;
        let mut order: Vec<_> = (1..layers - 1).collect();
        // Nothing can rise in a layer that is fully lit, or that has no light in or next to it.
        let bits: Vec<(u8, u8)> = (levels.as_chunks::<LAYER>().0.iter())
            .map(|layer| layer.iter().fold((15, 0), |(all, any), level| (all & level, any | level)))
            .collect();
        let mut unsettled = vec![false; layers];
        for (near, unsettled) in bits.windows(3).zip(&mut unsettled[1..]) {
            *unsettled = near[1].0 < 15 && near.iter().any(|(_, any)| *any > 0);
        }
        while order.iter().any(|&layer| unsettled[layer]) {
            order.reverse();
            for &layer in &order {
                if std::mem::take(&mut unsettled[layer]) && self.raise(&mut levels, layer * LAYER) {
                    unsettled[layer - 1..=layer + 1].fill(true);
                }
            }
        }
        levels
    }

    /// One step for the layer that begins at `start`. Says whether anything rose.
    fn raise(&self, levels: &mut [u8], start: usize) -> bool {
        let [own, west, east, north, south, below, above] =
            [start, start - 1, start + 1, start - SIDE, start + SIDE, start - LAYER, start + LAYER]
                .map(|from| from..from + LAYER);
        let (cells, before) = (&self.cells[own.clone()], &levels[own.clone()]);
        let (west, east, north, south) = (&levels[west], &levels[east], &levels[north], &levels[south]);
        let (below, above) = (&levels[below], &levels[above]);
        let mut after = [0; LAYER];
        let sealed = self.seals.get(start..).and_then(<[u8]>::first_chunk).unwrap_or(&[0; LAYER]);
        // In 1.8 light passes through opaque lamps.
        let dimmest_lamp = if self.is_modern { u8::MAX } else { SOLID };
        for i in 0..LAYER {
            let from = |side: u8, level: u8| if sealed[i] >> side & 1 == 0 { level } else { 0 };
            let brightest = from(0, west[i])
                .max(from(1, east[i]))
                .max(from(2, below[i]))
                .max(from(3, above[i]))
                .max(from(4, north[i]))
                .max(from(5, south[i]));
            let cost =
                if cells[i] > dimmest_lamp && cells[i] & 15 == SOLID { 1 } else { (cells[i] & 15).max(1) };
            after[i] = before[i].max(brightest.saturating_sub(cost));
        }
        let has_risen = after != before;
        levels[own].copy_from_slice(&after);
        has_risen
    }

    /// One section of the middle chunk; dark if there are no levels for it.
    pub fn middle_section(&self, levels: Option<&[u8]>, y: i32) -> Nibbles {
        let Some(levels) = levels.filter(|_| self.sections.contains(&y)) else {
            return Box::new([0; CELLS / 2]);
        };
        let mut section = [0; CELLS];
        for (row, start) in section.as_chunks_mut::<16>().0.iter_mut().zip(rows(self.start_of(y) + MIDDLE)) {
            row.copy_from_slice(&levels[start..start + 16]);
        }
        pack(&section)
    }
}
