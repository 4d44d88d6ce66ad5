//! Looking up the sites at one height.

use super::site::{Layer, Site};
use tickloom_sdk::BlockPos;

/// For one height and 32 × 32 chunks, the indices of their layers. It wraps around. A player's
/// eligible chunks fit in it, with all that packs can wander to.
pub type Level = [u32; 1024];

/// The sites at one height around one player, as far as they are known.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    pub(super) level: &'a Level,
    pub(super) layers: &'a [Layer],
}

impl Plane<'_> {
    #[inline(always)]
    pub fn at(self, column: Column) -> Site {
        self.layers[self.level[column.slot()] as usize][column.index()]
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
    pub(super) fn slot(self) -> usize {
        ((self.0 & 0x01F0_01F0).wrapping_mul(1 << 7 | 1 << 18) >> 22) as usize
    }

    /// Its index in a layer, gathered likewise.
    #[inline(always)]
    fn index(self) -> usize {
        ((self.0 & 0x000F_000F).wrapping_mul(1 << 12 | 1 << 24) >> 24) as usize
    }
}
