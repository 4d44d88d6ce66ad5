//! Landings, hits and the bundled scenarios and mods.

use crate::{among, answer, assert_near, assert_refused, assert_says, attempt, flat, measure};
use tickloom_run::{Recipe, Recording};

const WIDTH: f64 = 0.6f32 as f64;

fn scenario(name: &str) -> Recipe {
    Recipe::new(name).unwrap()
}

#[test]
fn strafing_gains_what_the_game_gives() {
    let measures = answer(&scenario("strafe-45")).measures;
    assert_near(measures["ratio.walking_at_45"], 1.0 / 0.98, 1e-6);
    assert_near(measures["ratio.sprinting_at_45"], 1.0 / 0.98, 1e-6);
    assert_near(measures["ratio.sneaking_at_45"], std::f64::consts::SQRT_2, 1e-6);
    for side in ["left", "right"] {
        assert_near(measures[&format!("ratio.11_478_{side}")], 1.0, 2e-5);
        assert!(measures[&format!("ratio.11_{side}")] > 1.0 && measures[&format!("ratio.12_{side}")] < 1.0);
    }
}

#[test]
fn the_longest_jump_lands_only_with_the_strafe() {
    let jump = scenario("1bm-4.375b");
    let measures = answer(&jump).measures;
    assert_eq!((measures["landed"], measures["landing_tick"]), (1.0, 38.0));
    // The game has the player at this z after tick 37, and the fence begins at 5.375.
    assert_near(measures["margin"], 5.080054952541111 + WIDTH / 2.0 - 5.375, 1e-14);

    let straight = jump.with_setting("movement.plan", "s45 wj45.sd(12) w45.sd sj sta sa45(10) sj(12) sa(8)");
    let measures = answer(&straight).measures;
    assert_eq!((measures["landed"], measures["landing_tick"]), (0.0, 38.0));
    assert_near(measures["margin"], -0.017, 1e-3);
    assert_near(measures["landing_z"] + 0.712 + WIDTH / 2.0 - 5.375, measures["margin"], 1e-14);
    assert_says(&straight, "hits the oak_fence at 0, 63, 5, moving along +z");
}

#[test]
fn the_margin_rises_steadily_through_zero() {
    let margin = |yaw: f64| measure(&scenario("1bm-4.375b").with_setting("movement.var.leap", yaw), "margin");
    let margins = [5.0, 20.0, 35.0, 45.0].map(margin);
    assert!(margins.is_sorted_by(|a, b| a < b) && margins[2] < 0.0 && margins[3] > 0.0, "{margins:?}");
}

#[test]
fn a_plan_that_ends_in_the_air_falls_until_the_landing_is_decided() {
    let jump = scenario("1bm-4.375b");
    let early = jump.clone().with_setting("movement.plan", "s45 wj45.sd(12) w45.sd sj sta sa45(10) sj45(11)");
    assert_says(&early, "goes on for 1 tick with no keys");
    assert_eq!(measure(&early, "margin"), measure(&jump, "margin"));

    let mut cut_off = early;
    cut_off.ticks = Some(37);
    assert_says(&cut_off, "is in the air when the run ends");
    assert_near(measure(&cut_off, "margin"), -0.10408, 1e-5);
}

#[test]
fn what_holds_a_player_is_caught_with_a_margin_that_passes_through_zero() {
    for (block, reach) in [("ladder[facing=north]", 0.0), ("cobweb", 0.299), ("water", 0.299)] {
        let boxes = format!("{{ block = '{block}', from = [0, 65, 3], to = [0, 65, 3] }}");
        let from = |z: f64| {
            among(&boxes, "sj(12)", "")
                .with_setting("movement.landing", "0,65,3")
                .with_setting("player.pos", format!("0.5,64,{z}"))
        };
        // The feet are high enough for a ladder up to tick 8, and the head for the others to the end.
        let flown = measure(&flat(if reach == 0.0 { "sj(8)" } else { "sj(12)" }), "z");
        let [short, far] = [-0.01, 0.01].map(|by| answer(&from(3.0 - reach - flown + by)));
        assert_near(short.measures["margin"], -0.01, 1e-6);
        assert_eq!(short.measures["landed"], 0.0, "{block}");
        if block != "water" {
            assert_near(far.measures["margin"], 0.01, 1e-6);
            assert!(far.lines[0].starts_with("Catches the"), "{:?}", far.lines);
        }
        assert_eq!(measure(&from(3.0 - reach - flown + 0.8), "landed"), 1.0, "{block}");
    }
}

#[test]
fn with_no_target_the_answer_begins_with_the_block_landed_on() {
    let first = |boxes| answer(&among(boxes, "sj(12)", "")).lines.remove(0);
    assert_eq!(
        first("{ block = 'gold_block', from = [0, 63, 3], to = [0, 63, 3] }"),
        "Lands on the gold_block at 0, 63, 3 in tick 12."
    );
    assert_eq!(
        first("{ block = 'vine[south=true]', from = [0, 64, 3], to = [0, 64, 3] }"),
        "Catches the vine at 0, 64, 3 in tick 11."
    );
}

