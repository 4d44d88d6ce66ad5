//! Finding a save, its dimensions and its players from whatever the user names.

use crate::fixture::*;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tickloom_saves::{Save, open};
use tickloom_world::Dimension::{self, End, Nether, Overworld};

fn put_blocks(folder: &Path, dimension: &str, block: &str) {
    put(&folder.join(dimension), "region/r.0.0.mca", &region(&[([0, 0], deflated(&chunk([0, 0], block)))]));
}

fn put_level(folder: &Path, world: &str, data: Nbt) {
    put_nbt(&folder.join(world), "level.dat", nbt! { "Data": data.with("version", 19133) });
}

fn player(id: i32, dimension: impl Into<Nbt>) -> Nbt {
    nbt! { "Pos": [f64::from(id), 16.0, 0.0], "UUID": array(11, [0, 0, 0, id]), "Dimension": dimension, "Health": 9f32 }
}

/// The dimension, its block, its seed, and each player's x.
fn summary(path: &Path, dimension: Option<Dimension>) -> String {
    let mut world = open(path, dimension).unwrap().snapshot;
    let (block, seed) =
        (world.terrain.block([0, 0, 0]).unwrap(), world.facts.get("seed").and_then(|seed| seed.as_i64()));
    assert!(world.entities.keys().copied().eq(1..=world.entities.len() as u32));
    let players: Vec<_> = world.entities.values().map(|player| player.body.pos[0] as i32).collect();
    format!("{} {} {} {players:?}", world.dimension, &block.name()[10..], seed.unwrap_or(-1))
}

fn refusal(path: &Path, dimension: Option<Dimension>) -> String {
    open(path, dimension).err().expect("a refusal").to_string()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let inner = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    inner.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// `My World`, whose owner is in the End and has a guest in the Overworld.
fn singleplayer() -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    let world = saves.path().join("My World");
    put_level(&world, "", nbt! { "RandomSeed": 1i64, "Player": player(1, "minecraft:the_end") });
    put_blocks(&world, "", "stone");
    put_blocks(&world, "DIM1", "end_stone");
    put_nbt(&world, "playerdata/owner.dat", player(1, "minecraft:overworld"));
    put_nbt(&world, "playerdata/guest.dat", player(2, 0));
    put_nbt(&world, "playerdata/modded.dat", player(3, "aether:sky"));
    put(&world, "session.lock", "☃".as_bytes());
    saves
}

#[test]
fn any_part_of_a_save_leads_to_it() {
    let saves = singleplayer();
    let world = saves.path().join("My World");
    for part in ["", "..", "level.dat", "region/..", "DIM1", "DIM1/region", "DIM1/region/r.0.0.mca"] {
        assert_eq!(summary(&world.join(part), None), "end end_stone 1 [1]", "{part}");
    }
    for (part, dimension) in [("", Some(Overworld)), ("region", None), ("region/r.0.0.mca", None)] {
        assert_eq!(summary(&world.join(part), dimension), "overworld stone 1 [2]", "{part}");
    }
    assert!(
        refusal(&world, Some(Nether))
            .contains("no region files for the nether, only for the overworld and the end")
    );
    let body = open(&world, None).unwrap().snapshot.entities[&1].body;
    assert_eq!((body.width, body.height, body.health), (0.6, 1.8, 9.0));
}

#[test]
fn a_save_in_use_is_read_and_left_as_it_was() {
    let saves = singleplayer();
    let lock = std::fs::File::open(saves.path().join("My World/session.lock")).unwrap();
    lock.lock().unwrap();
    let state = || -> Vec<_> {
        let state = |path: PathBuf| (path.metadata().unwrap().modified().unwrap(), path);
        files(saves.path()).into_iter().map(state).collect()
    };
    let before = state();
    assert_eq!(summary(saves.path(), None), "end end_stone 1 [1]");
    assert_eq!(state(), before);
}

#[test]
fn a_zip_is_read_in_place_however_it_was_packed() {
    let saves = singleplayer();
    for (root, prefix, separator) in [("", "", "/"), ("My World", "", "/"), ("", "backup/", "\\")] {
        let (folder, root) = (tempfile::tempdir().unwrap(), saves.path().join(root));
        let path = folder.path().join("download");
        let mut zip = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
        for file in files(&root) {
            let name =
                format!("{prefix}{}", file.strip_prefix(&root).unwrap().display()).replace('/', separator);
            for name in [format!("__MACOSX/{name}"), name] {
                zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
                zip.write_all(&std::fs::read(&file).unwrap()).unwrap();
            }
        }
        zip.finish().unwrap();
        assert_eq!(summary(&path, None), "end end_stone 1 [1]");
        assert_eq!(summary(&path, Some(Overworld)), "overworld stone 1 [2]");
        assert_eq!(files(folder.path()), std::slice::from_ref(&path));
        put(folder.path(), "download", &std::fs::read(&path).unwrap()[..300]);
        assert!(refusal(&path, None).contains("the zip cannot be read"));
    }
}

