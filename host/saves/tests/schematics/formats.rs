//! What the real samples do not show of each format, and bad files.

use crate::{block, bytes, read, sponge, try_read, with};
use fastnbt::{Value as Nbt, nbt};
use tickloom_saves::{SAVED_WITHIN, Schematic};
use tickloom_world::{BlockPos, Dimension, GameVersion};

fn mcedit() -> Nbt {
    nbt!({"Width": 2i16, "Height": 1i16, "Length": 1i16, "Materials": "Alpha", "Blocks": bytes(&[35, 200]), "Data": bytes(&[14, 1])})
}

fn structure() -> Nbt {
    nbt!({
        "DataVersion": 1343, "size": [2, 1, 1],
        "palettes": [[{"Name": "minecraft:wool", "Properties": {"color": "red"}}], [{"Name": "minecraft:stone"}]],
        "blocks": [{"pos": [1, 0, 0], "state": 0}],
        "entities": [{"pos": [1.5, 1.0, 0.5], "nbt": {"id": "minecraft:ender_crystal", "Pos": [90.5, 70.0, 9.5]}}],
    })
}

/// Twenty-two cells of three bits, so that the last lies across two longs.
fn region() -> Nbt {
    let palette = ["air", "stone", "dirt", "sand", "gravel", "clay"].map(|name| nbt!({"Name": name}));
    nbt!({
        "Position": {"x": 5, "y": 0, "z": 0}, "Size": {"x": -22, "y": 1, "z": 1},
        "BlockStatePalette": palette, "BlockStates": [L; i64::MIN + 1, 2],
        "Entities": [{"id": "minecraft:pig", "Pos": [0.5, 1.0, 0.5]}],
    })
}

fn litematic(region: Nbt) -> Nbt {
    nbt!({"Version": 6, "MinecraftDataVersion": 3465, "Regions": {"main": region}})
}

fn state(schematic: &Schematic, pos: BlockPos) -> String {
    schematic.to_world(Dimension::Overworld).unwrap().snapshot.terrain.block(pos).unwrap().state().to_owned()
}

fn entities(schematic: &Schematic) -> Vec<(&str, [f64; 3])> {
    schematic.regions[0].entities.iter().map(|entity| (entity.kind.as_str(), entity.body.pos)).collect()
}

#[test]
fn a_litematic_straddles_longs_and_counts_from_its_minimum_corner() {
    let schematic = read(&litematic(region()));
    assert_eq!((schematic.size, schematic.version()), ([22, 1, 1], Some(GameVersion(1, 20, 1))));
    assert_eq!([0, 21].map(|x| state(&schematic, [x, 0, 0])), ["minecraft:stone", "minecraft:clay"]);
    assert_eq!(entities(&schematic), [("minecraft:pig", [21.5, 1.0, 0.5])]);
}

#[test]
fn where_regions_overlap_a_block_wins_over_air() {
    let empty = with(region(), nbt!({"BlockStates": [L; 0, 0]}));
    for (a, b) in [(region(), empty.clone()), (empty, region())] {
        let schematic = read(&nbt!({"Version": 6, "Regions": {"a": a, "b": b}}));
        assert_eq!(state(&schematic, [0, 0, 0]), "minecraft:stone");
        assert_eq!(schematic.state_as_written([0, 0, 0]), Some("minecraft:stone"));
    }
}

#[test]
fn an_old_structure_gets_present_names_and_leaves_unlisted_cells_alone() {
    let schematic = read(&structure());
    assert_eq!([0, 1].map(|x| schematic.regions[0].block([x, 0, 0])), [None, Some(&block("35:14"))]);
    assert_eq!(entities(&schematic), [("minecraft:end_crystal", [1.5, 1.0, 0.5])]);
}

#[test]
fn sponge_entities_stand_in_the_schematic_whichever_tool_wrote_it() {
    let pig = nbt!({"Id": "minecraft:pig", "Pos": [2.75, 1.0, 1.5], "Data": {"Pos": [9.0, 9.0, 9.0]}});
    let relative = with(sponge(), nbt!({"Entities": [pig]}));
    let third = nbt!({"Schematic": with(relative.clone(), nbt!({"Version": 3, "Offset": [I; 1, 0, 0]}))});
    for file in [sponge(), relative, third] {
        assert_eq!(entities(&read(&file)), [("minecraft:pig", [2.75, 1.0, 1.5])]);
    }
}

#[test]
fn a_sponge_passenger_knows_its_mount() {
    let rider = nbt!({"id": "minecraft:zombie", "Pos": [9.0, 9.0, 9.0]});
    let pig = nbt!({"Id": "minecraft:pig", "Pos": [1.0, 1.0, 1.0], "Passengers": [rider]});
    let schematic = read(&with(sponge(), nbt!({"Entities": [pig]})));
    assert_eq!(schematic.regions[0].entities[1].tags[SAVED_WITHIN], "minecraft:pig".into());
}

