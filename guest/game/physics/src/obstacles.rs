//! What a collision asks of the blocks.

use crate::solid::{Placed, Solid};
use tickloom_math::Aabb;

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
