//! One model of a block for every version of the game.

mod kind;
mod legacy;
mod old_state;
mod optics;
mod parse;
mod support;

pub use legacy::LegacyId;
pub use parse::BlockError;

use crate::name;
use crate::table::Table;
use kind::Kind;
use legacy::mismatch;
use optics::Optics;
use rustc_hash::FxBuildHasher;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

const DEFAULTS: Table = Table(include_str!("../../data/defaults.tsv"));

/// A block state, by its name since 1.13. Cloning is cheap.
///
/// Two blocks are equal if both their states and their old ids are: still and flowing water
/// from an old save share a state, and differ.
#[derive(Clone)]
pub struct Block(Arc<State>);

#[derive(Default)]
struct State {
    text: String,
    name_length: usize,
    text_hash: u64,
    id_as_read: Option<LegacyId>,
    /// Worked out from the text when it is first asked for.
    legacy: OnceLock<Option<LegacyId>>,
    optics: OnceLock<Optics>,
    modern_optics: OnceLock<Optics>,
}

/// Splits `key=value,key=value`.
fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(',').filter_map(|pair| pair.split_once('='))
}

impl Block {
    /// `minecraft:air`.
    pub fn air() -> Self {
        Self::from_legacy(LegacyId { id: 0, meta: 0 })
    }

    /// The block with this name and these properties, as a save gives them. Nothing is checked or added.
    pub fn new<'a>(name: &str, properties: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut text = name::qualified(name);
        let name_length = text.len();
        let mut properties: Vec<_> = properties.into_iter().collect();
        properties.sort_unstable();
        for (index, (key, value)) in properties.iter().enumerate() {
            text.extend([if index == 0 { "[" } else { "," }, key, "=", value]);
        }
        if !properties.is_empty() {
            text.push(']');
        }
        Self::spelt(text, name_length, None)
    }

    pub(crate) fn spelt(text: String, name_length: usize, id_as_read: Option<LegacyId>) -> Self {
        let text_hash = FxBuildHasher.hash_one(&text);
        Self(Arc::new(State { text, name_length, text_hash, id_as_read, ..State::default() }))
    }

    /// The block that a file writes as `name[key=value,…]`. Nothing is checked or added.
    pub fn from_state(state: &str) -> Self {
        let (name, properties) =
            state.strip_suffix(']').and_then(|s| s.split_once('[')).unwrap_or((state, ""));
        Self::new(name, pairs(properties))
    }

    /// The same with each property that it lacks as in the newest version's default state.
    pub fn with_defaults(&self) -> Self {
        let Some([defaults]) = name::vanilla(self.name()).and_then(|name| DEFAULTS.get(name)) else {
            return self.clone();
        };
        let lacking = pairs(defaults).filter(|(key, _)| self.property(key).is_none());
        Self::new(self.name(), self.properties().chain(lacking))
    }

    /// The name without properties: `minecraft:oak_stairs`.
    pub fn name(&self) -> &str {
        &self.0.text[..self.0.name_length]
    }

    /// The name with its sorted properties: `minecraft:oak_stairs[facing=east,half=top]`.
    pub fn state(&self) -> &str {
        &self.0.text
    }

    /// The properties, sorted by name.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        pairs(self.0.text[self.0.name_length..].trim_matches(['[', ']']))
    }

    /// The value of one property.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.properties().find(|property| property.0 == key).map(|property| property.1)
    }

    /// Whether this is air, under any of its three names.
    pub fn is_air(&self) -> bool {
        matches!(self.name(), "minecraft:air" | "minecraft:cave_air" | "minecraft:void_air")
    }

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

    /// As in 1.8 for the blocks of that version. Unknown blocks are opaque.
    pub(crate) fn optics(&self) -> Optics {
        *self.0.optics.get_or_init(|| Optics::classic(self.name(), self.legacy(), |key| self.property(key)))
    }

    /// As in 26.2. An unknown block is taken for one of its family.
    pub(crate) fn modern_optics(&self) -> Optics {
        *self.0.modern_optics.get_or_init(|| Optics::modern(self.state()))
    }
}

impl PartialEq for Block {
    fn eq(&self, other: &Self) -> bool {
        let is_same_id = || self.id_as_read() == other.id_as_read() || self.legacy() == other.legacy();
        Arc::ptr_eq(&self.0, &other.0) || self.state() == other.state() && is_same_id()
    }
}

impl Eq for Block {}

/// The few blocks that differ in their old ids alone hash alike, which spares working the ids out.
impl Hash for Block {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.text_hash.hash(hasher);
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.state())
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.state())?;
        self.legacy().map_or(Ok(()), |legacy| write!(f, " ({legacy})"))
    }
}
