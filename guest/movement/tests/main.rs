//! Player movement as its users meet it: plans, macros, answers, mods and saved runs.
//! Its physics is checked against the game's recordings by the test `reference`.

mod answers;
mod hooks;
mod macros;
mod mothball;
mod plans;
mod runs;
mod solver;
mod versions;

use anyhow::Result;
use tickloom_run::{Answer, Recipe, Recording, Setup, ignore};

/// A plan on flat ground.
fn flat(plan: &str) -> Recipe {
    as_typed(plan).with_setting("movement.ground", "blocks")
}

/// A plan in `jump`, where it decides the ground.
fn as_typed(plan: &str) -> Recipe {
    Recipe::new("jump").unwrap().with_setting("movement.plan", plan)
}

/// A plan in a scene with these boxes on that ground, and with more of a scenario after it.
fn among(boxes: &str, plan: &str, more: &str) -> Recipe {
    let scene = "layers = [{ block = 'stone', from = 63, to = 63 }]\nplayers = [{ pos = [0.5, 64, 0.5] }]";
    let text = format!("plugins = ['movement']\n[world]\n{scene}\nboxes = [{boxes}]\n{more}");
    Recipe::from_text("scene", &text).with_setting("movement.plan", plan)
}

fn attempt(recipe: &Recipe, recording: Recording) -> Result<Answer> {
    Ok(Setup::new(recipe)?.start(recording)?.finish(&mut ignore)?.answer)
}

fn answer(recipe: &Recipe) -> Answer {
    attempt(recipe, Recording::text()).unwrap()
}

fn measure(recipe: &Recipe, name: &str) -> f64 {
    answer(recipe).measures[name]
}

fn position(recipe: &Recipe) -> [f64; 3] {
    let measures = answer(recipe).measures;
    ["x", "y", "z"].map(|axis| measures[axis])
}

#[track_caller]
fn assert_near(ours: f64, expected: f64, tolerance: f64) {
    assert!((ours - expected).abs() <= tolerance, "{ours} is not within {tolerance} of {expected}");
}

#[track_caller]
fn assert_says(recipe: &Recipe, expected: &str) {
    let lines = answer(recipe).lines.join("\n");
    assert!(lines.contains(expected), "`{expected}` is not in:\n{lines}");
}

#[track_caller]
fn assert_refused(recipe: &Recipe, expected: &str) {
    let message = format!("{:#}", attempt(recipe, Recording::text()).expect_err("it should be refused"));
    assert!(message.contains(expected), "`{expected}` is not in:\n{message}");
}

#[test]
fn the_components_are_fresh() {
    xtask::check_fresh().unwrap();
}
