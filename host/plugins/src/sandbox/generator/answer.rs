//! Checks what a generator answers, and makes a chunk of it.

use crate::sandbox::wit::generator as wit;
use std::collections::HashMap;
use std::sync::Arc;
use tickloom_world::{Biome, Biomes, Block, Cells, Chunk, MAX_Y, MIN_Y, Section};

/// An index into a palette is one byte.
const MAX_PALETTE: usize = 256;

/// The names that have been read so far, since neighbouring chunks use the same few.
#[derive(Default)]
pub(super) struct Names {
    blocks: HashMap<String, Block>,
    biomes: HashMap<String, Biome>,
}

impl Names {
    pub fn read(&mut self, answer: wit::Chunk) -> Result<Chunk, String> {
        let mut chunk =
            Chunk { biomes: Arc::new(self.biomes(answer.biomes, answer.biome_cells)?), ..Chunk::default() };
        for section in answer.sections {
            let y = section.y;
            let section = self.section(section).map_err(|cause| format!("section {y}: {cause}"))?;
            if chunk.sections.insert(y, Arc::new(section)).is_some() {
                return Err(format!("it gave section {y} twice"));
            }
        }
        chunk.sections.retain(|_, section| section.palette() != [Block::air()]);
        Ok(chunk)
    }

    fn section(&mut self, wit::Section { y, palette, cells }: wit::Section) -> Result<Section, String> {
        if !(MIN_Y >> 4..=MAX_Y >> 4).contains(&y) {
            return Err(format!("it lies outside the world, which spans y {MIN_Y} to {MAX_Y}"));
        }
        let mut palette = read_palette(&mut self.blocks, palette, Block::parse)?;
        let cells = match cells.len() {
            0 => {
                palette.truncate(1);
                Cells::Uniform
            }
            count => Cells::Narrow(
                cells.try_into().map_err(|_| format!("it has {count} cells; give 4096, or none"))?,
            ),
        };
        Section::new(palette, cells).ok_or_else(|| "a cell's index lies outside the palette".to_owned())
    }

    fn biomes(&mut self, palette: Vec<String>, mut cells: Vec<u8>) -> Result<Biomes, String> {
        if palette.is_empty() && cells.is_empty() {
            return Ok(Biomes::Unknown);
        }
        let palette = read_palette(&mut self.biomes, palette, Biome::parse)?;
        if cells.is_empty() {
            cells.resize(256, 0);
        }
        if cells.iter().any(|&cell| usize::from(cell) >= palette.len()) {
            return Err("a column's index lies outside the list of biomes".to_owned());
        }
        let count = cells.len();
        let cells =
            cells.try_into().map_err(|_| format!("it gave biomes for {count} columns; give 256, or none"))?;
        Ok(Biomes::Columns { palette, cells })
    }
}

fn read_palette<T: Clone, E: ToString>(
    known: &mut HashMap<String, T>,
    names: Vec<String>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Vec<T>, String> {
    if names.len() > MAX_PALETTE {
        return Err(format!("a palette is past the limit of {MAX_PALETTE} entries"));
    }
    let read = |name: String| match known.get(&name) {
        Some(parsed) => Ok(parsed.clone()),
        None => {
            let parsed = parse(&name).map_err(|cause| cause.to_string())?;
            Ok(known.entry(name).or_insert(parsed).clone())
        }
    };
    names.into_iter().map(read).collect()
}
