//! A mod on each hook changes the run. `../fixture` has the changes.

use crate::{flats, play};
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
}
