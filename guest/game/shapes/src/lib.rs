//! The game's collision boxes, and what else moving things need to know about a block.
//!
//! Boxes are relative to their cell. The tables are static, and only those that a plugin uses are linked.

mod lookup;
mod names;
mod neighbours;
pub mod states;
pub mod v1_16_1;
pub mod v1_8;
pub mod v26_2;

use tickloom_math::{Aabb, Vec3};

const fn between([x0, y0, z0, x1, y1, z1]: [f64; 6]) -> Aabb {
    Aabb { min: Vec3::new(x0, y0, z0), max: Vec3::new(x1, y1, z1) }
}
