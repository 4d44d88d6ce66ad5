//! The library, as a program that embeds it calls it.

use crate::support::Workdir;
use tickloom_experiments::compare;
use tickloom_run::trace::Reader;
use tickloom_run::{ErrorKind, Recipe, Recording, Setup, ignore, read_snapshot};

fn component(id: &str) -> Vec<u8> {
    tickloom_run::catalog::load(id, |name| name.into()).unwrap()[0].bytes().to_vec()
}

fn perch() -> Recipe {
    Recipe::new("perch-flat").unwrap().with_ticks(200)
}

#[test]
fn one_call_writes_a_trace_with_the_mods_changes_that_replays() {
    let folder = Workdir::new();
    let summary =
        Setup::new(&perch().with_mod("old-dive")).unwrap().write_trace(folder.path("trace")).unwrap();
    folder.run("replay trace").exits(0).says(&[&summary.digest]);
    folder.run("export trace --kind hook").exits(0).says(&["steering.lift"]);
}

#[test]
fn a_plugin_and_a_world_from_memory_give_the_run_that_their_files_do() {
    let mut run = Setup::new(&perch().with_mod("old-dive")).unwrap().start(Recording::default()).unwrap();
    run.advance_to(50, &mut ignore).unwrap();
    let mut bytes = Vec::new();
    run.save(&mut bytes).unwrap();
    let unbroken = run.finish(&mut ignore).and_then(|_| run.digest()).unwrap();

    let world = read_snapshot("the fight", bytes).unwrap();
    let recipe =
        perch().with_plugin("mine", component("old-dive")).unwrap().with_snapshot("the fight", world);
    let folder = Workdir::new();
    assert_eq!(Setup::new(&recipe).unwrap().write_trace(folder.path("trace")).unwrap().digest, unbroken);
    let trace = Reader::open(&folder.path("trace")).unwrap();
    let stored = trace.header.recipe.clone();
    assert!(compare::replay(trace, &stored).unwrap().divergence.is_none());
}

#[test]
fn the_world_can_be_looked_at() {
    let mut run = Setup::new(&perch()).unwrap().start(Recording::default()).unwrap();
    run.advance_to(20, &mut ignore).unwrap();
    let world = run.world();
    assert_eq!(world.entity("ender_dragon").unwrap().phase, Some("HoldingPattern"));
    assert_eq!(world.entity("ender_dragon").unwrap().body.health, 200.0);
    assert_eq!(world.block([20, 60, 0]).unwrap().unwrap().name(), "minecraft:end_stone");
    assert_eq!(world.fact("dimension").as_str(), Some("end"));
}

#[test]
fn an_error_has_a_kind() {
    let play = |recipe: &Recipe| Setup::new(recipe)?.start(Recording::text())?.finish(&mut ignore);
    for (recipe, kind) in [
        (Recipe::from_text("broken", "plugins = ["), ErrorKind::Scenario),
        (perch().with_world("nowhere"), ErrorKind::World),
        (perch().with_mod("nothing"), ErrorKind::Plugin),
        (perch().with_setting("dragon.crystals", "many"), ErrorKind::Setting),
        (perch().with_setting("limits.fuel", 1), ErrorKind::Fault),
    ] {
        let error = play(&recipe).unwrap_err();
        assert_eq!((error.kind(), error.fault().is_some()), (kind, kind == ErrorKind::Fault), "{error}");
    }

    let setup = Setup::new(&perch()).unwrap();
    let folder = Workdir::new();
    let error = setup.write_trace(folder.write("notes", "somebody's work").path("notes")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Output);
    let own =
        setup.start(Recording::text()).unwrap().finish(&mut |_| Err(std::fmt::Error.into())).unwrap_err();
    assert!(own.downcast_ref::<std::fmt::Error>().is_some());
}
