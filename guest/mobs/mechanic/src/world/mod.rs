//! The blocks, as a mob meets them.

mod material;
mod recent;
mod terrain;

pub use material::{Effect, Material, Near, Walk};
pub use terrain::Terrain;
