//! The sites around the players.
//!
//! A pack keeps to one height, so sites are worked out a layer of a chunk at a time, on first use.
//! Equal layers share their memory, which keeps plain scenes within the processor's nearest cache.

mod plane;
mod site;
mod survey;

pub use plane::{Column, Plane};
pub use site::Site;
pub use survey::{cells, chunk_box, intersection, structures};

use crate::area::ChunkPos;
use crate::world::{Terrain, column_index};
use plane::Level;
use rustc_hash::{FxBuildHasher, FxHashMap};
use site::Layer;
use std::hash::BuildHasher;
use survey::survey;
use tickloom_sdk::{BlockBox, BlockPos, Structure};

/// The heights at which a start cell can lie.
pub const LAYERS: usize = 272;
/// Beyond this number of layers, which take 64 MB, all are dropped.
const MAX_LAYERS: usize = 1 << 17;

pub struct Sites {
    /// Sites in these are marked. They are set before any site is known.
    pub boxes: Vec<BlockBox>,
    /// For each grid, a level for each height.
    levels: Vec<Level>,
    /// For each eligible chunk and height, what [`Sites::uniform_site`] gives, or else [`Site::OPEN`].
    uniform_sites: Vec<[Site; LAYERS]>,
    /// Layer 0 is all unknown sites.
    layers: Vec<Layer>,
    /// The indices of layers by chunk and height. They outlast the grids.
    indices: FxHashMap<(ChunkPos, i32), u32>,
    by_hash: FxHashMap<u64, u32>,
    structures: FxHashMap<ChunkPos, Vec<Structure>>,
}

impl Sites {
    pub fn new(grids: usize) -> Self {
        Self {
            boxes: Vec::new(),
            levels: vec![[0; _]; grids * LAYERS],
            uniform_sites: Vec::new(),
            layers: vec![[Site::UNKNOWN; 256]],
            indices: FxHashMap::default(),
            by_hash: FxHashMap::default(),
            structures: FxHashMap::default(),
        }
    }

    /// Makes room for a new area.
    pub fn lay_out(&mut self, grids: usize, chunks: usize) {
        self.uniform_sites.clear();
        self.uniform_sites.resize(chunks, [Site::UNKNOWN; LAYERS]);
        self.levels.clear();
        self.levels.resize(grids * LAYERS, [0; _]);
    }

    /// Drops all that is known.
    pub fn forget(&mut self) {
        self.lay_out(self.levels.len() / LAYERS, self.uniform_sites.len());
        self.layers.truncate(1);
        self.indices.clear();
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

    /// The site that every cell within `reach` of an eligible chunk has, if they are known to be alike
    /// and fit no mob. That is mostly open air. The start cell's site must be known.
    #[inline(always)]
    pub fn uniform_site(
        &mut self,
        chunk: usize,
        grid: usize,
        start: BlockPos,
        reach: i32,
        terrain: &mut Terrain,
    ) -> Option<Site> {
        let mut site = self.uniform_sites[chunk][start.y as usize];
        if !site.is_known() {
            site = self.find_uniform_site(grid, start, (reach + 15) >> 4, terrain);
            self.uniform_sites[chunk][start.y as usize] = site;
        }
        (site != Site::OPEN && site.is_known()).then_some(site)
    }

    /// Surveys at most one layer, so that no tick has much to do, and leaves the answer open until all are known.
    #[cold]
    #[inline(never)]
    fn find_uniform_site(
        &mut self,
        grid: usize,
        start: BlockPos,
        chunks: i32,
        terrain: &mut Terrain,
    ) -> Site {
        let index_of = |cell| self.plane(grid, start.y).level[Column::of(cell).slot()];
        let index = index_of(start);
        let layer = &self.layers[index as usize];
        if layer[0].fits_some_mob() || *layer != [layer[0]; 256] {
            return Site::OPEN;
        }
        let mut around =
            (-chunks..=chunks).flat_map(|x| (-chunks..=chunks).map(move |z| start.offset(16 * x, 0, 16 * z)));
        match around.find(|&cell| index_of(cell) != index) {
            None => layer[0],
            Some(cell) if index_of(cell) != 0 => Site::OPEN,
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
        if self.layers.len() == MAX_LAYERS || self.indices.len() > 8 * MAX_LAYERS {
            self.forget();
        }
        let chunk @ (chunk_x, chunk_z) = (x >> 4, z >> 4);
        let index = *self.indices.entry((chunk, y)).or_insert_with(|| {
            let whole = chunk_box(chunk_x, chunk_z, 0, LAYERS as i32);
            let structures =
                self.structures.entry(chunk).or_insert_with(|| structures(whole, &terrain.facts));
            let layer = survey(chunk_box(chunk_x, chunk_z, y, y), structures, &self.boxes, terrain);
            let equal = self.by_hash.entry(FxBuildHasher.hash_one(layer.map(|site| site.0))).or_default();
            if self.layers[*equal as usize] != layer {
                *equal = self.layers.len() as u32;
                self.layers.push(layer);
            }
            *equal
        });
        self.levels[grid * LAYERS + y as usize][Column::of(cell).slot()] = index;
        self.layers[index as usize][column_index(x, z)]
    }
}
