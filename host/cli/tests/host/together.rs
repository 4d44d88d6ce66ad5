//! Several mechanics in one world.

use crate::support::{Played, Workdir, extended};
use tickloom_run::{Event, Recipe, Recording, Setup, ignore};

const FLAT_END: &str =
    "dimension = 'end'\n[world]\nversion = '1.16.1'\nlayers = [{ block = 'end_stone', from = 0, to = 62 }]\n";
const ONE_LARVA: &str =
    "larva.pools.p.size = 1\nlarva.managers.m = { pool = 'p', points = [[0.5, 63, 0.5]], waves = 1 }\n";

fn scene(plugins: &str, ticks: u64, world: &str, settings: &str) -> Recipe {
    Recipe::from_text(
        "scene",
        &format!("plugins = [{plugins}]\nstop.ticks = {ticks}\n{FLAT_END}{world}\n[settings]\n{settings}"),
    )
}

#[test]
fn a_blast_throws_the_player_and_movement_carries_the_throw_on() {
    let played = Played::of(&scene(
        "'movement', 'larva'",
        80,
        "players = [{ pos = [0.5, 63, 2.5] }]",
        &format!("{ONE_LARVA}movement.plan = 'st(80)'"),
    ));
    assert_eq!(played.measure("first_blast_tick"), 50.0);
    assert_eq!(["z", "vz", "health"].map(|field| played.body("player", 50, field)), [2.5, 0.5, 14.0]);
    assert_eq!(played.body("player", 51, "z"), 3.0);
    assert!(played.body("player", 51, "y") > 63.0 && played.body("player", 80, "z") > 4.0);
    assert_eq!(played.body("player", 80, "health"), 14.0);
}

#[test]
fn larvae_see_the_player_where_movement_has_put_them() {
    let walk = format!("{ONE_LARVA}movement.plan = 'f(180) w(90) st(200)'");
    let played = Played::of(&scene("'movement', 'larva'", 200, "players = [{ pos = [0.5, 63, 30] }]", &walk));
    let (tick, _) = *played.phases("larva").iter().find(|(_, phase)| *phase == "Fusing").unwrap();
    assert!(played.body("player", tick, "z") < 20.0);
    assert!((played.body("player", tick, "z") - played.body("larva", tick, "z")).abs() <= 2.5);
}

#[test]
fn a_wing_throws_the_player_and_what_the_dragon_breaks_is_gone_for_movement() {
    let dragon = "entities = [{ kind = 'ender_dragon', pos = [20, 70, 0], health = 200, tags = { DragonPhase = 10 } }]";
    let on_dirt = format!(
        "{dragon}\nboxes = [{{ block = 'dirt', from = [20, 70, 0], to = [20, 70, 0] }}]\nplayers = [{{ pos = [20.5, 71, 0.5], mode = 'creative' }}]"
    );
    let stand = "movement.plan = 'st(60)'";
    assert_eq!(Played::of(&scene("'movement'", 60, &on_dirt, stand)).measure("y"), 71.0);
    assert_eq!(Played::of(&scene("'movement', 'dragon'", 60, &on_dirt, stand)).measure("y"), 63.0);

    let by_the_wing = format!("{dragon}\nplayers = [{{ pos = [25, 70, 0] }}]");
    let thrown = Played::of(&scene("'movement', 'dragon'", 2, &by_the_wing, stand));
    let push = thrown.body("player", 1, "vx");
    assert!(push > 0.5);
    assert_eq!(thrown.body("player", 2, "x"), 25.0 + push);
}

#[test]
fn the_spawner_counts_from_the_moving_player() {
    let text = "plugins = ['movement', 'spawning']\nstop.ticks = 400\nsettings.movement.plan = 's(400)'\nsettings.spawning.lifetime = 1\n\
        [world]\nday_time = 18000\nspawn = [9000, 0, 0]\nlayers = [{ block = 'stone', from = 0, to = 3 }]\nplayers = [{ pos = [0, 4, 0] }]";
    let played = Played::of(&Recipe::from_text("runner", text));
    let distances = played
        .events
        .iter()
        .filter(|event| event.kind.plugin == "spawning" && event.is("mob-spawn"))
        .map(|mob| {
            let [x, z] = ["x", "z"]
                .map(|axis| mob.get(axis).as_f64().unwrap() + 0.5 - played.body("player", mob.tick, axis));
            (mob.get("z").as_f64().unwrap(), x.hypot(z))
        });
    let distances: Vec<_> = distances.collect();
    assert!(distances.iter().all(|(_, distance)| *distance >= 23.9));
    assert!(distances.iter().any(|(z, _)| *z > 200.0), "nothing spawned beyond the reach of the start");
}

