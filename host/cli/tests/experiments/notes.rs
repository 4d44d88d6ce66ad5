//! Warnings and assumptions reach the user through every command, once each.

use crate::items;
use tickloom_testing::Workdir;

#[test]
fn what_a_run_warns_of_is_passed_on_once() {
    let dir = Workdir::new();
    let options = "perch --set stop.phase=Sittin --set stop.ticks=30";
    let warning = "before anything entered the phase `Sittin`";
    dir.json(&format!("sweep {options} --seeds 0..4 --out runs"));
    for command in [
        format!("run {options}"),
        format!("sweep {options} --seeds 0..4"),
        format!("sweep {options} --vary dragon.crystals=0,10"),
        format!("search {options} --seeds 0..4 --where strafes<9"),
        format!("search {options} --vary dragon.crystals=0,10 --minimize strafes --runs 20"),
        format!("diff {options} --mod old-dive"),
        "merge runs".to_owned(),
        "diff runs runs".to_owned(),
    ] {
        let text = dir.run(&command);
        assert_eq!((text.out + &text.err).matches(warning).count(), 1, "{command}");
        let json = dir.run(&format!("{command} --json")).json();
        let notes = items(&json["notes"]).iter().filter(|note| note.as_str().unwrap().contains(warning));
        assert_eq!(notes.count(), 1, "{command}");
    }
    let console = dir.run_with_input(&format!("console {options}"), "run\nreport").exits(0);
    assert_eq!(console.out.matches(warning).count(), 1);
}

#[test]
fn a_note_says_in_how_many_runs_it_holds() {
    let sweep = "sweep perch --seeds 0..3 --vary stop.ticks=30,100000";
    Workdir::new().run(sweep).exits(0).says(&["In 3 of 6 runs: The run reached its last tick"]);
}

#[test]
fn the_plugins_warnings_and_assumptions_come_once() {
    for (options, note) in [
        ("perch --ticks 50 --set player.mode=creative", "creative mode"),
        ("jump --ticks 5", "The run stops before the plan ends"),
        ("jump --set movement.plan='s w'", "The plan disagrees with the world"),
        ("farm --ticks 50", "The rules are vanilla 1.8's"),
    ] {
        let sweep = Workdir::new().run(&format!("sweep {options} --seeds 0..3")).exits(0);
        assert_eq!(sweep.out.matches(note).count(), 1, "{}", sweep.out);
    }
}

#[test]
fn assumptions_that_differ_do_not_bury_the_answer() {
    let dir = Workdir::new();
    let sweep =
        |values: &str| dir.run(&format!("sweep one-cycle --ticks 2 --vary dragon.beds={values}")).exits(0);
    sweep("4,5").says(&["In 1 of 2 runs: dragon: The player has 4 beds"]);
    let many = sweep("1..=9").says(&["The set-up is at the fountain's bowl", "more notes than these"]);
    assert!(!many.out.contains("The player has"), "{}", many.out);
}
