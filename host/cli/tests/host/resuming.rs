//! A resumed run is the unbroken one, with nothing typed again.

use crate::support::Workdir;
use serde_json::Value as Json;

fn result(run: &Json) -> [&Json; 3] {
    ["ticks", "digest", "measures"].map(|key| &run[key])
}

#[test]
fn settings_keep_their_order() {
    let dir = Workdir::new();
    dir.json("run slime-chunk --ticks 2000 --save saved");
    let resumed = dir.json("run slime-chunk --ticks 4000 --world saved");
    assert!(resumed["measures"]["spawns"].as_u64() > Some(10));
    assert_eq!(result(&resumed), result(&dir.json("run slime-chunk --ticks 4000")));
}

#[test]
fn what_was_left_out_and_a_typed_stop_are_kept_through_two_saves() {
    for (scenario, options, last) in [
        ("boss-arena", "--without larva", "--ticks 300"),
        ("perch", "--without phase-checker --set stop.phase=LandingApproach", ""),
        ("perch", "--set stop.phase= --set stop.ticks=5000 --mod always-perch", ""),
        ("larva", "--set stop.event=remove", ""),
    ] {
        let dir = Workdir::new();
        dir.json(&format!("run {scenario} {options} --ticks 10 --save saved"));
        dir.json(&format!("run {scenario} --world saved --ticks 20 --save saved"));
        let resumed = dir.json(&format!("run {scenario} --world saved {last}"));
        assert_eq!(
            result(&resumed),
            result(&dir.json(&format!("run {scenario} {options} {last}"))),
            "{options}"
        );
        assert!(resumed["notes"].to_string().contains("Kept from the saved run"));
    }
}

#[test]
fn what_is_typed_now_wins() {
    let dir = Workdir::new();
    dir.json("run boss-arena --without larva --set stop.ticks=30 --ticks 10 --save saved");
    let resumed = dir.json("run boss-arena --world saved --mod larva --set stop.ticks=40");
    assert_eq!(resumed["ticks"], 40);
    assert!(resumed["measures"]["released"].is_number());
}

#[test]
fn a_trace_replays_after_its_run_has_replaced_its_world() {
    let dir = Workdir::new();
    dir.json("run larva --ticks 10 --save saved");
    let digest = dir.json("run larva --world saved --ticks 40 --save saved --trace trace")["digest"].clone();
    dir.run("replay trace").exits(0).says(&[digest.as_str().unwrap()]);
    assert_eq!(dir.json("view trace -o page")["warnings"], serde_json::json!([]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_whose_name_is_not_utf_8_can_be_traced_and_swept() {
    use crate::support::Reply;
    use std::os::unix::ffi::OsStrExt;
    let dir = Workdir::new();
    let name = std::ffi::OsStr::from_bytes(b"Welt \xFC");
    let folder = dir.path("").join(name);
    std::fs::create_dir(&folder).unwrap();
    let in_folder = |words| Reply::from(dir.command(words).current_dir(&folder).output().unwrap()).exits(0);
    in_folder("run larva --ticks 5 --save saved");
    in_folder("run larva --world saved --trace ../inside");
    for words in
        ["run larva --json --trace outside --repro repro", "sweep larva --seeds 0..2 --json --out results"]
    {
        let world = std::path::Path::new(name).join("saved");
        Reply::from(dir.command(words).arg("--world").arg(world).output().unwrap()).exits(0);
    }
    for words in ["replay inside", "replay outside", "replay repro", "merge results", "view outside -o page"]
    {
        dir.json(words);
    }
}

#[test]
fn a_player_who_is_placed_in_a_saved_run_is_at_rest() {
    let dir = Workdir::new();
    dir.json("run jump --ticks 5 --save mid-air");
    let options = "--set player.pos=7.5,64,7.5 --set movement.plan='wj(12)'";
    let placed = dir.json(&format!("run jump --world mid-air {options}"));
    assert_eq!(placed["measures"], dir.json(&format!("run jump {options}"))["measures"]);
}
