//! Moving mobs, and the farms that they are run in.

mod farms;
mod hooks;
mod rules;

use tickloom_run::{Recipe, Recording};
use tickloom_testing::Played;

/// Mobs alone, at midnight on stone whose top is at y 1. `more` goes on from `[world]`.
fn arena(version: &str, ticks: u64, more: &str) -> Recipe {
    let text = format!(
        "plugins = ['mobs']\nstop.ticks = {ticks}\n[world]\nversion = '{version}'\nday_time = 18000\n\
         rules.doDaylightCycle = false\nlayers = [{{ block = 'stone', from = 0, to = 0 }}]\n{more}"
    );
    Recipe::from_text("arena", &text)
}

/// One mob that stands at 0.5, `y`, 0.5.
fn mob(kind: &str, y: f64, health: u32) -> String {
    format!("entities = [{{ kind = '{kind}', pos = [0.5, {y:?}, 0.5], health = {health} }}]\n")
}

fn play(recipe: &Recipe) -> Played {
    Played::recording(recipe, Recording::text()).unwrap()
}

#[test]
fn the_components_are_fresh() {
    xtask::check_fresh().unwrap();
}
