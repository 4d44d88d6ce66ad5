//! A world's facts, wherever each version keeps them.

use crate::fixture::*;
use tickloom_saves::open;

/// The version and the facts, as `name=value`.
fn facts(data: Nbt, files: &[(&str, Nbt)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    put_nbt(folder.path(), "level.dat", nbt! { "Data": data });
    put(folder.path(), "region/r.0.0.mca", b"");
    files.iter().for_each(|(name, data)| put_nbt(folder.path(), name, nbt! { "data": data.clone() }));
    let world = open(folder.path(), None).unwrap().snapshot;
    let facts = world.facts.iter().map(|(name, value)| format!(" {name}={value}"));
    world.version.unwrap().to_string() + &facts.collect::<String>()
}

#[test]
fn before_1_9() {
    let data = nbt! {
        "RandomSeed": i64::MIN, "generatorName": "DEFAULT", "MapFeatures": 0i8, "Difficulty": 0i8,
        "Time": 500i64, "DayTime": 18000i64, "raining": 0i8, "thundering": 1i8, "rainTime": 5, "thunderTime": 6,
        "SpawnX": -1, "SpawnY": 64, "SpawnZ": 2, "BorderCenterX": 1.5, "BorderCenterZ": 0.0, "BorderSize": 100.0,
        "GameRules": nbt! { "mobGriefing": "false", "randomTickSpeed": "3" },
    };
    assert_eq!(
        facts(data, &[]),
        "1.8 border=1.5,0,100 day_time=18000 difficulty=peaceful generator=default rain_time=5 \
         rules.mobGriefing=false rules.randomTickSpeed=3 seed=-9223372036854775808 spawn=-1,64,2 \
         structures=false thunder_time=6 time=500 weather=clear"
    );
}

#[test]
fn sea_level_follows_the_generator() {
    let cases = [
        ("flat", "", 4),
        ("flat", "3;minecraft:bedrock,3*minecraft:stone,52*minecraft:sandstone;2;", 56),
        ("flat", "2;7,5x1,2x0;1;village", 6),
        ("customized", r#"{"coordinateScale":684.412,"seaLevel":20,"useCaves":true}"#, 20),
    ];
    for (name, options, level) in cases {
        let found = facts(nbt! { "generatorName": name, "generatorOptions": options }, &[]);
        assert_eq!(found, format!("1.8 generator={name} sea_level={level}"));
    }
}

#[test]
fn the_fight_before_1_16() {
    let fight = nbt! { "DragonKilled": 1i8, "DragonUUIDMost": 1i64 << 32 | 2, "DragonUUIDLeast": -1i64, "Gateways": [0; 0] };
    let data = nbt! { "DataVersion": 1343, "DimensionData": nbt! { "1": nbt! { "DragonFight": fight } } };
    assert_eq!(
        facts(data, &[]),
        "1.12.2 DragonFight.Dragon=1,2,-1,-1 DragonFight.DragonKilled=1 DragonFight.Gateways="
    );
}

#[test]
fn the_newest_layout() {
    let flat = nbt! { "minecraft:overworld": nbt! { "generator": nbt! { "type": "minecraft:flat" } } };
    let rules = nbt! { "minecraft:mob_griefing": 0i8, "minecraft:spawn_mobs": 1i8, "minecraft:raids": 1i8 };
    let fight = nbt! { "previously_killed": 1i8, "exit_portal_location": array(11, [0, 61, 0]) };
    let files = [
        (
            "data/minecraft/world_gen_settings.dat",
            nbt! { "seed": 9i64, "generate_structures": 1i8, "dimensions": flat },
        ),
        ("data/minecraft/game_rules.dat", rules),
        ("data/minecraft/weather.dat", nbt! { "raining": 1i8, "thundering": 1i8, "rain_time": 7 }),
        ("data/minecraft/world_clocks.dat", nbt! { "minecraft:overworld": nbt! { "total_ticks": 13000i64 } }),
        ("dimensions/minecraft/the_end/data/minecraft/ender_dragon_fight.dat", fight),
    ];
    let data = nbt! {
        "Version": nbt! { "Name": "26.1 Snapshot 4" }, "DataVersion": 4786, "Time": 1i64,
        "difficulty_settings": nbt! { "difficulty": "hard" }, "spawn": nbt! { "pos": array(11, [1, 2, 3]) },
    };
    assert_eq!(
        facts(data, &files),
        "26.1 DragonFight.ExitPortalLocation.X=0 DragonFight.ExitPortalLocation.Y=61 \
         DragonFight.ExitPortalLocation.Z=0 DragonFight.PreviouslyKilled=1 day_time=13000 difficulty=hard \
         generator=flat rain_time=7 rules.disableRaids=false rules.doMobSpawning=true rules.mobGriefing=false \
         seed=9 spawn=1,2,3 structures=true time=1 weather=thunder"
    );
}
