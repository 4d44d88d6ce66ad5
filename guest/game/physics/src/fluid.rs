//! Water and lava that have settled: a cell's surface and flow, and what a box senses of them.

use crate::axis::greater;
use crate::version::Version;
use tickloom_math::{Aabb, BlockBox, BlockPos, Vec3, floor};
pub use tickloom_shapes::states::Fluid;

/// How hard water pushes.
pub const WATER_CURRENT: f64 = 0.014;
/// How hard lava pushes. In 1.8.9 it does not.
pub const LAVA_CURRENT: f64 = 0.002_333_333_333_333_333_5;
/// The same in the Nether.
pub const NETHER_LAVA_CURRENT: f64 = 0.007;
const MIN_PUSH: f64 = 0.004_500_000_000_000_000_5;
/// North, east, south and west, each with its bit in [`Fluids::backs_waterfall`].
const SIDES: [(i32, i32, u8); 4] = [(0, -1, 8), (1, 0, 1), (0, 1, 4), (-1, 0, 2)];

/// What fluids ask of the blocks.
pub trait Fluids: Sized {
    /// The fluid in a cell.
    fn fluid(&mut self, pos: BlockPos) -> Option<Fluid>;

    /// Whether the block hides the fluid below it from a current.
    fn stops_flow(&mut self, pos: BlockPos) -> bool;

    /// Whether the block pulls down a falling fluid, seen from which it lies on this side: 1 east, 2 west,
    /// 4 south or 8 north.
    fn backs_waterfall(&mut self, pos: BlockPos, side: u8) -> bool;

    /// The cell's [`flow`]. It changes only with the blocks, so this is the place to cache it.
    fn flow(&mut self, version: Version, pos: BlockPos, fluid: Fluid) -> Vec3 {
        flow(self, version, pos, fluid)
    }
}

/// What a box senses of one fluid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sensed {
    /// How far the highest surface is above the feet. 1.8.9 does not measure it.
    pub depth: f64,
    /// The sum of the cells' flows. From 1.16.1 on, those of a shallow fluid count less.
    pub flow: Vec3,
    /// How many cells of the fluid the box reaches.
    pub reached: u32,
}

/// Senses lava, or else water, around an entity's box.
pub fn sense(cells: &mut impl Fluids, version: Version, bounds: &Aabb, lava: bool) -> Sensed {
    let mut sensed = Sensed::default();
    let probe = probe(version, bounds, lava);
    let feet = if version == Version::V26_2 { bounds.min.y } else { probe.min.y };
    let covered = if version == Version::V1_8_9 { cells_before_floor_of_next } else { cells_before_ceiling };
    covered(&probe).each_cell(|pos| {
        let Some(fluid) = cells.fluid(pos).filter(|fluid| fluid.lava == lava) else { return };
        let mut share = 1.0;
        if version != Version::V1_8_9 {
            let surface = surface(cells, version, pos, fluid);
            if surface < probe.min.y {
                return;
            }
            sensed.depth = greater(sensed.depth, surface - feet);
            share = if sensed.depth < 0.4 { sensed.depth } else { 1.0 };
        }
        if !(lava && version == Version::V1_8_9) {
            sensed.flow = sensed.flow + cells.flow(version, pos, fluid) * share;
        }
        sensed.reached += 1;
    });
    sensed
}

fn probe(version: Version, bounds: &Aabb, lava: bool) -> Aabb {
    let (side, end) = (f64::from(-0.1f32), f64::from(-0.4f32));
    match (version, lava) {
        (Version::V1_8_9, true) => bounds.grown(side, end, side),
        (Version::V1_8_9, false) => bounds.grown(0.0, end, 0.0).grown(-0.001, -0.001, -0.001),
        _ => bounds.grown(-0.001, -0.001, -0.001),
    }
}

/// From 1.16.1 on, a weak push on something that stands still is made strong enough to move it.
pub fn strengthened(version: Version, push: Vec3, velocity: Vec3) -> Vec3 {
    let is_lost = velocity.x.abs() < 0.003 && velocity.z.abs() < 0.003 && version.length(push) < MIN_PUSH;
    if is_lost { version.unit(push) * MIN_PUSH } else { push }
}

/// The height in the world of the surface of the fluid in a cell.
pub fn surface(cells: &mut impl Fluids, version: Version, pos: BlockPos, fluid: Fluid) -> f64 {
    let is_covered = cells.fluid(pos.offset(0, 1, 0)).is_some_and(|above| above.lava == fluid.lava);
    let height = if is_covered { 1.0 } else { own_height(fluid.amount) };
    match version {
        Version::V26_2 => f64::from(pos.y) + f64::from(height),
        _ => f64::from(pos.y as f32 + height),
    }
}

/// How high a fluid of this amount stands in its cell, with none above it.
pub fn own_height(amount: u8) -> f32 {
    f32::from(amount) / 9.0
}

/// The direction in which the fluid in a cell flows: a unit vector, or zero.
pub fn flow(cells: &mut impl Fluids, version: Version, pos: BlockPos, fluid: Fluid) -> Vec3 {
    let level = |amount: u8| if version == Version::V1_8_9 { f32::from(amount) } else { own_height(amount) };
    let is_same = |other: &Fluid| other.lava == fluid.lava;
    let own = level(fluid.amount);
    let mut sum = Vec3::ZERO;
    for (x, z, _) in SIDES {
        let weight = match cells.fluid(pos.offset(x, 0, z)) {
            Some(beside) if is_same(&beside) => own - level(beside.amount),
            Some(_) if version != Version::V1_8_9 => continue,
            _ if cells.stops_flow(pos.offset(x, 0, z)) => continue,
            _ => match cells.fluid(pos.offset(x, -1, z)).filter(is_same) {
                Some(below) => own - (level(below.amount) - level(8)),
                None => continue,
            },
        };
        sum = sum + Vec3::new(x.into(), 0.0, z.into()) * f64::from(weight);
    }
    let backs = |(x, z, side)| {
        (0..2).map(|y| pos.offset(x, y, z)).any(|beside| {
            cells.fluid(beside).filter(is_same).is_none() && cells.backs_waterfall(beside, side)
        })
    };
    if fluid.falling && SIDES.into_iter().any(backs) {
        sum = version.unit(sum) + Vec3::new(0.0, -6.0, 0.0);
    }
    version.unit(sum)
}

/// The cells that a probe covers in 1.8.9.
fn cells_before_floor_of_next(probe: &Aabb) -> BlockBox {
    BlockBox { min: probe.min.cell(), max: (probe.max + Vec3::new(1.0, 1.0, 1.0)).cell().offset(-1, -1, -1) }
}

/// The cells that a probe covers from 1.16.1 on.
pub fn cells_before_ceiling(probe: &Aabb) -> BlockBox {
    let last = |max: f64| -floor(-max) - 1;
    BlockBox {
        min: probe.min.cell(),
        max: BlockPos::new(last(probe.max.x), last(probe.max.y), last(probe.max.z)),
    }
}
