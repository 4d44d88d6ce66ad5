//! A set of plugins that fit together, in the order in which they act.

mod conflicts;
mod order;

use crate::Plugin;
use anyhow::{Result, bail};
use tickloom_manifest::{Measures, short_name};

/// Plugins in order: mechanics as listed, then mods and observers by the scenario's `order`, `before`, `after` and id.
#[derive(Clone)]
pub struct Lineup {
    plugins: Vec<Plugin>,
    mechanics: usize,
    hooks: Vec<Hook>,
}

/// A mechanic's hook, and the mods on it.
#[derive(Clone, Debug)]
pub struct Hook {
    /// The full name of its interface.
    pub interface: String,
    /// The mechanic's index in the lineup.
    pub mechanic: usize,
    /// The mods' places, first called first.
    pub mods: Vec<usize>,
    /// The phases or mobs that the mods care for; empty if any cares for all.
    pub only: Vec<String>,
    /// For each of the mods, the phases or mobs that it cares for; empty for all.
    pub(crate) subjects: Vec<Vec<String>>,
    /// The field of the first argument that says which of them a call is about.
    pub(crate) subject_field: Option<String>,
}

impl Hook {
    /// Its name in manifests.
    pub fn name(&self) -> &str {
        short_name(&self.interface)
    }

    /// Whether a call can come to the mod at this position of the chain that is not meant for it: one
    /// that another mod asked for, or whose subject an earlier mod has changed.
    pub(crate) fn needs_gate(&self, position: usize) -> bool {
        let own = &self.subjects[position];
        let wants_every_call = !self.only.is_empty() && self.only.iter().all(|name| own.contains(name));
        let sees_changed_calls = position > 0 && self.subject_field.is_some();
        !own.is_empty() && (sees_changed_calls || !wants_every_call)
    }

    /// The positions of the mods that need a gate.
    pub(crate) fn gates(&self) -> impl Iterator<Item = usize> {
        (0..self.mods.len()).filter(|&position| self.needs_gate(position))
    }
}

impl Lineup {
    /// What the plugins say of their measures.
    pub fn measures(&self) -> Measures {
        Measures::of(self.plugins.iter().map(|plugin| (plugin.id(), &plugin.manifest().measures)))
    }

    /// Orders the plugins, or reports all that stands in the way, each with a fix. `order` has ids of mods.
    pub fn new(plugins: Vec<Plugin>, order: &[&str]) -> Result<Self> {
        let mut problems = conflicts::find(&plugins);
        let (mut plugins, others): (Vec<_>, Vec<_>) = plugins.into_iter().partition(Plugin::is_mechanic);
        let mechanics = plugins.len();
        match order::sort(others, order) {
            Ok(sorted) => plugins.extend(sorted),
            Err(cycles) => problems.extend(cycles),
        }
        match &problems[..] {
            [] => {}
            [only] => bail!("{only}"),
            several => bail!("the plugins have {} problems:\n- {}", several.len(), several.join("\n- ")),
        }
        let offered = plugins[..mechanics]
            .iter()
            .enumerate()
            .flat_map(|(mechanic, plugin)| plugin.hooks().map(move |interface| (mechanic, interface)));
        let hooks = offered.map(|(mechanic, interface)| chain(&plugins, mechanic, interface)).collect();
        Ok(Self { plugins, mechanics, hooks })
    }

    /// The plugins in order.
    pub fn plugins(&self) -> &[Plugin] {
        &self.plugins
    }

    /// Every hook of every mechanic, used or not.
    pub fn hooks(&self) -> &[Hook] {
        &self.hooks
    }

    /// The place of the plugin that has or provides an id.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.plugins.iter().position(|plugin| plugin.manifest().version_as(id).is_some())
    }

    /// Whether a mod is on a hook that its mechanic calls too often for a trace to record.
    pub fn has_busy_mods(&self) -> bool {
        let is_busy =
            |hook: &Hook| self.plugins[hook.mechanic].manifest().busy.iter().any(|name| name == hook.name());
        self.hooks.iter().any(|hook| !hook.mods.is_empty() && is_busy(hook))
    }

    /// Whether a mechanic puts a player into a world that has none.
    pub fn places_player(&self) -> bool {
        self.plugins[..self.mechanics].iter().any(|plugin| plugin.manifest().places_player)
    }

    /// How many mechanics the lineup begins with.
    pub fn mechanics(&self) -> usize {
        self.mechanics
    }
}

fn chain(plugins: &[Plugin], mechanic: usize, interface: &str) -> Hook {
    let name = short_name(interface);
    let mut mods = Vec::new();
    let mut subjects = Vec::new();
    for (index, plugin) in plugins.iter().enumerate() {
        let mut uses = plugin.manifest().hooks.iter().filter(|used| used.name == name).peekable();
        if uses.peek().is_some() && plugin.hook_like(interface).is_some() {
            mods.push(index);
            subjects.push(uses.map(|used| used.only.clone()).collect::<Option<Vec<_>>>().unwrap_or_default());
        }
    }
    let only = if subjects.iter().any(Vec::is_empty) { Vec::new() } else { subjects.concat() };
    // Gates would only pass everything on for a mechanic that cannot give its subjects.
    if !plugins[mechanic].uses("hooks") {
        subjects.fill(Vec::new());
    }
    let subject_field = plugins[mechanic].manifest().subjects.get(name).cloned();
    Hook { interface: interface.to_owned(), mechanic, mods, only, subjects, subject_field }
}
