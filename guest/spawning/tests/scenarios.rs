//! The bundled farms, and what is told of them.

use crate::{Played, bundled, play};
use anyhow::Result;
use tickloom_run::{Recipe, Recording, Setup};

#[test]
fn the_farm_is_the_recorded_one() -> Result<()> {
    let mut played = play(bundled("farm", 2, "streams.spawner=1037; streams.mob-seeds=5091"))?;
    assert_eq!(played.run.stage().take_stream(0, "spawner")?, 0x6d81_9a54_ebc2);
    played.assert_says("Those in farm (-8,5,-8 to 23,12,23) die at once");
    played.assert_says("vanilla 1.8's");
    Ok(())
}

#[test]
fn a_low_farm_beats_a_high_one() -> Result<()> {
    let rate = |name| anyhow::Ok(play(bundled(name, 600, ""))?.measure("boxes.farm.spawns_per_hour"));
    assert!(rate("farm")? > 15.0 * rate("farm-high")?);
    Ok(())
}

#[test]
fn unlit_caves_fill_the_cap_and_are_named() -> Result<()> {
    let farm = |settings| play(bundled("farm-over-caves", 4000, settings));
    let (low, high) = (farm("")?, farm("player.pos=8.5,200,8.5")?);
    assert!(low.measure("cap_full.monster") > 0.8 && high.measure("cap_full.monster") < 0.1);
    assert!(high.measure("boxes.farm.spawns_per_hour") > 5.0 * low.measure("boxes.farm.spawns_per_hour"));
    low.assert_says("what to spawn-proof");
    let worst = low.outcome.answer.lines.iter().find_map(|line| line.split_once("around ")).unwrap().1;
    let why = format!("spawning.why={}", worst.split(':').next().unwrap());
    play(bundled("farm-over-caves", 0, &why))?.assert_says("zombie 100%");
    Ok(())
}

#[test]
fn structures_and_slime_chunks_give_their_mobs() -> Result<()> {
    let hut = play(bundled("witch-hut", 3000, ""))?;
    assert!(hut.measure("boxes.hut.spawns.witch") > 10.0);
    assert_eq!(hut.measure("boxes.hut.spawns.witch"), hut.measure("boxes.hut.spawns"));
    assert_eq!(
        play(bundled("witch-hut", 1000, "world.structures=false; spawning.weights.witch=0"))?
            .measure("spawns.witch"),
        0.0
    );

    let slimes = play(bundled("slime-chunk", 6000, ""))?;
    assert!(slimes.measure("boxes.slime_chunk.spawns.slime") > 10.0);
    slimes.assert_says("Nothing spawned in next_chunk");
    slimes.assert_says("No monster can spawn on its floors: on all, too bright");

    let fortress = play(bundled("fortress", 600, ""))?;
    assert!(
        fortress.measure("boxes.bridges.spawns.blaze") > 0.0
            && fortress.measure("spawns.wither_skeleton") > 0.0
    );
    Ok(())
}

#[test]
fn one_cell_gets_a_plain_answer() -> Result<()> {
    let answers = [
        ("0,5,0", "zombie 100%"),
        ("0,5,0", "no room among the blocks: enderman"),
        ("-8,5,0", "spider, enderman"),
        ("0,4,0", "it is a full block. For the top of that block, ask about 0,5,0"),
        ("0,14,0", "too bright"),
        ("0,6,0", "no floor to spawn on"),
        ("8,30,8", "14.0 blocks from a player, and must be 24"),
        ("0,100,0", "no pack starts at that height"),
        ("300,1,0", "too far from the 15 × 15 chunks"),
        ("0,-5,0", "packs start only from y 0 to 271"),
    ];
    let setup = Setup::new(&bundled("farm", 0, ""))?;
    for (cell, words) in answers {
        Played::finish(setup.with_settings(&[("spawning.why", cell)])?.start(Recording::text())?)?
            .assert_says(words);
    }
    Ok(())
}

#[test]
fn spawn_proofing_is_as_the_docs_say() -> Result<()> {
    let mut answers = Vec::new();
    Setup::new(&Recipe::new("spawn-proofing")?)?.start(Recording::text())?.finish(&mut |event| {
        let line = event.text("text");
        answers.extend(line.contains(" there").then(|| ["zombie", "spider"].map(|mob| line.contains(mob))));
        Ok(())
    })?;
    let (both, none, spiders) = ([true; 2], [false; 2], [false, true]);
    assert_eq!(answers, [both, both, none, none, both, none, both, spiders, none]);
    Ok(())
}

#[test]
fn a_farm_beyond_the_despawn_distance_yields_nothing() -> Result<()> {
    let from = |y| play(bundled("farm-over-caves", 600, &format!("player.pos=8.5,{y},8.5")));
    let (near, far) = (from(200)?, from(250)?);
    assert!(near.measure("boxes.farm.spawns") > 0.0 && far.measure("boxes.farm.vanished") > 0.0);
    assert_eq!((near.measure("boxes.farm.vanished"), far.measure("boxes.farm.spawns")), (0.0, 0.0));
    far.assert_says("100% of the mobs that spawn in farm despawn at once, being more than 128 blocks");
    Ok(())
}
