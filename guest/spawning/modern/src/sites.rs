//! All that a try needs to know about a cell, in two bytes, and the placement that it decides.

use crate::area::Area;
use crate::species::{Placement, Traits};
use crate::world::biomes::BiomeIndex;
use crate::world::structures::{self, STRUCTURES};
use crate::world::{Clearance, Properties, Terrain};
use rustc_hash::FxHashMap;
use tickloom_farm::geometry::{ChunkPos, cells, chunk_box, column_index, intersection};
use tickloom_farm::outcome::Outcome::{
    self, InBlock, InLiquid, NoFloor, NoHeadroom, NotInLiquid, SpawnProof,
};
use tickloom_farm::planes::{Column, Layer, Planes, UNKNOWN};
use tickloom_sdk::{BlockBox, BlockPos, Structure};

/// A biome and the structure around it, which together decide the lists.
#[derive(Clone, Copy, PartialEq)]
pub struct Zone(pub u16);

impl Zone {
    /// No structure, and each of the six.
    const PER_BIOME: u16 = STRUCTURES.len() as u16 + 1;

    pub fn new(biome: BiomeIndex, structure: Option<usize>) -> Self {
        Self(u16::from(biome) * Self::PER_BIOME + structure.map_or(0, |index| index as u16 + 1))
    }

    #[inline]
    pub fn biome(self) -> BiomeIndex {
        (self.0 / Self::PER_BIOME) as BiomeIndex
    }
}

/// From the lowest bit: three for an index into [`ON_GROUND`], two for the liquid, one for a conductor, one
/// for whether it lies in a box, and nine for its [`Zone`].
#[derive(Clone, Copy, PartialEq)]
pub struct Site(u16);

/// What stops a mob on the ground.
const ON_GROUND: [Option<Outcome>; 6] =
    [None, Some(InBlock), Some(InLiquid), Some(NoFloor), Some(SpawnProof), Some(NoHeadroom)];
/// In place of an index into that, where the blocks tell mobs apart.
const DEPENDS_ON_MOB: u16 = 7;
const WATER: u16 = 1 << 3;
const WATER_UNDER_A_BLOCK: u16 = 2 << 3;
const LAVA: u16 = 3 << 3;
const CONDUCTOR: u16 = 1 << 5;
const IN_BOX: u16 = 1 << 6;
const ZONE_SHIFT: u16 = 7;

/// An index into [`ON_GROUND`].
fn on_ground(is_floor: bool, feet: Clearance, head: Clearance) -> u16 {
    match (feet, head) {
        (Clearance::FullBox, _) => 1,
        (Clearance::Liquid, _) => 2,
        _ if !is_floor => 3,
        (Clearance::SpawnProof, _) | (_, Clearance::SpawnProof) => 4,
        (_, Clearance::FullBox) => 5,
        (_, Clearance::Liquid) => 2,
        (Clearance::Clear, Clearance::Clear) => 0,
    }
}

/// What a site says of a mob's placement.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Yes,
    No(Outcome),
    DependsOnMob,
}

/// By placement and a site's five lowest bits.
static FITS: [[Fit; 32]; 4] = {
    let mut fits = [[Fit::Yes; 32]; 4];
    let mut bits = 0;
    while bits < 32 {
        fits[Placement::Ground as usize][bits] = match bits & 7 {
            index @ ..6 => match ON_GROUND[index] {
                Some(outcome) => Fit::No(outcome),
                None => Fit::Yes,
            },
            _ => Fit::DependsOnMob,
        };
        let dry = Fit::No(if bits & 7 == 1 { InBlock } else { NotInLiquid });
        fits[Placement::Water as usize][bits] = match bits as u16 & LAVA {
            WATER => Fit::Yes,
            WATER_UNDER_A_BLOCK => Fit::No(NoHeadroom),
            _ => dry,
        };
        fits[Placement::Lava as usize][bits] = if bits as u16 & LAVA == LAVA { Fit::Yes } else { dry };
        bits += 1;
    }
    fits
};

impl Site {
    /// Every cell of a chunk that is not active. No zone is as high.
    const INACTIVE: Self = Self(510 << ZONE_SHIFT);

    /// That of a cell's blocks alone: in no box, and in the first zone.
    pub fn of_blocks(cell: BlockPos, terrain: &mut Terrain) -> Self {
        Self::new([-1, 0, 1].map(|up| terrain.material(cell.offset(0, up, 0)).properties))
    }

    fn new([floor, feet, head]: [Properties; 3]) -> Self {
        let [for_all, for_some] =
            [0, 1].map(|at| on_ground(floor.is_floor()[at], feet.clearances()[at], head.clearances()[at]));
        let liquid = match () {
            () if feet.is_lava() => LAVA,
            () if !feet.is_water() => 0,
            () if head.is_conductor() => WATER_UNDER_A_BLOCK,
            () => WATER,
        };
        let ground = if for_all == for_some { for_all } else { DEPENDS_ON_MOB };
        Self(ground | liquid | if feet.is_conductor() { CONDUCTOR } else { 0 })
    }

    #[inline(always)]
    pub fn is_active(self) -> bool {
        self != Self::INACTIVE
    }

    #[inline(always)]
    pub fn is_conductor(self) -> bool {
        self.0 & CONDUCTOR != 0
    }

    #[inline(always)]
    pub fn is_in_box(self) -> bool {
        self.0 & IN_BOX != 0
    }

    #[inline(always)]
    pub fn zone(self) -> Zone {
        Zone(self.0 >> ZONE_SHIFT)
    }

