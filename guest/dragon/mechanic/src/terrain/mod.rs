//! The blocks, and what rays and blasts meet among them.

mod blast;
mod cache;
mod exposure;
mod material;
pub mod ray;

pub use blast::Rays;
pub use cache::{Terrain, cells, union};
pub use exposure::exposure;
pub use material::{Shape, Surface, Wall};
