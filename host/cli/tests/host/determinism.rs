//! A run is a pure function of its world, plugins, settings and seed.

use crate::support::{Desk, seeded};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use tickloom_run::{Backend, Options, Outcome, Recipe, Recording, Run, Setup, Weave, catalog, ignore};

/// Scenarios, each with a mechanic of theirs and the most ticks to run.
const SCENARIOS: [(&str, &str, u64); 8] = [
    ("perch", "dragon", 1500),
    ("one-cycle", "dragon", 450),
    ("1bm-4.375b", "movement", 40),
    ("strafe-45", "movement", 200),
    ("farm-over-caves", "spawning", 12),
    ("larva-waves", "larva", 400),
    ("larva-obstacles", "larva", 240),
    ("boss-arena", "larva", 400),
];

/// A scenario with some of its mechanic's bundled mods and a seed, and a tick at which to save it.
fn cases() -> impl Strategy<Value = (Recipe, u64)> {
    select(&SCENARIOS[..]).prop_flat_map(|(scenario, mechanic, ticks)| {
        let plugins =
            catalog::ids().into_iter().flat_map(|id| catalog::load(&id, |name| name.into()).unwrap());
        let fits = |plugin: &tickloom_run::Plugin| {
            plugin.is_mod()
                && plugin.manifest().depends.contains_key(mechanic)
                && plugin.manifest().replaces.is_empty()
        };
        let mods: Vec<_> = plugins.filter(fits).map(|plugin| plugin.id().to_owned()).collect();
        (subsequence(mods, 0..=2), any::<u64>(), 0..ticks).prop_map(move |(mods, seed, saved_at)| {
            (
                Recipe { mods, seed: Some(seed), ticks: Some(ticks), ..Recipe::new(scenario).unwrap() },
                saved_at,
            )
        })
    })
}

fn result(mut run: Run) -> (String, Outcome) {
    let mut outcome = run.finish(&mut ignore).unwrap();
    (outcome.answer.lines, outcome.answer.overlays) = Default::default();
    (run.digest().unwrap(), outcome)
}

proptest! {
    #![proptest_config(seeded(14))]

    #[test]
    fn the_same_bits_however_it_is_run((recipe, saved_at) in cases()) {
        let start = |recipe: &Recipe, options, recording| Setup::with_options(recipe, options).unwrap().start(recording).unwrap();
        let plain = || start(&recipe, Options::default(), Recording::default());
        let expected = result(plain());

        let traced = start(&recipe, Options { weave: Weave::Probed, ..Options::default() }, Recording::everything());
        prop_assert_eq!(&result(traced), &expected, "traced");

        let interpreted = start(&recipe, Options { backend: Backend::Interpreted, ..Options::default() }, Recording::text());
        prop_assert_eq!(&result(interpreted), &expected, "interpreted");

        let shared = Setup::new(&Recipe { mods: recipe.mods.iter().rev().cloned().collect(), ..recipe.clone() }).unwrap();
        let on_threads = std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(|| result(shared.start(Recording::default()).unwrap()))).map(|it| it.join().unwrap()));
        prop_assert_eq!(on_threads, [(); 3].map(|()| expected.clone()), "on three threads, with the mods named in reverse");

        let desk = Desk::new();
        let mut run = plain();
        run.advance_to(saved_at, &mut ignore).unwrap();
        tickloom_run::write_atomically(&desk.path("saved"), |out| run.save(out)).unwrap();
        let (digest, outcome) = result(start(&recipe.clone().with_world(desk.path("saved")), Options::default(), Recording::default()));
        prop_assert_eq!((&digest, &outcome.answer, outcome.ticks), (&expected.0, &expected.1.answer, expected.1.ticks), "resumed");

        run.rewind(run.tick() / 2, &mut ignore).unwrap();
        prop_assert_eq!(&result(run), &expected, "rewound");
    }
}
