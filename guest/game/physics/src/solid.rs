//! What is in a box's way from 1.16.1 on, where collisions have a tolerance.

use crate::axis::{Axis, greater, lesser};
use tickloom_math::{Aabb, Vec3};
use tickloom_shapes::states::Shape;

/// The tolerance of collisions from 1.16.1 on.
pub const EPSILON: f64 = 1e-7;

/// The blocks, as plain [`Aabb`]s in the world or as [`Placed`] shapes.
pub trait Solids {
    /// Which of the two.
    type Solid: Solid;

    /// Those that come near a region, among others. To be exact to the bit, order them by z, then y, then x.
    fn solids_near(&mut self, region: &Aabb) -> &[Self::Solid];
}

/// Something that a box cannot move through.
pub trait Solid {
    /// Whether it is in the way of a box.
    fn meets(&self, bounds: &Aabb) -> bool;

    /// What it leaves of a box's move along an axis. The move is not 0.
    fn clip(&self, bounds: &Aabb, axis: Axis, distance: f64) -> f64;

    /// The heights in the world to which a step may rise.
    fn levels(&self) -> impl Iterator<Item = f64>;
}

impl Solid for Aabb {
    #[inline(always)]
    fn meets(&self, bounds: &Aabb) -> bool {
        self.overlaps(bounds)
    }

    #[inline(always)]
    fn clip(&self, bounds: &Aabb, axis: Axis, distance: f64) -> f64 {
        if !is_in_line(self, bounds, axis) {
            return distance;
        }
        stop_at(axis.of(if distance > 0.0 { self.min } else { self.max }), bounds, axis, distance, distance)
    }

    fn levels(&self) -> impl Iterator<Item = f64> {
        std::iter::once(self.max.y)
    }
}

/// A block's shape in its cell.
#[derive(Clone, Copy)]
pub struct Placed {
    /// The cell's least corner.
    pub corner: Vec3,
    /// The block's shape.
    pub shape: &'static Shape,
    /// The box in the world around all of it.
    pub hull: Aabb,
    is_cube: bool,
}

impl Placed {
    /// A shape at a cell's least corner.
    #[inline(always)]
    pub fn new(corner: Vec3, shape: &'static Shape) -> Self {
        Self { corner, shape, hull: shape.hull.shifted(corner), is_cube: shape.cube }
    }

    #[inline(never)]
    fn has_piece_in(&self, bounds: &Aabb) -> bool {
        self.shape.boxes.iter().any(|part| {
            let Aabb { min, max } = part.shifted(self.corner);
            let deep = |axis: Axis| {
                lesser(axis.of(max), axis.of(bounds.max)) - greater(axis.of(min), axis.of(bounds.min))
                    > EPSILON
            };
            deep(Axis::Y) && deep(Axis::X) && deep(Axis::Z)
        })
    }

    /// The game looks inside a shape, at the pieces into which its cuts divide its boxes.
    #[inline(never)]
    fn clip_by_pieces(&self, bounds: &Aabb, axis: Axis, distance: f64) -> f64 {
        let mut limit = distance;
        for part in
            self.shape.boxes.iter().filter(|part| is_in_line(&part.shifted(self.corner), bounds, axis))
        {
            let (start, end) = (axis.of(part.min), axis.of(part.max));
            for &cut in self.shape.cuts[axis as usize] {
                if if distance > 0.0 { cut >= start && cut < end } else { cut > start && cut <= end } {
                    limit = stop_at(cut + axis.of(self.corner), bounds, axis, distance, limit);
                }
            }
        }
        limit
    }
}

impl Solid for Placed {
    #[inline(always)]
    fn meets(&self, bounds: &Aabb) -> bool {
        // A copy goes to the call, so that the caller's box can stay in registers.
        self.hull.overlaps(bounds) && (self.is_cube || self.has_piece_in(&{ *bounds }))
    }

    #[inline(always)]
    fn clip(&self, bounds: &Aabb, axis: Axis, distance: f64) -> f64 {
        if !is_in_line(&self.hull, bounds, axis) {
            distance
        } else if self.is_cube {
            self.hull.clip(bounds, axis, distance)
        } else {
            self.clip_by_pieces(&{ *bounds }, axis, distance)
        }
    }

    fn levels(&self) -> impl Iterator<Item = f64> {
        self.shape.cuts[Axis::Y as usize].iter().map(|cut| cut + self.corner.y)
    }
}

/// Whether a box that moves along an axis cannot pass beside a piece.
#[inline(always)]
fn is_in_line(piece: &Aabb, bounds: &Aabb, axis: Axis) -> bool {
    let overlaps_on = |other: Axis| {
        other.of(piece.max) > other.of(bounds.min) + EPSILON
            && other.of(piece.min) <= other.of(bounds.max) - EPSILON
    };
    let [first, second] = axis.others();
    overlaps_on(first) && overlaps_on(second)
}

/// Lowers the limit of a move to a plane that lies ahead. One that was barely passed turns the move back.
#[inline(always)]
fn stop_at(plane: f64, bounds: &Aabb, axis: Axis, distance: f64, limit: f64) -> f64 {
    if distance > 0.0 {
        let face = axis.of(bounds.max);
        let gap = plane - face;
        if plane > face - EPSILON && gap >= -EPSILON && gap < limit { gap } else { limit }
    } else {
        let face = axis.of(bounds.min);
        let gap = plane - face;
        if plane <= face + EPSILON && gap <= EPSILON && gap > limit { gap } else { limit }
    }
}
