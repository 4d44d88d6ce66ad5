//! MCEdit's `.schematic`, which Schematica and WorldEdit wrote too, with the ids from before 1.13.

use super::budget::Budget;
use super::entities;
use super::palette::{Palette, UNLISTED};
use super::region::Region;
use crate::error::CONVERT;
use crate::nbt::{Compound, Fault, Tag};
use rustc_hash::FxHashMap;
use tickloom_world::{Block, LegacyId};

pub(super) fn read(root: Compound<'_>, budget: &mut Budget) -> Result<Region, Fault> {
    if let Some(materials) = root.text("Materials").filter(|materials| materials != "Alpha") {
        let materials = format!("{materials:.20}");
        return Err(Fault::Unsupported(format!(
            "its ids are those of {materials:?}, not of Java Edition. {CONVERT}"
        )));
    }
    let bounds = budget.take_stated(root)?;
    let count = bounds.volume() as usize;
    let array = |name, length| {
        let bytes = root.get(name).map(|tag| tag.bytes().filter(|bytes| bytes.len() >= length));
        bytes.map(|bytes| bytes.ok_or(format!("its `{name}` are too few for its size"))).transpose()
    };
    let (ids, metas) = array("Blocks", count)?.zip(array("Data", count)?).ok_or("it has no `Blocks`")?;
    let (added_nibbles, added_bytes) = (array("AddBlocks", count.div_ceil(2))?, array("Add", count)?);
    // WorldEdit puts the first of two cells in the low half of a byte, and the others in the high.
    let low_half = usize::from(root.any(&["WEOriginX", "WEOffsetX"]).is_none());

    let (mut entries, mut used) = (vec![None; 1 << 16], Vec::new());
    let cells = (0..count).map(|index| {
        let nibble = added_nibbles.map(|added| added[index / 2] >> if index % 2 == low_half { 0 } else { 4 });
        let added = nibble.or(added_bytes.map(|added| added[index])).unwrap_or(0) & 15;
        let old = LegacyId { id: u16::from(added) << 8 | u16::from(ids[index]), meta: metas[index] & 15 };
        *entries[usize::from(old.id) << 4 | usize::from(old.meta)].get_or_insert_with(|| {
            used.push(old);
            (used.len() - 1).min(UNLISTED.into()) as u16
        })
    });
    let cells = cells.collect();
    let names = names(root);
    let palette = Palette::new(used.into_iter().map(|old| Some(block(old, &names))), false, budget)?;

    let mut entities = entities::read(root.compounds("Entities").map(|entity| (entity, None)), budget)?;
    if let [Some(x), Some(y), Some(z)] = ["WEOriginX", "WEOriginY", "WEOriginZ"].map(|name| root.int(name)) {
        entities::make_relative(&mut entities, [x, y, z].map(|c| f64::from(c as i32)), bounds);
    }
    Region::new(bounds, palette, cells, entities)
}

/// Schematica lists what each id stood for, since with mods that differs from world to world.
fn names(root: Compound<'_>) -> FxHashMap<u16, String> {
    let listed = root.compound("SchematicaMapping").into_iter().flat_map(Compound::iter);
    let id = |tag: Tag<'_>| u16::try_from(tag.int()?).ok().filter(|&id| id < 4096);
    listed
        .filter(|(name, _)| name.len() <= 256)
        .filter_map(|(name, tag)| Some((id(tag)?, name.into_owned())))
        .collect()
}

fn block(old: LegacyId, names: &FxHashMap<u16, String>) -> Block {
    let Some(name) = names.get(&old.id) else { return Block::from_legacy(old) };
    match LegacyId::id_named(name) {
        Some(id) => Block::from_legacy(LegacyId { id, ..old }),
        None => Block::new(name, [("meta", old.meta.to_string().as_str())]),
    }
}
