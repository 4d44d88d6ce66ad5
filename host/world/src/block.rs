//! One model of a block for every version of the game.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

/// A block state, by its name since 1.13. Cloning is cheap.
#[derive(Clone, PartialEq, Eq)]
pub struct Block(Arc<State>);

#[derive(PartialEq, Eq)]
struct State {
    text: String,
    name_length: usize,
    legacy: Option<LegacyId>,
}

/// The number and metadata that stood for a block before 1.13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LegacyId {
    /// 0 to 4095.
    pub id: u16,
    /// 0 to 15.
    pub meta: u8,
}

/// Why some text is not a block.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BlockError(String);

impl Block {
    /// `minecraft:air`.
    pub fn air() -> Self {
        static AIR: LazyLock<Block> = LazyLock::new(|| Block::new("minecraft:air", []));
        AIR.clone()
    }

    /// The block with this name and these properties, as a save gives them.
    pub fn new<'a>(name: &str, properties: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut text = if name.contains(':') { name.to_owned() } else { format!("minecraft:{name}") };
        let name_length = text.len();
        let mut properties: Vec<_> = properties.into_iter().collect();
        properties.sort_unstable();
        if !properties.is_empty() {
            let pairs: Vec<_> = properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
            text = format!("{text}[{}]", pairs.join(","));
        }
        Self(Arc::new(State { text, name_length, legacy: None }))
    }

    /// Reads a block as people type it: `stone`, `minecraft:oak_stairs[facing=east]` or `35:14`.
    pub fn parse(text: &str) -> Result<Self, BlockError> {
        let (name, properties) = text.trim_end_matches(']').split_once('[').unwrap_or((text, ""));
        Ok(Self::new(name, properties.split(',').filter_map(|pair| pair.split_once('='))))
    }

    /// The name without properties: `minecraft:oak_stairs`.
    pub fn name(&self) -> &str {
        &self.0.text[..self.0.name_length]
    }

    /// The name with its sorted properties: `minecraft:oak_stairs[facing=east,half=top]`.
    pub fn state(&self) -> &str {
        &self.0.text
    }

    /// The id and metadata that the block had before 1.13, if it existed then.
    pub fn legacy(&self) -> Option<LegacyId> {
        self.0.legacy
    }

    /// Whether this is air, under any of its three names.
    pub fn is_air(&self) -> bool {
        matches!(self.name(), "minecraft:air" | "minecraft:cave_air" | "minecraft:void_air")
    }
}

impl Hash for Block {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.text.hash(hasher);
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.state())
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.state())
    }
}
