//! The numbers for sweeps and searches.

use super::farm::Farm;
use crate::Survey;
use crate::outcome::Outcome;
use crate::tags::Death;
use crate::tally::Counter;
use tickloom_sdk::host::report::measure;

pub fn give(farm: &Farm, survey: &dyn Survey, missing_chunks: usize) {
    let tally = farm.tally;
    let window = tally.window(farm.config.settle);
    // Zeros are given too, or a sweep would average only the runs in which a mob spawned.
    let mods_choose = farm.hooks.pick.has_mods() || farm.hooks.finish.has_mods();
    let can_spawn = |&species: &u8| mods_choose || survey.can_spawn(species);
    let spawnable: Vec<_> = (0..tally.names.len() as u8).filter(can_spawn).collect();
    // A run that an earlier version began has not followed its mobs from the start.
    if farm.layout().is_some()
        || !farm.config.boxes.is_empty() && tally.harvest.series.ticks() == tally.spawns.ticks()
    {
        give_yield(farm, &spawnable);
    }
    let prefixes =
        [String::new()].into_iter().chain(tally.boxes.iter().map(|named| format!("boxes.{}.", named.name)));
    for (scope, prefix) in prefixes.enumerate() {
        measure(&format!("{prefix}vanished"), tally.vanished[scope] as f64);
        for species in [None].into_iter().chain(spawnable.iter().copied().map(Some)) {
            let counters = tally.counters(scope, species);
            let rate = window.rate(&counters);
            let suffix =
                species.map(|species| format!(".{}", farm.mob_types.name(species))).unwrap_or_default();
            measure(&format!("{prefix}spawns{suffix}"), window.total(&counters) as f64);
            measure(&format!("{prefix}spawns_per_hour{suffix}"), rate.per_hour);
            if species.is_none() {
                measure(&format!("{prefix}spawns_per_hour_error"), rate.error);
            }
        }
    }
    for (category, passes) in farm.config.categories.iter().zip(&tally.passes) {
        measure(&format!("cap_full.{category}"), passes.share_skipped());
    }
    let tries = |outcome| tally.funnel[farm.config.funnel].everywhere(outcome) as f64;
    measure("tries", Outcome::ALL.iter().copied().map(tries).sum());
    for &outcome in
        Outcome::ALL.iter().filter(|&&outcome| outcome != Outcome::Spawned && survey.has_outcome(outcome))
    {
        measure(&format!("lost.{}", outcome.key()), tries(outcome));
    }
    measure("missing_chunks", missing_chunks as f64);
}

fn give_yield(farm: &Farm, spawnable: &[u8]) {
    let all = farm.rate(Counter::Yield);
    measure("yield_per_hour", all.per_hour);
    measure("yield_per_hour_error", all.error);
    measure("yield_is_assumed", f64::from(u8::from(farm.tally.harvest.gap().is_some())));
    measure("farm_spawns_per_hour", farm.rate(Counter::Spawns).per_hour);
    for &species in spawnable {
        measure(
            &format!("yield_per_hour.{}", farm.mob_types.name(species)),
            farm.rate(Counter::Of(species)).per_hour,
        );
    }
    let deaths = Death::ALL
        .into_iter()
        .filter(|death| death.is_yield())
        .map(|death| (death.name(), Counter::By(death)));
    for (name, counter) in deaths.chain([("lifetime", Counter::Cleared)]) {
        measure(&format!("yield_by.{name}"), farm.rate(counter).per_hour);
    }
}
