//! The sites around the players.
//!
//! A pack keeps to one height, so sites are worked out a layer of a chunk at a time, on first use.
//! Equal layers share their memory, which keeps plain scenes within the processor's nearest cache.

mod plane;
mod site;
mod survey;

pub use plane::{Column, Plane};
pub use site::{Misfit, Site};
pub use survey::{cells, shared, slab, structures};

use crate::area::ChunkPos;
use crate::world::{Terrain, column_index};
use plane::Level;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use survey::survey;
use tickloom_sdk::{BlockBox, BlockPos, Structure};

/// The heights at which a start cell can lie.
pub const LAYERS: usize = 272;
/// Beyond this number of layers, which take 64 MB, all are dropped.
const MOST_LAYERS: usize = 1 << 17;

type Layer = [Site; 256];

pub struct Sites {
    /// Sites in these are marked. They are set before any site is known.
    pub boxes: Vec<BlockBox>,
    /// For each grid, a level for each height.
    levels: Vec<Level>,
    /// For each eligible chunk and height, what [`Sites::void`] gives, or else [`Site::OPEN`].
    voids: Vec<[Site; LAYERS]>,
    /// The first is that of unknown sites.
    layers: Vec<Layer>,
    /// The places of layers by chunk and height, which outlast the grids.
    places: FxHashMap<(ChunkPos, i32), u32>,
    by_hash: FxHashMap<u64, u32>,
    structures: FxHashMap<ChunkPos, Vec<Structure>>,
}

impl Sites {
    pub fn new(grids: usize) -> Self {
        Self {
            boxes: Vec::new(),
            levels: vec![[0; _]; grids * LAYERS],
            voids: Vec::new(),
            layers: vec![[Site::UNKNOWN; 256]],
            places: FxHashMap::default(),
            by_hash: FxHashMap::default(),
            structures: FxHashMap::default(),
        }
    }

    /// Makes room for a new area.
    pub fn lay_out(&mut self, grids: usize, chunks: usize) {
        self.voids.clear();
        self.voids.resize(chunks, [Site::UNKNOWN; LAYERS]);
        self.levels.clear();
        self.levels.resize(grids * LAYERS, [0; _]);
    }

    /// Drops all that is known.
    pub fn forget(&mut self) {
        self.lay_out(self.levels.len() / LAYERS, self.voids.len());
        self.layers.truncate(1);
        self.places.clear();
        self.by_hash.clear();
        self.structures.clear();
    }

    /// `y` is below [`LAYERS`].
    #[inline(always)]
    pub fn plane(&self, grid: usize, y: i32) -> Plane<'_> {
        Plane { level: &self.levels[grid * LAYERS + y as usize], layers: &self.layers }
    }

    #[inline(always)]
    pub fn at(&mut self, grid: usize, cell: BlockPos, terrain: &mut Terrain) -> Site {
        let site = self.plane(grid, cell.y).at(Column::of(cell));
        if site.is_known() { site } else { self.find(grid, cell, terrain) }
    }

    /// The one site that fills all within `reach` of an eligible chunk, if it is known to, and fits
    /// no mob: open air, as a rule. The start cell's site must be known.
    #[inline(always)]
    pub fn void(
        &mut self,
        chunk: usize,
        grid: usize,
        start: BlockPos,
        reach: i32,
        terrain: &mut Terrain,
    ) -> Option<Site> {
        let mut site = self.voids[chunk][start.y as usize];
        if !site.is_known() {
            site = self.look_for_void(grid, start, (reach + 15) >> 4, terrain);
            self.voids[chunk][start.y as usize] = site;
        }
        (site != Site::OPEN && site.is_known()).then_some(site)
    }

    /// Surveys at most one layer, so that no tick has much to do, and leaves the answer open until all are known.
    #[cold]
    #[inline(never)]
    fn look_for_void(&mut self, grid: usize, start: BlockPos, chunks: i32, terrain: &mut Terrain) -> Site {
        let place_of = |cell| self.plane(grid, start.y).level[Column::of(cell).slot()];
        let place = place_of(start);
        let layer = &self.layers[place as usize];
        if layer[0].fits_some_mob() || *layer != [layer[0]; 256] {
            return Site::OPEN;
        }
        let mut around =
            (-chunks..=chunks).flat_map(|x| (-chunks..=chunks).map(move |z| start.offset(16 * x, 0, 16 * z)));
        match around.find(|&cell| place_of(cell) != place) {
            None => layer[0],
            Some(cell) if place_of(cell) != 0 => Site::OPEN,
            Some(cell) => {
                self.find(grid, cell, terrain);
                Site::UNKNOWN
            }
        }
    }

    /// Makes a cell's site known to a grid.
    #[cold]
    #[inline(never)]
    pub fn find(
        &mut self,
        grid: usize,
        cell @ BlockPos { x, y, z }: BlockPos,
        terrain: &mut Terrain,
    ) -> Site {
        if self.layers.len() == MOST_LAYERS || self.places.len() > 8 * MOST_LAYERS {
            self.forget();
        }
        let chunk @ (chunk_x, chunk_z) = (x >> 4, z >> 4);
        let place = *self.places.entry((chunk, y)).or_insert_with(|| {
            let whole = slab(chunk_x, chunk_z, 0, LAYERS as i32);
            let structures =
                self.structures.entry(chunk).or_insert_with(|| structures(whole, &terrain.facts));
            let layer = survey(slab(chunk_x, chunk_z, y, y), structures, &self.boxes, terrain);
            let twin = self.by_hash.entry(FxBuildHasher.hash_one(layer.map(|site| site.0))).or_default();
            if self.layers[*twin as usize] != layer {
                *twin = self.layers.len() as u32;
                self.layers.push(layer);
            }
            *twin
        });
        self.levels[grid * LAYERS + y as usize][Column::of(cell).slot()] = place;
        self.layers[place as usize][column_index(x, z)]
    }
}
