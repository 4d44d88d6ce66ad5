//! Positions, times and seeds as people type them.

use crate::support::Workdir;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use tickloom_run::{Recipe, Setup};

const COPIED: &str = "/execute in minecraft:overworld run tp @s 10.50 64.00 -5.50 90.0 12.0";

fn player(recipe: &Recipe) -> tickloom_world::Body {
    Setup::new(recipe).unwrap().config().world.entities.values().next().unwrap().body
}

#[test]
fn a_placed_player_is_at_rest() {
    let scene = "plugins = ['movement']\n[world]\nplayers = [{ pos = '0 / 64 / 0', velocity = [0, 0, 0.3] }]";
    let moving = || Recipe::from_text("scene", scene);
    assert_eq!(player(&moving()).velocity, [0.0, 0.0, 0.3]);
    for (key, value) in [("player.pos", "1,64,1"), ("player.pos.y", "70")] {
        let placed = moving().with_setting(key, value);
        assert_eq!(player(&placed).velocity, [0.0; 3]);
        assert_eq!(player(&Recipe { is_of_format_1: true, ..placed }).velocity, [0.0, 0.0, 0.3]);
        let pushed = moving().with_setting("player.velocity", "1,0,0").with_setting(key, value);
        assert_eq!(player(&pushed).velocity, [1.0, 0.0, 0.0]);
    }
}

#[test]
fn a_copied_line_gives_the_facing_and_must_be_of_this_dimension() {
    let placed = |scenario| Recipe::new(scenario).unwrap().with_setting("player.pos", COPIED);
    let body = player(&placed("jump"));
    assert_eq!((body.pos, body.yaw, body.pitch), ([10.5, 64.0, -5.5], 90.0, 12.0));
    let refusal = Setup::new(&placed("perch")).err().unwrap().to_string();
    assert!(refusal.contains("is in minecraft:overworld"), "{refusal}");
    let paste: tickloom_run::Paste = format!("a@b.schem@{COPIED},turn=90").parse().unwrap();
    assert_eq!(paste.to_string(), "a@b.schem@10,64,-6,turn=90");
}

#[test]
fn times_stand_for_ticks() {
    let dir = Workdir::new();
    let digest = |words: &str| dir.json(&format!("run larva {words}"))["digest"].clone();
    assert_eq!(
        digest("--ticks 0:03 --set larva.entrance=0.5s"),
        digest("--ticks 60 --set larva.entrance=10")
    );
    dir.run_with_input("console larva", "step 2s\nblock XYZ: 0.5 / 63 / 0.5")
        .says(&["At tick 40", "0, 63, 0"]);
}

#[test]
fn a_piped_console_answers_while_its_input_is_open() {
    let dir = Workdir::new();
    let mut child =
        dir.command("console larva").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "step 3").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("At tick 3")));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn boxes_that_a_plugin_clears_are_named() {
    let scene = "plugins = ['dragon']\ndimension = 'end'\n[world]\nplayers = [{ pos = [20, 64, 0] }]\n\
        layers = [{ block = 'end_stone', from = 60, to = 63 }]\n\
        boxes = [{ block = 'obsidian', from = '1 65 1', to = '1 65 1' }]";
    Workdir::new().write("s.toml", scene).run("run s.toml --ticks 1").says(&["cleared 1 of", "1, 65, 1"]);
}
