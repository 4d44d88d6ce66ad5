//! The End's ten pillars, which follow from the world's seed. The island is made with them, and the fight rebuilds them.

mod blocks;
mod pillars;

pub use blocks::{cuboid, cylinder, pillar_blocks};
pub use pillars::{Pillar, of_seed, shuffled};
