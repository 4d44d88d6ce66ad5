//! Blocks, currents and light, copied from the host as they are needed.

use super::material::{Material, Near, Walk};
use super::recent::Recent;
use crate::rules::Rules;
use rustc_hash::FxHashMap;
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::geometry::{cells, middle_of};
use tickloom_farm::light::Lights;
use tickloom_physics::fluid::{self, Fluid, Fluids};
use tickloom_physics::{Solid, Solids, Version, ray};
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Blocks, Vec3};
use tickloom_shapes::v1_8;

/// Currents beyond this number are dropped, so that an ocean runs in flat memory.
const MAX_FLOWS: usize = 1 << 16;
/// How far a fence reaches above its cell.
const FENCE_TOP: f64 = 0.5;

pub struct Terrain {
    pub rules: &'static Rules,
    pub dimension: Dimension,
    /// The y of the lowest blocks.
    pub bottom: i32,
    pub lights: Lights,
    blocks: Blocks<Material>,
    flows: FxHashMap<BlockPos, Vec3>,
    solids: Recent<Vec<Aabb>>,
    near: Recent<Near>,
}

impl Terrain {
    pub fn new(facts: &Facts) -> Self {
        let (rules, is_overworld) = (Rules::of_world(), facts.dimension == Dimension::Overworld);
        let bottom = if is_overworld { rules.overworld_bottom } else { 0 };
        Self {
            rules,
            dimension: facts.dimension,
            bottom,
            lights: Lights::new(bottom, is_overworld),
            blocks: Blocks::default(),
            flows: FxHashMap::default(),
            solids: Recent::default(),
            near: Recent::default(),
        }
    }

    /// Drops the copies if the blocks have changed, and says whether they have.
    #[inline]
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.blocks.sync(revision);
        if changed {
            (self.solids, self.near, self.flows) = Default::default();
            self.lights.forget();
        }
        changed
    }

    #[inline]
    pub fn revision(&self) -> u32 {
        self.blocks.revision()
    }

    #[inline]
    pub fn at(&mut self, cell: BlockPos) -> Material {
        self.blocks.get(cell)
    }

    /// All that these cells hold.
    #[inline]
    pub fn near(&mut self, cells: BlockBox) -> Near {
        *self.near.get(cells, |near| {
            near.0 = 0;
            self.blocks.each_in(cells, |block| block.near.0 != 0, |_, block| near.0 |= block.near.0);
        })
    }

    /// Whether a box overlaps no collision box and no cell with fluid.
    pub fn is_free(&mut self, bounds: &Aabb) -> bool {
        !self.solids_near(bounds).iter().any(|solid| solid.meets(bounds))
            && !self.near(fluid::cells_before_ceiling(bounds)).has(Near::WATER | Near::LAVA)
    }

    /// Of the columns with a collision box just under a box, the nearest to its centre.
    pub fn supporting_column(&mut self, bounds: &Aabb) -> (i32, i32) {
        let (feet, y) = (bounds.feet(), bounds.min.y - 1e-6);
        let centre = Vec3 { y, ..feet }.cell();
        let mut holds_up = |cell: &BlockPos| {
            self.at(*cell).has_boxes() || self.at(cell.offset(0, -1, 0)).walk == Walk::Fence
        };
        if holds_up(&centre) {
            return (centre.x, centre.z);
        }
        let sole = fluid::cells_before_ceiling(&Aabb {
            min: Vec3 { y, ..bounds.min },
            max: Vec3 { y: bounds.min.y, ..bounds.max },
        });
        let distance = |cell: &BlockPos| (middle_of(*cell) - feet).length_squared();
        let nearest =
            cells(sole).filter(holds_up).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(centre);
        (nearest.x, nearest.z)
    }

    /// Whether a line passes through no cell that has a collision box.
    pub fn is_in_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        ray::through_cells(from, to, |cell| self.at(cell).has_boxes().then_some(())).is_none()
    }

    /// The height of the surface of a cell's fluid.
    pub fn surface(&mut self, cell: BlockPos, fluid: Fluid) -> f64 {
        fluid::surface(self, self.rules.physics, cell, fluid)
    }
}

impl Solids for Terrain {
    type Solid = Aabb;

    #[inline]
    fn solids_near(&mut self, region: &Aabb) -> &[Aabb] {
        let cells = region.stretched(Vec3::new(0.0, -FENCE_TOP, 0.0)).cells();
        self.solids.get(cells, |solids| gather(cells, &mut self.blocks, self.rules, solids))
    }
}

/// The collision boxes of some cells, with neighbours of one height joined.
#[inline(never)]
fn gather(cells: BlockBox, blocks: &mut Blocks<Material>, rules: &Rules, solids: &mut Vec<Aabb>) {
    let mut joining = Vec::new();
    solids.clear();
    blocks.each_in(cells, Material::has_boxes, |cell, block| {
        // In 1.8 the boxes of fences, stairs and their like depend on their neighbours.
        if rules.physics == Version::V1_8_9 && block.legacy.rule() != v1_8::Rule::Fixed {
            joining.push((cell, block.legacy));
        } else {
            let corner = cell.corner() + block.state.offset(cell);
            block.state.boxes.iter().for_each(|part| add(part.shifted(corner), solids));
        }
    });
    for (cell, old) in joining {
        let neighbour = |x, y, z| blocks.get(cell.offset(x, y, z)).legacy;
        old.boxes(neighbour, |part| add(part.shifted(cell.corner()), solids));
    }
}

fn add(mut new: Aabb, solids: &mut Vec<Aabb>) {
    // Only a recent box can be a neighbour, which keeps a long fall's cells from costing their square.
    let recent = solids.len().saturating_sub(8);
    let ends_where_it_begins = |old: &Aabb, new: &Aabb| {
        (Vec3 { x: old.max.x, ..old.min }, Vec3 { x: new.max.x, ..old.max }) == (new.min, new.max)
            || (Vec3 { z: old.max.z, ..old.min }, Vec3 { z: new.max.z, ..old.max }) == (new.min, new.max)
    };
    while let Some(index) = (recent..solids.len()).find(|&index| ends_where_it_begins(&solids[index], &new)) {
        new.min = solids.remove(index).min;
    }
    solids.push(new);
}

impl Fluids for Terrain {
    #[inline]
    fn fluid(&mut self, pos: BlockPos) -> Option<Fluid> {
        self.at(pos).fluid
    }

    fn stops_flow(&mut self, pos: BlockPos) -> bool {
        self.at(pos).is_solid
    }

    fn backs_waterfall(&mut self, pos: BlockPos, _: u8) -> bool {
        self.at(pos).is_opaque()
    }

    fn flow(&mut self, version: Version, pos: BlockPos, fluid: Fluid) -> Vec3 {
        if let Some(&known) = self.flows.get(&pos) {
            return known;
        }
        if self.flows.len() >= MAX_FLOWS {
            self.flows.clear();
        }
        let flow = fluid::flow(self, version, pos, fluid);
        self.flows.insert(pos, flow);
        flow
    }
}
