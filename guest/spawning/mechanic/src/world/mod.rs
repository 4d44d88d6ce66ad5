//! The world as the spawner of 1.8 reads it.

pub mod biomes;
mod facts;
mod material;
mod sky;
mod terrain;

pub use facts::{Difficulty, Dimension, Facts};
pub use material::{Material, Properties};
pub use sky::{DAY, Sky, Weather, moon_factor};
pub use terrain::{Chunk, RawLight, Terrain, column_index};
