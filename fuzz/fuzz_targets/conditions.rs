//! An event's `when`, read and then waited for. Further lines are `KEY=VALUE`, as after `--set`.
#![no_main]

use std::sync::LazyLock;
use tickloom_fuzz::{names_a_file, pairs, run_without_panic};
use tickloom_run::{Recipe, Setup};

const SCENE: &str = "
plugins = ['dragon']
dimension = 'end'
stop.ticks = 4
world.layers = [{ block = 'end_stone', from = 60, to = 62 }]
world.players = [{ pos = [10.5, 63, 5.5] }]
events = [{ name = 'e', when = 'tick 1', do = 'move', yaw = 90 }]
";

static FIGHT: LazyLock<Setup> = LazyLock::new(|| {
    let setup = Setup::new(&Recipe::from_text("fuzzed", SCENE)).unwrap();
    setup.with_settings(&[("events.e.when", "tick 2")]).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Lifting a limit would only make a run slow.
    if names_a_file(text) || text.contains("stop.") || text.contains("limits.") {
        return;
    }
    if let Ok(setup) = FIGHT.with_settings(&pairs(format!("events.e.when={text}").lines())) {
        run_without_panic(&setup);
    }
});