#[test]
fn a_path_leads_into_a_zip() {
    let (folder, saves) = (tempfile::tempdir().unwrap(), singleplayer());
    put_blocks(saves.path(), "other", "glass");
    let path = folder.path().join("two.zip");
    let mut zip = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
    for file in files(saves.path()) {
        let name = file.strip_prefix(saves.path()).unwrap();
        zip.start_file_from_path(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&std::fs::read(&file).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    assert!(refusal(&path, None).contains("Name one of them: `My World`, `other`"));
    assert_eq!(summary(&path.join("other"), None), "overworld glass -1 []");
    for part in ["My World", "My World/level.dat", "My World/DIM1/region/r.0.0.mca"] {
        assert_eq!(summary(&path.join(part), None), "end end_stone 1 [1]", "{part}");
    }
    assert!(refusal(&path.join("third"), None).contains("the zip holds no save here"));
}

#[test]
fn a_zip_that_cannot_be_read_in_place_says_why() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["level.dat", "region/r.0.0.mca"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    }
    let sound = zip.finish().unwrap().into_inner();
    let record = |magic: &[u8]| sound.windows(4).position(|bytes| bytes == magic).unwrap();
    let (entry, end) = (record(b"PK\x01\x02"), record(b"PK\x05\x06"));
    for (offset, byte, cause) in [
        (entry + 10, 12, "bzip2"),
        (entry + 10, 14, "LZMA"),
        (entry + 8, 1, "password"),
        (end + 15, 9, "64 MiB"),
    ] {
        let (folder, mut bytes) = (tempfile::tempdir().unwrap(), sound.clone());
        bytes[offset] = byte;
        put(folder.path(), "w.zip", &bytes);
        let message = refusal(&folder.path().join("w.zip"), None);
        assert!(
            message.contains(cause) && message.contains("Unpack") && !message.contains("backup"),
            "{message}"
        );
    }
}

#[test]
fn a_server_keeps_each_dimension_in_its_own_world_folder() {
    let server = tempfile::tempdir().unwrap();
    let root = server.path();
    let worlds = [
        ("smp", "", "stone"),
        ("smp_nether", "DIM-1", "netherrack"),
        ("smp_the_end", "DIM1", "end_stone"),
        ("lobby", "", "glass"),
    ];
    for (seed, (world, dimension, block)) in (1i64..).zip(worlds) {
        put_level(root, world, nbt! { "RandomSeed": seed });
        put_blocks(&root.join(world), dimension, block);
    }
    let played = |id, when: i64| player(id, 1).with("bukkit", nbt! { "lastPlayed": when });
    put_nbt(root, "smp/playerdata/a.dat", played(1, 100));
    put_nbt(root, "smp/playerdata/b.dat", played(2, 200));
    put(root, "smp/uid.dat", &[0; 16]);
    put_nbt(
        root,
        "smp/playerdata/c.dat",
        player(3, 0).with("WorldUUIDMost", 5i64).with("WorldUUIDLeast", 5i64),
    );
    put(root, "smp/playerdata/d.dat", b"");
    assert!(refusal(root, None).contains("2 saves. Name one of them: `lobby`, `smp`"));

    put(root, "server.properties", b"#Minecraft server properties\rlevel-name=smp\r\n");
    for named in ["", "smp", "smp_nether", "smp_the_end/level.dat"] {
        assert_eq!(summary(&root.join(named), Some(End)), "end end_stone 3 [2]", "{named}");
        assert_eq!(summary(&root.join(named), Some(Overworld)), "overworld stone 1 []", "{named}");
    }
    assert_eq!(summary(&root.join("smp_nether"), None), "nether netherrack 2 []");
    assert!(open(root, None).unwrap().notes.concat().contains("d.dat is damaged"));
}

#[test]
fn a_server_may_keep_its_world_further_down() {
    let server = tempfile::tempdir().unwrap();
    put_blocks(server.path(), "world", "glass");
    put_blocks(server.path(), "worlds/main", "stone");
    put(server.path(), "server.properties", b"level-name=worlds/main");
    assert_eq!(summary(server.path(), None), "overworld stone -1 []");
}

#[test]
fn the_newest_layout_names_its_owner_by_uuid() {
    let world = tempfile::tempdir().unwrap();
    put_level(world.path(), "", nbt! { "singleplayer_uuid": array(11, [0, 0, 0, 2]) });
    put_blocks(world.path(), "dimensions/minecraft/overworld", "stone");
    put_blocks(world.path(), "dimensions/minecraft/the_nether", "netherrack");
    put_nbt(world.path(), "players/data/a.dat", player(1, "minecraft:overworld"));
    put_nbt(world.path(), "players/data/b.dat", player(2, "minecraft:the_nether"));
    assert_eq!(summary(world.path(), None), "nether netherrack -1 [2]");
    assert_eq!(summary(&world.path().join("dimensions/minecraft/overworld"), None), "overworld stone -1 [1]");
}

#[test]
fn a_loose_region_tells_its_own_place_version_and_dimension() {
    let folder = tempfile::tempdir().unwrap();
    let level = old_level([-33, 70]).with("Biomes", array(7, [8i8; 256]));
    put(folder.path(), "r.-2.2 (1).mca", &region(&[([-33, 70], deflated(&nbt! { "Level": level }))]));
    let path = folder.path().join("r.-2.2 (1).mca");
    let mut world = open(&path, None).unwrap().snapshot;
    assert_eq!((world.dimension, world.version), (Nether, "1.8".parse().ok()));
    assert_eq!(world.terrain.block([-33 * 16, 0, 70 * 16]).unwrap().name(), "minecraft:stone");
    assert!(open(&path, Some(End)).unwrap().notes.concat().contains("look like the nether"));
    assert!(!Save::find(&path).unwrap().unwrap().contains(&folder.path().join("out")));
}

#[test]
fn a_rim_of_unfinished_chunks_does_not_hide_the_dimension() {
    let folder = tempfile::tempdir().unwrap();
    let chunks = (0..13 * 13).map(|slot| [slot % 13, slot / 13]).map(|pos| match pos {
        [6, 6] => (pos, deflated(&nbt! { "Level": old_level(pos).with("Biomes", array(7, [8i8; 256])) })),
        _ => (pos, deflated(&chunk(pos, "air").with("Status", "structure_starts"))),
    });
    put(folder.path(), "r.0.0.mca", &region(&Vec::from_iter(chunks)));
    assert_eq!(open(folder.path(), None).unwrap().snapshot.dimension, Nether);
}

#[test]
fn other_things_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    put(root, "bedrock/level.dat", b"\x08\0\0\0\x04\0\0\0\x0a\0\0\0");
    put(root, "bedrock/db/CURRENT", b"");
    put_nbt(root, "beta/level.dat", nbt! { "Data": nbt! { "version": 19132 } });
    put(root, "beta/region/r.0.0.mcr", b"");
    put(root, "photos/a.txt", b"text");
    put(root, "backup.7z", b"7z");
    put_level(root, "hollow", nbt! {});
    put_level(root, "linear", nbt! {});
    put(root, "linear/region/r.0.0.linear", b"");
    put(root, "house.mcstructure", b"\n\0\0\x03\x0e\0format_version\x01\0\0\0\0");
    put_level(root, "future", nbt! { "DataVersion": 90_000 });
    let cases = [
        ("bedrock", "Bedrock Edition"),
        ("bedrock/level.dat", "Bedrock Edition"),
        ("beta", "McRegion"),
        ("beta/region", "McRegion"),
        ("beta/region/r.0.0.mcr", "McRegion"),
        ("photos", "is not a save"),
        ("photos/a.txt", "is not a save"),
        ("backup.7z", "Unpack"),
        ("hollow", "no region files"),
        ("linear", "Linear format"),
        ("linear/region", "Linear format"),
        ("linear/region/r.0.0.linear", "Linear format"),
        ("house.mcstructure", "structure of Bedrock Edition"),
        ("future", "a newer Minecraft"),
        ("nothing", "Check the path"),
    ];
    for (name, cause) in cases {
        let message = refusal(&root.join(name), None);
        assert!(message.contains(cause) && message.contains(name.split('/').next().unwrap()), "{message}");
    }
    // Converting a world leaves its old regions beside the new.
    put_level(root, "beta", nbt! { "RandomSeed": 4i64 });
    put_blocks(root, "beta", "stone");
    assert_eq!(summary(&root.join("beta"), None), "overworld stone 4 []");
}
