//! Biomes, by name and by their old numbers.

use crate::table::Table;
use crate::{BlockPos, Section, name};
use std::collections::BTreeMap;

const NAMES: Table = Table(include_str!("../data/biome-names.tsv"));
const NUMBERS: Table = Table(include_str!("../data/biome-numbers.tsv"));

/// A biome.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Biome {
    /// Its name, such as `minecraft:plains`.
    pub name: String,
    /// Its number before 1.18, if it had one.
    pub legacy: Option<u16>,
}

impl Biome {
    /// The biome that a number stood for, under its name in 1.17. A number that the game did not
    /// use is named like `unknown:biome_200`.
    pub fn from_legacy(number: u16) -> Self {
        let name = NUMBERS.get(&number.to_string()).map(|[name]| name::qualified(name));
        Self { name: name.unwrap_or_else(|| format!("unknown:biome_{number}")), legacy: Some(number) }
    }

    /// The biome with this name, as a save gives it. Nothing is checked.
    pub fn named(name: &str) -> Self {
        let name = name::qualified(name);
        let legacy =
            name::vanilla(&name).and_then(|name| NAMES.get(name)).and_then(|[number]| number.parse().ok());
        Self { name, legacy }
    }

    /// Reads a biome as people type it: `plains`, `minecraft:swamp`, `Swampland` or `6`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let refuse = |cause: &str| format!("`{text:.100}` is not a biome: {cause}");
        if let Ok(number) = text.parse::<i64>() {
            let number = u8::try_from(number).map_err(|_| refuse("the numbers are 0 to 255"))?;
            return Ok(Self::from_legacy(number.into()));
        }
        let biome = Self::named(&text.to_ascii_lowercase().replace(' ', "_").replace('+', "_plus"));
        if text.len() > name::MAX_TYPED || !name::is_well_formed(&biome.name) {
            return Err(refuse("write it like `plains`, `minecraft:swamp` or `6`"));
        }
        let Some(short) = name::vanilla(&biome.name) else { return Ok(biome) };
        match (NAMES.get(short), biome.legacy) {
            (Some([_, "title"]), Some(number)) => Ok(Self::from_legacy(number)),
            (Some(_), _) => Ok(biome),
            (None, _) => Err(refuse(&NAMES.suggest(short))),
        }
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
    /// One for each block, as from 26.4.
    Blocks {
        /// The biomes that occur.
        palette: Vec<Biome>,
        /// By section y, indices into the palette: one for each cell, or one for the whole section.
        sections: BTreeMap<i32, Vec<u8>>,
    },
}

impl Biomes {
    /// The same biome everywhere.
    pub fn uniform(biome: Biome) -> Self {
        Self::Columns { palette: vec![biome], cells: Box::new([0; 256]) }
    }

    /// The biome at a cell. Above and below the stored cells it is that of the nearest.
    pub fn at(&self, [x, y, z]: BlockPos) -> Option<&Biome> {
        let (x, z) = ((x & 15) as usize, (z & 15) as usize);
        match self {
            Self::Unknown => None,
            Self::Columns { palette, cells } => palette.get(usize::from(cells[z * 16 + x])),
            Self::Cubes { palette, bottom, cells } => {
                let layer = ((y.saturating_sub(*bottom) >> 2).max(0) as usize)
                    .min((cells.len() / 16).checked_sub(1)?);
                palette.get(usize::from(cells[layer * 16 + z / 4 * 4 + x / 4]))
            }
            Self::Blocks { palette, sections } => {
                let (&section_y, cells) =
                    sections.range(..=y >> 4).next_back().or(sections.first_key_value())?;
                let y = y.clamp(section_y * 16, section_y * 16 + 15);
                let entry = cells.get(Section::index([x as i32, y, z as i32])).or(cells.first())?;
                palette.get(usize::from(*entry))
            }
        }
    }
}
