//! Mothball's words.

use crate::{among, answer, assert_near, assert_refused, assert_says, flat, measure, position};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tickloom_run::{Recording, Setup, ignore};

#[test]
fn programs_give_mothballs_z() {
    for (plan, z) in [
        ("sj(12)", 2.6234314852435587),
        ("sj45(12)", 2.645539114938402),
        ("s45 wj45.sd(12) w45.sd sj sta sa45(10) sj45(12)", 4.368054952541112),
        ("w(2) wj(1,180) sa(11,180) s(2,180) sj(12) sj(12)", 4.030287188677708),
    ] {
        let measures = answer(&flat(plan)).measures;
        assert_near(measures["landing_z"], z, 1e-14);
        assert_eq!(measures["disagreements"], 0.0, "{plan}");
    }
}

#[test]
fn words_press_the_keys_that_they_stand_for() {
    for (words, keys) in [
        ("walk(2) stop SNEAK(3, 10)", "hold(w,2) hold(-) hold(wn,3,10)"),
        ("sj45(3) s45a sprintair45", "hold(wpj) hold(wap,4,45)"),
        ("wj45(3)", "hold(waj,1,45) hold(wa,2,45)"),
        ("-wj45(3) w.a", "hold(sdj,1,45) hold(sd,2,45) hold(a)"),
        ("-sj(3)", "hold(wpj,1,180) hold(wp,2,180)"),
        ("rsj(3)", "hold(wdpj) hold(wp,2)"),
        ("rsj45(3)", "hold(wdpj,1,-45) hold(wdp,2,-45)"),
        ("sp(5, 2)", "hold(j) hold(-) hold(wp,3)"),
        ("fmm(5, delay=2)", "hold(wj) hold(w) hold(wp,3)"),
        ("f(10) turn(5) w(yaw=30) w45", "hold(w,1,30) hold(wa,1,60)"),
        ("r(r(w turn(9), 2) st, 2) r(s, 0)", "w w(1,9) st w(1,18) w(1,27) st"),
        ("var(a, 4) # not (this # w(a / 2, -(a + 1) * 2)", "hold(w,2,-10)"),
        ("var(a, 0) r(r(w(1, a) var(a, a + 5), 2) st, 2)", "w w(1,5) st w(1,10) w(1,15) st"),
        ("s(pitch=0, 5) s(ticks=2, 30)", "s(5) s(2, 30)"),
        ("sa(3, jump=false) s(5, jump=true, air=false)", "sa(3) sj(5)"),
        ("def(a, s) r(a def(a, s(5)), 2)", "s(6)"),
        ("r(w(2.9) outa(-3) var(a) turn(a), 2) w", "w(2) w(2,3) w(1,9)"),
        ("def(go, w(n, to), n, to=20) go(2) go(1, to=5)", "hold(w,2,20) hold(w,1,5)"),
    ] {
        assert_eq!(position(&flat(words)), position(&flat(keys)), "{words}");
    }
}

#[test]
fn a_variable_is_a_setting() {
    let plan = flat("var(yaw, 5) var(twice, 2 * yaw) s(4, twice)");
    assert_eq!(position(&plan.clone().with_setting("movement.var.yaw", 20)), position(&flat("s(4, 40)")));
    assert_refused(&plan.with_setting("movement.var.yam", 20), "no variable `yam`");
}

#[test]
fn a_plan_counts_from_the_start() {
    let elsewhere =
        flat("f(-90) sj(12)").with_setting("player.pos", "100,64,-50").with_setting("player.yaw", 90);
    assert_near(measure(&elsewhere, "landing_z"), 2.6234314852435587, 1e-13);
}

#[test]
fn the_bar_moves_only_the_origin() {
    let barred = answer(&flat("sj(12) zmm | sj(12) b")).measures;
    assert_eq!(barred["z"], measure(&flat("sj(12) sj(12)"), "z"));
    assert_near(
        barred["landing_z"],
        measure(&flat("sj(12) sj(12)"), "landing_z") - 2.6234314852435587,
        1e-14,
    );
    assert_eq!(barred["out.zmm"], 2.6234314852435587 - f64::from(0.6f32));
    assert_eq!(
        (barred["out.xb"], barred["out.zb"]),
        (f64::from(0.6f32), barred["landing_z"] + f64::from(0.6f32))
    );
}

