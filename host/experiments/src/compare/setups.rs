//! How two runs were set up differently.

use super::ticks::{NAMES, Side};
use std::collections::BTreeSet;

pub(super) fn differences(sides: &[Side; 2]) -> Vec<String> {
    let [a, b] = [&sides[0].header, &sides[1].header];
    let mut found = Vec::new();
    if a.recipe.scenario.text != b.recipe.scenario.text {
        found.push(format!(
            "the scenarios differ ({} and {})",
            a.recipe.scenario.name, b.recipe.scenario.name
        ));
    } else if (&a.recipe.world, &a.recipe.pastes) != (&b.recipe.world, &b.recipe.pastes)
        || (sides[0].summary.chunks == sides[1].summary.chunks
            && a.recipe.settings == b.recipe.settings
            && sides[0].summary.world_hash != sides[1].summary.world_hash)
    {
        found.push("the worlds differ".to_owned());
    }
    if a.recipe.seed != b.recipe.seed {
        found.push(format!(
            "A has seed {} and B seed {}",
            a.recipe.seed.unwrap_or(0),
            b.recipe.seed.unwrap_or(0)
        ));
    }
    for (side, (ours, theirs)) in [(a, b), (b, a)].into_iter().enumerate() {
        for plugin in &ours.plugins {
            match theirs.plugins.iter().find(|other| other.id == plugin.id) {
                None => found.push(format!("only {} has `{}`", NAMES[side], plugin.id)),
                Some(other) if side == 0 && other.hash != plugin.hash => {
                    found.push(format!("they have different builds of `{}`", plugin.id))
                }
                Some(_) => {}
            }
        }
        let theirs: BTreeSet<_> = theirs.recipe.settings.iter().collect();
        let own = ours.recipe.settings.iter().filter(|setting| !theirs.contains(setting));
        found.extend(own.map(|(key, value)| format!("{} sets {key}={value}", NAMES[side])));
    }
    found
}
