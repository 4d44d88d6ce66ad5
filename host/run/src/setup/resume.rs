//! What a saved run keeps of how it was set up, and how a resumed run gets it back.

use crate::settings::{self, Entry, Given, Location, Raw, Settings};
use crate::{Recipe, catalog};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use tickloom_plugins::Lineup;
use tickloom_world::{Progress, SavedSetting};

/// What `--without` names now, and what it named then unless `--mod` now brings that back.
pub(super) fn left_out(recipe: &Recipe, saved: &Progress) -> Result<BTreeSet<String>> {
    let mut left_out = saved.without.clone();
    if !left_out.is_empty() {
        for plugin in catalog::load_mods(recipe)? {
            left_out.remove(plugin.id());
        }
    }
    left_out.extend(recipe.without.iter().cloned());
    Ok(left_out)
}

/// A saved run goes on under its own settings. Where it stops is up to the scenario, unless `--set` said.
pub(super) fn add_saved(
    saved: &Progress,
    lineup: &Lineup,
    settings: &mut Settings,
    event_changes: &mut Vec<Given>,
) {
    let mut in_order: Vec<_> = saved.settings.iter().collect();
    in_order.sort_by_key(|(_, setting)| setting.order);
    for (key, SavedSetting { value, is_typed, .. }) in in_order {
        if key.starts_with("events.") {
            event_changes.push(Given {
                key: key.clone(),
                raw: Raw::Text(value.to_string()),
                location: Location::SavedRun,
            });
        } else if let Some((key, _)) = settings::declaration(lineup, key)
            && (*is_typed || !key.starts_with("stop."))
        {
            settings.put(Entry { key, value: value.clone(), location: Location::SavedRun });
        }
    }
}

/// Puts the saved settings first, in the order that they had. Where the snapshot lacks it, that is the
/// order in which they are `given` again. Returns the patterns whose names are still in doubt.
pub(super) fn restore_order<'a>(
    saved: &Progress,
    lineup: &Lineup,
    given: impl Iterator<Item = &'a Given>,
    settings: &mut Settings,
) -> BTreeSet<String> {
    if saved.settings.is_empty() {
        return BTreeSet::new();
    }
    let mut given_order = BTreeMap::new();
    for (order, (key, _)) in (0..).zip(given.filter_map(|given| settings::declaration(lineup, &given.key))) {
        given_order.entry(key).or_insert(order);
    }
    let order_of = |key: &str| saved.settings.get(key)?.order.or_else(|| given_order.get(key).copied());
    settings.sort_by_key(|entry| {
        (!saved.settings.contains_key(&entry.key), order_of(&entry.key).unwrap_or(u32::MAX))
    });

    // What no scenario has was typed, and so came last. That leaves a doubt only among two or more.
    let mut names_under = BTreeMap::<_, BTreeSet<_>>::new();
    for key in saved.settings.keys().filter(|key| order_of(key).is_none()) {
        if let Some((prefix, name)) = wildcard(lineup, key) {
            names_under.entry(prefix).or_default().insert(name);
        }
    }
    names_under
        .into_iter()
        .filter(|(_, names)| names.len() > 1)
        .map(|(prefix, _)| format!("{prefix}*"))
        .collect()
}

/// If a plugin declares this key with a `*`: the words before that, and the name that stands for it.
fn wildcard<'a>(lineup: &Lineup, key: &'a str) -> Option<(&'a str, &'a str)> {
    let (id, name) = key.split_once('.')?;
    let mut patterns = lineup.plugins()[lineup.find(id)?].manifest().settings.keys();
    let rest = patterns.find_map(|pattern| name.strip_prefix(pattern.split_once('*')?.0))?;
    Some((&key[..key.len() - rest.len()], rest.split('.').next()?))
}

/// What the user did not type this time, and would not expect.
pub(super) fn notes(
    saved: &Progress,
    left_out: &BTreeSet<String>,
    settings: &Settings,
    unordered: &BTreeSet<String>,
) -> Vec<String> {
    let without = saved.without.intersection(left_out).map(|id| format!("--without {id}"));
    let stops = settings.under("stop").filter(|(_, entry)| entry.location == Location::SavedRun);
    let kept: Vec<_> =
        without.chain(stops.map(|(_, entry)| format!("--set {}={}", entry.key, entry.value))).collect();
    let mut notes = Vec::new();
    if !kept.is_empty() {
        notes.push(format!("Kept from the saved run: {}. --mod and --set change that.", kept.join(" ")));
    }
    for pattern in unordered {
        notes.push(format!(
            "This snapshot did not keep the order of `{pattern}`, so they are taken by name. If they had another, give them again with --set, in that order."
        ));
    }
    notes
}
