//! The bundled plugins and scenarios. `cargo xtask bundle` rebuilds the plugins.

use include_dir::{Dir, File, include_dir};

static PLUGINS: Dir = include_dir!("$CARGO_MANIFEST_DIR/plugins");
static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../worlds");

/// Each plugin's id and component.
pub fn plugins() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    PLUGINS.files().filter_map(|file| Some((stem(file, "wasm")?, file.contents())))
}

/// Each scenario's name and text.
pub fn scenarios() -> impl Iterator<Item = (&'static str, &'static str)> {
    SCENARIOS.files().filter_map(|file| Some((stem(file, "toml")?, file.contents_utf8()?)))
}

fn stem(file: &'static File, extension: &str) -> Option<&'static str> {
    file.path().extension().filter(|found| *found == extension).and(file.path().file_stem()?.to_str())
}
