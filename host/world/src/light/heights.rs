//! The height maps of one chunk.

use crate::{Block, CELLS, Cells, Chunk};
use std::ops::Range;

impl Chunk {
    /// For each column, at `z * 16 + x`: one more than the y of its highest block that dims light.
    /// A column without one has the chunk's floor.
    pub fn heights(&self) -> Box<[i16; 256]> {
        let floor = self.sections.keys().next().map_or(0, |&y| y.min(0) * 16) as i16;
        self.height_map(floor..i16::MAX, |block| block.optics().opacity == 0)
    }

    /// The same for the blocks within some heights that are not clear. A column without one has the least height.
    pub fn height_map(&self, within: Range<i16>, is_clear: impl Fn(&Block) -> bool) -> Box<[i16; 256]> {
        let floor = within.start;
        let mut heights = Box::new([floor; 256]);
        for (&y, section) in self.sections.iter().rev() {
            let layers = (i32::from(within.end) - y * 16).clamp(0, 16) as u8;
            let clear = Vec::from_iter(section.palette().iter().map(&is_clear));
            let tops = match section.cells() {
                Cells::Uniform => [if clear[0] { 0 } else { layers }; 256],
                Cells::Narrow(cells) => tops(cells, &clear, layers),
                Cells::Wide(cells) => tops(cells, &clear, layers),
            };
            for (height, top) in heights.iter_mut().zip(tops) {
                *height = (*height).max(if top > 0 { (y * 16) as i16 + i16::from(top) } else { floor });
            }
            if !heights.contains(&floor) {
                break;
            }
        }
        heights
    }
}

/// The heights within the lowest layers of one section, or 0. Few blocks are clear, so whole layers are compared with each.
fn tops<T: Copy + PartialEq + TryFrom<usize>>(
    cells: &[T; CELLS],
    is_clear: &[bool],
    layers: u8,
) -> [u8; 256] {
    let clear = is_clear.iter().enumerate().filter(|(_, is_clear)| **is_clear);
    let clear: Vec<T> = clear.filter_map(|(entry, _)| entry.try_into().ok()).collect();
    let mut tops = [0; 256];
    for (top, layer) in (1..=layers).zip(cells.as_chunks::<256>().0) {
        let mut own = [top; 256];
        for entry in &clear {
            own.iter_mut().zip(layer).for_each(|(own, cell)| *own = if cell == entry { 0 } else { *own });
        }
        tops.iter_mut().zip(own).for_each(|(top, own)| *top = own.max(*top));
    }
    tops
}
