//! A farm's yield with nothing typed.

use crate::play;
use std::collections::BTreeSet;
use tickloom_run::{Recipe, Recording, Setup, ignore};
use tickloom_testing::{Played, extended, shared};

const ROOM: &str = "{ block = 'cobblestone', from = [0, 50, 0], to = [17, 54, 17] }, { block = 'air', from = [1, 51, 1], to = [16, 53, 16] },";

/// At noon, with the player 39 blocks above the floor of [`ROOM`]. `more` goes on from `[world]`.
fn scene(version: &str, boxes: &str, more: &str) -> Recipe {
    let text = format!(
        "plugins = ['spawning']\n[world]\nversion = '{version}'\nday_time = 6000\nrules.doDaylightCycle = false\n\
         players = [{{ pos = [8.5, 90, 8.5] }}]\nboxes = [{boxes}]\n{more}"
    );
    Recipe::from_text("scene", &text)
        .with_setting("spawning.only_monsters", true)
        .with_setting("spawning.settle", 1000)
        .with_ticks(6000)
}

fn fill(block: &str, from: [i32; 3], to: [i32; 3]) -> String {
    format!("{{ block = '{block}', from = {from:?}, to = {to:?} }},")
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() < share, "{found} is not about {expected}");
}

#[test]
fn a_room_that_kills_nothing_gives_what_its_box_would() {
    for version in ["1.8", "26.2"] {
        let recipe = scene(version, ROOM, "").with_ticks(40_000);
        let (found, boxed) = (
            play(&recipe),
            play(&recipe.clone().with_setting("spawning.boxes.farm.area", "1,51,1,16,53,16")),
        );
        assert_near(found.measure("yield_per_hour"), boxed.measure("yield_per_hour"), 0.15);
        assert!(found.outcome.answer.lines[0].starts_with("Yield: "));
        found.assert_says(
            "if the farm clears each mob in 100 ticks. That is assumed, since the model finds no way",
        );
        found.assert_says("from 0,51,0 to 17,55,17, with 256 floor cells");
        assert_eq!((boxed.measure("yield_is_assumed"), found.measure("yield_is_assumed")), (0.0, 1.0));
        assert!(boxed.measure("spawns_per_hour.bat") == 0.0 || boxed.measure("yield_per_hour.bat") == 0.0);

        let as_built = play(&recipe.with_ticks(4000).with_setting("spawning.as_built", true));
        assert_eq!(as_built.measure("yield_per_hour"), 0.0);
        as_built.assert_says("and it kills none of them");
    }
}

#[test]
fn a_drop_farm_is_run_as_built_until_its_figure_is_good() {
    let played = play(&Recipe::new("drop-farm").unwrap().with_setting("spawning.precision", 0.08));
    played.assert_says("mobs an hour, all by falling");
    assert!(played.measure("yield_per_hour_error") <= 0.08 * played.measure("yield_per_hour"));
    assert!((12_000..60_000).contains(&played.outcome.ticks));
    assert_near(played.measure("yield_per_hour"), played.measure("farm_spawns_per_hour"), 0.1);
}

#[test]
fn what_the_model_cannot_follow_is_named() {
    let says = |boxes: String, more: &str, words: &str| {
        play(&scene("26.2", &(ROOM.to_owned() + &boxes), more).with_ticks(100)).assert_says(words)
    };
    says(fill("observer", [0, 52, 0], [0, 52, 0]), "", "cannot follow redstone (observer at 0,52,0)");
    says(fill("turtle_egg", [30, 52, 0], [30, 52, 0]), "", "cannot follow lures (turtle egg at 30,52,0)");
    says(
        String::new(),
        "entities = [{ kind = 'cat', pos = [3, 55, 3] }]",
        "cannot follow scares (cat at 3,55,3)",
    );
    says(
        fill("spawner", [8, 51, 8], [8, 51, 8]) + &fill("hopper", [8, 49, 8], [8, 49, 8]),
        "",
        "spawner block at 8,51,8",
    );
}

#[test]
fn a_farm_that_turns_out_not_to_kill_is_cleared() {
    let shallow = Recipe::from_text(
        "sword",
        &Recipe::new("drop-farm")
            .unwrap()
            .scenario
            .text
            .replace(", 62, 0], to = [1, 62, 1]", ", 67, 0], to = [1, 67, 1]"),
    );
    play(&shallow.with_ticks(8000)).assert_says("pile up there wounded");

    let decorated = play(
        &scene("26.2", &(ROOM.to_owned() + &fill("cactus", [0, 45, 0], [0, 45, 0])), "").with_ticks(12_000),
    );
    decorated.assert_says("finds no way in which it kills them");
    assert_near(decorated.measure("yield_per_hour"), decorated.measure("farm_spawns_per_hour"), 0.1);
}

