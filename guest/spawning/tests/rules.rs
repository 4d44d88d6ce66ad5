//! The rules that no recording covers.

use crate::{FLATS, flats, play};
use anyhow::Result;
use tickloom_run::{Recipe, Recording, Setup};

#[test]
fn the_funnel_accounts_for_every_try() -> Result<()> {
    let played = play(flats("", "spawning.lifetime=10; spawning.animals=false; world.spawn=50,5,50"))?;
    let measures = &played.outcome.answer.measures;
    let lost: f64 =
        measures.iter().filter(|(name, _)| name.starts_with("lost.")).map(|(_, count)| count).sum();
    assert_eq!(played.measure("tries"), 100.0 * 225.0 * 12.0);
    // Riders and mounts come on top of the tries that succeed.
    assert!((0.0..20.0).contains(&(played.measure("spawns") - (played.measure("tries") - lost))));
    for rule in ["cap_full", "start_solid", "too_near", "no_floor", "too_bright", "no_slime_chunk"] {
        assert!(played.measure(&format!("lost.{rule}")) > 0.0, "{rule}");
    }
    Ok(())
}

#[test]
fn the_end_has_only_endermen() -> Result<()> {
    let played = play(Recipe::from_text("end", &format!("dimension = 'end'{FLATS}")))?;
    assert!(played.measure("spawns") > 70.0);
    assert_eq!(played.measure("spawns.enderman"), played.measure("spawns"));
    played.assert_says("Where the spawns cluster");
    Ok(())
}

#[test]
fn nothing_spawns_beyond_the_world_border() -> Result<()> {
    let mut played = play(flats("", "world.border=8,8,41"))?;
    assert!(played.measure("lost.outside_border") > 0.0 && played.count(":zombie") > 0);
    assert_eq!(played.measure("tries"), 100.0 * 9.0 * 12.0);
    assert!(
        played
            .run
            .world()
            .entities()
            .iter()
            .map(|entity| entity.body)
            .all(|body| (body.pos[0] - 8.0).abs().max((body.pos[2] - 8.0).abs()) <= 20.5)
    );
    Ok(())
}

#[test]
fn saved_mobs_count_only_if_loaded_and_not_persistent() -> Result<()> {
    let is_full = |x: i32, tags: &str, settings: &str| {
        let zombies = format!(
            "entities = [{}]",
            format!("{{ kind = 'zombie', pos = [{x}, 5, 8], tags = {{ {tags} }} }},").repeat(71)
        );
        play(flats(&zombies, &format!("stop.ticks=1; {settings}")))
            .map(|it| it.measure("cap_full.monster") == 1.0)
    };
    assert!(is_full(170, "", "")?);
    assert!(!is_full(170, "PersistenceRequired = 1", "")?);
    assert!(!is_full(170, "", "spawning.view_distance=9")?);
    assert!(is_full(1000, "", "world.spawn=900,5,8")?);
    Ok(())
}

#[test]
fn only_updated_and_wild_mobs_despawn() -> Result<()> {
    let entities = "entities = [
        { kind = 'witch', pos = [140, 5, 8] }, { kind = 'ghast', pos = [150, 5, 8] }, { kind = 'cow', pos = [140, 5, 0] },
        { kind = 'wolf', pos = [140, 5, 4] }, { kind = 'ocelot', pos = [140, 5, 2], tags = { OwnerUUID = 'somebody' } }]";
    let left = |ticks: u32| {
        let mut played = play(flats(
            entities,
            &format!("stop.ticks={ticks}; spawning.caps.monster=0; spawning.animals=false"),
        ))?;
        anyhow::Ok([":witch", ":ghast", ":cow", ":wolf", ":ocelot"].map(|kind| played.count(kind)))
    };
    assert_eq!(left(2400)?, [0, 1, 1, 1, 1]);
    assert_eq!(left(2401)?, [0, 1, 1, 0, 1]);
    Ok(())
}

