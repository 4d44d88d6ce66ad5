//! The biomes of a chunk.

use super::section::Sections;
use crate::nbt::{Fault, Packed, Tag, width_for};
use std::collections::BTreeMap;
use tickloom_world::{Biome, Biomes, CELLS};

const COLUMNS: usize = 256;
const CUBES_IN_SECTION: usize = 64;
const MAX_NAME: usize = 256;
const INVALID: &str = "its biomes are invalid";

pub(super) fn read(of_chunk: Option<Tag<'_>>, sections: &Sections<'_>) -> Result<Biomes, Fault> {
    let numbers: Vec<u16> = match of_chunk {
        None if sections.iter().any(|(_, section)| section.biomes.is_some_and(has_blocks)) => {
            return by_block(sections);
        }
        None => return by_cube(sections).ok_or_else(|| INVALID.into()),
        Some(Tag::Bytes(bytes)) if matches!(bytes.len(), 0 | COLUMNS) => {
            bytes.iter().map(|&b| b.into()).collect()
        }
        Some(Tag::Ints(ints))
            if ints.len() % CUBES_IN_SECTION == 0 && ints.len() <= 256 * CUBES_IN_SECTION =>
        {
            // The game's -1 for "not yet known" is 255 in the older bytes.
            ints.iter().map(|&int| u16::try_from(i32::from_be_bytes(int)).unwrap_or(255)).collect()
        }
        Some(_) => return Err("its biomes have the wrong length".into()),
    };
    let (mut palette, mut cells) = (Palette::default(), numbers);
    for run in cells.chunk_by_mut(u16::eq) {
        run.fill(palette.entry(run[0], Biome::from_legacy));
    }
    let palette = palette.biomes;
    Ok(match cells.len() {
        0 => Biomes::Unknown,
        COLUMNS => Biomes::Columns { palette, cells: Box::new(std::array::from_fn(|at| cells[at] as u8)) },
        _ => {
            // A data pack in 1.17 can lower the world's floor, which the chunk does not record.
            let lowest = sections.iter().find(|section| section.1.palette.is_some());
            Biomes::Cubes { palette, bottom: lowest.map_or(0, |section| section.0.min(0) * 16), cells }
        }
    })
}

/// From 1.18 each section has a palette of names, and an index for each cube.
fn by_cube(sections: &Sections<'_>) -> Option<Biomes> {
    let (mut palette, mut lowest) = (Palette::default(), None);
    let mut cells = Vec::<u16>::with_capacity(sections.len() * CUBES_IN_SECTION);
    for (y, biomes) in sections.iter().filter_map(|(y, section)| Some((*y, section.biomes?))) {
        // Where a tool has left sections out, the layer below them stands in.
        while cells.len() < (y - *lowest.get_or_insert(y)) as usize * CUBES_IN_SECTION {
            cells.extend_from_within(cells.len() - 16..);
        }
        cells.extend_from_slice(&unpack::<CUBES_IN_SECTION>(biomes, &mut palette)?);
    }
    Some(lowest.map_or(Biomes::Unknown, |y| Biomes::Cubes { palette: palette.biomes, bottom: y * 16, cells }))
}

/// Whether a section has an index for each block, as from 26.4. Even at one bit each those take 64
/// longs, and the cubes take at most 7.
fn has_blocks(biomes: Tag<'_>) -> bool {
    biomes.at("data").and_then(Tag::longs).is_some_and(|longs| longs.len() >= CELLS / 64)
}

fn by_block(sections: &Sections<'_>) -> Result<Biomes, Fault> {
    let (mut palette, mut by_y) = (Palette::default(), BTreeMap::new());
    for (y, biomes) in sections.iter().filter_map(|(y, section)| Some((*y, section.biomes?))) {
        let cells = if has_blocks(biomes) {
            unpack::<CELLS>(biomes, &mut palette).ok_or(INVALID)?
        } else {
            let cubes = unpack::<CUBES_IN_SECTION>(biomes, &mut palette).ok_or(INVALID)?;
            std::array::from_fn(|cell| cubes[cell / 1024 * 16 + cell / 64 % 4 * 4 + cell / 4 % 4])
        };
        if palette.biomes.len() > 256 {
            return Err(Fault::PastLimit("it is past the limit of 256 biomes".to_owned()));
        }
        let kept = if cells == [cells[0]; CELLS] { &cells[..1] } else { &cells[..] };
        by_y.insert(y, kept.iter().map(|&entry| entry as u8).collect());
    }
    Ok(Biomes::Blocks { palette: palette.biomes, sections: by_y })
}

/// A section's `N` cells, as indices into the whole chunk's palette.
fn unpack<'a, const N: usize>(biomes: Tag<'a>, palette: &mut Palette<&'a [u8]>) -> Option<[u16; N]> {
    let mut names = biomes.at("palette")?.list().filter(|names| names.len() <= N)?;
    let mut entry = |name| {
        let Tag::String(name) = name else { return None };
        let named = |name| Biome::named(&String::from_utf8_lossy(name));
        (name.len() <= MAX_NAME).then(|| palette.entry(name, named))
    };
    if names.len() <= 1 {
        return Some([entry(names.next()?)?; N]);
    }
    let entries: Vec<_> = names.map(entry).collect::<Option<_>>()?;
    let mut cells = [0; N];
    Packed::exact(biomes.at("data")?.longs()?, width_for(entries.len()), N)?
        .unpack(&mut cells, |index| index as u16);
    for cell in &mut cells {
        *cell = *entries.get(usize::from(*cell))?;
    }
    Some(cells)
}

/// The biomes met so far, by number or by name.
#[derive(Default)]
struct Palette<K> {
    biomes: Vec<Biome>,
    entries: BTreeMap<K, u16>,
}

impl<K: Copy + Ord> Palette<K> {
    fn entry(&mut self, key: K, biome: impl FnOnce(K) -> Biome) -> u16 {
        *self.entries.entry(key).or_insert_with(|| {
            self.biomes.push(biome(key));
            (self.biomes.len() - 1) as u16
        })
    }
}
