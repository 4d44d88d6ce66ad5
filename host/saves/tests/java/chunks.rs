//! Blocks, biomes, light and structures in each era's chunks.

use crate::fixture::*;
use tickloom_saves::{Opened, open};
use tickloom_world::{Block, BlockBox, Chunk, ChunkPos, Dimension, LegacyId, format};

/// Reads the chunk at 0, 0 of a lone region.
pub fn read_payload(payload: Vec<u8>) -> Result<Option<Chunk>, String> {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "r.0.0.mca", &region(&[([0, 0], payload)]));
    let terrain = open(folder.path(), None).map_err(|error| error.to_string())?.snapshot.terrain;
    Ok(terrain.peek(ChunkPos { x: 0, z: 0 }).map_err(|error| error.0)?.map(|chunk| (*chunk).clone()))
}

pub fn read(root: Nbt) -> Chunk {
    read_payload(deflated(&root)).unwrap().unwrap()
}

/// Packs a bit at a time.
pub fn packed(indices: &[usize], width: usize, straddles: bool) -> Nbt {
    let mut bits = Vec::new();
    for index in indices {
        if !straddles && bits.len() % 64 + width > 64 {
            bits.resize(bits.len().next_multiple_of(64), 0);
        }
        bits.extend((0..width).map(|bit| (index >> bit & 1) as i64));
    }
    array(12, bits.chunks(64).map(|bits| bits.iter().rfold(0i64, |long, bit| long << 1 | bit)))
}

#[test]
fn every_width_and_packing_reads_back() {
    let lengths = (4..=12).flat_map(|width| [(width, (1 << (width - 1)) + 1), (width, 1 << width)]);
    for ((width, length), straddles) in lengths.flat_map(|case| [(case, false), (case, true)]) {
        let indices: Vec<_> = (0..4096).map(|cell| (cell * 1237 + cell / 7) % length).collect();
        let palette = list((0..length).map(|entry| nbt! { "Name": &*format!("mod:b{entry}") }));
        let section =
            nbt! { "Y": 2i8, "Palette": palette, "BlockStates": packed(&indices, width, straddles) };
        let level =
            nbt! { "xPos": 0, "zPos": 0, "Status": "full", "Sections": [nbt! { "Y": -1i8 }, section] };
        let chunk = read(nbt! { "DataVersion": if straddles { 2230 } else { 2586 }, "Level": level });
        for (cell, entry) in indices.into_iter().enumerate() {
            assert_eq!(chunk.sections[&2].get(cell).name(), format!("mod:b{entry}"), "{length} {straddles}");
        }
    }
}

#[test]
fn old_ids_are_unsigned_and_take_added_nibbles() {
    let section = old_section()
        .with("Blocks", array(7, [-97i8; 4096]))
        .with("Data", array(7, [0x2ei8; 2048]))
        .with("Add", array(7, [0x30i8; 2048]));
    let level = old_level([0, 0]).with("Sections", [section]).with("Biomes", array(7, [-122i8; 256]));
    let chunk = read(nbt! { "Level": level.with("InhabitedTime", 77i64) });
    assert_eq!(chunk.block([0, 0, 0]).state(), "minecraft:red_terracotta");
    assert_eq!(chunk.block([1, 0, 0]).legacy(), Some(LegacyId { id: 3 * 256 + 159, meta: 2 }));
    assert_eq!((chunk.biomes.at([0, 0, 0]).unwrap().legacy, chunk.inhabited_time), (Some(134), 77));
}

#[test]
fn a_forge_block_keeps_its_name_though_a_later_version_took_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let ids = [nbt! { "K": "minecraft:stone", "V": 1 }, nbt! { "K": "ores:tin", "V": 198 }];
    let forge = nbt! { "Registries": nbt! { "minecraft:blocks": nbt! { "ids": ids } } };
    put_nbt(folder.path(), "level.dat", nbt! { "Data": nbt! {}, "FML": forge });
    let level =
        old_level([0, 0]).with("Sections", [old_section().with("Blocks", array(7, [198u8 as i8; 4096]))]);
    put(folder.path(), "region/r.0.0.mca", &region(&[([0, 0], deflated(&nbt! { "Level": level }))]));
    let mut terrain = open(folder.path(), None).unwrap().snapshot.terrain;
    assert_eq!(terrain.block([0, 0, 0]).unwrap().state(), "ores:tin[meta=0]");
}

