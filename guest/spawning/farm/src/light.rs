//! The light of cells, copied from the host a section at a time.

use crate::geometry::{ChunkPos, column_index};
use crate::sky::RawLight;
use rustc_hash::FxHashMap;
use tickloom_sdk::BlockPos;
use tickloom_sdk::host::{SectionLight, blocks};

/// Copies beyond this number are dropped, so that a long journey runs in flat memory.
const MAX_COPIES: usize = 16_384;
/// The most sections in a chunk, and the one above them.
const SECTIONS: i32 = 25;

pub struct Lights {
    bottom: i32,
    has_sky: bool,
    sections: FxHashMap<BlockPos, Option<SectionLight>>,
    /// From where up the sky is open, for the sections that have no light of their own.
    sky_heights: FxHashMap<ChunkPos, Vec<i16>>,
}

impl Lights {
    /// `bottom` is the y of the world's lowest blocks.
    pub fn new(bottom: i32, has_sky: bool) -> Self {
        Self { bottom, has_sky, sections: FxHashMap::default(), sky_heights: FxHashMap::default() }
    }

    pub fn forget(&mut self) {
        self.sections.clear();
        self.sky_heights.clear();
    }

    #[inline]
    pub fn at(&mut self, cell @ BlockPos { x, y, z }: BlockPos) -> RawLight {
        let section = BlockPos::new(x >> 4, y >> 4, z >> 4);
        match self.sections.get(&section) {
            Some(Some(light)) => RawLight::of(light, cell),
            Some(None) => self.implied(cell),
            None => self.copy(section, cell),
        }
    }

    #[cold]
    fn copy(&mut self, section @ BlockPos { x, y, z }: BlockPos, cell: BlockPos) -> RawLight {
        if self.sections.len() >= MAX_COPIES {
            self.forget();
        }
        let is_in_world = (0..SECTIONS).contains(&(y - (self.bottom >> 4)));
        self.sections.insert(section, is_in_world.then(|| blocks::get_light(x, y, z)).flatten());
        self.at(cell)
    }

    #[inline(never)]
    fn implied(&mut self, BlockPos { x, y, z }: BlockPos) -> RawLight {
        let heights =
            self.sky_heights.entry((x >> 4, z >> 4)).or_insert_with(|| blocks::get_heights(x >> 4, z >> 4));
        RawLight {
            sky: if self.has_sky && y >= heights[column_index(x, z)].into() { 15 } else { 0 },
            block: 0,
        }
    }
}
