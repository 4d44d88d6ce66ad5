//! One entry of a palette of blocks.

use crate::nbt::{Compound, Tag};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use tickloom_world::Block;

/// The most bytes in an entry. The game's own stay under 300.
const MAX_ENTRY: usize = 4096;
const MAX_REMEMBERED: usize = 4096;

/// The data version of 26.2, the last release that spells out default properties.
const LAST_IN_FULL: i64 = 4903;

/// How a file writes a block's properties.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Full,
    /// Those that are left out have their defaults.
    Short,
}

impl Spelling {
    pub fn of(data_version: Option<i64>) -> Self {
        if data_version > Some(LAST_IN_FULL) { Self::Short } else { Self::Full }
    }
}

type Known = FxHashMap<Box<[u8]>, Block>;

thread_local! {
    /// The same few entries fill every palette, so each is built once and then known by its bytes.
    /// There is a map for each spelling, and within that for strings and for compounds.
    static KNOWN: RefCell<[[Known; 2]; 2]> = RefCell::default();
}

/// Reads `{Name, Properties}`, or the newest versions' `{id, properties}` or plain string.
pub fn palette_entry(entry: Tag<'_>, spelling: Spelling) -> Option<Block> {
    let (form, raw) = match entry {
        Tag::String(bytes) => (0, bytes),
        _ => (1, entry.compound()?.raw()),
    };
    if raw.len() > MAX_ENTRY {
        return None;
    }
    KNOWN.with_borrow_mut(|known| {
        let known = &mut known[spelling as usize][form];
        if let Some(block) = known.get(raw) {
            return Some(block.clone());
        } else if known.len() == MAX_REMEMBERED {
            known.clear();
        }
        let written = entry.compound().map_or_else(|| plain(entry), build)?;
        let block = if spelling == Spelling::Short { written.with_defaults() } else { written };
        known.insert(raw.into(), block.clone());
        Some(block)
    })
}

fn plain(entry: Tag<'_>) -> Option<Block> {
    entry.text().filter(|state| !state.is_empty()).map(|state| Block::from_state(&state))
}

fn build(entry: Compound<'_>) -> Option<Block> {
    // In a list that mixes strings with compounds, a string is wrapped under the empty name.
    if let Some(wrapped) = entry.get("") {
        return plain(wrapped);
    }
    let name = entry.any(&["Name", "id"])?.text().filter(|name| !name.is_empty())?;
    let properties: Vec<_> = match entry.any(&["Properties", "properties"]) {
        Some(tag) => {
            tag.compound()?.iter().map(|(key, tag)| Some((key, tag.text()?))).collect::<Option<_>>()?
        }
        None => Vec::new(),
    };
    Some(Block::new(&name, properties.iter().map(|(key, value)| (&**key, &**value))))
}
