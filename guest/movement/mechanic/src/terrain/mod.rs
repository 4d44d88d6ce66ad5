//! The blocks around the player. What was found in a range of cells is kept, since the next tick
//! mostly asks about the same range.

#[cfg(test)]
mod tests;
mod varying;

use crate::cell::{self, Cell, Kind, oddities, traits};
use crate::named_jump::NamedJump;
use tickloom_movement::Bearing;
use tickloom_physics::fluid::{self, Fluid, Fluids, LAVA_CURRENT, NETHER_LAVA_CURRENT};
use tickloom_physics::{Axis, EPSILON, Obstacles, Placed, Solids, Version, greater};
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Blocks, Vec3, host};
use tickloom_shapes::states::Shape;
use tickloom_shapes::v1_8::Rule;
use varying::Varying;

/// Enough for a lap of an arena, and little enough that a long journey takes no more memory than a short one.
const KEPT_SECTIONS: usize = 256;
/// Further than this from a box, a block is beyond every tolerance.
const CLEARANCE: Vec3 = Vec3::new(10.0 * EPSILON, 10.0 * EPSILON, 10.0 * EPSILON);
/// So much more is gathered below and above a box, for the next tick's fall or jump.
const SPARE_BELOW: f64 = 0.5;
const SPARE_ABOVE: f64 = 1.0;
/// The traits that are not about a block's shape.
const NOTABLE: u8 = !(traits::SOLID | traits::JUTS_OUT | traits::VARIES);
const NOWHERE: Aabb = Aabb { min: Vec3::ZERO, max: Vec3::ZERO };
const NO_CELLS: BlockBox = BlockBox { min: BlockPos::new(0, 0, 0), max: BlockPos::new(-1, -1, -1) };
/// One for each cell of a cube of 4 × 4 × 4.
const FLOWS: usize = 64;

pub struct Terrain {
    version: Version,
    /// How hard lava pushes in this dimension.
    pub lava_current: f64,
    blocks: Blocks<Cell>,
    /// The region whose blocks are cached below.
    covered: Aabb,
    /// No cached block is solid above this.
    top: f64,
    /// Whole sections that have been read, so that their oddities are known.
    read: BlockBox,
    /// Flows, each in the slot that its cell picks.
    flows: [Option<(BlockPos, Vec3)>; FLOWS],
    /// The lowest corner and the traits of each cached cell that has any of [`NOTABLE`].
    notable: Vec<(Vec3, u8)>,
    /// The boxes in the gathered cells, in 1.8.9.
    boxes: Vec<Aabb>,
    /// Their shapes, from 1.16.1 on.
    shapes: Vec<Placed>,
    /// While gathering: the cells whose boxes depend on their neighbours.
    joining: Vec<BlockPos>,
    varying: Varying,
    /// What is solid besides the blocks, in the world's coordinates.
    platforms: Vec<&'static Shape>,
    /// Whether any gathered shape depends on the player.
    depends_on_player: bool,
}

