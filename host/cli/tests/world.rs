//! `tickloom world`, through the real command.

use serde_json::{Value as Json, json};
use tickloom_run::Recipe;
use tickloom_testing::saves::*;
use tickloom_testing::{Played, Workdir, shared};

#[track_caller]
fn text(dir: &Workdir, arguments: &str) -> String {
    dir.run(&format!("world {arguments}")).exits(0).out
}

#[track_caller]
fn answer(dir: &Workdir, arguments: &str) -> Json {
    dir.json(&format!("world {arguments}"))
}

#[track_caller]
fn assert_refused(dir: &Workdir, arguments: &str, cause: &str) {
    dir.run(&format!("world {arguments}")).fails_with(&[cause]);
}

/// `save`: a 1.8 Overworld of chunks -3 to -1 by -1, with a player and a hut, and an End with a dragon.
fn save() -> Workdir {
    let dir = Workdir::new();
    let save = &dir.path("save");
    let player = nbt! { "Pos": [-8.5, 16.0, -8.5], "Dimension": 0 };
    put_nbt(
        save,
        "level.dat",
        nbt! { "Data": nbt! { "LevelName": "Red\x1b[31m", "RandomSeed": i64::MAX, "Player": player } },
    );
    let chunks = [-3, -2, -1].map(|x| ([x, -1], deflated(&nbt! { "Level": old_level([x, -1]) })));
    put(save, "region/r.-1.-1.mca", &region(&chunks));
    let piece = nbt! { "id": "TeSH", "BB": array(11, [-48, 66, -16, -42, 72, -8]) };
    let hut = nbt! { "id": "Temple", "BB": array(11, [-48, 64, -16, -42, 70, -8]), "Children": [piece] };
    put_nbt(save, "data/Temple.dat", nbt! { "data": nbt! { "Features": nbt! { "[-3,-1]": hut } } });
    let dragon = entity("EnderDragon", [1.0, 80.0, 2.0]).with("HealF", 150f32);
    let end = nbt! { "Level": old_level([0, 0]).with("Entities", [dragon]) };
    put(save, "DIM1/region/r.0.0.mca", &region(&[([0, 0], deflated(&end))]));
    dir
}

#[test]
fn info_tells_a_person_what_is_there() {
    let dir = save();
    let told = text(&dir, "info save");
    let expected = [
        "Minecraft 1.8",
        "overworld, end",
        "at -8.5,16,-8.5 in the overworld",
        "3 finished, within x -48 to -1 and z -16 to -1",
        "witch hut from -48,66,-16 to -42,72,-8",
        "at 1,80,2 with health 150",
    ];
    assert!(expected.iter().all(|part| told.contains(part)) && !told.contains('\x1b'), "{told}");

    let info = answer(&dir, "info save");
    assert_eq!(
        json!([info["version"], info["chunks"], info["seed"]]),
        json!(["1.8", 3, "9223372036854775807"])
    );
    let info = answer(&dir, "info save --dimension end");
    assert_eq!(json!([info["chunks"], info["entities"]]), json!([1, { "minecraft:ender_dragon": 1 }]));
    assert_refused(&dir, "info save --dimension nether", "no region files for the nether");
}

#[test]
fn block_takes_negative_positions_in_a_list_or_one_by_one() {
    let dir = save();
    let stone = json!({
        "pos": [-1, 5, -2], "block": "minecraft:stone", "legacy": "1:0",
        "biome": "minecraft:swamp", "biome_id": 6, "sky_light": 3, "block_light": 7,
    });
    let missing =
        json!({ "pos": [-99, 0, 0], "block": null, "biome": null, "sky_light": null, "block_light": null });
    for arguments in [
        "block save --at -1,5,-2 -99,0,0 --dimension overworld",
        "block save --at -1,5,-2 --at -99,0,0",
        "block --at=-0.3,5.9,-1.5 -99,0,0 save",
    ] {
        assert_eq!(answer(&dir, arguments), json!([stone, missing]), "{arguments}");
    }
    assert!(text(&dir, "block save --at -99,0,0").contains("missing"));
    assert_refused(&dir, "block save --at 1,2", "write X,Y,Z");
    assert_refused(&dir, "block save --at 1,5000,2", "the order is X,Y,Z");
}

