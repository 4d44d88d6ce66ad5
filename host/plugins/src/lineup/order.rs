//! The order of mods and observers.

use crate::Plugin;
use petgraph::Direction::Incoming;
use petgraph::algo::tarjan_scc;
use petgraph::graph::{DiGraph, NodeIndex};

/// A topological sort by `before` and `after`, with ties broken by id. Fails with a message for each cycle.
pub(super) fn sort(mut plugins: Vec<Plugin>) -> Result<Vec<Plugin>, Vec<String>> {
    plugins.sort_by(|a, b| a.id().cmp(b.id()));
    let names =
        |ids: &[String], plugin: &Plugin| ids.iter().any(|id| plugin.manifest().version_as(id).is_some());
    let mut graph = DiGraph::<&Plugin, String>::new();
    let nodes: Vec<_> = plugins.iter().map(|plugin| graph.add_node(plugin)).collect();
    for (&a, &b) in nodes.iter().flat_map(|a| nodes.iter().filter(move |b| a != *b).map(move |b| (a, b))) {
        let (first, second) = (graph[a], graph[b]);
        if names(&first.manifest().before, second) {
            graph.add_edge(a, b, format!("`{}` is before `{}`", first.id(), second.id()));
        }
        if names(&second.manifest().after, first) {
            graph.add_edge(a, b, format!("`{}` is after `{}`", second.id(), first.id()));
        }
    }

    let describe = |cycle: Vec<NodeIndex>| {
        let edges = graph
            .raw_edges()
            .iter()
            .filter(|edge| cycle.contains(&edge.source()) && cycle.contains(&edge.target()));
        let wishes: Vec<_> = edges.map(|edge| edge.weight.as_str()).collect();
        format!(
            "the order has a cycle: {}; drop one of these from its manifest, or leave one of the mods out",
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
