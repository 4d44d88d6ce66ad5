//! Phases, saved runs, and a world that others change.

use crate::{among, answer, assert_near, flat, measure, position};
use std::fs::File;
use tempfile::TempDir;
use tickloom_run::{Recipe, Recording, Setup, ignore};

const COURSE: &str = "{ block = 'water', from = [0, 64, 6], to = [0, 64, 7] }, \
    { block = 'ladder[facing=north]', from = [0, 64, 10], to = [0, 69, 10] }, \
    { block = 'stone', from = [0, 64, 11], to = [0, 69, 11] }";

#[test]
fn ground_air_swimming_and_climbing_are_phases() {
    let mut phases = Vec::new();
    let mut run =
        Setup::new(&among(COURSE, "sj(12) hold(w, 75)", "")).unwrap().start(Recording::text()).unwrap();
    run.finish(&mut |event| {
        phases.extend(event.is("phase").then(|| format!("{}: {}", event.text("to"), event.text("cause"))));
        Ok(())
    })
    .unwrap();
    let expected = [
        "Ground: the start",
        "Air: jumped",
        "Ground: landed",
        "Swimming: entered water",
        "Ground: left the liquid",
        "Climbing: began to climb",
    ];
    assert_eq!(phases, expected);
}

#[test]
fn a_run_saved_at_any_tick_carries_on_with_the_same_bits() {
    let folder = TempDir::new().unwrap();
    for rules in ["1.8.9", "1.16.1"] {
        let recipe = among(COURSE, "sn(2) r(sj45(4) turn(1) zb, 3) | vx(0.01) hold(wp, 14)", "")
            .with_mod("double-jump")
            .with_setting("movement.rules", rules)
            .with_setting("movement.landing", "0,63,5");
        let (expected, setup) = (answer(&recipe).measures, Setup::new(&recipe).unwrap());
        let mut run = setup.start(Recording::default()).unwrap();
        for tick in 0..28 {
            let path = folder.path().join(format!("{rules}-{tick}.snapshot"));
            run.advance_to(tick, &mut ignore).unwrap();
            run.save(&mut File::create(&path).unwrap()).unwrap();
            assert_eq!(
                answer(&recipe.clone().with_world(path)).measures,
                expected,
                "{rules}, saved at {tick}"
            );
        }
    }
}

#[test]
fn another_plan_begins_where_the_run_was_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut run = Setup::new(&flat("s(50)")).unwrap().start(Recording::default()).unwrap();
    run.advance_to(5, &mut ignore).unwrap();
    run.save(&mut file.as_file()).unwrap();
    assert_eq!(position(&flat("sj(12)").with_world(file.path())), position(&flat("s(5) sj(12)")));
}

#[test]
fn a_run_that_goes_on_under_other_rules_keeps_nothing_of_the_first() {
    let switched = |recipe: Recipe, [first, then]: [&str; 2]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let setup = Setup::new(&recipe.clone().with_setting("movement.rules", first)).unwrap();
        let mut run = setup.start(Recording::default()).unwrap();
        run.advance_to(10, &mut ignore).unwrap();
        run.save(&mut file.as_file()).unwrap();
        answer(&recipe.with_setting("movement.rules", then).with_world(file.path())).measures
    };
    let (upgrade, downgrade) = (["1.8.9", "1.16.1"], ["1.16.1", "1.8.9"]);

    // In 1.8.9 nobody dives by looking down, or lies prone, so the head comes to rest at the ceiling.
    let pool = "{ block = 'stone', from = [-1, 68, -1], to = [1, 68, 30] }, \
        { block = 'water', from = [-1, 64, -1], to = [1, 67, 30] }";
    let risen = switched(among(pool, "hold(wp, 10) hold(wpj, 80, 0, 90)", ""), downgrade);
    assert_near(risen["y"], 68.0 - f64::from(1.8f32), 1e-9);

    // Only in 1.8.9 does a sprint run out.
    let speed = |rules| switched(flat("s hold(w, 700)"), rules)["vz"];
    assert_near(speed(upgrade), 0.1532168, 1e-6);
    assert_near(speed(downgrade), 0.1178590, 1e-6);
}

#[test]
fn a_throw_from_outside_is_carried_on() {
    let thrown = among("", "st(6)", "[[events]]\ntick = 5\ndo = 'move'\nvelocity = [1, 0.5, 0]");
    let [x, y, _] = position(&thrown);
    assert_near(x, 0.5 + 1.0 + f64::from(0.6f32 * 0.91), 1e-14);
    assert_near(y, 64.5 + (0.5 - 0.08) * f64::from(0.98f32), 1e-13);

    let moved = among("", "st(3) w", "[[events]]\ntick = 2\ndo = 'move'\npos = [9, 64, 9]\nyaw = -90");
    assert_near(position(&moved)[0], 9.098, 1e-6);
}

#[test]
fn a_change_of_health_leaves_the_box_alone() {
    let plan = "r(sj45(12) turn(17), 9)";
    let hurt: String = (1..100)
        .map(|tick| format!("[[events]]\ntick = {tick}\ndo = 'move'\nhealth = {}\n", 1 + tick % 9))
        .collect();
    assert_eq!(position(&among("", plan, &hurt)), position(&among("", plan, "")));
}

#[test]
fn blocks_that_change_are_seen_with_and_without_mods() {
    let dug = among(
        "",
        "st(30)",
        "[[events]]\ntick = 5\ndo = 'fill'\nblock = 'air'\nfrom = [0, 63, 0]\nto = [0, 63, 0]",
    );
    assert!(measure(&dug, "y") < 60.0);
    assert_eq!(position(&dug.clone().with_mod(&tickloom_testing::fixture("movement"))), position(&dug));
}

#[test]
fn a_million_ticks_leave_no_more_state_or_output_than_a_few_thousand() {
    let size = |jumps: u64| {
        let recipe: Recipe = flat(&format!("r(sj(13) zb, {jumps})"));
        let mut run = Setup::new(&recipe).unwrap().start(Recording::text()).unwrap();
        let outcome = run.finish(&mut ignore).unwrap();
        assert_eq!(outcome.ticks, 13 * jumps);
        (outcome.answer.lines.len(), run.snapshot().unwrap().progress.unwrap().plugins["movement"].len())
    };
    let (short, long) = (size(300), size(77_000));
    assert!(long.0 == short.0 && long.1 < short.1 + 32, "{short:?} grew to {long:?}");
}
