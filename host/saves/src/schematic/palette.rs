//! The blocks that a region's cells refer to.

use super::budget::Budget;
use crate::java::chunk::{Spelling, palette_entry};
use crate::nbt::{Fault, Tag};
use tickloom_world::{Block, Memory};

/// The first data version with the present names of blocks.
const FLATTENING: i32 = 1451;
/// The most states in all the palettes of a schematic.
const MAX_STATES: usize = 1 << 18;
/// In place of a palette index: pasting leaves the cell as it is.
pub(super) const UNLISTED: u16 = u16::MAX;

pub(super) struct Palette {
    pub blocks: Vec<Block>,
    /// The same entries as the file spells them.
    pub written: Vec<Block>,
}

impl Palette {
    /// `written` yields `None` for an entry that cannot be read.
    pub fn new(
        written: impl Iterator<Item = Option<Block>>,
        has_old_names: bool,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        let written = written.take(usize::from(UNLISTED) + 1).map(|block| {
            let block = block.ok_or("an entry of its palette is not a block")?;
            budget.take_memory(block.memory()).map(|()| block)
        });
        let written = written.collect::<Result<Vec<_>, _>>()?;
        budget.states += written.len();
        if written.len() > UNLISTED.into() || budget.states > MAX_STATES {
            let limits = format!("{UNLISTED} block states in a region or {MAX_STATES} in all");
            return Err(Fault::PastLimit(format!("it is past the limit of {limits}")));
        }
        let present = |block: &Block| {
            has_old_names.then(|| block.flattened()).flatten().unwrap_or_else(|| block.clone())
        };
        Ok(Self { blocks: written.iter().map(present).collect(), written })
    }

    /// Reads a list of `{Name, Properties}`.
    pub fn from_list(
        list: Option<Tag<'_>>,
        spelling: Spelling,
        has_old_names: bool,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        Self::new(
            list.and_then(Tag::list).ok_or("it has no palette")?.map(|entry| palette_entry(entry, spelling)),
            has_old_names,
            budget,
        )
    }
}

/// Whether a file with this data version has the names from before 1.13.
pub(super) fn has_old_names(data_version: Option<i32>) -> Option<bool> {
    data_version.map(|number| number < FLATTENING)
}

pub(super) fn spelling(data_version: Option<i32>) -> Spelling {
    Spelling::of(data_version.map(i64::from))
}
