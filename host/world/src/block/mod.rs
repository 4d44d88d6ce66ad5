//! One model of a block for every version of the game.

mod legacy;
mod old_state;
mod optics;
mod parse;
mod support;

pub use legacy::LegacyId;
pub use parse::BlockError;

use crate::name;
use crate::table::Table;
use optics::Optics;
use rustc_hash::FxBuildHasher;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

const BLOCKS: Table = Table(include_str!("../../data/blocks.tsv"));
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

/// What the table says of one of the game's own block names.
struct Kind {
    opacity: &'static str,
    emission: &'static str,
    properties: &'static str,
    old_ids: &'static str,
}

impl Kind {
    fn of(name: &str) -> Option<Self> {
        let [opacity, emission, properties, old_ids] = BLOCKS.get(name::vanilla(name)?)?;
        Some(Self { opacity, emission, properties, old_ids })
    }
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
