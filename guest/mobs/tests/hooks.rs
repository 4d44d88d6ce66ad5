//! A mod on each hook changes what one zombie does. `../fixture` has the changes.

use crate::{arena, mob, play};
use tickloom_testing::hook_tests;

hook_tests! {
    mechanic = "mobs";

    fn goal(bend) {
        let [x, _, z] = play(&bend(arena("26.2", 400, &mob("zombie", 1.0, 20)))).last_body("zombie").pos;
        assert!((28.0..31.0).contains(&x) && (z - 0.5).abs() < 0.5, "{x} {z}");
    }

    fn motion(bend) {
        assert_eq!(play(&bend(arena("26.2", 8, &mob("zombie", 1.0, 20)))).last_body("zombie").pos[1], 3.0);
    }

    fn damage(bend) {
        assert_eq!(play(&bend(arena("26.2", 40, &mob("zombie", 11.0, 20)))).last_body("zombie").health, 6.0);
    }
}
