//! The game's box collisions and rays. The bundled mechanics call these directly, and the host serves
//! them to other plugins as `wit/world/physics.wit`.

mod axis;
mod collision;
mod obstacles;
pub mod ray;
mod stand_in;

pub use axis::{Axis, within};
pub use collision::{Attempt, collide, guard_edges};
pub use obstacles::{EPSILON, Obstacles, Placed};
pub use stand_in::legacy_state;