#[test]
fn a_snapshot_answers_like_its_save_within_the_area_kept() {
    let dir = save();
    for (options, chunks) in
        [("", 3), (" --radius 10", 2), (" --radius 0 --around -20,-1", 1), (" --area -17,-1,-48,-1", 2)]
    {
        assert_eq!(answer(&dir, &format!("import save -o kept{options}"))["chunks"], chunks, "{options}");
        assert_eq!(answer(&dir, "block kept --at -20,5,-2"), answer(&dir, "block save --at -20,5,-2"));
    }
    let [snapshot, save] = ["info kept", "info save"].map(|arguments| answer(&dir, arguments));
    assert!(
        ["version", "seed", "structures", "players"].iter().all(|key| snapshot[key] == save[key]),
        "{snapshot}"
    );
    assert_refused(&dir, "block kept --at -1,5,-2", "chunk -1, -1");
}

#[test]
fn a_failed_import_leaves_everything_as_it_was() {
    let dir = save();
    dir.write("kept", "precious");
    assert_refused(&dir, "import save -o save/region/new", "never written to");
    assert_refused(&dir, "import save -o save/level.dat", "never written to");
    assert_refused(&dir, "import save -o kept --force --area 500,500,600,600", "no finished chunks");
    assert_refused(&dir, "import save -o kept --force --dimension end --radius 5", "--around X,Z");
    put(&dir.path("save"), "region/r.0.0.mca", &region(&[([1, 2], vec![2, 1, 2, 3])]));
    assert_refused(&dir, "import save -o kept --force", "r.0.0.mca: chunk 1, 2");
    assert_refused(&dir, "block save --at 16,0,32", "r.0.0.mca: chunk 1, 2");
    assert_refused(&dir, "info save", "damaged in 1 place");
    assert_eq!(dir.read("kept"), b"precious");
    assert_eq!(dir.files(), ["kept", "save"]);
    assert_eq!(answer(&dir, "import save -o kept --force --radius 10")["chunks"], 2);
}

#[test]
fn a_schematic_has_a_size_and_can_be_imported() {
    let dir = Workdir::new();
    let root = nbt! { "Width": 3i16, "Height": 1i16, "Length": 1i16, "Materials": "Alpha" };
    put_nbt(
        &dir.path(""),
        "row.schematic",
        root.with("Blocks", array(7, [35i8, 0, 1])).with("Data", array(7, [14i8, 0, 0])),
    );
    let info = answer(&dir, "info row.schematic");
    assert_eq!(json!([info["size"], info["non_air"], info["version"]]), json!([[3, 1, 1], 2, null]));
    text(&dir, "import row.schematic -o row");
    for name in ["row.schematic", "row"] {
        let cell = &answer(&dir, &format!("block {name} --at 0,0,0"))[0];
        assert_eq!(json!([cell["block"], cell["legacy"]]), json!(["minecraft:red_wool", "35:14"]));
    }
}

#[test]
fn a_run_finds_the_structures_that_only_chunks_record() {
    let dir = Workdir::new();
    let hut =
        nbt! { "id": "minecraft:swamp_hut", "Children": [nbt! { "BB": array(11, [0, 16, 0, 6, 22, 8]) }] };
    let told = [nbt! {}, nbt! { "minecraft:swamp_hut": hut }].map(|starts| {
        let chunk = chunk([0, 0], "stone").with("structures", nbt! { "starts": starts });
        put(&dir.path(""), "region/r.0.0.mca", &region(&[([0, 0], deflated(&chunk))]));
        dir.run("run farm --world . --any-version --set player.pos=8,50,8 --ticks 50").exits(0).out
    });
    assert_eq!(told.each_ref().map(|told| told.contains("hut")), [false, true], "{}", told[1]);
}

/// `server`: a dark 1.8 floor of 9 × 9 chunks with Ann on it, and Bob, who left earlier, at its edge.
fn server(properties: &str) -> Workdir {
    let dir = Workdir::new();
    let world = &dir.path("server/world");
    put_nbt(world, "level.dat", nbt! { "Data": nbt! { "DayTime": 18000i64 } });
    let chunks = (0..81).map(|slot| [slot % 9, slot / 9]);
    let chunks = chunks.map(|pos| (pos, deflated(&nbt! { "Level": old_level(pos) })));
    put(world, "region/r.0.0.mca", &region(&Vec::from_iter(chunks)));
    for (name, x, left) in [("Ann", 70.5, 2i64), ("Bob", 130.5, 1)] {
        let player =
            nbt! { "Pos": [x, 16.0, 70.5], "bukkit": nbt! { "lastKnownName": name, "lastPlayed": left } };
        put_nbt(world, &format!("playerdata/{left}.dat"), player);
    }
    dir.write("server/server.properties", properties);
    dir
}

const ON_SERVER: &str = "run farm --world server --ticks 60 --without mobs";

