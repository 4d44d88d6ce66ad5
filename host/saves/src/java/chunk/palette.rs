//! One entry of a palette of blocks.

use crate::nbt::{Compound, Tag};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use tickloom_world::Block;

/// The most bytes in an entry. The game's own stay under 300.
const MAX_ENTRY: usize = 4096;
const MAX_REMEMBERED: usize = 4096;

thread_local! {
    /// The same few entries fill every palette, so each is built once and then known by its bytes.
    static KNOWN: RefCell<FxHashMap<Box<[u8]>, Block>> = RefCell::default();
}

/// Reads `{Name, Properties}`, or the newest versions' `{id, properties}` or plain string.
pub fn palette_entry(entry: Tag<'_>) -> Option<Block> {
    let Tag::Compound(compound) = entry else { return plain(entry) };
    let raw = Some(compound.raw()).filter(|raw| raw.len() <= MAX_ENTRY)?;
    KNOWN.with_borrow_mut(|known| {
        if let Some(block) = known.get(raw) {
            return Some(block.clone());
        } else if known.len() == MAX_REMEMBERED {
            known.clear();
        }
        let block = build(compound)?;
        known.insert(raw.into(), block.clone());
        Some(block)
    })
}

fn plain(entry: Tag<'_>) -> Option<Block> {
    entry.text().filter(|state| (1..=MAX_ENTRY).contains(&state.len())).map(|state| Block::from_state(&state))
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
