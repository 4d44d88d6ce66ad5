//! What one plugin writes to another's entities is obeyed, or refused with a message.

use crate::support::{Played, Workdir, extended, seeded};
use proptest::prelude::*;
use tickloom_run::internal::BODY_FIELDS;
use tickloom_run::{Recipe, Recording, Setup, ignore};

/// An entity of a mechanic, in a tick in which it is there.
struct Target {
    scene: Recipe,
    kind: &'static str,
    tick: u64,
    /// The writes that are refused. Every other is obeyed.
    refused: &'static [&'static str],
}

const SIZE: &[&str] = &["width", "height"];
/// A mob that moves. No floor or ceiling undoes a write to it.
const FALLING: &str = "plugins = ['spawning']\n[world]\nversion = '26.2'\nplayers = [{ pos = [20.5, 100, 0.5] }]\n\
    entities = [{ kind = 'witch', pos = [0.5, 100, 0.5], health = 26 }]";

fn targets() -> Vec<Target> {
    let named = |name| Recipe::new(name).unwrap();
    let first = |scene: &Recipe, kind| {
        let played = Played::of(&scene.clone().with_ticks(1000));
        played.about(kind, "spawn").next().unwrap().tick + 3
    };
    let (fight, farm) = (named("perch"), Recipe { without: vec!["mobs".to_owned()], ..named("witch-hut") });
    let target = |scene: &Recipe, kind, tick, refused| Target { scene: scene.clone(), kind, tick, refused };
    vec![
        target(&fight, "ender_dragon", 50, &["width", "height", "copy"]),
        target(&fight, "end_crystal", 50, SIZE),
        target(&fight, "dragon_fireball", first(&fight, "dragon_fireball"), SIZE),
        target(&fight, "area_effect_cloud", first(&fight, "area_effect_cloud"), &["height"]),
        target(&fight, "player", 50, &[]),
        target(&farm, "witch", first(&farm, "witch"), &[]),
        target(&named("jump"), "player", 4, SIZE),
        target(&named("larva"), "larva", 38, &["vx", "vy", "vz", "pitch", "width", "height", "copy"]),
        target(&Recipe::from_text("falling", FALLING), "witch", 3, &[]),
    ]
}

struct Writer(Workdir);

impl Writer {
    fn build() -> Self {
        let dir = Workdir::new();
        dir.copy_example("bell").put("bell/plugin.toml", include_str!("plugin.toml"));
        dir.put("bell/src/lib.rs", include_str!("writer.rs")).make("mod build bell").exits(0);
        Self(dir)
    }

    fn recipe(&self, target: &Target, field: &str, value: impl ToString) -> Recipe {
        let recipe = target.scene.clone().with_mod(self.0.path("bell/dist/writer.wasm").to_str().unwrap());
        let recipe = recipe.with_setting("writer.tick", target.tick).with_setting("writer.kind", target.kind);
        recipe.with_setting("writer.field", field).with_setting("writer.value", value.to_string())
    }

