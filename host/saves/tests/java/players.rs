//! Who is present, and what a server's settings say.

use crate::fixture::*;
use std::fs::File;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};
use tickloom_saves::{Found, Who, open};

fn uuid(id: i32) -> String {
    format!("00000000-0000-0000-0000-{id:012x}")
}

fn player(id: i32, x: f64, dimension: i32) -> Nbt {
    nbt! { "Pos": [x, 16.0, 0.0], "UUID": array(11, [0, 0, 0, id]), "Dimension": dimension }
}

/// A world with an Overworld and an End, whose `level.dat` has player 1 at x 0.
/// The files have players 1 and 2 at their own x in the Overworld, and 3 in the End. 2 is the newest.
fn put_world(world: &Path, player_folder: &str) {
    put_nbt(world, "level.dat", nbt! { "Data": nbt! { "Player": player(1, 0.0, 0) } });
    put(world, "region/r.0.0.mca", b"");
    put(world, "DIM1/region/r.0.0.mca", b"");
    for (id, dimension, seconds) in [(1, 0, 100), (2, 0, 300), (3, 1, 200)] {
        let name = format!("{player_folder}/{}.dat", uuid(id));
        put_nbt(world, &name, player(id, id.into(), dimension));
        let file = File::options().write(true).open(world.join(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }
}

fn put_names(folder: &Path) {
    let names = (1..)
        .zip(["Ann", "Bob", "Cy"])
        .map(|(id, name)| serde_json::json!({ "name": name, "uuid": uuid(id) }));
    put(folder, "usercache.json", &serde_json::to_vec(&Vec::from_iter(names)).unwrap());
}

/// The dimension and each player's x, or the error.
fn present(path: &Path, who: &str) -> String {
    match Found::at(path, None).unwrap().open(None, &Who::from(who)) {
        Ok(opened) => {
            let players = opened.snapshot.entities.values().map(|player| player.body.pos[0] as i32);
            format!("{} {:?}", opened.snapshot.dimension, Vec::from_iter(players))
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn in_singleplayer_the_owner_is_alone_unless_others_are_asked_for() {
    let game = tempfile::tempdir().unwrap();
    let world = &game.path().join("saves/home");
    put_world(world, "playerdata");
    put_names(game.path());
    for (who, expected) in [
        ("", "overworld [0]"),
        ("all", "overworld [0, 2]"),
        ("bob, ANN", "overworld [2, 0]"),
        ("Cy", "end [3]"),
        (&uuid(2), "overworld [2]"),
        (&uuid(2).replace('-', ""), "overworld [2]"),
        ("Ann,Cy", "the player Cy is in the end, not the overworld"),
        ("Bob,bob", "the player Bob is named twice"),
        ("Dee", "no player `Dee`. Give `all`, or names or UUIDs; it has Ann, Bob, Cy"),
    ] {
        assert!(present(world, who).contains(expected), "{who}: {}", present(world, who));
    }
    assert!(
        open(world, None)
            .unwrap()
            .notes
            .concat()
            .contains("Of 3 saved players one is present: Ann, the owner")
    );
}

#[test]
fn a_server_has_no_owner_and_goes_by_the_files() {
    for (world, name, player_folder) in [
        ("world", "", "playerdata"),
        ("worlds/main", "./worlds/main", "players/data"),
        ("universe/café", r"caf\u00e9", "playerdata"),
    ] {
        let server = tempfile::tempdir().unwrap();
        let world = &server.path().join(world);
        put_world(world, player_folder);
        put_names(server.path());
        put(server.path(), "server.properties", format!("level-name={name}").as_bytes());
        assert_eq!(
            ["", "all", "Ann"].map(|who| present(world, who)),
            ["overworld [2]", "overworld [1, 2]", "overworld [1]"]
        );
    }
}

#[test]
fn a_bukkit_world_is_known_without_its_server() {
    let world = tempfile::tempdir().unwrap();
    put_world(world.path(), "playerdata");
    let played = player(1, 9.0, 1).with("bukkit", nbt! { "lastKnownName": "Ann", "lastPlayed": 5i64 });
    put_nbt(world.path(), &format!("playerdata/{}.dat", uuid(1)), played);
    assert_eq!(["", "ann"].map(|who| present(world.path(), who)), ["end [9]"; 2]);
}

#[test]
fn a_servers_settings_are_facts_of_its_own_worlds() {
    let server = tempfile::tempdir().unwrap();
    put_world(&server.path().join("world"), "playerdata");
    put_world(&server.path().join("download"), "playerdata");
    let facts = |world, text: &str| {
        put(server.path(), "server.properties", text.as_bytes());
        let facts = open(&server.path().join(world), None).unwrap().snapshot.facts;
        Vec::from_iter(facts.iter().map(|(name, value)| format!("{name}={value}"))).join(" ")
    };
    let expected = "simulation_distance=32 spawn_animals=true spawn_monsters=false view_distance=4";
    for text in [
        "view-distance=4\nsimulation-distance=32\nspawn-monsters=false\nspawn-animals=true\n",
        "\u{feff}view-distance : 4 \r\n#view-distance=9\r\n simulation-distance 99\r\nspawn-monsters=no\r\nspawn-animals = TRUE",
    ] {
        assert_eq!(
            ["", "world", "world/DIM1", "download"].map(|world| facts(world, text)),
            [expected, expected, expected, ""]
        );
    }
    assert_eq!(facts("", "view-distance=far"), "");
    assert!(open(server.path(), None).unwrap().notes.concat().contains("view-distance is `far`"));
}

#[test]
fn effects_enchantments_and_attributes_of_every_era_become_the_same_tags() {
    let boots =
        |more: (&str, Nbt)| nbt! { "Slot": 100, "id": "minecraft:leather_boots" }.with(more.0, more.1);
    let base = |key, name, base| nbt! {}.with(key, name).with(base, 0.2);
    let levels = || nbt! { "minecraft:depth_strider": 3 };
    let eras = [
        player(1, 0.0, 0)
            .with("ActiveEffects", list([nbt! { "Id": 8, "Amplifier": 1 }]))
            .with("Attributes", list([base("Name", "generic.movementSpeed", "Base")]))
            .with("Inventory", list([boots(("tag", nbt! { "ench": list([nbt! { "id": 8, "lvl": 3 }]) }))])),
        player(1, 0.0, 0)
            .with("active_effects", list([nbt! { "id": "minecraft:jump_boost", "amplifier": 1 }]))
            .with("attributes", list([base("id", "minecraft:generic.movement_speed", "base")]))
            .with(
                "Inventory",
                list([boots(("components", nbt! { "minecraft:enchantments": nbt! { "levels": levels() } }))]),
            ),
        player(1, 0.0, 0)
            .with("active_effects", list([nbt! { "id": "minecraft:jump_boost", "amplifier": 1 }]))
            .with("attributes", list([base("id", "minecraft:movement_speed", "base")]))
            .with(
                "equipment",
                nbt! { "feet": boots(("components", nbt! { "minecraft:enchantments": levels() })) },
            ),
    ];
    for saved in eras {
        let world = tempfile::tempdir().unwrap();
        put_nbt(world.path(), "level.dat", nbt! { "Data": nbt! { "Player": saved } });
        put(world.path(), "region/r.0.0.mca", b"");
        let opened = Found::at(world.path(), None).unwrap().open(None, &Who::default()).unwrap();
        let tags = &opened.snapshot.entities.values().next().unwrap().tags;
        let names = [
            "effects.jump_boost",
            "enchantments.depth_strider",
            "worn.leather_boots",
            "attributes.movement_speed",
        ];
        assert_eq!(names.map(|name| tags[name].as_f64()), [2.0, 3.0, 1.0, 0.2].map(Some));
    }
}

#[test]
fn the_protection_of_all_pieces_adds_up() {
    let piece = |slot: i32| {
        let enchantments = list([nbt! { "id": 0, "lvl": 3 }, nbt! { "id": 8, "lvl": 2 }]);
        nbt! { "Slot": slot, "id": "minecraft:iron_boots", "tag": nbt! { "ench": enchantments } }
    };
    let saved = player(1, 0.0, 0).with("Inventory", list([piece(100), piece(101)]));
    let world = tempfile::tempdir().unwrap();
    put_nbt(world.path(), "level.dat", nbt! { "Data": nbt! { "Player": saved } });
    put(world.path(), "region/r.0.0.mca", b"");
    let opened = Found::at(world.path(), None).unwrap().open(None, &Who::default()).unwrap();
    let tags = &opened.snapshot.entities.values().next().unwrap().tags;
    let levels = ["enchantments.protection", "enchantments.depth_strider"].map(|name| tags[name].as_i64());
    assert_eq!(levels, [Some(6), Some(2)]);
}
