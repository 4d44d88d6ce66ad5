//! Scenarios, read and then run for a few ticks. A bundled plugin may refuse one, but must not panic.
#![no_main]

use tickloom_fuzz::{names_a_file, run_without_panic};
use tickloom_run::{Recipe, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if names_a_file(text) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let recipe =
        Recipe { ticks: Some(3), folder: folder.path().to_owned(), ..Recipe::from_text("fuzzed", text) };
    if let Ok(setup) = Setup::new(&recipe) {
        run_without_panic(&setup);
    }
});
