//! `diff` of two set-ups, and with tables and logs from the game.

use crate::support::{Workdir, fixture, repository};
use serde_json::{Value as Json, json};

fn parting(dir: &Workdir, words: &str) -> Json {
    dir.run(&format!("diff {words} --json")).exits(1).json()["first_divergence"].clone()
}

#[test]
fn only_a_change_that_mattered_is_named() {
    let dir = Workdir::new();
    let causes = |words: &str| parting(&dir, words)["causes"].to_string();
    // `ranked` changes a waypoint in tick 1, but the origin has moved everything before.
    let found = causes("perch --mod ranked --mod moved-origin");
    assert!(
        found.contains("`moved-origin`, in the hook `origin`") && !found.contains("`ranked`, in"),
        "{found}"
    );
    let found = causes("perch --mod ranked --mod-b old-dive --phases");
    assert!(found.contains("`old-dive`, in") && !found.contains("`ranked`, in"), "{found}");
    let found = causes("perch --mod old-dive --set-b old-dive.lift=0.2");
    assert!(found.contains("to 0.2"), "{found}");
    // A trace has no record of a busy hook.
    let found = causes(&format!("farm --ticks 50 --mod modern-start-height --mod '{}'", fixture("spawning")));
    assert!(found.contains("in the hook `start-cell`") && !found.contains("fixture`, in"), "{found}");
}

#[test]
fn phases_and_a_tolerance_let_small_differences_pass() {
    let dir = Workdir::new();
    let sides = "perch --ticks 700 --set-b dragon.lift=0.0100000001";
    assert_eq!(parting(&dir, sides)["tick"], 1);
    dir.run(&format!("diff {sides} --phases")).exits(0);
    let late = "larva --set-b larva.fuse=22 --phases";
    assert_eq!(parting(&dir, &format!("{late} --tolerance 1"))["field"], "phase");
    dir.run(&format!("diff {late} --tolerance 2")).exits(0);
    let moved = "jump --set-b player.pos=0.001,64,0 --tolerance";
    assert_eq!(parting(&dir, &format!("{moved} 0.0009"))["tick"], 0);
    dir.run(&format!("diff {moved} 0.0011")).exits(0);
}

#[test]
fn our_own_exports_are_the_same_as_their_run() {
    let dir = Workdir::new();
    dir.run("run perch --ticks 800 --trace t").exits(0);
    dir.run("export t -o all.csv").exits(0);
    dir.run("export t --kind body -o bodies.csv").exits(0);
    dir.write("all.jsonl", dir.run("export t").exits(0).out);
    for sides in ["perch all.csv", "t bodies.csv", "all.jsonl t", "all.csv all.jsonl"] {
        assert_eq!(dir.json(&format!("diff {sides}"))["ticks"][1], 800, "{sides}");
    }
    assert_eq!(parting(&dir, "perch bodies.csv --mod old-dive")["tick"], 1);
    assert_eq!(parting(&dir, "perch all.csv --mod always-perch --phases")["field"], "phase");
}

#[test]
fn a_recording_of_the_game_matches_until_it_is_changed() {
    let dir = Workdir::new();
    let rows = "tick,phase,x,yaw,rng\n\
        1,0,0.044038082052415106,132.75,222641567763235\n\
        2,HOLDING_PATTERN,0.12544953275205417,138.68303,95089727165973\n\
        3,HoldingPattern (#0),0.23606849967203836,146.26567,42352545269591\n";
    let seeded = "perch-flat --set streams.dragon=211864642 --set dragon.yaw=129.25 --set dragon.head_yaw=2.5 java.csv";
    let spreadsheet = format!("\u{feff}{}", rows.replace(',', ";").replace('.', ",").replace('\n', "\r\n"));
    for text in [rows, &spreadsheet] {
        let same = dir.write("java.csv", text).json(&format!("diff {seeded}"));
        assert_eq!(same["compared"], json!(["phase", "rng", "x", "yaw"]));
    }
    dir.write("java.csv", rows.replace("138.68303", "138.68304"));
    dir.run(&format!("diff {seeded}")).exits(1).says(&["in tick 2", "`yaw`", "line 3 of java.csv"]);
    dir.run(&format!("diff {seeded} --tolerance 1e-4")).exits(0);
    dir.write("java.csv", rows.replace("yaw", "jaw"))
        .run(&format!("diff {seeded}"))
        .says(&["did you mean `yaw`"]);

    let recorded = repository().join("guest/dragon/recordings/scenarios/07-melee.trace.csv.gz");
    assert_eq!(parting(&dir, &format!("perch '{}'", recorded.display()))["tick"], 1);
}

