//! Blocks, heights, biomes and light, copied from the host as they are needed.

use super::{Material, Properties, biomes};
use rustc_hash::FxHashMap;
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::geometry::column_index;
use tickloom_farm::sky::RawLight;
use tickloom_sdk::host::{SectionLight, blocks};
use tickloom_sdk::{BlockPos, Blocks};

/// Cells from this y up, and below 0, are air.
const WORLD_HEIGHT: i32 = 256;
/// Copies beyond these numbers are dropped, so that a long journey runs in flat memory.
const MAX_CHUNKS: usize = 16_384;
const MAX_LIGHT_SECTIONS: usize = 12_288;
/// Where later versions have biomes in layers, the one at this height counts.
const BIOME_HEIGHT: i32 = 63;

pub struct Terrain {
    pub facts: Facts,
    blocks: Blocks<Material>,
    chunks: FxHashMap<(i32, i32), Box<Chunk>>,
    light_sections: usize,
}

pub struct Chunk {
    /// Indices into [`biomes::BIOMES`].
    pub biomes: [u8; 256],
    pub inhabited_time: i64,
    heights: Option<[u16; 256]>,
    light: [Option<Option<SectionLight>>; 16],
}

impl Terrain {
    pub fn new(facts: Facts) -> Self {
        Self { facts, blocks: Blocks::default(), chunks: FxHashMap::default(), light_sections: 0 }
    }

    /// Drops the copies if the blocks have changed, and says whether they have.
    #[inline]
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.blocks.sync(revision);
        if changed {
            self.forget();
        }
        changed
    }

    #[cold]
    fn forget(&mut self) {
        self.chunks.clear();
        self.light_sections = 0;
    }

    #[inline]
    pub fn sea_level(&self) -> i32 {
        self.facts.sea_level.unwrap_or(if self.facts.is_flat { 4 } else { 63 })
    }

    #[inline]
    pub fn revision(&self) -> u32 {
        self.blocks.revision()
    }

    #[inline]
    pub fn material(&mut self, cell: BlockPos) -> Material {
        if (0..WORLD_HEIGHT).contains(&cell.y) { self.blocks.get(cell) } else { Material::AIR }
    }

    /// One layer of a chunk, by [`column_index`].
    pub fn layer(&mut self, chunk_x: i32, y: i32, chunk_z: i32) -> [Properties; 256] {
        if !(0..WORLD_HEIGHT).contains(&y) {
            return [Properties::default(); 256];
        }
        self.blocks
            .section(BlockPos::new(chunk_x * 16, y, chunk_z * 16))
            .layer(y, |material| material.properties)
    }

    #[inline]
    pub fn chunk(&mut self, x: i32, z: i32) -> &mut Chunk {
        if self.chunks.len() > MAX_CHUNKS || self.light_sections > MAX_LIGHT_SECTIONS {
            self.forget();
        }
        self.chunks.entry((x, z)).or_insert_with(|| Chunk::copy(x, z, &self.facts))
    }

    /// For each column of a chunk, one more than the y of its highest block that dims light.
    #[inline]
    pub fn heights(&mut self, x: i32, z: i32) -> &[u16; 256] {
        self.chunk(x, z).heights.get_or_insert_with(|| copy_heights(x, z))
    }

    #[inline]
    pub fn height(&mut self, x: i32, z: i32) -> u16 {
        self.heights(x >> 4, z >> 4)[column_index(x, z)]
    }

    /// A cell's own light, and its sky light as stored. They differ in a section that the save
    /// leaves out, which the game takes to be fully lit even under a roof.
    #[inline]
    pub fn own_light(&mut self, BlockPos { x, y, z }: BlockPos) -> (RawLight, u8) {
        let full = if self.facts.dimension == Dimension::Overworld { 15 } else { 0 };
        let slot = self.chunk(x >> 4, z >> 4).light.get_mut((y >> 4) as usize);
        let mut is_new = false;
        let section = slot.and_then(|slot| {
            is_new = slot.is_none();
            slot.get_or_insert_with(|| blocks::get_light(x >> 4, y >> 4, z >> 4)).as_ref()
        });
        let Some(light) = section else {
            return (RawLight { sky: full, block: 0 }, if y >= self.height(x, z).into() { full } else { 0 });
        };
        let stored = RawLight::of(light, BlockPos { x, y, z });
        let raw = RawLight { sky: stored.sky.min(full), ..stored };
        self.light_sections += usize::from(is_new);
        (raw, raw.sky)
    }

    /// The brightest light around a cell, if its block takes that in place of its own.
    #[inline]
    pub fn borrowed_light(&mut self, cell: BlockPos) -> Option<RawLight> {
        self.material(cell).properties.borrows_light().then(|| self.light_around(cell))
    }

    fn light_around(&mut self, cell: BlockPos) -> RawLight {
        let around = [(0, 1, 0), (1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)];
        around.into_iter().fold(RawLight { sky: 0, block: 0 }, |brightest, (x, y, z)| {
            let (raw, _) = self.own_light(cell.offset(x, y, z));
            RawLight { sky: brightest.sky.max(raw.sky), block: brightest.block.max(raw.block) }
        })
    }
}

impl Chunk {
    #[inline(never)]
    fn copy(x: i32, z: i32, facts: &Facts) -> Box<Self> {
        let copy = blocks::get_biomes(x, z, BIOME_HEIGHT);
        let indices = copy
            .palette
            .iter()
            .map(|biome| biomes::classify(biome, facts).unwrap_or_else(|stand_in| stand_in));
        let indices: Vec<_> = indices.collect();
        Box::new(Self {
            biomes: std::array::from_fn(|column| indices[usize::from(copy.cells[column])]),
            inhabited_time: blocks::get_chunk(x, z).map_or(0, |chunk| chunk.inhabited_time),
            heights: None,
            light: [const { None }; 16],
        })
    }

    /// The biomes of a chunk that 1.8 lacks, each with the name of its stand-in.
    pub fn unknown_biomes(x: i32, z: i32, facts: &Facts) -> impl Iterator<Item = (String, &'static str)> {
        blocks::get_biomes(x, z, BIOME_HEIGHT).palette.into_iter().filter_map(|biome| {
            let stand_in = biomes::classify(&biome, facts).err()?;
            Some((biome.name, biomes::BIOMES[usize::from(stand_in)].name))
        })
    }
}

#[inline(never)]
fn copy_heights(x: i32, z: i32) -> [u16; 256] {
    let heights = blocks::get_heights(x, z);
    std::array::from_fn(|column| heights[column].clamp(0, WORLD_HEIGHT as i16) as u16)
}
