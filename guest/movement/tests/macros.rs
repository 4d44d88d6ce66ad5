//! The four macro formats, in and out.

use crate::{assert_refused, assert_says, attempt, flat, position};
use std::fs;
use tempfile::TempDir;
use tickloom_run::{Recipe, Recording};

const PLAN: &str = "sj45(3, 10.5) sn.sd(2)";
const TABLE: &str = "W,A,S,D,P,N,J,YAW,COUNT\ntrue,false,false,false,true,false,true,10.5,1\n\
    true,true,false,false,true,false,false,45,1\ntrue,true,false,false,true,false,false,0,1\n\
    false,false,true,true,false,true,false,-55.5,1\nfalse,false,true,true,false,true,false,0,1\n";

fn export(recipe: &Recipe, format: &str) -> String {
    let recording = Recording::default().with_document(format);
    attempt(recipe, recording).unwrap().documents[format].clone()
}

fn playing(folder: &TempDir, text: &str) -> Recipe {
    let path = folder.path().join("macro");
    fs::write(&path, text).unwrap();
    flat("").with_setting("movement.macro", path.display())
}

#[test]
fn what_is_exported_plays_the_same() {
    let folder = TempDir::new().unwrap();
    let plan =
        flat("s45 wj45.sd(12) w45.sd sj sta sa45(10, -3.25) sn(3, 200)").with_setting("player.yaw", 90);
    for format in ["mpk", "mpkmacros", "cyv", "parkour-calculator"] {
        let again = playing(&folder, &export(&plan, format)).with_setting("player.yaw", 90);
        assert_eq!(position(&again), position(&plan), "{format}");
    }
}

#[test]
fn exports_have_each_mods_columns() {
    let plan = flat("sj(1, 5) sn.d");
    assert_eq!(
        export(&plan, "mpk").lines().take(2).collect::<Vec<_>>(),
        [
            "X,Y,Z,YAW,PITCH,ANGLE_X,ANGLE_Y,W,A,S,D,SPRINT,SNEAK,JUMP,LMB,RMB,VEL_X,VEL_Y,VEL_Z",
            "0.0,64.0,0.0,5.0,0.0,5.0,0.0,true,false,false,false,true,false,true,false,false,0.0,-0.0784000015258789,0.0"
        ]
    );
    assert_eq!(
        export(&plan, "mpkmacros").lines().nth(2),
        Some("false,false,false,true,false,true,false,-5.0,0.0,0,0,1")
    );
    assert!(
        export(&plan, "cyv")
            .starts_with(r#"[["true","false","false","false","true","true","false","5.0","0.0"],"#)
    );
}

#[test]
fn tables_read_the_same_however_they_were_saved() {
    let folder = TempDir::new().unwrap();
    let expected = position(&flat(PLAN));
    for text in [
        TABLE.to_owned(),
        TABLE.replace("COUNT", "COUNT,Remarks").replace("45,1", "45,1,\"turn, now\""),
        format!("\u{FEFF}{}", TABLE.replace('\n', "\r\n").to_uppercase()),
        format!("sep=;\n{}", TABLE.replace(',', ";").replace('.', ",")),
        TABLE.replace(',', "\t").replace("true", "1").replace("false", "").to_lowercase(),
        format!("My jump,,,\n\n{},,,,,,,,,\n\n", TABLE.replace('\n', ",\n").replace("true", "\"True\"")),
        "yaw,j,w,p,a,n,s,d\n10.5,1,1,1,0,0,0,0\n45,0,1,1,1,0,0,0\n,0,1,1,1,0,0,0\n-55.5,0,0,0,0,1,1,1\n,0,0,0,0,1,1,1".to_owned(),
    ] {
        assert_eq!(position(&playing(&folder, &text)), expected, "{text}");
    }
}

#[test]
fn a_count_repeats_the_turn_and_a_repeated_turn_counts_once() {
    let folder = TempDir::new().unwrap();
    let expected = position(&flat("w(1, 5) w(1, 10) w(3, 15)"));
    assert_eq!(position(&playing(&folder, "W,YAW,COUNT\n1,5,3\n1,0,2\n1,90,0")), expected);
    assert_eq!(
        position(&playing(
            &folder,
            "X,YAW,ANGLE_X,W\n7,5,5,true\n8,5,5,true\n9,5,5,true\n9,0,0,true\n9,0,0,true"
        )),
        expected
    );
}

#[test]
fn json_macros_are_read_as_their_mods_write_them() {
    let folder = TempDir::new().unwrap();
    let cyv = r#"[["true","false","false","false","true","true","false","12.5","0.0"]]"#;
    assert_eq!(position(&playing(&folder, cyv)), position(&flat("sj(1, 12.5)")));

    let file = r#"{ "mcVersion": "1.8.9", "start": { "pos": [3, 64, 4], "vel": [0, -0.0784000015258789, 0], "yaw": 20 },
        "rows": [{ "keys": ["W", "SPRINT"], "yaw": 5, "speedAmplifier": 1 }, { "keys": ["W"], "yaw": 7, "yawLocked": true }],
        "debug": [{ "pos": [1, 2, 3] }] }"#;
    let plan = flat("s(1, 25, speed=1) s(1, 7)").with_setting("player.pos", "3,64,4");
    assert_eq!(position(&playing(&folder, file)), position(&plan));
    assert_says(&playing(&folder, file).with_setting("movement.macro_start", false), "from 0, 64, 0");
}

