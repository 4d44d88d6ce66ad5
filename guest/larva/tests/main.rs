//! The larva, its pools and its terrain mod.

mod hooks;

use proptest::prelude::*;
use tickloom_run::Recipe;
use tickloom_testing::{Played, extended, fixture, seeded};

fn example() -> Recipe {
    Recipe::new("larva").unwrap()
}

fn strike(tick: u64, amount: f64) -> String {
    format!("[[events]]\ntick = {tick}\ndo = 'strike'\namount = {amount}\n")
}

/// One larva at the origin among these players.
fn among(players: &str) -> Recipe {
    let manager = "{ pool = 'p', points = [[0, 64, 0]], waves = 1 }";
    let text = format!(
        "plugins = ['larva']\nstop.ticks = 300\nworld.players = [{players}]\n[settings.larva]\npools.p.size = 1\nmanagers.m = {manager}"
    );
    Recipe::from_text("among", &text)
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found} is not {expected}");
}

#[test]
fn the_worked_example_holds_to_the_tick() {
    let played = Played::of(&example());
    let rounds = (0..4).flat_map(|round| {
        [(31, "Turning"), (35, "Advancing"), (45, "Pausing")].map(|(tick, phase)| (tick + 18 * round, phase))
    });
    let expected: Vec<_> =
        [(1, "Entering")].into_iter().chain(rounds).chain([(101, "Fusing"), (120, "Pooled")]).collect();
    assert_eq!(played.phases("larva"), expected);
    for (tick, z) in [(34, 0.0), (44, 2.0), (95, 7.4), (98, 8.0), (119, 8.0)] {
        assert_near(played.body("larva", tick, "z"), z);
    }
    for (field, value) in [("health", 14.75), ("vx", 0.0), ("vy", 0.175), ("vz", 0.4375)] {
        assert_near(played.body("player", 120, field), value);
    }
    assert_near(played.measure("damage"), 5.25);
    assert_eq!(["blasts", "first_blast_tick", "dropped"].map(|name| played.measure(name)), [1.0, 120.0, 0.0]);
    let cues = played
        .events
        .iter()
        .filter(|event| event.kind.fields == ["x", "y", "z"])
        .map(|event| (event.tick, event.kind.name.as_str()));
    assert_eq!(cues.collect::<Vec<_>>(), [(1, "entrance"), (101, "swell"), (120, "blast"), (120, "blur")]);
}

#[test]
fn a_blow_during_the_fuse_gives_twenty_ticks_of_dying() {
    let played = Played::of(&extended("larva", &strike(111, 10.0)));
    assert!(played.phases("larva").ends_with(&[(101, "Fusing"), (111, "Dying"), (130, "Pooled")]));
    assert_eq!(played.about("larva", "death").count(), 1);
    assert_eq!(Played::of(&extended("larva", &strike(111, 9.5))).measure("blasts"), 1.0);
}

#[test]
fn it_hunts_the_nearest_living_player_on_the_level_and_turns_the_short_way() {
    let east =
        Played::of(&among("{ pos = [0, 64, 3], health = 0 }, { pos = [0, 64, -9] }, { pos = [8, 90, 0] }"));
    assert_eq!([31, 32, 33, 34].map(|tick| east.body("larva", tick, "yaw")), [-22.5, -45.0, -67.5, -90.0]);
    assert_eq!(east.body("larva", 300, "y"), 64.0);

    let tie = Played::of(&among("{ pos = [9, 64, 0] }, { pos = [-9, 64, 0] }"));
    assert_near(tie.body("larva", 44, "x"), 2.0);

    let round_the_back = Played::of(&among("{ pos = [9, 64, 0] }").with_setting("larva.managers.m.yaw", 170));
    assert_eq!(round_the_back.body("larva", 32, "yaw"), 220.0);
}

#[test]
fn under_its_target_it_keeps_its_facing_and_with_none_it_pauses() {
    let under = Played::of(&among("{ pos = [0, 90, 0] }").with_setting("larva.managers.m.yaw", 90));
    assert_eq!((under.body("larva", 44, "yaw"), under.body("larva", 44, "x").round()), (90.0, -2.0));
    assert_eq!(
        Played::of(&among("")).phases("larva")[..5],
        [(1, "Entering"), (31, "Turning"), (31, "Pausing"), (35, "Turning"), (35, "Pausing")]
    );
}

#[test]
fn a_blast_straight_below_only_lifts_and_takes_no_more_health_than_there_is() {
    let played = Played::of(&among("{ pos = [0, 66, 0], health = 1 }, { pos = [4, 64, 0] }"));
    assert_eq!(played.phases("larva"), [(1, "Entering"), (31, "Turning"), (31, "Fusing"), (50, "Pooled")]);
    assert_eq!(
        ["vx", "vy", "vz", "health"].map(|field| played.body("player", 50, field)),
        [0.0, 0.2, 0.0, 0.0]
    );
    assert_eq!((played.measure("damage"), played.about("player#2", "blur").count()), (1.0, 0));
}

#[test]
fn a_slot_is_free_from_the_tick_after_its_blast() {
    let second_wave = |interval| {
        let recipe =
            example().with_setting("larva.pools.nest.size", 1).with_setting("larva.managers.lone.waves", 2);
        Played::of(&recipe.with_setting("larva.managers.lone.interval", interval)).measure("dropped")
    };
    assert_eq!([second_wave(119), second_wave(120)], [1.0, 0.0]);
}

