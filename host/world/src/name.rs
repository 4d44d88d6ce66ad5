//! The game's namespaced names, which blocks and biomes share.

/// The longest name or state that people may type.
pub(crate) const MAX_TYPED: usize = 500;

/// The name with `minecraft:` before it, unless it has a namespace.
pub(crate) fn qualified(name: &str) -> String {
    if name.contains(':') { name.to_owned() } else { ["minecraft:", name].concat() }
}

/// The name without its namespace, if it is one of the game's own.
pub(crate) fn vanilla(name: &str) -> Option<&str> {
    name.strip_prefix("minecraft:")
}

/// Whether the text is `namespace:path`, in the characters that the game allows.
pub(crate) fn is_well_formed(name: &str) -> bool {
    name.split_once(':').is_some_and(|(namespace, path)| is_word(namespace) && path.split('/').all(is_word))
}

/// Whether the text can be a namespace, or a property's name or value.
pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.'))
}
