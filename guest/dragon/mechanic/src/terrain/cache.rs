//! The blocks, with quick answers to what the dragon asks in every tick.

use super::material::{Material, Shape, Surface, Wall};
use tickloom_sdk::{Aabb, BlockBox, BlockId, BlockPos, Blocks, Vec3, host};
use tickloom_shapes::v1_16_1::State;

/// One slot for each section of 8 × 4 × 8, enough for the whole arena at the heights of flight.
const SLOTS: usize = 256;
/// No section has an x this great.
const NO_KEY: (u64, u64) = (i32::MAX as u64, 0);
const AIR: BlockId = 0;

pub struct Terrain {
    blocks: Blocks<Material>,
    occupancy: Box<[Occupancy; SLOTS]>,
    /// The clear space that the dragon was last found in, and the revision of the blocks at that time.
    clear_box: Option<(u32, Aabb)>,
    /// Those of the blocks that have been placed.
    ids: Vec<(String, BlockId)>,
    /// Those of the blocks that blasts have met.
    resistances: Vec<(State, f32)>,
}

/// Which layers of a section hold a block that the dragon does not ignore.
#[derive(Clone, Copy)]
struct Occupancy {
    /// The section's x, y and z and the revision, in a form that is quick to compare.
    key: (u64, u64),
    /// On each of x, y and z, a bit for each such layer.
    layers: [u16; 3],
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            blocks: Blocks::default(),
            occupancy: Box::new([Occupancy { key: NO_KEY, layers: [0; 3] }; SLOTS]),
            clear_box: None,
            ids: Vec::new(),
            resistances: Vec::new(),
        }
    }
}

impl Terrain {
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

    /// Visits the cells in which a ray can meet something.
    pub fn each_shape_in(&mut self, area: BlockBox, mut visit: impl FnMut(BlockPos, Shape)) {
        self.blocks.each_in(area, |it| it.shape != Shape::Nothing, |cell, it| visit(cell, it.shape));
    }

    /// Reads one cell without copying its section.
    pub fn peek(&mut self, cell: BlockPos) -> Material {
        self.blocks.class(host::blocks::get(cell))
    }

    pub fn resistance(&mut self, material: Material) -> f32 {
        let known = self.resistances.iter().find(|(state, _)| *state == material.state).copied();
        known.unwrap_or_else(|| *self.resistances.push_mut((material.state, material.resistance()))).1
    }

    pub fn fill(&mut self, area: BlockBox, block: &str) {
        let id = self.id_of(block);
        self.blocks.fill(area, id);
    }

    /// Fills the boxes that `plan` lists, in one go.
    pub fn build(&mut self, plan: impl FnOnce(&mut dyn FnMut(BlockBox, &str))) {
        let mut fills = Vec::new();
        plan(&mut |area, block| fills.push((area, self.id_of(block))));
        self.blocks.fill_all(&fills);
    }

    fn id_of(&mut self, block: &str) -> BlockId {
        let known = self.ids.iter().find(|(name, _)| name == block).map(|(_, id)| *id);
        known.unwrap_or_else(|| {
            let id = host::blocks::resolve(block).expect("the arena's blocks are well written");
            self.ids.push_mut((block.to_owned(), id)).1
        })
    }

    pub fn set(&mut self, cell: BlockPos, block: &str) {
        self.fill(BlockBox::at(cell), block);
    }

    /// Turns cells to air.
    pub fn clear(&mut self, cells: &[BlockPos]) {
        for &cell in cells {
            self.blocks.fill(BlockBox::at(cell), AIR);
        }
    }

    /// One more than the y of the column's highest block that counts as ground, or 0.
    #[inline(never)]
    pub fn height(&mut self, x: i32, z: i32, ground: Surface) -> i32 {
        let sections = host::blocks::get_chunk(x >> 4, z >> 4).map_or(0..0, |chunk| chunk.bottom..chunk.top);
        for bottom in sections.rev().map(|section| section << 4) {
            let section = self.blocks.section(BlockPos::new(x, bottom, z));
            let mut column = (bottom..bottom + 16).rev();
            if let Some(y) = column.find(|&y| section.get(BlockPos::new(x, y, z)).surface >= ground) {
                return y + 1;
            }
        }
        0
    }

    /// A quick test that the dragon ignores all of these cells. It may give `false` for a clear box.
    #[inline(always)]
    pub fn is_clear(&mut self, area: BlockBox) -> bool {
        self.all_occupied(area, |_, _, layers, spans| (0..3).any(|axis| layers[axis] & spans[axis] == 0))
    }

    /// [`Self::is_clear`] for a box that moves little from one call to the next.
    #[inline]
    pub fn stays_clear(&mut self, bounds: Aabb) -> bool {
        let is_known = self.clear_box.is_some_and(|(revision, clear_box)| {
            revision == self.revision() && clear_box.contains(bounds.min) && clear_box.contains(bounds.max)
        });
        is_known || self.find_clear_box(bounds.cells())
    }

