//! The blocks around the player. What was found in a range of cells is kept, since the next tick
//! mostly asks about the same range.

use crate::cell::{Cell, State, traits};
use crate::rules::Rules;
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Blocks, Vec3};
use tickloom_shapes::modern::Shape;

/// The tolerance of collisions in 1.16.1.
pub const EPSILON: f64 = 1e-7;
/// Enough for a lap of an arena, and little enough that a long journey takes no more memory than a short one.
const KEPT_SECTIONS: usize = 256;
const NOWHERE: BlockBox = BlockBox { min: BlockPos::new(1, 1, 1), max: BlockPos::new(0, 0, 0) };

pub struct Terrain {
    pub rules: Rules,
    blocks: Blocks<Cell>,
    surveyed: (BlockBox, u8),
    gathered: BlockBox,
    /// The boxes in the gathered cells, in 1.8.9.
    boxes: Vec<Aabb>,
    /// Their shapes, in 1.16.1.
    shapes: Vec<Placed>,
}

/// A shape of 1.16.1 in its cell.
#[derive(Clone, Copy)]
pub struct Placed {
    pub corner: Vec3,
    pub shape: &'static Shape,
}

impl Placed {
    #[inline]
    pub fn meets(&self, bounds: &Aabb) -> bool {
        self.shape.boxes.iter().any(|part| {
            let part = part.shifted(self.corner);
            let deep = |of: fn(Vec3) -> f64| {
                of(part.max).min(of(bounds.max)) - of(part.min).max(of(bounds.min)) > EPSILON
            };
            part.overlaps(bounds) && (self.shape.cube || (deep(|v| v.x) && deep(|v| v.y) && deep(|v| v.z)))
        })
    }
}

/// Visits the cells of a box with x outermost, then y, then z.
#[inline]
pub fn each_cell(BlockBox { min, max }: BlockBox, mut visit: impl FnMut(BlockPos)) {
    for x in min.x..max.x + 1 {
        for y in min.y..max.y + 1 {
            for z in min.z..max.z + 1 {
                visit(BlockPos::new(x, y, z));
            }
        }
    }
}

impl Terrain {
    pub fn new(rules: Rules) -> Self {
        let blocks = Blocks::keeping(KEPT_SECTIONS);
        Self {
            rules,
            blocks,
            surveyed: (NOWHERE, 0),
            gathered: NOWHERE,
            boxes: Vec::new(),
            shapes: Vec::new(),
        }
    }

    /// Forgets what it found if the blocks have changed, and says whether they have.
    #[inline]
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.blocks.sync(revision);
        if changed {
            (self.surveyed, self.gathered) = ((NOWHERE, 0), NOWHERE);
        }
        changed
    }

    #[inline]
    pub fn revision(&self) -> u32 {
        self.blocks.revision()
    }

    #[inline]
    pub fn get(&mut self, pos: BlockPos) -> Cell {
        self.blocks.get(pos)
    }

    /// All the traits that any of these cells has.
    pub fn traits_in(&mut self, cells: BlockBox) -> u8 {
        let mut found = 0;
        each_cell(cells, |pos| found |= self.blocks.get(pos).traits);
        found
    }

    /// The same for the cells of the player's box.
    #[inline]
    pub fn survey(&mut self, bounds: &Aabb) -> u8 {
        let cells = bounds.cells();
        if cells != self.surveyed.0 {
            self.surveyed = (cells, self.traits_in(cells));
        }
        self.surveyed.1
    }

    /// Gives `each` the boxes of the block in a cell.
    #[inline]
    pub fn boxes_of(&mut self, pos: BlockPos, mut each: impl FnMut(Aabb)) {
        let place = |part: Aabb| each(part.shifted(pos.corner()));
        match self.get(pos).state {
            State::Legacy(state) => state.boxes(|x, y, z| self.get(pos.offset(x, y, z)).legacy(), place),
            State::Modern(state) => state.shape().boxes.iter().copied().for_each(place),
        }
    }

    /// In 1.8.9: the block boxes that overlap `bounds`, among others.
    #[inline]
    pub fn boxes_near(&mut self, bounds: &Aabb) -> &[Aabb] {
        let BlockBox { min, max } = bounds.cells();
        self.gather(BlockBox { min: min.offset(0, -1, 0), max });
        &self.boxes
    }

    /// In 1.16.1: the shapes that come near `bounds`, among others, ordered by z, then y, then x.
    #[inline]
    pub fn shapes_near(&mut self, bounds: &Aabb) -> &[Placed] {
        let BlockBox { min, max } = bounds.cells();
        self.gather(BlockBox { min: min.offset(-1, -1, -1), max: max.offset(1, 1, 1) });
        &self.shapes
    }

    /// Whether any block is in the way of a box.
    pub fn obstructs(&mut self, bounds: &Aabb) -> bool {
        match self.rules {
            Rules::Legacy => self.boxes_near(bounds).iter().any(|obstacle| obstacle.overlaps(bounds)),
            Rules::Modern => self.shapes_near(bounds).iter().any(|obstacle| obstacle.meets(bounds)),
        }
    }

    #[inline]
    fn gather(&mut self, cells: BlockBox) {
        if !(self.gathered.contains(cells.min) && self.gathered.contains(cells.max)) {
            self.gather_anew(cells);
        }
    }

    #[inline(never)]
    fn gather_anew(&mut self, cells @ BlockBox { min, max }: BlockBox) {
        self.gathered = cells;
        let mut boxes = std::mem::take(&mut self.boxes);
        boxes.clear();
        self.shapes.clear();
        for z in min.z..max.z + 1 {
            for y in min.y..max.y + 1 {
                for x in min.x..max.x + 1 {
                    let pos = BlockPos::new(x, y, z);
                    let cell = self.get(pos);
                    match cell.state {
                        _ if !cell.has(traits::SOLID) => {}
                        State::Legacy(_) => self.boxes_of(pos, |part| boxes.push(part)),
                        State::Modern(state) => {
                            self.shapes.push(Placed { corner: pos.corner(), shape: state.shape() })
                        }
                    }
                }
            }
        }
        self.boxes = boxes;
    }
}
