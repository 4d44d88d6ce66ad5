//! The sites around the players.

mod site;
mod survey;

pub use site::Site;
pub use survey::structures;

use crate::world::Terrain;
use rustc_hash::FxHashMap;
use survey::survey;
use tickloom_farm::geometry::{ChunkPos, chunk_box, column_index};
use tickloom_farm::planes::{Column, Plane, Planes};
use tickloom_sdk::{BlockBox, BlockPos, Structure};

/// The heights at which a start cell can lie.
pub const LAYERS: usize = 272;

/// One cell's site, for a question outside the spawner's passes.
pub fn site_of(cell: BlockPos, terrain: &mut Terrain) -> Site {
    let (x, z) = (cell.x >> 4, cell.z >> 4);
    let structures = structures(chunk_box(x, z, 0, LAYERS as i32), &terrain.facts);
    survey(chunk_box(x, z, cell.y, cell.y), &structures, &[], terrain)[column_index(cell.x, cell.z)]
}

pub struct Sites {
    /// Sites in these are marked. They are set before any site is known.
    pub boxes: Vec<BlockBox>,
    planes: Planes,
    /// For each eligible chunk and height, what [`Sites::uniform_site`] gives, or else [`Site::OPEN`].
    uniform_sites: Vec<[Site; LAYERS]>,
    structures: FxHashMap<ChunkPos, Vec<Structure>>,
}

impl Sites {
    pub fn new() -> Self {
        let mut planes = Planes::new(LAYERS);
        planes.lay_out(0);
        Self { boxes: Vec::new(), planes, uniform_sites: Vec::new(), structures: FxHashMap::default() }
    }

    /// Makes room for a new area.
    pub fn lay_out(&mut self, grids: usize, chunks: usize) {
        self.uniform_sites.clear();
        self.uniform_sites.resize(chunks, [Site::UNKNOWN; LAYERS]);
        self.planes.lay_out(grids);
    }

    /// Drops all that is known.
    pub fn forget(&mut self) {
        self.uniform_sites.fill([Site::UNKNOWN; LAYERS]);
        self.planes.forget();
        self.structures.clear();
    }

    /// `y` is below [`LAYERS`].
    #[inline(always)]
    pub fn plane(&self, grid: usize, y: i32) -> Plane<'_> {
        self.planes.plane(grid, y as usize)
    }

    #[inline(always)]
    pub fn at(&mut self, grid: usize, cell: BlockPos, terrain: &mut Terrain) -> Site {
        let site = Site(self.plane(grid, cell.y).at(Column::of(cell)));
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
        let layer_of = |cell| self.plane(grid, start.y).layer(Column::of(cell));
        let layer = layer_of(start);
        if Site(layer[0]).fits_some_mob() || *layer != [layer[0]; 256] {
            return Site::OPEN;
        }
        let mut around =
            (-chunks..=chunks).flat_map(|x| (-chunks..=chunks).map(move |z| start.offset(16 * x, 0, 16 * z)));
        match around.find(|&cell| !std::ptr::eq(layer_of(cell), layer)) {
            None => Site(layer[0]),
            Some(cell) if Site(layer_of(cell)[0]).is_known() => Site::OPEN,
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
        if self.planes.is_full() {
            self.forget();
        }
        let chunk @ (chunk_x, chunk_z) = (x >> 4, z >> 4);
        Site(self.planes.learn(grid, y as usize, Column::of(cell), (chunk, y), || {
            let whole = chunk_box(chunk_x, chunk_z, 0, LAYERS as i32);
            let structures =
                self.structures.entry(chunk).or_insert_with(|| structures(whole, &terrain.facts));
            survey(chunk_box(chunk_x, chunk_z, y, y), structures, &self.boxes, terrain).map(|site| site.0)
        }))
    }
}
