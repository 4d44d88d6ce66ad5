//! The spawners' ticks per second: in Wasm, built natively, and in the game.
//!
//! `TICKLOOM_REFERENCE=DIR cargo bench --bench spawning [NAME…]` times the recordings under
//! `DIR/spawning` and `DIR/spawning-modern`; without it, the project's own. Each is run from its start for its whole
//! length, on the thread's CPU time.

mod reference {
    pub mod scene;
}

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use reference::scene;
use serde::Deserialize;
use std::path::Path;
use std::{env, fs};
use tickloom_run::{Recording, Setup, ignore};

#[derive(Deserialize)]
struct Recorded {
    reference_ticks_per_cpu_second: f64,
}

fn main() -> Result<()> {
    let (given, own) = (
        tickloom_testing::folder_in("TICKLOOM_REFERENCE"),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("spawning"),
    );
    for (name, selection) in [("spawning", "recordings"), ("spawning-modern", "recordings-26.2")] {
        println!("\n{name}");
        time(&given.as_ref().map_or_else(|| own.join(selection), |given| given.join(name)))?;
    }
    Ok(())
}

fn time(folder: &Path) -> Result<()> {
    let wanted: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let files = fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> =
        files.filter_map(|file| Some(file.strip_suffix(".result.json")?.to_owned())).collect();
    names.retain(|name| wanted.is_empty() || wanted.contains(name));
    names.sort();
    if names.is_empty() {
        println!("There are no such recordings in {}.", folder.display());
        return Ok(());
    }

    println!(
        "{:22} {:>9} {:>9} {:>7} {:>10} {:>12}",
        "ticks a second", "Wasm", "native", "game", "Wasm/game", "Wasm/native"
    );
    let mut ratios = Vec::new();
    for name in names {
        let file = folder.join(format!("{name}.json"));
        let description = scene::read_json::<scene::Description>(&file)?;
        let recipe = description.recipe(&file);
        let game =
            scene::read_json::<Recorded>(&file.with_extension("result.json"))?.reference_ticks_per_cpu_second;
        // A setup for each, so that neither finds the light already computed.
        let (setup, native_setup) = (Setup::new(&recipe)?, Setup::new(&recipe)?);
        let speed = |began: ThreadTime| setup.last_tick() as f64 / began.elapsed().as_secs_f64();

        let began = ThreadTime::now();
        let mut run = setup.start(Recording::default())?;
        run.finish(&mut ignore)?;
        let wasm = speed(began);

        let began = ThreadTime::now();
        let finished = match description.is_modern() {
            true => tickloom_native::run::<spawning_modern::Spawner>(&native_setup, setup.seed())?,
            false => tickloom_native::run::<spawning::Spawner>(&native_setup, setup.seed())?,
        };
        let native = speed(began);

        ensure!(run.digest()? == finished.digest(), "{name} ends differently when built natively");
        println!("{name:22} {wasm:9.0} {native:9.0} {game:7.0} {:10.1} {:12.2}", wasm / game, wasm / native);
        ratios.push(wasm / game);
    }
    ratios.sort_by(f64::total_cmp);
    println!("Wasm/game: {:.1} at the median, {:.1} at the worst", ratios[ratios.len() / 2], ratios[0]);
    Ok(())
}
