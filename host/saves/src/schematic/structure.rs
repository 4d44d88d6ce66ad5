//! The `.nbt` files of the game's structure blocks.

use super::budget::Budget;
use super::entities;
use super::palette::{Palette, UNLISTED, has_old_names, spelling};
use super::region::{Region, index};
use crate::nbt::{Compound, Fault, Tag};

/// Cells need not be listed, so without a limit of its own a tiny file could claim much memory.
const MAX_CELLS: u64 = 1 << 25;

pub(super) fn read(
    root: Compound<'_>,
    data_version: Option<i32>,
    budget: &mut Budget,
) -> Result<Region, Fault> {
    let size = root.get("size").and_then(Tag::array).ok_or("its `size` is not three numbers")?;
    let bounds = budget.take([0; 3], size.map(|side| side as i64))?;
    if bounds.volume() > MAX_CELLS {
        return Err(Fault::PastLimit(format!("it is past a structure's limit of {MAX_CELLS} blocks")));
    }
    // The game picks one of several palettes at random; here it is always the first.
    let palette = root.get("palette").or_else(|| root.get("palettes")?.list()?.next());
    let palette = Palette::from_list(
        palette,
        spelling(data_version),
        has_old_names(data_version).unwrap_or(true),
        budget,
    )?;

    let mut cells = vec![UNLISTED; bounds.volume() as usize];
    for (number, block) in
        root.get("blocks").and_then(Tag::list).ok_or("its `blocks` are not a list")?.enumerate()
    {
        let listed = block.compound().and_then(|block| {
            let entry = u16::try_from(block.int("state")?).ok().filter(|&entry| entry != UNLISTED)?;
            Some((index(bounds, block.get("pos")?.array()?.map(|c| c as i32))?, entry))
        });
        let (index, entry) = listed
            .ok_or_else(|| format!("its block number {number} has no state, or lies outside its size"))?;
        cells[index] = entry;
    }

    let placed = root
        .compounds("entities")
        .filter_map(|entity| Some((entity.compound("nbt")?, Some(entity.get("pos")?.array()?))));
    Region::new(bounds, palette, cells, entities::read(placed, budget)?)
}
