//! A mod on each hook changes the run. `../fixture` has the changes.

use crate::{perch, perched, scene, until};
use tickloom_run::Recipe;
use tickloom_testing::{Played, hook_tests};

const DRAGON: &str = "ender_dragon";

/// The first ticks of `perch-flat`, without and with a mod.
fn both(ticks: u64, bend: impl Fn(Recipe) -> Recipe) -> [Played; 2] {
    [until(ticks, perch()), bend(until(ticks, perch()))].map(|recipe| Played::of(&recipe))
}

fn position(played: &Played, tick: u64) -> [f64; 3] {
    ["x", "y", "z"].map(|axis| played.body(DRAGON, tick, axis))
}

/// One field of each event of a kind, where it is a number.
fn numbers(played: &Played, kind: &str, field: &str) -> Vec<f64> {
    played.all(kind).iter().filter_map(|event| event.get(field).as_f64()).collect()
}

hook_tests! {
    mechanic = "dragon";

    fn origin(bend) {
        let fountains = both(1, bend).map(|mut played| [played.block([0, 65, 0]), played.block([64, 65, -32])]);
        assert_eq!(fountains, [["bedrock", "air"], ["air", "bedrock"]]);
    }

    fn phases(bend) {
        let [vanilla, level] = both(200, bend).map(|played| played.body(DRAGON, 200, "y"));
        assert!(vanilla < 125.0, "{vanilla}");
        assert_eq!(level, 128.0);
    }

    fn nodes(bend) {
        let [vanilla, raised] = both(300, bend).map(|played| played.body(DRAGON, 300, "y"));
        assert!(vanilla < 125.0 && raised > 135.0, "{vanilla} and {raised}");
    }

    fn route(bend) {
        // Every route ends at node 0, at x = 60, so the dragon flies there and never round the west side.
        let [vanilla, bent] = both(1000, bend).map(|played| (1..1000).map(|tick| played.body(DRAGON, tick, "x")).collect::<Vec<_>>());
        assert!(vanilla.iter().any(|&x| x < -40.0));
        assert!(bent.iter().any(|&x| x > 50.0) && bent.iter().all(|&x| x > -20.0));
    }

    fn action(bend) {
        let [vanilla, bent] = both(60, bend);
        assert_eq!(bent.phases(DRAGON), [vanilla.phases(DRAGON), vec![(50, "Hover")]].concat());
    }

    fn landing_roll(bend) {
        let [vanilla, bent] = both(1000, bend);
        let first_roll = vanilla.all("draw").into_iter().find(|draw| draw.text("purpose") == "landing roll");
        let approach = (first_roll.unwrap().tick, "LandingApproach");
        assert!(!vanilla.phases(DRAGON).contains(&approach));
        assert!(bent.phases(DRAGON).contains(&approach), "{:?}", bent.phases(DRAGON));
    }

    fn strafe_roll(bend) {
        let [vanilla, bent] = both(5000, bend).map(|played| played.measure("strafes"));
        assert!(vanilla > 0.0 && bent == 0.0, "{vanilla} and {bent}");
    }

    fn phase_change(bend) {
        let [vanilla, bent] = both(2000, bend);
        let (tick, _) = *vanilla.phases(DRAGON).iter().find(|(tick, _)| *tick > 0).unwrap();
        assert!(bent.phases(DRAGON).ends_with(&[(0, "HoldingPattern"), (tick, "Hover")]));
    }

    fn flight(bend) {
        let [_, bent] = both(50, bend);
        let [x, y, z] = position(&bent, 10);
        assert_eq!(position(&bent, 50), [x + 20.0, y, z + 10.0]);
    }

    fn damage(bend) {
        let first_bed = || until(185, Recipe::new("one-cycle-recorded").unwrap());
        let [vanilla, bent] = [first_bed(), bend(first_bed())].map(|recipe| Played::of(&recipe).measure("health"));
        assert!(vanilla < 170.0, "{vanilla}");
        assert_eq!(bent, 193.0);
    }

    fn draw(bend) {
        let [vanilla, bent] = both(1, bend).map(|played| played.body(DRAGON, 0, "yaw"));
        assert!(vanilla != 90.0 && bent == 90.0, "{vanilla} and {bent}");
    }

    fn waypoint(bend) {
        let is_level = |played: Played| numbers(&played, "state", "target_y").iter().all(|y| y.fract() == 0.0);
        assert_eq!(both(500, bend).map(is_level), [false, true]);
    }

    fn target(bend) {
        let [vanilla, bent] = both(5000, bend);
        assert!(vanilla.measure("strafes") > 0.0 && !numbers(&vanilla, "state", "healer").is_empty());
        assert!(bent.measure("strafes") == 0.0 && numbers(&bent, "state", "healer").is_empty());
    }

    fn heal(bend) {
        assert_eq!(both(275, bend).map(|played| played.body(DRAGON, 275, "health")), [200.0, 475.0]);
    }

    fn spit(bend) {
        let [vanilla, bent] = both(5000, bend);
        let first = |played: &Played| played.all("fireball").chunk_by(|a, b| a.tick == b.tick).next().unwrap().len();
        assert_eq!([first(&vanilla), first(&bent)], [1, 3]);
    }

    fn lay_cloud(bend) {
        let radius_and_life = |played: Played| {
            let [laid, gone] = ["cloud", "remove"].map(|kind| played.about("area_effect_cloud", kind).next().unwrap());
            (laid.get("radius").as_f64().unwrap(), gone.tick - laid.tick)
        };
        assert_eq!(both(5000, bend).map(radius_and_life), [(3.0, 620), (9.0, 50)]);
    }

    fn strike(bend) {
        assert_eq!(both(5000, bend).map(|played| numbers(&played, "strike", "amount")[0]), [6.0, 12.0]);
    }

    fn explosion(bend) {
        let first_bed = || until(185, Recipe::new("one-cycle-recorded").unwrap());
        let [vanilla, bent] = [first_bed(), bend(first_bed())].map(|recipe| Played::of(&recipe).measure("health"));
        assert!(vanilla < 170.0 && bent == 200.0, "{vanilla} and {bent}");
    }

    fn wall(bend) {
        let on_obsidian = || scene(3, &format!("boxes = [{{ block = 'obsidian', from = [0, 67, 0], to = [0, 67, 0] }}]\n{}", perched("DragonPhase = 6")));
        let blocks = [on_obsidian(), bend(on_obsidian())].map(|recipe| Played::of(&recipe).block([0, 67, 0]));
        // The fountain's column takes the obsidian's place.
        assert_eq!(blocks, ["bedrock", "air"]);
    }

    fn reward(bend) {
        let kill = || until(1000, Recipe::new("one-cycle-recorded").unwrap());
        let points = |recipe| numbers(&Played::of(&recipe), "experience", "points").iter().sum::<f64>();
        assert_eq!([kill(), bend(kill())].map(points), [12_000.0, 100.0]);
    }
}