#[test]
fn a_minecart_is_in_the_way_and_an_item_is_not() -> Result<()> {
    let spawns = |kind: &str| {
        let carpet: String = (0..64)
            .map(|at| format!("{{ kind = '{kind}', pos = [{}.5, 5, {}.5] }},", 40 + at / 8, at % 8))
            .collect();
        let settings = "stop.ticks=400; spawning.lifetime=1; spawning.boxes.yard.area=40,5,0,47,5,7";
        play(flats(&format!("entities = [{carpet}]"), settings)).map(|it| it.measure("boxes.yard.spawns"))
    };
    assert_eq!(spawns("chest_minecart")?, 0.0);
    assert!(spawns("item")? > 0.0);
    Ok(())
}

#[test]
fn the_spawner_follows_players_blocks_and_weather() -> Result<()> {
    let far = "spawning.boxes.far.area=1000,5,1000,1040,5,1040";
    play(flats("", far))?.assert_says("outside the chunks in which packs start");
    let moved = play(flats("[[events]]\ntick = 50\ndo = 'move'\npos = [1000, 40, 1000]", far))?;
    assert!(moved.measure("boxes.far.spawns") > 0.0);

    let yard = "spawning.lifetime=1; spawning.boxes.yard.area=40,5,0,70,5,30";
    let slabs =
        "[[events]]\ntick = 51\ndo = 'fill'\nblock = 'stone_slab'\nfrom = [40, 5, 0]\nto = [70, 5, 30]";
    let before = play(flats("", &format!("{yard}; stop.ticks=50")))?.measure("boxes.yard.spawns");
    assert!(before > 0.0);
    assert_eq!(play(flats(slabs, yard))?.measure("boxes.yard.spawns"), before);

    let storm = |ticks| {
        flats(
            "[[events]]\ntick = 1\ndo = 'weather'\nto = 'thunder'",
            &format!("world.day_time=6000; stop.ticks={ticks}"),
        )
    };
    assert_eq!(play(storm(94))?.measure("spawns.zombie"), 0.0);
    let stormy = play(storm(100))?;
    assert!(stormy.measure("spawns.zombie") > 0.0);
    stormy.assert_says("the weather turns from clear to stormy");
    Ok(())
}

#[test]
fn blocks_that_came_later_get_a_stated_stand_in() -> Result<()> {
    let blocks = [
        ("deepslate", "stone", true),
        ("cherry_slab[type=top]", "oak_slab", true),
        ("crimson_slab[type=bottom]", "oak_slab", false),
        ("tinted_glass", "glass", false),
    ];
    for (block, stand_in, is_floor) in blocks {
        let floor = format!("boxes = [{{ block = '{block}', from = [40, 4, 0], to = [70, 4, 30] }}]");
        let mut played = play(flats(&floor, "spawning.lifetime=1; spawning.boxes.yard.area=40,5,0,70,5,30"))?;
        assert_eq!(played.measure("boxes.yard.spawns") > 0.0, is_floor, "{block}");
        assert_eq!(played.run.stage().stand_ins()?[0].taken_for, stand_in);
    }
    Ok(())
}

#[test]
fn why_sees_what_has_just_changed() -> Result<()> {
    let answer = |change: &str| {
        let events =
            format!("[[events]]\ntick = 2\n{change}\n[[events]]\ntick = 2\ndo = 'why'\npos = [60, 20, 0]");
        let mut said = String::new();
        Setup::new(&flats(&events, "stop.ticks=2"))?.start(Recording::text())?.finish(&mut |event| {
            said += event.text("text");
            Ok(())
        })?;
        anyhow::Ok(said)
    };
    assert!(answer("do = 'move'\npos = [60.5, 30, 0.5]")?.contains("10.0 blocks from a player"));
    assert!(
        answer("do = 'fill'\nblock = 'stone'\nfrom = [50, 19, -9]\nto = [70, 19, 9]")?
            .contains("These spawn there")
    );
    Ok(())
}

#[test]
fn a_far_cell_is_said_to_lose_its_monsters_only_where_mobs_are_updated() -> Result<()> {
    let warns = |view: u32| {
        let settings = format!("stop.ticks=0; spawning.why=120,5,120; spawning.view_distance={view}");
        let lines = play(flats("", &settings))?.outcome.answer.lines;
        anyhow::Ok(lines.iter().any(|line| line.contains("The nearest player is")))
    };
    assert_eq!([warns(10)?, warns(8)?], [true, false]);
    Ok(())
}
