//! The blocks of the drawn area at the start, and each later change to them.

use super::history::Fill;
use anyhow::Result;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::sync::Arc;
use tickloom_shapes::{v1_8, v1_16_1, v26_2};
use tickloom_world::{Block, BlockBox, BlockPos, Chunk, ChunkPos, GameVersion, Section};

const MAX_CHANGED_CELLS: usize = 500_000;
/// Bounds the time spent on fills that change nothing.
const MAX_FILLED_CELLS: u64 = 200_000_000;
const AIR: u16 = 0;

/// Cells in the order x, z, y, each an index in the palette. Place 0 is air.
pub struct Grid {
    /// Whose shapes are drawn; a scene with none has those of 1.16.1.
    version: Option<GameVersion>,
    area: BlockBox,
    cells: Vec<u16>,
    palette: Vec<Look>,
    palette_indices: FxHashMap<String, u16>,
}

/// What the page needs to draw a block.
#[derive(Serialize)]
struct Look {
    name: String,
    /// Its collision boxes, each as two corners; `None` for a whole cube or a liquid.
    boxes: Option<Vec<[f64; 6]>>,
}

/// The blocks as the page reads them.
#[derive(Serialize)]
pub struct Packed {
    palette: Vec<Look>,
    /// By turns an index in the palette, and how many cells in a row have it.
    stretches: Vec<usize>,
    /// For each change: the tick, the cell, the block before and the block after.
    changes: Vec<(u64, usize, u16, u16)>,
    /// What was left out.
    #[serde(skip)]
    pub omission: Option<String>,
}

impl Grid {
    pub fn empty(area: BlockBox) -> Self {
        let palette = vec![Look { name: "air".to_owned(), boxes: Some(Vec::new()) }];
        Self {
            version: None,
            area,
            cells: vec![AIR; area.volume() as usize],
            palette,
            palette_indices: FxHashMap::default(),
        }
    }

    pub fn copy(
        &mut self,
        version: Option<GameVersion>,
        mut read: impl FnMut(ChunkPos) -> Result<Option<Arc<Chunk>>>,
    ) -> Result<()> {
        self.version = version;
        for pos in self.area.chunks() {
            let Some(chunk) = read(pos)? else { continue };
            for (y, part) in self.area.parts_in(pos) {
                let Some(section) = chunk.sections.get(&y) else { continue };
                let palette_indices: Vec<_> =
                    section.palette().iter().map(|block| self.place(block)).collect();
                for pos in positions(part) {
                    let index = self.index(pos);
                    self.cells[index] = palette_indices[section.entry(Section::index(pos))];
                }
            }
        }
        Ok(())
    }

    /// Fills up to `first_tick` become part of the start.
    pub fn pack(mut self, fills: &[Fill], first_tick: u64) -> Packed {
        let (early, late) = fills.split_at(fills.iter().take_while(|fill| fill.tick <= first_tick).count());
        let mut room = MAX_FILLED_CELLS;
        let mut stopped = early.iter().find(|fill| !self.apply(fill, &mut room, |_| {}));
        let stretches =
            self.cells.chunk_by(|a, b| a == b).flat_map(|row| [row[0].into(), row.len()]).collect();
        let mut changes = Vec::new();
        stopped = stopped.or_else(|| {
            late.iter().find(|fill| {
                let before = changes.len();
                let note = |(cell, old, new)| {
                    if changes.len() <= MAX_CHANGED_CELLS {
                        changes.push((fill.tick, cell, old, new));
                    }
                };
                let fits = self.apply(fill, &mut room, note) && changes.len() <= MAX_CHANGED_CELLS;
                if !fits {
                    changes.truncate(before);
                }
                !fits
            })
        });
        let omission = stopped.map(|Fill { tick, .. }| {
            format!("A page holds {MAX_CHANGED_CELLS} changed blocks; from tick {tick} on, the blocks stay as they are.")
        });
        Packed { palette: self.palette, stretches, changes, omission }
    }

