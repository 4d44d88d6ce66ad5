//! Scenarios, read and then run for a few ticks. A bundled plugin may refuse one, but must not panic.
#![no_main]

use tickloom_run::{Fault, Recipe, Recording, Setup, ignore};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A scenario can name files, which would make the search depend on the machine.
    if text.contains(['/', '\\']) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let recipe =
        Recipe { ticks: Some(3), folder: folder.path().to_owned(), ..Recipe::from_text("fuzzed", text) };
    let run = || Setup::new(&recipe)?.start(Recording::text())?.finish(&mut ignore);
    if let Some(fault) = run().err().as_ref().and_then(|error| error.downcast_ref::<Fault>()) {
        assert!(!fault.cause.contains("panicked"), "{fault}");
    }
});
