//! The bundled mods of the dragon.

use crate::{Played, failure, perch, play, until};
use anyhow::Result;
use tickloom_run::Recipe;

#[test]
fn old_dive_changes_only_the_lift() -> Result<()> {
    let digest = |recipe| play(until(300, recipe))?.run.digest();
    assert_eq!(digest(perch().with_mod("old-dive"))?, digest(perch().with_setting("dragon.lift", 0.1))?);
    assert_ne!(digest(perch().with_mod("old-dive"))?, digest(perch())?);
    Ok(())
}

#[test]
fn always_perch_passes_the_first_roll_and_stacks_with_old_dive() -> Result<()> {
    let alone = play(perch().with_mod("always-perch"))?;
    let both = play(perch().with_mod("always-perch").with_mod("old-dive"))?;
    for played in [&alone, &both] {
        let rolls: Vec<_> =
            played.all("draw").into_iter().filter(|draw| draw.text("purpose") == "landing roll").collect();
        assert_eq!((rolls.len(), rolls[0].tick as f64), (1, played.measure("approach_tick")));
    }
    alone.assert_says("which a mod turned into a pass");
    let descent = |played: &Played| played.measure("perch_tick") - played.measure("landing_tick");
    assert!(descent(&both) < descent(&alone));
    Ok(())
}

#[test]
fn a_deadline_forces_the_approach() -> Result<()> {
    let played = play(perch().with_mod("perch-deadline").with_setting("perch-deadline.ticks", 300))?;
    assert_eq!(played.measure("approach_tick"), 300.0);
    played.assert_says("the deadline of 0:15.00 passed");
    Ok(())
}

#[test]
fn a_mod_adds_a_twelfth_phase_that_is_saved_by_name() -> Result<()> {
    let recipe = perch().with_mod("fountain-lap").with_mod("always-perch");
    let played = play(recipe.clone())?;
    let (ticks, names): (Vec<_>, Vec<_>) = played.all_phases().into_iter().skip(2).unzip();
    assert_eq!(names, ["LandingApproach", "FountainLap", "Landing", "SittingScanning"]);
    played.assert_says("now in phase FountainLap (#11)");

    let file = tempfile::NamedTempFile::new()?;
    play(until(ticks[1] + 5, recipe))?.run.save(&mut file.as_file())?;
    let without = Recipe { without: vec!["fountain-lap".to_owned()], ..perch().with_world(file.path()) };
    assert!(failure(without).contains("saved in the phase FountainLap"));
    Ok(())
}

#[test]
fn a_moved_origin_takes_the_whole_fight_along() -> Result<()> {
    let home = play(perch().with_mod("always-perch"))?;
    let mut moved = play(
        perch().with_mod("always-perch").with_mod("moved-origin").with_setting("player.pos", "74.5,63,-26.5"),
    )?;
    assert_eq!(moved.all_phases(), home.all_phases());
    let [x, y, z] = moved.last_body("ender_dragon").pos;
    assert!((x - 64.5).hypot(y - 66.0).hypot(z + 31.5) < 1.0);
    assert_eq!(
        [moved.block([64, 65, -32]), moved.block([106, 70, -32]), moved.block([0, 65, 0])],
        ["bedrock", "obsidian", "air"]
    );

    let outside = perch().with_mod("moved-origin").with_setting("moved-origin.x", 29_999_999);
    assert!(failure(outside).contains("a mod on the hook `origin` gave 29999999, -32"));
    Ok(())
}

#[test]
fn ranked_raises_waypoints_by_15_at_most_and_forces_the_perch() -> Result<()> {
    let reluctant = until(6000, perch()).with_setting("dragon.landing_odds", 1_000_000);
    let [vanilla, ranked] = [play(reluctant.clone())?, play(reluctant.with_mod("ranked"))?];
    let fraction = ranked.all("draw")[1].get("value").as_f64().unwrap();
    let height = |played: &Played| played.all("state")[0].get("target_y").as_f64().unwrap();
    assert!((height(&vanilla) - height(&ranked) - fraction * 5.0).abs() < 1e-4);

    let rolls = ranked.all("draw").into_iter().filter(|draw| draw.text("purpose") == "landing roll");
    let first_late = rolls.map(|roll| roll.tick).find(|&tick| tick >= 3400);
    assert_eq!(first_late, Some(ranked.measure("approach_tick") as u64));
    Ok(())
}

#[test]
fn rankeds_threshold_forces_about_one_perch_in_ten() -> Result<()> {
    let recipe = perch()
        .with_mod("ranked")
        .with_setting("ranked.form", "threshold")
        .with_setting("player.mode", "creative");
    let approach = |seed, forced_below: f64| {
        let recipe =
            Recipe { seed: Some(seed), ..recipe.clone() }.with_setting("ranked.forced_below", forced_below);
        play(recipe).map(|played| played.measure("approach_tick"))
    };
    let pairs =
        (0..20).map(|seed| Ok((approach(seed, 0.1)?, approach(seed, 0.0)?))).collect::<Result<Vec<_>>>()?;
    assert!(pairs.iter().all(|(forced, free)| forced <= free), "{pairs:?}");
    assert!((1..6).contains(&pairs.iter().filter(|(forced, free)| forced < free).count()), "{pairs:?}");
    Ok(())
}
