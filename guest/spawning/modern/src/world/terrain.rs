//! Blocks, heights, biomes and light, copied from the host as they are needed.

use super::biomes::{self, BIOMES, BiomeIndex};
use super::fuzz::{self, Fuzz};
use super::{DimensionType, Material, Properties};
use crate::version::{Changes, Version};
use rustc_hash::FxHashMap;
use tickloom_farm::facts::Facts;
use tickloom_farm::geometry::{ChunkPos, column_index};
use tickloom_farm::light::Lights;
use tickloom_farm::sky::RawLight;
use tickloom_sdk::host::blocks;
use tickloom_sdk::{BlockBox, BlockId, BlockPos, Blocks};

/// Copies beyond these numbers are dropped, so that a long journey runs in flat memory.
const MAX_CHUNKS: usize = 8192;
const MAX_SECTIONS: usize = 16_384;

pub struct Terrain {
    pub facts: Facts,
    pub changes: Changes,
    pub dimension: DimensionType,
    blocks: Blocks<Material>,
    air: Material,
    other_airs: [BlockId; 2],
    fuzz: Fuzz,
    chunks: FxHashMap<ChunkPos, Box<Chunk>>,
    lights: Lights,
}

/// Each part is copied when it is first needed.
#[derive(Default)]
struct Chunk {
    heights: Option<Box<[i16; 256]>>,
    solid_layers: Option<SolidLayers>,
    /// One for each biome cell, or one for all.
    biomes: Vec<BiomeIndex>,
    inhabited_time: Option<i64>,
}

/// The layers of a chunk in which no visit can start: the bottom, and those that are all conductors.
#[derive(Clone, Copy)]
pub struct SolidLayers([u64; 8]);

impl SolidLayers {
    /// `height` counts from the bottom of the world.
    #[inline(always)]
    pub fn has(&self, height: i32) -> bool {
        self.0[(height >> 6 & 7) as usize] >> (height & 63) & 1 != 0
    }
}

impl Terrain {
    pub fn read() -> Self {
        let (facts, changes) = (Facts::read(), Version::of_world().changes());
        let mut blocks = Blocks::keeping(MAX_SECTIONS);
        let dimension = DimensionType::new(facts.dimension, &facts, changes);
        Self {
            dimension,
            air: blocks.class(0),
            other_airs: ["cave_air", "void_air"]
                .map(|name| blocks::resolve(name).expect("the host knows air")),
            fuzz: Fuzz::new(facts.seed),
            facts,
            changes,
            blocks,
            chunks: FxHashMap::default(),
            lights: Lights::new(dimension.bottom, dimension.has_sky),
        }
    }

