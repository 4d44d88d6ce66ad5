//! What travels inside the command: the plugins, the scenarios, the WIT and the SDK's source.
//!
//! A package cannot hold files from outside its folder, so `cargo xtask bundle` packs them into it.

use include_dir::{Dir, include_dir};

static PLUGINS: Dir = include_dir!("$CARGO_MANIFEST_DIR/plugins");
static FILES: &[u8] = include_bytes!("../files.postcard");

/// Each plugin's id and component.
pub fn plugins() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    PLUGINS.files().filter_map(|file| Some((file.path().to_str()?.strip_suffix(".wasm")?, file.contents())))
}

/// Each scenario's name and text.
pub fn scenarios() -> impl Iterator<Item = (&'static str, &'static str)> {
    files("worlds/").filter_map(|(path, text)| Some((path["worlds/".len()..].strip_suffix(".toml")?, text)))
}

/// The path in the repository, and the text, of each packed file whose path begins so.
pub fn files(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let all: Vec<(&str, &[u8])> = postcard::from_bytes(FILES).expect("xtask has packed them");
    let wanted = all.into_iter().filter(move |(path, _)| path.starts_with(prefix));
    wanted.map(|(path, bytes)| (path, str::from_utf8(bytes).expect("xtask packs only text")))
}
