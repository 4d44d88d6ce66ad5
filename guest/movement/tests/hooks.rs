//! A mod on each hook changes the run. `../fixture` has the changes.

use crate::{among, assert_near, assert_refused, flat, measure};
use tickloom_run::Recipe;
use tickloom_testing::hook_tests;

/// How far the player gets along z.
fn distance(recipe: &Recipe) -> f64 {
    measure(recipe, "z") - measure(&flat("st(1)"), "z")
}

hook_tests! {
    mechanic = "movement";

    fn input(bend) {
        let forward = distance(&flat("w(5)"));
        assert!(forward > 0.5);
        assert_near(distance(&bend(flat("w(5)"))), -forward, 1e-12);
    }

    fn jump(bend) {
        assert_near(measure(&flat("wj(1)"), "peak"), 0.42, 1e-6);
        assert_eq!(measure(&bend(flat("wj(1)")), "peak"), 1.0);
    }

    fn acceleration(bend) {
        assert_near(distance(&bend(flat("w(5)"))) / distance(&flat("w(5)")), 2.0, 1e-12);
    }

    fn collision(bend) {
        let ledge = among("{ block = 'stone', from = [0, 64, 2], to = [0, 64, 9] }", "w(20)", "");
        assert_eq!([measure(&ledge, "y"), measure(&bend(ledge), "y")], [64.0, 65.0]);
    }

    fn drag(bend) {
        // With no momentum, each tick is like the first.
        assert_near(distance(&bend(flat("w(5)"))) / distance(&flat("w(1)")), 5.0, 1e-12);
    }

    fn own_keys(bend) {
        let bound = |plan| flat(plan).with_setting("movement.keys.reverse", "r");
        assert_eq!(distance(&bend(bound("hold(wr, 3) hold(w, 2)"))), distance(&flat("hold(s, 3) hold(w, 2)")));
        assert_eq!(distance(&bound("hold(wr, 3)")), distance(&flat("hold(w, 3)")));
        assert_refused(&bend(bound("hold(wq, 3)")), "use letters from `wasdjpnur`");
        assert_refused(&bend(bound("").with_setting("movement.keys.other", "R")), "has the letter R already");
        assert_refused(&bend(flat("").with_setting("movement.keys.other", "w")), "none of the game's");
    }

    fn sprint(bend) {
        assert_eq!(distance(&bend(flat("w(5)"))), distance(&flat("s(5)")));
    }

    fn speed(bend) {
        assert_eq!(distance(&bend(flat("w(5)"))), distance(&flat("speed(2) w(5)")));
    }

    fn climb(bend) {
        let wall = among("{ block = 'stone', from = [0, 64, 1], to = [0, 66, 30] }", "w(50)", "");
        assert_eq!([measure(&wall, "y"), measure(&bend(wall), "y")], [64.0, 67.0]);
    }

    fn fall(bend) {
        // The last tick of a fall, which ends on the ground, does not count.
        assert_near(measure(&flat("wj(12)"), "fall_distance"), 1.2492 - 0.1041, 1e-3);
        assert_eq!(measure(&bend(flat("wj(12)")), "fall_distance"), 0.0);
    }

    fn bearing(bend) {
        let snow = among("{ block = 'powder_snow', from = [0, 63, 1], to = [0, 63, 9] }", "w(20)", "").with_setting("movement.rules", "26.2");
        assert!(measure(&snow, "y") < 63.9);
        assert_eq!(measure(&bend(snow), "y"), 64.0);
    }

    fn pose(bend) {
        let gap = among("{ block = 'stone', from = [0, 65, 1], to = [0, 65, 30] }", "w(30)", "").with_setting("movement.rules", "1.16.1");
        let [standing, prone] = [measure(&gap, "z"), measure(&bend(gap), "z")];
        assert!(standing < 0.8 && prone > 2.0, "{standing} and {prone}");
    }
}
