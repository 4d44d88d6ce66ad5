//! What sweeps and searches cost, through the real command, by the clock. It needs a quiet machine.
//!
//! `cargo bench --bench sweep`. Each rate is the best of a few rounds, and includes the command's
//! start, its results file and its report.

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use tickloom_run::internal::Options;
use tickloom_run::{Recipe, Recording, Setup, ignore};
use wait4::Wait4;

const ROUNDS: usize = 3;
const PERCH_SEEDS: u64 = 2000;
const JUMPS: u64 = 50_000;
/// A run-up and three jumps, 40 ticks in all.
const JUMP: &str = "jump --set 'movement.plan=var(turn, 0) s(4) sj45(12, turn) sj45(12) sj45(12)'";
const SEARCH: &str = "search 1bm-4.375b --vary player.pos.z=0..1.3 --vary movement.var.back=0..90 \
    --vary movement.var.hop=0..90 --vary movement.var.leap=0..90 --maximize margin --json";

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let time = |words: &str| Ok(tickloom(folder.path(), words)?.0);

    let options = Options { no_default_observers: true, ..Options::default() };
    let perch = Setup::with_options(&Recipe::new("perch-flat")?, options)?;
    let mut ticks = 0;
    let mut in_a_loop = || {
        let run =
            |seed| anyhow::Ok(perch.start_seeded(seed, Recording::default())?.finish(&mut ignore)?.ticks);
        let began = Instant::now();
        ticks = (0..PERCH_SEEDS).map(run).sum::<Result<u64>>()?;
        Ok(began.elapsed())
    };
    let sweep =
        |jobs: u8| time(&format!("sweep perch-flat --seeds 0..{PERCH_SEEDS} --jobs {jobs} --out out"));
    let seconds = best([&mut in_a_loop, &mut || sweep(1), &mut || sweep(2)])?;
    let [single, one, two] = seconds.map(|seconds| ticks as f64 / seconds);
    println!("perch-flat, in ticks a second");
    println!("  single runs in a loop {single:10.0}");
    println!("  a sweep on one core   {one:10.0}  {:.2} of the single runs", one / single);
    println!("  a sweep on two cores  {two:10.0}  {:.2} of one core", two / one);

    println!("40-tick jumps, in runs a second");
    let turns = |count: u64| format!("--vary movement.var.turn=0..{}:0.0001", count / 10_000);
    for (what, options) in [("seeds", format!("--seeds 0..{JUMPS}")), ("yaws", turns(JUMPS))] {
        let sweep = |jobs: u8| time(&format!("sweep {JUMP} {options} --jobs {jobs} --out out"));
        let [one, two] = best([&mut || sweep(1), &mut || sweep(2)])?.map(|seconds| JUMPS as f64 / seconds);
        println!("  over {what:5}  one core {one:7.0}  two cores {two:7.0}  {:.2} of one core", two / one);
    }

    let (took, peak) =
        tickloom(folder.path(), &format!("sweep {JUMP} {} --out out --csv csv", turns(1_000_000)))?;
    let peak = peak / 1_000_000;
    println!("A million jumps, with a CSV file: {:.1} s, peak memory {peak} MB", took.as_secs_f64());

    let [seconds] = best([&mut || time(SEARCH)])?;
    let found: Json = serde_json::from_slice(&fs::read(folder.path().join("stdout"))?)?;
    ensure!(found["value"].as_f64().is_some_and(|margin| margin > 0.0), "the search found no landing");
    println!("A start and three yaws that land 1bm-4.375b: {seconds:.2} s, {} runs", found["runs"]);
    Ok(())
}

/// Runs the command. Gives its time, and its peak memory in bytes.
fn tickloom(folder: &Path, words: &str) -> Result<(Duration, u64)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tickloom"));
    command.current_dir(folder).args(shlex::split(words).context("a quote is open")?);
    command.stdout(File::create(folder.join("stdout"))?).stderr(File::create(folder.join("stderr"))?);
    let began = Instant::now();
    let ended = command.spawn()?.wait4()?;
    ensure!(
        ended.status.success(),
        "`tickloom {words}` failed: {}",
        fs::read_to_string(folder.join("stderr"))?
    );
    Ok((began.elapsed(), ended.rusage.maxrss))
}

/// The fewest seconds of each job. They take turns, so that a busy spell of the machine hits all alike.
fn best<const N: usize>(mut jobs: [&mut dyn FnMut() -> Result<Duration>; N]) -> Result<[f64; N]> {
    let mut fewest = [f64::MAX; N];
    for _ in 0..ROUNDS {
        for (job, seconds) in jobs.iter_mut().zip(&mut fewest) {
            *seconds = seconds.min(job()?.as_secs_f64());
        }
    }
    Ok(fewest)
}
