//! What cannot be read is named, and is never air.

use crate::chunks::{packed, read_payload};
use crate::fixture::*;
use std::io::Write;
use std::path::Path;
use tickloom_saves::nbt::Document;
use tickloom_saves::{Save, Survey, open};
use tickloom_world::{ChunkPos, Dimension};

#[track_caller]
pub fn assert_refused(payload: Vec<u8>, cause: &str) {
    let message = read_payload(payload).expect_err("a refusal");
    assert!(message.contains("r.0.0.mca: chunk 0, 0") && message.contains(cause), "{message}");
}

#[test]
fn each_kind_of_damage_is_named() {
    let sound = chunk([0, 0], "stone");
    let blocks =
        |states: Nbt| deflated(&sound.clone().with("sections", [nbt! { "Y": 3i8, "block_states": states }]));
    let whole = deflated(&sound);
    let mut flipped = whole.clone();
    *flipped.last_mut().unwrap() ^= 1;
    assert_refused(flipped, "corrupt");
    assert_refused(whole[..whole.len() / 2].to_vec(), "cut off");
    assert_refused(vec![127, 0], "own compression");
    assert_refused(vec![9, 0], "9 is not a known compression");
    assert_refused(vec![130], "c.0.0.mcc, is missing");
    assert_refused([&[4][..], b"LZ4Block\x20\xff\xff\xff\x7f\x01\0\0\0\0\0\0\0"].concat(), "cut off");
    assert_refused(deflated(&nbt! { "Entities": [0; 0] }), "not a chunk of blocks");
    assert_refused(deflated(&sound.clone().with("sections", 0)), "not a list");
    assert_refused(
        blocks(nbt! { "palette": ["air", "dirt"] }),
        "section 3 has block data of the wrong length",
    );
    assert_refused(blocks(nbt! { "palette": [nbt! {}] }), "invalid palette");
    assert_refused(
        blocks(nbt! { "palette": ["air", "dirt"], "data": packed(&[2; 4096], 4, false) }),
        "not in its palette",
    );
    let short = old_section().with("Blocks", array(7, [0i8; 4095]));
    assert_refused(deflated(&nbt! { "Level": old_level([0, 0]).with("Sections", [short]) }), "wrong length");
}

#[test]
fn no_prefix_of_a_document_parses() {
    let bytes =
        chunk([0, 0], "stone").with("longs", array(12, [1i64, 2])).with("floats", [1f32, 2.0]).bytes();
    assert!((0..bytes.len()).all(|length| Document::parse(bytes[..length].to_vec()).is_err()));
    assert!(Document::parse(bytes).is_ok());
}

#[test]
fn lz4_and_gzip_read_like_zlib() {
    let bytes = chunk([0, 0], "stone").bytes();
    let mut lz4 = vec![4];
    let mut encoder = lz4_java_wrc::Lz4BlockOutput::new(&mut lz4);
    encoder.write_all(&bytes).unwrap();
    drop(encoder);
    let mut gzip = flate2::write::GzEncoder::new(vec![1], flate2::Compression::fast());
    gzip.write_all(&bytes).unwrap();
    for payload in [lz4, gzip.finish().unwrap()] {
        assert_eq!(read_payload(payload).unwrap().unwrap().block([0, 0, 0]).name(), "minecraft:stone");
    }
}

#[test]
fn damage_elsewhere_does_not_keep_a_save_from_opening() {
    let folder = tempfile::tempdir().unwrap();
    put_nbt(folder.path(), "level.dat", nbt! { "Data": nbt! {} });
    let mut cut = region(&[[0, 0], [1, 0], [2, 0]].map(|pos| (pos, deflated(&chunk(pos, "stone")))));
    cut.truncate(3 * 4096 + 20);
    put(folder.path(), "region/r.0.0.mca", &cut);
    put(folder.path(), "region/r.1.0.mca", b"not a region");
    let mut terrain = open(folder.path(), None).unwrap().snapshot.terrain;
    assert_eq!(terrain.block([0, 0, 0]).unwrap().name(), "minecraft:stone");
    for (x, cause) in
        [(1, "ends within it"), (2, "ends before it"), (40, "r.1.0.mca: chunk 40, 0 (at x = 640, z = 0)")]
    {
        let message = terrain.chunk(ChunkPos { x, z: 0 }).unwrap_err().0;
        assert!(message.contains(cause), "{message}");
    }
    let (opened, chunks) = Save::find(folder.path()).unwrap().unwrap().open(Dimension::Overworld).unwrap();
    let survey = Survey::of_save(&opened.snapshot, &chunks, |_, _| ()).unwrap();
    assert_eq!((survey.chunks, survey.finished, survey.damaged), (3, 1, 3));
}

