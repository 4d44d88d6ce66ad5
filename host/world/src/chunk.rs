//! A column of sections, with what a save keeps beside them.

use crate::{Biomes, Block, BlockBox, BlockPos, CELLS, Cells, ChunkLight, ChunkPos, Entity, Section};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// A column of 16 × 16 blocks. Clones share their sections until one is edited.
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// By section y. A section that is left out is air.
    pub sections: BTreeMap<i32, Arc<Section>>,
    /// The biomes.
    pub biomes: Arc<Biomes>,
    /// The light as the save stores it, if it does.
    pub light: Option<Arc<ChunkLight>>,
    /// The entities saved here. A run takes them in when a mechanic loads the chunk.
    pub entities: Vec<Entity>,
    /// The structures that reach into the chunk, where a save records them there: from 1.13.
    /// A snapshot file moves them into [`Snapshot::structures`](crate::Snapshot::structures).
    pub structures: Vec<crate::Structure>,
    /// The ticks that players have spent near the chunk.
    pub inhabited_time: i64,
}

impl Chunk {
    /// The block in a cell of this chunk.
    pub fn block(&self, pos: BlockPos) -> Block {
        self.sections
            .get(&(pos[1] >> 4))
            .map_or_else(Block::air, |section| section.get(Section::index(pos)).clone())
    }

    /// Fills a box that lies within this chunk.
    pub fn fill(&mut self, area: BlockBox, block: &Block) {
        for (y, part) in area.parts_in(ChunkPos::of_block(area.min)) {
            Arc::make_mut(self.section_mut(y)).fill(part, block);
        }
    }

    /// The section at section y, which is added as air if it is left out.
    pub fn section_mut(&mut self, y: i32) -> &mut Arc<Section> {
        self.sections.entry(y).or_insert_with(|| Section::air().clone())
    }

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