#[test]
fn the_newest_palettes_are_strings_or_ids() {
    let mixed = [
        nbt! { "": "minecraft:stone" },
        nbt! { "id": "minecraft:oak_log", "properties": nbt! { "axis": "x" } },
    ];
    let indices: Vec<_> = (0..4096).map(|cell| cell % 2).collect();
    let sections = [
        nbt! { "Y": -4i8, "block_states": nbt! { "palette": mixed, "data": packed(&indices, 4, false) } },
        nbt! { "Y": 19i8, "block_states": nbt! { "palette": ["minecraft:dirt"] } },
    ];
    let chunk = read(chunk([0, 0], "").with("sections", sections).with("DataVersion", 5023));
    let found = [[0, -64, 0], [1, -64, 0], [0, 0, 0], [0, 319, 0]].map(|pos| chunk.block(pos));
    assert_eq!(found, ["stone", "oak_log[axis=x]", "air", "dirt"].map(Block::from_state));
}

#[test]
fn biomes_of_three_bits_are_padded() {
    let names = ["plains", "desert", "forest", "swamp", "river"];
    let indices: Vec<_> = (0..64).map(|cube| cube % 5).collect();
    let section = nbt! { "Y": -1i8, "biomes": nbt! { "palette": names, "data": packed(&indices, 3, false) } };
    let chunk = read(chunk([0, 0], "").with("sections", [section]));
    for cube in 0..64 {
        let found = chunk.biomes.at([cube % 4 * 4, cube / 16 * 4 - 16, cube / 4 % 4 * 4]).unwrap();
        assert_eq!(found.name, format!("minecraft:{}", names[cube as usize % 5]));
    }
}

#[test]
fn an_unfinished_chunk_is_missing() {
    for status in ["minecraft:features", "empty", "minecraft:initialize_light"] {
        assert!(read_payload(deflated(&chunk([0, 0], "stone").with("Status", status))).unwrap().is_none());
    }
}

#[test]
fn a_chunk_with_all_its_blocks_is_finished_whatever_is_left_to_do() {
    let stone = chunk([0, 0], "stone");
    let upgraded = |status| {
        stone
            .clone()
            .with("Status", "minecraft:empty")
            .with("below_zero_retrogen", nbt! { "target_status": status })
    };
    for status in ["mobs_spawned", "minecraft:spawn", "finalized", "heightmaps"] {
        for saved in
            [stone.clone().with("Status", status), stone.clone().with("status", status), upgraded(status)]
        {
            assert_eq!(read(saved).block([0, 0, 0]).name(), "minecraft:stone", "{status}");
        }
    }
    for saved in [upgraded("minecraft:features"), stone.clone().with("status", "minecraft:structure_starts")]
    {
        assert!(read_payload(deflated(&saved)).unwrap().is_none());
    }
}

#[test]
fn a_chunk_in_anothers_place_keeps_its_blocks_but_not_its_entities() {
    let moved = read(chunk([5, 0], "stone").with("entities", [entity("Pig", [85.0, 16.0, 1.0])]));
    assert_eq!((moved.block([0, 0, 0]).name(), moved.entities.len()), ("minecraft:stone", 0));
}

#[test]
fn properties_that_are_left_out_have_their_defaults_from_26_3() {
    let block = |data_version: i32, entry: Nbt| {
        let section = nbt! { "Y": 0i8, "block_states": nbt! { "palette": [entry] } };
        read(chunk([0, 0], "").with("sections", [section]).with("DataVersion", data_version)).block([0, 0, 0])
    };
    let unlit = nbt! { "id": "minecraft:campfire", "properties": nbt! { "lit": "false" } };
    for (entry, state) in [
        (
            Nbt::from("minecraft:campfire"),
            "campfire[facing=north,lit=true,signal_fire=false,waterlogged=false]",
        ),
        (unlit.clone(), "campfire[facing=north,lit=false,signal_fire=false,waterlogged=false]"),
        (nbt! { "id": "minecraft:oak_leaves" }, "oak_leaves[distance=7,persistent=false,waterlogged=false]"),
        (nbt! { "": "minecraft:oak_sign" }, "oak_sign[rotation=8,waterlogged=false]"),
        (Nbt::from("mod:lamp"), "mod:lamp"),
    ] {
        assert_eq!(block(5023, entry), Block::from_state(state));
    }
    assert_eq!(block(4903, unlit), Block::from_state("campfire[lit=false]"));
}

