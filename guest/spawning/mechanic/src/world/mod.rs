//! The world as the spawner of 1.8 reads it.

pub mod biomes;
mod material;
mod terrain;

pub use material::{Material, Properties};
pub use terrain::{Chunk, Terrain};