#[test]
fn a_block_out_of_reach_is_missed_by_its_distance() {
    let high = among("{ block = 'stone', from = [0, 65, 1], to = [0, 65, 1] }", "stj(12)", "");
    let measures = answer(&high.with_setting("movement.landing", "0,65,1")).measures;
    assert_eq!(measures["landed"], 0.0);
    assert_near(measures["margin"], -(2.0 - 1.249187f64).hypot(0.2), 1e-6);
}

#[test]
fn only_the_open_part_of_a_stair_counts() {
    // Its high side faces the player, so the low step lies beyond.
    let stair =
        among("{ block = 'oak_stairs[facing=north]', from = [0, 64, 1], to = [0, 64, 1] }", "stj(12)", "");
    let measures = answer(&stair.with_setting("movement.landing", "0,64,1")).measures;
    assert_near(measures["margin_z"], -0.2, 1e-6);
    assert_eq!(measures["landing_tick"], 9.0);
}

#[test]
fn the_neo_lands_and_a_tighter_one_hits_the_pillar() {
    assert_eq!([measure(&scenario("neo"), "landed"), measure(&scenario("neo"), "hits")], [1.0, 0.0]);
    assert_says(
        &scenario("neo").with_setting("movement.var.out", -10),
        "Tick 13: hits the stone at 0, 64, 1",
    );
    let overlays = attempt(&scenario("neo"), Recording::everything()).unwrap().overlays;
    assert_eq!((overlays[0].shapes[0].a, overlays[0].shapes[0].b), ([0.0, 63.0, 3.0], [1.0, 64.0, 4.0]));
    assert_near(overlays[1].shapes[0].a[1], 64.10408037809304, 0.0);
}

#[test]
fn a_ceiling_is_a_hit_and_a_step_is_not() {
    let ceiling = "{ block = 'glass', from = [0, 66, 0], to = [0, 66, 5] }";
    assert_says(&among(ceiling, "sj(3)", ""), "Tick 1: hits the glass at 0, 66, 0 with the head");
    let step = "{ block = 'oak_slab', from = [0, 64, 1], to = [0, 64, 5] }";
    assert_eq!(measure(&among(step, "sj s(3)", ""), "hits"), 0.0);
}

#[test]
fn the_rules_follow_the_world_unless_they_are_set() {
    let modern = among("", "stj(12)", "version = '1.16.5'");
    assert_near(measure(&modern, "peak"), 1.25220, 1e-5);
    assert_near(measure(&modern.with_setting("movement.rules", "1.8.9"), "peak"), 1.24919, 1e-5);
    assert_refused(&among("", "w", "version = '1.12.2'"), "1.12.2");
    assert_refused(&flat("w").with_setting("movement.slow_falling", true), "1.8.9 has no such effect");
}

#[test]
fn a_later_block_stands_in_as_one_of_its_family() {
    let slab = "{ block = 'crimson_slab[type=bottom]', from = [0, 64, 1], to = [0, 64, 5] }";
    assert_eq!(measure(&among(slab, "w(9)", ""), "y"), 64.5);
    let stopped_at = |block: &str| {
        measure(
            &among(&format!("{{ block = '{block}', from = [0, 64, 1], to = [0, 65, 1] }}"), "w(9)", ""),
            "z",
        )
    };
    assert_eq!(["crimson_stem", "shroomlight"].map(stopped_at), [stopped_at("stone"); 2]);
}

#[test]
fn a_bad_start_or_landing_is_refused() {
    assert_refused(&flat("w").with_setting("player.pos", "0,100000,0"), "far outside the world");
    assert_refused(&flat("w").with_setting("player.pos", "29999999,64,0"), "the world ends");
    assert_refused(&flat("w").with_setting("player.velocity", "0,0,5000"), "faster than 100");
    assert_refused(&flat("w").with_setting("movement.landing", "0,64,3"), "nothing solid is there");
}

#[test]
fn without_the_bonus_strafing_gains_nothing() {
    let measures = answer(&scenario("strafe-45").with_mod("no-strafe-bonus")).measures;
    for gait in ["walking", "sprinting", "sneaking"] {
        assert_near(measures[&format!("ratio.{gait}_at_45")], 1.0, 1e-6);
    }
    assert_eq!(measures["out.walking"], measure(&scenario("strafe-45"), "out.walking"));
}

#[test]
fn a_double_jump_needs_a_fresh_press_and_the_ground_in_between() {
    let doubled = |plan| answer(&flat(plan).with_mod("double-jump")).measures;
    let twice = doubled("stj(5) stj(5) stj(20) stj(5) stj(20)");
    assert_near(twice["peak"], 2.0 * 1.2491870787, 1e-9);
    assert_eq!(twice["air_jumps"], 2.0);
    assert_eq!(doubled("hold(j, 30)")["air_jumps"], 0.0);
}

#[test]
fn a_player_who_is_put_on_the_named_block_is_not_called_buried() -> anyhow::Result<()> {
    let recipe = among("", "w", "").with_setting("player.pos", "0,63,0");
    let notes = tickloom_run::Setup::new(&recipe)?.start(Default::default())?.notes()?;
    assert!(notes.iter().any(|note| note.text == "Player: at 0.5, 64, 0.5, set by player.pos."), "{notes:?}");
    Ok(())
}
