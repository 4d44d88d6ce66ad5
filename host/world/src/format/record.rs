//! Chunks and blocks, to and from the forms in which the file holds them.

use crate::chunk_light::pack;
use crate::{
    Biomes, Block, CELLS, Cells, Chunk, ChunkLight, LegacyId, MAX_Y, MIN_Y, Nibbles, Section, SectionLight,
};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;
use tickloom_formats::Stored;
use tickloom_formats::v2::{self, Blob};

/// The most block states in one file.
pub(super) const MAX_BLOCKS: usize = 1 << 20;
/// The longest block state.
pub(super) const MAX_STATE_BYTES: usize = 8192;
/// One for each cube of 4 × 4 × 4 blocks in the tallest chunk, with a section beyond each end.
const MAX_BIOME_CELLS: usize = 64 * 258;

/// Each block's index in the file's table of blocks.
pub(super) type Numbers = FxHashMap<Block, u32>;

pub(super) fn store_blocks(numbers: &Numbers) -> v2::BlockTable {
    let mut in_order: Vec<_> = numbers.iter().collect();
    in_order.sort_unstable_by_key(|(_, number)| **number);
    let mut table = v2::BlockTable { states: String::new(), blocks: Vec::new() };
    for (block, _) in in_order {
        table.blocks.push(match block.id_as_read() {
            Some(LegacyId { id, meta }) => v2::Block::Numbered { id, meta },
            None => {
                table.states += block.state();
                v2::Block::Named {
                    name_length: block.name().len() as u32,
                    length: block.state().len() as u32,
                }
            }
        });
    }
    table
}

pub(super) fn load_blocks(table: &v2::BlockTable) -> Result<Vec<Block>, String> {
    const MALFORMED: &str = "its table of blocks does not follow the format";
    if table.blocks.len() > MAX_BLOCKS {
        return Err(format!("it is past the limit of {MAX_BLOCKS} block states"));
    }
    let mut states = table.states.as_str();
    let blocks = table.blocks.iter().map(|block| match *block {
        v2::Block::Numbered { id: id @ ..4096, meta: meta @ ..16 } => {
            Ok(Block::from_legacy(LegacyId { id, meta }))
        }
        v2::Block::Numbered { .. } => Err(MALFORMED.to_owned()),
        v2::Block::Named { length, .. } if length as usize > MAX_STATE_BYTES => {
            Err(format!("a block state is past the limit of {MAX_STATE_BYTES} bytes"))
        }
        v2::Block::Named { name_length, length } => {
            let state;
            (state, states) = states.split_at_checked(length as usize).ok_or(MALFORMED)?;
            let name = state.get(..name_length as usize).ok_or(MALFORMED)?;
            Ok(Block::spelt(state.to_owned(), name.len(), None))
        }
    });
    blocks.collect()
}

pub(super) fn store_chunk<'a>(chunk: &'a Chunk, numbers: &Numbers) -> v2::Chunk<'a> {
    let sections = chunk.sections.iter().map(|(&y, section)| {
        (y, section.palette().iter().map(|block| numbers[block]).collect(), encode_cells(section))
    });
    let biomes = match &*chunk.biomes {
        Biomes::Unknown => v2::Biomes::Unknown,
        Biomes::Columns { palette, cells } => v2::Biomes::Columns(palette.store(), Blob(cells[..].into())),
        Biomes::Cubes { palette, bottom, cells } => v2::Biomes::Cubes(palette.store(), *bottom, cells.into()),
        Biomes::Blocks { palette, sections } => {
            let sections = sections.iter().map(|(&y, cells)| (y, Blob(cells.into())));
            v2::Biomes::Blocks(palette.store(), sections.collect())
        }
    };
    let light = chunk.light.as_deref().map(|ChunkLight { heights, sections }| v2::Light {
        heights: heights[..].into(),
        sections: sections
            .iter()
            .map(|(&y, light)| (y, encode_light(&light.sky), encode_light(&light.block)))
            .collect(),
    });
    let entities = chunk.entities.store();
    v2::Chunk { sections: sections.collect(), biomes, light, entities, inhabited_time: chunk.inhabited_time }
}