#[test]
fn position_and_velocity_are_set_as_in_mothball() {
    // Its velocity is the last tick's displacement, which it has yet to add and to drag.
    let measures = answer(&flat("w(3) pos(2, 5) v(0, 0.5) st(2)")).measures;
    assert_near(measures["landing_z"], 5.0 + 0.5 + 0.5 * f64::from(0.6f32 * 0.91), 1e-14);
    assert_near(measures["landing_x"], 2.0, 1e-14);
    assert_says(
        &among("{ block = 'stone', from = [0, 64, 3], to = [0, 65, 3] }", "z(3) st", ""),
        "inside a block",
    );
}

#[test]
fn effects_and_the_threshold_can_be_set_by_words() {
    let by_settings = flat("s(9)").with_setting("movement.speed", 2).with_setting("movement.slowness", 1);
    assert_eq!(position(&flat("speed(2) s(9, slow=1)")), position(&by_settings));
    assert_near(measure(&flat("inertia(0.003) stj(12)"), "peak"), 1.2522, 1e-4);
}

#[test]
fn a_plan_that_disagrees_with_the_world_is_told_so() {
    assert_says(
        &flat("sj(14)"),
        "`sj(14)` at column 1 expects the air, but the player is on the ground (2 ticks",
    );
    assert_says(&flat("sj(5) s"), "`s` at column 7 expects the ground");
    assert_says(&flat("s w"), "expects no sprint");
    let ice = "{ block = 'ice', from = [0, 63, 0], to = [0, 63, 9] }";
    assert_says(&among(ice, "w(3)", ""), "expects slipperiness 0.6, but the ground's is 0.98");
    assert_eq!(measure(&among(ice, "w(slip=0.98) slip(0.98) w(3)", ""), "disagreements"), 0.0);
}

#[test]
fn a_mistake_is_pointed_at() {
    for (plan, message) in [
        ("sj(12) sjj(3)", "column 8 of the plan, `sjj` is not a word that is supported; did you mean `sj`?"),
        ("# é # sjj", "    # é # sjj\n          ^^^"),
        ("w\r\nr(s wq, 2)", "line 2, column 5"),
        ("bwmm(1, bwmm(1, s))", "inside a word of its own kind"),
        ("w[wet]", "`wet` is not a modifier"),
        ("zb(4+)", "a number should come here"),
        ("w.wq", "column 3"),
        ("w(3, 45,5)", "one argument too many"),
        ("w(3 45)", "separate arguments with commas"),
        ("r(w, 1.5)", "whole number"),
        ("w(-1)", "must be from 0"),
        ("sj(12", "never closed"),
        ("w(1, NaN)", "not a finite number"),
        ("f(0/0)", "must be a finite number"),
        ("vz(1000)", "from -100 to 100"),
        ("repeat(w)", "`times` is missing"),
        ("r(r(w, 100000), 100000)", "limit of 100000000 ticks"),
        ("r(r(f(1), 100000), 100000)", "take no tick"),
        ("var(a, 0) r(var(a, a + 1), 1000000)", "limit of 100000 words"),
        ("def(a, a) a", "cannot use itself"),
    ] {
        assert_refused(&flat(plan), message);
    }
    let doubling: String = (0..25).map(|level| format!("def(a{}, a{level} a{level}) ", level + 1)).collect();
    assert_refused(&flat(&format!("def(a0, sj45(12, 1)) {doubling} a25")), "limit of 100000 words");
}

#[test]
fn no_plan_makes_the_plugin_trap() {
    let setup = Setup::new(&flat("")).unwrap();
    let words = r"(r|def|var|a|w|sj45|sp|hold|zb|b|v|z|f|outvz|bwmm|poss|il|taps|aq|stfj|print|func|code=|\[|\]|web|\{|\}|\*|\x22|over=|-|\.|\||#|é|\n| |, ?|\(|\(|\)|\)|[0-3]|=){0,14}";
    let config =
        Config { cases: 1500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() };
    proptest!(config, |(plan in words)| {
        let setup = setup.with_settings(&[("movement.plan", plan)]).unwrap();
        if let Err(error) = setup.start(Recording::text()).and_then(|mut run| run.finish(&mut ignore)) {
            prop_assert!(error.fault().is_none_or(|fault| fault.is_refusal), "{error:#}");
            prop_assert!(format!("{error:#}").contains("column"), "{error:#}");
        }
    });
}
