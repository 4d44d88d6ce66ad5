//! Movement's ticks per second: in Wasm, built natively, and in prismarine-physics.
//!
//! `cargo bench --bench movement`, after `npm ci` in `prismarine`. Each figure is the best of a
//! few rounds of CPU time. The two workloads are recordings, played from their start in a fresh instance.
//! Their blocks and keys are the same under each version's rules.

mod reference {
    pub mod scene;
}

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use flate2::read::GzDecoder;
use reference::scene;
use serde_json::{Value as Json, json};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use tickloom_run::{Recipe, Recording, Setup, ignore};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
const RULES: [&str; 3] = ["1.8.9", "1.16.1", "26.2"];
const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_millis(200);

fn main() -> Result<()> {
    for name in ["sprint-jump-flat", "mixed-walk"] {
        let path = Path::new(PACKAGE).join("movement/recordings/1.8.9").join(name);
        let description = fs::read_to_string(path.with_extension("json"))?;
        let table = GzDecoder::new(File::open(path.with_extension("csv.gz"))?);
        let inputs: Vec<scene::Input> =
            csv::Reader::from_reader(table).deserialize().collect::<csv::Result<_>>()?;
        let recipe =
            serde_json::from_str::<scene::Scene>(&description)?.recipe(name, &scene::plan(&inputs))?;
        for rules in RULES {
            let ours =
                compare(&format!("{name}, {rules}"), recipe.clone().with_setting("movement.rules", rules))?;
            match prismarine(&description, &inputs)? {
                Some(peer) => {
                    println!("  prismarine-physics {peer:10.0}  Wasm/prismarine {:.1}", ours / peer)
                }
                None => {
                    println!("  prismarine-physics is left out: run `npm ci` in guest/movement/prismarine")
                }
            }
        }
    }
    let long = Recipe::new("jump")?
        .with_setting("movement.plan", "repeat(sj45(12) turn(7), 20000)")
        .with_setting("movement.ground", "blocks");
    for rules in RULES {
        compare(
            &format!("240,000 ticks of jumps in a circle, {rules}"),
            long.clone().with_setting("movement.rules", rules),
        )?;
    }

    let jump = Setup::new(&Recipe::new("1bm-4.375b")?)?;
    let [runs] = best([&mut || Ok((1, timed(|| whole_run(&jump))?.1))])?;
    println!("1bm-4.375b, each in a fresh instance: {runs:.0} runs a second");
    Ok(())
}

/// Prints the speeds of one workload, and gives that of stepping in Wasm.
fn compare(name: &str, recipe: Recipe) -> Result<f64> {
    let (setup, modded) =
        (Setup::new(&recipe)?, Setup::new(&recipe.with_mod(&tickloom_testing::fixture("movement")))?);
    let natively = || tickloom_native::run::<movement::Movement>(&setup, 0);
    let mut run = setup.start(Recording::default())?;
    run.finish(&mut ignore)?;
    ensure!(run.digest()? == natively()?.digest(), "{name} ends differently when built natively");

    let stepping = |setup: &Setup| {
        let mut run = setup.start(Recording::default())?;
        timed(|| Ok(run.finish(&mut ignore)?.ticks))
    };
    let [wasm, hooked, whole, native] = best([
        &mut || stepping(&setup),
        &mut || stepping(&modded),
        &mut || timed(|| whole_run(&setup)),
        &mut || timed(|| Ok(natively()?.ticks)),
    ])?;
    println!("{name}, in ticks a second");
    println!("  Wasm, stepping     {wasm:10.0}");
    println!("  a mod on each hook {hooked:10.0}");
    println!("  Wasm, with start   {whole:10.0}");
    println!("  native, with start {native:10.0}  Wasm/native {:.2}", whole / native);
    Ok(wasm)
}

fn whole_run(setup: &Setup) -> Result<u64> {
    Ok(setup.start(Recording::default())?.finish(&mut ignore)?.ticks)
}

/// How much a job did, and the time that it took.
type Work = Result<(u64, Duration)>;

fn timed(job: impl FnOnce() -> Result<u64>) -> Work {
    let began = ThreadTime::now();
    Ok((job()?, began.elapsed()))
}

/// The best rate of each job. They take turns, so that a busy spell of the machine hits all alike.
fn best<const N: usize>(mut jobs: [&mut dyn FnMut() -> Work; N]) -> Result<[f64; N]> {
    let mut rates = [0.0f64; N];
    for _ in 0..ROUNDS {
        for (job, rate) in jobs.iter_mut().zip(&mut rates) {
            let (mut count, mut spent) = (0, Duration::ZERO);
            while spent < ROUND {
                let (more, time) = job()?;
                (count, spent) = (count + more, spent + time);
            }
            *rate = rate.max(count as f64 / spent.as_secs_f64());
        }
    }
    Ok(rates)
}

/// The peer's ticks per second, if it is installed.
fn prismarine(description: &str, inputs: &[scene::Input]) -> Result<Option<f64>> {
    let folder = Path::new(PACKAGE).join("movement/prismarine");
    if !folder.join("node_modules").exists() {
        return Ok(None);
    }
    let mut node = Command::new("node");
    let mut node = node
        .arg(folder.join("time.js"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run node")?;
    let scene: Json = serde_json::from_str(description)?;
    let job =
        json!({ "scene": scene, "inputs": inputs, "rounds": ROUNDS, "seconds": ROUND.as_secs_f64() * 2.0 });
    serde_json::to_writer(node.stdin.take().context("node has no input")?, &job)?;
    let output = node.wait_with_output()?;
    ensure!(output.status.success(), "prismarine-physics failed");
    Ok(Some(String::from_utf8(output.stdout)?.trim().parse()?))
}
