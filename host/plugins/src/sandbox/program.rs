//! A lineup, compiled and ready to be instantiated many times.

use super::state::State;
use super::{hooks, imports, probes};
use crate::engine::{engine, new_cache_key};
use crate::weave::{self, PARTS, Weave};
use crate::{Backend, Lineup, cache};
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use wasmtime::Engine;
use wasmtime::component::{Component, ComponentExportIndex, InstancePre, Linker};

/// The functions that a plugin may export, each with the index of its interface in [`PARTS`].
const ENTRIES: [(usize, &str); 6] =
    [(0, "start"), (0, "act"), (0, "save"), (0, "report"), (1, "advance"), (2, "observe")];

/// A function that the host calls.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    Start,
    Act,
    Save,
    Report,
    Advance,
    Observe,
}

/// Compiled plugins.
pub struct Program {
    pub(super) lineup: Lineup,
    pub(super) engine: &'static Engine,
    pub(super) weave: Weave,
    /// The mechanics with their mods, then each observer alone, so that it is compiled only once.
    /// In a probed weave, every plugin alone and in order.
    pub(super) units: Vec<Unit>,
    /// For each plugin: its unit, and where each [`Entry`] is.
    pub(super) entries: Vec<(usize, [Option<ComponentExportIndex>; 6])>,
}

pub(super) struct Unit {
    pub pre: InstancePre<State>,
    /// Each plugin's index in the lineup, and where its bytes lie in the woven component.
    pub spans: Vec<(usize, Range<usize>)>,
}

/// As [`Unit::spans`], by slot in the component instead of index.
type Spans = Vec<(usize, Range<usize>)>;

#[derive(Serialize, Deserialize)]
struct Cached<'a> {
    spans: Spans,
    code: &'a [u8],
}

impl Program {
    /// Weaves and compiles a lineup, or takes it from the cache.
    pub fn new(lineup: Lineup, weave: Weave, backend: Backend) -> Result<Self> {
        let engine = engine(backend)?;
        let plugins = lineup.plugins();
        let weave = weave.fitted_to(&lineup);
        let is_chained = |index: usize| plugins[index].is_mechanic() || plugins[index].is_mod();
        let is_woven = |&index: &usize| weave == Weave::Direct && is_chained(index);
        let (woven, alone): (Vec<_>, Vec<_>) = (0..plugins.len()).partition(is_woven);
        let groups = [woven].into_iter().chain(alone.into_iter().map(|index| vec![index]));
        let groups: Vec<_> = groups.filter(|indices| !indices.is_empty()).collect();
        let compiled = groups.iter().map(|indices| {
            compile(engine, &lineup, indices, if is_chained(indices[0]) { weave } else { Weave::Direct })
        });
        let (components, spans): (Vec<_>, Vec<Spans>) = compiled.collect::<Result<_>>()?;

        let mut entries = vec![(0, [None; 6]); plugins.len()];
        let mut units = Vec::new();
        for ((indices, component), spans) in groups.into_iter().zip(&components).zip(spans) {
            let mut linker = Linker::new(engine);
            if weave == Weave::Probed {
                probes::define(&mut linker, &lineup, indices[0], &components)?;
            }
            let spans = spans.into_iter().map(|(slot, span)| (indices[slot], span)).collect();
            let unit = Unit { pre: link(linker, &lineup, &indices, component)?, spans };
            for (slot, index) in indices.into_iter().enumerate() {
                let find = |(part, name): (usize, &str)| {
                    let interface = component.get_export_index(None, weave::own_name(slot, PARTS[part]))?;
                    component.get_export_index(Some(&interface), name)
                };
                entries[index] = (units.len(), ENTRIES.map(find));
            }
            units.push(unit);
        }
        Ok(Self { lineup, engine, weave, units, entries })
    }

    /// The plugins in order.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }
}

fn ids(lineup: &Lineup, indices: &[usize]) -> String {
    let ids: Vec<_> = indices.iter().map(|&index| lineup.plugins()[index].id()).collect();
    format!("`{}`", ids.join("`, `"))
}

