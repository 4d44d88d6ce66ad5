//! The game's box collisions, fluids and rays. The bundled mechanics call these directly, and the host serves
//! them to other plugins as `wit/world/physics.wit`.

mod axis;
mod collision;
pub mod fluid;
mod obstacles;
pub mod ray;
mod solid;
mod stand_in;
mod version;

pub use axis::{Axis, greater, lesser, within};
pub use collision::{Attempt, axis_order, collide, collide_1_8_9, collide_1_16_1, slide_and_step};
pub use obstacles::Obstacles;
pub use solid::{EPSILON, Placed, Solid, Solids};
pub use stand_in::legacy_state;
pub use version::{DELTA, Version};
