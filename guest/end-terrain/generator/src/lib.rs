//! The End's main island from a world seed, as Minecraft 1.16 makes it.

mod density;
mod layer;
mod stone;
mod surface;

pub use density::Density;
pub use layer::Layer;
pub use stone::Stone;
pub use surface::Surface;

use std::collections::BTreeMap;
use tickloom_end::{Pillar, cuboid, pillar_blocks};
use tickloom_sdk::{BlockPos, ChunkArea, Generator, NewChunk, Random, Result};

/// The middle of the platform on which players arrive.
const PLATFORM: BlockPos = BlockPos { x: 100, y: 48, z: 0 };

/// The island of one seed.
pub struct Island {
    /// What decides between end stone and air.
    pub density: Density,
    /// What decides where the top block is missing.
    pub surface: Surface,
    pillars: [Pillar; 10],
    /// Neighbouring chunks share the columns of the grid between them.
    columns: BTreeMap<(i32, i32), density::Column>,
}

impl Island {
    /// Draws the layers from a generator that was seeded with `seed`.
    pub fn drawn(seed: i64, random: &mut Random) -> Self {
        let (density, surface) = (Density::new(random), Surface::new(random));
        Self { density, surface, pillars: tickloom_end::of_seed(seed), columns: BTreeMap::new() }
    }

    /// A chunk's end stone, before any is scraped off.
    pub fn stone(&mut self, x: i32, z: i32) -> Stone {
        let mut stone = Stone::default();
        for (a, c) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, k)| (2 * x + a + i, 2 * z + c + k));
            for (i, k) in corners {
                self.columns.entry((i, k)).or_insert_with(|| self.density.column(i, k));
            }
            stone.add(&self.density, corners.map(|corner| &self.columns[&corner]), a as usize, c as usize);
        }
        stone
    }
}

impl Generator for Island {
    /// The outer islands begin further out.
    const AREA: ChunkArea = ChunkArea { min_x: -32, min_z: -32, max_x: 31, max_z: 31 };

    fn new(seed: i64) -> Self {
        Self::drawn(seed, &mut Random::new(seed))
    }

    fn generate(&mut self, chunk: &mut NewChunk) -> Result {
        let (x, z) = (chunk.x(), chunk.z());
        let mut stone = self.stone(x, z);
        self.surface.scrape(&mut stone, x, z);
        for (y, cells) in (0..).zip(stone.sections()) {
            chunk.set_section(y, &["air", "end_stone"], cells);
        }
        let is_near = |pillar: &&Pillar| (pillar.x >> 4).abs_diff(x).max((pillar.z >> 4).abs_diff(z)) <= 1;
        for &pillar in self.pillars.iter().filter(is_near) {
            pillar_blocks(&mut |area, block| chunk.fill(area, block), BlockPos::new(0, 0, 0), pillar);
        }
        chunk.fill(cuboid(PLATFORM, 2, 2, 0, 0), "obsidian");
        chunk.fill(cuboid(PLATFORM, 2, 2, 1, 3), "air");
        chunk.set_biome("the_end");
        Ok(())
    }
}

tickloom_sdk::export_generator!(Island);
