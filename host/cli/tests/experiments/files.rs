//! The results file.

use crate::support::Workdir;
use serde_json::json;
use std::io::Cursor;
use tickloom_experiments::results::Reader;

/// Never to be made anew: every later release must open it. It is from
/// `sweep perch --seeds 0..4 --ticks 2500 --vary dragon.crystals=0..=10:10 --vary mod=none,old-dive
/// --vary limits.fuel=100,400000000`, and so has runs that stop, that reach their last tick and that fail.
const FORMAT_1: &[u8] = include_bytes!("format-1.results");

#[test]
fn results_of_the_first_format_still_open() {
    let dir = Workdir::new();
    let sweep = dir.write("old", FORMAT_1).json("merge old --csv csv");
    let totals = json!([sweep["runs"], sweep["ticks"], sweep["at_tick_limit"], sweep["failed"]]);
    assert_eq!(totals, json!([32, 25185, 4, 16]));
    let group = &sweep["groups"][3];
    assert_eq!(
        group["settings"],
        json!({ "dragon.crystals": 0, "mod": "old-dive", "limits.fuel": 400_000_000 })
    );
    assert_eq!(group["measures"]["perch_tick"]["mean"], 597.0);
    assert_eq!(group["phases"]["minecraft:ender_dragon"]["ticks"]["Landing"], 327);
    assert_eq!(dir.table("csv").len(), 32);
}

#[test]
fn no_cut_and_no_flipped_bit_is_misread() {
    let read = |bytes: Vec<u8>| {
        let reader = Reader::new("file", Cursor::new(bytes))?;
        anyhow::Ok((reader.header.clone(), reader.collect::<Result<Vec<_>, _>>()?))
    };
    let whole = read(FORMAT_1.to_vec()).unwrap();
    for place in 0..FORMAT_1.len() {
        assert!(read(FORMAT_1[..place].to_vec()).is_err(), "cut at {place}");
        let mut flipped = FORMAT_1.to_vec();
        flipped[place] ^= 1 << (place % 8);
        assert!(read(flipped).ok().is_none_or(|found| found == whole), "flipped at {place}");
    }
    assert!(read(FORMAT_1.repeat(2)).unwrap_err().to_string().contains("tickloom merge"));
}

#[test]
fn no_output_takes_the_place_of_what_is_read() {
    let dir = Workdir::new();
    dir.write("old", FORMAT_1).write("scene.toml", dir.run("scenario show larva").out);
    dir.run("merge old --csv ./old").fails_with(&["./old is an input"]);
    dir.run("merge old --out ./old --csv new").fails_with(&["would be lost"]);
    dir.run_with_input("console scene.toml", "save scene.toml").fails_with(&["would be lost"]);
    assert!(dir.read("old") == FORMAT_1 && dir.files() == ["old", "scene.toml"]);
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let dir = Workdir::new();
    let mut later = FORMAT_1.to_vec();
    later[8] = 200;
    dir.write("later", later).write("runs.csv", "seed,ticks\n0,5\n");
    dir.run("merge later").fails_with(&["format 200", "update Tickloom"]);
    dir.run("merge runs.csv").fails_with(&["runs.csv is not a file of results", "--out"]);
    dir.run("merge nowhere").fails_with(&["cannot read nowhere"]);
}
