//! A narrowed mod is called for its own subjects only, whatever other mods ask for.

use crate::support::{Workdir, fixture};
use crate::versions::released;
use serde_json::Value as Json;

/// The digest, which is the same direct and probed, and the calls of the mod `narrow`.
#[track_caller]
fn digest_and_calls(dir: &Workdir, run: &str) -> (Json, u64) {
    let direct = dir.json(&format!("run {run} --mod mods"));
    let probed = dir.json(&format!("run {run} --mod mods --profile"));
    assert_eq!(direct["digest"], probed["digest"], "{run}");
    let costs = probed["profile"].as_array().unwrap().iter().filter(|cost| cost["plugin"] == "narrow");
    (direct["digest"].clone(), costs.map(|cost| cost["calls"].as_u64().unwrap()).sum())
}

/// `code` changes every call that it gets, so a call too many shows in the digest.
fn assert_narrows(mechanic: &str, run: &str, code: &str, keys: &str, [hook, own, other]: [&str; 3]) {
    let dir = Workdir::new();
    let with = |id: &str, code: &str, used: &str, keys: &str| {
        dir.relabel(code, id, &format!("hooks = ['{used}']\n{keys}"));
        digest_and_calls(&dir, run)
    };
    let everywhere = with("narrow", code, hook, keys);
    let alone = with("narrow", code, &format!("{hook}:{own}"), keys);
    assert!(alone.1 > 0 && alone.0 != everywhere.0, "{hook}");
    assert_eq!(with("a-first", &fixture(mechanic), &format!("{hook}:{other}"), ""), alone, "{hook}");
    assert_eq!(with("z-last", &fixture(mechanic), hook, ""), alone, "{hook}");
}

#[test]
fn by_a_phase_in_the_argument() {
    // Between them these pass numbers, lists and texts, and answer with a number, a record and a list.
    for (hook, own, other) in
        [("flight", "LandingApproach", "HoldingPattern"), ("route", "HoldingPattern", "LandingApproach")]
    {
        let run = format!("perch --ticks 1500 --mod always-perch --set narrow.bend={hook}");
        assert_narrows("dragon", &run, &fixture("dragon"), "", [hook, own, other]);
    }
}

#[test]
fn a_mod_of_the_first_release() {
    let keys = "settings.lift = { type = 'float', default = 0.1, help = 'Lift.' }";
    let hook = ["flight", "Landing", "HoldingPattern"];
    assert_narrows("dragon", "perch --ticks 2500 --mod always-perch", &released("old-dive.wasm"), keys, hook);
}

#[test]
fn by_a_phase_that_the_mechanic_selects() {
    let run = "larva --ticks 100 --set narrow.bend=step";
    assert_narrows("larva", run, &fixture("larva"), "", ["step", "Advancing", "Turning"]);
}

#[test]
fn by_the_mob_that_an_earlier_mod_passes_on() {
    let dir = Workdir::new();
    dir.put(
        "desert.toml",
        "plugins = ['spawning', 'desert-husks']
        [stop]
        ticks = 20
        [world]
        players = [{ pos = [8.5, 5, 8.5] }]
        layers = [{ block = 'sand', from = 0, to = 4 }]
        biomes = [{ biome = 'desert', from = [-200, -200], to = [200, 200] }]",
    );
    // This one refuses zombies, and so the husks that `desert-husks` passes on as zombies.
    let husks = |mob: &str| {
        let keys = format!("hooks = ['mob-rule:{mob}']\nafter = ['desert-husks']");
        dir.relabel(&fixture("spawning"), "narrow", &keys);
        let run = "desert.toml --set world.day_time=18000 --set narrow.bend=mob-rule";
        let calls = digest_and_calls(&dir, run).1;
        (
            dir.json(&format!("run {run} --mod mods"))["measures"]["spawns.husk"].as_f64() > Some(0.0),
            calls > 0,
        )
    };
    assert_eq!(husks("zombie"), (false, true));
    assert_eq!(husks("husk"), (true, false));
}

#[test]
fn every_mechanic_refuses_a_narrowing_that_it_does_not_know() {
    for (mechanic, scenario, used, advice) in [
        ("dragon", "perch", "action:Landng", "did you mean `Landing`?"),
        ("dragon", "perch", "landing-roll:Landing", "cannot be narrowed"),
        ("larva", "larva", "step:Advancng", "did you mean `Advancing`?"),
        ("larva", "larva", "blast:Fusing", "cannot be narrowed"),
        ("spawning", "farm", "despawn:Zombie", "did you mean `zombie`?"),
        ("movement", "jump", "jump:Ground", "cannot be narrowed"),
    ] {
        let dir = Workdir::new();
        // A mod on the whole hook must not hide the mistake.
        let hook = used.split(':').next().unwrap();
        dir.relabel(&fixture(mechanic), "whole", &format!("hooks = ['{hook}']"));
        dir.relabel(&fixture(mechanic), "slip", &format!("hooks = ['{used}']"));
        dir.run(&format!("run {scenario} --mod mods --ticks 5"))
            .fails_with(&[&format!("the manifest of `slip` lists the hook `{used}`"), advice]);
    }
}
