//! A recorded world of moving mobs, as a scenario of ours. The benchmark uses it too.

use super::scene::{Description, read_json};
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_run::Recipe;

/// The contents of `NAME.result.json`.
#[derive(Deserialize)]
pub struct Recorded {
    pub ticks_each: u64,
    pub settle_ticks: u64,
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub reference_ticks_per_cpu_second: f64,
    pub game: Figures,
    /// Of the program with which the model was fitted.
    pub model: Option<Figures>,
}

/// By mob and for `all`: a value and its standard error.
#[derive(Deserialize)]
pub struct Figures {
    pub spawns_per_hour: BTreeMap<String, [f64; 2]>,
    pub yield_per_hour: BTreeMap<String, [f64; 2]>,
}

/// The whole world is the farm, and is run as built: a box without a lifetime only counts.
pub fn read(result: &Path) -> Result<(Recipe, Recorded)> {
    let file = result.with_extension("").with_extension("json");
    let recipe = read_json::<Description>(&file)?
        .with_moving_mobs(&file)
        .with_setting("spawning.animals", false)
        .with_setting("spawning.boxes.world.area", "-30000000,-2048,-30000000,30000000,2047,30000000")
        .with_setting("spawning.boxes.world.lifetime", 0);
    Ok((recipe, read_json(result)?))
}
