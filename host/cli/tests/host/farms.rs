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
