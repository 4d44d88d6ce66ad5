//! The blocks of a section. An error completes "section 3 …".

use super::palette::{Spelling, palette_entry};
use super::section::SectionTags;
use crate::nbt::{Packed, Tag, width_for};
use rustc_hash::FxHashMap;
use tickloom_world::{Block, CELLS, Cells, LegacyId, Section};

/// The names that a Forge world from before 1.13 gives to the ids of its mods' blocks.
pub type ModdedIds = FxHashMap<u16, String>;

/// The section, or `None` if it is plain air.
pub(super) fn read(
    tags: &SectionTags<'_>,
    spelling: Spelling,
    modded: &ModdedIds,
) -> Result<Option<Section>, &'static str> {
    let (palette, cells) = match (tags.palette, tags.ids) {
        (Some(palette), _) => named(palette, tags.indices, spelling)?,
        (None, Some(ids)) => numbered(ids, tags, modded)?,
        (None, None) if tags.indices.is_some() => return Err("has blocks but no palette"),
        (None, None) if tags.metadata.is_some() => return Err("has metadata but no block ids"),
        (None, None) => return Ok(None),
    };
    if matches!(&palette[..], [only] if only.state() == "minecraft:air" && only.legacy() == Some(LegacyId { id: 0, meta: 0 }))
    {
        return Ok(None);
    }
    Section::new(palette, cells).map(Some).ok_or("has a block that is not in its palette")
}

/// From 1.13: a palette of names, and packed indices.
fn named(
    palette: Tag<'_>,
    indices: Option<Tag<'_>>,
    spelling: Spelling,
) -> Result<(Vec<Block>, Cells), &'static str> {
    let entries =
        palette.list().filter(|list| (1..=CELLS).contains(&list.len())).ok_or("has an invalid palette")?;
    let mut palette = Vec::with_capacity(entries.len());
    for entry in entries {
        palette.push(palette_entry(entry, spelling).ok_or("has an invalid palette")?);
    }
    if palette.len() == 1 {
        return Ok((palette, Cells::Uniform));
    }
    let width = width_for(palette.len()).max(4);
    let packed = indices.and_then(Tag::longs).and_then(|longs| Packed::exact(longs, width, CELLS));
    let packed = packed.ok_or("has block data of the wrong length for its palette")?;
    let cells = if width <= 8 {
        let mut cells = Box::new([0; CELLS]);
        packed.unpack_bytes(&mut cells[..]);
        Cells::Narrow(cells)
    } else {
        let mut cells = Box::new([0; CELLS]);
        packed.unpack(&mut cells[..], |index| index as u16);
        Cells::Wide(cells)
    };
    Ok((palette, cells))
}

/// Before 1.13: a byte of id for each cell, a nibble of metadata, and perhaps a nibble more of id.
fn numbered(
    ids: Tag<'_>,
    tags: &SectionTags<'_>,
    modded: &ModdedIds,
) -> Result<(Vec<Block>, Cells), &'static str> {
    let ids: &[u8; CELLS] = sized(Some(ids)).ok_or("has block ids of the wrong length")?;
    let metadata: &[u8; CELLS / 2] = sized(tags.metadata).ok_or("has metadata of the wrong length")?;
    let mut cells = [0u16; CELLS];
    for ((pair, ids), &meta) in cells.as_chunks_mut().0.iter_mut().zip(ids.as_chunks::<2>().0).zip(metadata) {
        *pair =
            [u16::from(ids[0]) << 4 | u16::from(meta & 15), u16::from(ids[1]) << 4 | u16::from(meta >> 4)];
    }
    let keys = if tags.high_ids.is_some() {
        let high: &[u8; CELLS / 2] = sized(tags.high_ids).ok_or("has added ids of the wrong length")?;
        for ([even, odd], &high) in cells.as_chunks_mut().0.iter_mut().zip(high) {
            *even |= u16::from(high & 15) << 12;
            *odd |= u16::from(high >> 4) << 12;
        }
        number::<{ 1 << 16 }>(&mut cells)
    } else {
        number::<{ 1 << 12 }>(&mut cells)
    };
    let block = |&key: &u16| {
        let old = LegacyId { id: key >> 4, meta: (key & 15) as u8 };
        match modded.get(&old.id) {
            Some(name) => Block::new(name, [("meta", old.meta.to_string().as_str())]),
            None => Block::from_legacy(old),
        }
    };
    let cells = match keys.len() {
        1 => Cells::Uniform,
        ..=256 => Cells::Narrow(Box::new(cells.map(|entry| entry as u8))),
        _ => Cells::Wide(Box::new(cells)),
    };
    Ok((keys.iter().map(block).collect(), cells))
}

/// Replaces each key, which is below `KEYS`, with its place in the list of keys that it returns.
fn number<const KEYS: usize>(cells: &mut [u16; CELLS]) -> Vec<u16> {
    let mut places = [0u16; KEYS];
    let mut keys = Vec::with_capacity(32);
    for cell in cells {
        let place = &mut places[usize::from(*cell) % KEYS];
        if *place == 0 {
            keys.push(*cell);
            *place = keys.len() as u16;
        }
        *cell = *place - 1;
    }
    keys
}

/// A byte array of exactly this length.
pub(super) fn sized<const N: usize>(tag: Option<Tag<'_>>) -> Option<&[u8; N]> {
    tag?.bytes()?.try_into().ok()
}
