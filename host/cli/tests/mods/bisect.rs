//! `mod bisect`

use crate::support::Workdir;
use serde_json::json;

fn crowd() -> Workdir {
    let dir = Workdir::new();
    for id in ["a", "m", "z"] {
        dir.bystander(id, "");
    }
    dir
}

#[test]
fn finds_the_mod_that_parts_from_vanilla_with_what_it_needs() {
    let dir = crowd();
    dir.run("mod bisect perch-flat --ticks 700 --mod mods").exits(0).says(&["Nothing goes wrong"]);
    dir.relabel("always-perch", "guilty", "hooks = ['landing-roll']\ndepends = { z = '1' }");
    let found = dir.run("mod bisect perch-flat --ticks 700 --mod mods --json").exits(1).json();
    assert_eq!((&found["mods"], &found["is_smallest"]), (&json!(["guilty", "z"]), &json!(true)));
}

#[test]
fn finds_two_mods_that_fail_a_test_only_together() {
    let dir = crowd();
    let perch_tick =
        |mods: &str| dir.json(&format!("run perch {mods}"))["measures"]["perch_tick"].as_u64().unwrap();
    let both = perch_tick("--mod always-perch --mod old-dive");
    let singly = ["", "--mod always-perch", "--mod old-dive"].map(perch_tick);
    assert!(singly.iter().all(|&tick| tick > both), "{both} and {singly:?}");
    dir.write(
        "slow.toml",
        format!("scenario = 'perch'\n[[expect]]\nmeasure = 'perch_tick'\nmin = {}", both + 1),
    );
    dir.run("mod bisect --test slow.toml --mod mods --mod always-perch --mod old-dive")
        .exits(1)
        .says(&["With `always-perch` and `old-dive` together, perch_tick is"]);

    dir.write("never.toml", "scenario = 'perch'\n[[expect]]\nphase = 'Landing'\nby = 1");
    dir.run("mod bisect --test never.toml --mod mods").fails_with(&["with none of these mods"]);
}
