//! Files that a release has written. Every later one must open them, so never write them anew.
//!
//! `expected-N.json` has what that release itself gave for the files of format N: the digest and measures of
//! each saved run when it is not broken, the digest and events of each trace, and the table of each sweep.

use crate::support::Workdir;
use serde_json::{Map, Value as Json, json};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};
use tickloom_experiments::compare;
use tickloom_run::trace::Reader;

const FORMATS: [u16; 2] = [1, 2];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/host/stored")
}

fn dir() -> Workdir {
    let dir = Workdir::new();
    for entry in fs::read_dir(folder()).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), dir.path("").join(entry.file_name())).unwrap();
    }
    dir
}

fn expected(part: &str) -> Map<String, Json> {
    let mut all = Map::new();
    for format in FORMATS {
        let file = fs::read(folder().join(format!("expected-{format}.json"))).unwrap();
        let of_format = serde_json::from_slice::<Json>(&file).unwrap()[part].as_object().unwrap().clone();
        assert!(of_format.len() >= 4, "format {format} lacks {part} of some mechanic");
        all.extend(of_format);
    }
    all
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_saved_run_of_each_mechanic_carries_on_as_the_unbroken_run_did() {
    let dir = dir();
    for (file, expected) in expected("snapshots") {
        let resumed = dir.json(&format!("{} --world {file}", expected["resume"].as_str().unwrap()));
        assert_eq!(resumed["digest"], expected["digest"], "{file}");
        assert_eq!(resumed["measures"], expected["measures"], "{file}");
    }
}

#[test]
fn each_trace_and_reproduction_opens_whole_replays_and_is_drawn() {
    let dir = dir();
    for (file, expected) in expected("traces") {
        let events = dir.run(&format!("export {file}")).exits(0).out;
        assert_eq!(sha256(events.as_bytes()), expected["events_sha256"], "{file}");
        assert_eq!(dir.json(&format!("replay {file}"))["b"]["digest"], expected["digest"], "{file}");
        assert_eq!(dir.json(&format!("view {file} -o page"))["warnings"], json!([]), "{file}");
    }
}

#[test]
fn the_trace_of_a_resumed_run_still_knows_its_world() {
    let trace = Reader::open(&folder().join("resumed-1.trace")).unwrap();
    let mut recipe = trace.header.recipe.clone();
    recipe.folder = folder();
    let comparison = compare::replay(trace, &recipe).unwrap();
    assert!(comparison.divergence.is_none());
    let [then, now] = comparison.sides.map(|side| side.summary.world_hash.unwrap());
    assert_eq!(then, now);
}

#[test]
fn the_shards_of_each_sweep_merge_and_are_drawn() {
    let dir = dir();
    for (sweep, table) in expected("results") {
        dir.json(&format!("merge {sweep}.1.results {sweep}.2.results --out whole"));
        dir.json("merge whole --csv table");
        assert_eq!(sha256(&dir.read("table")), table, "{sweep}");
        dir.json("view whole -o page");
    }
}
