//! The stated limits of a save, from both sides where that is quick.

use crate::chunks::{read, read_payload};
use crate::damage::assert_refused;
use crate::fixture::*;
use std::fs::File;
use std::io::Write;
use std::time::{Duration, UNIX_EPOCH};
use tickloom_saves::{Save, Who, open};
use tickloom_world::{ChunkPos, Memory, Snapshot, format};

const ORIGIN: ChunkPos = ChunkPos { x: 0, z: 0 };

#[test]
fn nesting_and_inflation_have_limits() {
    let nested =
        |depth| chunk([0, 0], "stone").with("deep", (2..depth).fold(nbt! {}, |inner, _| nbt! { "a": inner }));
    assert!(read_payload(deflated(&nested(512))).unwrap().is_some());
    assert_refused(deflated(&nested(513)), "limit of 512 levels");

    // After a full flush a block stands alone, so one megabyte of zeros can be repeated.
    let mut encoder = flate2::Compress::new(flate2::Compression::best(), false);
    let mut megabyte = Vec::with_capacity(1 << 16);
    encoder.compress_vec(&vec![0; 1 << 20], &mut megabyte, flate2::FlushCompress::Full).unwrap();
    assert_refused([vec![2, 0x78, 0x9c], megabyte.repeat(600)].concat(), "limit of 512 MiB");
}

#[test]
fn lists_and_compounds() {
    let count = 1u32 << 24;
    let empty = Nbt(9, [&[10], &count.to_be_bytes()[..], &vec![0; count as usize]].concat());
    assert_refused(deflated(&chunk([0, 0], "stone").with("empty", empty)), "limit of 16777216 lists");
}

#[test]
fn a_file_that_is_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "r.0.0.mca", &region(&[([0, 0], vec![131])]));
    File::create(folder.path().join("c.0.0.mcc")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(open(folder.path(), None).err().unwrap().to_string().contains("limit of 256 MiB"));
}

#[test]
fn entities_and_their_tags() {
    let tagged = (0..249).fold(entity("Pig", [0.0; 3]), |pig, tag| pig.with(&tag.to_string(), 0i8));
    let herd = |count| chunk([0, 0], "stone").with("entities", list(vec![tagged.clone(); count]));
    let fitting = (64 << 20) / read(herd(1)).entities.memory();
    assert_eq!(read(herd(fitting)).entities.len(), fitting);
    assert_refused(deflated(&herd(fitting + 1)), "limit of 64 MiB of entities");
}

#[test]
fn one_entitys_tags() {
    let pig = entity("Pig", [0.0; 3])
        .with("a", nbt! { "b": nbt! { "c": nbt! { "kept": 0, "d": nbt! { "deep": 0 } } } })
        .with("text", &*"x".repeat(256))
        .with("long text", &*"x".repeat(257))
        .with(&"x".repeat(256), 0)
        .with(&"x".repeat(257), 0)
        .with("list", [0; 64])
        .with("long list", [0; 65]);
    let tags = read(chunk([0, 0], "stone").with("entities", [pig])).entities.remove(0).tags;
    assert_eq!(Vec::from_iter(tags.keys()), ["a.b.c.kept", "list", "text", &"x".repeat(256)]);
}

#[test]
fn structures_in_a_chunk_count_those_that_start_elsewhere() {
    let starts = |z| {
        (0..33).fold(nbt! {}, |starts, x| {
            let pieces = vec![nbt! { "BB": array(11, [x, 0, z, x, 0, z]) }; 1025];
            starts.with(&x.to_string(), nbt! { "id": "fortress", "Children": list(pieces) })
        })
    };
    let chunks = [0, 1].map(|x| {
        let structures = nbt! { "starts": starts(x), "References": nbt! { "fortress": array(12, [1i64]) } };
        ([x, 0], deflated(&chunk([x, 0], "stone").with("structures", structures)))
    });
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "r.0.0.mca", &region(&chunks));
    let chunk = open(folder.path(), None).unwrap().snapshot.terrain.peek(ORIGIN).unwrap().unwrap();
    assert_eq!(Vec::from_iter(chunk.structures.iter().map(|structure| structure.pieces.len())), [1024; 64]);
}

#[test]
fn the_tallest_chunk_fits_a_snapshot() {
    let section = |y: i32| nbt! { "Y": y, "biomes": nbt! { "palette": ["desert"] } };
    let tallest = chunk([0, 0], "").with("sections", [section(-129), section(128)]);
    let (folder, mut bytes) = (tempfile::tempdir().unwrap(), Vec::new());
    put(folder.path(), "r.0.0.mca", &region(&[([0, 0], deflated(&tallest))]));
    format::write(&open(folder.path(), None).unwrap().snapshot, &[ORIGIN].into(), &mut bytes).unwrap();
    let chunk = format::read("test", bytes).unwrap().terrain.peek(ORIGIN).unwrap().unwrap();
    assert_eq!(chunk.biomes, read(tallest).biomes);
}

#[test]
fn the_newest_players_are_read_on_disk_and_in_a_zip() {
    let folder = tempfile::tempdir().unwrap();
    let (disk, packed) = (folder.path().join("save"), folder.path().join("save.zip"));
    let mut zip = zip::ZipWriter::new(File::create(&packed).unwrap());
    let player = nbt! { "Pos": [0.0; 3] }.bytes();
    let players = (100..=200).map(|name| (format!("playerdata/{name}.dat"), player.clone(), name != 150));
    let others = [("level.dat", nbt! { "Data": nbt! {} }.bytes()), ("region/r.0.0.mca", Vec::new())];
    for (name, bytes, is_new) in players.chain(others.map(|(name, bytes)| (name.to_owned(), bytes, true))) {
        put(&disk, &name, &bytes);
        let file = File::options().write(true).open(disk.join(&name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(1 << (29 + u32::from(is_new)))).unwrap();
        let time = zip::DateTime::from_date_and_time(2000 + u16::from(is_new), 1, 1, 0, 0, 0).unwrap();
        zip.start_file(name, zip::write::SimpleFileOptions::default().last_modified_time(time)).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap();
    for path in [disk, packed] {
        let save = Save::find(&path).unwrap().unwrap();
        let expected = (100..=200).filter(|&name| name != 150).map(|name| name.to_string());
        assert!(save.players().iter().map(|player| player.name.clone()).eq(expected), "{}", path.display());
        assert!(open(&path, None).unwrap().notes.concat().contains("only the 100 newest"));
        let mut world = Snapshot::default();
        save.add_players(&Who::from("150"), &mut world).unwrap();
        assert_eq!(world.entities.len(), 1);
    }
}

#[test]
fn a_player_file_past_a_limit_is_left_out_by_name() {
    let folder = tempfile::tempdir().unwrap();
    put_nbt(folder.path(), "level.dat", nbt! { "Data": nbt! {} });
    put(folder.path(), "region/r.0.0.mca", b"");
    put_nbt(folder.path(), "playerdata/deep.dat", (0..512).fold(nbt! {}, |inner, _| nbt! { "a": inner }));
    let notes = open(folder.path(), None).unwrap().notes.concat();
    assert!(notes.contains("deep.dat was left out: it nests past the limit of 512 levels"), "{notes}");
}
