//! What keeps a set of plugins from loading together.

use crate::Plugin;
use tickloom_manifest::{HookUse, short_name};
use tickloom_stage::limits::PLUGINS;
use wac_graph::types::are_semver_compatible;

const MAX_MECHANICS: usize = 32;

/// Every missing and clashing plugin, each with a fix.
pub(super) fn find(plugins: &[Plugin]) -> Vec<String> {
    let mut problems = Vec::new();
    let mechanics = plugins.iter().filter(|plugin| plugin.is_mechanic()).count();
    if mechanics > MAX_MECHANICS || plugins.len() > PLUGINS {
        return vec![format!(
            "a run is limited to {PLUGINS} plugins, {MAX_MECHANICS} of them mechanics; leave some out"
        )];
    }
    for (index, plugin) in plugins.iter().enumerate() {
        if plugin.is_generator() {
            let id = plugin.id();
            problems.push(format!(
                "`{id}` is a generator; take it out of `plugins`, and name it as `terrain` in [world]"
            ));
        }
        let unmet = requirements(plugin, plugins);
        // A missing mechanic explains its missing hooks.
        problems.extend(if unmet.is_empty() { unserved_hooks(plugin, plugins) } else { unmet });
        problems.extend(plugins[index + 1..].iter().flat_map(|other| clashes(plugin, other)));
    }
    if mechanics == 0 && problems.is_empty() {
        problems.push("there is no mechanic to run; list one under `plugins` in the scenario".to_owned());
    }
    problems
}

fn requirements(plugin: &Plugin, plugins: &[Plugin]) -> Vec<String> {
    let me = plugin.id();
    let loaded = |id: &str| plugins.iter().find_map(|other| other.manifest().version_as(id));
    let depends = plugin.manifest().depends.iter().filter_map(|(id, wanted)| match loaded(id) {
        None => Some(format!(
            "`{me}` needs `{id}` {wanted}, which is not loaded; add it with --mod, or leave `{me}` out"
        )),
        Some(found) if !wanted.matches(found) => Some(format!(
            "`{me}` needs `{id}` {wanted}, but {found} is loaded; use a version of either that fits the other"
        )),
        Some(_) => None,
    });
    let breaks = plugin.manifest().breaks.iter().filter_map(|(id, broken)| {
        let found = loaded(id).filter(|found| id != me && broken.matches(found))?;
        Some(format!("`{me}` breaks with `{id}` {broken}, and {found} is loaded; leave one of them out, or use another version of `{id}`"))
    });
    depends.chain(breaks).collect()
}

fn unserved_hooks(plugin: &Plugin, plugins: &[Plugin]) -> Vec<String> {
    let unserved = |interface: &str| {
        let me = plugin.id();
        let Some(mechanic) =
            plugins.iter().find(|other| other.is_mechanic() && other.hook_like(interface).is_some())
        else {
            return Some(format!(
                "`{me}` hooks `{interface}`, which no loaded mechanic offers; run it with the mechanic that it was built for"
            ));
        };
        (!mechanic.imports().any(|import| are_semver_compatible(import, interface))).then(|| {
            let (id, hook) = (mechanic.id(), short_name(interface));
            format!("`{me}` is on the hook `{hook}`, which `{id}` offers and never calls; leave `{me}` out, or have `{id}` call the hook")
        })
    };
    Vec::from_iter(
        plugin.manifest().hooks.iter().filter_map(|used| plugin.hook(&used.name)).find_map(unserved),
    )
}

fn clashes(a: &Plugin, b: &Plugin) -> Vec<String> {
    let named = |plugin: &Plugin| format!("`{}` ({})", plugin.id(), plugin.origin());
    if let Some(id) = a.manifest().ids().find(|id| b.manifest().version_as(id).is_some()) {
        return vec![format!("{} and {} are both `{id}`; load only one of them", named(a), named(b))];
    }
    if a.is_mechanic() && b.is_mechanic() {
        let shared = a.hooks().find(|hook| b.hook_like(hook).is_some());
        return shared
            .map(|hook| format!("{} and {} both offer `{hook}`; load only one of them", named(a), named(b)))
            .into_iter()
            .collect();
    }
    let overlap = |x: &HookUse, y: &HookUse| {
        x.overlaps(y) && a.hook(&x.name).and_then(|hook| b.hook_like(hook)).is_some()
    };
    let both = a
        .manifest()
        .replaces
        .iter()
        .filter(|mine| b.manifest().replaces.iter().any(|theirs| overlap(mine, theirs)));
    both.map(|hook| {
        format!(
            "`{}` and `{}` both replace `{hook}`; leave one out, or have one call the next in line",
            a.id(),
            b.id()
        )
    })
    .collect()
}