#[test]
fn from_26_4_each_block_has_a_biome_and_a_snapshot_keeps_it() {
    let names = ["plains", "desert", "forest"];
    let grid = |cells: usize, step: usize| {
        let indices: Vec<_> = (0..cells).map(|cell| cell / step % 3).collect();
        nbt! { "palette": names, "data": packed(&indices, 2, false) }
    };
    let sections = [
        nbt! { "Y": -1i8, "biomes": grid(4096, 1), "noise_biomes": grid(64, 1) },
        nbt! { "Y": 0i8, "biomes": nbt! { "palette": ["river"] } },
        nbt! { "Y": 1i8, "noise_biomes": grid(64, 16) },
    ];
    let (mut world, mut bytes) = (tickloom_world::Snapshot::default(), Vec::new());
    let origin = ChunkPos { x: 0, z: 0 };
    *world.terrain.chunk_mut(origin).unwrap() =
        read(chunk([0, 0], "").with("sections", sections).with("DataVersion", 5130));
    format::write(&world, &[origin].into(), &mut bytes).unwrap();
    let chunk = format::read("test", bytes).unwrap().terrain.peek(origin).unwrap().unwrap();
    let biome = |pos| chunk.biomes.at(pos).unwrap().name.replace("minecraft:", "");
    for cell in 0..4096 {
        assert_eq!(biome([cell % 16, cell / 256 - 16, cell / 16 % 16]), names[cell as usize % 3]);
    }
    assert_eq!(
        [[1, -99, 0], [3, 5, 3], [0, 19, 0], [0, 20, 0], [0, 24, 0]].map(biome),
        ["desert", "river", "plains", "desert", "forest"]
    );
}

#[test]
fn the_end_has_sky_light_from_1_21_9() {
    for (level, saved, expected) in [(4440, 4440, 0), (4554, 4554, 5), (4554, 4440, 15)] {
        let folder = tempfile::tempdir().unwrap();
        put_nbt(folder.path(), "level.dat", nbt! { "Data": nbt! { "DataVersion": level } });
        let section = nbt! { "Y": 0i8, "SkyLight": array(7, [0x55i8; 2048]) };
        let lit =
            chunk([0, 0], "").with("sections", [section]).with("isLightOn", 1i8).with("DataVersion", saved);
        put(folder.path(), "DIM1/region/r.0.0.mca", &region(&[([0, 0], deflated(&lit))]));
        let mut world = open(folder.path(), None).unwrap().snapshot;
        let lighting @ tickloom_world::Lighting { has_sky, .. } = world.lighting();
        let light = world.terrain.light(ChunkPos { x: 0, z: 0 }, lighting).unwrap().unwrap();
        assert_eq!(light.at([8, 8, 8], has_sky).0, expected, "{level} {saved}");
    }
}

#[test]
fn old_light_is_kept_as_stored_unless_some_is_lacking() {
    let level = old_level([0, 0]).with("LightPopulated", 0i8).with("HeightMap", array(11, [40; 256]));
    let light = read(nbt! { "Level": level }).light.unwrap();
    assert_eq!([5, 39, 40].map(|y| light.at([0, y, 0], true)), [(3, 7), (0, 0), (15, 0)]);
    let unlit = nbt! { "Y": 0i8, "Blocks": array(7, [1i8; 4096]), "Data": array(7, [0i8; 2048]) };
    assert!(read(nbt! { "Level": old_level([0, 0]).with("Sections", [unlit]) }).light.is_none());
}

#[test]
fn missing_sky_light_is_inferred_as_the_game_does() {
    let stone = |y: i8| nbt! { "Y": y, "block_states": nbt! { "palette": ["stone"] } };
    let sky = |y: i8, levels: i8| nbt! { "Y": y, "SkyLight": array(7, [levels; 2048]) };
    let lamp = nbt! { "Y": 9i8, "BlockLight": array(7, [0x11i8; 2048]) };
    let root = chunk([0, 0], "")
        .with("sections", [stone(0), sky(1, 0x44), sky(5, 0x66), stone(6), sky(7, -1), lamp]);
    let light = read(root.clone().with("isLightOn", 1i8)).light.unwrap();
    let found = [0, 1, 3, 6, 8, 9, 12].map(|section| light.at([3, section * 16 + 8, 3], true));
    assert_eq!(found, [(0, 0), (4, 0), (6, 0), (0, 0), (15, 0), (15, 1), (15, 0)]);
    assert_eq!(light.heights[0], 112);
    assert!(read(root.with("isLightOn", 0i8)).light.is_none());
    assert!(read(chunk([0, 0], "stone").with("isLightOn", 1i8)).light.is_none());
}

