//! Dragon ticks per second of one thread's CPU time, from spawn to perch and in bed kills, with each run's set-up.
//!
//! `cargo bench --bench dragon [-- ROUNDS]`. The contenders take turns on the same seeds, so the
//! ratios hold on a busy machine.

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use dragon::Fight;
use std::time::Duration;
use tickloom_run::internal::Options;
use tickloom_run::{Recipe, Recording, Setup, ignore};

const SEEDS_PER_ROUND: u64 = 10;

struct Contender {
    name: &'static str,
    setup: Setup,
    is_native: bool,
    ticks: u64,
    time: Duration,
}

impl Contender {
    fn new(name: &'static str, recipe: Recipe, is_native: bool) -> Result<Self> {
        let setup =
            Setup::with_options(&recipe, Options { no_default_observers: true, ..Options::default() })?;
        Ok(Self { name, setup, is_native, ticks: 0, time: Duration::ZERO })
    }

    fn run(&mut self, seed: u64) -> Result<()> {
        let start = ThreadTime::now();
        self.ticks += if self.is_native {
            tickloom_native::run::<Fight>(&self.setup, seed)?.ticks
        } else {
            self.setup.start_seeded(seed, Recording::default())?.finish(&mut ignore)?.ticks
        };
        self.time += start.elapsed();
        Ok(())
    }

    fn rate(&self) -> f64 {
        self.ticks as f64 / self.time.as_secs_f64()
    }
}

fn main() -> Result<()> {
    let rounds = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50);
    let perch = || Recipe::new("perch");
    let first_tick = || anyhow::Ok(Recipe { ticks: Some(1), ..perch()? });
    let fixture = tickloom_testing::fixture("dragon");
    let landing_file = tempfile::NamedTempFile::new()?;
    std::fs::write(
        &landing_file,
        tickloom_testing::relabelled(&fixture, "landing", "hooks = ['landing-roll']"),
    )?;
    let landing_mod = landing_file.path().display().to_string();
    let mut contenders = [
        Contender::new("native", perch()?, true)?,
        Contender::new("sandbox", perch()?, false)?,
        Contender::new("a mod on the landing roll", perch()?.with_mod(&landing_mod), false)?,
        Contender::new("a mod on every hook", perch()?.with_mod(&fixture), false)?,
        Contender::new("on flat ground", Recipe::new("perch-flat")?, false)?,
        Contender::new("one-cycle", Recipe::new("one-cycle")?, false)?,
        Contender::new("zero-cycle", Recipe::new("zero-cycle")?, false)?,
        Contender::new("native", first_tick()?, true)?,
        Contender::new("sandbox", first_tick()?, false)?,
        Contender::new("a mod on the landing roll", first_tick()?.with_mod(&landing_mod), false)?,
    ];
    // The first run compiles the plugins and makes the island.
    for contender in &mut contenders {
        contender.run(0)?;
        (contender.ticks, contender.time) = (0, Duration::ZERO);
    }
    for round in 0..rounds {
        for contender in &mut contenders {
            (0..SEEDS_PER_ROUND).try_for_each(|run| contender.run(round * SEEDS_PER_ROUND + run))?;
        }
    }

    let (fights, starts) = contenders.split_at(7);
    let (native, sandbox) = (&fights[0], &fights[1]);
    ensure!(
        fights[..4].iter().all(|fight| fight.ticks == native.ticks),
        "the contenders flew different fights"
    );
    println!("{} runs from spawn to perch, {} ticks in all", rounds * SEEDS_PER_ROUND, native.ticks);
    println!("{:<28}{:>12}{:>11}{:>12}{:>10}", "", "ticks/s", "of native", "of sandbox", "ms a run");
    for fight in fights {
        let (name, rate) = (fight.name, fight.rate());
        let ms = fight.time.as_secs_f64() * 1e3 / (rounds * SEEDS_PER_ROUND) as f64;
        println!(
            "{name:<28}{rate:>12.0}{:>11.2}{:>12.2}{ms:>10.2}",
            rate / native.rate(),
            rate / sandbox.rate()
        );
    }
    println!("Of each run, the set-up and the first tick take");
    for start in starts {
        println!("{:<28}{:>9.0} µs", start.name, 1e6 / start.rate());
    }
    Ok(())
}
