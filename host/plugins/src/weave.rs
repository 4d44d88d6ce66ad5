//! Composes plugins into one component, so that a hook's call goes from guest to guest.
//!
//! ```text
//! mechanic ──hook──▶ mod A ──next──▶ mod B ──next──▶ mechanic (a second instance: vanilla)
//! ```
//!
//! Each plugin gets its own copy of the host's interfaces, so that the host knows who calls.

use crate::{Hook, Lineup, Plugin, gate};
use anyhow::{Context, Result, bail};
use std::collections::HashMap;
use tickloom_manifest::{is_of_host, short_name};
use wac_graph::types::{ItemKind, Package, are_semver_compatible};
use wac_graph::{CompositionGraph, EncodeOptions, NodeId, PackageId};

/// The contract's interfaces that a plugin may export.
pub(crate) const PARTS: [&str; 3] = ["lifecycle", "mechanic", "observer"];

/// What one component may hold.
const MAX_INSTANCES: usize = 1000;

/// A gate counts as much as a small mod, since it has a memory too.
const INSTANCES_OF_A_GATE: usize = 8;

/// How the links of a chain are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weave {
    /// Directly, which is fast.
    #[default]
    Direct,
    /// Through the host, which sees what each mod changes and costs. The run is the same. Each plugin
    /// is compiled by itself, so a change to one mod compiles only that mod.
    Probed,
}

impl Weave {
    /// The weave that a lineup gets when this one is asked for. A script is always compiled by itself:
    /// that is slow, and a probe adds little to its calls.
    pub(crate) fn fitted_to(self, lineup: &Lineup) -> Self {
        let plugins = lineup.plugins();
        let mut mods = plugins.iter().filter(|plugin| plugin.is_mod()).peekable();
        let gates: usize = lineup.hooks().iter().map(|hook| hook.gates().count()).sum();
        let instances = plugins.iter().map(instances).sum::<usize>() + INSTANCES_OF_A_GATE * gates;
        if mods.peek().is_none() {
            Self::Direct
        } else if mods.any(Plugin::is_script) || instances > MAX_INSTANCES {
            Self::Probed
        } else {
            self
        }
    }
}

/// At most how many instances a plugin adds to a direct weave: itself, its imports, links and parts.
fn instances(plugin: &Plugin) -> usize {
    let parts = 2 * PARTS.iter().filter_map(|part| plugin.export(part)).count();
    if plugin.is_mechanic() {
        2 + 2 * plugin.imports().count() + parts
    } else {
        1 + plugin.imports().filter(|name| is_of_host(name)).count() + plugin.manifest().hooks.len() + parts
    }
}

/// The name of a plugin's own copy of one of the contract's interfaces. `slot` counts within the
/// woven component, not the lineup, so that the component serves in any lineup.
pub(crate) fn own_name(slot: usize, interface: &str) -> String {
    format!("plugin{slot}-{}", short_name(interface))
}

/// In a probed weave, the name under which a plugin exports its link of a chain: a mod's part in a
/// hook, or a mechanic's vanilla end.
pub(crate) fn link_name(hook: usize) -> String {
    format!("hook{hook}")
}

/// In a probed weave, the name under which a plugin imports the probe before the next in line.
pub(crate) fn probe_name(hook: usize) -> String {
    format!("probe{hook}")
}

/// The name under which a gate imports the host's answer for the mod at this position of a chain.
pub(crate) fn gate_name(hook: usize, position: usize) -> String {
    format!("hook{hook}-gate{position}")
}

/// Composes the plugins at these indices of the lineup.
pub(crate) fn compose(lineup: &Lineup, indices: &[usize], weave: Weave) -> Result<Vec<u8>> {
    let graph = CompositionGraph::new();
    let mut loom = Loom {
        lineup,
        indices,
        weave,
        graph,
        next: HashMap::new(),
        gates: HashMap::new(),
        imports: HashMap::new(),
    };
    let packages =
        indices.iter().map(|&index| Ok((index, loom.register(index)?))).collect::<Result<Vec<_>>>()?;
    let (mechanics, others) =
        packages.split_at(packages.partition_point(|(index, _)| *index < lineup.mechanics()));

    // An instance needs what it calls to exist already, so the chains are built from their ends.
    for &(index, package) in mechanics {
        let has_mods = lineup.hooks().iter().any(|hook| hook.mechanic == index && !hook.mods.is_empty());
        if has_mods || weave == Weave::Probed {
            let vanilla = loom.instantiate(index, package, false)?;
            loom.link(vanilla, index, |hook| hook.mechanic == index)?;
        }
    }
    for &(index, package) in others.iter().rev().chain(mechanics) {
        let instance = loom.instantiate(index, package, weave == Weave::Probed)?;
        loom.link(instance, index, |hook| hook.mods.contains(&index))?;
        for interface in PARTS.iter().filter_map(|part| lineup.plugins()[index].export(part)) {
            let export = loom.graph.alias_instance_export(instance, interface)?;
            let name = loom.own_name(index, interface);
            loom.graph.export(export, name)?;
        }
    }
    Ok(loom.graph.encode(EncodeOptions { validate: false, ..EncodeOptions::default() })?)
}

struct Loom<'a> {
    lineup: &'a Lineup,
    indices: &'a [usize],
    weave: Weave,
    graph: CompositionGraph,
    /// For each hook, what the next instance to be made calls.
    next: HashMap<usize, NodeId>,
    /// For each hook that needs any.
    gates: HashMap<usize, PackageId>,
    imports: HashMap<String, NodeId>,
}

