//! What a stack of mods costs: to load, and in each tick.
//!
//! `cargo bench --bench mods [-- COUNT...]`. Each mod is `old-dive` under another id and with the game's
//! own lift, so all sit on `flight`, every tick passes through all, and the fight stays the same. Copies
//! are compiled as often as different mods would be. A load is the whole of `tickloom run --ticks 1`,
//! and a cold one compiles the dragon too.

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};
use tempfile::TempDir;
use tickloom_run::internal::Options;
use tickloom_run::{Recipe, Recording, Setup, ignore};

const KEYS: &str = "hooks = ['flight']\nsettings.lift = { type = 'float', default = 0.01, help = 'Lift.' }";
const WARM_LOADS: usize = 9;
const SEEDS: u64 = 20;

fn main() -> Result<()> {
    let mut counts: Vec<usize> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    if counts.is_empty() {
        counts = vec![1, 10, 25, 50];
    }
    let (ticks, vanilla) = fly(&Recipe::new("perch-flat")?)?;
    println!("{:>5}{:>10}{:>10}{:>10}{:>16}", "mods", "cold, ms", "warm, ms", "ns/tick", "ns/tick and mod");
    println!("{:>5}{vanilla:>30.0}", 0);
    for count in counts {
        let folder = TempDir::new()?;
        let mods = folder.path().join("mods");
        fs::create_dir(&mods)?;
        for id in (0..count).map(|number| format!("dive{number}")) {
            fs::write(
                mods.join(&id).with_extension("wasm"),
                tickloom_testing::relabelled("old-dive", &id, KEYS),
            )?;
        }
        let cold = load(folder.path())?.as_millis();
        let mut loads = (0..WARM_LOADS).map(|_| load(folder.path())).collect::<Result<Vec<_>>>()?;
        loads.sort();
        let warm = loads[WARM_LOADS / 2].as_millis();

        let (flown, each_tick) = fly(&Recipe::new("perch-flat")?.with_mod(&mods.to_string_lossy()))?;
        ensure!(flown == ticks, "the mods changed the fight");
        let each_mod = (each_tick - vanilla) / count as f64;
        println!("{count:>5}{cold:>10}{warm:>10}{each_tick:>10.0}{each_mod:>16.0}");
    }
    Ok(())
}

/// The wall time of the command, with the folder's mods and a cache of its own.
fn load(folder: &Path) -> Result<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tickloom"));
    command.args(["run", "perch-flat", "--ticks", "1", "--mod", "mods"]);
    let start = Instant::now();
    let output = command.current_dir(folder).env("TICKLOOM_CACHE", folder).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(start.elapsed())
}

/// The ticks of some fights, and the nanoseconds of CPU time for each, with the runs' set-up.
fn fly(recipe: &Recipe) -> Result<(u64, f64)> {
    let setup = Setup::with_options(recipe, Options { no_default_observers: true, ..Options::default() })?;
    let fight = |seed| Ok(setup.start_seeded(seed, Recording::default())?.finish(&mut ignore)?.ticks);
    fight(0)?;
    let start = ThreadTime::now();
    let ticks = (0..SEEDS).map(fight).sum::<Result<u64>>()?;
    Ok((ticks, start.elapsed().as_nanos() as f64 / ticks as f64))
}