/// `None` if the parts do not make a chunk.
pub(super) fn load_chunk(chunk: v2::Chunk, blocks: &[Block]) -> Option<Chunk> {
    let sections = rising(chunk.sections, 0)?.map(|(y, palette, cells)| {
        let palette =
            palette.iter().map(|&number| blocks.get(number as usize).cloned()).collect::<Option<_>>()?;
        Some((y, Arc::new(Section::new(palette, decode_cells(&cells.0)?)?)))
    });
    let light = match chunk.light {
        Some(light) => Some(Arc::new(load_light(light)?)),
        None => None,
    };
    Some(Chunk {
        sections: sections.collect::<Option<_>>()?,
        biomes: Arc::new(load_biomes(chunk.biomes)?),
        light,
        entities: Stored::load(chunk.entities),
        structures: Vec::new(),
        inhabited_time: chunk.inhabited_time,
    })
}

fn load_biomes(biomes: v2::Biomes) -> Option<Biomes> {
    match biomes {
        v2::Biomes::Unknown => Some(Biomes::Unknown),
        v2::Biomes::Columns(palette, cells) if palette.len() <= 256 => {
            Some(Biomes::Columns { palette: Stored::load(palette), cells: boxed(&cells.0)? })
        }
        v2::Biomes::Cubes(palette, bottom, cells) if palette.len().max(cells.len()) <= MAX_BIOME_CELLS => {
            Some(Biomes::Cubes { palette: Stored::load(palette), bottom, cells: cells.into_owned() })
        }
        v2::Biomes::Blocks(palette, sections) if palette.len() <= 256 => {
            let sections = sections.into_iter().map(|(y, cells)| {
                let is_sound = section_range(1).contains(&y) && matches!(cells.0.len(), 1 | CELLS);
                is_sound.then(|| (y, cells.0.into_owned()))
            });
            Some(Biomes::Blocks {
                palette: Stored::load(palette),
                sections: sections.collect::<Option<_>>()?,
            })
        }
        _ => None,
    }
}

fn load_light(light: v2::Light) -> Option<ChunkLight> {
    // Light reaches one section past the blocks.
    let sections = rising(light.sections, 1)?.map(|(y, sky, block)| {
        Some((y, SectionLight { sky: decode_light(&sky.0)?, block: decode_light(&block.0)? }))
    });
    Some(ChunkLight { heights: boxed(&light.heights)?, sections: sections.collect::<Option<_>>()? })
}

/// The sections, if each lies above the last and at most `margin` outside the world.
fn rising<A, B>(sections: Vec<(i32, A, B)>, margin: i32) -> Option<impl Iterator<Item = (i32, A, B)>> {
    let world = section_range(margin);
    let is_sound =
        sections.is_sorted_by(|a, b| a.0 < b.0) && sections.iter().all(|section| world.contains(&section.0));
    is_sound.then(|| sections.into_iter())
}

fn section_range(margin: i32) -> RangeInclusive<i32> {
    (MIN_Y >> 4) - margin..=(MAX_Y >> 4) + margin
}

fn boxed<T: Clone, const N: usize>(values: &[T]) -> Option<Box<[T; N]>> {
    values.to_vec().try_into().ok()
}

fn encode_cells(section: &Section) -> Blob<'_> {
    Blob(match section.cells() {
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

fn encode_light(levels: &Nibbles) -> Blob<'_> {
    let is_even = levels[1..] == levels[..levels.len() - 1];
    Blob(if is_even { levels[..1].into() } else { levels[..].into() })
}

fn decode_light(bytes: &[u8]) -> Option<Nibbles> {
    if let [byte] = *bytes { Some(Box::new([byte; 2048])) } else { boxed(bytes) }
}
