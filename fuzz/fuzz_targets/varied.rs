//! The `vary` of a scenario's `[sweep]` or `[search]`, which is also what `--vary` takes, read as a grid.
#![no_main]

use std::sync::LazyLock;
use tickloom_experiments::results::Shard;
use tickloom_experiments::sweep::Sweep;
use tickloom_experiments::sweep::vary::{Spacing, ranges_in_ticks, read_values};
use tickloom_fuzz::{names_a_file, pairs};
use tickloom_run::Recipe;

static FIGHT: LazyLock<Recipe> = LazyLock::new(|| Recipe::new("one-cycle-recorded").unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let varied = pairs(text.split_whitespace());
    for (_, written) in &varied {
        let spellings = ranges_in_ticks(written).into_iter().chain([written.clone()]);
        let read = |text: String| [Spacing::Whole, Spacing::Fine(6)].map(|it| read_values(&text, it));
        for values in spellings.flat_map(read).flatten() {
            std::hint::black_box((values.get(0), values.get(values.count() - 1)));
        }
    }
    // A sweep loads its plugins, which takes a thousand times as long.
    if text.ends_with('\n') && !names_a_file(text) {
        let _ = Sweep::unstored(&FIGHT, &varied, None, Shard::WHOLE).map(|sweep| sweep.runs());
    }
});
