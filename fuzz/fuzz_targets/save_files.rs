//! A save's other files. An input that begins like a zip is one. Any other is `level.dat` if it
//! names `Data`, and else each of the files that a save or a server keeps beside that.
#![no_main]

use tickloom_fuzz::{put, read_everything};

const EMPTY_LEVEL: &[u8] = b"\x0a\0\0\x0a\0\x04Data\0\0";
/// At 0, 0, 0.
const PLAYER: &[u8] =
    b"\x0a\0\0\x09\0\x03Pos\x06\0\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
const OTHERS: [&str; 10] = [
    "data/Temple.dat",
    "data/minecraft/game_rules.dat",
    "data/minecraft/weather.dat",
    "data/minecraft/world_border.dat",
    "data/minecraft/world_clocks.dat",
    "data/minecraft/world_gen_settings.dat",
    "dimensions/minecraft/the_end/data/minecraft/ender_dragon_fight.dat",
    "playerdata/someone.dat",
    "players/data/00000000-0000-0000-0000-000000000001.dat",
    "uid.dat",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let server = tempfile::tempdir().unwrap();
    let folder = &server.path().join("world");
    if bytes.starts_with(b"PK") {
        put(folder, "save.zip", bytes);
        return read_everything(&folder.join("save.zip"));
    }
    put(folder, "region/r.0.0.mca", b"");
    if bytes.windows(5).any(|window| window == b"\x04Data") {
        put(folder, "level.dat", bytes);
    } else if !bytes.starts_with(b"\x0a\0") {
        put(folder, "level.dat", EMPTY_LEVEL);
        put(folder, "playerdata/00000000-0000-0000-0000-000000000001.dat", PLAYER);
        ["server.properties", "usercache.json"].iter().for_each(|name| put(server.path(), name, bytes));
    } else {
        put(folder, "level.dat", EMPTY_LEVEL);
        OTHERS.iter().for_each(|name| put(folder, name, bytes));
    }
    read_everything(folder);
});
