//! The rules that each release is run by.

use crate::{among, answer, assert_near, assert_refused, assert_says, flat, measure};
use tickloom_run::Recipe;
use tickloom_testing::nbt;
use tickloom_testing::saves::*;

fn in_release(release: &str, boxes: &str, plan: &str) -> Recipe {
    among(boxes, plan, &format!("version = '{release}'"))
}

#[test]
fn a_release_between_the_recorded_ones_is_refused_with_its_differences() {
    let between = in_release("1.20.4", "", "s");
    assert_refused(
        &between,
        "1.20.4 differs from the recorded rules of 26.2: from 1.20.5 the sprint jump's boost",
    );
    assert_refused(&in_release("1.18.1", "", "s"), "of 1.16.1: from 1.16.2 sneaking");
    assert_refused(&in_release("26.3", "", "s"), "more may differ");
    assert_says(&between.clone().with_setting("movement.rules", "26.2"), "1.20.4 differs");
    let mut what_if = between;
    what_if.any_version = true;
    assert_says(&what_if, "1.20.4 differs");
}

#[test]
fn a_near_release_runs_until_a_difference_matters() {
    let block = |name: &str, y| format!("{{ block = '{name}', from = [0, {y}, 2], to = [0, {y}, 2] }}");
    for (release, boxes, what) in [
        ("26.1.2", block("slime_block", 63), "is on slime or a bed"),
        ("1.21.11", block("water", 64), "touches water"),
        ("1.21.5", block("cobweb", 64), "touches a block that acts"),
        ("1.16.5", block("lava", 64), "touches lava"),
    ] {
        assert!(measure(&in_release(release, &boxes, "w(4)"), "z") > 1.0);
        assert_refused(&in_release(release, &boxes, "w(20)"), what);
        assert!(measure(&in_release("26.2", &boxes, "w(20)"), "z") > 1.7);
    }
    assert_says(&in_release("1.21.5", "", "w"), "some yaws are a step of the sine table further");
}

#[test]
fn the_bundled_mods_work_under_every_version() {
    for rules in ["1.8.9", "1.16.1", "26.2"] {
        let strafing = Recipe::new("strafe-45").unwrap().with_setting("movement.rules", rules);
        let measures = answer(&strafing.with_mod("no-strafe-bonus")).measures;
        for gait in ["walking", "sprinting", "sneaking"] {
            assert_near(measures[&format!("ratio.{gait}_at_45")], 1.0, 1e-6);
        }
        assert_near(
            measure(&in_release(rules, "", "stj(5) stj(20)").with_mod("double-jump"), "peak"),
            2.5,
            0.005,
        );
    }
}

#[test]
fn a_saved_players_effects_count_unless_a_setting_says_otherwise() {
    let world = tempfile::tempdir().unwrap();
    let player = nbt! { "Pos": [8.5, 16.0, 8.5], "ActiveEffects": list([nbt! { "Id": 8, "Amplifier": 1 }]) };
    put_nbt(world.path(), "level.dat", nbt! { "Data": nbt! { "Player": player } });
    put(world.path(), "region/r.0.0.mca", &region(&[([0, 0], deflated(&chunk([0, 0], "minecraft:stone")))]));
    let jump = flat("stj(12)").with_world(world.path()).with_setting("movement.rules", "1.16.1");
    assert_says(&jump, "The saved player has movement.jump_boost=2");
    assert_near(measure(&jump, "peak"), 2.5168, 1e-4);
    assert_near(
        measure(&jump.clone().with_mod(&tickloom_testing::fixture("movement")), "peak"),
        2.5168,
        1e-4,
    );
    assert_near(measure(&jump.with_setting("movement.jump_boost", 0), "peak"), 1.2522, 1e-4);
}