    /// If the cells are clear, grows their box as far as the nearest occupied layers, and remembers it.
    #[inline(never)]
    fn find_clear_box(&mut self, area @ BlockBox { min, max }: BlockBox) -> bool {
        let mut low = [min.x & !15, min.y & !15, min.z & !15];
        let mut high = [max.x | 15, max.y | 15, max.z | 15];
        let is_clear = self.all_occupied(area, |_, BlockPos { x, y, z }, layers, spans| {
            let Some(axis) = (0..3).find(|&axis| layers[axis] & spans[axis] == 0) else { return false };
            let start = [x, y, z][axis];
            let under_span = (spans[axis] - 1) & !spans[axis];
            if let Some(below) = (layers[axis] & under_span).checked_ilog2() {
                low[axis] = low[axis].max(start + below as i32 + 1);
            }
            if let Some(above) = set_bits(layers[axis] & !under_span).next() {
                high[axis] = high[axis].min(start + above - 1);
            }
            true
        });
        let corner = |[x, y, z]: [i32; 3]| BlockPos::new(x, y, z).corner();
        let clear_box = Aabb { min: corner(low), max: corner(high) + Vec3::new(1.0, 1.0, 1.0) };
        self.clear_box = is_clear.then_some((self.revision(), clear_box));
        is_clear
    }

    /// Whether any of these cells stops the dragon, and whether it breaks any.
    pub fn walls_in(&mut self, area: BlockBox) -> (bool, bool) {
        let (mut stops, mut breaks) = (false, false);
        self.all_occupied(area, |blocks, corner, layers, spans| {
            let (xs, ys, zs) = (layers[0] & spans[0], layers[1] & spans[1], layers[2] & spans[2]);
            if xs != 0 && ys != 0 && zs != 0 {
                let section = blocks.section(corner);
                let has = |wall| {
                    let in_row =
                        |y, z| set_bits(xs).any(|x| section.get(BlockPos::new(x, y, z)).wall == wall);
                    section.palette().iter().any(|material| material.wall == wall)
                        && set_bits(ys).any(|y| set_bits(zs).any(|z| in_row(y, z)))
                };
                stops = stops || has(Wall::Stops);
                breaks = breaks || has(Wall::Breaks);
            }
            true
        });
        (stops, breaks)
    }

    /// Whether `passes` is true of each occupied section that the box touches. It is given the
    /// section's lowest corner, its occupied layers, and the layers that the box spans.
    #[inline(always)]
    fn all_occupied(
        &mut self,
        BlockBox { min, max }: BlockBox,
        mut passes: impl FnMut(&mut Blocks<Material>, BlockPos, [u16; 3], [u16; 3]) -> bool,
    ) -> bool {
        let span = |min: i32, max: i32, section: i32| {
            let first = (min - (section << 4)).max(0);
            let last = (max - (section << 4)).min(15);
            (u16::MAX << first) & (u16::MAX >> (15 - last))
        };
        for x in min.x >> 4..(max.x >> 4) + 1 {
            for z in min.z >> 4..(max.z >> 4) + 1 {
                for y in min.y >> 4..(max.y >> 4) + 1 {
                    let layers = self.layers(x, y, z);
                    if layers[1] == 0 {
                        continue;
                    }
                    let spans = [span(min.x, max.x, x), span(min.y, max.y, y), span(min.z, max.z, z)];
                    if !passes(&mut self.blocks, BlockPos::new(x << 4, y << 4, z << 4), layers, spans) {
                        return false;
                    }
                }
            }
        }
        true
    }

    #[inline(always)]
    fn layers(&mut self, x: i32, y: i32, z: i32) -> [u16; 3] {
        let pair = |low: i32, high: u32| u64::from(low as u32) | u64::from(high) << 32;
        let key = (pair(x, z as u32), pair(y, self.revision()));
        let entry = &mut self.occupancy[((x & 7) << 5 | (z & 7) << 2 | (y & 3)) as usize];
        if entry.key != key {
            *entry = Occupancy { key, layers: find_layers(&mut self.blocks, x, y, z) };
        }
        entry.layers
    }
}

#[cold]
#[inline(never)]
fn find_layers(blocks: &mut Blocks<Material>, x: i32, y: i32, z: i32) -> [u16; 3] {
    blocks
        .section(BlockPos::new(x << 4, y << 4, z << 4))
        .layers_with(|material| material.wall != Wall::Ignored)
}

/// The smallest box that contains both. `f64::min` would be a call in Wasm.
#[inline]
pub fn union(a: Aabb, b: Aabb) -> Aabb {
    let lower = |a: f64, b: f64| if a < b { a } else { b };
    let upper = |a: f64, b: f64| if a > b { a } else { b };
    Aabb {
        min: Vec3::new(lower(a.min.x, b.min.x), lower(a.min.y, b.min.y), lower(a.min.z, b.min.z)),
        max: Vec3::new(upper(a.max.x, b.max.x), upper(a.max.y, b.max.y), upper(a.max.z, b.max.z)),
    }
}

/// The cells of a box, in order of x, then y, then z.
pub fn cells(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    let rows = move |x| {
        (min.y..max.y + 1).flat_map(move |y| (min.z..max.z + 1).map(move |z| BlockPos::new(x, y, z)))
    };
    (min.x..max.x + 1).flat_map(rows)
}

/// The indices of the bits that are set.
#[inline]
fn set_bits(mut bits: u16) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let index = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(index as i32)
    })
}
