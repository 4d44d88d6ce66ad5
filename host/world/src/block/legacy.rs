//! Old ids to names, and back.

use crate::table::Table;
use std::fmt;

const OLD_STATES: Table = Table(include_str!("../../data/old-states.tsv"));

/// The number and metadata that stood for a block before 1.13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LegacyId {
    /// 0 to 4095.
    pub id: u16,
    /// 0 to 15.
    pub meta: u8,
}

impl LegacyId {
    /// Reads `35:14`, or `35` for `35:0`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (id, meta) = text.split_once(':').unwrap_or((text, "0"));
        Some(Self { id: id.parse().ok()?, meta: meta.parse().ok()? })
            .filter(|old| old.id < 4096 && old.meta < 16)
    }

    /// The name and properties that the table gives for exactly this pair.
    pub(super) fn listed(self) -> Option<[&'static str; 2]> {
        OLD_STATES.get(&self.to_string())
    }

    /// Metadata that the table lacks is taken for the listed one that keeps most of its bits.
    pub(super) fn nearest_listed(self) -> Option<[&'static str; 2]> {
        let fewer_bits = (0..16).rev().filter(|meta| meta & !self.meta == 0);
        fewer_bits.chain(0..16).find_map(|meta| Self { meta, ..self }.listed())
    }
}

impl fmt::Display for LegacyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.id, self.meta)
    }
}

/// How much two values of a property count against an old id.
pub(super) fn mismatch(key: &str, a: &str, b: &str) -> u32 {
    match (key, a.min(b), a.max(b)) {
        _ if a == b => 0,
        // These decide what the other bits mean: each half of a door holds other properties.
        ("half" | "face" | "part", ..) => 100,
        // A lever on the floor keeps only its axis.
        ("facing", "north", "south") | ("facing", "east", "west") => 1,
        _ => 2,
    }
}
