//! Chunks and blocks as the file holds them.

use super::MALFORMED;
use crate::light::pack;
use crate::{
    Biome, Biomes, Block, CELLS, Cells, Chunk, ChunkLight, Entity, LegacyId, MAX_Y, MIN_Y, Nibbles, Section,
    SectionLight,
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};
use std::borrow::Cow;
use std::sync::Arc;

/// The most block states in one file.
pub(super) const MAX_BLOCKS: usize = 1 << 20;
/// The longest block state.
pub(super) const MAX_STATE_BYTES: usize = 8192;
/// One for each cube of 4 × 4 × 4 blocks in the tallest chunk, with a section beyond each end.
const MAX_BIOME_CELLS: usize = 64 * 258;

/// The blocks that the chunks of a file refer to by number.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct BlockTable {
    /// The states of the named blocks, end to end.
    states: String,
    blocks: Vec<BlockRecord>,
}

#[derive(Serialize, Deserialize)]
enum BlockRecord {
    Numbered(LegacyId),
    Named { name_length: u32, length: u32 },
}

impl BlockTable {
    pub fn new(numbers: &Numbers) -> Self {
        let mut blocks: Vec<_> = numbers.iter().collect();
        blocks.sort_unstable_by_key(|(_, number)| **number);
        let mut states = String::new();
        let blocks = blocks.into_iter().map(|(block, _)| {
            block.id_as_read().map(BlockRecord::Numbered).unwrap_or_else(|| {
                states += block.state();
                BlockRecord::Named {
                    name_length: block.name().len() as u32,
                    length: block.state().len() as u32,
                }
            })
        });
        Self { blocks: blocks.collect(), states }
    }

    pub fn decode(&self) -> Result<Vec<Block>, String> {
        if self.blocks.len() > MAX_BLOCKS {
            return Err(format!("it is past the limit of {MAX_BLOCKS} block states"));
        }
        let mut states = self.states.as_str();
        let blocks = self.blocks.iter().map(|record| match *record {
            BlockRecord::Numbered(old) if old.id < 4096 && old.meta < 16 => Ok(Block::from_legacy(old)),
            BlockRecord::Numbered(_) => Err(MALFORMED.to_owned()),
            BlockRecord::Named { length, .. } if length as usize > MAX_STATE_BYTES => {
                Err(format!("a block state is past the limit of {MAX_STATE_BYTES} bytes"))
            }
            BlockRecord::Named { name_length, length } => {
                let state;
                (state, states) = states.split_at_checked(length as usize).ok_or(MALFORMED)?;
                let name = state.get(..name_length as usize).ok_or(MALFORMED)?;
                Ok(Block::spelt(state.to_owned(), name.len(), None))
            }
        });
        blocks.collect()
    }
}

/// Each block's place in the [`BlockTable`].
pub(super) type Numbers = FxHashMap<Block, u32>;

#[derive(Serialize, Deserialize)]
pub(super) struct ChunkRecord<'a> {
    /// Section y, palette and cells. The cells' length tells how wide each is.
    #[serde(borrow)]
    sections: Vec<(i32, Vec<u32>, Bytes<'a>)>,
    biomes: BiomesRecord<'a>,
    light: Option<LightRecord<'a>>,
    entities: Cow<'a, [Entity]>,
    inhabited_time: i64,
}

#[derive(Serialize, Deserialize)]
enum BiomesRecord<'a> {
    Unknown,
    Columns(Cow<'a, [Biome]>, #[serde(borrow)] Bytes<'a>),
    Cubes(Cow<'a, [Biome]>, i32, Cow<'a, [u16]>),
}

#[derive(Serialize, Deserialize)]
struct LightRecord<'a> {
    heights: Cow<'a, [i16]>,
    /// Section y, sky light and block light. A single byte stands for 2048 like it.
    #[serde(borrow)]
    sections: Vec<(i32, Bytes<'a>, Bytes<'a>)>,
}

/// Bytes that are copied whole and not one by one.
#[derive(Deserialize)]
struct Bytes<'a>(#[serde(borrow)] Cow<'a, [u8]>);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'a> ChunkRecord<'a> {
    pub fn new(chunk: &'a Chunk, numbers: &Numbers) -> Self {
        let sections = chunk.sections.iter().map(|(&y, section)| {
            (y, section.palette().iter().map(|block| numbers[block]).collect(), encode_cells(section))
        });
        let biomes = match &*chunk.biomes {
            Biomes::Unknown => BiomesRecord::Unknown,
            Biomes::Columns { palette, cells } => {
                BiomesRecord::Columns(palette.into(), Bytes(cells[..].into()))
            }
            Biomes::Cubes { palette, bottom, cells } => {
                BiomesRecord::Cubes(palette.into(), *bottom, cells.into())
            }
        };
        let light = chunk.light.as_deref().map(|ChunkLight { heights, sections }| LightRecord {
            heights: heights[..].into(),
            sections: sections
                .iter()
                .map(|(&y, light)| (y, encode_light(&light.sky), encode_light(&light.block)))
                .collect(),
        });
        let entities = chunk.entities[..].into();
        Self { sections: sections.collect(), biomes, light, entities, inhabited_time: chunk.inhabited_time }
    }

