//! The table of the game's own block names.

use crate::name;
use crate::table::Table;

pub(super) const BLOCKS: Table = Table(include_str!("../../data/blocks.tsv"));

/// What the table says of one of the game's own block names.
pub(super) struct Kind {
    pub opacity: &'static str,
    pub emission: &'static str,
    pub properties: &'static str,
    pub old_ids: &'static str,
}

impl Kind {
    pub fn of(name: &str) -> Option<Self> {
        let [opacity, emission, properties, old_ids] = BLOCKS.get(name::vanilla(name)?)?;
        Some(Self { opacity, emission, properties, old_ids })
    }
}
