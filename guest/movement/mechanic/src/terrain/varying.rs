//! The shapes of 26.2 that depend on more than the block: on the player, or on the cell.

use crate::cell::{Cell, Kind, NO_SHAPE};
use rustc_hash::FxHashMap;
use tickloom_movement::Bearing;
use tickloom_physics::{Axis, DELTA};
use tickloom_sdk::{BlockPos, Vec3};
use tickloom_shapes::states::{self, CUBE, Shape};

pub struct Varying {
    pub bearing: Bearing,
    /// The height of the player's feet.
    pub feet: f64,
    /// By the address of the unshifted shape, and the shifts' bits. There are a few thousand at most.
    shifted: FxHashMap<(usize, u64, u64), &'static Shape>,
}

impl Varying {
    pub fn new() -> Self {
        let bearing = Bearing { sneaking: false, falls_fast: false, leather_boots: false };
        Self { bearing, feet: f64::INFINITY, shifted: FxHashMap::default() }
    }

    #[inline(never)]
    pub fn shape(&mut self, pos: BlockPos, cell: Cell) -> &'static Shape {
        let Bearing { sneaking, falls_fast, leather_boots } = self.bearing;
        let is_above = |height: f64| self.feet > f64::from(pos.y) + height - DELTA;
        let stands_on_top = is_above(1.0) && !sneaking;
        match cell.kind {
            Kind::Scaffolding if stands_on_top => cell.shape,
            Kind::Scaffolding if is_above(0.0) => cell.second_shape,
            Kind::PowderSnow if falls_fast => cell.second_shape,
            Kind::PowderSnow if leather_boots && stands_on_top => &CUBE,
            Kind::Scaffolding | Kind::PowderSnow => &NO_SHAPE,
            _ => {
                let by = states::offset(cell.max_offset.into(), pos);
                let key = (std::ptr::from_ref(cell.shape).addr(), by.x.to_bits(), by.z.to_bits());
                self.shifted.entry(key).or_insert_with(|| shifted(cell.shape, by))
            }
        }
    }
}

/// The game adds the shift before the cell's corner, so it must be a shape of its own to round alike.
fn shifted(shape: &Shape, by: Vec3) -> &'static Shape {
    let cuts =
        |axis: Axis| &*Vec::from_iter(shape.cuts[axis as usize].iter().map(|cut| cut + axis.of(by))).leak();
    let boxes = Vec::from_iter(shape.boxes.iter().map(|part| part.shifted(by))).leak();
    Box::leak(Box::new(Shape::new(boxes, [Axis::X, Axis::Y, Axis::Z].map(cuts), false)))
}
