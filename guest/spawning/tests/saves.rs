//! Saved runs and real saves.

use crate::{Played, assert_refused, flats, on_save, play, set};
use anyhow::Result;
use std::fs::File;
use tickloom_run::{Recipe, Recording, Setup, ignore};

#[test]
fn a_run_is_the_same_resumed_or_traced() -> Result<()> {
    ["1.8", "26.2"].into_iter().try_for_each(resume_and_trace)
}

fn resume_and_trace(version: &str) -> Result<()> {
    let events = "[[events]]\ntick = 40\ndo = 'move'\npos = [100, 9, 60]\n\
        [[events]]\ntick = 41\ndo = 'weather'\nto = 'rain'\n\
        [[events]]\ntick = 60\ndo = 'fill'\nblock = 'glowstone'\nfrom = [60, 7, 0]\nto = [70, 7, 30]";
    let settings = "stop.ticks=900; spawning.boxes.yard.area=40,5,0,90,5,50; spawning.boxes.yard.lifetime=30";
    let recipe = flats(events, settings).with_setting("world.version", version);
    let mut whole = play(recipe.clone())?;

    let mut traced = Setup::new(&recipe)?.start(Recording::everything())?;
    let overlays = traced.finish(&mut ignore)?.answer.overlays;
    assert_eq!(traced.digest()?, whole.run.digest()?);
    let density = "spawn density (spawns an hour)";
    assert!(overlays.iter().any(|overlay| overlay.name == density && overlay.shapes.len() > 100));

    let folder = tempfile::tempdir()?;
    for tick in [0, 1, 39, 40, 59, 700] {
        let file = folder.path().join(format!("{tick}.snapshot"));
        play(Recipe { ticks: Some(tick), ..recipe.clone() })?.run.save(&mut File::create(&file)?)?;
        let mut resumed = play(recipe.clone().with_world(file))?;
        assert_eq!(
            (resumed.run.digest()?, &resumed.outcome.answer),
            (whole.run.digest()?, &whole.outcome.answer),
            "{tick}"
        );
        let state =
            |played: &mut Played| played.run.snapshot().map(|snapshot| snapshot.progress.unwrap().plugins);
        assert!(state(&mut resumed)? == state(&mut whole)?, "{tick}");
    }
    Ok(())
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn real_structures_give_their_mobs() -> Result<()> {
    let cases = [
        ("farm", "1.8-witch-hut-tall", "player.pos=8051,100,3588", "witch_hut", "witch"),
        ("farm", "1.8-witch-hut", "player.pos=83,100,1732; world.difficulty=normal", "witch_hut", "witch"),
        ("farm", "1.8-monument-fortress", "player.pos=-728,90,-184", "monument", "guardian"),
        ("fortress", "1.8-monument-fortress", "player.pos=-360,100,-184", "fortress", "blaze"),
    ];
    for (scenario, save, settings, structure, mob) in cases {
        let settings =
            format!("{settings}; world.day_time=14000; spawning.lifetime=1; spawning.animals=false");
        let recipe = on_save(scenario, &format!("overworld/{save}"), 4000, &settings);
        let played = play(recipe)?;
        assert!(played.measure(&format!("boxes.{structure}.spawns.{mob}")) > 0.0, "{save}");
        if mob == "guardian" {
            assert_eq!(
                played.measure(&format!("boxes.{structure}.spawns.{mob}")),
                played.measure(&format!("spawns.{mob}"))
            );
        }
        if played.measure("missing_chunks") > 0.0 || save == "1.8-witch-hut-tall" {
            played.assert_says("of the 225 chunks in which mobs spawn");
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn on_a_real_save_caves_lower_the_rate() -> Result<()> {
    let recipe = on_save("farm", "overworld/1.8-player", 2000, "");
    let (capped, free) = (play(recipe.clone())?, play(set(recipe, "spawning.lifetime=1"))?);
    assert!(capped.measure("cap_full.monster") > 0.9);
    assert!(capped.measure("spawns_per_hour") < 0.1 * free.measure("spawns_per_hour"));
    capped.assert_says("All leave only by despawning");
    Ok(())
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn real_saves_that_cannot_answer_say_why() {
    let faults = [
        ("1.8-witch-hut", "player.pos=83,100,1732", "peaceful"),
        ("1.8-monument-fortress", "player.pos=0,64,0", "outside the stored world"),
    ];
    for (save, settings, words) in faults {
        assert_refused(on_save("farm", &format!("overworld/{save}"), 1, settings), words);
    }
}
