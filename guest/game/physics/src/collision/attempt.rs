//! What every version's collisions start from.

use tickloom_math::{Aabb, Vec3};

/// A move, past the edge guard.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// The box before it.
    pub from: Aabb,
    /// The displacement, if nothing is in the way.
    pub wanted: Vec3,
    /// As the last tick left it.
    pub on_ground: bool,
    /// The highest step that needs no jump.
    pub step_height: f64,
}

impl Attempt {
    /// Whether to try a step, given what the plain move achieved.
    #[inline(always)]
    pub(super) fn may_step(&self, plain: Vec3) -> bool {
        let Self { wanted, on_ground, .. } = *self;
        (plain.x != wanted.x || plain.z != wanted.z) && (on_ground || (plain.y != wanted.y && wanted.y < 0.0))
    }

    /// The wanted move sideways, with another rise.
    pub(super) fn rising(&self, y: f64) -> Vec3 {
        Vec3 { y, ..self.wanted }
    }
}

/// How far a move gets sideways, squared.
pub fn reach(achieved: Vec3) -> f64 {
    achieved.x * achieved.x + achieved.z * achieved.z
}