fn compile(engine: &Engine, lineup: &Lineup, indices: &[usize], weave: Weave) -> Result<(Component, Spans)> {
    let key = cache_key(engine, lineup, indices, weave);
    let cached = cache::load(key, |bytes| {
        let Cached { spans, code } = postcard::from_bytes(bytes).ok()?;
        // SAFETY: `serialize` wrote these bytes into the user's own cache folder, and their checksum holds.
        Some((unsafe { Component::deserialize(engine, code) }.ok()?, spans))
    });
    if let Some(found) = cached {
        return Ok(found);
    }
    let ids = ids(lineup, indices);
    // wac-graph panics on some valid but odd components.
    let woven = catch_unwind(AssertUnwindSafe(|| weave::compose(lineup, indices, weave)));
    let woven =
        woven.map_err(|_| anyhow!("cannot weave {ids}; build them again with `tickloom mod build`"))??;
    if lineup.plugins()[indices[0]].is_script() {
        tracing::warn!("compiling {ids} and its interpreter, which takes a while; the result is kept");
    } else {
        tracing::info!("compiling {ids}");
    }
    let component = Component::new(engine, &woven).map_err(anyhow::Error::from);
    let component = component.with_context(|| format!("cannot compile {ids}"))?;
    let spans = spans(lineup, indices, &woven);
    cache::store(key, &postcard::to_stdvec(&Cached { spans: spans.clone(), code: &component.serialize()? })?);
    Ok((component, spans))
}

fn link(
    mut linker: Linker<State>,
    lineup: &Lineup,
    indices: &[usize],
    component: &Component,
) -> Result<InstancePre<State>> {
    for (slot, &index) in indices.iter().enumerate() {
        imports::define(&mut linker, slot, index, &lineup.plugins()[index])?;
        hooks::define(&mut linker, slot, index, lineup)?;
    }
    for hook in lineup.hooks() {
        let name = hook.name().to_owned();
        linker.instance(&hook.interface)?.func_new("call", move |_, _, _, _| {
            wasmtime::bail!(
                "called the next in line of `{name}`, which its manifest does not list under `hooks`"
            )
        })?;
    }
    linker.define_unknown_imports_as_traps(component)?;
    linker.instantiate_pre(component).map_err(anyhow::Error::from).with_context(|| {
        format!(
            "one of {} was built against another form of the contract; build it again",
            ids(lineup, indices)
        )
    })
}

fn cache_key(engine: &Engine, lineup: &Lineup, indices: &[usize], weave: Weave) -> blake3::Hash {
    let mut hasher = new_cache_key(engine);
    hasher.update(include_bytes!("../weave.rs")).update(include_bytes!("../gate.rs")).update(&[weave as u8]);
    for &index in indices {
        hasher.update(lineup.plugins()[index].hash().as_bytes());
    }
    if weave == Weave::Probed {
        lineup.hooks().iter().for_each(|hook| _ = hasher.update(hook.interface.as_bytes()));
    }
    for (hook_index, hook) in lineup.hooks().iter().enumerate() {
        if weave == Weave::Direct && indices.contains(&hook.mechanic) {
            hook.gates()
                .for_each(|position| _ = hasher.update(weave::gate_name(hook_index, position).as_bytes()));
        }
    }
    hasher.finalize()
}

fn spans(lineup: &Lineup, indices: &[usize], woven: &[u8]) -> Spans {
    let nested = wasmparser::Parser::new(0).parse_all(woven).filter_map(|payload| match payload {
        Ok(wasmparser::Payload::ComponentSection { unchecked_range, .. }) => Some(unchecked_range),
        _ => None,
    });
    let owner = |range: &Range<usize>| {
        indices.iter().position(|&index| woven.get(range.clone()) == Some(lineup.plugins()[index].bytes()))
    };
    nested.filter_map(|range| Some((owner(&range)?, range))).collect()
}