#[test]
fn a_sponge_schematic_without_a_version_shows_its_age_by_its_names() {
    for (other, expected) in
        [("minecraft:planks", "minecraft:grass_block[snowy=false]"), ("minecraft:stone", "minecraft:grass")]
    {
        let palette = nbt!({"minecraft:grass": 0, (other): 1});
        let file = nbt!({"Width": 1i16, "Height": 1i16, "Length": 1i16, "Palette": palette, "BlockData": bytes(&[0])});
        assert_eq!(state(&read(&file), [0, 0, 0]), expected);
    }
}

#[test]
fn old_ids_above_255_and_those_of_mods_keep_names() {
    let added = with(mcedit(), nbt!({"AddBlocks": bytes(&[0x01])}));
    assert_eq!(state(&read(&added), [1, 0, 0]), "unknown:id_456[meta=1]");
    assert_eq!(
        state(&read(&with(added.clone(), nbt!({"WEOffsetX": 0}))), [0, 0, 0]),
        "unknown:id_291[meta=14]"
    );
    let named =
        read(&with(added, nbt!({"SchematicaMapping": {"mymod:ore": 456i16, "minecraft:carpet": 35i16}})));
    assert_eq!([0, 1].map(|x| state(&named, [x, 0, 0])), ["minecraft:red_carpet", "mymod:ore[meta=1]"]);
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let bad_region = |changes| litematic(with(region(), changes));
    let far = with(region(), nbt!({"Position": {"x": 0, "y": 5000, "z": 0}}));
    for (file, cause) in [
        (with(sponge(), nbt!({"Width": -1i16, "Length": -1i16})), "limit of 134217728 blocks"),
        (
            with(sponge(), nbt!({"Width": -1i16, "Height": 2000i16, "Length": 1i16})),
            "limit of 65536 sections",
        ),
        (with(sponge(), nbt!({"Height": 0i16})), "its size is 3 × 0 × 2"),
        (with(sponge(), nbt!({"Height": 2i16})), "has 6 blocks where its size needs 12"),
        (with(sponge(), nbt!({"BlockData": bytes(&[0, 9])})), "block number 1 is not in its palette"),
        (with(sponge(), nbt!({"Version": 4})), "version 4"),
        (with(mcedit(), nbt!({"Data": bytes(&[0])})), "`Data` are too few"),
        (with(mcedit(), nbt!({"Materials": "Pocket"})), "not of Java Edition"),
        (with(structure(), nbt!({"size": [1, 1, 1]})), "outside its size"),
        (with(structure(), nbt!({"size": [400, 400, 400]})), "past a structure's limit"),
        (bad_region(nbt!({"BlockStates": [L; 0]})), "in the region \"main\", its `BlockStates` are too few"),
        (bad_region(nbt!({"BlockStates": [L; 7, 0]})), "not in its palette"),
        (bad_region(nbt!({"Size": {"x": i32::MIN, "y": i32::MAX, "z": i32::MAX}})), "past the limit"),
        (nbt!({"Regions": {"a": region(), "b": far}}), "farther apart"),
        (nbt!({"Regions": {}}), "no regions"),
    ] {
        let message = try_read(&file).err().expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn block_states_and_entities_have_limits() {
    let states = |counts: &[usize]| {
        let regions = counts.iter().enumerate().map(|(name, &count)| {
            let one_cell =
                nbt!({"Size": {"x": 1, "y": 1, "z": 1}, "BlockStatePalette": vec!["stone"; count]});
            (name.to_string(), with(region(), one_cell))
        });
        nbt!({"Version": 6, "Regions": Nbt::Compound(regions.collect())})
    };
    let pigs = |count| {
        let pig = nbt!({"id": "minecraft:pig", "Pos": [0.5, 1.0, 0.5]});
        litematic(with(region(), nbt!({"Entities": vec![pig; count]})))
    };
    let in_all = |last| states(&[65_535, 65_535, 65_535, 65_535, last]);
    for (within, past, limit) in [
        (states(&[65_535]), states(&[65_536]), "65535 block states in a region"),
        (in_all(4), in_all(5), "262144 in all"),
        (pigs(100_000), pigs(100_001), "100000 entities"),
    ] {
        read(&within);
        assert!(try_read(&past).err().expect(limit).to_string().contains(limit));
    }
}

#[test]
fn a_lone_schematic_says_what_it_assumed_and_a_cut_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (folder.path().join("farm.schematic"), fastnbt::to_bytes(&sponge()).unwrap());
    std::fs::write(&path, &file).unwrap();
    let notes = tickloom_saves::open(&path, Some(Dimension::End)).unwrap().notes.concat();
    assert!(["y 0 to 0", "the_end", "world seed 0"].iter().all(|part| notes.contains(part)), "{notes}");
    std::fs::write(&path, &file[..40]).unwrap();
    let message = tickloom_saves::open(&path, None).err().unwrap().to_string();
    assert!(message.contains("farm.schematic") && message.contains("cut off"), "{message}");
}
