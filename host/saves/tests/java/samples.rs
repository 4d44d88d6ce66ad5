//! Every fact that independent readers found in the real saves, where those are at hand.

use rayon::prelude::*;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_saves::{SAVED_WITHIN, Save, Storage, Survey, Who, open};
use tickloom_testing::shared;
use tickloom_world::{
    BlockBox, BlockPos, Chunk, ChunkPos, ChunkSource, Dimension, Entity, GameVersion, LegacyId, Snapshot,
    Value,
};

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn every_expected_fact_holds() {
    let folder = shared("saves");
    let expected: Json =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let saves: Vec<_> =
        members(&expected["samples"]).filter(|(name, _)| !name.starts_with("schematics/")).collect();
    assert!(saves.len() > 20);
    saves.into_par_iter().for_each(|(name, facts)| {
        let path = folder.join(name);
        if let Some(format) = facts["refuse"].as_str() {
            let message = open(&path, None).err().expect("a refusal").to_string();
            let cause = message.split_once(": ").unwrap().1.to_lowercase();
            assert!(cause.contains(format) && cause.contains("convert"), "{message}");
            return;
        }
        let save = Save::find(&path).unwrap().unwrap();
        let dimensions: Vec<_> = members(&facts["regions"]).map(|(folder, _)| dimension_of(folder)).collect();
        assert!(save.dimensions().all(|dimension| dimensions.contains(&dimension)));
        members(&facts["level"]).for_each(|(_, level)| check_level(&save, level));
        members(&facts["regions"]).for_each(|(folder, facts)| check_regions(&save, &path, folder, facts));
        members(&facts["structures"]).for_each(|(file, listed)| check_structures(&save, file, listed));
    });
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn recompressed_chunks_read_like_their_originals() {
    let folder = shared("saves/eras");
    let [ours, theirs] =
        ["1.21.1-recompressed", "1.21.1-region"].map(|name| open(&folder.join(name), None).unwrap());
    for pos in ours.snapshot.terrain.positions().unwrap() {
        let [a, b] =
            [&ours, &theirs].map(|opened| format!("{:?}", opened.snapshot.terrain.peek(pos).unwrap()));
        assert!(a == b, "{pos:?}");
    }
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn the_recorded_fight_has_its_dragon() {
    let archive = shared("reference/dragon/snapshot/seed-1-tick-300.tar.gz");
    let folder = tempfile::tempdir().unwrap();
    let archive = flate2::read::GzDecoder::new(std::fs::File::open(archive).unwrap());
    tar::Archive::new(archive).unpack(folder.path()).unwrap();
    let world = open(folder.path(), None).unwrap().snapshot;
    assert_eq!((world.dimension, world.entities.len()), (Dimension::End, 0));
    assert_eq!(world.facts["seed"], Value::Int(1));
    assert_eq!(world.facts["DragonFight.ExitPortalLocation.Y"], Value::Int(60));
    let survey = Survey::of_snapshot(&world).unwrap();
    let [dragon] = &survey.dragons[..] else { panic!("{:?}", survey.dragons) };
    assert_eq!(dragon.body.pos, [-34.53285528438743, 108.67406789039684, 38.69549016494455]);
    assert_eq!((dragon.body.health, dragon.body.yaw, survey.crystals.len()), (162.0, -91.70149, 10));
    assert_eq!(dragon.tags["UUID"], world.facts["DragonFight.Dragon"]);
}

fn members(object: &Json) -> impl Iterator<Item = (&String, &Json)> {
    object.as_object().into_iter().flatten()
}

fn parse<T: serde::de::DeserializeOwned>(value: &Json) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn dimension_of(path: &str) -> Dimension {
    match path {
        _ if path.contains("DIM1") => Dimension::End,
        _ if path.contains("DIM-1") => Dimension::Nether,
        _ => Dimension::Overworld,
    }
}

fn count<K: ToString>(items: impl IntoIterator<Item = (K, u64)>) -> Json {
    let mut counts = BTreeMap::<String, u64>::new();
    items.into_iter().for_each(|(key, number)| *counts.entry(key.to_string()).or_default() += number);
    json!(counts)
}

/// Lets names be compared across the game's changes of spelling.
fn letters(name: &str) -> String {
    name.trim_start_matches("minecraft:").replace('_', "").to_lowercase()
}

fn check_level(save: &Save, level: &Json) {
    let mut world = save.open(save.default_dimension(&Who::One)).unwrap().0.snapshot;
    save.add_players(&Who::One, &mut world).unwrap();
    assert_eq!(save.version().to_string(), level["version"].as_str().unwrap_or("1.8"));
    assert_eq!(
        save.version(),
        GameVersion::from_data_version(parse::<Option<_>>(&level["data_version"]).unwrap_or(0))
    );
    assert_eq!(world.facts["seed"].to_string(), level["seed"].as_str().unwrap());
    assert_eq!(world.facts["spawn"], Value::Numbers(parse(&level["spawn"])));
    let players: Vec<_> =
        save.players().iter().map(|player| (player.entity.body.pos, player.dimension)).collect();
    let player = level.get("player").map(|player| {
        let dimension = match player["Dimension"].as_str() {
            Some(name) => name.trim_start_matches("minecraft:the_").parse().unwrap(),
            None => Dimension::ALL[[0, -1, 1].iter().position(|&id| player["Dimension"] == id).unwrap()],
        };
        (parse(&player["Pos"]), Some(dimension))
    });
    assert_eq!(players, Vec::from_iter(player));
    assert_eq!(
        world.entities.len(),
        players.iter().filter(|player| player.1 == Some(world.dimension)).count()
    );
    let ours: BTreeMap<_, _> = world.facts.iter().map(|(name, value)| (letters(name), value)).collect();
    for (name, value) in members(&level["dragon_fight"]) {
        let inner = members(value).map(|(axis, value)| (format!("{name}.{axis}"), value));
        for (name, value) in inner.chain(value.is_i64().then(|| (name.clone(), value))) {
            assert_eq!(ours[&letters(&format!("DragonFight.{name}"))], &Value::Int(parse(value)), "{name}");
        }
    }
}

fn check_regions(save: &Save, path: &Path, folder: &str, facts: &Json) {
    let (opened, source) = save.open(dimension_of(folder)).unwrap();
    let world = opened.snapshot;
    let survey = Survey::of_save(&world, &source, |_, _| ()).unwrap();
    assert_eq!(survey.damage, [""; 0]);
    let stored: Vec<_> = source.positions().unwrap().collect();
    let chunks: BTreeMap<_, _> =
        stored.iter().filter_map(|&pos| Some((pos, source.read(pos).unwrap()?))).collect();
    let entities: Vec<_> = chunks.values().flat_map(|chunk| &chunk.entities).collect();
    let by = |key: fn(&Storage) -> String| count(survey.storage.iter().map(|(how, &n)| (key(how), n)));
    let file_of = |pos: &ChunkPos| format!("r.{}.{}.mca", pos.x >> 5, pos.z >> 5);
    for (name, expected) in members(facts) {
        let same = |found: Json| assert_eq!(&found, expected, "{}: {name}", path.join(folder).display());
        match name.as_str() {
            "chunks" => same(json!(survey.chunks)),
            "chunks_per_file" => {
                let empty = members(expected).filter(|(file, _)| path.join(folder).join(file).is_file());
                same(count(
                    stored
                        .iter()
                        .map(|pos| (file_of(pos), 1))
                        .chain(empty.map(|(file, _)| (file.clone(), 0))),
                ));
            }
            "compression_ids" => same(by(|how| how.compression.to_string())),
            "data_versions" => {
                same(by(|how| how.data_version.map_or("none".into(), |number| number.to_string())))
            }
            "statuses" => {
                same(by(|how| how.status.clone()));
                let finished = [
                    "full",
                    "heightmaps",
                    "spawn",
                    "finalized",
                    "mobsspawned",
                    "fullchunk",
                    "postprocessed",
                    "populated",
                    "unpopulated",
                ];
                let finished = members(expected).filter(|(status, _)| finished.contains(&&*letters(status)));
                assert_eq!(chunks.len(), finished.map(|(_, number)| parse::<usize>(number)).sum::<usize>());
            }
            "light_populated_chunks" => same(by(|how| how.light_populated.to_string())["true"].clone()),
            "chunks_in_17x17" => {
                let [x, z] = parse(&expected["centre"]);
                let present = ChunkPos { x, z }.around(8).filter(|pos| chunks.contains_key(pos)).count();
                same(json!({ "centre": [x, z], "present": present }));
            }
            "probes" => expected.as_array().unwrap().iter().for_each(|probe| check_probe(&world, probe)),
            "histogram" => {
                let [x, z] = parse(&expected["chunk"]);
                same(
                    json!({ "chunk": [x, z], "non_air": histogram(&chunks[&ChunkPos { x, z }], is_old(&world)) }),
                );
            }
            "top_block_at_0_0" => {
                let origin = chunks.get(&ChunkPos { x: 0, z: 0 });
                let y = origin.and_then(|chunk| (-64..320).rfind(|&y| !chunk.block([0, y, 0]).is_air()));
                assert_eq!(json!(y), expected["y"]);
                y.into_iter().for_each(|y| check_block(&world, [0, y, 0], expected));
            }
            "entity_chunks_per_file" => check_entity_files(&chunks, expected),
            "entities" => {
                let outermost = entities.iter().filter(|entity| !entity.tags.contains_key(SAVED_WITHIN));
                let renamed = members(expected).map(|(kind, number)| (present_day(kind), parse(number)));
                assert_eq!(
                    count(outermost.map(|entity| (saved_kind(entity), 1))),
                    count(renamed),
                    "{folder}"
                );
            }
            "crystals" => {
                let mut crystals = survey.crystals.clone();
                crystals.sort_by(|a, b| a.partial_cmp(b).unwrap());
                same(json!(crystals));
            }
            "dragons" => same(survey.dragons.iter().map(dragon).collect()),
            "second_reader" => {}
            _ => panic!("`{name}` is not checked"),
        }
    }
}

fn is_old(world: &Snapshot) -> bool {
    world.version < "1.13".parse().ok()
}

fn check_block(world: &Snapshot, pos: BlockPos, expected: &Json) {
    let block = world.terrain.peek(ChunkPos::of_block(pos)).unwrap().unwrap().block(pos);
    let found = if is_old(world) { block.legacy().unwrap().to_string() } else { block.to_string() };
    assert_eq!(found, expected["block"], "{pos:?}");
    if let Some(name) = expected["name"].as_str() {
        assert_eq!(
            LegacyId::id_named(&format!("minecraft:{name}")),
            block.legacy().map(|old| old.id),
            "{name}"
        );
    }
}

fn check_probe(world: &Snapshot, probe: &Json) {
    let pos = parse(&probe["pos"]);
    check_block(world, pos, probe);
    let chunk = world.terrain.peek(ChunkPos::of_block(pos)).unwrap().unwrap();
    let biome = chunk.biomes.at(pos).unwrap();
    assert_eq!(
        if probe["biome"].is_string() { json!(biome.name) } else { json!(biome.legacy) },
        probe["biome"]
    );
    let light = chunk.light.as_ref().map(|light| light.at(pos, world.dimension == Dimension::Overworld));
    for (name, level) in
        [("sky_light", light.map(|light| light.0)), ("block_light", light.map(|light| light.1))]
    {
        assert!(probe[name].is_null() || probe[name] == json!(level), "{name} is {level:?} in {probe}");
    }
}

fn histogram(chunk: &Chunk, by_id: bool) -> Json {
    let blocks = chunk.sections.values().flat_map(|section| (0..4096).map(|index| section.get(index)));
    count(blocks.filter(|block| !block.is_air()).map(|block| {
        (if by_id { block.legacy().unwrap().id.to_string() } else { block.name().to_owned() }, 1)
    }))
}

fn check_entity_files(chunks: &BTreeMap<ChunkPos, Chunk>, expected: &Json) {
    let peopled = chunks.iter().filter(|(_, chunk)| !chunk.entities.is_empty());
    let found = count(peopled.map(|(pos, _)| (format!("r.{}.{}.mca", pos.x >> 5, pos.z >> 5), 1)));
    assert_eq!(found, count(members(expected).map(|(file, n)| (file, parse(n))).filter(|file| file.1 > 0)));
}

/// Before 1.11 these were saved under the plain kind, with a flag.
fn saved_kind(entity: &Entity) -> &str {
    let has = |flag| entity.tags.get(flag) == Some(&Value::Int(1));
    match entity.kind.as_str() {
        "minecraft:zombie_villager" if has("IsVillager") => "minecraft:zombie",
        "minecraft:elder_guardian" if has("Elder") => "minecraft:guardian",
        kind => kind,
    }
}

fn present_day(kind: &str) -> String {
    let name = match kind.trim_start_matches("minecraft:") {
        "EnderCrystal" => "end_crystal",
        "FallingSand" => "falling_block",
        "MinecartChest" => "chest_minecart",
        "PigZombie" => "zombified_piglin",
        name => name,
    };
    format!("minecraft:{}", name.to_lowercase())
}

fn dragon(Entity { body, tags, .. }: &Entity) -> Json {
    json!({
        "Pos": body.pos,
        "Motion": body.velocity,
        "Rotation": [f64::from(body.yaw), f64::from(body.pitch)],
        "Health": f64::from(body.health),
        "DragonPhase": tags["DragonPhase"].as_i64(),
    })
}

fn check_structures(save: &Save, file: &str, listed: &Json) {
    let kinds = [
        ("Temple", "TeSH", "witch_hut"),
        ("Monument", "OMB", "monument"),
        ("Fortress", "NeStart", "fortress"),
    ];
    let (_, first_piece, kind) = kinds.into_iter().find(|kind| file.contains(kind.0)).unwrap();
    let world = save.open(dimension_of(file)).unwrap().0.snapshot;
    let ours: Vec<_> = world.structures.iter().filter(|structure| structure.kind == kind).collect();
    let theirs: Vec<_> =
        listed.as_array().unwrap().iter().filter(|one| one["first_piece"] == first_piece).collect();
    assert_eq!(ours.len(), theirs.len(), "{file}");
    let corners = |bounds: BlockBox| json!([bounds.min, bounds.max].concat());
    for expected in theirs {
        let found = ours.iter().find(|structure| corners(structure.bounds) == expected["box"]).unwrap();
        assert_eq!(found.pieces.len(), expected["pieces"]);
        let [x, z] = parse(&expected["chunk"]);
        assert!(found.pieces[0].chunks().any(|pos| pos == ChunkPos { x, z }));
        if kind == "witch_hut" {
            assert_eq!(corners(found.pieces[0]), expected["first_piece_box"]);
            assert!(expected["HPos"] == -1 || expected["HPos"] == found.pieces[0].min[1]);
        }
    }
}
