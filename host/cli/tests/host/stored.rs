//! Files that a release has written. Every later one must open them, so never write them anew.

use crate::support::Desk;
use std::fs;
use std::path::Path;

fn desk_with(name: &str) -> Desk {
    let desk = Desk::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/host/stored").join(name);
    desk.write(name, fs::read(stored).unwrap());
    desk
}

#[test]
fn a_saved_run_of_each_mechanic_carries_on_as_the_unbroken_run_does() {
    for (file, run) in [
        ("arena-1.snapshot", "run boss-arena --mod double-jump --ticks 600"),
        ("hut-1.snapshot", "run witch-hut --ticks 900"),
    ] {
        let desk = desk_with(file);
        let [resumed, unbroken] =
            [format!("{run} --world {file}"), run.to_owned()].map(|words| desk.json(&words));
        assert_eq!((&resumed["digest"], &resumed["measures"]), (&unbroken["digest"], &unbroken["measures"]));
    }
}

#[test]
fn a_trace_opens_whole_and_replays() {
    let desk = desk_with("larva-1.trace");
    assert_eq!(desk.run("export larva-1.trace").exits(0).out.lines().count(), 68);
    desk.run("replay larva-1.trace").exits(0);
}
