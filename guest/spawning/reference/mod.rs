//! The spawner's recordings: the first ticks row by row, the light, and the long run's totals.

pub mod scene;

use crate::{Score, files, rows};
use anyhow::{Context, Result, ensure};
use scene::{Corners, Description, read_json};
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use tickloom_run::{Event, Recording, Setup, ignore};
use tickloom_stage::Stage;

#[derive(Debug, PartialEq, Deserialize)]
struct SpawnRow {
    tick: u64,
    mob: String,
    x: i64,
    y: i64,
    z: i64,
    yaw: Option<f32>,
    variant: String,
    role: String,
}

#[derive(Debug, PartialEq, Deserialize)]
struct TickRow {
    tick: u64,
    world_rng: String,
    mob_seed_rng: String,
    monster: i64,
    creature: i64,
    ambient: i64,
    #[serde(alias = "water")]
    water_creature: i64,
    axolotls: Option<i64>,
    underground_water_creature: Option<i64>,
    water_ambient: Option<i64>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct LightRow {
    y: i32,
    z: i32,
    sky: String,
    block: String,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
struct LightSums {
    height_sum: i64,
    sky_sum: i64,
    block_sum: i64,
}

#[derive(Deserialize)]
struct Total {
    total: u64,
}

/// The contents of `NAME.result.json`.
#[derive(Deserialize)]
struct Results {
    light: Option<LightSums>,
    world_rng_at_end: String,
    mob_seed_rng_at_end: Option<String>,
    totals: BTreeMap<String, Total>,
    totals_in_count_box: Option<BTreeMap<String, Total>>,
}

/// What only this test needs of `NAME.json`.
#[derive(Deserialize)]
struct Extent {
    exact_ticks: u64,
    light_box: Option<Corners>,
}

pub fn check(folder: &Path, score: &mut Score) -> Result<()> {
    let mut cases = files(folder, ".json")?;
    cases.retain(|file| !file.to_string_lossy().ends_with(".result.json"));
    // A mod on every hook makes the long runs five times as slow, so they are made only on request.
    let is_thorough = std::env::var_os("TICKLOOM_THOROUGH").is_some();
    let modded = if is_thorough { "" } else { " (rows only; TICKLOOM_THOROUGH=1 adds the long runs)" };
    let fixture = tickloom_testing::fixture("spawning");
    let name = if cases
        .first()
        .map(|file| read_json::<Description>(file))
        .transpose()?
        .is_some_and(|it| it.is_modern())
    {
        "spawning-modern"
    } else {
        "spawning"
    };
    let kinds = [
        (name.to_owned(), &[][..], true),
        (format!("{name}, with a mod on every hook{modded}"), &[&*fixture], is_thorough),
    ];
    for (kind, mods, runs_long) in kinds {
        score.check(&kind, &cases, |file| {
            matches(file, mods, runs_long).with_context(|| file.display().to_string())
        });
    }
    Ok(())
}

fn matches(file: &Path, mods: &[&str], runs_long: bool) -> Result<()> {
    let (description, extent): (Description, Extent) = (read_json(file)?, read_json(file)?);
    let setup = Setup::new(&mods.iter().fold(description.recipe(file), |recipe, id| recipe.with_mod(id)))?;
    let beside = |ending: &str| Some(file.with_extension(ending)).filter(|file: &PathBuf| file.exists());
    let (spawns, ticks, results) = (beside("spawns.csv.gz"), beside("ticks.csv.gz"), beside("result.json"));
    ensure!(spawns.is_some() || ticks.is_some() || results.is_some(), "nothing is recorded beside it");

    let (mut our_spawns, mut our_ticks) = (Vec::new(), Vec::new());
    setup.start(Recording::everything().with_hook_calls(false))?.advance_to(
        extent.exact_ticks,
        &mut |event| {
            our_spawns.extend(event.is("mob-spawn").then(|| spawn_row(&event)));
            our_ticks.extend(event.is("census").then(|| tick_row(&event)));
            Ok(())
        },
    )?;
    spawns.map_or(Ok(()), |file| same_rows("spawn", &our_spawns, &rows(&file)?))?;
    ticks.map_or(Ok(()), |file| same_rows("tick", &our_ticks, &rows(&file)?))?;

    let results = results.filter(|_| runs_long);
    let Some(results) = results.map(|file| read_json::<Results>(&file)).transpose()? else { return Ok(()) };
    let mut run = setup.start(Recording::default())?;
    let measures = run.finish(&mut ignore)?.answer.measures;
    same_totals(&measures, "spawns", &results.totals)?;
    results
        .totals_in_count_box
        .map_or(Ok(()), |totals| same_totals(&measures, "boxes.counted.spawns", &totals))?;
    for (stream, recorded) in
        [("spawner", Some(results.world_rng_at_end)), ("mob-seeds", results.mob_seed_rng_at_end)]
    {
        let state = format!("{:012x}", run.stage().take_stream(0, stream)?);
        ensure!(
            recorded.as_ref().is_none_or(|it| *it == state),
            "`{stream}` ends at {state}, not {recorded:?}"
        );
    }

    if let (Some(area), Some(recorded), []) = (extent.light_box, results.light, mods) {
        let (sums, our_rows) = light(run.stage(), area)?;
        ensure!(sums == recorded, "the light is {sums:?}, not {recorded:?}");
        beside("light.csv.gz").map_or(Ok(()), |file| same_rows("light", &our_rows, &rows(&file)?))?;
    }
    Ok(())
}

fn int(event: &Event, field: &str) -> i64 {
    event.get(field).as_i64().expect("the event has this number")
}

fn spawn_row(event: &Event) -> SpawnRow {
    let [mob, variant, role] = ["mob", "variant", "role"].map(|field| event.text(field).to_owned());
    let [x, y, z] = ["x", "y", "z"].map(|field| int(event, field));
    // The game gives these a new yaw that cannot be predicted, so none is recorded.
    let yaw =
        event.get("yaw").as_f64().map(|yaw| yaw as f32).filter(|_| mob != "slime" && mob != "magma_cube");
    SpawnRow { tick: event.tick - 1, mob, x, y, z, yaw, variant, role }
}

fn tick_row(event: &Event) -> TickRow {
    let [world_rng, mob_seed_rng] =
        ["spawner_random", "seed_random"].map(|field| format!("{:012x}", int(event, field)));
    let [monster, creature, ambient] = ["monster", "creature", "ambient"].map(|field| int(event, field));
    let [axolotls, underground_water_creature, water_creature, water_ambient] =
        ["axolotls", "underground_water_creature", "water_creature", "water_ambient"]
            .map(|field| event.get(field).as_i64());
    let water_creature = water_creature.unwrap_or_else(|| int(event, "water"));
    TickRow {
        tick: event.tick - 1,
        world_rng,
        mob_seed_rng,
        monster,
        creature,
        ambient,
        water_creature,
        axolotls,
        underground_water_creature,
        water_ambient,
    }
}

fn same_rows<Row: PartialEq + Debug>(kind: &str, ours: &[Row], recorded: &[Row]) -> Result<()> {
    let differing = (0..ours.len().max(recorded.len())).find(|&row| ours.get(row) != recorded.get(row));
    differing.map_or(Ok(()), |row| {
        anyhow::bail!("{kind} row {row} is {:?}, not {:?}", ours.get(row), recorded.get(row))
    })
}

fn same_totals(
    measures: &BTreeMap<String, f64>,
    prefix: &str,
    recorded: &BTreeMap<String, Total>,
) -> Result<()> {
    let ours = measures.iter().filter_map(|(name, &count)| {
        let mob = if name == prefix { "all" } else { name.strip_prefix(prefix)?.strip_prefix('.')? };
        Some((mob, count as u64))
    });
    let recorded = recorded.iter().map(|(mob, total)| (mob.as_str(), total.total));
    let is_some = |(_, count): &(&str, u64)| *count > 0;
    let (ours, recorded): (BTreeMap<_, _>, BTreeMap<_, _>) =
        (ours.filter(is_some).collect(), recorded.filter(is_some).collect());
    ensure!(ours == recorded, "{prefix} are {ours:?}, not {recorded:?}");
    Ok(())
}

/// The heights and light in a box, as the plugin is given them.
fn light(stage: &mut Stage, [x0, y0, z0, x1, y1, z1]: Corners) -> Result<(LightSums, Vec<LightRow>)> {
    let tickloom_world::Lighting { has_sky, is_modern, .. } = stage.config().lighting;
    let is_overworld = stage.config().world.dimension == tickloom_world::Dimension::Overworld;
    let airs = ["cave_air", "void_air"].map(|air| stage.resolve(air).unwrap().unwrap());
    let (mut sums, mut rows, mut chunks) = (LightSums::default(), Vec::new(), HashMap::new());
    for y in y0..=y1 {
        if y == y0 || y & 15 == 0 {
            for (x, z) in (x0 >> 4..=x1 >> 4).flat_map(|x| (z0 >> 4..=z1 >> 4).map(move |z| (x, z))) {
                let within = if is_overworld { -64..320 } else { 0..256 };
                let surface =
                    if is_modern { stage.height_map(x, z, within, &airs)? } else { stage.heights(x, z)? };
                chunks.insert((x, z), (surface, stage.heights(x, z)?, stage.light(x, y >> 4, z)?));
            }
        }
        for z in z0..=z1 {
            let mut row = LightRow { y, z, sky: String::new(), block: String::new() };
            for chunk_x in x0 >> 4..=x1 >> 4 {
                let (surface, heights, section) = &chunks[&(chunk_x, z >> 4)];
                for x in x0.max(chunk_x * 16)..=x1.min(chunk_x * 16 + 15) {
                    let column = ((z & 15) * 16 + (x & 15)) as usize;
                    let (height, cell) = (i32::from(heights[column]), (y & 15) as usize * 256 + column);
                    let nibble = |nibbles: &[u8]| nibbles[cell / 2] >> (cell % 2 * 4) & 15;
                    let (sky, block) = match section {
                        Some((sky, block)) => (nibble(sky), nibble(block)),
                        None => (if has_sky && y >= height { 15 } else { 0 }, 0),
                    };
                    sums.height_sum += if y == y0 { surface[column].into() } else { 0 };
                    (sums.sky_sum, sums.block_sum) =
                        (sums.sky_sum + i64::from(sky), sums.block_sum + i64::from(block));
                    row.sky.extend(char::from_digit(sky.into(), 16));
                    row.block.extend(char::from_digit(block.into(), 16));
                }
            }
            rows.push(row);
        }
    }
    Ok((sums, rows))
}
