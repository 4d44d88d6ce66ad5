//! The dragon as users meet it: scenarios, mods, saves, and the rules that no recording covers.

mod beds;
mod hooks;
mod mods;
mod rules;
mod saves;
mod scenarios;

use anyhow::Result;
use std::fs::File;
use std::path::Path;
use tempfile::TempDir;
use tickloom_run::{Recipe, Recording};
use tickloom_testing::Played;

fn play(recipe: Recipe) -> Result<Played> {
    Played::recording(&recipe, Recording::everything().with_hook_calls(false))
}

fn perch() -> Recipe {
    Recipe::new("perch-flat").unwrap()
}

fn until(ticks: u64, recipe: Recipe) -> Recipe {
    Recipe { ticks: Some(ticks), ..recipe }
}

/// Flat ground with a fountain at y = 62, and whatever `rest` adds to `[world]`.
fn scene(ticks: u64, rest: &str) -> Recipe {
    let ground = "layers = [{ block = 'end_stone', from = 0, to = 62 }]";
    let text =
        format!("plugins = ['dragon']\ndimension = 'end'\nstop.ticks = {ticks}\n[world]\n{ground}\n{rest}");
    Recipe::from_text("scene", &text)
}

/// A dragon on the fountain, facing north.
fn perched(tags: &str) -> String {
    format!(
        "entities = [{{ kind = 'minecraft:ender_dragon', pos = [0.5, 66, 0.5], health = 200, tags = {{ {tags} }} }}]"
    )
}

fn unpacked_snapshot() -> Result<TempDir> {
    let archive =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("dragon/recordings/snapshot/seed-1-tick-300.tar.gz");
    let folder = TempDir::new()?;
    tar::Archive::new(flate2::read::GzDecoder::new(File::open(archive)?)).unpack(&folder)?;
    Ok(folder)
}

fn failure(recipe: Recipe) -> String {
    format!("{:#}", play(recipe).err().expect("the run fails"))
}

#[test]
fn the_components_are_fresh() {
    xtask::check_fresh().unwrap();
}
