//! The text files of a mod's project: its manifest, and its tests.
#![no_main]

use tickloom_fuzz::{names_a_file, put};
use tickloom_manifest::Manifest;
use tickloom_modkit::test::Test;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(manifest) = Manifest::parse("plugin.toml", text) {
        let _ = (manifest.defaults(), manifest.api_version(), manifest.game_span());
    } else if !names_a_file(text) {
        let folder = tempfile::tempdir().unwrap();
        put(folder.path(), "tests/fuzzed.toml", text.as_bytes());
        let _ = Test::read(&folder.path().join("tests/fuzzed.toml"));
    }
});
