//! About how much memory the parts of a world take. A small file can unpack to gigabytes, so limits
//! go by this. The figures are fixed, so that an input is past a limit on every machine or on none.

use crate::{
    Biome, Biomes, Block, CELLS, Cells, Chunk, ChunkLight, Entity, Progress, Section, Structure, Tags, Value,
};
use std::collections::BTreeMap;

/// What a small allocation takes beyond its contents, with the pointer to it.
const ALLOCATION: usize = 48;
/// The first node of a map, which has room for eleven entries.
const MAP: usize = 640;
/// An entry of a map whose nodes are half full.
const ENTRY: usize = 112;

/// A part of a world that can be weighed.
pub trait Memory {
    /// About how many bytes it takes.
    fn memory(&self) -> usize;
}

impl<T: Memory> Memory for [T] {
    fn memory(&self) -> usize {
        self.iter().map(T::memory).sum()
    }
}

impl Memory for Value {
    fn memory(&self) -> usize {
        match self {
            Self::Text(text) => ALLOCATION + text.len(),
            Self::Numbers(numbers) => ALLOCATION + 8 * numbers.len(),
            _ => 0,
        }
    }
}

impl Memory for Tags {
    fn memory(&self) -> usize {
        let entries = self.iter().map(|(name, value)| ENTRY + ALLOCATION + name.len() + value.memory());
        entries.reduce(|a, b| a + b).map_or(0, |all| all.max(MAP))
    }
}

impl Memory for Entity {
    fn memory(&self) -> usize {
        2 * ENTRY + self.kind.len() + self.tags.memory()
    }
}

impl Memory for Block {
    fn memory(&self) -> usize {
        ENTRY + self.state().len()
    }
}

impl Memory for Biome {
    fn memory(&self) -> usize {
        ALLOCATION + self.name.len()
    }
}

impl Memory for Structure {
    fn memory(&self) -> usize {
        ENTRY + self.kind.len() + 24 * self.pieces.len()
    }
}

/// Without the blocks themselves, which sections share.
impl Memory for Section {
    fn memory(&self) -> usize {
        let cells = match self.cells() {
            Cells::Uniform => 0,
            Cells::Narrow(_) => CELLS,
            Cells::Wide(_) => 2 * CELLS,
        };
        ENTRY + cells + 8 * self.palette().len()
    }
}

impl Memory for ChunkLight {
    fn memory(&self) -> usize {
        MAP + self.sections.len() * (ENTRY + CELLS)
    }
}

impl Memory for Biomes {
    fn memory(&self) -> usize {
        match self {
            Self::Unknown => 0,
            Self::Columns { palette, cells } => palette.memory() + cells.len(),
            Self::Cubes { palette, cells, .. } => palette.memory() + 2 * cells.len(),
            Self::Blocks { palette, sections } => {
                palette.memory() + sections.values().map(|cells| ENTRY + cells.len()).sum::<usize>()
            }
        }
    }
}

/// With its blocks, since a file may have new ones in every palette.
impl Memory for Chunk {
    fn memory(&self) -> usize {
        let sections = self.sections.values().map(|section| section.memory() + section.palette().memory());
        let light = self.light.as_ref().map_or(0, |light| light.memory());
        MAP + sections.sum::<usize>()
            + light
            + self.biomes.memory()
            + self.entities.memory()
            + self.structures.memory()
    }
}

/// Without the plugins' states, which are as large as they are in a file.
impl Memory for Progress {
    fn memory(&self) -> usize {
        fn names<T>(map: &BTreeMap<String, T>) -> usize {
            map.keys().map(|name| ENTRY + ALLOCATION + name.len()).sum()
        }
        let named =
            names(&self.streams) + names(&self.plugins) + names(&self.settings) + names(&self.kind_counts);
        named + ENTRY * (self.labels.len() + self.without.len()) + 16 * self.loaded_chunks.len()
    }
}
