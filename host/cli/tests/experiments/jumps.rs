//! A search that a mechanic makes.

use tickloom_testing::Workdir;

#[test]
fn find_jump_answers_first_and_exports_a_macro_that_lands() {
    let dir = Workdir::new();
    let jump = "find-jump --set movement.gap=4.25";
    let found = dir.run(&format!("search {jump} --export cyv=jump.json")).exits(0);
    assert!(found.out.starts_with("Lands on") && found.out.lines().count() <= 40, "{}", found.out);
    assert_eq!(dir.json(&format!("run {jump} --set movement.macro=jump.json"))["measures"]["landed"], 1);
}

#[test]
fn flags_that_a_search_has_no_use_for_are_refused() {
    let dir = Workdir::new();
    dir.run("search find-jump --seeds 0..3").fails_with(&["in one run"]);
    dir.run("search neo --where 'landed=1' --export cyv=jump.json").fails_with(&["writes no files"]);
}