#[test]
fn a_friend_who_logged_off_is_present_only_if_asked_for() {
    let dir = server("");
    let digest = |words: &str| dir.json(words)["digest"].clone();
    dir.run(ON_SERVER).exits(0).says(&["Of 2 saved players one is present: Ann"]);
    let [alone, both] = ["", "--set players=all"].map(|more| digest(&format!("{ON_SERVER} {more}")));
    assert_ne!(alone, both);
    assert_eq!(digest(&format!("{ON_SERVER} --set players=ann,bob --trace trace --repro repro")), both);
    dir.run("replay trace").exits(0);
    dir.run("replay repro").exits(0);
    dir.json("run farm --world server --ticks 30 --without mobs --set players=Ann,Bob --save half");
    assert_eq!(digest("run farm --world half --ticks 60"), both);
    dir.json("world import server --players all -o all");
    assert_eq!(digest("run farm --world all --ticks 60 --without mobs"), both);
    dir.run("run farm --world all --set players=Ann")
        .fails_with(&["--set players=Ann", "world import --players"]);
    dir.run(&format!("{ON_SERVER} --set players=Cy")).fails_with(&["no player `Cy`", "Ann, Bob"]);
    std::fs::remove_file(dir.path("server/world/playerdata/1.dat")).unwrap();
    assert_eq!(digest(ON_SERVER), alone);
}

#[test]
fn the_spawner_follows_a_servers_settings_unless_it_is_told_otherwise() {
    let digest =
        |properties, settings| server(properties).json(&format!("{ON_SERVER} {settings}"))["digest"].clone();
    let usual = digest("", "");
    for (properties, same, undone) in [
        ("view-distance=2", "--set spawning.view_distance=2", "--set spawning.view_distance=10"),
        ("spawn-monsters=false", "--set spawning.monsters=false", "--set spawning.monsters=true"),
        ("spawn-animals=false", "--set spawning.animals=false", "--set world.spawn_animals=true"),
    ] {
        assert_ne!(digest(properties, ""), usual, "{properties}");
        assert_eq!([digest(properties, ""), digest(properties, undone)], [digest("", same), usual.clone()]);
    }
}

#[test]
fn a_recipe_of_format_1_has_all_the_players_and_no_server() {
    let dir = server("view-distance=2");
    let recipe = Recipe { ticks: Some(60), ..Recipe::new("farm").unwrap().with_world(dir.path("server")) };
    let then = Played::of(&Recipe { is_of_format_1: true, ..recipe.clone() });
    let now = Played::of(
        &Recipe { without: vec!["mobs".to_owned()], ..recipe }
            .with_setting("players", "all")
            .with_setting("spawning.view_distance", 10),
    );
    assert_eq!(then.digest, now.digest);
}

#[test]
fn ten_players_far_apart_run_on_the_default_limits() {
    let players: String = (0..10).map(|index| format!("{{ pos = [{}, 63, 0] }},", index * 500)).collect();
    let world = format!(
        "day_time = 18000\nlayers = [{{ block = 'stone', from = 60, to = 62 }}]\nplayers = [{players}]"
    );
    let dir = Workdir::new();
    dir.write("ten.toml", format!("plugins = ['spawning']\n[world]\n{world}"));
    assert_eq!(
        dir.json("run ten.toml --ticks 20 --without mobs")["measures"]["spawns"].as_f64(),
        Some(821.0)
    );
    dir.run("run ten.toml --ticks 20").exits(0);
}

/// Each chunk takes 30 MB of memory, so all together are past the cap.
#[test]
fn crowded_chunks_are_not_all_held_at_once() {
    let dir = Workdir::new();
    let pigs = list(vec![entity("Pig", [0.0; 3]).with("Saddle", 0i8); 36_000]);
    let chunks = (0..40).map(|slot| [slot % 32, slot / 32]);
    let chunks = chunks.map(|pos| (pos, deflated(&chunk(pos, "stone").with("entities", pigs.clone()))));
    put(&dir.path("save"), "r.0.0.mca", &region(&Vec::from_iter(chunks)));
    dir.run_capped("world info save").exits(0).says(&["1440000 pig"]);
    dir.run_capped("world import save -o kept").exits(0);
    dir.run_capped("world info kept").exits(0).says(&["1440000 pig"]);
}

