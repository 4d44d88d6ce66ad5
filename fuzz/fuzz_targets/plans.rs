//! Movement's plans and macros, read and then played. The mechanic runs natively, so that the fuzzer
//! sees its branches. An input that begins with `@` is a macro, and any other a plan.
#![no_main]

use std::sync::LazyLock;
use tickloom_run::{Recipe, Setup};

static COURSE: LazyLock<Setup> =
    LazyLock::new(|| Setup::new(&Recipe { ticks: Some(60), ..Recipe::new("jump").unwrap() }).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let file = tempfile::NamedTempFile::new().unwrap();
    let setting = match text.strip_prefix('@') {
        Some(table) => {
            std::fs::write(&file, table).unwrap();
            ("movement.macro", file.path().to_str().unwrap())
        }
        None => ("movement.plan", text),
    };
    if let Ok(setup) = COURSE.with_settings(&[setting]) {
        let _ = tickloom_native::run::<movement::Movement>(&setup, 0);
    }
});
