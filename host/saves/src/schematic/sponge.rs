//! Sponge's `.schem`, versions 1 to 3, which WorldEdit writes.

use super::budget::Budget;
use super::entities;
use super::palette::{Palette, UNLISTED, has_old_names, spelling};
use super::region::Region;
use crate::java::chunk::palette_entry;
use crate::java::entity;
use crate::nbt::{Compound, Fault, Tag};
use rustc_hash::FxHashMap;
use tickloom_world::{Block, Entity};

const NEWEST: i64 = 3;

pub(super) fn read(
    root: Compound<'_>,
    data_version: Option<i32>,
    budget: &mut Budget,
) -> Result<Region, Fault> {
    let version = root.int("Version").unwrap_or(1);
    if version > NEWEST {
        return Err(Fault::Unsupported(format!(
            "it is a Sponge schematic of version {version}, and 1 to {NEWEST} are known. Update Tickloom"
        )));
    }
    let bounds = budget.take_stated(root)?;
    let blocks = root.compound("Blocks").unwrap_or(root);
    let states = blocks.compound("Palette").ok_or("it has no `Palette`")?;
    let written =
        || states.fields().map(|(state, _)| palette_entry(Tag::String(state), spelling(data_version)));
    // The first version records no data version, and was written both before and after 1.13.
    let has_ended = |block: Block| block.flattened().is_some() && Block::parse(block.name()).is_err();
    let is_old = has_old_names(data_version).unwrap_or_else(|| written().take(4096).flatten().any(has_ended));
    let palette = Palette::new(written(), is_old, budget)?;

    let entries = states
        .fields()
        .zip(0..UNLISTED)
        .filter_map(|((_, number), entry)| Some((number.int()?, entry)))
        .collect();
    let data = blocks.any(&["BlockData", "Data"]).and_then(Tag::bytes).ok_or("it has no block data")?;
    let cells = cells(data, &entries, bounds.volume() as usize)?;

    let mut entities = Vec::new();
    for saved in root.compounds("Entities") {
        entities.append(&mut read_entity(saved, budget)?);
    }
    if let Some(origin) = root.get("Offset").and_then(Tag::array).filter(|_| version < 3) {
        entities::make_relative(&mut entities, origin, bounds);
    }
    Region::new(bounds, palette, cells, entities)
}

/// Each cell is a varint: seven bits to a byte, lowest first.
fn cells(data: &[u8], entries: &FxHashMap<i64, u16>, count: usize) -> Result<Vec<u16>, Fault> {
    let mut cells = Vec::with_capacity(count.min(data.len()));
    for bytes in data.split_inclusive(|byte| byte & 0x80 == 0).take(count) {
        let number = bytes.iter().rev().fold(0, |number, byte| number << 7 | i64::from(byte & 0x7f));
        let entry = entries.get(&number).filter(|_| bytes.len() <= 5 && bytes[bytes.len() - 1] < 0x80);
        cells.push(*entry.ok_or_else(|| format!("its block number {} is not in its palette", cells.len()))?);
    }
    if cells.len() < count {
        return Err(format!("it has {} blocks where its size needs {count}", cells.len()).into());
    }
    Ok(cells)
}

/// The id and position lie beside the other tags, or in version 3 outside them.
fn read_entity(saved: Compound<'_>, budget: &mut Budget) -> Result<Vec<Entity>, Fault> {
    let tags = saved.any(&["Data", "Extra"]).and_then(Tag::compound).unwrap_or(saved);
    let Some((id, pos)) =
        saved.any(&["Id", "id"]).and_then(Tag::text).zip(saved.get("Pos").and_then(Tag::array))
    else {
        return Ok(Vec::new());
    };
    let Some(mut first) = entity::read_placed(tags, &id, pos) else { return Ok(Vec::new()) };
    first.tags.remove("Id");
    budget.take_entities(std::slice::from_ref(&first))?;
    let mut riders = entities::read(tags.compounds("Passengers").map(|rider| (rider, Some(pos))), budget)?;
    for rider in &mut riders {
        rider.tags.entry(entity::SAVED_WITHIN.to_owned()).or_insert_with(|| first.kind.as_str().into());
    }
    Ok([first].into_iter().chain(riders).collect())
}
