//! A run is a pure function of its world, plugins, settings and seed.

use crate::support::{Workdir, seeded};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use tickloom_plugins::Backend;
use tickloom_run::internal::Options;
use tickloom_run::{Outcome, Recipe, Recording, Run, Setup, catalog, ignore};

/// Scenarios, each with a mechanic of theirs and the most ticks to run.
const SCENARIOS: [(&str, &str, u64); 8] = [
    ("perch", "dragon", 1500),
    ("one-cycle-recorded", "dragon", 450),
    ("1bm-4.375b", "movement", 40),
    ("strafe-45", "movement", 200),
    ("farm-over-caves", "spawning", 12),
    ("larva-waves", "larva", 400),
    ("larva-obstacles", "larva", 240),
    ("boss-arena", "larva", 400),
];

const NAMES: &[&str] = &["alpha", "mid", "omega"];
const BIOMES: &[&str] = &["all", "desert", "plains"];
const MOBS: &[&str] = &["creeper", "skeleton", "zombie"];

/// Each setting with a `*`, the names to put there, and a value for each. The boxes overlap.
const PATTERNS: [(&str, &[&str], [&str; 3]); 20] = [
    ("movement.keys.*", NAMES, ["c", "g", "k"]),
    ("movement.var.*", NAMES, ["1", "2", "3"]),
    ("spawning.boxes.*.area", NAMES, ["-99,0,-99,99,255,99", "-99,0,-99,20,255,99", "-20,0,-99,99,255,99"]),
    ("spawning.boxes.*.lifetime", NAMES, ["2", "5", "0"]),
    ("spawning.visit_limits.*", MOBS, ["1", "2", "3"]),
    ("spawning.weights.*", MOBS, ["5", "50", "500"]),
    (
        "spawning.lists.*.monster",
        BIOMES,
        ["zombie:9 creeper:1 skeleton:1", "skeleton:1", "creeper:3 zombie:1"],
    ),
    ("spawning.lists.*.creature", BIOMES, ["pig:1", "cow:1", "sheep:1"]),
    ("spawning.lists.*.ambient", BIOMES, ["bat:1", "bat:2", "bat:3"]),
    ("spawning.lists.*.water", BIOMES, ["squid:1", "squid:2", "squid:3"]),
    ("larva.pools.*.size", NAMES, ["2", "5", "9"]),
    ("larva.managers.*.pool", NAMES, ["omega", "omega", "alpha"]),
    ("larva.managers.*.points", NAMES, ["9,0,0,9,0,4", "-7,0,3,-7,0,9", "0,0,12,3,0,12"]),
    ("larva.managers.*.relative", NAMES, ["true", "true", "true"]),
    ("larva.managers.*.yaw", NAMES, ["0", "90", "180"]),
    ("larva.managers.*.first_tick", NAMES, ["1", "1", "21"]),
    ("larva.managers.*.interval", NAMES, ["20", "40", "20"]),
    ("larva.managers.*.waves", NAMES, ["9", "20", "30"]),
    ("larva.managers.*.per_wave", NAMES, ["1", "2", "3"]),
    ("larva.managers.*.most_alive", NAMES, ["3", "4", "5"]),
];

/// Several names under every `*` setting of a mechanic, in any order.
fn named_settings(mechanic: &str) -> impl Strategy<Value = Vec<(String, String)>> + use<> {
    let mut settings = Vec::new();
    let plugin = &catalog::load(mechanic, |name| name.into()).unwrap()[0];
    for key in plugin.manifest().settings.keys().filter(|key| key.contains('*')) {
        let key = format!("{mechanic}.{key}");
        let pattern = PATTERNS.iter().find(|(pattern, ..)| *pattern == key);
        let (_, names, values) = pattern.unwrap_or_else(|| panic!("PATTERNS lacks {key}"));
        settings.extend(
            names.iter().zip(values).map(|(name, value)| (key.replace('*', name), (*value).to_owned())),
        );
    }
    if mechanic == "movement" {
        let plan = "var(alpha,0) var(mid,0) var(omega,0) s(alpha) sj(12,mid) sj(12,omega) zb";
        settings.push(("movement.plan".to_owned(), plan.to_owned()));
    }
    Just(settings).prop_shuffle()
}

/// A scenario with some of its mechanic's bundled mods, settings and a seed, and a tick at which to save it.
fn cases() -> impl Strategy<Value = (Recipe, u64)> {
    select(&SCENARIOS[..]).prop_flat_map(|(scenario, mechanic, ticks)| {
        let plugins =
            catalog::ids().into_iter().flat_map(|id| catalog::load(&id, |name| name.into()).unwrap());
        let fits = |plugin: &tickloom_plugins::Plugin| {
            plugin.is_mod()
                && plugin.manifest().depends.contains_key(mechanic)
                && plugin.manifest().replaces.is_empty()
        };
        let mods: Vec<_> = plugins.filter(fits).map(|plugin| plugin.id().to_owned()).collect();
        let sizes = 0..=mods.len().min(2);
        let parts = (subsequence(mods, sizes), named_settings(mechanic), any::<u64>(), 0..ticks);
        parts.prop_map(move |(mods, settings, seed, saved_at)| {
            (
                Recipe {
                    mods,
                    settings,
                    seed: Some(seed),
                    ticks: Some(ticks),
                    ..Recipe::new(scenario).unwrap()
                },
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

        let traced = start(&recipe, Options::default(), Recording::everything());
        prop_assert_eq!(&result(traced), &expected, "traced");

        let interpreted = start(&recipe, Options { backend: Backend::Interpreted, ..Options::default() }, Recording::text());
        prop_assert_eq!(&result(interpreted), &expected, "interpreted");

        let shared = Setup::new(&Recipe { mods: recipe.mods.iter().rev().cloned().collect(), ..recipe.clone() }).unwrap();
        let on_threads = std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(|| result(shared.start(Recording::default()).unwrap()))).map(|it| it.join().unwrap()));
        prop_assert_eq!(on_threads, [(); 3].map(|()| expected.clone()), "on three threads, with the mods named in reverse");

        let dir = Workdir::new();
        let mut run = plain();
        run.advance_to(saved_at, &mut ignore).unwrap();
        dir.save("saved", &mut run);
        // The snapshot alone must bring back the mods, the settings and the seed.
        let resumed = Recipe { ticks: recipe.ticks, ..Recipe::new(&recipe.scenario.name).unwrap() };
        let (digest, outcome) = result(start(&resumed.with_world(dir.path("saved")), Options::default(), Recording::default()));
        prop_assert_eq!((&digest, &outcome.answer.measures, outcome.ticks), (&expected.0, &expected.1.answer.measures, expected.1.ticks), "resumed");

        run.rewind(run.tick() / 2, &mut ignore).unwrap();
        prop_assert_eq!(&result(run), &expected, "rewound");
    }
}