/// Each file is an eighth of the cap.
#[test]
fn the_files_of_a_saves_facts_are_not_all_held_at_once() {
    let dir = Workdir::new();
    let save = &dir.path("save");
    put_nbt(save, "level.dat", nbt! { "Data": nbt! {} });
    put(save, "region/r.0.0.mca", b"");
    for name in ["world_gen_settings", "game_rules", "world_clocks", "weather", "world_border"] {
        let name = format!("data/minecraft/{name}.dat");
        put(save, &name, &nbt! {}.bytes());
        std::fs::File::options().write(true).open(save.join(name)).unwrap().set_len(128 << 20).unwrap();
    }
    dir.run_capped("world block save --at 0,0,0").exits(0).says(&["missing"]);
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn block_shows_what_independent_readers_found_in_real_saves() {
    let samples = shared("saves");
    let expected = std::fs::read(samples.join("expected.json")).unwrap();
    let expected: Json = serde_json::from_slice(&expected).unwrap();
    let saves =
        expected["samples"].as_object().unwrap().iter().filter(|sample| !sample.0.starts_with("schematics/"));
    for (name, facts) in saves {
        for (folder, facts) in facts["regions"].as_object().into_iter().flatten() {
            let probes = facts["probes"].as_array().unwrap();
            let at: Vec<_> =
                probes.iter().map(|probe| probe["pos"].to_string().replace(['[', ']'], "")).collect();
            let path = samples.join(name).join(folder);
            let cells = answer(&Workdir::new(), &format!("block '{}' --at {}", path.display(), at.join(" ")));
            assert_eq!(cells.as_array().unwrap().len(), probes.len());
            for (cell, probe) in cells.as_array().unwrap().iter().zip(probes) {
                let agrees = cell.get("legacy").unwrap_or(&cell["block"]) == &probe["block"]
                    && cell.get("biome_id").unwrap_or(&cell["biome"]) == &probe["biome"]
                    && ["sky_light", "block_light"]
                        .iter()
                        .all(|key| probe[key].is_null() || probe[key] == cell[key]);
                assert!(agrees, "{name}: {cell} is not {probe}");
            }
        }
    }
}

#[test]
fn find_lists_the_nearest_of_a_name() {
    let dir = save();
    let places = |words: &str| {
        let found = answer(&dir, &format!("find save {words}"));
        Json::from_iter(found.as_array().unwrap().iter().map(|it| json!([it["sort"], it["pos"]])))
    };
    assert_eq!(places("stone --limit 1"), json!([["block", [-9, 15, -9]]]));
    assert_eq!(
        places("Stone --limit 2 --near -99,3,-5"),
        json!([["block", [-48, 3, -5]], ["block", [-48, 2, -5]]])
    );
    assert_eq!(places("witch hut"), json!([["structure", [-45, 67, -12]]]));
    assert_eq!(places("dragon --dimension end"), json!([["entity", [1, 80, 2]]]));
    assert!(text(&dir, "find save ston").starts_with("No block, entity or structure in the 3 chunks"));
}

#[test]
fn a_map_shows_the_blocks_and_the_player_where_they_are() {
    let dir = save();
    let drawn = answer(&dir, "map save -o map.png");
    assert_eq!(drawn["area"], json!([-48, -16, -1, -1]));
    let scale = drawn["pixels_per_block"].as_u64().unwrap() as usize;
    let colour = |x: usize, z: usize| {
        let mut reader = png::Decoder::new(std::io::Cursor::new(dir.read("map.png"))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let margin = |pixels: u32, blocks: usize| (pixels as usize - blocks * scale) / 2 + scale / 2;
        let (column, row) = (margin(frame.width, 48) + x * scale, margin(frame.height, 16) + z * scale);
        pixels[row * frame.line_size + 3 * column..][..3].to_vec()
    };
    assert_eq!([colour(1, 2), colour(39, 7)], [[0x80, 0x82, 0x88], [255, 40, 60]]);
    answer(&dir, "map save -o map.png --y 3");
    assert_eq!(colour(1, 2), [0x40, 0x41, 0x44]);

    dir.write("photo.png", [0; 200]);
    assert_refused(&dir, "map save -o photo.png", "--force");
    assert_refused(&dir, "map save -o save/map.png", "never written to");
    assert_refused(&dir, "map save -o far.png --area 500,500,600,600", "has no blocks");
    assert_refused(&dir, "map save -o vast.png --area -9000,0,9000,9", "at most 4096");
}

#[test]
fn a_map_leaves_blank_what_a_snapshot_left_out() {
    let dir = save();
    dir.run("world import save --radius 4 -o part.snapshot").exits(0);
    dir.run("world map part.snapshot --area -48,-16,-1,-1 -o map.png").exits(0);
    assert!(dir.read("map.png").starts_with(b"\x89PNG"));
}

#[test]
fn find_lists_a_saved_runs_entity_once() {
    let dir = save();
    dir.run("run perch --world save --any-version --set player.pos=3,20,3 --ticks 50 --save run.snapshot")
        .exits(0);
    assert_eq!(answer(&dir, "find run.snapshot dragon").as_array().unwrap().len(), 1);
}