#[test]
fn a_bad_macro_is_refused_with_its_place() {
    let folder = TempDir::new().unwrap();
    for (text, message) in [
        ("W,YAW\r\n1,0\r\n\r\n1,NaN\r\n", "line 4 of the macro, column 2 (YAW): `NaN` is not an angle"),
        ("W,SPRNT\n1,1", "(SPRNT): a macro has no such column"),
        ("W;J\nWAHR;FALSCH", "`WAHR` does not say whether a key is held"),
        ("W,YAW\n1,4,5", "`5` stands under no heading"),
        ("W,J,YAW\n1,1", "only 2 of the header's 3 cells"),
        ("W,J\n1,\n,\n1,1", "line 3 of the macro is empty"),
        ("W,COUNT\n1,99999999\n1,99999999", "limit of 100000000 ticks"),
        ("W,J\n", "no ticks"),
        ("sj(12)", "no header"),
        ("[[true, false]]", "row 1 of the macro: it has 2 values"),
        (r#"{ "version": 2, "rows": [{}] }"#, "of version 2"),
        (r#"{ "rows": [{}, { "teleport": true }] }"#, "row 2 of the macro: `teleport` cannot be followed"),
        (r#"{ "rows": [{ "effects": { "levitation": 2 } }] }"#, "set movement.levitation=2"),
        (r#"{ "start": { "pos": [0, 64, 0], "resume": {} }, "rows": [{}] }"#, "`resume`"),
        (r#"{ "start": { "pos": [1e9, 64, 0] }, "rows": [{ "keys": [] }] }"#, "the world ends"),
    ] {
        assert_refused(&playing(&folder, text), message);
    }
}

#[test]
fn the_longest_export_reads_back() {
    let folder = TempDir::new().unwrap();
    let plan = flat("repeat(s(1, 10.5) s(1, 190.5), 15000)");
    for format in ["mpk", "mpkmacros", "cyv", "parkour-calculator"] {
        assert_eq!(position(&playing(&folder, &export(&plan, format))), position(&plan), "{format}");
    }
}

#[test]
fn the_starting_facing_is_in_the_first_yaw_alone() {
    let text = export(&flat("s(1, 5) s(1, 7)").with_setting("player.yaw", 90), "mpk");
    let rows: Vec<Vec<_>> = text.lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert!(rows.iter().all(|row| row.len() == 19));
    assert_eq!([rows[0][3], rows[0][5], rows[1][3], rows[1][5]], ["95.0", "5.0", "2.0", "2.0"]);
    assert_says(&playing(&TempDir::new().unwrap(), &text), "player.yaw=90");
}

#[test]
fn parkour_calculator_files_keep_their_version_and_levels() {
    let folder = TempDir::new().unwrap();
    let plan = flat("s(2, 200, slow=2) s(3, 0.1, speed=1)");
    let text = export(&plan, "parkour-calculator");
    assert!(text.starts_with(r#"{"version":1,"mcVersion":"1.8.9","start":{"pos":[0.0,64.0,0.0]"#), "{text}");
    assert!(text.contains(r#"{"keys":["W","SPRINT"],"slownessAmplifier":2}"#), "{text}");
    assert_eq!(position(&playing(&folder, &text)), position(&plan));
    assert_says(&playing(&folder, r#"{ "rows": [{ "keys": ["FLY"] }] }"#), "`FLY` is not a key");
}

#[test]
fn right_clicks_are_counted() {
    let folder = TempDir::new().unwrap();
    let once = position(&playing(&folder, "W,R,COUNT\n1,1,3"));
    assert_ne!(once, position(&flat("w(3)")));
    let twice = playing(&folder, "W,L,R,COUNT\n1,3,2,3");
    assert_eq!(position(&twice), once);
    assert!(export(&twice, "mpkmacros").ends_with(",0,1,1\n"));
}

/// Reads each export as strictly as its mod does.
#[test]
fn each_export_meets_all_that_its_mod_asks() {
    let plan = flat("s sj sa.wa(1, 45)").with_setting("player.pos", "0.5,64,0.5");
    let cells = |format| -> Vec<Vec<String>> {
        let text = export(&plan, format);
        assert!(text.is_ascii() && !text.contains(['"', ' ', '\r']) && !text.contains("\n\n"), "{text}");
        text.lines().map(|line| line.split(',').map(str::to_owned).collect()).collect()
    };
    let held = |cells: &[String]| -> String {
        cells.iter().map(|cell| if cell.parse().unwrap() { '1' } else { '0' }).collect()
    };
    let numbers = |cells: &[String]| -> Vec<f64> { cells.iter().map(|cell| cell.parse().unwrap()).collect() };

    let cyv: Vec<Vec<String>> = serde_json::from_str(&export(&plan, "cyv")).unwrap();
    assert_eq!(Vec::from_iter(cyv.iter().map(|row| held(&row[..7]))), ["1000010", "1000110", "1100010"]);
    assert_eq!(
        Vec::from_iter(cyv.iter().map(|row| numbers(&row[7..]))),
        [[0.0, 0.0], [0.0, 0.0], [45.0, 0.0]]
    );

    let mpk = cells("mpk");
    assert!(mpk.iter().all(|row| row.len() == 19));
    assert_eq!(
        Vec::from_iter(mpk[1..].iter().map(|row| held(&row[7..16]))),
        ["100010000", "100010100", "110010000"]
    );
    assert_eq!(numbers(&mpk[1][..7]), [0.5, 64.0, 0.5, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(numbers(&mpk[1][16..]), [0.0, -0.0784000015258789, 0.0]);
    assert_eq!(numbers(&mpk[3][..7]), [0.0, 0.0, 0.0, 45.0, 0.0, 45.0, 0.0]);

    let macros = cells("mpkmacros");
    assert_eq!(macros[0].join(","), "W,A,S,D,P,N,J,YAW,PITCH,L,R,COUNT");
    assert_eq!(
        Vec::from_iter(macros[1..].iter().map(|row| held(&row[..7]))),
        ["1000100", "1000101", "1100100"]
    );
    assert_eq!(macros[3][7..], ["45.0", "0.0", "0", "0", "1"]);

    let file: serde_json::Value = serde_json::from_str(&export(&plan, "parkour-calculator")).unwrap();
    assert_eq!((&file["version"], &file["start"]["pos"]), (&1.into(), &[0.5, 64.0, 0.5].into()));
    let rows = serde_json::json!([
        { "keys": ["W", "SPRINT"] },
        { "keys": ["W", "SPRINT", "JUMP"] },
        { "keys": ["W", "A", "SPRINT"], "yaw": 45.0 },
    ]);
    assert_eq!(file["rows"], rows);
}