#[test]
fn the_shared_pool_runs_dry_and_a_mod_on_every_hook_changes_nothing() {
    let waves = Recipe::new("larva-waves").unwrap();
    let played = Played::of(&waves);
    assert!(played.measure("dropped") > 0.0);
    assert_eq!(Played::of(&waves.with_mod(&fixture("larva"))).events, played.events);
}

#[test]
fn with_the_terrain_mod_it_falls_climbs_and_goes_round() {
    let obstacles = Recipe::new("larva-obstacles").unwrap();
    let path = |played: &Played| {
        (1..played.outcome.ticks)
            .map(|tick| ["x", "y", "z"].map(|axis| played.body("larva", tick, axis)))
            .collect::<Vec<_>>()
    };
    let in_wall = |[x, _, z]: &[f64; 3]| (-4.0..4.0).contains(x) && (7.0..8.0).contains(z);
    let over_pit = |[x, _, z]: &[f64; 3]| (-2.0..9.0).contains(x) && (11.0..15.0).contains(z);

    let plain = path(&Played::of(&obstacles));
    assert!(
        plain.iter().any(in_wall) && plain.iter().any(over_pit) && plain.iter().all(|pos| pos[1] == 66.0)
    );

    let played = Played::of(&obstacles.with_mod("larva-terrain"));
    let cured = path(&played);
    assert!(!cured.iter().any(in_wall) && !cured.iter().any(over_pit));
    assert_eq!((cured.iter().map(|pos| pos[1]).fold(66.0, f64::min), cured.last().unwrap()[1]), (64.0, 65.0));
    assert_eq!(played.measure("blasts"), 1.0);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_pool_never_gains_or_loses_a_larva(size in 0..12i32, per_wave in 0..6i32, interval in 1..90u64, blow in 1..400u64, seed: u64) {
        let recipe = Recipe { seed: Some(seed), ticks: Some(500), ..extended("larva-waves", &strike(blow, 10.0)) }
            .with_setting("larva.pools.nest.size", size)
            .with_setting("larva.managers.north.per_wave", per_wave)
            .with_setting("larva.managers.north.interval", interval)
            .with_setting("larva.managers.south.first_tick", 1);
        let played = Played::of(&recipe);
        let mut in_world = 0;
        for event in played.events.iter().filter(|event| event.kind.plugin == "larva") {
            in_world += i32::from(event.is("spawn")) - i32::from(event.is("remove"));
            prop_assert!((0..=size).contains(&in_world));
        }
        prop_assert_eq!([played.measure("alive"), played.measure("pooled")], [in_world, size - in_world].map(f64::from));
        let waves = |most: u64, interval| most.min((played.outcome.ticks - 1) / interval + 1) as f64;
        prop_assert_eq!(played.measure("released") + played.measure("dropped"), waves(8, interval) * f64::from(per_wave) + waves(6, 80) * 2.0);
    }

    #[test]
    fn a_larva_killed_while_fusing_never_explodes(fuse in 2..60u64, share in 0.0..1.0, through_the_body: bool) {
        let tick = 102 + (share * (fuse - 1) as f64) as u64;
        let by_body = format!("[[events]]\ntick = {tick}\ndo = 'move'\nentity = 'larva'\nhealth = 0");
        let played = Played::of(&extended("larva", &if through_the_body { by_body } else { strike(tick, 10.0) }).with_setting("larva.fuse", fuse));
        prop_assert!(played.phases("larva").ends_with(&[(101, "Fusing"), (tick, "Dying"), (tick + 19, "Pooled")]));
        prop_assert_eq!([played.measure("blasts"), played.body("player", 999, "health")], [0.0, 20.0]);
    }

    #[test]
    fn a_reused_larva_keeps_nothing(x in -9.0..9.0, blow in 2..100u64, amount in 1.0..15.0) {
        let first_life = |recipe: Recipe| recipe.with_setting("player.pos", format!("{x},64,10")).with_setting("larva.damage", 0).with_setting("larva.pools.nest.size", 1);
        let fresh = Played::of(&first_life(example()));
        let again = first_life(extended("larva", &strike(blow, amount))).with_setting("larva.managers.lone.waves", 2);
        let reused = Played::of(&again.with_setting("larva.managers.lone.interval", 333));
        for kind in ["spawn", "phase", "body"] {
            let life = |played: &Played, name, start| played.about(name, kind).map(|event| (event.tick - start, event.values.clone())).collect::<Vec<_>>();
            prop_assert_eq!(life(&reused, "larva#2", 333), life(&fresh, "larva", 0));
        }
    }
}

#[test]
fn the_components_are_fresh() {
    xtask::check_fresh().unwrap();
}

#[test]
fn a_larva_that_the_scene_lists_is_refused() {
    let mut recipe = among("{ pos = [0, 64, 9] }");
    recipe.scenario.text.insert_str(0, "world.entities = [{ kind = 'larva', pos = [3, 64, 0] }]\n");
    let error = Played::recording(&recipe, Default::default()).err().unwrap();
    assert!(format!("{error:#}").contains("only a manager can release a larva"), "{error:#}");
}
