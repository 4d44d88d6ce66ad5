//! Stored light. It is kept even where it is stale, since the game believes it too.

use super::blocks::sized;
use super::section::Sections;
use crate::nbt::{Packed, Tag};
use std::collections::BTreeMap;
use tickloom_world::{Chunk, ChunkLight, SectionLight};

/// The data version from which the game leaves out the arrays that it can infer.
const SPARSE: i64 = 1901;
const LAYER: usize = 128;
type Array = [u8; 16 * LAYER];

/// What a chunk says of its light, outside its sections.
pub(super) struct LightTags<'a> {
    pub data_version: Option<i64>,
    pub light_on: Option<Tag<'a>>,
    pub height_map: Option<Tag<'a>>,
    pub height_maps: Option<Tag<'a>>,
}
static DARK: Array = [0; _];
static FULL: Array = [0xff; _];

/// The light, or `None` if the game would work it out afresh or some of it is lacking.
pub(super) fn read(
    tags: &LightTags<'_>,
    sections: &Sections<'_>,
    chunk: &Chunk,
    has_sky: bool,
) -> Option<ChunkLight> {
    if tags.data_version < Some(SPARSE) {
        let sections = dense(sections, has_sky)?;
        return Some(ChunkLight {
            heights: stored_heights(tags).unwrap_or_else(|| chunk.heights()),
            sections,
        });
    }
    tags.light_on?.int().filter(|&on| on != 0)?;
    let heights = chunk.heights();
    let sections = sparse(sections, chunk, has_sky, i32::from(*heights.iter().min()?))?;
    Some(ChunkLight { heights, sections })
}

fn stored_heights(chunk: &LightTags<'_>) -> Option<Box<[i16; 256]>> {
    let mut heights = Box::new([0; 256]);
    if let Some(Tag::Ints(ints)) = chunk.height_map {
        let ints: &[_; 256] = ints.try_into().ok()?;
        *heights = ints.map(|int| i32::from_be_bytes(int).clamp(0, 256) as i16);
    } else {
        let longs = chunk.height_maps?.at("LIGHT_BLOCKING")?.longs()?;
        Packed::exact(longs, 9, 256)?.unpack(&mut heights[..], |height| height as i16);
    }
    Some(heights)
}

/// Before 1.14 every section has its arrays.
fn dense(sections: &Sections<'_>, has_sky: bool) -> Option<BTreeMap<i32, SectionLight>> {
    let lit = sections.iter().map(|&(y, ref tags)| {
        let sky = if has_sky { sized(tags.sky_light)? } else { &DARK };
        Some((y, SectionLight { sky: Box::new(*sky), block: Box::new(*sized(tags.block_light)?) }))
    });
    lit.collect()
}

/// From 1.14 a missing array of block light is dark. A missing one of sky light is full above the
/// highest that is stored, dark among blocks, and in open air repeats the layer above it.
fn sparse(
    sections: &Sections<'_>,
    chunk: &Chunk,
    has_sky: bool,
    lowest_height: i32,
) -> Option<BTreeMap<i32, SectionLight>> {
    let array = |tag: Option<_>| if tag.is_some() { sized(tag).map(Some) } else { Some(None) };
    let mut lit = BTreeMap::new();
    let (Some(bottom), Some(top)) = (sections.first(), sections.last()) else { return Some(lit) };
    let mut listed = sections.iter().rev().peekable();
    // The lowest layer of the section above, once one with sky light has been met.
    let mut above: Option<[u8; LAYER]> = None;
    for y in (bottom.0..=top.0).rev() {
        let tags = listed.next_if(|section| section.0 == y).map(|section| &section.1);
        let stored_sky: Option<&Array> = array(tags.and_then(|tags| tags.sky_light))?;
        let block: Option<&Array> = array(tags.and_then(|tags| tags.block_light))?;
        let (sky, implied): (&Array, _) = match (stored_sky, &above) {
            _ if !has_sky => (&DARK, true),
            (Some(stored), _) => (stored, false),
            // Blocks that shade the ground always have sky light stored at or above them.
            (None, None) if lowest_height > y * 16 && chunk.sections.contains_key(&y) => return None,
            (None, None) => (&FULL, !chunk.sections.contains_key(&y)),
            (None, Some(_)) if chunk.sections.range(y - 1..=y + 1).next().is_some() => {
                (&DARK, y * 16 + 16 <= lowest_height)
            }
            (None, Some(above)) => (&std::array::from_fn(|index| above[index % LAYER]), false),
        };
        if block.is_some() || !implied {
            lit.insert(y, SectionLight { sky: Box::new(*sky), block: Box::new(*block.unwrap_or(&DARK)) });
        }
        if stored_sky.is_some() || above.is_some() {
            above = sky.first_chunk().copied();
        }
    }
    Some(lit)
}
