//! Wall time and peak memory of each command, on small and large inputs, with a warm compile cache.
//!
//! `cargo bench --bench commands [-- WORD…]` times the commands that hold any of the words. Seeds come
//! from the clock, so that nothing can be tuned to them.

use anyhow::{Result, ensure};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, UNIX_EPOCH};
use wait4::Wait4;

const MAX_TURNS: usize = 9;
const TIME_FOR_TURNS: Duration = Duration::from_secs(1);

/// Later ones read what earlier ones wrote. `SAVES` is the folder of real saves, and `SEED` a fresh seed.
const COMMANDS: &str = "
    scenario list
    mod info dragon
    mod list perch --mod old-dive --mod always-perch
    mod new scratch/mod --mechanic dragon
    run perch
    run perch-flat
    run perch-flat --seed SEED --mod old-dive --mod fountain-lap --mod perch-deadline
    run perch-flat --seed SEED --set stop.phase= --ticks 1000000
    run perch-flat --trace short.trace --save short.snapshot
    run perch-flat --seed SEED --set stop.phase= --trace long.trace
    run perch-flat --world SAVES/end/1.16.5-live-dragon --seed SEED
    run 1bm-4.375b
    run jump --set 'movement.plan=r(sj45(12) turn(7), 84000)' --ticks 1008000
    run farm --seed SEED
    run farm --world SAVES/overworld/1.8-player --seed SEED
    run farm --world SAVES/overworld/1.8-player --seed SEED --ticks 720000
    run larva-waves --seed SEED
    run boss-arena --seed SEED
    diff perch-flat --mod old-dive --seed SEED
    diff long.trace long.trace
    replay short.trace
    replay long.trace
    export long.trace -o long.csv
    view short.trace -o short.html
    view long.trace -o long.html
    console perch-flat
    sweep perch-flat --seeds 0..2000 --out a.results
    sweep perch-flat --seeds 0..2000 --mod old-dive --out b.results
    diff a.results b.results
    view a.results -o results.html
    world info SAVES/eras/1.16.5-tiny
    world info SAVES/overworld/1.8-monument-fortress
    world block SAVES/overworld/1.8-player --at 0,64,0
    world import SAVES/eras/1.21.1-region -o imported.snapshot
    world info imported.snapshot";

fn main() -> Result<()> {
    let saves = tickloom_testing::folder_in("TICKLOOM_SHARED").map(|folder| folder.join("saves"));
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |line: &&str| wanted.is_empty() || wanted.iter().any(|word| line.contains(word));
    let seed = UNIX_EPOCH.elapsed()?.as_secs().to_string();
    let dir = tempfile::tempdir()?;

    println!("{:>9} {:>6}  with SEED = {seed}", "ms", "MB");
    for line in COMMANDS.lines().skip(1).map(str::trim).filter(is_wanted) {
        if saves.is_none() && (line.contains("SAVES") || line.contains("imported")) {
            println!("{:>16}  {line}", "SKIPPED");
            continue;
        }
        let saves = saves.clone().unwrap_or_default();
        let fill = |word: String| word.replace("SEED", &seed).replace("SAVES", &saves.to_string_lossy());
        let words: Vec<_> = shlex::Shlex::new(line).map(fill).collect();
        once(dir.path(), &words)?;
        let (began, mut turns) = (Instant::now(), Vec::new());
        while turns.len() < MAX_TURNS && began.elapsed() < TIME_FOR_TURNS {
            turns.push(once(dir.path(), &words)?);
        }
        turns.sort();
        let (time, bytes) = turns[turns.len() / 2];
        println!("{:>9.1} {:>6.0}  {line}", time.as_secs_f64() * 1e3, bytes as f64 / 1e6);
    }
    Ok(())
}

/// The wall time of one command, and its peak of resident bytes.
fn once(dir: &Path, words: &[String]) -> Result<(Duration, u64)> {
    std::fs::remove_dir_all(dir.join("scratch")).ok();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tickloom"));
    command.current_dir(dir).args(words).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let began = Instant::now();
    let ended = command.spawn()?.wait4()?;
    ensure!(ended.status.code().is_some_and(|code| code < 2), "`tickloom {}` failed", words.join(" "));
    Ok((began.elapsed(), ended.rusage.maxrss))
}
