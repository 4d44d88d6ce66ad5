//! Biomes, by name and by their old numbers.

use crate::BlockPos;

/// A biome.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Biome {
    /// Its name, such as `minecraft:plains`.
    pub name: String,
    /// Its number before 1.18, if it had one.
    pub legacy: Option<u16>,
}

impl Biome {
    /// Reads a biome as people type it: `plains`, `minecraft:swamp` or `6`.
    pub fn parse(text: &str) -> Result<Self, String> {
        Ok(Self { name: text.to_owned(), legacy: text.parse().ok() })
    }
}

/// The biomes of one chunk.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Biomes {
    /// The chunk stores none.
    #[default]
    Unknown,
    /// One for each column, at `z * 16 + x`.
    Columns {
        /// The biomes that occur.
        palette: Vec<Biome>,
        /// Indices into the palette.
        cells: Box<[u8; 256]>,
    },
    /// One for each cube of 4 × 4 × 4 blocks, at `y * 16 + z * 4 + x`, upwards from `bottom`.
    Cubes {
        /// The biomes that occur.
        palette: Vec<Biome>,
        /// The block y at which the lowest cubes begin.
        bottom: i32,
        /// Indices into the palette.
        cells: Vec<u16>,
    },
}

impl Biomes {
    /// The same biome everywhere.
    pub fn uniform(biome: Biome) -> Self {
        Self::Columns { palette: vec![biome], cells: Box::new([0; 256]) }
    }

    /// The biome at a cell. Above and below the stored cubes it is that of the nearest.
    pub fn at(&self, [x, y, z]: BlockPos) -> Option<&Biome> {
        let (x, z) = ((x & 15) as usize, (z & 15) as usize);
        match self {
            Self::Unknown => None,
            Self::Columns { palette, cells } => palette.get(usize::from(cells[z * 16 + x])),
            Self::Cubes { palette, bottom, cells } => {
                let layer = ((y.saturating_sub(*bottom) >> 2).max(0) as usize).min((cells.len() / 16).checked_sub(1)?);
                palette.get(usize::from(cells[layer * 16 + z / 4 * 4 + x / 4]))
            }
        }
    }
}