impl Terrain {
    pub fn new(version: Version) -> Self {
        cell::TABLE.set(version);
        let in_nether = host::facts::get("dimension").text() == Some("nether");
        Self {
            version,
            lava_current: if in_nether { NETHER_LAVA_CURRENT } else { LAVA_CURRENT },
            varying: Varying::new(),
            platforms: NamedJump::from_settings()
                .iter()
                .flat_map(NamedJump::platforms)
                .map(shape_of)
                .collect(),
            depends_on_player: false,
            blocks: Blocks::keeping(KEPT_SECTIONS),
            covered: NOWHERE,
            top: f64::MAX,
            read: NO_CELLS,
            flows: [None; FLOWS],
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
            (self.covered, self.read, self.flows) = (NOWHERE, NO_CELLS, [None; FLOWS]);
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

    /// Says what the shapes of scaffolding and powder snow go by.
    #[inline(always)]
    pub fn bear(&mut self, feet: f64, bearing: Bearing) {
        if self.depends_on_player && (feet, bearing) != (self.varying.feet, self.varying.bearing) {
            self.covered = NOWHERE;
        }
        (self.varying.feet, self.varying.bearing) = (feet, bearing);
    }

    #[inline(always)]
    pub fn bear_fall(&mut self, falls_fast: bool) {
        self.bear(self.varying.feet, Bearing { falls_fast, ..self.bearing() });
    }

    #[inline(always)]
    pub fn bearing(&self) -> Bearing {
        self.varying.bearing
    }

    #[inline(always)]
    pub fn depends_on_player(&self) -> bool {
        self.depends_on_player
    }

    /// False if no block near the player, or wherever else they have been, has any of these [`oddities`].
    #[inline(always)]
    pub fn may_have(&self, oddities: u8) -> bool {
        cell::SEEN.get() & oddities != 0
    }

    /// A quick way to see that nothing solid is as high as a box.
    #[inline(always)]
    pub fn is_clear_above(&mut self, bounds: &Aabb) -> bool {
        self.cover(bounds);
        bounds.min.y >= self.top
    }

    /// Visits the cells with any of these [`NOTABLE`] traits among some that a box covers.
    pub fn each_notable(&mut self, bounds: &Aabb, traits: u8, mut visit: impl FnMut(BlockPos)) {
        self.cover(bounds);
        let cells = bounds.cells();
        let found =
            self.notable.iter().filter(|notable| notable.1 & traits != 0).map(|notable| notable.0.cell());
        found.filter(|&pos| cells.contains(pos)).for_each(&mut visit);
    }

    /// Whether a player whose feet are in this cell can climb.
    #[inline(never)]
    pub fn gives_hold(&mut self, feet: BlockPos) -> bool {
        let cell = self.get(feet);
        cell.is_climbable()
            || (cell.kind == Kind::OpenTrapdoor && {
                let below = self.get(feet.offset(0, -1, 0));
                below.kind == Kind::Ladder && below.facing == cell.facing
            })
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
        let cell = self.get(pos);
        if self.version == Version::V1_8_9 {
            cell.old_state.boxes(|x, y, z| self.get(pos.offset(x, y, z)).old_state, give);
        } else {
            let shape = if cell.max_offset > 0.0 { self.varying.shape(pos, cell) } else { cell.shape };
            shape.boxes.iter().copied().for_each(give);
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
        let Self { blocks, notable, boxes, shapes, joining, varying, depends_on_player, .. } = self;
        let has_shapes = self.version != Version::V1_8_9;
        let min = (Vec3::new(west, bottom - SPARE_BELOW, north) - CLEARANCE).cell();
        let max = (Vec3::new(east, top + SPARE_ABOVE, south) + CLEARANCE).cell();
        self.covered = Aabb { min: min.corner() + CLEARANCE, max: max.offset(1, 1, 1).corner() - CLEARANCE };
        // In 1.8.9 a block juts out only upwards.
        let with_rim = |rim: i32, below: i32| BlockBox {
            min: min.offset(-rim, -below, -rim),
            max: max.offset(rim, rim, rim),
        };
        let near = with_rim(i32::from(has_shapes), 1);
        if !(self.read.contains(near.min) && self.read.contains(near.max)) {
            self.read = read_sections(blocks, near);
        }
        let seen = cell::SEEN.get();
        let cells = if seen & oddities::JUTS_AROUND != 0 {
            near
        } else {
            with_rim(0, i32::from(seen & oddities::JUTS_UP != 0))
        };
        notable.clear();
        boxes.clear();
        shapes.clear();
        *depends_on_player = false;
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
                if cell.has(traits::VARIES) {
                    *depends_on_player |= cell.max_offset == 0.0;
                    shapes.push(Placed::new(corner, varying.shape(pos, cell)));
                } else if !cell.has(traits::SOLID) {
                } else if has_shapes {
                    shapes.push(Placed::new(corner, cell.shape));
                } else if cell.old_state.rule() == Rule::Fixed {
                    cell.old_state.tabulated().iter().for_each(|part| boxes.push(part.shifted(corner)));
                } else {
                    joining.push(pos);
                }
            },
        );
        for &shape in &self.platforms {
            boxes.extend(shape.boxes);
            shapes.push(Placed::new(Vec3::ZERO, shape));
        }
        if shapes.len() > 1 {
            self.order_shapes();
        }
        while let Some(pos) = self.joining.pop() {
            self.add_joined(pos);
        }
        self.top = match has_shapes {
            true => self.shapes.iter().fold(f64::MIN, |top, placed| greater(top, placed.hull.max.y)),
            false => self.boxes.iter().fold(f64::MIN, |top, part| greater(top, part.max.y)),
        };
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

/// Reads the sections that hold some cells, and gives all of theirs.
#[inline(never)]
fn read_sections(blocks: &mut Blocks<Cell>, BlockBox { min, max }: BlockBox) -> BlockBox {
    let section = |pos: BlockPos| BlockPos::new(pos.x >> 4, pos.y >> 4, pos.z >> 4);
    let corner = |section: BlockPos| BlockPos::new(section.x << 4, section.y << 4, section.z << 4);
    BlockBox { min: section(min), max: section(max) }
        .each_cell(|section| _ = blocks.section(corner(section)));
    BlockBox { min: corner(section(min)), max: corner(section(max)).offset(15, 15, 15) }
}

fn shape_of(bounds: Aabb) -> &'static Shape {
    let cuts =
        [Axis::X, Axis::Y, Axis::Z].map(|axis| &*vec![axis.of(bounds.min), axis.of(bounds.max)].leak());
    Box::leak(Box::new(Shape::new(vec![bounds].leak(), cuts, true)))
}

impl Obstacles for Terrain {
    #[inline(always)]
    fn is_modern(&self) -> bool {
        self.version != Version::V1_8_9
    }

    #[inline(always)]
    fn boxes_in(&mut self, bounds: &Aabb) -> &[Aabb] {
        if self.is_clear_above(bounds) {
            return &[];
        }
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

    #[inline(always)]
    fn shapes_near(&mut self, bounds: &Aabb) -> &[Placed] {
        self.cover(bounds);
        if bounds.min.y > self.top + CLEARANCE.y { &[] } else { &self.shapes }
    }
}

impl Solids for Terrain {
    type Solid = Placed;

    #[inline(always)]
    fn solids_near(&mut self, region: &Aabb) -> &[Placed] {
        self.shapes_near(region)
    }
}

impl Fluids for Terrain {
    fn flow(&mut self, version: Version, pos: BlockPos, fluid: Fluid) -> Vec3 {
        let slot = ((pos.x & 3) << 4 | (pos.y & 3) << 2 | (pos.z & 3)) as usize;
        let known = self.flows[slot].filter(|known| known.0 == pos);
        let flow = known.map_or_else(|| fluid::flow(self, version, pos, fluid), |known| known.1);
        self.flows[slot] = Some((pos, flow));
        flow
    }

    #[inline(always)]
    fn fluid(&mut self, pos: BlockPos) -> Option<Fluid> {
        self.get(pos).fluid
    }

    fn stops_flow(&mut self, pos: BlockPos) -> bool {
        self.get(pos).stops_flow
    }

    fn backs_waterfall(&mut self, pos: BlockPos, side: u8) -> bool {
        self.get(pos).sturdy & side != 0
    }
}
