//! What tries need to know about cells, kept by height.
//!
//! A pack keeps to one height, so sites are worked out a layer of a chunk at a time, on first use.
//! Equal layers share their memory, which keeps plain scenes within the processor's nearest cache.

use crate::geometry::ChunkPos;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use tickloom_sdk::BlockPos;

/// Beyond this number of layers, which take 64 MB, all are dropped.
const MAX_LAYERS: usize = 1 << 17;
/// The site of a cell that has not been surveyed.
pub const UNKNOWN: u16 = u16::MAX;

/// The sites of one layer of a chunk, by `column_index`. The spawner gives their bits a meaning.
pub type Layer = [u16; 256];

/// For one height and 32 × 32 chunks, the indices of their layers. It wraps around. The chunks
/// around a player fit in it, with all that packs can wander to. The spare entries keep
/// one chunk's heights from all falling into one set of the processor's cache.
type Level = [u32; 1024 + 16];

pub struct Planes {
    /// For each grid, a level for each height.
    levels: Vec<Level>,
    heights: usize,
    /// Layer 0 is all unknown sites.
    layers: Vec<Layer>,
    /// The indices of layers by chunk and height. They outlast the grids.
    indices: FxHashMap<(ChunkPos, i32), u32>,
    by_hash: FxHashMap<u64, u32>,
}

impl Planes {
    pub fn new(heights: usize) -> Self {
        Self {
            levels: Vec::new(),
            heights,
            layers: vec![[UNKNOWN; 256]],
            indices: FxHashMap::default(),
            by_hash: FxHashMap::default(),
        }
    }

    /// Makes room for a new area, with one grid for each player who has chunks of their own.
    pub fn lay_out(&mut self, grids: usize) {
        self.levels.clear();
        self.levels.resize(grids * self.heights, [0; _]);
    }

    /// Drops all that is known.
    pub fn forget(&mut self) {
        self.lay_out(self.levels.len() / self.heights);
        self.layers.truncate(1);
        self.indices.clear();
        self.by_hash.clear();
    }

    pub fn is_full(&self) -> bool {
        self.layers.len() == MAX_LAYERS || self.indices.len() > 8 * MAX_LAYERS
    }

    /// `height` counts from the bottom of the world.
    #[inline(always)]
    pub fn plane(&self, grid: usize, height: usize) -> Plane<'_> {
        Plane { level: &self.levels[grid * self.heights + height], layers: &self.layers }
    }

    /// Makes the layer of a column known to a grid, and gives the column's site. `survey` is called once for each key.
    pub fn learn(
        &mut self,
        grid: usize,
        height: usize,
        column: Column,
        key: (ChunkPos, i32),
        survey: impl FnOnce() -> Layer,
    ) -> u16 {
        let index = *self.indices.entry(key).or_insert_with(|| {
            let layer = survey();
            let equal = self.by_hash.entry(FxBuildHasher.hash_one(layer)).or_default();
            if self.layers[*equal as usize] != layer {
                *equal = self.layers.len() as u32;
                self.layers.push(layer);
            }
            *equal
        });
        self.levels[grid * self.heights + height][column.slot()] = index;
        self.layers[index as usize][column.index()]
    }
}

/// The sites at one height around one player, as far as they are known.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    level: &'a Level,
    layers: &'a [Layer],
}

impl<'a> Plane<'a> {
    #[inline(always)]
    pub fn at(self, column: Column) -> u16 {
        self.layer(column)[column.index()]
    }

    /// The layer that holds a column. Equal layers are the very same.
    #[inline(always)]
    pub fn layer(self, column: Column) -> &'a Layer {
        &self.layers[self.level[column.slot()] as usize]
    }
}

/// A column's x and z on a grid, as the halves of one number. Each has a bit set above the nine that
/// matter, so that a move never borrows from the other.
#[derive(Clone, Copy)]
pub struct Column(u32);

impl Column {
    #[inline(always)]
    pub fn of(cell: BlockPos) -> Self {
        Self(((cell.z & 511 | 512) << 16 | (cell.x & 511 | 512)) as u32)
    }

    #[inline(always)]
    pub fn moved(self, east: i32, south: i32) -> Self {
        Self(self.0.wrapping_add_signed((south << 16) + east))
    }

    /// Its cell, if it was reached by moves from `start`.
    #[inline(always)]
    pub fn cell_near(self, start: BlockPos) -> BlockPos {
        let (from, to) = (Self::of(start).0 as i32, self.0 as i32);
        start.offset((to & 0xFFFF) - (from & 0xFFFF), 0, (to >> 16) - (from >> 16))
    }

    /// Its chunk's index in a level. The product gathers five bits of each half at its top.
    #[inline(always)]
    fn slot(self) -> usize {
        ((self.0 & 0x01F0_01F0).wrapping_mul(1 << 7 | 1 << 18) >> 22) as usize
    }

    /// Its index in a layer, gathered likewise.
    #[inline(always)]
    fn index(self) -> usize {
        ((self.0 & 0x000F_000F).wrapping_mul(1 << 12 | 1 << 24) >> 24) as usize
    }
}
