//! Settings, good and bad.

use crate::{assert_refused, bundled, flats, play};
use anyhow::Result;

#[test]
fn bad_input_is_named() {
    let faults = [
        ("world.difficulty=peaceful", "its difficulty is peaceful"),
        ("world.rules.doMobSpawning=false", "doMobSpawning is off"),
        ("player.mode=spectator", "player.pos"),
        ("spawning.boxes.sky.area=0,50,0,9,59,9", "the box `sky` (0,50,0 to 9,59,9) is empty"),
        ("spawning.boxes.pit.lifetime=5", "the box `pit` has no area"),
        ("spawning.weights.zombi=5", "there is no mob `zombi`; did you mean `zombie`?"),
        ("spawning.weights.giant=5", "no list holds `giant`"),
        ("spawning.weights.Zombie=0; spawning.weights.zombie=500", "the same mob as spawning.weights."),
        ("spawning.visit_limits.crepper=5", "did you mean `creeper`?"),
        ("spawning.lists.plains.monster=zombie:5 husk:5", "there is no mob `husk`"),
        ("spawning.lists.plain.monster=zombie:5", "did you mean `plains`?"),
        ("spawning.lists.monument.water=squid:5", "only a monster list"),
        ("spawning.lists.swamp.water=; spawning.lists.134.water=", "the same list"),
        ("spawning.lists.plains.monster=zombie:0 spider:0", "the weights sum to zero"),
        ("spawning.weights.bat=0", "the weights in the ambient list of plains sum to zero"),
        ("spawning.date=31-10", "not a month and a day"),
        ("spawning.monsters=false; spawning.animals=false", "both monsters and animals off"),
    ];
    for (settings, words) in faults {
        assert_refused(flats("", settings), words);
    }
}

#[test]
fn settings_change_the_rules() -> Result<()> {
    let tick = |settings: &str| play(flats("", &format!("stop.ticks=5; spawning.lifetime=1; {settings}")));
    let plain = tick("")?;
    assert_eq!(tick("spawning.packs=2; spawning.pack_size=20")?.measure("tries"), 5.0 * 225.0 * 40.0);
    assert!(tick("spawning.distances.spawn=100")?.measure("spawns") < 0.75 * plain.measure("spawns"));
    assert_eq!(tick("spawning.weights.creeper=0")?.measure("spawns.creeper"), 0.0);
    let pigmen = |more| {
        tick(&format!("spawning.lists.all.monster=zombie_pigman:1; {more}"))
            .map(|it| it.measure("spawns.zombie_pigman"))
    };
    assert!(pigmen("")? > 2.0 * pigmen("spawning.visit_limits.zombie_pigman=1")?);

    let dark = |date: &str| {
        play(bundled("farm", 100, &format!("spawning.date={date}"))).map(|it| it.measure("spawns.bat"))
    };
    assert!(dark("11-03")? > 1.2 * dark("11-04")?);

    let kept = |settings| play(flats("", settings)).map(|mut it| it.count(":zombie"));
    assert!(kept("spawning.caps.monster=700")? > 4 * kept("")?);
    assert_eq!(kept("spawning.distances.despawn=20")?, 0);
    Ok(())
}

#[test]
fn the_funnel_of_a_pass_that_is_off_is_not_a_table_of_zeros() -> Result<()> {
    play(flats("", "stop.ticks=1; spawning.monsters=false"))?.assert_says("The monster pass is off");
    Ok(())
}
