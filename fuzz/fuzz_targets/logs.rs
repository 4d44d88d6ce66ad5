//! The game's `latest.log`. Its reader is a plugin, whose branches the fuzzer cannot see, so it needs seeds.
#![no_main]

use std::sync::LazyLock;
use tickloom_fuzz::assert_no_panic;
use tickloom_run::{Recipe, Recording, Setup, ignore};

static FIGHT: LazyLock<Setup> = LazyLock::new(|| Setup::new(&Recipe::new("perch-flat").unwrap()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let action = FIGHT.action("read-log", &[("text", &*String::from_utf8_lossy(bytes))]).unwrap();
    let mut run = FIGHT.start(Recording::everything().with_hook_calls(false)).unwrap();
    assert_no_panic(run.act(&action, &mut ignore));
});
