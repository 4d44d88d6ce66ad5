//! Goes through many blocks quickly.

use super::part::Part;
use crate::geometry::{cells, chunk_box, chunks, intersection};
use tickloom_sdk::host::blocks;
use tickloom_sdk::{BlockBox, BlockPos, Blocks};

/// A floor with a gap within so many blocks under it stands free.
const THICKNESS: usize = 4;
/// A byte for each cell of a chunk's layer, eight to a word.
type Layer = [u64; 32];
const EVERY_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// A cell with a floor under it, and no full block in it or above it.
#[derive(Clone, Copy)]
pub struct Floor {
    pub cell: BlockPos,
    pub is_crafted: bool,
    /// Whether there is a gap not far under the floor.
    pub is_thin: bool,
}

pub struct Scan(Blocks<Part>);

impl Default for Scan {
    fn default() -> Self {
        Self(Blocks::keeping(2048))
    }
}

impl Scan {
    pub fn at(&mut self, cell: BlockPos) -> Part {
        self.0.get(cell)
    }

    /// Visits the floors of a box, a chunk at a time.
    pub fn each_floor(&mut self, area: BlockBox, mut visit: impl FnMut(Floor)) {
        for part in stored_parts(area, 1) {
            // The layers from under the floor up to the head.
            let mut stack = [[0; 32]; THICKNESS + 3];
            let mut next = part.min.y - THICKNESS as i32 - 1;
            for y in part.min.y..=part.max.y {
                let floors = self.0.section(BlockPos { y: y - 1, ..part.min }).palette();
                let (any_floor, all_full) =
                    (floors.iter().any(|it| it.has(Part::FLOOR)), floors.iter().all(|it| it.has(Part::FULL)));
                if !any_floor || all_full && y & 15 != 0 {
                    continue;
                }
                for layer in next.max(y - THICKNESS as i32 - 1)..=y + 1 {
                    stack[layer.rem_euclid(stack.len() as i32) as usize] =
                        self.layer(BlockPos { y: layer, ..part.min });
                }
                next = y + 2;
                let layer = |up: i32| &stack[(y + up).rem_euclid(stack.len() as i32) as usize];
                let (floor, feet, head) = (layer(-1), layer(0), layer(1));
                for word in 0..32 {
                    let mut found =
                        floor[word] & !((feet[word] | head[word]) / u64::from(Part::FULL)) & EVERY_BYTE;
                    while found != 0 {
                        let shift = found.trailing_zeros();
                        found &= found - 1;
                        let (at, flags) = (word as i32 * 8 + shift as i32 / 8, |layer: &Layer| {
                            (layer[word] >> shift) as u8
                        });
                        let cell = BlockPos::new(part.min.x & !15 | at & 15, y, part.min.z & !15 | at >> 4);
                        if part.contains(cell) {
                            let is_thin =
                                (2..THICKNESS as i32 + 2).any(|down| flags(layer(-down)) & Part::FULL == 0);
                            visit(Floor { cell, is_crafted: flags(floor) & Part::CRAFTED != 0, is_thin });
                        }
                    }
                }
            }
        }
    }

    fn layer(&mut self, cell: BlockPos) -> Layer {
        let flags = self.0.section(cell).layer(cell.y, |part| part.flags);
        std::array::from_fn(|word| u64::from_le_bytes(flags.as_chunks().0[word]))
    }

    /// Visits the floors of one column.
    pub fn each_floor_in_column(&mut self, column: BlockBox, mut visit: impl FnMut(BlockPos)) {
        let mut tops = Vec::new();
        for part in stored_parts(column, 0) {
            self.0.each_in(
                part,
                |block| block.has(Part::FLOOR),
                |cell, _| {
                    if tops.last() == Some(&cell) {
                        tops.pop();
                    }
                    tops.push(cell.offset(0, 1, 0));
                },
            );
        }
        for cell in tops {
            if [0, 1].iter().all(|&up| !self.at(cell.offset(0, up, 0)).has(Part::FULL)) {
                visit(cell);
            }
        }
    }

    /// The first wanted block in a box.
    pub fn find(&mut self, area: BlockBox, is_wanted: impl Fn(Part) -> bool) -> Option<(BlockPos, Part)> {
        let sections = stored_parts(area, 0).flat_map(|part| {
            let slab = move |y: i32| chunk_box(part.min.x >> 4, part.min.z >> 4, y * 16, y * 16 + 15);
            (part.min.y >> 4..=part.max.y >> 4).map(move |y| intersection(part, slab(y)))
        });
        sections.into_iter().find_map(|part| {
            let section = self.0.section(part.min);
            section.palette().iter().any(|&block| is_wanted(block)).then_some(())?;
            cells(part).map(|cell| (cell, section.get(cell))).find(|found| is_wanted(found.1))
        })
    }
}

/// The part of a box in each chunk that the world has, as far as that can hold blocks, and `more` layers higher.
fn stored_parts(area: BlockBox, more: i32) -> impl Iterator<Item = BlockBox> {
    let parts = chunks(area).filter_map(move |(x, z)| {
        let chunk = blocks::get_chunk(x, z)?;
        Some(intersection(area, chunk_box(x, z, chunk.bottom * 16, chunk.top * 16 - 1 + more)))
    });
    parts.filter(|part| part.min.y <= part.max.y)
}