    /// Drops the copies if the blocks have changed, and says whether they have.
    #[inline]
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.blocks.sync(revision);
        if changed {
            self.chunks.clear();
            self.lights.forget();
        }
        changed
    }

    #[inline]
    pub fn revision(&self) -> u32 {
        self.blocks.revision()
    }

    #[inline]
    fn has_blocks_at(&self, y: i32) -> bool {
        (self.dimension.bottom..self.dimension.top).contains(&y)
    }

    #[inline]
    pub fn material(&mut self, cell: BlockPos) -> Material {
        if self.has_blocks_at(cell.y) { self.blocks.get(cell) } else { self.air }
    }

    /// Visits the wanted blocks of a box.
    #[inline]
    pub fn each_in(
        &mut self,
        mut area: BlockBox,
        is_wanted: impl Fn(Material) -> bool,
        visit: impl FnMut(BlockPos, Material),
    ) {
        area.min.y = area.min.y.max(self.dimension.bottom);
        area.max.y = area.max.y.min(self.dimension.top - 1);
        self.blocks.each_in(area, is_wanted, visit);
    }

    /// One layer of a chunk, by [`column_index`].
    pub fn layer(&mut self, (x, z): ChunkPos, y: i32) -> [Properties; 256] {
        if !self.has_blocks_at(y) {
            return [self.air.properties; 256];
        }
        self.blocks.section(BlockPos::new(x * 16, y, z * 16)).layer(y, |material| material.properties)
    }

    #[inline]
    fn chunk(&mut self, pos: ChunkPos) -> &mut Chunk {
        if self.chunks.len() > MAX_CHUNKS {
            self.chunks.clear();
        }
        self.chunks.entry(pos).or_default()
    }

    /// For each column of a chunk, one more than the y of its highest block that is not air.
    #[inline]
    pub fn heights(&mut self, (x, z): ChunkPos) -> &[i16; 256] {
        let (DimensionType { bottom, top, .. }, airs) = (self.dimension, self.other_airs);
        self.chunk((x, z)).heights.get_or_insert_with(|| {
            blocks::get_height_map(x, z, bottom as i16, top as i16, &airs)
                .try_into()
                .expect("a chunk has 256 columns")
        })
    }

    #[inline]
    pub fn height(&mut self, BlockPos { x, z, .. }: BlockPos) -> i32 {
        self.heights((x >> 4, z >> 4))[column_index(x, z)].into()
    }

    pub fn solid_layers(&mut self, chunk: ChunkPos) -> SolidLayers {
        if let Some(known) = self.chunk(chunk).solid_layers {
            return known;
        }
        let (bottom, lowest) =
            (self.dimension.bottom, self.heights(chunk).iter().copied().min().map_or(0, i32::from));
        let mut solid = SolidLayers([1, 0, 0, 0, 0, 0, 0, 0]);
        for y in bottom + 1..lowest {
            let section = self.blocks.section(BlockPos::new(chunk.0 * 16, y, chunk.1 * 16));
            let is_solid = section.palette().iter().all(|block| block.properties.is_conductor())
                || (0..256).all(|at| section.get(BlockPos::new(at, y, at >> 4)).properties.is_conductor());
            solid.0[(y - bottom) as usize / 64] |= u64::from(is_solid) << ((y - bottom) % 64);
        }
        *self.chunk(chunk).solid_layers.insert(solid)
    }

    pub fn inhabited_time(&mut self, (x, z): ChunkPos) -> i64 {
        *self
            .chunk((x, z))
            .inhabited_time
            .get_or_insert_with(|| blocks::get_chunk(x, z).map_or(0, |chunk| chunk.inhabited_time))
    }

    #[inline]
    pub fn light(&mut self, cell: BlockPos) -> RawLight {
        self.lights.at(cell)
    }

    /// The biome that is stored for a cell of 4 × 4 × 4 blocks.
    fn stored_biome(&mut self, BlockPos { x, y, z }: BlockPos) -> BiomeIndex {
        let DimensionType { bottom, top, .. } = self.dimension;
        let layer = y.clamp(bottom >> 2, (top >> 2) - 1) - (bottom >> 2);
        let stored = self.stored_biomes((x >> 2, z >> 2));
        *stored.get((layer << 4 | (z & 3) << 2 | x & 3) as usize).unwrap_or(&stored[0])
    }

    fn stored_biomes(&mut self, pos: ChunkPos) -> &[BiomeIndex] {
        if self.chunk(pos).biomes.is_empty() {
            let DimensionType { bottom, top, kind, .. } = self.dimension;
            let copy = blocks::get_biome_cells(pos.0, pos.1, bottom as i16, top as i16);
            let classify = |biome: &tickloom_sdk::Biome| {
                biomes::classify(&biome.name, kind).unwrap_or_else(|stand_in| stand_in)
            };
            let palette = Vec::from_iter(copy.palette.iter().map(classify));
            let by_cell = || copy.cells.iter().map(|&entry| palette[usize::from(entry)]).collect();
            self.chunk(pos).biomes = if palette.len() == 1 { palette.clone() } else { by_cell() };
        }
        &self.chunks[&pos].biomes
    }

    /// The biome without its fuzz.
    pub fn rough_biome(&mut self, BlockPos { x, y, z }: BlockPos) -> BiomeIndex {
        self.stored_biome(BlockPos::new(x >> 2, y >> 2, z >> 2))
    }

    pub fn biome(&mut self, cell: BlockPos) -> BiomeIndex {
        let candidates = fuzz::candidates(cell);
        self.stored_biome(
            candidates[fuzz::nearest(cell, &candidates.map(|candidate| self.fuzz.jitter(candidate)))],
        )
    }

    /// The biomes of one layer of a chunk, by [`column_index`].
    pub fn biome_layer(&mut self, (chunk_x, chunk_z): ChunkPos, y: i32) -> [BiomeIndex; 256] {
        let corner = BlockPos::new(chunk_x * 16, y, chunk_z * 16);
        let only = self.rough_biome(corner);
        if (0..9).all(|at| self.stored_biomes((chunk_x + at / 3 - 1, chunk_z + at % 3 - 1)) == [only]) {
            return [only; 256];
        }
        // The candidates of all the layer's blocks are 6 × 2 × 6 biome cells.
        let first = fuzz::candidates(corner)[0];
        let cell_at = |at: usize| first.offset(at as i32 / 12, at as i32 / 6 % 2, at as i32 % 6);
        let index_of =
            |cell: BlockPos| ((cell.x - first.x) * 12 + (cell.y - first.y) * 6 + cell.z - first.z) as usize;
        let stored: [BiomeIndex; 72] = std::array::from_fn(|at| self.stored_biome(cell_at(at)));
        let mut jitters = [None; 72];
        let mut layer = [only; 256];
        // The blocks of each square of 4 × 4 share their candidates.
        for (west, north) in (0..25).map(|square| (square / 5 * 4 - 2, square % 5 * 4 - 2)) {
            let candidates = fuzz::candidates(corner.offset(west, 0, north)).map(index_of);
            let biomes = candidates.map(|at| stored[at]);
            if biomes == [only; 8] {
                continue;
            }
            let jitter = |at: usize| *jitters[at].get_or_insert_with(|| self.fuzz.jitter(cell_at(at)));
            let jitters = (biomes != [biomes[0]; 8]).then(|| candidates.map(jitter));
            for z in north.max(0)..(north + 4).min(16) {
                for x in west.max(0)..(west + 4).min(16) {
                    let nearest =
                        jitters.as_ref().map_or(0, |jitters| fuzz::nearest(corner.offset(x, 0, z), jitters));
                    layer[column_index(x, z)] = biomes[nearest];
                }
            }
        }
        layer
    }

    /// The biomes of a chunk that the game lacks, each with the name of its stand-in.
    pub fn unknown_biomes(&self, (x, z): ChunkPos) -> Vec<(String, &'static str)> {
        let DimensionType { bottom, top, kind, .. } = self.dimension;
        let unknown = blocks::get_biome_cells(x, z, bottom as i16, top as i16)
            .palette
            .into_iter()
            .filter_map(|biome| {
                let stand_in = biomes::classify(&biome.name, kind).err()?;
                Some((biome.name, BIOMES[usize::from(stand_in)].name))
            });
        unknown.collect()
    }
}
