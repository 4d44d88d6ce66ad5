//! A mod on each hook changes the worked example. `../fixture` has the changes.

use crate::{assert_near, example};
use tickloom_testing::{Played, hook_tests};

hook_tests! {
    mechanic = "larva";

    fn target(bend) {
        let played = Played::of(&bend(example()));
        assert_near(played.body("larva", 44, "x"), 3.0);
        assert_near(played.body("larva", 44, "z"), 0.0);
    }

    fn step(bend) {
        let played = Played::of(&bend(example()));
        assert_eq!([10, 50].map(|tick| played.body("larva", tick, "y")), [69.0, 89.0]);
    }

    fn trigger(bend) {
        let played = Played::of(&bend(example()));
        assert_eq!(played.phases("larva"), [(1, "Entering"), (31, "Turning"), (31, "Fusing"), (50, "Pooled")]);
    }

    fn blast(bend) {
        let played = Played::of(&bend(example()));
        assert_eq!(["health", "vx", "vz"].map(|field| played.body("player", 120, field)), [17.0, 1.0, 0.0]);
    }
}