#[test]
fn mechanics_that_never_meet_give_the_traces_that_they_give_alone() {
    let world = "players = [{ pos = [10.5, 63, 5.5] }]";
    let far_larvae = "larva.pools.p.size = 9\nlarva.managers.m = { pool = 'p', points = [[900, 63, 0], [0, 63, 900]], interval = 70 }\n";
    let of = |plugin: &str, played: &Played| -> Vec<Event> {
        played.events.iter().filter(|event| event.kind.plugin == plugin).cloned().collect()
    };
    let together =
        Played::of(&scene("'larva', 'dragon'", 1500, world, &format!("{far_larvae}dragon.pillars = true")));
    for (plugin, settings) in [("dragon", "dragon.pillars = true"), ("larva", far_larvae)] {
        let alone = of(plugin, &Played::of(&scene(&format!("'{plugin}'"), 1500, world, settings)));
        assert!(alone.len() > 1000 && alone == of(plugin, &together), "{plugin}");
    }
}

#[test]
fn boss_arena_has_blasts_and_wing_pushes_and_resumes_from_any_tick() {
    let recipe = extended("boss-arena", "");
    let whole = Played::of(&recipe);
    let ticks_of = |kind: &str| {
        whole.events.iter().filter(|event| event.is(kind)).map(|event| event.tick).take(6).collect::<Vec<_>>()
    };
    let (blurs, pushes) = (ticks_of("blur"), ticks_of("push"));
    assert!(!blurs.is_empty() && !pushes.is_empty());

    // The ticks in which one mechanic has just touched another's entity are the hard ones.
    let mut ticks: Vec<_> =
        (0..whole.outcome.ticks).step_by(197).chain([1]).chain(blurs).chain(pushes).collect();
    ticks.sort_unstable();
    let dir = Workdir::new();
    let mut run = Setup::new(&recipe).unwrap().start(Recording::default()).unwrap();
    for tick in ticks {
        run.advance_to(tick, &mut ignore).unwrap();
        dir.save("saved", &mut run);
        let mut resumed = Setup::new(&recipe.clone().with_world(dir.path("saved")))
            .unwrap()
            .start(Recording::default())
            .unwrap();
        let outcome = resumed.finish(&mut ignore).unwrap();
        assert_eq!(
            (resumed.digest().unwrap(), &outcome.answer.measures),
            (whole.digest.clone(), &whole.outcome.answer.measures),
            "saved at tick {tick}"
        );
    }
}

#[test]
fn a_mechanic_hears_when_another_has_drawn_from_a_stream() {
    let setup = Setup::new(&Recipe::new("boss-arena").unwrap()).unwrap();
    let mut stage = setup.stage(0, Recording::default()).unwrap();
    stage.next_int(2, "dragon", 10).unwrap();
    let mut hear = || [0, 1, 2].map(|mechanic| stage.take_disturbed(mechanic));
    assert_eq!(hear(), [true, true, false]);
    assert_eq!(hear(), [false; 3]);
}

#[test]
fn a_mechanic_that_asks_why_hears_only_of_the_streams_that_it_has_taken() {
    let setup = Setup::new(&Recipe::new("boss-arena").unwrap()).unwrap();
    let mut stage = setup.stage(0, Recording::default()).unwrap();
    stage.take_stream(1, "dragon").unwrap();
    assert_eq!([0, 1].map(|mechanic| stage.take_disturbance(mechanic).1), [false; 2]);
    stage.next_int(2, "dragon", 10).unwrap();
    assert_eq!([0, 1].map(|mechanic| stage.take_disturbed(mechanic)), [false, true]);
    assert_eq!([0, 1, 1].map(|mechanic| stage.take_disturbance(mechanic).1), [false, true, false]);
}

#[test]
fn a_plan_can_wait_for_the_dragon() {
    let settings = "movement = { plan = 's(20)', wait = true }\n[[events]]\nwhen = 'phase LandingApproach'\ndo = 'go'\ndelay = 3";
    let recipe =
        scene("'dragon', 'movement'", 1500, "players = [{ pos = [0.5, 63, 70.5], yaw = 180 }]", settings);
    let played = Played::of(&recipe.with_mod("always-perch").with_setting("player.mode", "creative"));
    let last_still = played.measure("approach_tick") as u64 + 3;
    assert_eq!(played.body("player", last_still, "z"), 70.5);
    assert!(
        played.body("player", last_still + 1, "z") < 70.5
            && played.body("player", last_still + 20, "z") < 66.0
    );
}
