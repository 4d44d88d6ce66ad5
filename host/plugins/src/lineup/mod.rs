//! A set of plugins that fit together, in the order in which they act.

mod conflicts;
mod order;

use crate::Plugin;
use crate::outline::short_name;
use anyhow::{Result, bail};

/// Plugins in order: mechanics as listed, then mods and observers by `before`, `after` and id.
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
    /// The mechanic's place in the lineup.
    pub mechanic: usize,
    /// The mods' places, first called first.
    pub mods: Vec<usize>,
    /// The phases or mobs that the mods care for; empty if any cares for all.
    pub only: Vec<String>,
}

impl Hook {
    /// Its name in manifests.
    pub fn name(&self) -> &str {
        short_name(&self.interface)
    }
}

impl Lineup {
    /// Orders the plugins, or reports all that stands in the way, each with a fix.
    pub fn new(plugins: Vec<Plugin>) -> Result<Self> {
        let mut problems = conflicts::find(&plugins);
        let (mut plugins, others): (Vec<_>, Vec<_>) = plugins.into_iter().partition(Plugin::is_mechanic);
        let mechanics = plugins.len();
        match order::sort(others) {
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

    /// How many mechanics the lineup begins with.
    pub fn mechanics(&self) -> usize {
        self.mechanics
    }
}

fn chain(plugins: &[Plugin], mechanic: usize, interface: &str) -> Hook {
    let uses = plugins.iter().enumerate().flat_map(|(place, plugin)| {
        let uses =
            plugin.manifest().hooks.iter().filter(move |used| plugin.hook(&used.name) == Some(interface));
        uses.map(move |used| (place, used.only.clone()))
    });
    let (mut mods, only): (Vec<_>, Vec<_>) = uses.unzip();
    mods.dedup();
    let only = only.into_iter().collect::<Option<_>>().unwrap_or_default();
    Hook { interface: interface.to_owned(), mechanic, mods, only }
}
