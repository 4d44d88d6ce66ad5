//! The console, driven by scripts on standard input.

use crate::support::Workdir;

#[test]
fn it_steps_waits_and_inspects() {
    let script = "# a comment\r\n\r\nstep\nstep 9\nuntil phase advancing\nuntil larva.z >= 3\nshow larva\nuntil event blast\nuntil tick 130\nblock 0, 63, 0\nentities\nreport\nquit\nnonsense";
    let reply = Workdir::new().run_with_input("console larva", script).exits(0);
    let ticks: Vec<_> =
        reply.out.lines().filter_map(|line| line.strip_prefix("At tick ")?.split(' ').next()).collect();
    assert_eq!(ticks, ["1", "10", "35", "57", "120", "130"]);
    reply.says(&["Advancing", "0, 63, 0: minecraft:smooth_stone", "14.75", "first_blast_tick"]);
}

#[test]
fn rewinding_forgets_later_edits_and_keeps_earlier_ones() {
    let dir = Workdir::new();
    let digest =
        |script: &str| dir.run_with_input("console larva --json", script).exits(0).json()["digest"].clone();
    let untouched = dir.json("run larva")["digest"].clone();
    assert_eq!(
        digest("step 50\nmove pos=5,64,5\nfill block=dirt from=0,70,0\nstep 50\nrewind to 49\nrun"),
        untouched
    );
    let moved = digest("step 50\nmove pos=5,64,5\nrun");
    assert_ne!(moved, untouched);
    assert_eq!(digest("step 50\nmove pos=5,64,5\nstep 30\nstrike amount=99\nstep\nrewind 11\nrun"), moved);
}

#[test]
fn it_calls_plugins_commands_and_saves() {
    let dir = Workdir::new();
    dir.run_with_input("console perch", "step 100\n/showpathnodes\nuntil strafes >= 1\nsave 'my fight'")
        .exits(0)
        .says(&["StrafePlayer (#1)", "60"]);
    assert_eq!(dir.json("run perch --world 'my fight'")["digest"], dir.json("run perch")["digest"]);
}

#[test]
fn a_mistake_in_a_script_names_its_line() {
    let dir = Workdir::new();
    for (script, phrases) in [
        ("step\nstpe", &["line 2", "did you mean `step`"][..]),
        ("step\nshow lrava", &["did you mean `larva`"]),
        ("step\nuntil larva.helth < 1", &["did you mean `health`"]),
        ("until phase Fuzing", &["stays at tick 0", "did you mean `Fusing`"]),
        ("until balsts > 0", &["did you mean `blasts`"]),
        ("rewind 5", &["ticks 0 to 0"]),
        ("strike", &["`amount` is missing"]),
        ("step -1", &["whole number"]),
    ] {
        dir.run_with_input("console larva", script).fails_with(phrases);
    }
}

#[test]
fn a_backslash_is_itself_however_it_is_quoted() {
    for script in [r"show a\b", r"show 'a\b'", r#"show "a\b""#] {
        Workdir::new().run_with_input("console larva", script).fails_with(&[r"`a\b`"]);
    }
}
