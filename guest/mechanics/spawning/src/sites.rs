//! All that a try needs to know about a cell, in two bytes.
//!
//! A pack keeps to one height, so sites are worked out a layer of a chunk at a time, on first use.
//! Equal layers share their memory, which keeps plain scenes within the processor's nearest cache.

use crate::area::ChunkPos;
use crate::config::NamedBox;
use crate::lists::STRUCTURES;
use crate::tally::Outcome;
use crate::world::biomes::BIOMES;
use crate::world::{Dimension, Facts, Properties, Terrain, column_index};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use tickloom_sdk::{BlockBox, BlockPos, Structure, host};
use tickloom_spawning::{Category, Habitat};

/// The heights at which a start cell can lie.
pub const LAYERS: usize = 272;
const NETHER_BRICK: u8 = 112;

/// From the lowest bit: three for what keeps a mob from standing here, three likewise for swimming,
/// one for a normal cube, one for lying in a box, six for the biome and two for the structure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Site(u16);

const SOLID: u16 = 1 << 6;
const IN_BOX: u16 = 1 << 7;
const BIOME_SHIFT: u16 = 8;
const STRUCTURE_SHIFT: u16 = 14;
const UNKNOWN: Site = Site(u16::MAX);

/// The codes of what keeps a mob from a site; 0 is nothing.
const OUTSIDE_BORDER: u16 = 1;
const FEET_BLOCKED: u16 = 2;
const NO_FLOOR: u16 = 3;
const NOT_IN_LIQUID: u16 = 4;
const NO_HEADROOM: u16 = 5;
const MISFITS: [Outcome; 5] = [
    Outcome::OutsideBorder,
    Outcome::FeetBlocked,
    Outcome::NoFloor,
    Outcome::NotInLiquid,
    Outcome::NoHeadroom,
];

impl Site {
    /// Written without early returns, so that a whole layer is worked out with vector instructions.
    #[inline]
    fn new(floor: Properties, feet: Properties, head: Properties, biome: u8) -> Self {
        let above = if head.is_normal_cube() { NO_HEADROOM } else { 0 };
        let standing = if floor.is_floor() { above } else { NO_FLOOR };
        let standing = if feet.is_normal_cube() | feet.is_liquid() { FEET_BLOCKED } else { standing };
        let swimming = if floor.is_liquid() & feet.is_liquid() { above } else { NOT_IN_LIQUID };
        let solid = if feet.is_normal_cube() { SOLID } else { 0 };
        Self(standing | swimming << 3 | solid | u16::from(biome) << BIOME_SHIFT)
    }

    /// What keeps a mob of this habitat from the site.
    #[inline]
    pub fn misfit(self, habitat: Habitat) -> Option<Outcome> {
        MISFITS.get(usize::from(self.0 >> (3 * habitat as u16) & 7).wrapping_sub(1)).copied()
    }

    #[inline]
    pub fn is_solid(self) -> bool {
        self.0 & SOLID != 0
    }

    #[inline]
    pub fn is_in_box(self) -> bool {
        self.0 & IN_BOX != 0
    }

    /// The biome and the structure together, which decide the lists.
    #[inline]
    pub fn place(self) -> u8 {
        (self.0 >> BIOME_SHIFT) as u8
    }

    /// Each value of [`Site::place`], with the owner of its list for a category.
    pub fn owners(category: Category) -> impl Iterator<Item = (u8, &'static str)> {
        (0..=u8::MAX).filter_map(move |place| {
            let biome = BIOMES.get(usize::from(place & 63))?;
            let structure = usize::from(place >> 6).checked_sub(1).filter(|_| category == Category::Monster);
            Some((place, structure.map_or(BIOMES[usize::from(biome.owner)].name, |at| STRUCTURES[at].0)))
        })
    }
}

type Layer = [Site; 256];

/// Where the 8 × 8 chunks around an eligible one begin in [`Sites::places`]; 0 until known.
pub struct Window {
    x: i32,
    z: i32,
    starts: [u32; 64],
}

impl Window {
    pub fn around(chunk_x: i32, chunk_z: i32) -> Self {
        Self { x: (chunk_x - 3) * 16, z: (chunk_z - 3) * 16, starts: [0; 64] }
    }

    #[inline]
    fn slot(&self, x: i32, z: i32) -> Option<usize> {
        let (east, south) = ((x - self.x) as u32, (z - self.z) as u32);
        ((east | south) < 128).then_some(((south >> 4 << 3 | east >> 4) & 63) as usize)
    }
}

pub struct Sites {
    boxes: Vec<BlockBox>,
    chunks: FxHashMap<ChunkPos, (u32, Vec<Structure>)>,
    /// For each chunk and height, the place of its layer. The first chunk and the first layer are unknown ones.
    places: Vec<u32>,
    layers: Vec<Layer>,
    by_hash: FxHashMap<u64, u32>,
}

impl Sites {
    pub fn new(boxes: &[NamedBox]) -> Self {
        Self {
            boxes: boxes.iter().map(|named| named.area).collect(),
            chunks: FxHashMap::default(),
            places: vec![0; LAYERS],
            layers: vec![[UNKNOWN; 256]],
            by_hash: FxHashMap::default(),
        }
    }

    pub fn chunk_count(&self) -> usize {
        self.chunks.len()
    }