    /// False if the fill has more cells than there is room for.
    fn apply(&mut self, fill: &Fill, room: &mut u64, mut changed: impl FnMut((usize, u16, u16))) -> bool {
        let min = [0, 1, 2].map(|axis| fill.area.min[axis].max(self.area.min[axis]));
        let max = [0, 1, 2].map(|axis| fill.area.max[axis].min(self.area.max[axis]));
        if (0..3).any(|axis| min[axis] > max[axis]) {
            return true;
        }
        let part = BlockBox { min, max };
        let Some(left) = room.checked_sub(part.volume()) else { return false };
        *room = left;
        let new = self.place(&Block::from_state(&fill.block));
        for pos in positions(part) {
            let index = self.index(pos);
            let old = std::mem::replace(&mut self.cells[index], new);
            if old != new {
                changed((index, old, new));
            }
        }
        true
    }

    fn index(&self, pos: BlockPos) -> usize {
        let BlockBox { min, max } = self.area;
        let [x, y, z] = [0, 1, 2].map(|axis| (pos[axis] - min[axis]) as usize);
        let [width, depth] = [0, 2].map(|axis| (max[axis] - min[axis] + 1) as usize);
        (y * depth + z) * width + x
    }

    /// Past 65,535 states, the rest look like the last.
    fn place(&mut self, block: &Block) -> u16 {
        if block.is_air() {
            return AIR;
        }
        if let Some(&place) = self.palette_indices.get(block.state()) {
            return place;
        }
        let Ok(place) = u16::try_from(self.palette.len()) else { return u16::MAX };
        self.palette_indices.insert(block.state().to_owned(), place);
        self.palette.push(Look::of(block, self.version));
        place
    }
}

impl Look {
    fn of(block: &Block, version: Option<GameVersion>) -> Self {
        let text = block.state();
        let latest = v26_2::State::named(text).unwrap_or_else(|| v26_2::State::nearest(text));
        // In 1.8 a fence or a pane has its shape from its neighbours, and the names of 1.13 tell more.
        let old = block.legacy().filter(|_| version.is_some_and(|version| version < GameVersion(1, 9, 0)));
        let old = old
            .and_then(|old| v1_8::State::new(old.id, old.meta))
            .filter(|old| old.rule() == v1_8::Rule::Fixed);
        let boxes = match (old, v1_16_1::State::named(text).filter(|_| version < Some(GameVersion(1, 17, 0))))
        {
            (Some(old), _) => old.tabulated(),
            (None, Some(state)) => state.shape().boxes,
            (None, None) => latest.boxes,
        };
        let boxes = Vec::from_iter(
            boxes.iter().map(|it| [it.min.x, it.min.y, it.min.z, it.max.x, it.max.y, it.max.z]),
        );
        let is_liquid = boxes.is_empty() && latest.fluid.is_some();
        let name = match latest.fluid {
            // Seagrass and its like would leave holes in the sea.
            Some(v26_2::Fluid::Water) if is_liquid => "water",
            _ => block.name().strip_prefix("minecraft:").unwrap_or(block.name()),
        };
        let is_cube = boxes == [[0.0, 0.0, 0.0, 1.0, 1.0, 1.0]];
        Self { name: name.to_owned(), boxes: (!is_cube && !is_liquid).then_some(boxes) }
    }
}

fn positions(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    (min[1]..=max[1])
        .flat_map(move |y| (min[2]..=max[2]).flat_map(move |z| (min[0]..=max[0]).map(move |x| [x, y, z])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_at_the_start_are_scenery_and_later_ones_can_be_undone() {
        let fill = |tick, from, to, block: &str| Fill {
            tick,
            area: BlockBox::between(from, to),
            block: block.into(),
        };
        let fills = [
            fill(0, [-9, 0, 0], [1, 0, 0], "minecraft:stone"),
            fill(5, [0, 0, 0], [0, 0, 0], "minecraft:stone"),
            fill(7, [1, 0, 0], [9, 9, 9], "minecraft:oak_slab[type=top]"),
        ];
        let packed = Grid::empty(BlockBox::between([0; 3], [2, 0, 0])).pack(&fills, 0);
        assert_eq!(packed.stretches, [1, 2, 0, 1]);
        assert_eq!(packed.changes, [(7, 1, 1, 2), (7, 2, 0, 2)]);
        assert_eq!(packed.palette[1].boxes, None);
        assert_eq!(packed.palette[2].boxes, Some(vec![[0.0, 0.5, 0.0, 1.0, 1.0, 1.0]]));
    }
}
