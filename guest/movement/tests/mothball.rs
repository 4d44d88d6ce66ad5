//! What Mothball's own cases, which the test `reference` runs, do not show.

use crate::{among, answer, as_typed, assert_near, assert_refused, assert_says, flat, measure, position};
use tickloom_run::{Recipe, Recording, Setup, ignore};

fn names_mothballs_figure(recipe: &Recipe) -> bool {
    answer(recipe).lines.iter().any(|line| line.starts_with("As Mothball"))
}

#[test]
fn in_jump_the_plan_decides_the_ground_and_elsewhere_the_blocks_do() {
    let drop = "s(5) | sj(14) zb";
    let measures = answer(&as_typed(drop)).measures;
    assert_near(measures["out.zb"], 4.742983, 1e-6);
    assert_eq!((measures["y"], measures["disagreements"]), (63.0, 0.0));
    assert_near(measure(&among("", drop, ""), "out.zb"), 4.844903, 1e-6);
    assert_eq!(measure(&as_typed("sj(9) s"), "y"), 65.0);
    assert_eq!(measure(&as_typed("sj(2) sj(2) s"), "y"), 64.0);
    assert_eq!(measure(&as_typed("sj(14) hold(w)"), "y"), 64.0);
}

#[test]
fn a_mod_that_changes_nothing_leaves_the_plans_ground_alone() {
    let recipe = as_typed("sj(14) s(2) sj(9) sn(3) sj(2) s[web](2) bwmm(1, sj45(12))");
    assert_eq!(position(&recipe.clone().with_mod(&tickloom_testing::fixture("movement"))), position(&recipe));
}

#[test]
fn mothball_is_named_only_beside_its_own_figures() {
    assert!(names_mothballs_figure(&as_typed("s(5) sj(14)")));
    let others = [
        flat("s(5) sj(14)"),
        as_typed("s w"),
        as_typed("sa[ladder](9)"),
        as_typed("version(\"1.16\") s"),
        as_typed("taps(w) speedreq"),
        as_typed("s").with_setting("movement.speed", 1),
        as_typed("s").with_setting("player.yaw", 10),
        as_typed("s").with_mod("no-strafe-bonus"),
    ];
    assert_eq!(others.each_ref().map(names_mothballs_figure), [false; 8]);
}

#[test]
fn the_dialect_chooses_where_the_two_clash() {
    let spoken = |plan, dialect| as_typed(plan).with_setting("movement.dialect", dialect);
    assert_eq!(position(&as_typed("v(0, 0.2) w")), position(&spoken("v(0, 0.2) w", "bot")));
    assert_refused(&spoken("v(0, 0.2) w", "app"), "the bot does");
    assert_refused(&spoken("w[web]", "bot"), "the app does");
    assert_eq!(position(&spoken("w(-3)", "bot")), position(&as_typed("-w(3)")));
    assert_eq!(position(&as_typed("aq(9) s(1, 0) s")), position(&as_typed("s s(1, 9)")));
    assert_says(
        &as_typed("s zb(far) zb(4)"),
        "far: a gap of 0.600000024 along z\nTick 1, zb: a gap of 4 - 3.399999976",
    );
}

#[test]
fn physics_that_no_version_has_is_refused_by_name() {
    for (plan, message) in [
        ("fastmath s", "`fastmath` asks for a sine table"),
        ("sndel(true) sn", "`sndel` with the rest of 1.8.9"),
        ("s version(\"1.16\") s", "no version of the game turns into another"),
        ("version(\"1.20\") s", "from 1.21.5 inputs are shaped anew"),
        ("inertia(0) taps(w)", "does not come to rest"),
        ("macro(\"a\", \"cyv\")", "--export"),
    ] {
        assert_refused(&as_typed(plan), message);
    }
    assert_says(&as_typed("version(\"26.2\") sdel(false) sai(false) s"), "by the rules of 26.2");
}

#[test]
fn a_run_saved_among_the_new_words_carries_on_with_the_same_bits() {
    let recipe = as_typed("taps(w) tq(3, 4, 5) s(2) outz var(d) poss(sj(14, d), 0.05) bwmm(1, stfj(12)) zb");
    let expected = answer(&recipe);
    let mut run = Setup::new(&recipe).unwrap().start(Recording::text()).unwrap();
    for tick in 0..35 {
        let file = tempfile::NamedTempFile::new().unwrap();
        run.advance_to(tick, &mut ignore).unwrap();
        run.save(&mut file.as_file()).unwrap();
        let resumed = answer(&recipe.clone().with_world(file.path()));
        assert_eq!(
            (resumed.measures, resumed.lines),
            (expected.measures.clone(), expected.lines.clone()),
            "saved at {tick}"
        );
    }
}

#[test]
fn a_repeat_is_its_words_written_out() {
    let [repeated, written, never] =
        ["r(w(3) ss(1), 2)", "w(3) ss(1) w(3)", "w(6)"].map(|plan| position(&as_typed(plan)));
    assert!(repeated == written && repeated != never);
}
