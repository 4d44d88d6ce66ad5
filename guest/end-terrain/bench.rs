//! How long a seed's island takes, alone and with a fight on it, in CPU time: `cargo bench --bench end-terrain`.

use anyhow::Result;
use cpu_time::{ProcessTime, ThreadTime};
use tickloom_run::{Recipe, Recording, Setup, ignore};
use tickloom_world::BlockBox;

const SEEDS: i64 = 200;

fn main() -> Result<()> {
    let perch = Setup::new(&Recipe::new("perch")?)?;
    let mut times = Vec::new();
    for seed in 2..2 + SEEDS {
        let start = ThreadTime::now();
        let mut terrain = perch.with_settings(&[("world.seed", seed)])?.config().world.terrain.clone();
        for pos in BlockBox::between([-160, 0, -160], [159, 0, 159]).chunks() {
            terrain.chunk(pos)?;
        }
        times.push(start.elapsed());
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("400 chunks of {SEEDS} seeds: median {median:.1?} a seed, slowest {slowest:.1?}");

    // The host may read chunks on other threads.
    let start = ProcessTime::now();
    for seed in 2 + SEEDS..2 + 2 * SEEDS {
        let setup = perch.with_settings(&[("world.seed", seed)])?;
        setup.start_seeded(seed as u64, Recording::default())?.finish(&mut ignore)?;
    }
    println!(
        "A fight from spawn to perch on each: {:.0} seeds a second",
        SEEDS as f64 / start.elapsed().as_secs_f64()
    );
    Ok(())
}
