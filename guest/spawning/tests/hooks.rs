//! A mod on each hook changes the run. `../fixture` has the changes.

use crate::{flats, play};
use std::collections::BTreeSet;
use tickloom_run::Recipe;
use tickloom_testing::{Played, hook_tests};

/// The flats with these settings, without and with a mod.
fn both(settings: &str, bend: impl Fn(Recipe) -> Recipe) -> [Played; 2] {
    [flats("", settings), bend(flats("", settings))].map(|recipe| play(recipe).unwrap())
}

/// The mod changes the run exactly as a setting does.
#[track_caller]
fn assert_equals_setting(bend: impl Fn(Recipe) -> Recipe, settings: &str) {
    let [vanilla, bent] = both("", bend);
    assert_ne!(bent.digest, vanilla.digest);
    assert_eq!(bent.digest, play(flats("", settings)).unwrap().digest);
}

/// The feet of every mob at the end.
fn places(played: Played) -> Vec<[f64; 3]> {
    played
        .run
        .world()
        .entities()
        .iter()
        .filter(|entity| !entity.name.is_called("player"))
        .map(|mob| mob.body.pos)
        .collect()
}

hook_tests! {
    mechanic = "spawning";

    fn mobs(bend) {
        let [mut vanilla, mut bent] = both("", bend);
        assert!(vanilla.count("zombie") > 0);
        assert_eq!([bent.count("husk"), bent.count("zombie")], [vanilla.count("zombie"), 0]);
    }

    fn spawn_list(bend) {
        let [vanilla, bent] = both("", bend).map(|played| played.measure("spawns.creeper") / played.measure("spawns"));
        assert!(vanilla < 0.5 && bent == 1.0, "{vanilla} and {bent}");
    }

    fn cap(bend) {
        assert_equals_setting(bend, "spawning.caps.monster=5");
    }

    fn start_cell(bend) {
        // Every start is on the ground, where it was one in 16.
        let [vanilla, bent] = both("spawning.lifetime=1; stop.ticks=30", bend).map(|played| played.measure("spawns"));
        assert!((14.0..18.0).contains(&(bent / vanilla)), "{vanilla} and {bent}");
    }

    fn pack_size(bend) {
        assert_equals_setting(bend, "spawning.pack_size=9");
    }

    fn mob_rule(bend) {
        let [mut vanilla, mut bent] = both("", bend);
        assert!(vanilla.count("zombie") > 0 && bent.count("creeper") > 0);
        assert_eq!(bent.count("zombie"), 0);
    }

    fn despawn(bend) {
        let [mut vanilla, mut bent] = both("", bend);
        assert!(vanilla.count("creeper") > 0 && bent.measure("spawns.creeper") > 0.0 && bent.count("zombie") > 0);
        assert_eq!(bent.count("creeper"), 0);
    }

    fn passes(bend) {
        let settings = "spawning.lifetime=1; spawning.caps.monster=1000; stop.ticks=40";
        let [vanilla, bent] = both(settings, bend).map(|played| played.measure("spawns"));
        assert!((2.6..3.4).contains(&(bent / vanilla)), "{vanilla} and {bent}");
    }

    fn player_cap(bend) {
        // A visit that begins below the cap may add four mobs.
        let [vanilla, bent] = both("spawning.animals=false; spawning.despawn=false", bend).map(|played| places(played).len());
        assert!(vanilla > 70 && (10..=14).contains(&bent), "{vanilla} and {bent}");
    }

    fn wander(bend) {
        let is_crowded = |played: Played| played.measure("lost.crowded") > played.measure("spawns");
        assert_eq!(both("", bend).map(is_crowded), [false, true]);
    }

    fn pick(bend) {
        let [mut vanilla, mut bent] = both("", bend);
        assert!(vanilla.count("blaze") == 0 && bent.count("blaze") > 0);
        assert_eq!(bent.count("blaze"), places(bent).len());
    }

    fn placement(bend) {
        let heights = both("", bend).map(|played| BTreeSet::from_iter(places(played).iter().map(|pos| pos[1] as i32)));
        assert_eq!(heights, [[5].into(), [9].into()]);
    }

    fn room(bend) {
        let in_the_west = both("", bend).map(|played| places(played).iter().map(|pos| pos[0]).reduce(f64::min).unwrap() < 1.0);
        assert_eq!(in_the_west, [true, false]);
    }

    fn finish_draw(bend) {
        let has_adults = |played: Played| {
            let world = played.run.world();
            world.entities().iter().any(|mob| mob.name.kind.ends_with(":zombie") && mob.body.height > 1.0)
        };
        let [vanilla, mut bent] = both("", bend);
        assert!(bent.count("zombie") > 0);
        assert_eq!([vanilla, bent].map(has_adults), [true, false]);
    }

    fn finish(bend) {
        let [mut vanilla, mut bent] = both("", bend);
        assert!(vanilla.count("creeper") > 2);
        assert_eq!([bent.count("creeper"), bent.count("zombie")], [2, 0]);
        let world = bent.run.world();
        let blaze = world.entities().into_iter().find(|mob| mob.name.kind.ends_with("blaze")).unwrap();
        assert_eq!((blaze.body.height, blaze.tags["CustomName"].as_str()), (1.8, Some("Ash")));
    }
}