    /// The site of a cell whose y is below [`LAYERS`].
    #[inline(always)]
    pub fn at(&mut self, window: &mut Window, BlockPos { x, y, z }: BlockPos, terrain: &mut Terrain) -> Site {
        let start = window.slot(x, z).map_or(0, |slot| window.starts[slot]);
        let site = self.layers[self.places[start as usize + y as usize] as usize][column_index(x, z)];
        if site == UNKNOWN { self.find(window, x, y, z, terrain) } else { site }
    }

    #[cold]
    #[inline(never)]
    fn find(&mut self, window: &mut Window, x: i32, y: i32, z: i32, terrain: &mut Terrain) -> Site {
        let (chunk_x, chunk_z) = (x >> 4, z >> 4);
        let (start, structures) = self.chunks.entry((chunk_x, chunk_z)).or_insert_with(|| {
            self.places.extend([0; LAYERS]);
            let chunk = slab(chunk_x, chunk_z, 0, LAYERS as i32);
            ((self.places.len() - LAYERS) as u32, structures(chunk, &terrain.facts))
        });
        if let Some(slot) = window.slot(x, z) {
            window.starts[slot] = *start;
        }
        let place = &mut self.places[*start as usize + y as usize];
        if *place == 0 {
            let layer = survey(slab(chunk_x, chunk_z, y, y), structures, &self.boxes, terrain);
            let twin = self.by_hash.entry(FxBuildHasher.hash_one(layer.map(|site| site.0))).or_default();
            if self.layers[*twin as usize] != layer {
                *twin = self.layers.len() as u32;
                self.layers.push(layer);
            }
            *place = *twin;
        }
        self.layers[*place as usize][column_index(x, z)]
    }
}

/// The structures in an area that have a list of their own, in the order of [`STRUCTURES`].
pub fn structures(area: BlockBox, facts: &Facts) -> Vec<Structure> {
    let mut found = host::facts::structures(area);
    found.retain(|structure| match &*structure.kind {
        "fortress" => facts.dimension == Dimension::Nether,
        "monument" | "witch_hut" => {
            facts.dimension == Dimension::Overworld && facts.has_structures && !facts.is_flat
        }
        _ => false,
    });
    found.sort_by_key(structure_code);
    found
}

fn structure_code(structure: &Structure) -> u16 {
    STRUCTURES.iter().position(|known| known.0 == structure.kind).map_or(0, |place| place as u16 + 1)
}

fn slab(chunk_x: i32, chunk_z: i32, bottom: i32, top: i32) -> BlockBox {
    let min = BlockPos::new(chunk_x * 16, bottom, chunk_z * 16);
    BlockBox { min, max: min.offset(15, top - bottom, 15) }
}

/// The cells that two boxes share; a box with no cells if they are apart.
pub fn shared(a: BlockBox, b: BlockBox) -> BlockBox {
    BlockBox {
        min: BlockPos::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y), a.min.z.max(b.min.z)),
        max: BlockPos::new(a.max.x.min(b.max.x), a.max.y.min(b.max.y), a.max.z.min(b.max.z)),
    }
}

pub fn cells(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    (min.y..=max.y).flat_map(move |y| {
        (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| BlockPos::new(x, y, z)))
    })
}

fn survey(area: BlockBox, structures: &[Structure], boxes: &[BlockBox], terrain: &mut Terrain) -> Layer {
    let (chunk_x, y, chunk_z) = (area.min.x >> 4, area.min.y, area.min.z >> 4);
    let (floor, feet) = (terrain.layer(chunk_x, y - 1, chunk_z), terrain.layer(chunk_x, y, chunk_z));
    let head = terrain.layer(chunk_x, y + 1, chunk_z);
    let biomes = &terrain.chunk(chunk_x, chunk_z).biomes;
    let mut layer: Layer = std::array::from_fn(|at| Site::new(floor[at], feet[at], head[at], biomes[at]));
    let mut mark = |cell: BlockPos, cleared: u16, set: u16| {
        let site = &mut layer[column_index(cell.x, cell.z)];
        site.0 = site.0 & !cleared | set;
    };
    for structure in structures {
        let inside = shared(area, structure.bounds);
        let mut claim = |cell| mark(cell, 3 << STRUCTURE_SHIFT, structure_code(structure) << STRUCTURE_SHIFT);
        if structure.kind == "monument" || (structure.kind == "witch_hut" && structure.pieces.is_empty()) {
            cells(inside).for_each(&mut claim);
        }
        structure.pieces.iter().flat_map(|&piece| cells(shared(inside, piece))).for_each(&mut claim);
        if structure.kind == "fortress" {
            cells(inside)
                .filter(|cell| terrain.material(cell.offset(0, -1, 0)).state.id() == NETHER_BRICK)
                .for_each(claim);
        }
    }
    boxes.iter().flat_map(|&named| cells(shared(area, named))).for_each(|cell| mark(cell, 0, IN_BOX));
    let in_border = |cell: &BlockPos| terrain.facts.in_border(cell.x, cell.z, 1);
    if !(in_border(&area.min) && in_border(&area.max)) {
        cells(area)
            .filter(|cell| !in_border(cell))
            .for_each(|cell| mark(cell, 63, OUTSIDE_BORDER | OUTSIDE_BORDER << 3));
    }
    layer
}
