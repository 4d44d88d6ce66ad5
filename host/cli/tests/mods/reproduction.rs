//! `run --repro`, replayed where none of the run's files exist.

use crate::support::{Reply, Workdir};

/// Replays the folder's `bug.repro` on another folder, once the first is gone.
fn replay_elsewhere(dir: Workdir) -> Reply {
    let elsewhere = Workdir::new();
    elsewhere.write("bug.repro", dir.read("bug.repro"));
    drop(dir);
    elsewhere.run("replay bug.repro").exits(0)
}

#[test]
fn carries_a_stored_world_the_mods_and_the_settings() {
    let dir = Workdir::new();
    dir.relabel("always-perch", "private", "hooks = ['landing-roll']");
    dir.run("run perch --ticks 50 --save fight.snapshot").exits(0);
    let run = "run perch --world fight.snapshot --mod mods --mod old-dive --set old-dive.lift=0.3 --seed 4";
    let digest = dir.json(run)["digest"].clone();
    dir.run(&format!("{run} --repro bug.repro")).exits(0);
    replay_elsewhere(dir).says(&["replays exactly", digest.as_str().unwrap()]);
}

#[test]
fn carries_light_and_entities() {
    let dir = Workdir::new();
    let digest = dir.json("run farm --ticks 30 --repro bug.repro")["digest"].clone();
    replay_elsewhere(dir).says(&[digest.as_str().unwrap()]);
}

#[test]
fn carries_the_files_that_settings_name() {
    let dir = Workdir::new();
    let digest = dir.json("run jump --export mpk=jump.csv")["digest"].clone();
    let scenario = dir
        .run("scenario show jump")
        .out
        .replace("movement.plan = \"sj(12) zb\"", "movement.macro = '../jump.csv'");
    dir.put("scenes/jump.toml", scenario).run("run scenes/jump.toml --repro bug.repro").exits(0);
    replay_elsewhere(dir).says(&[digest.as_str().unwrap()]);
}

/// It holds the examples `bell` and `muffled-bell`, and is never made anew: every later release must open it.
#[test]
fn one_of_the_first_release_still_replays() {
    let dir = Workdir::new();
    dir.write("bell.repro", include_bytes!("format-1.repro"));
    dir.run("replay bell.repro").exits(0).says(&["replays exactly", "edef5a2dcf291dc467b6ca5e70dca21b"]);
    dir.run("export bell.repro --kind stroke").exits(0).says(&[r#"{"loudness":70.0}"#]);
}

#[test]
fn a_damaged_or_newer_file_is_refused() {
    let dir = Workdir::new();
    dir.run("run larva --repro bug.repro").exits(0);
    let whole = dir.read("bug.repro");
    for length in [9, 12, whole.len() / 2, whole.len() - 1] {
        dir.write("cut", &whole[..length]).run("replay cut").fails_with(&["cut off or damaged"]);
    }
    let flipped = |at: usize| [&whole[..at], &[whole[at] ^ 2], &whole[at + 1..]].concat();
    dir.write("flipped", flipped(whole.len() / 2)).run("replay flipped").fails_with(&["damaged"]);
    dir.write("newer", flipped(9)).run("replay newer").fails_with(&["format 514", "update Tickloom"]);
}

#[test]
fn with_a_mod_on_a_busy_hook_it_replays_and_so_does_a_profiled_trace() {
    let dir = Workdir::new();
    dir.run("run witch-hut --mod witch-packs --set world.version=26.2 --ticks 300 --profile --trace t --repro bug.repro")
        .exits(0);
    dir.run("replay t").exits(0).says(&["replays exactly"]);
    replay_elsewhere(dir).says(&["replays exactly"]);
}
