//! The world that mechanics run in: blocks, light, entities and the snapshot format.
//!
//! This crate opens no files and knows no Wasm.

mod batches;
mod biome;
mod block;
mod chunk;
mod chunk_light;
mod chunk_set;
mod entity;
mod finding;
pub mod format;
mod geometry;
mod light;
mod memory;
mod name;
mod orientation;
mod progress;
mod section;
mod snapshot;
mod spelling;
mod structure;
mod table;
mod terrain;
mod value;
mod version;

pub use batches::read_in_batches;
pub use biome::{Biome, Biomes};
pub use block::{Block, BlockError, LegacyId};
pub use chunk::Chunk;
pub use chunk_light::{ChunkLight, Nibbles, SectionLight};
pub use entity::{Body, Entity, EntityId, PLAYER};
pub use finding::{Finder, Finding, Sort};
pub use geometry::{BlockBox, BlockPos, ChunkPos, MAX_COORDINATE, MAX_Y, MIN_Y};
pub use light::Lighting;
pub use memory::Memory;
pub use orientation::{Mirror, Orientation};
pub use progress::{Progress, SavedSetting};
pub use section::{CELLS, Cells, Section};
pub use snapshot::{Dimension, Snapshot};
pub use spelling::nearest_name;
pub use structure::Structure;
pub use terrain::{ChunkError, ChunkSource, Terrain};
pub use value::{Tags, Value};
pub use version::GameVersion;
