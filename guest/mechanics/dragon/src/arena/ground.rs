//! The blocks, with quick answers to what the dragon asks in every tick.

use super::material::{Footing, Material, Wall};
use tickloom_sdk::{BlockBox, BlockId, BlockPos, Blocks, host};

/// One slot for each section of 8 × 4 × 8, which holds the whole arena at the heights of flight.
const SLOTS: usize = 256;
const AIR: BlockId = 0;

pub struct Ground {
    blocks: Blocks<Material>,
    outlines: Box<[Option<Outline>; SLOTS]>,
}

/// Where a section holds anything that the dragon does not ignore.
#[derive(Clone, Copy)]
struct Outline {
    section: [i32; 3],
    revision: u32,
    /// On each of x, y and z, a bit for each layer that holds any.
    layers: [u16; 3],
}

impl Default for Ground {
    fn default() -> Self {
        Self { blocks: Blocks::default(), outlines: Box::new([None; SLOTS]) }
    }
}

impl Ground {
    pub fn sync(&mut self, revision: u32) {
        self.blocks.sync(revision);
    }

    #[inline]
    pub fn revision(&self) -> u32 {
        self.blocks.revision()
    }

    #[inline]
    pub fn get(&mut self, cell: BlockPos) -> Material {
        self.blocks.get(cell)
    }

    /// Reads one cell without copying its section.
    pub fn peek(&mut self, cell: BlockPos) -> Material {
        self.blocks.class(host::blocks::get(cell))
    }

    pub fn fill(&mut self, area: BlockBox, block: &str) {
        self.blocks.fill(area, host::blocks::resolve(block).expect("the arena's blocks are well written"));
    }

    pub fn set(&mut self, cell: BlockPos, block: &str) {
        self.fill(BlockBox::at(cell), block);
    }

    /// Turns cells to air.
    pub fn clear(&mut self, cells: &[BlockPos]) {
        cells.iter().for_each(|&cell| self.blocks.fill(BlockBox::at(cell), AIR));
    }

    /// One more than the y of the column's highest block with at least this footing, or 0.
    #[inline(never)]
    pub fn height(&mut self, x: i32, z: i32, least: Footing) -> i32 {
        let sections = host::blocks::get_chunk(x >> 4, z >> 4).map_or(0..0, |chunk| chunk.bottom..chunk.top);
        for bottom in sections.rev().map(|section| section << 4) {
            let section = self.blocks.section(BlockPos::new(x, bottom, z));
            let mut column = (bottom..bottom + 16).rev();
            if let Some(y) = column.find(|&y| section.get(BlockPos::new(x, y, z)).footing >= least) {
                return y + 1;
            }
        }
        0
    }

    /// Whether the dragon surely ignores all of these cells. A "no" may be wrong.
    #[inline]
    pub fn is_clear(&mut self, BlockBox { min, max }: BlockBox) -> bool {
        // The layers from `min` to `max` that lie in a section.
        let span = |min: i32, max: i32, section: i32| {
            let (first, last) = ((min - (section << 4)).max(0), (max - (section << 4)).min(15));
            (0xFFFF << first) & (0xFFFF >> (15 - last))
        };
        for x in min.x >> 4..(max.x >> 4) + 1 {
            for z in min.z >> 4..(max.z >> 4) + 1 {
                for y in min.y >> 4..(max.y >> 4) + 1 {
                    let layers = self.layers([x, y, z]);
                    if layers[1] != 0
                        && layers[0] & span(min.x, max.x, x) != 0
                        && layers[1] & span(min.y, max.y, y) != 0
                        && layers[2] & span(min.z, max.z, z) != 0
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Whether any of these cells stops the dragon, and whether it breaks any.
    pub fn walls_in(&mut self, area: BlockBox) -> (bool, bool) {
        let (mut stops, mut breaks) = (false, false);
        if self.is_clear(area) {
            return (stops, breaks);
        }
        for piece in pieces(area) {
            let section = self.blocks.section(piece.min);
            let holds = |wall| {
                section.palette().iter().any(|material| material.wall == wall)
                    && cells(piece).any(|cell| section.get(cell).wall == wall)
            };
            stops = stops || holds(Wall::Stops);
            breaks = breaks || holds(Wall::Breaks);
        }
        (stops, breaks)
    }

    #[inline]
    fn layers(&mut self, section @ [x, y, z]: [i32; 3]) -> [u16; 3] {
        let slot = ((x & 7) << 5 | (z & 7) << 2 | (y & 3)) as usize;
        match &self.outlines[slot] {
            Some(Outline { section: [a, b, c], revision, layers })
                if (*a, *b, *c, *revision) == (x, y, z, self.revision()) =>
            {
                *layers
            }
            _ => self.outline(slot, section),
        }
    }

    #[inline(never)]
    fn outline(&mut self, slot: usize, section @ [x, y, z]: [i32; 3]) -> [u16; 3] {
        let copy = self.blocks.section(BlockPos::new(x << 4, y << 4, z << 4));
        let layers = copy.layers_with(|material| material.wall != Wall::Ignored);
        self.outlines[slot] = Some(Outline { section, revision: self.revision(), layers });
        layers
    }
}

/// The cells of a box, in order of x, then y, then z.
pub fn cells(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    let rows = move |x| {
        (min.y..max.y + 1).flat_map(move |y| (min.z..max.z + 1).map(move |z| BlockPos::new(x, y, z)))
    };
    (min.x..max.x + 1).flat_map(rows)
}

/// A box, cut at the borders of sections.
fn pieces(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockBox> {
    let section = |cell: BlockPos| BlockPos::new(cell.x >> 4, cell.y >> 4, cell.z >> 4);
    cells(BlockBox { min: section(min), max: section(max) }).map(move |BlockPos { x, y, z }| BlockBox {
        min: BlockPos::new(min.x.max(x << 4), min.y.max(y << 4), min.z.max(z << 4)),
        max: BlockPos::new(max.x.min(x << 4 | 15), max.y.min(y << 4 | 15), max.z.min(z << 4 | 15)),
    })
}
