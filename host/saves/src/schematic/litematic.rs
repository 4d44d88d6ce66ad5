//! Litematica's `.litematic`.

use super::budget::Budget;
use super::entities;
use super::palette::{Palette, UNLISTED, has_old_names, spelling};
use super::region::Region;
use crate::java::chunk::Spelling;
use crate::nbt::{Compound, Fault, Packed, Tag, width_for};

/// The last version of the format for Minecraft 1.12.
const LAST_WITH_OLD_NAMES: i64 = 4;

pub(super) fn read(
    root: Compound<'_>,
    data_version: Option<i32>,
    budget: &mut Budget,
) -> Result<Vec<Region>, Fault> {
    let is_old =
        has_old_names(data_version).unwrap_or(root.int("Version").is_some_and(|v| v <= LAST_WITH_OLD_NAMES));
    let regions = root.compound("Regions").into_iter().flat_map(Compound::iter).map(|(name, saved)| {
        let read = saved
            .compound()
            .ok_or_else(|| "it is not a compound".into())
            .and_then(|r| region(r, spelling(data_version), is_old, budget));
        match read {
            Ok(region) => Ok(Region { name: format!("{name:.256}"), ..region }),
            Err(Fault::Damaged(cause)) => {
                Err(format!("in the region {:?}, {cause}", format!("{name:.100}")).into())
            }
            Err(fault) => Err(fault),
        }
    });
    regions.collect()
}

fn region(
    saved: Compound<'_>,
    spelling: Spelling,
    is_old: bool,
    budget: &mut Budget,
) -> Result<Region, Fault> {
    let vector = |name| {
        let part = |axis| i32::try_from(saved.at(&[name, axis])?.int()?).ok().map(i64::from);
        (|| Some([part("x")?, part("y")?, part("z")?]))().ok_or(format!("it has no `{name}`"))
    };
    let (position, size) = (vector("Position")?, vector("Size")?);
    // A negative size reaches back from the position. The blocks still run upwards.
    let bounds = budget.take([0, 1, 2].map(|i| position[i] + (size[i] + 1).min(0)), size.map(i64::abs))?;
    let palette = Palette::from_list(saved.get("BlockStatePalette"), spelling, is_old, budget)?;

    let (count, width) = (bounds.volume() as usize, width_for(palette.blocks.len()).max(2));
    let longs = saved.get("BlockStates").and_then(Tag::longs).ok_or("it has no `BlockStates`")?;
    let packed =
        Packed::straddling(longs, width, count).ok_or("its `BlockStates` are too few for its size")?;
    let mut cells = vec![0; count];
    packed.unpack(&mut cells, |entry| entry as u16);
    if cells.contains(&UNLISTED) {
        return Err("a block of it is not in its palette".into());
    }

    let mut entities = entities::read(saved.compounds("Entities").map(|entity| (entity, None)), budget)?;
    entities::shift(&mut entities, position.map(|c| c as f64));
    Region::new(bounds, palette, cells, entities)
}
