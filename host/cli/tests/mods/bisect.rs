//! `mod bisect`

use crate::support::Desk;
use serde_json::json;

fn crowd() -> Desk {
    let desk = Desk::new();
    for id in ["a", "m", "z"] {
        desk.bystander(id, "");
    }
    desk
}

#[test]
fn finds_the_mod_that_parts_from_vanilla_with_what_it_needs() {
    let desk = crowd();
    desk.run("mod bisect perch --ticks 700 --mod mods").exits(0).says(&["Nothing goes wrong"]);
    desk.relabel("always-perch", "guilty", "hooks = ['landing-roll']\ndepends = { z = '1' }");
    let found = desk.run("mod bisect perch --ticks 700 --mod mods --json").exits(1).json();
    assert_eq!((&found["mods"], &found["is_smallest"]), (&json!(["guilty", "z"]), &json!(true)));
}

#[test]
fn finds_two_mods_that_fail_a_test_only_together() {
    let desk = crowd();
    let perch_tick =
        |mods: &str| desk.json(&format!("run perch {mods}"))["measures"]["perch_tick"].as_u64().unwrap();
    let both = perch_tick("--mod always-perch --mod old-dive");
    let singly = ["", "--mod always-perch", "--mod old-dive"].map(perch_tick);
    assert!(singly.iter().all(|&tick| tick > both), "{both} and {singly:?}");
    desk.write(
        "slow.toml",
        format!("scenario = 'perch'\n[[expect]]\nmeasure = 'perch_tick'\nmin = {}", both + 1),
    );
    desk.run("mod bisect --test slow.toml --mod mods --mod always-perch --mod old-dive")
        .exits(1)
        .says(&["With `always-perch` and `old-dive` together, perch_tick is"]);

    desk.write("never.toml", "scenario = 'perch'\n[[expect]]\nphase = 'Landing'\nby = 1");
    desk.run("mod bisect --test never.toml --mod mods").fails_with(&["with none of these mods"]);
}