    /// The run until some ticks after the write, which must also go on alike if it is saved right after it.
    fn play(&self, target: &Target, field: &str, value: impl ToString, ticks: u64) -> anyhow::Result<Played> {
        let recipe = self.recipe(target, field, value).with_ticks(target.tick + ticks);
        let setup = Setup::new(&recipe)?;
        let played = Played::finish(setup.start(Recording::everything().with_hook_calls(false))?)?;
        let mut run = setup.start(Recording::default())?;
        run.advance_to(target.tick, &mut ignore)?;
        let snapshot = run.snapshot()?;
        if let Some(departure) = run.departure(snapshot, target.tick + ticks)? {
            panic!("after a write to {field} of {}, the resumed run {departure}", target.kind);
        }
        Ok(played)
    }
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn every_write_is_obeyed_or_refused() {
    let (writer, targets) = (Writer::build(), targets());
    for target in &targets {
        let Target { kind, tick, refused, .. } = target;
        let name = kind.rsplit(':').next().unwrap();
        let mut plain = writer.play(target, "x", 0, 2).unwrap();
        let untouched = writer.recipe(target, "x", 0).with_setting("writer.tick", 0).with_ticks(tick + 2);
        assert_eq!(plain.digest, Played::of(&untouched).digest, "writing back a {kind} as it is");
        let count = plain.count(name);
        proptest!(seeded(2), |(by in 0.1..0.4f64)| {
            for field in BODY_FIELDS.into_iter().chain(["remove", "copy"]) {
                let what = format!("{field} of {kind} by {by}");
                let mut played = match writer.play(target, field, by, 2) {
                    Ok(played) => played,
                    Err(error) => {
                        prop_assert!(refused.contains(&field), "{what}: {error:#}");
                        prop_assert!(format!("{error:#}").contains("`writer`"), "{what}: {error:#}");
                        continue;
                    }
                };
                prop_assert!(!refused.contains(&field), "{what} is not refused");
                match field {
                    "remove" => prop_assert!(played.count(name) < count, "{what}"),
                    "copy" => prop_assert!(played.count(name) > count, "{what}"),
                    _ => prop_assert_ne!(played.body(name, tick + 2, field), plain.body(name, tick + 2, field), "{}", what),
                }
            }
        });
    }
    every_tag_is_obeyed_or_refused(&writer, &targets);
}

fn every_tag_is_obeyed_or_refused(writer: &Writer, targets: &[Target]) {
    let [dragon, _, fireball, cloud, _, witch, player, ..] = targets else { unreachable!() };
    let play =
        |target: &Target, field: &str, value: &str, ticks| writer.play(target, field, value, ticks).unwrap();
    let moves = |target: &Target, tag: &str, value: &str, field: &str, ticks| {
        let last = |played: Played| played.body(target.kind, u64::MAX, field);
        assert_ne!(last(play(target, tag, value, ticks)), last(play(target, "x", "0", ticks)), "{tag}");
    };
    assert!(play(dragon, "DragonPhase", "2", 2).all_phases().contains(&(51, "LandingApproach")));
    assert_eq!(play(dragon, "health", "275", 100).last_body("ender_dragon").health, 475.0);
    moves(dragon, "NoAI", "1", "x", 2);
    moves(dragon, "PathTarget", "50,70,50", "x", 5);
    let hit = |tag| {
        let scene = extended("perch", "[[events]]\ntick = 52\ndo = 'hit'\namount = 40");
        let played = writer.play(&Target { scene, ..*dragon }, tag, 1, 3);
        played.unwrap().last_body("ender_dragon").health
    };
    assert_eq!([hit("Other"), hit("Invulnerable")], [160.0, 200.0]);
    let under_a_wing = "plugins = ['dragon']\ndimension = 'end'\n[world]\nplayers = [{ pos = [21.8, 63, -8] }]\n\
        entities = [{ kind = 'ender_dragon', pos = [20.5, 66, 0.5], health = 200, tags = { DragonPhase = 10 } }]";
    let hovering = Target { scene: Recipe::from_text("hover", under_a_wing), tick: 2, ..*dragon };
    let strikes = |tag| !play(&hovering, tag, "50", 30).all("push").is_empty();
    assert_eq!([strikes("Other"), strikes("HurtTime")], [true, false]);

    moves(fireball, "power", "0,0.1,0", "y", 3);
    assert!(play(fireball, "remove", "0", 60).all("cloud").is_empty());
    let copied = play(fireball, "copy", "5", 5);
    let [early, late] = [1, 5].map(|ticks| copied.body("dragon_fireball#2", fireball.tick + ticks, "y"));
    assert_ne!(early, late, "a fireball that another plugin adds flies");
    moves(cloud, "Radius", "9.5", "width", 2);
    moves(cloud, "RadiusPerTick", "0.5", "width", 30);
    moves(cloud, "WaitTime", "0", "width", 5);
    for (tag, value) in [("Duration", "1"), ("Age", "615")] {
        assert_eq!(play(cloud, tag, value, 30).count("area_effect_cloud"), 0, "{tag}");
    }

    moves(witch, "IsBaby", "1", "height", 2);
    assert_eq!(play(witch, "health", "-26", 25).about("witch", "remove").count(), 1);
    assert!(play(player, "FallDistance", "7.5", 9).measure("fall_distance") > 7.5);

    for (target, tag, value, cause) in [
        (dragon, "DragonPhase", "11", "a number from 0 to 10"),
        (dragon, "PathNodes", "1,2,3", "use the hook `nodes`"),
        (dragon, "PathAhead", "1,2,3", "use the hook `route`"),
        (dragon, "Health", "5", "entities.put"),
        (fireball, "power", "1,2", "three numbers"),
    ] {
        let error = format!("{:#}", writer.play(target, tag, value, 2).err().unwrap());
        assert!(error.contains("`writer`") && error.contains(cause), "{error}");
    }
}
