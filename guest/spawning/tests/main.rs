//! The spawner as farm designers meet it: scenarios, settings, mods, saves, and the rules that no recording covers.

mod hooks;
mod modern;
mod mods;
mod rules;
mod saves;
mod scenarios;
mod settings;

use anyhow::Result;
use tickloom_run::{Recipe, Recording};
use tickloom_testing::Played;

/// Endless stone at midnight, with the player a little above it.
const FLATS: &str = r#"
plugins = ["spawning"]
without = ["mobs"]
[stop]
ticks = 100
[world]
day_time = 18000
rules.doDaylightCycle = false
players = [{ pos = [8.5, 30, 8.5] }]
layers = [{ block = "stone", from = 0, to = 4 }]
"#;

fn play(recipe: Recipe) -> Result<Played> {
    Played::recording(&recipe, Recording::text())
}

/// Adds settings written as `KEY=VALUE`, with `;` between them.
fn set(recipe: Recipe, settings: &str) -> Recipe {
    let pairs = settings.split(';').filter_map(|setting| setting.trim().split_once('='));
    pairs.fold(recipe, |recipe, (key, value)| recipe.with_setting(key, value))
}

/// The mobs stand still here, so that each is found where it spawned.
fn bundled(name: &str, ticks: u64, settings: &str) -> Recipe {
    set(
        Recipe { ticks: Some(ticks), without: vec!["mobs".to_owned()], ..Recipe::new(name).unwrap() },
        settings,
    )
}

/// `more` goes on from `[world]`.
fn flats(more: &str, settings: &str) -> Recipe {
    set(Recipe::from_text("flats", &format!("{FLATS}{more}")), settings)
}

/// A real save, which the project does not keep.
fn on_save(scenario: &str, save: &str, ticks: u64, settings: &str) -> Recipe {
    bundled(scenario, ticks, settings).with_world(tickloom_testing::shared("saves").join(save))
}

#[track_caller]
fn assert_refused(recipe: Recipe, words: &str) {
    let message = format!("{:#}", play(recipe).err().expect("the run is refused"));
    assert!(message.contains(words), "no `{words}` in\n{message}");
}

#[test]
fn the_components_are_fresh() {
    xtask::check_fresh().unwrap();
}
