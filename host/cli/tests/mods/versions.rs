//! Plugins and projects of an earlier API work as they are.

use crate::support::{Workdir, fixture};
use std::fs;

/// The path of a file of the first release.
pub fn released(name: &str) -> String {
    format!("{}/tests/mods/api-0.1.0/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn dir() -> Workdir {
    let dir = Workdir::new();
    for id in ["old-dive", "perch-deadline", "larva", "larva-passthrough"] {
        let name = format!("{id}.wasm");
        dir.put(&name, fs::read(released(&name)).unwrap());
    }
    dir.put("new.wasm", fs::read(fixture("larva")).unwrap());
    dir
}

#[test]
fn released_plugins_run_alone_and_among_new_ones() {
    let dir = dir();
    let digest = |words: &str| dir.json(&format!("run {words}"))["digest"].clone();
    let bent = "--mod new.wasm --set larva-fixture.bend=step";
    for (old, new) in [
        ("perch --mod old-dive.wasm", "perch --mod old-dive"),
        (
            "perch --mod old-dive.wasm --mod perch-deadline.wasm --mod fountain-lap",
            "perch --mod old-dive --mod perch-deadline --mod fountain-lap",
        ),
        (&format!("larva --mod larva.wasm --mod larva-passthrough.wasm {bent}"), &format!("larva {bent}")),
    ] {
        assert_ne!(digest(new), digest(new.split(' ').next().unwrap()));
        assert_eq!(digest(old), digest(new), "{old}");
        assert_eq!(digest(&format!("{old} --profile")), digest(new), "{old}");
    }
}

#[test]
fn a_mod_that_derives_its_state_resumes_what_its_released_build_saved() {
    let dir = dir();
    let perch = tickloom_run::Recipe::new("perch").unwrap().scenario.text;
    dir.put("fight.toml", perch).edit("fight.toml", "phase = \"SittingScanning\"", "");
    let run = |words: &str| dir.json(&format!("run fight.toml --set perch-deadline.ticks=600 {words}"));
    let unbroken = run("--mod perch-deadline --ticks 5000");
    // Some of these fall between a takeoff and the next deadline.
    for tick in [1500, 2000, 2500, 3000] {
        run(&format!("--mod perch-deadline.wasm --ticks {tick} --save saved"));
        assert_eq!(
            run("--mod perch-deadline --ticks 5000 --world saved")["digest"],
            unbroken["digest"],
            "{tick}"
        );
    }
}

#[test]
fn a_plugin_for_a_later_api_is_refused() {
    let dir = Workdir::new();
    for api in ["0.1", "0.1.0", "0.1.1"] {
        dir.bystander("mine", &format!("api = '{api}'")).run("mod list perch --mod mods").exits(0);
    }
    for api in ["0.1.2", "0.2", "1.0"] {
        dir.bystander("mine", &format!("api = '{api}'"))
            .run("run perch --mod mods")
            .fails_with(&[&format!("`mine` was built for API {api}"), "update Tickloom"]);
    }

    let mut later = fs::read(released("old-dive.wasm")).unwrap();
    let name = b"tickloom:world/settings@0.1.0";
    let at = later.windows(name.len()).position(|bytes| bytes == name).unwrap();
    later[at + name.len() - 1] = b'9';
    dir.put("later.wasm", later)
        .run("run perch --mod later.wasm")
        .fails_with(&["built against `tickloom:world/settings@0.1.9`", "update Tickloom"]);
}

#[test]
fn the_released_bell_builds_and_its_saved_run_resumes_with_the_new_one() {
    let dir = Workdir::new();
    dir.copy_example("bell").copy_example("muffled-bell");
    dir.edit("bell/plugin.toml", "api = \"0.1.1\"", "api = \"0.1\"");
    dir.put("bell/src/lib.rs", fs::read(released("bell.rs")).unwrap());
    dir.put("bell/Cargo.toml", fs::read(released("bell.toml")).unwrap());
    // The tests share a target folder, in which a package's name gives its file.
    dir.edit("bell/Cargo.toml", "bell", "released-bell").edit(
        "muffled-bell/Cargo.toml",
        "bell",
        "released-bell",
    );
    dir.make("mod test bell").exits(0);
    dir.make("mod test muffled-bell").exits(0);

    dir.run("run bell/scenario.toml --mod bell --ticks 90 --save saved").exits(0);
    dir.copy_example("bell").edit("bell/Cargo.toml", "bell", "released-bell").make("mod build bell").exits(0);
    let resumed = dir.json("run bell/scenario.toml --mod bell --ticks 100 --world saved");
    assert_eq!(resumed["measures"]["loudest"], 90, "only the stroke in tick 80 is that loud");
}
