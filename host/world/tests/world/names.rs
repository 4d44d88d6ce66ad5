//! Blocks, biomes and versions, by name and by number.

use tickloom_world::{Biome, Block, GameVersion, LegacyId};

fn old(id: u16, meta: u8) -> Block {
    Block::from_legacy(LegacyId { id, meta })
}

#[test]
fn every_old_id_is_kept_and_only_zero_is_air() {
    for (id, meta) in (0..300).chain([4095]).flat_map(|id| (0..16).map(move |meta| (id, meta))) {
        let block = old(id, meta);
        assert_eq!(block.legacy(), Some(LegacyId { id, meta }));
        assert_eq!(block.is_air(), id == 0, "{block:?}");
        let by_name = Block::parse(block.state()).unwrap();
        assert_eq!(by_name.state(), block.state());
        if block.name().starts_with("minecraft:") {
            assert_eq!(Block::from_legacy(by_name.legacy().unwrap()).state(), block.state());
        }
    }
    assert_eq!(old(253, 3).state(), "unknown:id_253[meta=3]");
}

#[test]
fn ids_that_share_a_state_stay_apart() {
    assert_eq!(old(8, 0).state(), old(9, 0).state());
    assert_ne!(old(8, 0), old(9, 0));
    assert_eq!(old(9, 0), Block::parse("water").unwrap());
}

#[test]
fn states_get_their_old_ids() {
    for (text, expected) in [
        ("cave_air", "0:0"),
        ("red_wool", "35:14"),
        ("oak_stairs[facing=west,half=top,shape=inner_left]", "53:5"),
        ("oak_fence[north=true]", "85:0"),
        ("grass", "31:1"),
        ("short_grass", "31:1"),
        ("dead_bush", "32:0"),
        ("dirt_path", "208:0"),
        ("sign[rotation=3]", "63:3"),
        ("oak_wall_sign[facing=east]", "68:5"),
        ("smooth_stone_slab[type=top]", "44:8"),
        ("smooth_stone_slab[type=double]", "43:0"),
        ("oak_door[half=upper,hinge=left,facing=north,open=true]", "64:8"),
        ("oak_door[half=lower,hinge=left,facing=north,open=true,powered=true]", "64:7"),
        ("oak_trapdoor[open=true,facing=west]", "96:6"),
        ("lever[face=floor,facing=east]", "69:6"),
        ("stone_button[face=floor,facing=east,powered=true]", "77:13"),
        ("blue_bed[part=head,facing=east]", "26:11"),
        ("red_bed[part=foot,facing=east,occupied=true]", "26:3"),
        ("furnace[lit=true]", "62:2"),
        ("comparator[powered=true,facing=south]", "149:8"),
        ("attached_melon_stem", "105:7"),
        ("creeper_head[rotation=5]", "144:1"),
        ("birch_leaves[distance=3,persistent=true]", "18:6"),
        ("lava[level=2]", "11:2"),
    ] {
        assert_eq!(Block::parse(text).unwrap().legacy().unwrap().to_string(), expected, "{text}");
    }
    for text in ["deepslate", "honey_block", "mymod:stone"] {
        assert_eq!(Block::parse(text).unwrap().legacy(), None, "{text}");
    }
}

#[test]
fn states_from_before_the_flattening_get_their_ids() {
    for (text, id, meta) in [
        ("grass[snowy=false]", 2, 0),
        ("wool[color=silver]", 35, 8),
        ("silver_shulker_box[facing=up]", 227, 1),
        ("stone_slab[half=top,variant=brick]", 44, 12),
        ("lever[facing=up_x,powered=true]", 69, 14),
    ] {
        assert_eq!(Block::from_state(text).flattened(), Some(old(id, meta)));
    }
    assert_eq!(Block::from_state("deepslate").flattened(), None);
}

#[test]
fn typed_blocks_get_their_defaults() {
    let stairs = "minecraft:oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]";
    for text in
        ["oak_stairs[facing=east]", " Minecraft:Oak_Stairs [ half = bottom, facing=EAST ] ", "53:0", "53"]
    {
        assert_eq!(Block::parse(text).unwrap().state(), stairs);
    }
    assert_eq!(Block::parse("rail").unwrap().state(), "minecraft:rail[shape=north_south]");
    assert_eq!(Block::parse("rail[waterlogged=true]").unwrap().property("waterlogged"), Some("true"));
    assert_eq!(Block::parse("mymod:ore[b=1,a=2]").unwrap().state(), "mymod:ore[a=2,b=1]");
}

#[test]
fn mistyped_blocks_are_explained() {
    for (text, expected) in [
        ("obsidain", "did you mean `obsidian`?"),
        ("end stone", "did you mean `end_stone`?"),
        ("wool", "`white_wool`, or its id `35:0`"),
        ("", "write it like"),
        ("mymod:", "write it like"),
        ("35:16", "0 to 15"),
        ("stone[", "must end with `]`"),
        ("stone[a=b]", "no property `a`; it has none"),
        ("ladder[facing]", "not a property"),
        ("ladder[facing=up]", "use one of north, south, west, east"),
        ("ladder[facing=east,facing=west]", "given twice"),
    ] {
        let message = Block::parse(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn biomes_have_names_and_numbers() {
    for text in ["swamp", "minecraft:swamp", "Swampland", "6"] {
        assert_eq!(Biome::parse(text).unwrap(), Biome { name: "minecraft:swamp".into(), legacy: Some(6) });
    }
    assert_eq!(Biome::parse("Extreme Hills+ M").unwrap().legacy, Some(162));
    assert_eq!(Biome::named("minecraft:windswept_hills").legacy, Some(3));
    assert_eq!(Biome::parse("cherry_grove").unwrap().legacy, None);
    assert_eq!(Biome::parse("mymod:bog").unwrap().name, "mymod:bog");
    assert_eq!(Biome::from_legacy(200).name, "unknown:biome_200");
    assert!(Biome::parse("planes").unwrap_err().contains("did you mean `plains`?"));
    assert!(Biome::parse("-1").is_err());
}

#[test]
fn data_versions_name_releases() {
    for (number, name) in
        [(-5, "1.8"), (0, "1.8"), (100, "1.9"), (1343, "1.12.2"), (2529, "1.16"), (2586, "1.16.5")]
    {
        assert_eq!(GameVersion::from_data_version(number).to_string(), name);
    }
    assert!(GameVersion::from_data_version(i32::MAX) > GameVersion::from_data_version(4790));
}
