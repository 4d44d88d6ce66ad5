//! A cube of 16 × 16 × 16 blocks.

use crate::{Block, BlockBox, BlockPos};
use rustc_hash::FxHashMap;
use std::sync::{Arc, LazyLock};

/// The cells in a section.
pub const CELLS: usize = 4096;
/// Edits may leave unused blocks in a palette until it is this long.
const MAX_PALETTE: usize = 2 * CELLS;

/// The blocks of a section: a palette, and an index into it for each cell.
#[derive(Clone, Debug)]
pub struct Section {
    palette: Vec<Block>,
    cells: Cells,
}

/// Indices into a section's palette, at `y * 256 + z * 16 + x`.
#[derive(Clone, Debug)]
pub enum Cells {
    /// Every cell holds the palette's first block.
    Uniform,
    /// For a palette of up to 256 blocks.
    Narrow(Box<[u8; CELLS]>),
    /// For a larger palette.
    Wide(Box<[u16; CELLS]>),
}

impl Section {
    /// A section of one block.
    pub fn uniform(block: Block) -> Self {
        Self { palette: vec![block], cells: Cells::Uniform }
    }

    /// The one section of air that all chunks share.
    pub fn air() -> &'static Arc<Self> {
        static AIR: LazyLock<Arc<Section>> = LazyLock::new(|| Arc::new(Section::uniform(Block::air())));
        &AIR
    }

    /// Whether the palette has nothing but air.
    pub fn is_air(&self) -> bool {
        self.palette.iter().all(Block::is_air)
    }

    /// A section from its parts, or `None` if an index lies outside the palette.
    pub fn new(palette: Vec<Block>, cells: Cells) -> Option<Self> {
        let (highest, capacity) = match &cells {
            Cells::Uniform => (0, 1),
            Cells::Narrow(cells) => (usize::from(cells.iter().fold(0, |a, &b| b.max(a))), 256),
            Cells::Wide(cells) => (usize::from(cells.iter().fold(0, |a, &b| b.max(a))), MAX_PALETTE),
        };
        (highest < palette.len() && palette.len() <= capacity).then_some(Self { palette, cells })
    }

    /// Where a cell of the world lies within its section.
    pub fn index([x, y, z]: BlockPos) -> usize {
        ((y & 15) << 8 | (z & 15) << 4 | (x & 15)) as usize
    }

    /// The blocks that the cells refer to. After edits some may be unused.
    pub fn palette(&self) -> &[Block] {
        &self.palette
    }

    /// The indices into the palette.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// The palette index of the cell at `index`.
    pub fn entry(&self, index: usize) -> usize {
        match &self.cells {
            Cells::Uniform => 0,
            Cells::Narrow(cells) => cells[index].into(),
            Cells::Wide(cells) => cells[index].into(),
        }
    }

    /// The block of the cell at `index`.
    pub fn get(&self, index: usize) -> &Block {
        &self.palette[self.entry(index)]
    }

    /// Fills a box that lies within one section.
    pub fn fill(&mut self, area: BlockBox, block: &Block) {
        if area.volume() == CELLS as u64 {
            *self = Self::uniform(block.clone());
            return;
        }
        let entry = self.entry_for(block);
        let width = (area.max[0] - area.min[0]) as usize;
        let first = (area.min[0] & 15) as usize;
        // A narrow row is one word, which is quicker to mask than a few bytes are to fill.
        let mask = u128::MAX >> (8 * (15 - width)) << (8 * first);
        let filling = u128::from_le_bytes([entry as u8; 16]) & mask;
        for y in area.min[1]..area.max[1] + 1 {
            for z in area.min[2]..area.max[2] + 1 {
                let start = Self::index([0, y, z]);
                match &mut self.cells {
                    Cells::Uniform => return,
                    Cells::Narrow(cells) => {
                        let row = &mut cells.as_chunks_mut::<16>().0[start / 16];
                        *row = (u128::from_le_bytes(*row) & !mask | filling).to_le_bytes();
                    }
                    Cells::Wide(cells) => cells[start + first..][..=width].fill(entry as u16),
                }
            }
        }
    }

    /// This section with some cells replaced. Each change is a cell's index and an index into `blocks`.
    pub fn overlaid(&self, blocks: &[Block], changes: &[(u16, u16)]) -> Self {
        let mut entries: [usize; CELLS] = std::array::from_fn(|index| self.entry(index));
        for &(index, block) in changes {
            entries[usize::from(index)] = self.palette.len() + usize::from(block);
        }
        let (mut palette, mut by_block, mut by_entry) =
            (Vec::new(), FxHashMap::default(), FxHashMap::default());
        let cells = entries.map(|entry| {
            *by_entry.entry(entry).or_insert_with(|| {
                let block = self.palette.get(entry).unwrap_or_else(|| &blocks[entry - self.palette.len()]);
                *by_block.entry(block).or_insert_with(|| {
                    palette.push(block.clone());
                    palette.len() as u16 - 1
                })
            })
        });
        palette.shrink_to_fit();
        let cells = match palette.len() {
            1 => Cells::Uniform,
            2..=256 => Cells::Narrow(Box::new(cells.map(|entry| entry as u8))),
            _ => Cells::Wide(Box::new(cells)),
        };
        Self { palette, cells }
    }

    /// Finds or adds the block in the palette, widening the cells to hold its index.
    fn entry_for(&mut self, block: &Block) -> usize {
        if let Some(entry) = self.palette.iter().position(|known| known == block) {
            return entry;
        }
        if self.palette.len() >= MAX_PALETTE {
            *self = self.overlaid(&[], &[]);
        }
        self.palette.push(block.clone());
        match &self.cells {
            Cells::Uniform => self.cells = Cells::Narrow(Box::new([0; CELLS])),
            Cells::Narrow(cells) if self.palette.len() > 256 => {
                self.cells = Cells::Wide(Box::new(cells.map(u16::from)))
            }
            _ => {}
        }
        self.palette.len() - 1
    }
}
