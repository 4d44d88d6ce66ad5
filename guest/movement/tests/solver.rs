//! `find-jump`. Each answer is checked by playing its macro.

use crate::{answer, assert_refused, assert_says};
use tickloom_run::{Answer, Recipe, Recording, RunFiles, Setup, ignore};

fn named(gap: f64, drop: f64, momentum: f64) -> Recipe {
    let settings = [("movement.gap", gap), ("movement.drop", drop), ("movement.momentum", momentum)];
    settings
        .into_iter()
        .fold(Recipe::new("find-jump").unwrap(), |recipe, (key, value)| recipe.with_setting(key, value))
}

/// From the block at 0, 63, 0, among boxes of a block and its two corners.
fn among(boxes: &[(&str, [i32; 3], [i32; 3])], landing: &str) -> Recipe {
    let boxes = boxes
        .iter()
        .map(|(block, from, to)| format!("{{ block = '{block}', from = {from:?}, to = {to:?} }},"));
    let text = format!(
        "plugins = ['movement']\n[settings]\nmovement.find = true\nlimits.fuel = 100_000_000_000\n\
         [world]\nplayers = [{{ pos = [0, 63, 0] }}]\nboxes = [{}]",
        String::from_iter(boxes)
    );
    Recipe::from_text("course", &text).with_setting("movement.landing", landing)
}

#[track_caller]
fn solved(recipe: &Recipe) -> Answer {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("jump.json");
    let mut files = RunFiles::default();
    files.documents = [("cyv".to_owned(), path.clone())].into_iter().collect();
    let setup = Setup::new(recipe).unwrap();
    let mut recorder = setup.record(&files, Recording::text()).unwrap();
    let summary = recorder.play(&mut ignore).unwrap();
    recorder.finish(&summary).unwrap();
    let found = summary.outcome.answer;
    let replayed = answer(&recipe.clone().with_setting("movement.macro", path.display()));
    assert_eq!([found.measures["landed"], replayed.measures["landed"]], [1.0, 1.0], "{:#?}", found.lines);
    assert!(found.lines.len() <= 20, "{:#?}", found.lines);
    found
}

#[test]
fn flat_gaps_need_no_turn() {
    for rules in ["1.8.9", "1.16.1", "26.2"] {
        for gap in 1..=4 {
            let found = solved(&named(gap.into(), 0.0, 1.0).with_setting("movement.rules", rules));
            assert!(found.lines[1].starts_with("The plan, with no turn: "), "{:#?}", found.lines);
        }
    }
}

#[test]
fn the_longest_gap_from_one_block_takes_a_backward_hop_and_the_strafe() {
    let plan = solved(&named(4.375, 0.0, 1.0)).lines.remove(1);
    assert!(
        plan.starts_with("The plan, with 45° strafing: ")
            && (plan.contains("wj.s(") || plan.contains("-wj45(")),
        "{plan}"
    );
}

#[test]
fn it_gets_round_pillars_under_ceilings_and_onto_ladders_fences_and_ice() {
    let one = ("stone", [0, 63, 0], [0, 63, 0]);
    for length in [1, 2] {
        let neo = [("stone", [0, 63, -3], [0, 63, length + 1]), ("stone", [0, 64, 1], [0, 67, length])];
        solved(&among(&neo, &format!("0,63,{}", length + 1)));
    }
    solved(&among(&[one, ("stone", [0, 66, 0], [0, 66, 0]), ("stone", [0, 63, 5], [0, 63, 5])], "0,63,5"));
    let ladder = [one, ("stone", [0, 60, 3], [0, 70, 3]), ("ladder[facing=east]", [1, 64, 3], [1, 64, 3])];
    assert!(solved(&among(&ladder, "1,64,3")).lines[0].starts_with("Catches the ladder"));
    solved(&among(&[("oak_fence", [0, 63, 0], [0, 63, 0]), ("oak_fence", [1, 63, 4], [1, 63, 4])], "1,63,4"));
    let ice = solved(&among(&[("ice", [0, 63, -3], [0, 63, 0]), ("ice", [0, 63, 5], [0, 63, 5])], "0,63,5"));
    assert!(ice.lines[1].contains("slip(0.98)") && ice.measures["disagreements"] == 0.0, "{:#?}", ice.lines);
    solved(
        &among(&[one, ("stone", [-3, 63, -5], [-3, 63, -5])], "-3,63,-5").with_setting("player.yaw", 37.3),
    );
}

#[test]
fn a_window_ends_where_the_jump_stops_landing() {
    let jump = named(2.0, 0.0, 1.0);
    let lines = solved(&jump).lines;
    let (plan, window) = (lines[1].split_once(": ").unwrap().1, lines[3].split_once(" is from ").unwrap().1);
    let widest: f64 = window.split_once(" to ").unwrap().1.parse().unwrap();
    let landed = |yaw: f64| {
        answer(&jump.clone().with_setting("movement.plan", format!("f({yaw}) {plan}"))).measures["landed"]
    };
    assert_eq!([landed(widest), landed(widest + 2.0)], [1.0, 0.0], "{lines:#?}");
}

#[test]
fn a_jump_out_of_reach_gets_the_nearest_miss() {
    let Answer { lines, measures, .. } = answer(&named(6.0, 0.0, 1.0));
    assert!(lines[0].starts_with("Misses") && lines[1].ends_with("There may still be some."), "{lines:#?}");
    assert!((-1.7..-1.58).contains(&measures["margin"]), "{lines:#?}");
}

#[test]
fn it_follows_effects_and_mods() {
    solved(&named(2.0, -2.0, 1.0).with_setting("movement.jump_boost", 2));
    assert_says(&named(3.0, 0.0, 1.0).with_mod("no-strafe-bonus"), "Lands on the far side");
}

#[test]
fn a_jump_that_is_not_named_clearly_is_refused() {
    let one = [("stone", [0, 63, 0], [0, 63, 0])];
    assert_refused(&among(&one, "0,63,0").with_setting("movement.gap", 2), "named either by its gap");
    assert_refused(&among(&one, "0,63,0").with_setting("player.pos", "0.5,63.2,0.5"), "inside a block");
    assert_refused(&among(&one, "0,63,0").with_setting("player.pos", "5,70,5"), "nothing to stand on");
    assert_refused(&named(3.0, 0.0, 1.0).with_setting("player.pos", "9,64,9"), "leave player.pos out");
}
