//! The blocks around the player. What was found in a range of cells is kept, since the next tick
//! mostly asks about the same range.

#[cfg(test)]
mod tests;

use crate::cell::{Cell, State, traits};
use crate::rules::Rules;
use tickloom_physics::fluid::{Fluid, Fluids};
use tickloom_physics::{EPSILON, Obstacles, Placed};
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Blocks, Vec3};
use tickloom_shapes::legacy::Rule;

/// Enough for a lap of an arena, and little enough that a long journey takes no more memory than a short one.
const KEPT_SECTIONS: usize = 256;
/// Further than this from a box, a block is beyond every tolerance.
const CLEARANCE: Vec3 = Vec3::new(10.0 * EPSILON, 10.0 * EPSILON, 10.0 * EPSILON);
/// So much more is gathered below and above a box, for the next tick's fall or jump.
const SPARE_BELOW: f64 = 0.5;
const SPARE_ABOVE: f64 = 1.0;
/// The traits that are not about a block's shape.
const NOTABLE: u8 = !(traits::SOLID | traits::JUTS_OUT);
const NOWHERE: Aabb = Aabb { min: Vec3::ZERO, max: Vec3::ZERO };

pub struct Terrain {
    pub rules: Rules,
    blocks: Blocks<Cell>,
    /// The region whose blocks are cached below.
    covered: Aabb,
    /// The lowest corner and the traits of each cached cell that has any of [`NOTABLE`].
    notable: Vec<(Vec3, u8)>,
    /// The boxes in the gathered cells, in 1.8.9.
    boxes: Vec<Aabb>,
    /// Their shapes, in 1.16.1.
    shapes: Vec<Placed>,
    /// While gathering: the cells whose boxes depend on their neighbours.
    joining: Vec<BlockPos>,
}

impl Terrain {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            blocks: Blocks::keeping(KEPT_SECTIONS),
            covered: NOWHERE,
            notable: Vec::new(),
            boxes: Vec::new(),
            shapes: Vec::new(),
            joining: Vec::new(),
        }
    }

    /// Forgets what it found if the blocks have changed, and says whether they have.
    #[inline]
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.blocks.sync(revision);
        if changed {
            self.covered = NOWHERE;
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
        cells.each_cell(|pos| found |= self.blocks.get(pos).traits);
        found
    }

    /// The [`NOTABLE`] traits of the cells that a box overlaps.
    #[inline(always)]
    pub fn survey(&mut self, bounds: &Aabb) -> u8 {
        self.cover(bounds);
        let mut found = 0;
        for &(min, traits) in &self.notable {
            if (Aabb { min, max: min + Vec3::new(1.0, 1.0, 1.0) }).overlaps(bounds) {
                found |= traits;
            }
        }
        found
    }

    /// Gives `each` the boxes of the block in a cell.
    #[inline]
    pub fn boxes_of(&mut self, pos: BlockPos, mut each: impl FnMut(Aabb)) {
        let give = |part: Aabb| each(part.shifted(pos.corner()));
        match self.get(pos).state {
            State::Legacy(state) => state.boxes(|x, y, z| self.get(pos.offset(x, y, z)).legacy(), give),
            State::Modern(state) => state.shape().boxes.iter().copied().for_each(give),
        }
    }

    #[inline(always)]
    fn cover(&mut self, &Aabb { min, max }: &Aabb) {
        let Aabb { min: low, max: high } = self.covered;
        if !(min.z >= low.z
            && max.z < high.z
            && min.x >= low.x
            && max.x < high.x
            && min.y >= low.y
            && max.y < high.y)
        {
            self.gather(min.x, min.y, min.z, max.x, max.y, max.z);
        }
    }

    /// Takes a box number by number, so that the caller can keep its own in registers.
    #[inline(never)]
    fn gather(&mut self, west: f64, bottom: f64, north: f64, east: f64, top: f64, south: f64) {
        let Self { blocks, notable, boxes, shapes, joining, .. } = self;
        let min = (Vec3::new(west, bottom - SPARE_BELOW, north) - CLEARANCE).cell();
        let max = (Vec3::new(east, top + SPARE_ABOVE, south) + CLEARANCE).cell();
        self.covered = Aabb { min: min.corner() + CLEARANCE, max: max.offset(1, 1, 1).corner() - CLEARANCE };
        // In 1.8.9 a block juts out only upwards.
        let rim = i32::from(self.rules.is_modern());
        let cells = BlockBox { min: min.offset(-rim, -1, -rim), max: max.offset(rim, rim, rim) };
        notable.clear();
        boxes.clear();
        shapes.clear();
        blocks.each_in(
            cells,
            |cell| cell.traits != 0,
            |pos, cell| {
                let corner = pos.corner();
                if !(BlockBox { min, max }).contains(pos) && !cell.has(traits::JUTS_OUT) {
                    return;
                }
                if cell.has(NOTABLE) {
                    notable.push((corner, cell.traits & NOTABLE));
                }
                match cell.state {
                    _ if !cell.has(traits::SOLID) => {}
                    State::Legacy(state) if state.rule() == Rule::Fixed => {
                        state.tabulated().iter().for_each(|part| boxes.push(part.shifted(corner)));
                    }
                    State::Legacy(_) => joining.push(pos),
                    State::Modern(state) => shapes.push(Placed { corner, shape: state.shape() }),
                }
            },
        );
        if shapes.len() > 1 {
            self.order_shapes();
        }
        while let Some(pos) = self.joining.pop() {
            self.add_joined(pos);
        }
    }

    #[inline(never)]
    fn order_shapes(&mut self) {
        let order = |&Placed { corner: Vec3 { x, y, z }, .. }: &Placed| (z, y, x);
        self.shapes
            .sort_unstable_by(|a, b| order(a).partial_cmp(&order(b)).expect("corners are whole numbers"));
    }

    #[inline(never)]
    fn add_joined(&mut self, pos: BlockPos) {
        let mut boxes = std::mem::take(&mut self.boxes);
        self.boxes_of(pos, |part| boxes.push(part));
        self.boxes = boxes;
    }
}

impl Obstacles for Terrain {
    #[inline(always)]
    fn is_modern(&self) -> bool {
        self.rules.is_modern()
    }

    #[inline(always)]
    fn boxes_in(&mut self, bounds: &Aabb) -> &[Aabb] {
        self.cover(bounds);
        let mut count = 0;
        for index in 0..self.boxes.len() {
            if self.boxes[index].overlaps(bounds) {
                // Mostly the last tick has put it there already.
                if index != count {
                    self.boxes.swap(index, count);
                }
                count += 1;
            }
        }
        &self.boxes[..count]
    }

    #[inline]
    fn shapes_near(&mut self, bounds: &Aabb) -> &[Placed] {
        self.cover(bounds);
        &self.shapes
    }
}

impl Fluids for Terrain {
    fn fluid(&mut self, pos: BlockPos) -> Option<Fluid> {
        self.get(pos).fluid()
    }

    fn stops_flow(&mut self, pos: BlockPos) -> bool {
        self.get(pos).stops_flow()
    }

    fn backs_waterfall(&mut self, pos: BlockPos, side: u8) -> bool {
        self.get(pos).backs_waterfall(side)
    }
}
