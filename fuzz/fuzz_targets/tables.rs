//! Tables from the game, in CSV or JSON Lines, held against themselves and against a run.
#![no_main]

use std::sync::LazyLock;
use tickloom_experiments::compare::{Criteria, Scope, Ticks};
use tickloom_experiments::outside::{Known, Recorded};
use tickloom_run::{Recipe, Setup};

static FIGHT: LazyLock<Setup> =
    LazyLock::new(|| Setup::new(&Recipe::new("perch-flat").unwrap().with_ticks(4)).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let Ok(Recorded::Table(table)) = Recorded::read(file.path()) else { return };
    let scope = [Scope::World, Scope::Phases, Scope::Everything][bytes.len() % 3];
    let criteria = Criteria { scope, tolerance: (bytes.len() % 2) as f64 };
    let _ = table.check(Known::Table(&table), criteria);
    // A run takes far longer than reading does.
    if bytes.len().is_multiple_of(7) && table.last_tick().is_ok() {
        let mut run = FIGHT.start(FIGHT.trace_recording()).unwrap();
        let _ = table.check(Known::Run(Box::new(Ticks::of_run(&mut run).unwrap())), criteria);
    }
});
