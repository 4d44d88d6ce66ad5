//! The bundled fights, and what is told of them.

use crate::{perch, play};
use anyhow::Result;
use tickloom_run::Recipe;

#[test]
fn the_checker_gives_each_phase_its_time_and_cause() -> Result<()> {
    let recorded = perch()
        .with_setting("streams.dragon", 0)
        .with_setting("dragon.yaw", 0)
        .with_setting("dragon.head_yaw", 0);
    let played = play(recorded.with_setting("phase-checker.walls", true))?;
    played.assert_says("0:00.00  tick 0      The dragon is now in phase HoldingPattern (#0)");
    played.assert_says("0:42.95  tick 859    The dragon is now in phase LandingApproach (#2): landing roll 0 of 13 (7.7% chance");
    played.assert_says("The dragon is now colliding with a wall");
    played.assert_says("The dragon is no longer colliding with a wall");
    played.assert_says("The dragon perched at 1:27.20 (tick 1744), and made no strafes.");
    played.assert_says("one possible fight");
    assert_eq!(
        played.outcome.answer.overlays[0].shapes.iter().filter(|shape| !shape.label.is_empty()).count(),
        24
    );
    Ok(())
}

#[test]
fn the_bed_kills_are_timed_as_in_the_game() -> Result<()> {
    for (name, healths, kill, death) in [
        ("one-cycle-recorded", [143.0, 84.0, 27.0], 227.0, 427.0),
        ("zero-cycle-recorded", [133.0, 72.0, 11.0], 203.0, 649.0),
    ] {
        let played = play(Recipe::new(name)?)?;
        let ours: Vec<_> =
            played.all("attack").iter().filter_map(|event| event.get("health").as_f64()).collect();
        assert_eq!(ours[..3], healths);
        assert_eq!((played.measure("kill_tick"), played.measure("death_tick")), (kill, death));
    }
    Ok(())
}

#[test]
fn death_opens_the_portal_and_a_gateway_and_lays_the_egg() -> Result<()> {
    let mut played = play(Recipe::new("one-cycle-recorded")?)?;
    assert_eq!([played.block([1, 60, 0]), played.block([0, 64, 0])], ["end_portal", "dragon_egg"]);
    assert_eq!(
        played.all("fill").iter().filter(|fill| fill.text("block").contains("end_gateway")).count(),
        1
    );
    assert_eq!(
        played.all("experience").iter().filter_map(|orb| orb.get("points").as_i64()).sum::<i64>(),
        12_000
    );
    Ok(())
}
