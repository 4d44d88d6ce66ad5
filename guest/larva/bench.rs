//! Crowds of larvae, and mechanics together against the same mechanics alone, in one thread's CPU time.
//!
//! `cargo bench --bench larva`. The contenders take turns, so the ratios hold on a busy machine.

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use std::time::Duration;
use tickloom_run::internal::Options;
use tickloom_run::{Recipe, Recording, Setup, ignore};

const ROUNDS: u32 = 5;
const CROWD_TICKS: u64 = 500;
const ARENA_RUNS: u64 = 20;

fn main() -> Result<()> {
    crowds()?;
    arena()
}

fn setup(recipe: &Recipe) -> Result<Setup> {
    Ok(Setup::with_options(recipe, Options { no_default_observers: true, ..Options::default() })?)
}

fn timed(total: &mut Duration, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let start = ThreadTime::now();
    work()?;
    *total += start.elapsed();
    Ok(())
}

/// A hundred players and a thousand spawn points, strewn over a square of 400 blocks. Those larvae
/// that explode are replaced at once, and do no harm, so that the numbers stay as they are.
fn crowd(larvae: u32) -> Recipe {
    let mut random = tickloom_math::Random::new(1);
    let mut point = || format!("[{}, 64, {}]", random.double() * 400.0, random.double() * 400.0);
    let players: Vec<_> = (0..100).map(|_| format!("{{ pos = {} }}", point())).collect();
    let points: Vec<_> = (0..1000).map(|_| point()).collect();
    let text = format!(
        "plugins = ['larva']\nstop.ticks = {CROWD_TICKS}\nworld.players = [{}]\n[settings.larva]\ndamage = 0\npools.all.size = {larvae}\n\
         managers.all = {{ pool = 'all', points = [{}], per_wave = {larvae}, interval = 1 }}",
        players.join(","),
        points.join(",")
    );
    Recipe::from_text("crowd", &text)
}

fn crowds() -> Result<()> {
    println!(
        "100 players, {CROWD_TICKS} ticks\n{:>8}{:>10}{:>22}{:>11}",
        "larvae", "ticks/s", "ns a larva and tick", "of native"
    );
    for larvae in [1000, 10_000, 40_000] {
        let setup = setup(&crowd(larvae))?;
        let [mut sandbox, mut native] = [Duration::ZERO; 2];
        for seed in 0..ROUNDS.into() {
            let mut answers = Vec::new();
            timed(&mut sandbox, || {
                Ok(setup
                    .start_seeded(seed, Recording::default())?
                    .finish(&mut ignore)
                    .map(|outcome| answers.push(outcome.answer))?)
            })?;
            timed(&mut native, || {
                answers.push(tickloom_native::run::<larva::Swarm>(&setup, seed)?.answer);
                Ok(())
            })?;
            ensure!(answers[0] == answers[1], "the two builds did different work");
        }
        let tick = sandbox.as_secs_f64() / f64::from(ROUNDS) / CROWD_TICKS as f64;
        println!(
            "{larvae:>8}{:>10.0}{:>22.1}{:>11.2}",
            1.0 / tick,
            tick * 1e9 / f64::from(larvae),
            native.div_duration_f64(sandbox)
        );
    }
    Ok(())
}

/// `boss-arena` with only these of its mechanics, and only their settings.
fn arena_with(mechanics: &[&str]) -> Result<Setup> {
    let mut scenario: toml::Table = Recipe::new("boss-arena")?.scenario.text.parse()?;
    scenario["plugins"] = mechanics.to_vec().into();
    for table in [&["settings"][..], &["world", "settings"]] {
        let settings = table.iter().try_fold(&mut scenario, |table, key| table[*key].as_table_mut());
        settings.into_iter().for_each(|settings| settings.retain(|plugin, _| mechanics.contains(&plugin)));
    }
    setup(&Recipe::from_text("boss-arena", &scenario.to_string()))
}

fn arena() -> Result<()> {
    let casts = [&["movement"][..], &["dragon"], &["larva"], &["movement", "dragon", "larva"]];
    let setups = casts.iter().map(|mechanics| arena_with(mechanics)).collect::<Result<Vec<_>>>()?;
    let (mut freely, mut singly) = ([Duration::ZERO; 4], [Duration::ZERO; 4]);
    for seed in 0..u64::from(ROUNDS) * ARENA_RUNS {
        for (place, setup) in setups.iter().enumerate() {
            timed(&mut freely[place], || in_steps_of(setup.last_tick(), setup, seed))?;
            timed(&mut singly[place], || in_steps_of(1, setup, seed))?;
        }
    }
    println!("\nboss-arena, ms for {} ticks with the run's set-up", setups[0].last_tick());
    println!("{:>34}{:>20}", "as it runs", "a tick at a time");
    let ms = |time: Duration| time.as_secs_f64() * 1e3 / f64::from(ROUNDS) / ARENA_RUNS as f64;
    for (place, mechanics) in casts.iter().enumerate() {
        println!("{:<26}{:>8.2}{:>20.2}", mechanics.join(", "), ms(freely[place]), ms(singly[place]));
    }
    let ratio = |times: [Duration; 4]| times[3].div_duration_f64(times[..3].iter().sum());
    println!("together / the sum alone  {:>8.2}{:>20.2}", ratio(freely), ratio(singly));
    Ok(())
}

/// Mechanics that share a world take turns in every tick. Steps of one show what that alone costs.
fn in_steps_of(ticks: u64, setup: &Setup, seed: u64) -> Result<()> {
    let mut run = setup.start_seeded(seed, Recording::default())?;
    while run.ending().is_none() {
        run.advance_to(run.tick() + ticks, &mut ignore)?;
    }
    ensure!(run.outcome()?.ticks == setup.last_tick(), "a run ended early");
    Ok(())
}
