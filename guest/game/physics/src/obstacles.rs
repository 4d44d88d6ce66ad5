//! What a collision asks of the blocks.

use tickloom_math::{Aabb, Vec3};
use tickloom_shapes::modern::Shape;

/// The tolerance of collisions in 1.16.1.
pub const EPSILON: f64 = 1e-7;

/// The blocks, under the rules of one version.
pub trait Obstacles {
    /// Whether the rules are those of 1.16.1, and not of 1.8.9.
    fn is_modern(&self) -> bool;

    /// In 1.8.9: the block boxes that overlap `bounds`, in no order.
    fn boxes_in(&mut self, bounds: &Aabb) -> &[Aabb];

    /// In 1.16.1: the shapes that come near `bounds`, among others, ordered by z, then y, then x.
    fn shapes_near(&mut self, bounds: &Aabb) -> &[Placed];

    /// Whether any block is in the way of a box.
    fn obstructs(&mut self, bounds: &Aabb) -> bool {
        if self.is_modern() {
            self.shapes_near(bounds).iter().any(|obstacle| obstacle.meets(bounds))
        } else {
            !self.boxes_in(bounds).is_empty()
        }
    }
}

/// A shape of 1.16.1 in its cell.
#[derive(Clone, Copy)]
pub struct Placed {
    /// The cell's least corner.
    pub corner: Vec3,
    /// The block's shape.
    pub shape: &'static Shape,
}

impl Placed {
    /// Whether it is in the way of a box.
    #[inline]
    pub fn meets(&self, bounds: &Aabb) -> bool {
        self.shape.boxes.iter().any(|part| {
            let part = part.shifted(self.corner);
            let deep = |of: fn(Vec3) -> f64| {
                of(part.max).min(of(bounds.max)) - of(part.min).max(of(bounds.min)) > EPSILON
            };
            part.overlaps(bounds) && (self.shape.cube || (deep(|v| v.x) && deep(|v| v.y) && deep(|v| v.z)))
        })
    }
}
