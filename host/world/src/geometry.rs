//! Positions of cells and chunks.

use serde::{Deserialize, Serialize};

/// The world's edge on x and z, in blocks from the origin.
pub const MAX_COORDINATE: i32 = 30_000_000;
/// The lowest cell that can hold a block.
pub const MIN_Y: i32 = -2048;
/// The highest cell that can hold a block.
pub const MAX_Y: i32 = 2047;

/// A cell: x east, y up, z south.
pub type BlockPos = [i32; 3];

/// A column of 16 × 16 blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChunkPos {
    /// The block x, shifted right by four.
    pub x: i32,
    /// The block z, shifted right by four.
    pub z: i32,
}

impl ChunkPos {
    /// The chunk that holds a cell.
    pub fn of_block([x, _, z]: BlockPos) -> Self {
        Self { x: x >> 4, z: z >> 4 }
    }

    /// The chunk that holds a point.
    pub fn of_point(point: [f64; 3]) -> Self {
        Self::of_block(point.map(|coordinate| coordinate.floor() as i32))
    }

    /// Every chunk from this corner to `last`, both included.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (self.x..=last.x).flat_map(move |x| (self.z..=last.z).map(move |z| Self { x, z }))
    }

    /// The square of chunks at most `radius` away on either axis.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        let Self { x, z } = self;
        let corner = |step: i32| Self { x: x.saturating_add(step), z: z.saturating_add(step) };
        corner(-radius).through(corner(radius))
    }
}

/// A box of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BlockBox {
    /// The least x, y and z.
    pub min: BlockPos,
    /// The greatest x, y and z.
    pub max: BlockPos,
}

impl BlockBox {
    /// The box between any two opposite corners.
    pub fn between(a: BlockPos, b: BlockPos) -> Self {
        Self { min: [0, 1, 2].map(|i| a[i].min(b[i])), max: [0, 1, 2].map(|i| a[i].max(b[i])) }
    }

    /// The smallest box that holds both.
    pub fn including(self, other: Self) -> Self {
        Self { min: Self::between(self.min, other.min).min, max: Self::between(self.max, other.max).max }
    }

    /// The number of cells.
    pub fn volume(&self) -> u64 {
        (0..3).map(|i| u64::from(self.max[i].abs_diff(self.min[i])) + 1).fold(1, u64::saturating_mul)
    }

    /// Whether every cell can hold a block.
    pub fn is_in_world(&self) -> bool {
        [self.min, self.max].iter().all(|[x, y, z]| {
            (MIN_Y..=MAX_Y).contains(y) && x.unsigned_abs().max(z.unsigned_abs()) <= MAX_COORDINATE as u32
        })
    }

    /// The part of the box in each section of a chunk that it reaches into, with the section's y.
    pub fn parts_in(self, chunk: ChunkPos) -> impl Iterator<Item = (i32, Self)> {
        (self.min[1] >> 4..=self.max[1] >> 4).map(move |y| {
            let corner = [chunk.x << 4, y << 4, chunk.z << 4];
            let min = [0, 1, 2].map(|i| self.min[i].max(corner[i]));
            (y, Self { min, max: [0, 1, 2].map(|i| self.max[i].min(corner[i] | 15)) })
        })
    }

    /// The chunks that the box reaches into.
    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> + use<> {
        ChunkPos::of_block(self.min).through(ChunkPos::of_block(self.max))
    }
}

/// Its two corners.
impl From<BlockBox> for crate::Value {
    fn from(BlockBox { min, max }: BlockBox) -> Self {
        Self::Numbers(min.into_iter().chain(max).map(f64::from).collect())
    }
}
