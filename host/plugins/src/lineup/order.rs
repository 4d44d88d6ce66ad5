//! The order of mods and observers.

use crate::Plugin;
use petgraph::Direction::Incoming;
use petgraph::algo::tarjan_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use tickloom_manifest::HookUse;

/// A topological sort by `order`, `before`, `after` and `replaces`, with ties broken by id. Fails with a message for each cycle.
pub(super) fn sort(mut plugins: Vec<Plugin>, order: &[&str]) -> Result<Vec<Plugin>, Vec<String>> {
    plugins.sort_by(|a, b| a.id().cmp(b.id()));
    let names =
        |ids: &[String], plugin: &Plugin| ids.iter().any(|id| plugin.manifest().version_as(id).is_some());
    let mut graph = DiGraph::<&Plugin, String>::new();
    let nodes: Vec<_> = plugins.iter().map(|plugin| graph.add_node(plugin)).collect();
    for (&a, &b) in nodes.iter().flat_map(|a| nodes.iter().filter(move |b| a != *b).map(move |b| (a, b))) {
        let (first, second) = (graph[a], graph[b]);
        let mut add = |wish: String| _ = graph.add_edge(a, b, wish);
        let ids = (first.id(), second.id());
        let place = |plugin: &Plugin| order.iter().position(|id| plugin.manifest().version_as(id).is_some());
        if let (Some(one), Some(other)) = (place(first), place(second)) {
            if one < other {
                add(format!("the scenario's `order` has `{}` before `{}`", ids.0, ids.1));
            }
        } else {
            if names(&first.manifest().before, second) {
                add(format!("`{}` is before `{}`", ids.0, ids.1));
            }
            if names(&second.manifest().after, first) {
                add(format!("`{}` is after `{}`", ids.1, ids.0));
            }
        }
        if let Some(hook) = cut_off(second, first) {
            add(format!("`{}` replaces `{hook}`, and so must come after `{}`, which uses it", ids.1, ids.0));
        }
    }

    let describe = |cycle: Vec<NodeIndex>| {
        let edges = graph
            .raw_edges()
            .iter()
            .filter(|edge| cycle.contains(&edge.source()) && cycle.contains(&edge.target()));
        let wishes: Vec<_> = edges.map(|edge| edge.weight.as_str()).collect();
        format!(
            "the order has a cycle: {}; drop one of these, or leave one of the mods out",
            wishes.join(", ")
        )
    };
    let cycles: Vec<_> =
        tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1).map(describe).collect();
    if !cycles.is_empty() {
        return Err(cycles);
    }

    let (mut waiting, mut sorted) = (nodes, Vec::new());
    let is_free = |node, waiting: &[NodeIndex]| {
        !graph.neighbors_directed(node, Incoming).any(|earlier| waiting.contains(&earlier))
    };
    while let Some(next) = waiting.iter().position(|&node| is_free(node, &waiting)) {
        sorted.push(graph[waiting.remove(next)].clone());
    }
    Ok(sorted)
}

/// A hook in which the other would never be called if it came after the first. Two that both replace it clash.
fn cut_off<'a>(replacer: &'a Plugin, other: &Plugin) -> Option<&'a HookUse> {
    replacer.manifest().replaces.iter().find(|replaced| {
        let overlaps = |uses: &[HookUse]| uses.iter().any(|used| used.overlaps(replaced));
        // One that is narrowed replaces no more than it is called for.
        let is_called_for = |used: &HookUse| replacer.manifest().hooks.iter().any(|own| own.overlaps(used));
        let is_same_hook = replacer.hook(&replaced.name).and_then(|hook| other.hook_like(hook)).is_some();
        is_same_hook
            && other.manifest().hooks.iter().any(|used| used.overlaps(replaced) && is_called_for(used))
            && !overlaps(&other.manifest().replaces)
    })
}
