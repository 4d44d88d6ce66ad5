//! The world as the spawner reads it.

pub mod biomes;
mod dimension;
mod fuzz;
mod material;
pub mod structures;
mod terrain;

pub use dimension::DimensionType;
pub use material::{Clearance, Material, Properties};
pub use terrain::{SolidLayers, Terrain};
