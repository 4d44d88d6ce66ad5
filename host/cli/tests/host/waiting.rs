//! Events that wait for a condition.

use crate::support::{Played, Workdir, extended};
use tickloom_run::{Recipe, Recording, Setup, ignore};

/// A fight in which each event, with these keys, sets a block of dirt.
fn fight(events: &[&str]) -> Recipe {
    let event = |keys: &&str| {
        format!(
            "[[events]]\ndo = 'fill'\nblock = 'dirt'\nfrom = [90, 90, 90]\n{}\n",
            keys.replace("; ", "\n")
        )
    };
    let recipe = extended("perch-flat", &events.iter().map(event).collect::<String>());
    Recipe { ticks: Some(1500), ..recipe.with_mod("always-perch") }
}

fn traced(recipe: &Recipe) -> Played {
    Played::recording(recipe, Recording::everything().with_hook_calls(false)).unwrap()
}

fn ticks_of_events(played: &Played) -> Vec<u64> {
    played
        .all("fill")
        .iter()
        .filter(|fill| fill.text("block").contains("dirt"))
        .map(|fill| fill.tick)
        .collect()
}

#[test]
fn an_event_comes_before_the_tick_after_its_condition() {
    let plain = traced(&fight(&[]));
    let landing = plain.measure("landing_tick") as u64;
    let head = |tick: u64| {
        let state = plain.all("state")[tick as usize - 1];
        ["head_x", "head_y", "head_z"].map(|field| state.get(field).as_f64().unwrap())
    };
    let across = |tick| head(tick)[0].hypot(head(tick)[2]);
    let first = |holds: &dyn Fn(u64) -> bool| (3..).find(|&tick| holds(tick)).unwrap() + 1;
    let has_passed =
        |tick| tick > landing + 1 && across(tick - 1) < across(tick - 2) && across(tick - 1) <= across(tick);
    for (keys, expected) in [
        ("when = 'phase Landing'", landing + 1),
        ("when = 'phase HoldingPattern'", 1),
        ("when = 'phase landing'; delay = 7", landing + 8),
        ("when = 'landing_tick > 0'", landing + 1),
        ("when = 'tick 0:10'", 201),
        ("when = 'ender_dragon.y < 110'", first(&|tick| plain.body("ender_dragon", tick, "y") < 110.0)),
        ("when = 'ender_dragon.head_y < 110'", first(&|tick| head(tick)[1] < 110.0)),
        ("when = 'height(ender_dragon.head, player) < 47'", first(&|tick| head(tick)[1] < 110.0)),
        (
            "when = 'phase Landing and horizontal(ender_dragon.head, 0,0,0) < 4'",
            first(&|tick| tick >= landing && across(tick) < 4.0),
        ),
        ("when = 'phase Landing and nearest(ender_dragon.head, 0 0 0) < 99'", first(&has_passed)),
        (
            "when = 'distance(ender_dragon.head, 0,70,0) <= 9'",
            first(&|tick| across(tick).hypot(head(tick)[1] - 70.0) <= 9.0),
        ),
    ] {
        assert_eq!(ticks_of_events(&traced(&fight(&[keys]))), [expected], "{keys}");
    }
}

#[test]
fn times_gap_and_spread_hold() {
    let ticks = |keys| ticks_of_events(&traced(&fight(&[keys])));
    assert_eq!(ticks("when = 'event state'; times = 3; gap = 10"), [2, 12, 22]);
    assert_eq!(ticks("when = 'ender_dragon.y < 200'; times = 3"), [1]);
    let drawn = ticks("when = 'event state'; times = 20; gap = 10; delay = 2; spread = 1");
    let mut errors = Vec::from_iter(drawn.iter().map(|tick| tick % 10));
    errors.sort_unstable();
    errors.dedup();
    assert_eq!((drawn.len(), errors), (20, vec![3, 4, 5]));
    assert!((98..=102).contains(&ticks("tick = 100; spread = 2")[0]));
}

/// Beds that follow the head, so that a tick's difference shows in the digest.
const BEDS: &str = "
[[events]]
when = 'phase Landing and nearest(ender_dragon.head, 0,70,0) < 6'
do = 'bed'
offset = [0, -7, 0]
times = 4
gap = 12
delay = 4
spread = 3

[[events]]
when = 'phase LandingApproach'
do = 'move'
pos = [-50, 63, 3]
";

#[test]
fn steps_traces_and_resuming_change_nothing() {
    let recipe = Recipe { ticks: Some(1500), ..extended("perch-flat", BEDS).with_mod("always-perch") };
    let played = traced(&recipe);
    assert_eq!(played.all("attack").len(), 4);
    let (dir, first) = (Workdir::new(), played.all("attack")[0].tick);
    let mut run = Setup::new(&recipe).unwrap().start(Recording::default()).unwrap();
    for tick in (first - 10..played.all("attack")[3].tick).step_by(7) {
        run.advance_to(tick, &mut ignore).unwrap();
        dir.save("half", &mut run);
        run = Setup::new(&recipe.clone().with_world(dir.path("half")))
            .unwrap()
            .start(Recording::default())
            .unwrap();
    }
    assert_eq!(Played::finish(run).unwrap().digest, played.digest);
    assert_eq!(Played::recording(&recipe, Recording::default()).unwrap().digest, played.digest);
}

#[test]
fn what_cannot_come_is_refused_or_told() {
    let dir = Workdir::new();
    let run = |keys: &str| {
        dir.write("s.toml", fight(&[keys]).scenario.text);
        dir.run("run s.toml")
    };
    for (keys, words) in [
        ("when = 'landing'", "is no condition"),
        ("when = 'phase A or phase B'", "no `or`"),
        ("when = 'strafs > 1'", "did you mean `strafes`"),
        ("when = 'event atack'", "did you mean `attack`"),
        ("when = 'distanse(player, 0,0,0) < 1'", "did you mean `distance`"),
        ("when = 'distance(player, 0,0) < 1'", "write `distance(ENTITY, X,Y,Z)`"),
        ("when = 'distance(ender_dragon.nose, 0,0,0) < 1'", "no part `nose`"),
        ("when = 'ender_dragon.helth < 1'", "did you mean `health`"),
        ("when = 'phase Landing'; spread = 1", "before its condition"),
        ("when = 'phase Landing'; tick = 4", "`tick` or `when`"),
        ("tick = 4; times = 2", "needs `when`"),
        ("whn = 'phase Landing'", "did you mean `when`"),
    ] {
        run(keys).fails_with(&["s.toml:", words]);
    }
    run("when = 'phase Landng'")
        .exits(0)
        .says(&["before the event that waits for `phase Landng`", "`Landing`"]);
}

#[test]
fn the_console_waits_for_the_same() {
    let condition = "phase Landing and nearest(ender_dragon.head, 0,70,0) < 6";
    let tick = ticks_of_events(&traced(&fight(&[&format!("when = '{condition}'")])))[0] - 1;
    Workdir::new()
        .run_with_input("console perch-flat --mod always-perch", &format!("until {condition}\n"))
        .exits(0)
        .says(&[&format!("At tick {tick} ")]);
}
