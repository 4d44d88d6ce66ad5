//! Fights that are saved, resumed or traced.

use crate::{failure, perch, perched, play, scene, unpacked_snapshot, until};
use anyhow::Result;
use tickloom_run::{Recipe, Recording, Setup, ignore};

#[test]
fn a_run_resumes_with_the_same_bits_from_any_tick() -> Result<()> {
    let endless =
        until(3000, perch().with_setting("stop.phase", "").with_setting("player.pos", "5.5,63,3.5"));
    let modded = endless
        .clone()
        .with_mod("fountain-lap")
        .with_mod("perch-deadline")
        .with_setting("perch-deadline.ticks", 500);
    let snapshot = unpacked_snapshot()?;
    let reset = perch()
        .with_world(snapshot.path().join("world"))
        .with_setting("player.pos", "10,5")
        .with_setting("dragon.saved", "reset");
    for (recipe, stride) in [
        (Recipe::new("one-cycle-recorded")?, 23),
        (Recipe::new("one-cycle")?, 19),
        (Recipe::new("seed-card")?, 67),
        (endless, 97),
        (modded, 211),
        (until(60, reset), 13),
    ] {
        let mut unbroken = Setup::new(&recipe)?.start(Recording::text())?;
        let answer = unbroken.finish(&mut ignore)?.answer;

        // Each leg resumes the one before, so whatever any save loses shows at the end.
        let file = tempfile::NamedTempFile::new()?;
        let mut run = Setup::new(&recipe)?.start(Recording::text())?;
        for tick in (0..unbroken.tick()).step_by(stride) {
            run.advance_to(tick, &mut ignore)?;
            let mut bytes = Vec::new();
            run.save(&mut bytes)?;
            std::fs::write(&file, bytes)?;
            let mut resumed = recipe.clone().with_world(file.path());
            resumed.settings.retain(|(key, _)| key.starts_with("stop."));
            run = Setup::new(&resumed)?.start(Recording::text())?;
        }
        assert_eq!(run.finish(&mut ignore)?.answer, answer);
        assert_eq!(run.digest()?, unbroken.digest()?);
    }
    Ok(())
}

#[test]
fn tracing_changes_nothing() -> Result<()> {
    let recipe = until(2500, perch().with_setting("stop.phase", "").with_mod("always-perch"));
    let mut quiet = Setup::new(&recipe)?.start(Recording::default())?;
    quiet.finish(&mut ignore)?;
    assert_eq!(quiet.digest()?, play(recipe)?.run.digest()?);
    Ok(())
}

#[test]
fn the_checkers_commands_answer_straight_after_a_resume() -> Result<()> {
    let mut recipe = perch().with_setting("streams.dragon", 0);
    recipe.scenario.text +=
        "[[events]]\ntick = 51\ndo = 'showpathnodes'\n[[events]]\ntick = 51\ndo = 'showpathtarget'\n";
    let file = tempfile::NamedTempFile::new()?;
    play(until(50, recipe.clone()))?.run.save(&mut file.as_file())?;
    for played in [play(until(60, recipe.clone()))?, play(until(60, recipe.with_world(file.path())))?] {
        played.assert_says("Node 12 is at   40, 100,    0 (middle ring)");
        played.assert_says("over node 15");
    }
    Ok(())
}

#[test]
fn a_saved_dragon_carries_on_or_is_reset_as_in_the_game() -> Result<()> {
    let snapshot = unpacked_snapshot()?;
    let recipe = until(25, perch().with_world(snapshot.path().join("world")));
    assert!(failure(recipe.clone()).contains("player.pos"));

    let recipe = recipe.with_setting("player.pos", "10,5");
    let mut saved = play(until(0, recipe.clone()))?;
    saved.assert_says("carried on from its saved tags, in HoldingPattern with 162 health and 10 crystals");
    assert_eq!(
        saved.last_body("ender_dragon").pos,
        [-34.53285528438743, 108.67406789039684, 38.69549016494455]
    );
    assert!(saved.all("fill").is_empty());

    let mut reset = play(recipe.with_setting("dragon.saved", "reset"))?;
    assert_eq!(reset.all_phases(), [(0, "HoldingPattern"), (20, "Hover"), (20, "HoldingPattern")]);
    let new = reset.last_body("ender_dragon#2");
    assert!(new.health == 200.0 && (new.pos[1] - 128.0).abs() < 1.0);
    Ok(())
}

#[test]
fn a_dragon_saved_on_the_perch_is_not_said_to_have_yet_to_land() -> Result<()> {
    for (phase, words) in [(5, "was on the perch from the start"), (10, "has not landed")] {
        let world =
            format!("players = [{{ pos = [9, 63, 0] }}]\n{}", perched(&format!("DragonPhase = {phase}")));
        play(scene(5, &world))?.assert_says(words);
    }
    Ok(())
}
