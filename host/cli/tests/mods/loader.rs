//! `mod list`, `mod info`, and what loads together.

use crate::support::{Workdir, fixture};
use serde_json::{Value as Json, json};

fn chain(list: &Json, hook: &str) -> Json {
    list["hooks"].as_array().unwrap().iter().find(|it| it["hook"] == hook).unwrap()["mods"].clone()
}

#[test]
fn info_shows_hooks_settings_commands_and_measures() {
    let dir = Workdir::new();
    dir.run("mod info dragon").exits(0).says(&[
        "landing-roll",
        "Whether to land",
        "dragon.pillars (flag",
        "perch_tick",
    ]);
    dir.run("mod info old-dive")
        .exits(0)
        .says(&["old-dive.lift (float, 0 to 10, default 0.1)", "dragon ^0.1"]);
    dir.run("mod info host").exits(0).says(&["player.pos", "fill: "]);
    let info = dir.json("mod info old-dive");
    assert_eq!((&info["hooks"], &info["settings"]["lift"]["default"]), (&json!(["flight"]), &json!(0.1)));
    dir.run("mod info old-dove").fails_with(&["did you mean `old-dive`"]);
    dir.run("mod list").exits(0).says(&["old-dive", "spawning", "observer"]);
}

#[test]
fn chains_follow_before_and_after_and_then_ids() {
    let dir = Workdir::new();
    dir.bystander("a", "after = ['c']")
        .bystander("b", "")
        .bystander("c", "")
        .bystander("d", "before = ['b']");
    for mods in ["--mod mods", "mods", "perch --mod mods/d.wasm --mod mods/b.wasm --mod mods"] {
        let list = dir.json(&format!("mod list {mods} --mod old-dive"));
        assert_eq!(chain(&list, "landing-roll"), json!(["c", "a", "d", "b"]));
        assert_eq!(chain(&list, "flight"), json!(["old-dive"]));
    }
    dir.run("mod list mods").exits(0).says(&["c → a → d → b → vanilla"]);
}

#[test]
fn a_mod_that_replaces_goes_last_unless_the_scenario_says_otherwise() {
    let dir = Workdir::new();
    dir.bystander("a", "replaces = ['landing-roll']").bystander("b", "").bystander("c", "");
    assert_eq!(chain(&dir.json("mod list mods"), "landing-roll"), json!(["b", "c", "a"]));
    let list = |order: &str| {
        dir.put("it.toml", format!("plugins = ['dragon']\norder = {order}"))
            .run("mod list it.toml --mod mods --json")
    };
    assert_eq!(chain(&list("['c', 'b']").exits(0).json(), "landing-roll"), json!(["c", "b", "a"]));
}

#[test]
fn a_default_needs_its_plugin_and_a_valid_value() {
    let dir = Workdir::new();
    let run = |keys: &str| dir.bystander("a", keys).run("run perch --ticks 1 --mod mods");
    run("defaults.dragon.health = 475").fails_with(&["`dragon` is not under `depends`"]);
    run("depends.dragon = '0.1'\ndefaults.dragon.helth = 475")
        .fails_with(&["`a`", "did you mean `dragon.health`"]);
    run("depends.dragon = '0.1'\ndefaults.dragon.health = -1").fails_with(&["`a`", "dragon.health"]);
    dir.bystander("b", "depends.dragon = '0.1'\ndefaults.dragon.health = 300");
    run("depends.dragon = '0.1'\ndefaults.dragon.health = 475").fails_with(&["`a`", "`b`", "dragon.health"]);
}

#[test]
fn every_problem_is_reported_at_once_with_a_fix() {
    let dir = Workdir::new();
    dir.bystander("lonely", "depends = { absent = '1' }")
        .bystander("picky", "depends = { lonely = '2' }")
        .bystander("hostile", "breaks = { picky = '<2' }")
        .bystander("hen", "before = ['egg']\nreplaces = ['landing-roll']")
        .bystander("egg", "before = ['hen']\nreplaces = ['landing-roll']");
    for command in ["mod list", "run perch", "mod bisect perch"] {
        dir.run(&format!("{command} --mod mods")).fails_with(&[
            "5 problems",
            "`lonely` needs `absent` ^1, which is not loaded; add it with --mod",
            "`picky` needs `lonely` ^2, but 1.2.0 is loaded; use a version",
            "`hostile` breaks with `picky` <2, and 1.2.0 is loaded; leave one",
            "`egg` and `hen` both replace `landing-roll`; leave one out",
            "the order has a cycle",
        ]);
    }
}

#[test]
fn a_provider_meets_a_dependency() {
    let dir = Workdir::new();
    dir.bystander("fork", "provides = { library = '3.1.0' }");
    dir.bystander("client", "depends = { library = '3' }\nafter = ['library']");
    assert_eq!(chain(&dir.json("mod list mods"), "landing-roll"), json!(["fork", "client"]));
    dir.bystander("library", "").run("mod list mods").fails_with(&["are both `library`"]);
}

#[test]
fn every_file_that_cannot_load_is_named() {
    let dir = Workdir::new();
    dir.bystander("future", "api = '0.9'").bystander("fine", "").put("mods/torn.wasm", "\0asm");
    dir.run("run perch --mod mods").fails_with(&["`future` was built for API 0.9", "torn.wasm"]);
}

#[test]
fn as_many_mods_as_a_run_takes_can_stand_on_every_hook() {
    let dir = Workdir::new();
    let keys = format!("hooks = {}", dir.json("mod info dragon")["hooks"]);
    for number in 0..126 {
        dir.relabel(&fixture("dragon"), &format!("m{number}"), &keys);
    }
    let digest = |mods: &str| dir.json(&format!("run perch --ticks 650 {mods}"))["digest"].clone();
    assert_eq!(digest("--mod mods"), digest(""));
    dir.run("run perch --mod mods --mod old-dive").fails_with(&["limited to 128 plugins"]);
}

#[test]
fn a_wrong_answer_names_the_mods_on_its_hook() {
    let dir = Workdir::new();
    dir.relabel(&fixture("dragon"), "idle", "hooks = ['origin']").bystander("elsewhere", "");
    let run = "perch --mod mods --mod moved-origin --set moved-origin.x=29999999";
    dir.run(&format!("run {run}")).fails_with(&["The mods on that hook are `idle`, `moved-origin`;"]);
    dir.run(&format!("mod bisect {run}")).exits(1).says(&["With `moved-origin` alone"]);
}

#[test]
fn a_project_in_a_mods_folder_is_never_built_unasked() {
    let dir = Workdir::new();
    dir.run("mod new mods/stranger").exits(0);
    dir.run("run perch --mod mods").fails_with(&["has not been built", "tickloom mod build mods/stranger"]);
}

#[test]
fn vanilla_runs_without_the_settings_that_a_scenario_has_for_the_mod() {
    let dir = Workdir::new();
    let perch = dir.run("scenario show perch").exits(0).out;
    dir.write("mine.toml", format!("{perch}\n[settings]\nold-dive.lift = 0.01\n"));
    dir.run("diff mine.toml --mod old-dive --ticks 200").exits(0);
    dir.run("diff mine.toml --mod old-dive --ticks 200 --set old-dive.lift=0.2").exits(1);
}
