//! The blocks, with quick answers to what the dragon asks in every tick.

use super::material::{Footing, Material, Wall};
use tickloom_sdk::{Aabb, BlockBox, BlockId, BlockPos, Blocks, Vec3, host};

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
    #[inline(always)]
    pub fn is_clear(&mut self, area: BlockBox) -> bool {
        self.all_sections(area, |_, _, _| false)
    }

    /// Whether any of these cells stops the dragon, and whether it breaks any.
    pub fn walls_in(&mut self, area: BlockBox) -> (bool, bool) {
        let (mut stops, mut breaks) = (false, false);
        self.all_sections(area, |blocks, corner, [xs, ys, zs]| {
            let section = blocks.section(corner);
            let holds = |wall| {
                let in_row = |y, z| ones(xs).any(|x| section.get(BlockPos::new(x, y, z)).wall == wall);
                section.palette().iter().any(|material| material.wall == wall)
                    && ones(ys).any(|y| ones(zs).any(|z| in_row(y, z)))
            };
            (stops, breaks) = (stops || holds(Wall::Stops), breaks || holds(Wall::Breaks));
            true
        });
        (stops, breaks)
    }

    /// Whether `passes` holds for each section whose outline reaches into the box. It is given the
    /// section's least corner, and the layers of the outline that lie in the box.
    #[inline(always)]
    fn all_sections(
        &mut self,
        BlockBox { min, max }: BlockBox,
        mut passes: impl FnMut(&mut Blocks<Material>, BlockPos, [u16; 3]) -> bool,
    ) -> bool {
        let span = |min: i32, max: i32, section: i32| {
            let (first, last) = ((min - (section << 4)).max(0), (max - (section << 4)).min(15));
            (u16::MAX << first) & (u16::MAX >> (15 - last))
        };
        for x in min.x >> 4..(max.x >> 4) + 1 {
            for z in min.z >> 4..(max.z >> 4) + 1 {
                for y in min.y >> 4..(max.y >> 4) + 1 {
                    let [xs, ys, zs] = self.layers([x, y, z]);
                    if ys == 0 {
                        continue;
                    }
                    let (xs, ys, zs) =
                        (xs & span(min.x, max.x, x), ys & span(min.y, max.y, y), zs & span(min.z, max.z, z));
                    let corner = BlockPos::new(x << 4, y << 4, z << 4);
                    if xs != 0 && ys != 0 && zs != 0 && !passes(&mut self.blocks, corner, [xs, ys, zs]) {
                        return false;
                    }
                }
            }
        }
        true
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

/// The least box that holds both.
#[inline]
pub fn enclose(a: Aabb, b: Aabb) -> Aabb {
    let least = |a: f64, b: f64| if a < b { a } else { b };
    let most = |a: f64, b: f64| if a > b { a } else { b };
    Aabb {
        min: Vec3::new(least(a.min.x, b.min.x), least(a.min.y, b.min.y), least(a.min.z, b.min.z)),
        max: Vec3::new(most(a.max.x, b.max.x), most(a.max.y, b.max.y), most(a.max.z, b.max.z)),
    }
}

/// The cells of a box, in order of x, then y, then z.
pub fn cells(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    let rows = move |x| {
        (min.y..max.y + 1).flat_map(move |y| (min.z..max.z + 1).map(move |z| BlockPos::new(x, y, z)))
    };
    (min.x..max.x + 1).flat_map(rows)
}

/// The places of the bits that are set.
#[inline]
fn ones(mut bits: u16) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let place = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(place as i32)
    })
}
