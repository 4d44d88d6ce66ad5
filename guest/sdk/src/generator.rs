//! What a generator implements, and the chunk that it fills.

use crate::bindings::generator::exports::tickloom::world::generator::{Chunk, ChunkArea, Section};
use crate::{BlockBox, BlockPos, Result};

const CELLS: usize = 4096;

/// A plugin that makes the ground from the world's seed.
pub trait Generator: Sized + 'static {
    /// The chunks that it makes, at most 1,024 each way. Beyond them is air.
    const AREA: ChunkArea;

    /// Prepares what the chunks of one seed share. It is called anew for each patch of chunks, so keep it quick.
    fn new(seed: i64) -> Self;

    /// Fills one chunk, which begins as air. The blocks must depend on nothing but the seed and its position.
    fn generate(&mut self, chunk: &mut NewChunk) -> Result;
}

/// A chunk in the making. Positions are those of the world, and what lies outside the chunk is left out.
pub struct NewChunk {
    x: i32,
    z: i32,
    made: Chunk,
}

impl NewChunk {
    /// A chunk of air.
    pub fn new(x: i32, z: i32) -> Self {
        Self { x, z, made: Chunk { sections: Vec::new(), biomes: Vec::new(), biome_cells: Vec::new() } }
    }

    /// The x of its blocks, shifted right by four.
    pub fn x(&self) -> i32 {
        self.x
    }

    /// The z of its blocks, shifted right by four.
    pub fn z(&self) -> i32 {
        self.z
    }

    /// The x and z of each of its columns.
    pub fn columns(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (x, z) = (self.x << 4, self.z << 4);
        (0..256).map(move |column| (x + column % 16, z + column / 16))
    }

    /// Puts a block, written as `stone` or `oak_stairs[facing=east]`, in one cell.
    pub fn set(&mut self, pos: BlockPos, block: &str) {
        self.fill(BlockBox { min: pos, max: pos }, block);
    }

    /// Fills a box with one block.
    ///
    /// # Panics
    ///
    /// If a section gets more than 256 kinds of block.
    pub fn fill(&mut self, BlockBox { min, max }: BlockBox, block: &str) {
        let within = |low: i32, high: i32, at: i32| {
            let [low, end] = [low, high.saturating_add(1)].map(|n| n.saturating_sub(at << 4).clamp(0, 16));
            low as usize..end as usize
        };
        let (xs, zs) = (within(min.x, max.x, self.x), within(min.z, max.z, self.z));
        if xs.is_empty() || zs.is_empty() {
            return;
        }
        for section_y in min.y >> 4..=max.y >> 4 {
            let Section { palette, cells, .. } = self.section(section_y);
            let entry = entry_for(palette, block);
            cells.resize(CELLS, 0);
            for y in within(min.y, max.y, section_y) {
                zs.clone().for_each(|z| cells[y * 256 + z * 16..][xs.clone()].fill(entry));
            }
        }
    }

    /// Replaces a whole section: the quick way. `cells` has an index into the palette at `y * 256 + z * 16 + x`.
    pub fn set_section(&mut self, y: i32, palette: &[&str], cells: &[u8; CELLS]) {
        let section = self.section(y);
        let words = cells.as_chunks::<16>().0;
        let is_uniform =
            words.iter().all(|&word| u128::from_le_bytes(word) == u128::from_le_bytes([cells[0]; 16]));
        let (palette, cells) =
            if is_uniform { (&palette[cells[0].into()..][..1], &[][..]) } else { (palette, &cells[..]) };
        section.palette = palette.iter().map(|&block| block.to_owned()).collect();
        section.cells = cells.to_vec();
    }

    /// Gives the whole chunk one biome, such as `plains`.
    pub fn set_biome(&mut self, biome: &str) {
        (self.made.biomes, self.made.biome_cells) = (vec![biome.to_owned()], Vec::new());
    }

    /// Gives each column the biome that `at` names for its x and z.
    pub fn set_biomes<'a>(&mut self, mut at: impl FnMut(i32, i32) -> &'a str) {
        let mut biomes = Vec::new();
        self.made.biome_cells = self.columns().map(|(x, z)| entry_for(&mut biomes, at(x, z))).collect();
        self.made.biomes = biomes;
    }

    pub(crate) fn finish(self) -> Chunk {
        self.made
    }

    fn section(&mut self, y: i32) -> &mut Section {
        let sections = &mut self.made.sections;
        let index = sections.iter().position(|section| section.y == y).unwrap_or_else(|| {
            sections.push(Section { y, palette: vec!["air".to_owned()], cells: Vec::new() });
            sections.len() - 1
        });
        &mut sections[index]
    }
}

fn entry_for(palette: &mut Vec<String>, name: &str) -> u8 {
    let entry = palette.iter().position(|known| known == name).unwrap_or_else(|| {
        palette.push(name.to_owned());
        palette.len() - 1
    });
    entry.try_into().expect("a section holds at most 256 kinds of block")
}
