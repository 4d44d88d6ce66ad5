//! Packs start no higher than one above the top block, as in 1.16.
//!
//! In 1.8 the range of heights grows in steps of 16, and only blocks that dim light count as the top.
//! Here every block of height counts, and so does glass.

use rustc_hash::FxHashMap;
use tickloom_spawning::sdk::{
    Block, BlockId, BlockPos, Blocks, Classify, Launch, Plugin, Random, Result, host,
};
use tickloom_spawning::{SpawningMod, Start, Visit};

/// Chunks beyond this number are forgotten, so that a long journey runs in flat memory.
const MAX_CHUNKS: usize = 8192;

#[derive(Clone, Copy)]
struct IsAir(bool);

impl Classify for IsAir {
    fn classify(_: BlockId, block: &Block) -> Self {
        Self(matches!(&*block.state, "minecraft:air" | "minecraft:cave_air" | "minecraft:void_air"))
    }
}

#[derive(Default)]
struct ModernStartHeight {
    blocks: Blocks<IsAir>,
    /// By chunk and column: one more than the y of the top block, once it has been needed.
    heights: FxHashMap<(i32, i32), [Option<u16>; 256]>,
}

impl Plugin for ModernStartHeight {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self::default())
    }
}

impl SpawningMod for ModernStartHeight {
    fn start_cell(&mut self, visit: Visit) -> Start {
        if self.blocks.sync(visit.revision) || self.heights.len() > MAX_CHUNKS {
            self.heights.clear();
        }
        let mut random = Random::from_state(visit.random);
        let (east, south) = (random.int(16), random.int(16));
        let (x, z) = (visit.chunk_x * 16 + east, visit.chunk_z * 16 + south);
        let columns = self.heights.entry((visit.chunk_x, visit.chunk_z)).or_insert([None; 256]);
        let height =
            *columns[(south * 16 + east) as usize].get_or_insert_with(|| measure(&mut self.blocks, x, z));
        Start { cell: BlockPos::new(x, random.int(i32::from(height) + 1), z), random: random.state() }
    }
}

fn measure(blocks: &mut Blocks<IsAir>, x: i32, z: i32) -> u16 {
    let ceiling = host::blocks::get_chunk(x >> 4, z >> 4).map_or(0, |chunk| chunk.top.min(16) * 16);
    (0..ceiling).rev().find(|&y| !blocks.get(BlockPos::new(x, y, z)).0).map_or(0, |top| top as u16 + 1)
}

tickloom_spawning::export_mod!(ModernStartHeight: Plugin);
