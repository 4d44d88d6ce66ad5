//! `diff` on two files of results.

use crate::support::{Workdir, fixture};
use crate::{assert_near, items, line_after, number};
use serde_json::json;

#[test]
fn a_mod_shifts_its_measure_its_phases_and_their_odds() {
    let dir = Workdir::new();
    let sweeps = ["--out a", "--mod always-perch --out b"]
        .map(|it| dir.json(&format!("sweep perch --seeds 0..50 {it}")));
    let [a, b] = sweeps.map(|sweep| number(&sweep["groups"][0]["measures"]["perch_tick"]["mean"]));
    let diff = dir.run("diff a b --json").exits(1).json();
    let (group, perch) = (&diff["groups"][0], &diff["groups"][0]["measures"]["perch_tick"]);
    assert_eq!(json!([diff["same"], diff["pairs"], perch["clear"]]), json!([false, 50, true]));
    assert_near(&perch["difference"], b - a, 1e-6);
    assert!(number(&perch["ci95"][1]) < 0.0);

    let by_phase: f64 = items(&group["phases"]).iter().map(|it| number(&it["ticks"]["difference"])).sum();
    assert_near(&group["ticks"]["difference"], by_phase, 1e-6);
    let landing = items(&group["phase_changes"]).iter().find(|it| it["to"] == "LandingApproach").unwrap();
    assert!(number(&landing["odds"][0]) < 0.3 && landing["odds"][1] == 1.0, "{landing}");

    let text =
        dir.run("diff a b").exits(1).says(&["B - A", "Ticks per phase", "HoldingPattern > StrafePlayer"]).out;
    let first = &diff["first_divergence"];
    assert_eq!(
        dir.replay(line_after(&text, "The runs differ"))[first["field"].as_str().unwrap()],
        first["a"]
    );
}

#[test]
fn a_mod_that_changes_nothing_gives_the_same_results() {
    let dir = Workdir::new();
    dir.json("sweep perch --seeds 0..12 --out a");
    dir.json(&format!("sweep perch --seeds 4..14 --mod '{}' --out b", fixture("dragon")));
    let diff = dir.json("diff a b");
    let found = json!([diff["same"], diff["first_divergence"], diff["pairs"], diff["unpaired"]]);
    assert_eq!(found, json!([true, null, 8, [4, 2]]));
    dir.run("diff a b")
        .exits(0)
        .says(&["4 runs of A and 2 runs of B have no partner", "the same, in all 8 pairs"]);
}

#[test]
fn a_closed_pipe_hides_no_difference_and_ends_no_script() {
    let dir = Workdir::new();
    dir.write("script", "help\n".repeat(20) + "save saved");
    for (words, code) in [("diff perch --mod old-dive --ticks 5", 1), ("console larva", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let script = std::fs::File::open(dir.path("script")).unwrap();
        assert_eq!(dir.command(words).stdin(script).stdout(writer).status().unwrap().code(), Some(code));
    }
    assert_eq!(dir.files(), ["saved", "script"]);
}

#[test]
fn what_cannot_be_paired_is_refused() {
    let dir = Workdir::new();
    dir.json("sweep jump --seeds 0..2 --out a");
    dir.json("sweep jump --seeds 2..4 --out later");
    dir.json("sweep jump --seeds 0..2 --vary player.yaw=0,1 --out varied");
    dir.json("run jump --trace trace");
    dir.run("diff a later").fails_with(&["no run in common", "--seeds"]);
    dir.run("diff a varied").fails_with(&["do not vary the same settings"]);
    dir.run("diff a trace").fails_with(&["trace is not a file of results"]);
    dir.run("diff trace a").fails_with(&["trace is not a file of results"]);
    dir.run("diff a").fails_with(&["name a second"]);
}
