//! What travels inside the command: the plugins, the scenarios, the WIT, the source of the SDK and of the mechanics, and the mods' templates.

use include_dir::{Dir, include_dir};

static PLUGINS: Dir = include_dir!("$CARGO_MANIFEST_DIR/plugins");
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Each plugin's id and component.
pub fn plugins() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    PLUGINS.files().filter_map(|file| Some((file.path().to_str()?.strip_suffix(".wasm")?, file.contents())))
}

/// Each scenario's name and text.
pub fn scenarios() -> impl Iterator<Item = (&'static str, &'static str)> {
    files("worlds/").filter_map(|(path, text)| Some((path["worlds/".len()..].strip_suffix(".toml")?, text)))
}

/// Each mechanic's id, and the values that fill the template of a new mod for it.
pub fn templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    files("guest/")
        .filter_map(|(path, text)| Some((path["guest/".len()..].strip_suffix("/template.toml")?, text)))
}

/// The path in the repository, and the text, of each embedded file whose path begins so.
pub fn files(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().copied().filter(move |(path, _)| path.starts_with(prefix))
}

/// The text of the bundled scenario with this name.
pub fn scenario(name: &str) -> Option<&'static str> {
    scenarios().find(|(bundled, _)| *bundled == name).map(|(_, text)| text)
}
