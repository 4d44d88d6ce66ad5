//! The height map of one chunk, for saves that store light without it.

use crate::{Block, CELLS, Cells, Chunk};

impl Chunk {
    /// For each column, at `z * 16 + x`: one more than the y of its highest block that dims light.
    /// A column without one has the chunk's floor.
    pub fn heights(&self) -> Box<[i16; 256]> {
        let floor = self.sections.keys().next().map_or(0, |&y| y.min(0) * 16) as i16;
        let mut heights = Box::new([floor; 256]);
        for (&y, section) in self.sections.iter().rev() {
            let tops = match section.cells() {
                Cells::Uniform => tops(&[0u8; CELLS], section.palette()),
                Cells::Narrow(cells) => tops(cells, section.palette()),
                Cells::Wide(cells) => tops(cells, section.palette()),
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

/// The heights within one section, or 0. Few blocks are clear, so whole layers are compared with each.
fn tops<T: Copy + PartialEq + TryFrom<usize>>(cells: &[T; CELLS], palette: &[Block]) -> [u8; 256] {
    let clear = palette.iter().enumerate().filter(|(_, block)| block.optics().opacity == 0);
    let clear: Vec<T> = clear.filter_map(|(entry, _)| entry.try_into().ok()).collect();
    let mut tops = [0; 256];
    for (top, layer) in (1..=16).zip(cells.as_chunks::<256>().0) {
        let mut own = [top; 256];
        for entry in &clear {
            own.iter_mut().zip(layer).for_each(|(own, cell)| *own = if cell == entry { 0 } else { *own });
        }
        tops.iter_mut().zip(own).for_each(|(top, own)| *top = own.max(*top));
    }
    tops
}
