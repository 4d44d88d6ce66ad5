//! The shapes of a run's blocks, under the rules that each plugin goes by.

use crate::blocks::Blocks;
use crate::limits::Spent;
use crate::{BlockId, Caller};
use anyhow::Result;
use rustc_hash::FxHashMap;
use tickloom_math::{Aabb, BlockPos};
use tickloom_physics::{Obstacles, Placed, legacy_state};
use tickloom_shapes::states::Shape;
use tickloom_shapes::{v1_8, v1_16_1};
use tickloom_world::{Block, GameVersion};

#[derive(Default)]
pub(crate) struct Shapes {
    /// What each mechanic has said with `use-version`.
    pub versions: Vec<(Caller, GameVersion)>,
    legacy: FxHashMap<(Caller, BlockId), v1_8::State>,
    modern: FxHashMap<(Caller, BlockId), v1_16_1::State>,
    /// For the price of a call.
    pub cells_read: u64,
}

/// Reads the shapes of cells for one plugin.
pub(crate) struct ShapeReader<'a> {
    pub known: &'a mut Shapes,
    pub blocks: &'a mut Blocks,
    pub spent: &'a mut Spent,
    pub caller: Caller,
    pub is_modern: bool,
}

/// The blocks in a region, under one version's rules.
#[derive(Default)]
pub(crate) struct Gathered {
    is_modern: bool,
    shapes: Vec<Placed>,
    boxes: Vec<Aabb>,
    overlapping: Vec<Aabb>,
}

impl Obstacles for Gathered {
    fn is_modern(&self) -> bool {
        self.is_modern
    }

    fn boxes_in(&mut self, bounds: &Aabb) -> &[Aabb] {
        self.overlapping = self.boxes.iter().copied().filter(|part| part.overlaps(bounds)).collect();
        &self.overlapping
    }

    fn shapes_near(&mut self, _: &Aabb) -> &[Placed] {
        &self.shapes
    }
}

impl ShapeReader<'_> {
    /// The boxes of one cell, from its corner.
    pub fn boxes(&mut self, cell: BlockPos) -> Result<Vec<Aabb>> {
        let mut boxes = Vec::new();
        if self.is_modern {
            boxes.extend(self.modern_state(cell)?.shape().boxes);
        } else {
            self.legacy_boxes(cell, |part| boxes.push(part))?;
        }
        Ok(boxes)
    }

    pub fn gather(&mut self, region: Aabb) -> Result<Gathered> {
        let mut gathered = Gathered { is_modern: self.is_modern, ..Gathered::default() };
        // Fences and pistons reach out of their cells.
        let cells = region.grown(1.0, 1.0, 1.0).cells();
        for z in cells.min.z..=cells.max.z {
            for y in cells.min.y..=cells.max.y {
                for cell in (cells.min.x..=cells.max.x).map(|x| BlockPos::new(x, y, z)) {
                    let corner = cell.corner();
                    if !gathered.is_modern {
                        self.legacy_boxes(cell, |part| gathered.boxes.push(part.shifted(corner)))?;
                    } else if let shape @ Shape { boxes: [_, ..], .. } = self.modern_state(cell)?.shape() {
                        gathered.shapes.push(Placed::new(corner, shape));
                    }
                }
            }
        }
        Ok(gathered)
    }

    fn read_cell(&mut self, BlockPos { x, y, z }: BlockPos) -> Result<BlockId> {
        self.known.cells_read += 1;
        self.blocks.at([x, y, z], self.spent)
    }

    fn modern_state(&mut self, cell: BlockPos) -> Result<v1_16_1::State> {
        let id = self.read_cell(cell)?;
        if let Some(&state) = self.known.modern.get(&(self.caller, id)) {
            return Ok(state);
        }
        let name = self.blocks.describe(id)?.state();
        let state = v1_16_1::State::named(name).ok_or_else(|| v1_16_1::State::nearest(name));
        if let Err(other) = state {
            self.blocks.stand_in(self.caller, id, other.name().to_owned())?;
        }
        Ok(*self.known.modern.entry((self.caller, id)).or_insert(state.unwrap_or_else(|other| other)))
    }

    fn legacy_state(&mut self, cell: BlockPos) -> Result<v1_8::State> {
        let id = self.read_cell(cell)?;
        if let Some(&state) = self.known.legacy.get(&(self.caller, id)) {
            return Ok(state);
        }
        let number = |block: &Block| block.legacy().map(|old| (old.id, old.meta));
        let block = self.blocks.describe(id)?;
        let state = legacy_state(block.state(), number(block), |like| number(&Block::parse(like).ok()?));
        if let Err(other) = state {
            self.blocks.stand_in(self.caller, id, other.name().to_owned())?;
        }
        Ok(*self.known.legacy.entry((self.caller, id)).or_insert(state.unwrap_or_else(|other| other)))
    }

    /// Gives `each` the boxes of a cell in 1.8.9, where they may depend on its neighbours.
    fn legacy_boxes(&mut self, cell: BlockPos, each: impl FnMut(Aabb)) -> Result<()> {
        let mut outcome = Ok(());
        let state = self.legacy_state(cell)?;
        let neighbour = |x, y, z| {
            self.legacy_state(cell.offset(x, y, z)).unwrap_or_else(|error| {
                outcome = Err(error);
                v1_8::State::AIR
            })
        };
        state.boxes(neighbour, each);
        outcome
    }
}
