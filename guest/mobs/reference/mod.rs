//! Compares moving mobs with the game's: single mobs tick by tick, and farms by their rates.

mod world;

use crate::spawning::reference::scene::{self, Description, read_json};
use crate::{Score, files, rows};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use tickloom_run::{Recipe, Recording, Setup, ignore};
use tickloom_testing::fixture;
use world::Figures;

/// As many as the fitted model's figures rest on.
const RUNS: u64 = 10;
const TICKS_PER_HOUR: f64 = 72_000.0;
/// A figure with its standard error.
type Pick = fn(&Figures) -> [f64; 2];
const MEASURES: [(&str, Pick); 2] =
    [("spawns_per_hour", |it| it.spawns_per_hour["all"]), ("yield_per_hour", |it| it.yield_per_hour["all"])];

pub fn check(folder: &Path, score: &mut Score) -> Result<()> {
    let mut traces = Vec::new();
    for file in files(folder, "world.json")?.into_iter().filter(|file| file.ends_with("world.json")) {
        let rigs = read_json::<Rigs>(&file)?.traces.into_iter().filter_map(|(name, start)| {
            let table = ["csv", "csv.gz"].map(|ending| file.with_file_name(format!("{name}.{ending}")));
            Some(Trace {
                table: table.into_iter().find(|table| table.is_file())?,
                world: file.clone(),
                name,
                start,
            })
        });
        traces.extend(rigs);
    }
    score.check("mobs, traces", &traces, |trace| trace.matches(None).with_context(|| trace.name.clone()));
    score.check("mobs, traces under a mod on every hook", &traces, |trace| {
        trace.matches(Some(&fixture("mobs"))).with_context(|| trace.name.clone())
    });
    score.check("mobs, worlds", &files(folder, ".result.json")?, |result| {
        let name = result.file_name().unwrap_or_default().to_string_lossy().replace(".result.json", "");
        rates_match(&name, result).with_context(|| name.clone())
    });
    Ok(())
}

#[derive(Deserialize)]
struct Rigs {
    #[serde(default)]
    traces: BTreeMap<String, Start>,
}

#[derive(Deserialize)]
struct Start {
    mob: String,
    pos: [f64; 3],
}

struct Trace {
    name: String,
    world: PathBuf,
    table: PathBuf,
    start: Start,
}

#[derive(Deserialize)]
struct Row {
    tick: u64,
    x: f64,
    y: f64,
    z: f64,
    vx: f64,
    vy: f64,
    vz: f64,
    health: f32,
    removed: u8,
}

impl Trace {
    fn matches(&self, with_mod: Option<&str>) -> Result<()> {
        let rows: Vec<Row> = rows(&self.table)?;
        let Start { mob, pos } = &self.start;
        // A scenario's entity has 20 unless it says.
        let health = [("spider", 16), ("cave_spider", 12), ("witch", 26), ("enderman", 40), ("piglin", 16)];
        let health = health.iter().find(|it| it.0 == mob).map_or(20, |it| it.1);
        let entity = format!("entities = [{{ kind = {mob:?}, pos = {pos:?}, health = {health} }}]");
        let mut recipe: Recipe = read_json::<Description>(&self.world)?.with_moving_mobs(&self.world);
        recipe.scenario.text =
            recipe.scenario.text.replace("[\"spawning\"]", "[\"mobs\"]").replace("entities = []", &entity);
        recipe.settings.retain(|(key, _)| !key.starts_with("spawning."));
        recipe.mods.extend(with_mod.map(str::to_owned));
        let mut run = Setup::new(&recipe.with_setting("mobs.ai", false))?.start(Recording::default())?;
        for row in rows {
            run.advance_to(row.tick + 1, &mut ignore)?;
            let world = run.world();
            let ours = world.entity(mob).map(|it| (it.body.pos, it.body.velocity, it.body.health));
            let games =
                (row.removed == 0).then_some(([row.x, row.y, row.z], [row.vx, row.vy, row.vz], row.health));
            ensure!(ours == games, "in tick {} ours is {ours:?}, and the game's {games:?}", row.tick);
        }
        Ok(())
    }
}

fn rates_match(name: &str, result: &Path) -> Result<()> {
    let (recipe, recorded) = world::read(result)?;
    // A run's own window begins with a batch, which may be after the recorded tick.
    let setup = Setup::new(&recipe.with_setting("spawning.settle", 0))?;
    let mut samples = [const { Vec::new() }; 2];
    for seed in 0..RUNS {
        let mut run = setup.start_seeded(seed, Recording::default())?;
        let mut counts_at = |tick: u64| {
            run.advance_to(tick, &mut ignore)?;
            let measures = run.outcome()?.answer.measures;
            anyhow::Ok(MEASURES.map(|(name, _)| measures[name] * tick as f64 / TICKS_PER_HOUR))
        };
        let (settled, last) = (counts_at(recorded.settle_ticks)?, counts_at(recorded.ticks_each)?);
        for (index, sample) in samples.iter_mut().enumerate() {
            sample.push(
                (last[index] - settled[index]) * TICKS_PER_HOUR
                    / (recorded.ticks_each - recorded.settle_ticks) as f64,
            );
        }
    }
    let (mut line, mut misses) = (format!("    {name:18}"), Vec::new());
    for ((measure, of), sample) in MEASURES.into_iter().zip(samples) {
        let ours = sample.iter().sum::<f64>() / RUNS as f64;
        let error = (sample.iter().map(|value| (value - ours).powi(2)).sum::<f64>()
            / (RUNS * (RUNS - 1)) as f64)
            .sqrt();
        let [game, game_error] = of(&recorded.game);
        let is_near_game = (ours - game).abs() <= (0.1 * game).max(3.0 * game_error);
        let is_as_good_as_model = recorded.model.as_ref().map(of).is_some_and(|[model, model_error]| {
            (ours - model).abs() <= 3.0 * error.hypot(model_error)
                || (ours - game).abs() <= (model - game).abs()
        });
        line += &format!(
            "  {measure} {ours:6.0} ± {error:3.0} ({:+4.0}% of the game's)",
            (ours - game) / game.max(1.0) * 100.0
        );
        if !is_near_game && !is_as_good_as_model {
            misses.push(format!("{measure} is {ours:.0} ± {error:.0}, and the game's {game} ± {game_error}"));
        }
    }
    writeln!(stderr(), "{line}")?;
    ensure!(misses.is_empty(), "{}", misses.join("; "));
    Ok(())
}