#[test]
fn heights_pass_through_clear_blocks() {
    for (length, width) in [(3, 4), (300, 9)] {
        // Column n is stone up to n % 17, under air and glass.
        let indices: Vec<_> =
            (0..4096).map(|cell| if cell / 256 < cell % 256 % 17 { length - 1 } else { cell % 2 }).collect();
        let palette = list(["air", "glass"].into_iter().chain(std::iter::repeat("stone")).take(length));
        let section = nbt! { "Y": -2i8, "block_states": nbt! { "palette": palette, "data": packed(&indices, width, false) } };
        let heights = read(chunk([0, 0], "").with("sections", [section])).heights();
        assert_eq!(*heights, std::array::from_fn(|column| column as i16 % 17 - 32));
    }
}

#[test]
fn chunks_of_two_eras_share_a_region_with_one_that_has_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let chunks = [
        ([-1, -1], deflated(&nbt! { "Level": old_level([-1, -1]) })),
        ([-2, -1], [vec![3], chunk([-2, -1], "dirt").bytes()].concat()),
        ([-3, -1], vec![130]),
        // More than the 255 sectors that the table can count.
        (
            [-4, -1],
            [vec![3], chunk([-4, -1], "clay").with("pad", array(12, vec![0i64; 140_000])).bytes()].concat(),
        ),
    ];
    put(folder.path(), "r.-1.-1.mca", &region(&chunks));
    put(folder.path(), "r.0.0.mca", b"");
    put(folder.path(), "c.-3.-1.mcc", &deflated(&chunk([-3, -1], "sand"))[1..]);
    let mut terrain = open(folder.path(), None).unwrap().snapshot.terrain;
    let found = [-1, -17, -33, -49].map(|x| terrain.block([x, 0, -1]).unwrap().name().to_owned());
    assert_eq!(found, ["minecraft:stone", "minecraft:dirt", "minecraft:sand", "minecraft:clay"]);
    assert_eq!(terrain.positions().unwrap().len(), 4);
    assert!(terrain.chunk(ChunkPos { x: 0, z: 0 }).unwrap().is_none());
}

#[test]
fn a_chunk_knows_the_structures_that_start_elsewhere_and_a_snapshot_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let pieces =
        [nbt! { "BB": array(11, [-20, 60, 30, 4, 70, 35]) }, nbt! { "BB": array(11, [0, 50, 0, 9, 55, 30]) }];
    let starts = nbt! {
        "minecraft:fortress": nbt! { "id": "minecraft:fortress", "Children": pieces.clone() },
        "minecraft:mineshaft": nbt! { "id": "minecraft:mineshaft", "Children": pieces },
        "minecraft:monument": nbt! { "id": "INVALID" },
    };
    let start = chunk([-1, 2], "air")
        .with("Status", "structure_starts")
        .with("structures", nbt! { "starts": starts });
    let references =
        nbt! { "References": nbt! { "minecraft:fortress": array(12, [2i64 << 32 | 0xffff_ffff]) } };
    put(folder.path(), "DIM-1/region/r.-1.0.mca", &region(&[([-1, 2], deflated(&start))]));
    let inside = chunk([0, 0], "netherrack").with("structures", references);
    put(folder.path(), "DIM-1/region/r.0.0.mca", &region(&[([0, 0], deflated(&inside))]));

    let Opened { snapshot, .. } = open(folder.path(), Some(Dimension::Nether)).unwrap();
    let origin = ChunkPos { x: 0, z: 0 };
    let found = snapshot.terrain.peek(origin).unwrap().unwrap().structures.clone();
    let bounds = BlockBox { min: [-20, 50, 0], max: [9, 70, 35] };
    assert_eq!(
        Vec::from_iter(found.iter().map(|one| (&*one.kind, one.bounds, one.pieces.len()))),
        [("mineshaft", bounds, 2), ("fortress", bounds, 2)]
    );
    let mut bytes = Vec::new();
    format::write(&snapshot, &[origin].into(), &mut bytes).unwrap();
    assert_eq!(format::read("test", bytes).unwrap().structures, found);
}
