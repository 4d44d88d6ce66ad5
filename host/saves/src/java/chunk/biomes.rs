//! The biomes of a chunk.

use super::{ChunkTags, Sections};
use crate::nbt::{Fault, Packed, Tag, width_for};
use std::collections::BTreeMap;
use tickloom_world::{Biome, Biomes};

const COLUMNS: usize = 256;
const CUBES_IN_SECTION: usize = 64;
const MAX_NAME: usize = 256;

pub(super) fn read(chunk: &ChunkTags<'_>, sections: &Sections<'_>) -> Result<Biomes, Fault> {
    let numbers: Vec<u16> = match chunk.biomes {
        None => return named(sections).ok_or_else(|| "its biomes are invalid".into()),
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

/// From 1.18 each section has a palette of names.
fn named(sections: &Sections<'_>) -> Option<Biomes> {
    let (mut palette, mut entries, mut lowest) = (Palette::default(), Vec::new(), None);
    let mut cells = Vec::<u16>::with_capacity(sections.len() * CUBES_IN_SECTION);
    for (y, biomes) in sections.iter().filter_map(|(y, section)| Some((*y, section.biomes?))) {
        let names =
            biomes.at("palette")?.list().filter(|names| (1..=CUBES_IN_SECTION).contains(&names.len()))?;
        entries.clear();
        for name in names {
            let Tag::String(name) = name else { return None };
            let named = |name| Biome::named(&String::from_utf8_lossy(name));
            entries.push((name.len() <= MAX_NAME).then(|| palette.entry(name, named))?);
        }
        // Where a tool has left sections out, the layer below them stands in.
        while cells.len() < (y - *lowest.get_or_insert(y)) as usize * CUBES_IN_SECTION {
            cells.extend_from_within(cells.len() - 16..);
        }
        let mut own = [entries[0]; CUBES_IN_SECTION];
        if entries.len() > 1 {
            Packed::exact(biomes.at("data")?.longs()?, width_for(entries.len()), CUBES_IN_SECTION)?
                .unpack(&mut own, |index| index as u16);
            for cell in &mut own {
                *cell = *entries.get(usize::from(*cell))?;
            }
        }
        cells.extend_from_slice(&own);
    }
    Some(lowest.map_or(Biomes::Unknown, |y| Biomes::Cubes { palette: palette.biomes, bottom: y * 16, cells }))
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