#[test]
fn a_damaged_level_points_to_its_spare() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "region/r.0.0.mca", b"");
    put(folder.path(), "level.dat", b"");
    put_nbt(folder.path(), "level.dat_old", nbt! { "Data": nbt! { "RandomSeed": 5i64 } });
    let message = open(folder.path(), None).err().unwrap().to_string();
    assert!(message.contains("it is empty") && message.contains("level.dat_old"), "{message}");
    assert_eq!(
        open(&folder.path().join("level.dat_old"), None).unwrap().snapshot.facts["seed"].as_i64(),
        Some(5)
    );
}

/// What `world info` would stop with, or else how many places it would list as damaged.
fn survey(folder: &Path) -> Result<u64, String> {
    let (opened, chunks) = Save::find(folder).unwrap().unwrap().open(Dimension::Overworld).unwrap();
    let survey = Survey::of_save(&opened.snapshot, &chunks, |_, _| ());
    survey.map(|survey| survey.damaged).map_err(|error| error.to_string())
}

#[test]
fn what_a_newer_version_wrote_is_not_called_damaged() {
    let sound = chunk([0, 0], "stone").with("DataVersion", 90_000);
    let level = |number| nbt! { "Data": nbt! { "DataVersion": number, "Version": nbt! { "Name": "40.1-snapshot-2" } } };
    for (level_version, payload) in [
        (3700, deflated(&sound.clone().with("sections", 0))),
        (3700, deflated(&sound.clone().with("Status", 7))),
        (90_000, vec![9, 0]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        put_nbt(folder.path(), "level.dat", level(level_version));
        put(folder.path(), "region/r.0.0.mca", &region(&[([0, 0], payload)]));
        let message = survey(folder.path()).unwrap_err();
        assert!(message.contains("a newer Minecraft") && !message.contains("backup"), "{message}");
    }
    let folder = tempfile::tempdir().unwrap();
    put_nbt(folder.path(), "level.dat", level(90_000));
    put(folder.path(), "region/r.0.0.mca", &region(&[([0, 0], deflated(&sound))]));
    put(folder.path(), "playerdata/a.dat", &nbt! {}.bytes());
    let opened = open(folder.path(), None).unwrap();
    let notes = opened.notes.concat();
    assert_eq!((survey(folder.path()), opened.snapshot.version), (Ok(0), "40.1".parse().ok()));
    assert!(notes.contains("This save is from a newer Minecraft") && !notes.contains("damaged"), "{notes}");
}

#[test]
fn a_region_that_cannot_be_had_is_neither_damaged_nor_missing() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "region/r.0.0.mca", &region(&[([0, 0], deflated(&chunk([0, 0], "stone")))]));
    put_nbt(folder.path(), "level.dat", nbt! { "Data": nbt! {} });
    put(folder.path(), "region/r.1.0.linear", b"");
    put(folder.path(), "region/r.2.0.mca/inside", b"");
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut cases = vec![(32, "Linear format"), (64, "it is not a file. Check the path")];
    #[cfg(unix)]
    for (name, target, x, cause) in
        [("r.3.0.mca", "gone", 96, "leads nowhere"), ("r.4.0.mca", "r.4.0.mca", 128, "os error")]
    {
        std::os::unix::fs::symlink(target, folder.path().join("region").join(name)).unwrap();
        cases.push((x, cause));
    }
    let terrain = open(folder.path(), None).unwrap().snapshot.terrain;
    for (x, cause) in cases {
        let message = terrain.peek(ChunkPos { x, z: 0 }).unwrap_err().0;
        assert!(message.contains(cause) && !message.contains("backup"), "{message}");
    }
    assert!(survey(folder.path()).unwrap_err().contains("Linear format"));
}