    /// `None` if the parts do not make a chunk.
    pub fn decode(self, blocks: &[Block]) -> Option<Chunk> {
        let sections = rising(self.sections, 0)?.map(|(y, palette, cells)| {
            let palette =
                palette.iter().map(|&number| blocks.get(number as usize).cloned()).collect::<Option<_>>()?;
            Some((y, Arc::new(Section::new(palette, decode_cells(&cells.0)?)?)))
        });
        let light = match self.light {
            Some(light) => Some(Arc::new(light.decode()?)),
            None => None,
        };
        Some(Chunk {
            sections: sections.collect::<Option<_>>()?,
            biomes: Arc::new(self.biomes.decode()?),
            light,
            entities: self.entities.into_owned(),
            structures: Vec::new(),
            inhabited_time: self.inhabited_time,
        })
    }
}

impl BiomesRecord<'_> {
    fn decode(self) -> Option<Biomes> {
        match self {
            Self::Unknown => Some(Biomes::Unknown),
            Self::Columns(palette, cells) if palette.len() <= 256 => {
                Some(Biomes::Columns { palette: palette.into_owned(), cells: boxed(&cells.0)? })
            }
            Self::Cubes(palette, bottom, cells) if palette.len().max(cells.len()) <= MAX_BIOME_CELLS => {
                Some(Biomes::Cubes { palette: palette.into_owned(), bottom, cells: cells.into_owned() })
            }
            _ => None,
        }
    }
}

impl LightRecord<'_> {
    fn decode(self) -> Option<ChunkLight> {
        // Light reaches one section past the blocks.
        let sections = rising(self.sections, 1)?.map(|(y, sky, block)| {
            Some((y, SectionLight { sky: decode_light(&sky.0)?, block: decode_light(&block.0)? }))
        });
        Some(ChunkLight { heights: boxed(&self.heights)?, sections: sections.collect::<Option<_>>()? })
    }
}

/// The sections, if each lies above the last and at most `margin` outside the world.
fn rising<A, B>(sections: Vec<(i32, A, B)>, margin: i32) -> Option<impl Iterator<Item = (i32, A, B)>> {
    let world = (MIN_Y >> 4) - margin..=(MAX_Y >> 4) + margin;
    let is_sound =
        sections.is_sorted_by(|a, b| a.0 < b.0) && sections.iter().all(|section| world.contains(&section.0));
    is_sound.then(|| sections.into_iter())
}

fn boxed<T: Clone, const N: usize>(values: &[T]) -> Option<Box<[T; N]>> {
    values.to_vec().try_into().ok()
}

fn encode_cells(section: &Section) -> Bytes<'_> {
    Bytes(match section.cells() {
        Cells::Uniform => Cow::Borrowed(&[]),
        Cells::Narrow(cells) if section.palette().len() <= 16 => pack(cells).to_vec().into(),
        Cells::Narrow(cells) => cells[..].into(),
        Cells::Wide(cells) => cells.iter().flat_map(|cell| cell.to_le_bytes()).collect(),
    })
}

fn decode_cells(bytes: &[u8]) -> Option<Cells> {
    Some(match bytes.len() {
        0 => Cells::Uniform,
        2048 => {
            let mut cells = Box::new([0; CELLS]);
            for (pair, byte) in cells.as_chunks_mut().0.iter_mut().zip(bytes) {
                *pair = [byte & 15, byte >> 4];
            }
            Cells::Narrow(cells)
        }
        CELLS => Cells::Narrow(boxed(bytes)?),
        _ => {
            let cells: &[_; CELLS] = bytes.as_chunks().0.try_into().ok()?;
            Cells::Wide(Box::new(cells.map(u16::from_le_bytes)))
        }
    })
}

fn encode_light(levels: &Nibbles) -> Bytes<'_> {
    let is_even = levels[1..] == levels[..levels.len() - 1];
    Bytes(if is_even { levels[..1].into() } else { levels[..].into() })
}

fn decode_light(bytes: &[u8]) -> Option<Nibbles> {
    if let [byte] = *bytes { Some(Box::new([byte; 2048])) } else { boxed(bytes) }
}
