//! The numbers for sweeps and searches.

use crate::config::{CATEGORIES, category_name};
use crate::outcome::Outcome;
use crate::spawner::Spawner;
use tickloom_sdk::host::report::measure;
use tickloom_spawning::mob;

/// What other mobs bring or turn into, whether or not a list holds it.
const UNLISTED: [u32; 3] = [mob::CHICKEN, mob::SKELETON, mob::WITHER_SKELETON];

pub fn give(spawner: &Spawner, missing_chunks: usize) {
    let tally = &spawner.state.tally;
    let window = tally.window(spawner.config.settle);
    // Zeros are given too, or a sweep would average only the runs in which a mob spawned.
    let mods_choose = spawner.hooks.pick.has_mods() || spawner.hooks.finish.has_mods();
    let can_spawn = |&species: &u8| {
        mods_choose
            || spawner.lists.iter().any(|lists| lists.holds(species))
            || UNLISTED.contains(&spawner.mob_types[species].id)
    };
    let spawnable: Vec<_> = (0..tally.names.len() as u8).filter(can_spawn).collect();
    let prefixes =
        [String::new()].into_iter().chain(tally.boxes().iter().map(|named| format!("boxes.{}.", named.name)));
    for (scope, prefix) in prefixes.enumerate() {
        measure(&format!("{prefix}vanished"), tally.vanished[scope] as f64);
        for species in [None].into_iter().chain(spawnable.iter().copied().map(Some)) {
            let counters = tally.counters(scope, species);
            let rate = window.rate(tally.counters(scope, species));
            let suffix =
                species.map(|species| format!(".{}", spawner.mob_types.name(species))).unwrap_or_default();
            measure(&format!("{prefix}spawns{suffix}"), window.total(counters) as f64);
            measure(&format!("{prefix}spawns_per_hour{suffix}"), rate.per_hour);
            if species.is_none() {
                measure(&format!("{prefix}spawns_per_hour_error"), rate.error);
            }
        }
    }
    for (category, passes) in CATEGORIES.into_iter().zip(&tally.passes) {
        measure(&format!("cap_full.{}", category_name(category)), passes.share_skipped());
    }
    let tries = |outcome| tally.funnel[spawner.config.funnel as usize].everywhere(outcome) as f64;
    measure("tries", Outcome::ALL.iter().copied().map(tries).sum());
    for &outcome in Outcome::ALL.iter().filter(|&&outcome| outcome != Outcome::Spawned) {
        measure(&format!("lost.{}", outcome.key()), tries(outcome));
    }
    measure("missing_chunks", missing_chunks as f64);
}