#[test]
fn a_flooded_farm_is_run_dry_or_told_why_nothing_spawns() {
    let flooded = scene("1.8", &(ROOM.to_owned() + &fill("water", [1, 51, 1], [16, 51, 16])), "");
    assert_eq!(
        play(&flooded).measure("yield_per_hour"),
        play(&scene("1.8", ROOM, "")).measure("yield_per_hour")
    );
    play(&flooded).assert_says("It was saved wet, and is run with 256 of them dry");
    play(&flooded.with_setting("spawning.as_built", true))
        .assert_says("No monster can spawn on its floors: on all, in water or lava");
}

#[test]
fn the_farm_is_not_the_cave_and_never_a_place_to_light() {
    let cave = "layers = [{ block = 'stone', from = 10, to = 10 }, { block = 'stone', from = 14, to = 14 }]";
    let played =
        Played::recording(&scene("26.2", ROOM, cave), Recording::text().with_document("spawn-proof"))
            .unwrap();
    played.assert_says("from 0,51,0 to 17,55,17");
    played.assert_says("put torches around");
    let cells = Vec::from_iter(played.outcome.answer.documents["spawn-proof"].lines().skip(1));
    let heights = BTreeSet::from_iter(cells.iter().filter_map(|row| row.split(',').nth(1)));
    // Slimes spawn on the cave's sunlit roof.
    assert!(cells.len() > 20_000 && heights == ["11", "15"].into(), "{heights:?}");
    assert!(
        played
            .outcome
            .answer
            .lines
            .iter()
            .filter_map(|line| line.split_once("around "))
            .all(|it| it.1.contains(",11,"))
    );

    let proofed = play(&scene("26.2", ROOM, cave).with_setting("spawning.spawn_proof", true));
    assert!(proofed.measure("yield_per_hour") > 10.0 * played.measure("yield_per_hour").max(10.0));
    play(&scene("26.2", "", cave)).assert_says("No farm was found");
}

#[test]
fn light_is_no_advice_against_the_mobs_of_the_nether() {
    let floors = fill("nether_bricks", [0, 50, 0], [15, 50, 15])
        + &fill("netherrack", [40, 60, 40], [75, 60, 75])
        + &fill("torch", [40, 61, 40], [75, 61, 75]);
    let nether = scene("1.8", &floors, "")
        .with_setting("world.dimension", "nether")
        .with_setting("spawning.farm", "0,51,0,15,53,15");
    let played = play(&nether);
    played.assert_says("lay slabs around");
    assert!(played.outcome.answer.lines.iter().all(|line| !line.contains("torches")));
}

#[test]
fn still_mobs_stay_still_in_a_resumed_run() {
    let without =
        Recipe { without: vec!["mobs".to_owned()], ..Recipe::new("drop-farm").unwrap() }.with_ticks(600);
    let snapshot = play(&without.clone().with_ticks(300)).run.snapshot().unwrap();
    let resumed = play(&Recipe::new("drop-farm").unwrap().with_snapshot("saved", snapshot).with_ticks(600));
    assert_eq!(resumed.digest, play(&without).digest);
    assert!(!resumed.outcome.answer.measures.contains_key("deaths.fall"));
}

#[test]
fn the_spawners_weather_reaches_the_mobs() {
    let burnt = |events: &str| {
        let mut recipe = extended("drop-farm", events).with_ticks(900);
        recipe.scenario.text = recipe.scenario.text.replace("players =", "entities = [{ kind = 'zombie', pos = [0.5, 95, 0.5], tags = { PersistenceRequired = true } }]\nplayers =");
        play(&recipe).measure("deaths.fire")
    };
    assert_eq!([burnt(""), burnt("[[events]]\ntick = 1\ndo = 'weather'\nto = 'rain'")], [1.0, 0.0]);
}

#[test]
fn mobs_near_the_player_wander_off_so_that_the_rate_holds() -> anyhow::Result<()> {
    let hall = fill("stone", [-25, 61, -25], [41, 65, 41]) + &fill("air", [-24, 62, -24], [40, 64, 40]);
    let recipe = scene("26.2", &hall, "")
        .with_setting("spawning.as_built", true)
        .with_setting("spawning.keep_out", "spider")
        .with_ticks(200_000);
    let mut run = Setup::new(&recipe)?.start(Recording::default())?;
    let mut spawns_by = |tick| {
        run.advance_to(tick, &mut ignore)?;
        anyhow::Ok(run.outcome()?.answer.measures["spawns"])
    };
    let [a, b, c, d] = [spawns_by(10_000)?, spawns_by(50_000)?, spawns_by(160_000)?, spawns_by(200_000)?];
    assert_near(d - c, b - a, 0.1);
    Ok(())
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn a_farm_in_which_mobs_are_rare_is_still_judged() {
    let recipe = Recipe::new("farm").unwrap().with_world(shared("saves/overworld/1.8-monument-fortress"));
    let recipe = recipe.with_setting("world.dimension", "nether").with_setting("player.pos", "-360,70,-185");
    play(&recipe).assert_says("if the farm clears each mob");
}
