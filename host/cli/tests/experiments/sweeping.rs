//! Sweeps over seeds and settings.

use crate::support::Workdir;
use crate::{items, line_after, number};
use serde_json::json;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn each_row_is_the_run_that_its_options_make() {
    let dir = Workdir::new();
    let options = "--seeds 5..7 --vary dragon.crystals=0,10 --vary mod=none,old-dive";
    let sweep = dir.json(&format!("sweep perch {options} --csv runs.csv"));
    assert_eq!(sweep["groups"][1]["settings"], json!({ "dragon.crystals": 0, "mod": "old-dive" }));
    let (table, mut ticks) = (dir.table("runs.csv"), 0.0);
    for line in &table {
        let plugin = if line["mod"] == "none" { "" } else { "--mod old-dive" };
        let (seed, crystals) = (&line["seed"], &line["dragon.crystals"]);
        let run = dir.json(&format!("run perch --seed {seed} --set dragon.crystals={crystals} {plugin}"));
        for (name, value) in run["measures"].as_object().unwrap() {
            assert_eq!(line[name], value.to_string(), "{line:?}");
        }
        ticks += number(&run["ticks"]);
    }
    assert_eq!((table.len(), number(&sweep["runs"]), number(&sweep["ticks"])), (8, 8.0, ticks));
}

#[test]
fn the_extremes_come_with_commands_that_replay_them() {
    let dir = Workdir::new();
    dir.write("my perch.toml", dir.run("scenario show perch").out);
    let words = "sweep 'my perch.toml' --seeds 0..40 --set 'player.pos=30, 0' --by 2000";
    let perch = &dir.json(words)["groups"][0]["measures"]["perch_tick"];
    let text =
        dir.run(words).exits(0).says(&["95% interval", "median", "█", "by tick", "2000 (1:40.00)"]).out;
    for (words, key) in [("Least", "min"), ("Greatest", "max")] {
        assert_eq!(dir.replay(line_after(&text, words))["perch_tick"], perch[key]);
    }
}

#[test]
fn runs_at_the_tick_limit_count_against_the_odds() {
    let dir = Workdir::new();
    let whole = dir.json("sweep perch --seeds 0..60 --by 2000");
    let cut = dir.json("sweep perch --seeds 0..60 --by 2000 --ticks 2000");
    let [whole, perch] = [&whole, &cut].map(|sweep| &sweep["groups"][0]["measures"]["perch_tick"]);
    assert_eq!(perch["by"], whole["by"]);
    assert!(number(&perch["missing"]) > 20.0);
    assert_eq!(cut["at_tick_limit"], perch["missing"]);
}

#[test]
fn runs_that_trap_are_counted_and_the_others_go_on() {
    let dir = Workdir::new();
    let words = "sweep larva --seeds 0..3 --vary limits.fuel=100,100000000";
    let sweep = dir.json(words);
    assert_eq!(json!([sweep["runs"], sweep["failed"], sweep["groups"][1]["failed"]]), json!([6, 3, 0]));
    let text = dir.run(words).exits(0).says(&["3 failed", "limit of 100 instructions"]).out;
    let command = line_after(&text, "3 runs failed").trim().strip_prefix("tickloom ").unwrap();
    dir.run(command).fails_with(&["limit of 100 instructions"]);
    dir.run("sweep larva --seeds 0..3 --set limits.fuel=100").fails_with(&["limit of 100 instructions"]);
}

