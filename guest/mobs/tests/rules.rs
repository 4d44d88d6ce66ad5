//! The rules that no trace covers.

use crate::{arena, mob, play};
use tickloom_run::{Recipe, Recording};
use tickloom_testing::{Played, fixture};

fn still(recipe: Recipe) -> Recipe {
    recipe.with_setting("mobs.ai", false)
}

/// A pit of one cell and four deep, with this floor.
fn pit(floor: &str) -> String {
    format!(
        "boxes = [{{ block = 'stone', from = [-1, 1, -1], to = [1, 5, 1] }}, {{ block = 'air', from = [0, 1, 0], to = [0, 4, 0] }}, \
         {{ block = '{floor}', from = [0, 0, 0], to = [0, 0, 0] }}]\n"
    )
}

#[test]
fn a_fall_is_rounded_up_in_1_8_and_softened_by_hay() {
    let health = |version, more: &str| {
        play(&still(arena(version, 60, &(mob("zombie", 11.5, 20) + more)))).last_body("zombie").health
    };
    assert_eq!([health("26.2", ""), health("1.8", "")], [13.0, 12.0]);
    assert_eq!(health("26.2", "boxes = [{ block = 'hay_block', from = [0, 0, 0], to = [0, 0, 0] }]"), 19.0);
}

#[test]
fn a_witch_drinks_against_magma_and_a_piglin_needs_not() {
    let deaths = |kind, health| {
        play(&arena("26.2", 1500, &(mob(kind, 1.0, health) + &pit("magma_block")))).measure("deaths.magma")
    };
    assert_eq!(
        [deaths("skeleton", 20), deaths("witch", 26), deaths("zombified_piglin", 20)],
        [1.0, 0.0, 0.0]
    );
}

#[test]
fn the_sun_burns_the_undead_unless_it_rains() {
    let burnt = |kind, weather| {
        let recipe = arena("26.2", 1500, &mob(kind, 1.0, 20)).with_setting("world.day_time", 6000);
        play(&recipe.with_setting("world.weather", weather)).measure("deaths.fire")
    };
    assert_eq!([burnt("zombie", "clear"), burnt("zombie", "rain"), burnt("husk", "clear")], [1.0, 0.0, 0.0]);
}

#[test]
fn a_dead_slime_leaves_smaller_ones() {
    let slime = "entities = [{ kind = 'slime', pos = [0.5, 30, 0.5], health = 16, tags = { Size = 3 } }]";
    let mut played = play(&arena("26.2", 70, slime));
    assert!((2..=4).contains(&played.count("slime")));
    assert_eq!(played.measure("deaths.fall"), 1.0);
    assert!(played.run.world().entities().iter().all(|slime| slime.body.width == 1.04));
}

#[test]
fn a_crowd_crams_from_1_11_on() {
    let crowd =
        format!("entities = [{}]\n{}", "{ kind = 'zombie', pos = [0.5, 1, 0.5] },".repeat(30), pit("stone"));
    let left = |version| play(&arena(version, 600, &crowd)).count("zombie");
    assert_eq!([left("26.2"), left("1.8")], [24, 30]);
}

#[test]
fn a_zombie_goes_for_a_player_whom_it_sees() {
    let distance = |more: &str| {
        let scene = format!("{}players = [{{ pos = [20.5, 1, 0.5], {more} }}]", mob("zombie", 1.0, 20));
        let played = Played::of(&arena("26.2", 260, &scene));
        (
            (played.body("zombie", 260, "x") - 20.5).abs(),
            played.phases("zombie").iter().any(|it| it.1 == "Chasing"),
        )
    };
    assert!(matches!(distance(""), (..2.0, true)));
    assert!(matches!(distance("mode = 'creative'"), (5.0.., false)));
}

#[test]
fn a_death_is_a_phase_with_its_cause() {
    let played = Played::of(&still(arena("26.2", 80, &mob("zombie", 31.0, 20))));
    let phases = Vec::from_iter(played.about("zombie", "phase").map(|event| event.text("to")));
    assert_eq!(phases, ["Standing", "Falling", "Dying"]);
    assert_eq!(played.about("zombie", "phase").next_back().unwrap().text("cause"), "fall");
}

#[test]
fn writes_are_obeyed_or_refused() {
    let moved = |keys: &str| {
        let events = format!(
            "{}[[events]]\ntick = 20\ndo = 'move'\nentity = 'zombie'\n{keys}",
            mob("zombie", 1.0, 20)
        );
        Played::recording(&still(arena("26.2", 60, &events)), Recording::text())
    };
    assert_eq!(moved("pos = [5.5, 11, 0.5]").unwrap().last_body("zombie").health, 13.0);
    assert!(moved("velocity = [0.5, 0, 0]").unwrap().last_body("zombie").pos[0] > 1.5);
    assert_eq!(moved("health = 0").unwrap().measure("deaths.other"), 1.0);
    assert!(
        format!("{:#}", moved("velocity = [500, 0, 0]").err().unwrap())
            .contains("at most 100 blocks in a tick")
    );

    let held = "entities = [{ kind = 'zombie', pos = [0.5, 9, 0.5], tags = { NoAI = true } }]";
    assert_eq!(play(&arena("26.2", 60, held)).last_body("zombie").pos, [0.5, 9.0, 0.5]);
}

#[test]
fn a_resting_mob_falls_when_its_floor_goes() {
    let scene =
        mob("zombie", 1.0, 20) + "[[events]]\ntick = 20\ndo = 'fill'\nblock = 'air'\nfrom = [0, 0, 0]";
    assert_eq!(play(&still(arena("26.2", 400, &scene))).measure("deaths.void"), 1.0);
}

#[test]
fn tracing_resuming_and_a_passing_mod_change_nothing() {
    for (name, version) in
        [("drop-farm", "26.2"), ("drop-farm", "1.8"), ("slime-chunk", "1.8"), ("swamp-slimes", "26.2")]
    {
        let recipe = Recipe::new(name).unwrap().with_setting("world.version", version).with_ticks(2400);
        let whole = play(&recipe);
        assert_eq!(Played::of(&recipe).digest, whole.digest, "{name} {version}, traced");
        assert_eq!(
            play(&recipe.clone().with_mod(&fixture("mobs"))).digest,
            whole.digest,
            "{name} {version}, with a mod"
        );
        for tick in [1, 777, 1600] {
            let snapshot = play(&recipe.clone().with_ticks(tick)).run.snapshot().unwrap();
            let resumed = play(&recipe.clone().with_snapshot("saved", snapshot));
            assert_eq!(resumed.digest, whole.digest, "{name} {version}, resumed at {tick}");
            assert_eq!(resumed.outcome.answer.measures, whole.outcome.answer.measures);
        }
    }
}

#[test]
fn a_slime_hops_the_way_that_it_is_turned() {
    let after = |yaw: i32| {
        let turn = format!("[[events]]\ntick = 5\ndo = 'move'\nentity = 'slime'\nyaw = {yaw}");
        play(&arena("26.2", 35, &(mob("slime", 1.0, 1) + &turn))).last_body("slime").pos[0]
    };
    assert!(after(90) < after(-90) - 0.2, "{} {}", after(90), after(-90));
}
