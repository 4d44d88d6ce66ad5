//! Spawns per hour.

use super::farm::Farm;
use crate::text::{self, duration, with_spaces};
use std::cmp::Reverse;

const SCOPES_ACROSS: usize = 4;

pub fn scope_names<'a>(farm: &Farm<'a>) -> Vec<&'a str> {
    ["everywhere"].into_iter().chain(farm.tally.boxes.iter().map(|named| &*named.name)).collect()
}

pub fn table(farm: &Farm) -> Vec<String> {
    let tally = farm.tally;
    let window = tally.window(farm.config.settle);
    let names = scope_names(farm);
    let mut lines = vec![match window.skipped {
        0 => format!("Spawns per hour, ± one standard error, over {}:", duration(window.ticks)),
        skipped => format!(
            "Spawns per hour, ± one standard error, over {} (after {} for the caps to settle):",
            duration(window.ticks),
            duration(skipped)
        ),
    }];
    let all = if farm.config.mobs_move { "all but bats" } else { "all mobs" };
    // The boxes come first: they are what was asked about.
    let scopes: Vec<_> = (1..names.len()).chain([0]).collect();
    for scopes in scopes.chunks(SCOPES_ACROSS) {
        let rates = |species| {
            scopes.iter().map(|&scope| window.rate(&tally.counters(scope, species))).collect::<Vec<_>>()
        };
        let mut mobs: Vec<_> = (0..)
            .zip(&tally.names)
            .map(|(species, name)| (with_spaces(name), rates(Some(species))))
            .collect();
        mobs.retain(|(_, rates)| rates.iter().any(|rate| rate.per_hour > 0.0));
        mobs.sort_by_key(|(_, rates)| {
            Reverse(rates.iter().map(|rate| rate.per_hour.to_bits()).collect::<Vec<_>>())
        });
        let heads = scopes.iter().flat_map(|&scope| [names[scope].to_owned(), String::new()]);
        let mut rows = vec![[String::new()].into_iter().chain(heads).collect()];
        for (name, rates) in [(all.to_owned(), rates(None))].into_iter().chain(mobs) {
            rows.push([name].into_iter().chain(rates.into_iter().flat_map(text::rate)).collect());
        }
        lines.extend(text::table(&rows, "<>+"));
    }
    lines
}
