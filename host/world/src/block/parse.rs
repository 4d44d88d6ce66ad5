//! Blocks as people type them.

use super::kind::{BLOCKS, Kind};
use super::{Block, LegacyId, pairs};
use crate::name;
use std::collections::BTreeMap;
use tickloom_shapes::v26_2::State;

const FORMS: &str = "write it like `stone`, `oak_stairs[facing=east]` or `35:14`";

/// Why some text is not a block.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BlockError(String);

type Properties<'a> = BTreeMap<&'a str, &'a str>;

impl Block {
    /// Reads a block as people type it: `stone`, `minecraft:oak_stairs[facing=east]` or `35:14`.
    ///
    /// Properties that are left out take their defaults, as in 1.16.1 if that version has the block.
    /// The game's own names and properties are checked; those of other namespaces cannot be.
    pub fn parse(text: &str) -> Result<Self, BlockError> {
        if text.len() > name::MAX_TYPED {
            return Err(BlockError(format!("a block cannot be {} bytes long; {FORMS}", text.len())));
        }
        let text = text.trim();
        parse(&text.to_ascii_lowercase())
            .map_err(|cause| BlockError(format!("`{text}` is not a block: {cause}")))
    }
}

fn parse(text: &str) -> Result<Block, String> {
    if text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(|c: char| c.is_ascii_alphabetic()) {
        let old =
            LegacyId::parse(text).ok_or("an old id is 0 to 4095, then a colon and 0 to 15, like `35:14`")?;
        return Ok(Block::from_legacy(old));
    }
    let (name, mut properties) = match text.split_once('[') {
        Some((name, rest)) => (name, properties(rest.strip_suffix(']').ok_or("it must end with `]`")?)?),
        None => (text, Properties::new()),
    };
    let name = name::qualified(name.trim_end());
    match (name::vanilla(&name), Kind::of(&name)) {
        (_, Some(kind)) => complete(&kind, &mut properties)?,
        (Some(short), None) if !short.is_empty() => {
            // The table of names ends before 26.2, whose own table has only the defaults.
            let state =
                State::named(short).filter(|state| state.name() == short).ok_or_else(|| unknown(short))?;
            if let Some(key) = properties.keys().find(|key| state.defaults().all(|known| known.0 != **key)) {
                return Err(format!("it has no property `{key}`"));
            }
            state.defaults().for_each(|(key, default)| _ = properties.entry(key).or_insert(default));
        }
        _ if !name::is_well_formed(&name) => return Err(FORMS.to_owned()),
        _ => {}
    }
    Ok(Block::new(&name, properties))
}

fn properties(text: &str) -> Result<Properties<'_>, String> {
    let mut properties = Properties::new();
    for pair in text.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
        let parts = pair.split_once('=').map(|(key, value)| (key.trim(), value.trim()));
        let (key, value) = parts
            .filter(|(key, value)| name::is_word(key) && name::is_word(value))
            .ok_or_else(|| format!("`{pair}` is not a property; write it like `facing=east`"))?;
        if properties.insert(key, value).is_some() {
            return Err(format!("`{key}` is given twice"));
        }
    }
    Ok(properties)
}

/// Checks the properties that are given, and adds the defaults of the others.
fn complete(kind: &Kind, properties: &mut Properties<'_>) -> Result<(), String> {
    for (key, value) in properties.iter() {
        let Some((_, values)) = pairs(kind.properties).find(|known| known.0 == *key) else {
            let keys: Vec<_> = pairs(kind.properties).map(|known| known.0).collect();
            let known = if keys.is_empty() { "none".to_owned() } else { keys.join(", ") };
            return Err(format!("it has no property `{key}`; it has {known}"));
        };
        let values = || values.split('|').map(|known| known.trim_start_matches('*'));
        if !values().any(|known| known == *value) {
            let values: Vec<_> = values().collect();
            return Err(format!("`{key}` cannot be `{value}`; use one of {}", values.join(", ")));
        }
    }
    for (key, values) in pairs(kind.properties) {
        if let Some(default) = values.split('|').find_map(|value| value.strip_prefix('*')) {
            properties.entry(key).or_insert(default);
        }
    }
    Ok(())
}

fn unknown(name: &str) -> String {
    match LegacyId::id_named(&name::qualified(name)).map(|id| LegacyId { id, meta: 0 }) {
        Some(old) => {
            let block = Block::from_legacy(old);
            let modern = name::vanilla(block.name()).unwrap_or_default();
            format!("that name ended with 1.12; did you mean `{modern}`, or its id `{old}`?")
        }
        None => BLOCKS.suggest(name),
    }
}
