//! Snapshot files, made from real saves where those are at hand.

use crate::{read, sponge};
use std::fs::{self, File};
use std::path::Path;
use tickloom_saves::open;
use tickloom_testing::shared;
use tickloom_world::{Dimension, Snapshot, format};

fn save(snapshot: &Snapshot, path: &Path) {
    format::write(snapshot, &snapshot.terrain.positions().unwrap(), &mut File::create(path).unwrap())
        .unwrap();
}

#[test]
fn a_snapshot_opens_by_its_contents_and_holds_one_dimension() {
    let file = tempfile::NamedTempFile::with_suffix(".zip").unwrap();
    save(&read(&sponge()).to_world(Dimension::End).unwrap().snapshot, file.path());
    let mut terrain = open(file.path(), None).unwrap().snapshot.terrain;
    assert_eq!(terrain.block([2, 0, 1]).unwrap().name(), "minecraft:red_wool");
    let refusal = |dimension| open(file.path(), dimension).err().unwrap().to_string();
    assert!(refusal(Some(Dimension::Nether)).contains("holds the end, not the nether"));
    file.as_file().set_len(50).unwrap();
    assert!(refusal(None).contains("cut off"));
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn real_saves_come_back_whole_and_smaller() {
    let folder = shared("saves");
    let file = tempfile::NamedTempFile::new().unwrap();
    for name in [
        "eras/1.9.4-tiny",
        "eras/1.14.4-tiny",
        "eras/1.20.4-tiny",
        "eras/26.1.2-new-layout",
        "overworld/legacy-parkour",
    ] {
        let original = open(&folder.join(name), None).unwrap().snapshot;
        save(&original, file.path());
        let back = open(file.path(), None).unwrap().snapshot;
        assert_eq!(
            (&back.facts, &back.entities, back.version),
            (&original.facts, &original.entities, original.version)
        );
        for pos in original.terrain.positions().unwrap() {
            let [mut a, b] = [&original, &back].map(|world| world.terrain.peek(pos).unwrap());
            // A snapshot keeps structures in one list.
            let structures =
                a.as_mut().map(|chunk| std::mem::take(&mut std::sync::Arc::make_mut(chunk).structures));
            assert!(
                structures.iter().flatten().all(|structure| back.structures.contains(structure)),
                "{name} {pos:?}"
            );
            assert!(format!("{a:?}") == format!("{b:?}"), "{name} {pos:?}");
        }
        assert!(fs::metadata(file.path()).unwrap().len() < region_bytes(&folder.join(name)), "{name}");
    }
}

fn region_bytes(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| region_bytes(&entry.unwrap().path())).sum(),
        Err(_) if path.extension().is_some_and(|ending| ending == "mca") => fs::metadata(path).unwrap().len(),
        Err(_) => 0,
    }
}