    #[inline(always)]
    pub fn fit(self, placement: Placement) -> Fit {
        FITS[placement as usize][usize::from(self.0 & 31)]
    }

    /// What keeps a mob from the site, which is that of `cell`.
    #[inline]
    pub fn rejection(self, mob: &Traits, cell: BlockPos, terrain: &mut Terrain) -> Option<Outcome> {
        match self.fit(mob.placement) {
            Fit::Yes => None,
            Fit::No(outcome) => Some(outcome),
            Fit::DependsOnMob => rejection_of(mob, cell, terrain),
        }
    }
}

/// What keeps a mob from the ground in a cell, going by the blocks themselves.
#[inline(never)]
pub fn rejection_of(mob: &Traits, cell: BlockPos, terrain: &mut Terrain) -> Option<Outcome> {
    let [floor, feet, head] = [-1, 0, 1].map(|up| terrain.material(cell.offset(0, up, 0)));
    ON_GROUND
        [usize::from(on_ground(floor.is_floor_for(mob), feet.clearance_for(mob), head.clearance_for(mob)))]
}

/// The sites around the players.
pub struct Sites {
    planes: Planes,
    bottom: i32,
    /// Sites in these are marked. They are set before any site is known.
    pub boxes: Vec<BlockBox>,
    structures: FxHashMap<ChunkPos, Vec<(usize, Structure)>>,
}

impl Sites {
    pub fn new(terrain: &Terrain) -> Self {
        let (bottom, top) = (terrain.dimension.bottom, terrain.dimension.top);
        Self {
            planes: Planes::new((top - bottom + 1) as usize),
            bottom,
            boxes: Vec::new(),
            structures: FxHashMap::default(),
        }
    }

    /// For when other chunks have become active.
    pub fn lay_out(&mut self, grids: usize) {
        self.planes.lay_out(grids);
    }

    /// For when blocks have changed.
    pub fn forget(&mut self) {
        self.planes.forget();
        self.structures.clear();
    }

    /// The cell's y is from the bottom of the world to one above its top.
    #[inline(always)]
    pub fn at(&mut self, grid: usize, cell: BlockPos, area: &Area, terrain: &mut Terrain) -> Site {
        match self.planes.plane(grid, (cell.y - self.bottom) as usize).at(Column::of(cell)) {
            UNKNOWN => self.find(grid, cell, area, terrain),
            site => Site(site),
        }
    }

    #[cold]
    #[inline(never)]
    fn find(&mut self, grid: usize, cell: BlockPos, area: &Area, terrain: &mut Terrain) -> Site {
        if self.planes.is_full() {
            self.forget();
        }
        let (chunk, height, column) =
            ((cell.x >> 4, cell.z >> 4), (cell.y - self.bottom) as usize, Column::of(cell));
        if !area.allows_spawns(chunk, &terrain.facts) {
            return Site(
                self.planes.learn(grid, height, column, ((0, 0), i32::MIN), || [Site::INACTIVE.0; 256]),
            );
        }
        Site(self.planes.learn(grid, height, column, (chunk, cell.y), || {
            let whole = chunk_box(chunk.0, chunk.1, self.bottom, terrain.dimension.top);
            survey(
                chunk,
                cell.y,
                self.structures.entry(chunk).or_insert_with(|| structures::around(whole)),
                &self.boxes,
                terrain,
            )
        }))
    }
}

/// The site of one cell, as if its chunk were active.
pub fn site_of(cell: BlockPos, terrain: &mut Terrain) -> Site {
    let structures = structures::around(BlockBox::at(cell));
    Site(survey((cell.x >> 4, cell.z >> 4), cell.y, &structures, &[], terrain)[column_index(cell.x, cell.z)])
}

fn survey(
    chunk: ChunkPos,
    y: i32,
    structures: &[(usize, Structure)],
    boxes: &[BlockBox],
    terrain: &mut Terrain,
) -> Layer {
    let [floor, feet, head] = [-1, 0, 1].map(|up| terrain.layer(chunk, y + up));
    let biomes = terrain.biome_layer(chunk, y);
    let mut layer = biomes.map(|biome| Zone::new(biome, None).0 << ZONE_SHIFT);
    let area = chunk_box(chunk.0, chunk.1, y, y);
    for (index, structure) in structures {
        let mut claim = |cell: BlockPos| {
            let at = column_index(cell.x, cell.z);
            layer[at] = Zone::new(biomes[at], Some(*index)).0 << ZONE_SHIFT;
        };
        let inside = intersection(area, structure.bounds);
        if inside.min.y == inside.max.y {
            structure
                .pieces
                .iter()
                .flat_map(|&piece| cells(intersection(inside, piece)))
                .for_each(&mut claim);
        }
        if structure.kind == "fortress" {
            cells(inside)
                .filter(|cell| terrain.material(cell.offset(0, -1, 0)).name() == "nether_bricks")
                .for_each(claim);
        }
    }
    // Neighbours are mostly alike.
    let mut last = ([floor[0], feet[0], head[0]], Site::new([floor[0], feet[0], head[0]]));
    for (at, site) in layer.iter_mut().enumerate() {
        let blocks = [floor[at], feet[at], head[at]];
        if blocks != last.0 {
            last = (blocks, Site::new(blocks));
        }
        *site |= last.1.0;
    }
    for cell in boxes.iter().flat_map(|&named| cells(intersection(area, named))) {
        layer[column_index(cell.x, cell.z)] |= IN_BOX;
    }
    layer
}
