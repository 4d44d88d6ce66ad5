//! Old ids to names, and back.

use super::{Block, Kind, pairs};
use crate::table::Table;
use std::fmt;
use std::sync::OnceLock;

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
    fn listed(self) -> Option<[&'static str; 2]> {
        OLD_STATES.get(&self.to_string())
    }

    /// Metadata that the table lacks is taken for the listed one that keeps most of its bits.
    fn nearest_listed(self) -> Option<[&'static str; 2]> {
        let fewer_bits = (0..16).rev().filter(|meta| meta & !self.meta == 0);
        fewer_bits.chain(0..16).find_map(|meta| Self { meta, ..self }.listed())
    }
}

impl fmt::Display for LegacyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.id, self.meta)
    }
}

impl Block {
    /// The block that an id stood for, under its name in 1.16.1. It keeps exactly this id.
    /// An id that the game did not use is named like `unknown:id_253[meta=3]`.
    pub fn from_legacy(old: LegacyId) -> Self {
        static KNOWN: [OnceLock<Block>; 256 * 16] = [const { OnceLock::new() }; 256 * 16];
        let make = || {
            let block = match old.nearest_listed() {
                Some([name, properties]) => Self::new(name, pairs(properties)),
                None => {
                    Self::new(&format!("unknown:id_{}", old.id), [("meta", old.meta.to_string().as_str())])
                }
            };
            Self::spelt(block.state().to_owned(), block.name().len(), Some(old))
        };
        match KNOWN.get(usize::from(old.id) * 16 + usize::from(old.meta)) {
            Some(known) if old.meta < 16 => known.get_or_init(make).clone(),
            _ => make(),
        }
    }

    /// The id and metadata that the block had before 1.13, if it existed then. Properties that
    /// the metadata did not hold, such as a fence's connections, make no difference.
    pub fn legacy(&self) -> Option<LegacyId> {
        let by_name = || self.closest(Kind::of(self.name())?.old_ids.split(' ').filter_map(LegacyId::parse));
        self.id_as_read().or_else(|| *self.0.legacy.get_or_init(by_name))
    }

    /// The old id, if the block was made from one.
    pub(crate) fn id_as_read(&self) -> Option<LegacyId> {
        self.0.id_as_read
    }

    /// The block most like this one among those that have the id and the name of `old`. Among
    /// equals, the metadata that differs least wins.
    pub(crate) fn closest_variant(&self, old: LegacyId) -> Self {
        let original = Self::from_legacy(old);
        let variants = (0..16).map(|flipped| LegacyId { meta: old.meta ^ flipped, ..old });
        let variants =
            variants.filter(|&v| v.listed().is_some() && Self::from_legacy(v).name() == original.name());
        Self::from_legacy(self.closest(variants).unwrap_or(old))
    }

    /// The first of the candidates whose properties are most like this block's.
    fn closest(&self, candidates: impl Iterator<Item = LegacyId>) -> Option<LegacyId> {
        let properties: Vec<_> = self.properties().collect();
        candidates.min_by_key(|&old| {
            let candidate = Self::from_legacy(old);
            let costs = candidate.properties().filter_map(|(key, theirs)| {
                properties.iter().find(|ours| ours.0 == key).map(|ours| mismatch(key, ours.1, theirs))
            });
            costs.sum::<u32>()
        })
    }
}

fn mismatch(key: &str, a: &str, b: &str) -> u32 {
    match (key, a.min(b), a.max(b)) {
        _ if a == b => 0,
        // These decide what the other bits mean: each half of a door holds other properties.
        ("half" | "face" | "part", ..) => 100,
        // A lever on the floor keeps only its axis.
        ("facing", "north", "south") | ("facing", "east", "west") => 1,
        _ => 2,
    }
}
