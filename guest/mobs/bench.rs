//! Whole ticks of a farm, spawner and moving mobs together, against the game's.
//!
//! `TICKLOOM_REFERENCE=DIR cargo bench --bench mobs [NAME…]` times the worlds under `DIR/mobs`; without it, the
//! project's own. Each is run from its start for its whole length, on the thread's CPU time.

#[allow(dead_code, reason = "the reference test uses the rest")]
#[path = "../spawning/reference/scene.rs"]
mod scene;
#[allow(dead_code, reason = "the reference test uses the rest")]
#[path = "reference/world.rs"]
mod world;

use anyhow::Result;
use cpu_time::ThreadTime;
use std::path::Path;
use std::{env, fs};
use tickloom_run::{Recording, Setup, ignore};

fn main() -> Result<()> {
    let own = || Path::new(env!("CARGO_MANIFEST_DIR")).join("mobs/recordings");
    let folder =
        tickloom_testing::folder_in("TICKLOOM_REFERENCE").map_or_else(own, |given| given.join("mobs"));
    let wanted = Vec::from_iter(env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let files = fs::read_dir(&folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names =
        Vec::from_iter(files.filter_map(|file| Some(file.strip_suffix(".result.json")?.to_owned())));
    names.retain(|name| wanted.is_empty() || wanted.contains(name));
    names.sort();

    println!("{:22} {:>9} {:>7} {:>10}", "ticks a second", "Wasm", "game", "Wasm/game");
    let mut ratios = Vec::new();
    for name in names {
        let (recipe, recorded) = world::read(&folder.join(format!("{name}.result.json")))?;
        // Compiling the plugins is no part of a tick.
        Setup::new(&recipe)?.start(Recording::default())?;
        let (setup, began) = (Setup::new(&recipe)?, ThreadTime::now());
        let ticks = setup.start(Recording::default())?.finish(&mut ignore)?.ticks;
        let (wasm, game) =
            (ticks as f64 / began.elapsed().as_secs_f64(), recorded.reference_ticks_per_cpu_second);
        println!("{name:22} {wasm:9.0} {game:7.0} {:10.1}", wasm / game);
        ratios.push(wasm / game);
    }
    ratios.sort_by(f64::total_cmp);
    if let Some(worst) = ratios.first() {
        println!("Wasm/game: {:.1} at the median, {worst:.1} at the worst", ratios[ratios.len() / 2]);
    }
    Ok(())
}
