//! What a farm designer asks next, through the real command.

use crate::support::Workdir;

#[test]
fn the_answer_comes_first_fits_a_screen_and_names_what_holds_it_back() {
    let dir = Workdir::new();
    let out = dir.run("run afk-spot").exits(0).out;
    assert!(out.starts_with("Yield: ") && out.lines().count() <= 40, "{out}");
    let obstacle = &dir.json("run afk-spot")["obstacles"][0];
    assert_eq!(obstacle["settings"]["spawning.spawn_proof"], "true");
    assert!(obstacle["value"].as_f64().unwrap() > 2000.0);
    dir.run("run afk-spot --details --ticks 100").exits(0).says(&["Why not more?", "These figures assume"]);
}

#[test]
fn the_best_place_to_wait_has_the_farm_in_range_and_the_cave_not() {
    let found = Workdir::new().json("search afk-spot --runs 20 --ticks 3000 --set spawning.settle=500");
    let [x, y, z] = Vec::from_iter(
        found["settings"]["player.pos"].as_str().unwrap().split(',').map(|it| it.parse::<f64>().unwrap()),
    )[..] else {
        panic!("{found}")
    };
    assert!(y > 11.0 + 128.0 && (x - 12.5).hypot(y - 101.0).hypot(z - 12.5) < 128.0, "{found}");
    assert!(found["value"].as_f64().unwrap() > 2000.0);
    assert!(found["best"][0]["label"].as_str().unwrap().contains(" down, "));
}

#[test]
fn the_cells_to_spawn_proof_load_as_a_schematic() {
    let dir = Workdir::new();
    dir.run("run afk-spot --ticks 600 --export spawn-proof=cells.csv").exits(0);
    dir.run("run afk-spot --ticks 600 --export spawn-proof=cells.litematic").exits(0);
    let cells = dir.table("cells.csv");
    let least = |axis: &str| cells.iter().map(|row| row[axis].parse::<i32>().unwrap()).min().unwrap();
    dir.run("world info cells.litematic").exits(0).says(&[&format!("{} other than air", cells.len())]);
    for row in [&cells[0], &cells[cells.len() - 1]] {
        let [x, y, z] = ["x", "y", "z"].map(|axis| row[axis].parse::<i32>().unwrap() - least(axis));
        dir.run(&format!("world block cells.litematic --at {x},{y},{z}")).exits(0).says(&[&row["block"]]);
    }
    dir.run("run afk-spot --ticks 1 --export spawn-proof=cells.litematic").fails_with(&["never written to"]);
    dir.run("run jump --export cyv=macro.litematic").fails_with(&["no table of cells"]);
}

#[test]
fn a_paste_takes_the_place_of_the_demo_farm() {
    let dir = Workdir::new();
    dir.run("run afk-spot --ticks 600 --export spawn-proof=glass.litematic").exits(0);
    let pasted = dir.json("run farm --paste glass.litematic@0,60,0 --ticks 600");
    assert_eq!(pasted["measures"]["spawns"], 0);
    assert!(pasted["output"][0].as_str().unwrap().starts_with("Yield: 0 mobs an hour"));
}

#[test]
fn a_kind_that_is_kept_out_is_in_no_yield_and_why_says_so() {
    let dir = Workdir::new();
    let wither_skeletons = |more: &str| {
        let measures = &dir.json(&format!("run fortress --ticks 9000 {more}"))["measures"];
        measures["yield_per_hour.wither_skeleton"].as_f64().unwrap_or(0.0)
    };
    assert!(wither_skeletons("") > 0.0);
    assert_eq!(wither_skeletons("--set spawning.keep_out=wither_skeleton"), 0.0);
    dir.run("run drop-farm --ticks 0 --set spawning.keep_out=zombie --set spawning.why=5,91,4")
        .exits(0)
        .says(&["barred by keep_out"]);
}

#[test]
fn a_farm_with_monsters_off_is_told_that() {
    Workdir::new().run("run drop-farm --set spawning.monsters=false").exits(0).says(&["Monsters are off"]);
}

#[test]
fn the_spawner_is_left_out_under_every_version() {
    for version in ["1.8", "26.2"] {
        let words = format!("run farm --ticks 5 --set world.version={version} --without spawning");
        Workdir::new().run(&words).fails_with(&["mechanic"]);
    }
}

#[test]
fn a_swamps_slimes_are_counted_over_the_whole_moon() {
    let dir = Workdir::new();
    let [whole, waning] = ["", "--ticks 54000"].map(|more| dir.json(&format!("run swamp-slimes {more}")));
    let rate = |run: &serde_json::Value| run["measures"]["yield_per_hour"].as_f64().unwrap();
    assert_eq!(whole["ticks"], 198_000);
    assert!(rate(&whole) < 0.8 * rate(&waning) && waning.to_string().contains("follow the moon"), "{waning}");
}

#[test]
fn where_no_place_yields_anything_none_is_called_the_best() {
    let out = Workdir::new().run("search afk-spot --runs 20 --ticks 50").exits(0).out;
    assert!(out.starts_with("No best can be named"), "{out}");
}