impl<'a> Loom<'a> {
    fn plugin(&self, index: usize) -> &'a Plugin {
        &self.lineup.plugins()[index]
    }

    fn own_name(&self, index: usize, interface: &str) -> String {
        own_name(self.indices.partition_point(|&earlier| earlier < index), interface)
    }

    fn register(&mut self, index: usize) -> Result<PackageId> {
        let plugin = self.plugin(index);
        let package =
            Package::from_bytes(&format!("plugin:{index}"), None, plugin.bytes(), self.graph.types_mut());
        let package = package.with_context(|| {
            format!("the plugin `{}` in {} is not a valid component", plugin.id(), plugin.origin())
        })?;
        Ok(self.graph.register_package(package)?)
    }

    /// Imports that are left unwired hold only types, or are hooks that must not be called.
    fn instantiate(&mut self, index: usize, package: PackageId, is_probed: bool) -> Result<NodeId> {
        let plugin = self.plugin(index);
        let instance = self.graph.instantiate(package);
        for (name, kind) in self.graph.types()[self.graph[package].ty()].imports.clone() {
            let has_functions = match kind {
                ItemKind::Instance(id) => {
                    self.graph.types()[id].exports.values().any(|item| !matches!(item, ItemKind::Type(_)))
                }
                other => !matches!(other, ItemKind::Type(_)),
            };
            // The SDK imports every hook, and each that is wired costs an adapter to compile.
            let is_used = |hook: &Hook| hook.mechanic == index || hook.mods.contains(&index);
            let is_named = |interface: &str| are_semver_compatible(interface, &name);
            let hook = self.lineup.hooks().iter().position(|hook| is_named(&hook.interface) && is_used(hook));
            let next = match hook {
                Some(hook) if is_probed => Some(self.import(probe_name(hook), kind)?),
                Some(hook) => self.next.get(&hook).copied(),
                None => None,
            };
            let argument = match next {
                Some(next) => next,
                None if is_of_host(&name) && has_functions => {
                    self.import(self.own_name(index, &name), kind)?
                }
                None if !has_functions || plugin.hooks().chain(self.offered()).any(is_named) => {
                    continue;
                }
                None => bail!("the plugin `{}` imports `{name}`, which nothing here offers", plugin.id()),
            };
            self.graph.set_instantiation_argument(instance, &name, argument).with_context(|| {
                format!(
                    "the plugin `{}` was built against another form of `{name}`; build it again",
                    plugin.id()
                )
            })?;
        }
        Ok(instance)
    }

    fn offered(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.lineup.hooks().iter().map(|hook| hook.interface.as_str())
    }

    /// Makes an instance the next in line for the hooks that it serves.
    fn link(&mut self, instance: NodeId, index: usize, serves: impl Fn(&Hook) -> bool) -> Result<()> {
        for (number, hook) in self.lineup.hooks().iter().enumerate().filter(|(_, hook)| serves(hook)) {
            let interface = self.plugin(index).hook_like(&hook.interface).unwrap_or(&hook.interface);
            let mut link = self.graph.alias_instance_export(instance, interface)?;
            if self.weave == Weave::Probed {
                self.graph.export(link, link_name(number))?;
                continue;
            }
            if let Some(position) = hook.gates().find(|&position| hook.mods[position] == index) {
                link = self.gate(number, position, link).with_context(|| {
                    let [id, mechanic] = [index, hook.mechanic].map(|index| self.plugin(index).id());
                    format!("cannot narrow the hook `{}` of `{mechanic}` for `{id}`", hook.name())
                })?;
            }
            self.next.insert(number, link);
        }
        Ok(())
    }

    /// Puts a gate before a mod's link, and gives the gate's.
    fn gate(&mut self, number: usize, position: usize, link: NodeId) -> Result<NodeId> {
        let hook = &self.lineup.hooks()[number];
        if !self.gates.contains_key(&number) {
            let bytes = gate::build(self.plugin(hook.mechanic), hook)?;
            let package =
                Package::from_bytes(&format!("gate:{number}"), None, bytes, self.graph.types_mut())?;
            self.gates.insert(number, self.graph.register_package(package)?);
        }
        let package = self.gates[&number];
        let admits = self.graph.types()[self.graph[package].ty()].imports[gate::ADMITS];
        let admits = self.graph.import(gate_name(number, position), admits)?;
        let skip = self.next[&number];
        let instance = self.graph.instantiate(package);
        for (name, argument) in [(&*hook.interface, link), (gate::SKIP, skip), (gate::ADMITS, admits)] {
            self.graph.set_instantiation_argument(instance, name, argument)?;
        }
        Ok(self.graph.alias_instance_export(instance, &hook.interface)?)
    }

    /// Imports an interface under a name of our own. Without its id it is not merged with its like.
    fn import(&mut self, name: String, kind: ItemKind) -> Result<NodeId> {
        if let Some(&known) = self.imports.get(&name) {
            return Ok(known);
        }
        let ItemKind::Instance(id) = kind else { bail!("`{name}` is not an interface") };
        let mut interface = self.graph.types()[id].clone();
        interface.id = None;
        let copy = self.graph.types_mut().add_interface(interface);
        let node = self.graph.import(&name, ItemKind::Instance(copy))?;
        self.imports.insert(name, node);
        Ok(node)
    }
}
