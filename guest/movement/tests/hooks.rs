//! A mod on each hook changes the run. `../fixture` has the changes.

use crate::{among, assert_near, flat, measure};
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
}