#[test]
fn one_coordinate_moves_the_player_over_the_ground() {
    let dir = Workdir::new();
    let boxes = "boxes = [{ block = 'stone', from = [4, 64, 0], to = [4, 66, 0] }]";
    dir.write("hill.toml", format!("{}\n{boxes}", dir.run("scenario show jump").out));
    let words =
        "sweep hill.toml --set movement.plan=st --set player.pos.z=0.5 --vary player.pos.x=0.5,4.5,5.1";
    let places = |more: &str| {
        let sweep = dir.json(&format!("{words} {more}"));
        let place = |group: &serde_json::Value| {
            json!([group["measures"]["x"]["mean"], group["measures"]["y"]["mean"], group["player_stranded"]])
        };
        items(&sweep["groups"]).iter().map(place).collect::<Vec<_>>()
    };
    assert_eq!(places(""), [json!([0.5, 64.0, false]), json!([4.5, 67.0, false]), json!([5.1, 67.0, false])]);
    assert_eq!(
        places("--set player.pos.y=64").iter().map(|it| &it[2]).collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn a_player_in_what_a_plugin_builds_is_pointed_out_first() {
    let warnings = |pos| {
        Workdir::new().run(&format!("sweep perch --seed 0 --ticks 5 --set player.pos={pos}")).exits(0).err
    };
    assert!(warnings("-34.5,63,-24.5").contains("inside a block"));
    assert!(!warnings("-34.5,104,-24.5").contains("inside a block"));
}

#[test]
fn every_experiment_says_what_it_assumes() {
    let dir = Workdir::new();
    let scene = dir.run("scenario show perch").out.replace("[world]\n", "[world]\nversion = '1.12.2'\n");
    dir.write("old.toml", scene);
    for words in [
        "sweep old.toml --seeds 0..2",
        "search old.toml --seeds 0..2 --minimize ticks",
        "search old.toml --vary player.pos.x=10,20 --minimize ticks",
    ] {
        let words = format!("{words} --ticks 5 --any-version --set player.mode=creative");
        dir.run(&words).exits(0).says(&["This is a what-if", "in creative mode"]);
        assert!(dir.json(&words)["notes"].to_string().contains("what-if"));
    }
}

#[test]
fn without_a_named_measure_a_table_shows_those_that_change() {
    let text = Workdir::new().run("sweep jump --vary player.yaw=0,30").exits(0).out;
    let head: Vec<_> =
        text.lines().find(|line| line.starts_with("  player.yaw")).unwrap().split_whitespace().collect();
    assert_eq!(head, ["player.yaw", "landing_x", "landing_z", "vx", "vz", "x", "z"]);
}

#[test]
fn the_scenario_or_the_user_names_the_measure_to_show() {
    let dir = Workdir::new();
    let words = "sweep perch --seeds 0..20";
    dir.run(words).exits(0).says(&["\nperch_tick\n"]);
    dir.run(&format!("{words} --set sweep.measure=landing_tick")).exits(0).says(&["\nlanding_tick\n"]);
    dir.run(&format!("{words} --measure strafes")).exits(0).says(&["\nstrafes\n"]);
    dir.run(&format!("{words} --set sweep.measure=strafe")).fails_with(&["did you mean `strafes`"]);
}

#[test]
fn a_killed_sweep_carries_on_to_the_same_bytes() {
    let dir = Workdir::new();
    let words = |out: &str| format!("sweep perch --seeds 0..1500 --jobs 1 --out {out} --force");
    dir.write("resumed", "earlier");
    let mut child =
        dir.command(&words("resumed")).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let journal = || dir.files().into_iter().find(|name| name.ends_with(".part"));
    let has_runs = |name: String| {
        let reader = tickloom_experiments::results::Reader::open(&dir.path(&name));
        reader.is_ok_and(|mut rows| rows.next().is_some_and(|row| row.is_ok()))
    };
    while !journal().is_some_and(has_runs) {
        assert_eq!(child.try_wait().unwrap(), None, "the sweep ended before it could be killed");
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(dir.read("resumed"), b"earlier");

    // As if the kill had come in the middle of a write.
    let journal = journal().unwrap();
    dir.write(&journal, [dir.read(&journal), vec![200, 0, 0, 0, 7]].concat());
    let other = dir.run("sweep perch --seeds 0..5 --out resumed --force").exits(0);
    assert!(!other.err.contains("Resuming"), "another sweep must not take those runs");
    let resumed = dir.run(&words("resumed")).exits(0);
    assert!(resumed.err.contains("Resuming"), "{}", resumed.err);
    assert_eq!(resumed.out, dir.run("sweep perch --seeds 0..1500 --out unbroken").exits(0).out);
    assert!(dir.read("resumed") == dir.read("unbroken"));
    assert_eq!(dir.files(), ["resumed", "unbroken"]);
}

#[test]
fn a_sweep_tells_its_size_first_and_refuses_one_too_large() {
    let dir = Workdir::new();
    let small = dir.run("sweep jump --seeds 0..4 --vary player.yaw=0..3").exits(0);
    assert!(small.err.starts_with("Sweeping 12 runs: 3 settings with seeds 0..4."), "{}", small.err);
    dir.run("sweep perch --seeds 0..1000000 --vary player.pos.x=0..1000 --vary player.pos.z=0..1000")
        .fails_with(&["1000000000000 runs", "--shard"]);
    dir.run("sweep perch --seeds 0..18446744073709551615 --vary dragon.crystals=0,1")
        .fails_with(&["more than 10^19"]);
}

#[test]
fn bad_options_are_refused_before_any_run() {
    let dir = Workdir::new();
    let cases = [
        ("--seeds 1000", "such as 0..1000"),
        ("--seeds 5..5", "leaves out B"),
        ("--seeds -5..5", "from 0 up"),
        ("--jobs 0", "--jobs"),
        ("--shard 3/2", "I from 1 to N"),
        ("--by soon", "not a whole number of ticks"),
        ("--measure perch", "perch_tick"),
        ("--measure ticks", "no plugin has the measure `ticks`"),
        ("--vary dragon.crystals", "then `=`"),
        ("--vary dragon.crystal=1,2", "did you mean `dragon.crystals`"),
        ("--vary dragon.crystals=5..20", "--vary dragon.crystals=19"),
        ("--vary dragon.crystals=1,many", "many"),
        ("--vary dragon.crystals=1 --vary dragon.crystals=2", "varied twice"),
        ("--vary dragon.lift=0.01..0.1", "needs a step"),
        ("--vary player.pos=10,63,5", "put `;` between whole lists"),
        ("--vary mod=none,old-dove", "did you mean `old-dive`"),
        ("--out missing/out", "make its folder first"),
        ("--out same --csv same", "two outputs are both called same"),
    ];
    for (options, phrase) in cases {
        let reply = dir.run(&format!("sweep perch {options}")).fails_with(&[phrase]);
        assert!(!reply.err.contains("Sweeping") && dir.files().is_empty(), "{options}");
    }
}
