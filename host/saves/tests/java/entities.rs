//! Entities, their ids and their tags.

use crate::chunks::read;
use crate::fixture::*;
use tickloom_saves::{SAVED_WITHIN, open};
use tickloom_world::{ChunkPos, Entity, Value};

const HERE: [f64; 3] = [1.5, 16.0, 2.5];

fn saved(entities: impl IntoIterator<Item = Nbt>) -> Vec<Entity> {
    read(nbt! { "Level": old_level([0, 0]).with("Entities", list(entities)) }).entities
}

#[test]
fn old_ids_become_present_ones() {
    let plain = |id| entity(id, HERE);
    let cases = [
        (plain("EnderDragon"), "minecraft:ender_dragon"),
        (plain("XPOrb"), "minecraft:experience_orb"),
        (plain("MinecartTNT"), "minecraft:tnt_minecart"),
        (plain("Skeleton").with("SkeletonType", 1i8), "minecraft:wither_skeleton"),
        (plain("EntityHorse").with("Type", 2), "minecraft:mule"),
        (plain("Zombie").with("ZombieType", 6), "minecraft:husk"),
        (plain("minecraft:zombie_pigman"), "minecraft:zombified_piglin"),
        (plain("minecraft:ender_crystal"), "minecraft:end_crystal"),
        (plain("minecraft:chest_boat").with("Type", "bamboo"), "minecraft:bamboo_chest_raft"),
        (plain("Boat"), "minecraft:oak_boat"),
        (plain("beasts:yeti"), "beasts:yeti"),
        (plain("beasts.Yeti"), "unknown:beasts.Yeti"),
    ];
    let found = saved(cases.iter().map(|case| case.0.clone()));
    assert_eq!(Vec::from_iter(found.iter().map(|entity| &*entity.kind)), cases.map(|case| case.1));
}

#[test]
fn passengers_and_mounts_are_entities_too() {
    let jockey = entity("Spider", HERE).with("Passengers", [entity("Skeleton", HERE)]);
    let found = saved([jockey, entity("Zombie", HERE).with("Riding", entity("Chicken", HERE))]);
    let found: Vec<_> = found
        .iter()
        .map(|one| (&one.kind[10..], one.tags.get(SAVED_WITHIN).and_then(Value::as_str)))
        .collect();
    assert_eq!(
        found,
        [
            ("spider", None),
            ("skeleton", Some("minecraft:spider")),
            ("zombie", None),
            ("chicken", Some("minecraft:zombie"))
        ]
    );
}

#[test]
fn tags_are_flat_and_bodies_finite() {
    let zombie = entity("Zombie", HERE)
        .with("Motion", [0.25, 11.0, f64::NAN])
        .with("Rotation", [f32::INFINITY, 30.0])
        .with("Health", 7i16)
        .with("HealF", 6.5f32)
        .with("Leash", nbt! { "X": 4 })
        .with("DropChances", [0.5f32, 1.0])
        .with("Equipment", [nbt! { "Count": 1i8 }])
        // A zero, and a character beyond 16 bits, in Java's modified UTF-8.
        .with("CustomName", Nbt(8, b"\0\x08\xc0\x80\xed\xa0\xbd\xed\xb8\x80".to_vec()));
    let found = saved([zombie, entity("Zombie", [f64::NAN; 3])]);
    let [Entity { body, tags, .. }] = &found[..] else { panic!("{found:?}") };
    assert_eq!((body.velocity, body.yaw, body.pitch, body.health), ([0.25, 0.0, 0.0], 0.0, 30.0, 6.5));
    let expected = [
        ("CustomName", "\0😀".into()),
        ("DropChances", Value::Numbers(vec![0.5, 1.0])),
        ("Leash.X", Value::Int(4)),
    ];
    assert_eq!(*tags, expected.map(|(name, value)| (name.to_owned(), value)).into());
}

#[test]
fn a_flood_of_inner_tags_does_not_crowd_out_the_outer() {
    let flood = (0..1000).fold(nbt! {}, |flood, number| flood.with(&format!("t{number}"), number));
    let found = saved([entity("EnderDragon", HERE).with("DragonPhase", 3).with("ForgeData", flood)]);
    assert_eq!((found[0].tags.len(), &found[0].tags["DragonPhase"]), (256, &Value::Int(3)));
}

#[test]
fn the_entities_folder_is_read_and_its_damage_named() {
    let folder = tempfile::tempdir().unwrap();
    put(
        folder.path(),
        "region/r.0.0.mca",
        &region(&[[0, 0], [1, 0]].map(|pos| (pos, deflated(&chunk(pos, "stone"))))),
    );
    let notes = || open(folder.path(), None).unwrap().notes.concat();
    assert!(notes().contains("entities is missing"), "{}", notes());
    let cat = deflated(&nbt! { "Position": array(11, [0, 0]), "Entities": [entity("minecraft:cat", HERE)] });
    put(folder.path(), "entities/r.0.0.mca", &region(&[([0, 0], cat), ([1, 0], vec![2, 0])]));
    assert!(!notes().contains("is missing"));
    let terrain = open(folder.path(), None).unwrap().snapshot.terrain;
    assert_eq!(terrain.peek(ChunkPos { x: 0, z: 0 }).unwrap().unwrap().entities[0].kind, "minecraft:cat");
    let message = terrain.peek(ChunkPos { x: 1, z: 0 }).unwrap_err().0;
    assert!(message.contains("entities") && message.contains("r.0.0.mca: chunk 1, 0"), "{message}");
}
