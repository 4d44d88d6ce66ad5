//! The bundled mods of the spawner.

use crate::{flats, play};
use anyhow::Result;

#[test]
fn a_mod_adds_a_mob_with_its_own_rule() -> Result<()> {
    let scene = "biomes = [{ biome = 'desert', from = [0, -200], to = [200, 200] }]
        boxes = [{ block = 'stone', from = [40, 9, 0], to = [70, 9, 30] }]";
    let settings = "spawning.boxes.roofed.lifetime=1; spawning.boxes.plains.lifetime=1; spawning.lifetime=1; \
        spawning.boxes.roofed.area=40,5,0,70,5,30; spawning.boxes.plains.area=-99,5,0,-1,5,99";
    let played = play(flats(scene, settings).with_mod("desert-husks"))?;
    assert!(played.measure("spawns.husk") > 100.0 && played.measure("boxes.roofed.spawns.zombie") > 0.0);
    assert_eq!(played.measure("boxes.roofed.spawns.husk") + played.measure("boxes.plains.spawns.husk"), 0.0);
    let by_day = play(flats(scene, "world.day_time=6000; spawning.why=90,5,0").with_mod("desert-husks"))?;
    assert_eq!(by_day.measure("spawns.husk"), 0.0);
    by_day.assert_says("witch, husk");
    Ok(())
}

#[test]
fn distance_is_not_blamed_alone_when_a_mod_can_despawn() -> Result<()> {
    let recipe = flats("", "stop.ticks=5; spawning.distances.despawn=20")
        .with_mod(&tickloom_testing::fixture("spawning"));
    play(recipe)?.assert_says("despawn at once, by a mod's rule or for being more than 20 blocks");
    Ok(())
}

#[test]
fn a_mod_picks_the_start_height() -> Result<()> {
    // One start in 6 is on the ground, where it was one in 16.
    let recipe = flats("", "spawning.lifetime=1");
    let gain = play(recipe.clone().with_mod("modern-start-height"))?.measure("spawns")
        / play(recipe)?.measure("spawns");
    assert!((2.4..2.9).contains(&gain), "{gain}");
    Ok(())
}