#[test]
fn a_faulty_table_is_refused_at_its_line() {
    let dir = Workdir::new();
    for (text, cause) in [
        ("tick,x\n2,0\n1,0", "t:3: tick 1 comes after tick 2"),
        ("sep=;\nMy fight\n\ntick;x\n2;0\n1;0", "t:6: tick 1 comes after tick 2"),
        ("tick,x\n1,0\n2", "t:3: the row has 1 cells"),
        ("tick,x\none,0", "t:2: the tick `one`"),
        ("{\"tick\": 1}\n{\"tick\"", "t:2: each line must be one JSON object"),
        ("tick,posX\n1,0", "nothing in t can be compared"),
        ("tick,x\n", "has no rows"),
        ("time,x\n1,0", "no CSV or JSON Lines file with a `tick`"),
    ] {
        dir.write("t", text).run("diff perch t").fails_with(&[cause]);
    }
}

/// A singleplayer log that begins just before midnight. Each change is its second and its phase.
fn log(changes: &[(u32, &str)]) -> String {
    let lines =
        [(0, "Hover (#10)"), (0, "HoldingPattern (#0)")].iter().chain(changes).map(|(second, phase)| {
            let time = (86_390 + second) % 86_400;
            let stamp = format!("[{:02}:{:02}:{:02}]", time / 3600, time / 60 % 60, time % 60);
            let line = |thread| {
                format!("{stamp} [{thread} thread/INFO]: [CHAT] The dragon is now in phase {phase}\n")
            };
            line("Server") + &line("Render")
        });
    lines.collect()
}

#[test]
fn a_log_is_held_against_the_rules() {
    let dir = Workdir::new();
    let check = |changes: &[(u32, &str)], more: &str| {
        dir.write("latest.log", log(changes)).run(&format!("diff perch-flat latest.log --ticks 5000 {more}"))
    };
    let perch = [(200, "LandingApproach (#2)"), (206, "Landing (#3)"), (216, "SittingScanning (#6)")];
    check(&perch, "").exits(0).says(&["could give this fight", "200 s"]);
    check(&perch, "--mod always-perch").exits(1).says(&["latest.log:3:", "too late"]);

    let odd = [(30, "SittingAttacking (#7)"), (50, "SittingFlaming (#5)"), (53, "Takeoff (#4)")];
    let stays = check(&odd, "--json").exits(1).json()["stays"].clone();
    let remarks =
        Vec::from_iter(stays.as_array().unwrap().iter().map(|stay| stay["remark"].as_str().unwrap()));
    let expected = [
        "HoldingPattern never leads to SittingAttacking",
        "too long: SittingAttacking lasts 2 s at most",
        "only if a player brings it about",
        "the log does not tell its end",
    ];
    assert_eq!(remarks, expected);

    dir.write("latest.log", log(&[(5, "<b>&Odd (#12)")]))
        .run("view perch latest.log --ticks 100 -o page.html")
        .exits(0);
    let page = String::from_utf8(dir.read("page.html")).unwrap();
    assert!(page.contains("<svg") && page.contains("&lt;b&gt;&amp;Odd") && !page.contains("<b>&"), "{page}");
    dir.run("diff jump latest.log").fails_with(&["no plugin of jump reads those"]);
}
