//! In a probed weave the host stands before each link of a chain. It counts the link's calls and
//! fuel, and records how a mod's answer differs from that of the next in line.

use super::State;
use crate::Lineup;
use crate::weave::{link_name, probe_name};
use anyhow::Result;
use std::collections::BTreeMap;
use wasmtime::StoreContextMut;
use wasmtime::component::types::ComponentItem;
use wasmtime::component::{Component, ComponentExportIndex, Instance, Linker, Val};

/// What one link of a chain has cost.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct HookCost {
    /// The mod's id, or the mechanic's for the vanilla end.
    pub plugin: String,
    /// The hook's name.
    pub hook: String,
    /// How often it was called.
    pub calls: u64,
    /// The fuel that it used, without that of the next in line.
    pub fuel: u64,
}

#[derive(Default)]
pub(crate) struct Probes {
    /// One for each plugin.
    pub instances: Vec<Instance>,
    /// For each call in progress: its own last call of the next in line, and the fuel of all such.
    stack: Vec<(Option<Passed>, u64)>,
    /// By hook and plugin.
    tallies: BTreeMap<(usize, usize), Tally>,
}

struct Passed {
    parameters: Vec<Val>,
    results: Vec<Val>,
}

#[derive(Default)]
struct Tally {
    calls: u64,
    fuel: u64,
    recorded_tick: Option<u64>,
}

struct Link {
    number: usize,
    hook: String,
    index: usize,
    /// A mod's position in the chain; `None` for the vanilla end.
    position: Option<usize>,
    /// Whether calls for other subjects go past it.
    is_gated: bool,
    callee: ComponentExportIndex,
}

impl Probes {
    pub fn costs(&self, lineup: &Lineup) -> Vec<HookCost> {
        let cost = |(&(hook, index), tally): (&(usize, usize), &Tally)| HookCost {
            plugin: lineup.plugins()[index].id().to_owned(),
            hook: lineup.hooks()[hook].name().to_owned(),
            calls: tally.calls,
            fuel: tally.fuel,
        };
        self.tallies.iter().map(cost).collect()
    }
}

/// Gives the plugin at `caller` the next in line of each hook. `components` has one for each plugin.
pub(crate) fn define(
    linker: &mut Linker<State>,
    lineup: &Lineup,
    caller: usize,
    components: &[Component],
) -> Result<()> {
    for (number, hook) in lineup.hooks().iter().enumerate() {
        let Some((ComponentItem::ComponentInstance(interface), _)) =
            components[hook.mechanic].get_export(None, link_name(number))
        else {
            continue;
        };
        let mut instance = linker.instance(&probe_name(number))?;
        let exports = interface.exports(components[hook.mechanic].engine());
        for (function, _) in exports.filter(|(_, item)| matches!(item.ty, ComponentItem::ComponentFunc(_))) {
            let mods = hook.mods.iter().enumerate().filter(|(_, index)| **index > caller);
            let rest = mods.map(|(position, &index)| (Some(position), index)).chain([(None, hook.mechanic)]);
            let link = |(position, index): (Option<usize>, usize)| {
                let export = components[index].get_export_index(None, link_name(number))?;
                let callee = components[index].get_export_index(Some(&export), function)?;
                let is_gated = position.is_some_and(|position| hook.needs_gate(position));
                Some(Link { number, hook: hook.name().to_owned(), index, position, is_gated, callee })
            };
            let Some(links) = rest.map(link).collect::<Option<Vec<_>>>() else { continue };
            let field = hook.subject_field.clone();
            instance.func_new(function, move |store, signature, parameters, results| {
                let subject = field.as_deref().map(|field| subject(parameters, field)).transpose()?;
                let admits = |position| store.data().subjects.admits(number, position, subject);
                let link = links.iter().find(|link| !link.is_gated || link.position.is_some_and(admits));
                let names: Vec<_> = signature.params().map(|(name, _)| name).collect();
                link.expect("the vanilla end takes every call").call(store, &names, parameters, results)
            })?;
        }
    }
    Ok(())
}

fn subject(parameters: &[Val], field: &str) -> wasmtime::Result<u32> {
    if let [Val::Record(fields), ..] = parameters
        && let Some((_, Val::U32(id))) = fields.iter().find(|(name, _)| name == field)
    {
        return Ok(*id);
    }
    wasmtime::bail!(
        "the hook's first argument has no field `{field}` of type u32; mend `subjects` in the mechanic's manifest"
    )
}

impl Link {
    fn call(
        &self,
        mut store: StoreContextMut<State>,
        names: &[&str],
        parameters: &[Val],
        results: &mut [Val],
    ) -> wasmtime::Result<()> {
        let instance = store.data().probes.instances.get(self.index).copied();
        let callee = instance.and_then(|instance| instance.get_func(&mut store, self.callee));
        let callee = callee.ok_or_else(|| wasmtime::format_err!("called a hook before the run began"))?;
        let fuel_before = store.get_fuel()?;
        store.data_mut().probes.stack.push((None, 0));
        callee.call(&mut store, parameters, results)?;
        let fuel = fuel_before - store.get_fuel()?;

        let State { probes, stage, .. } = store.data_mut();
        let (passed, fuel_passed_on) = probes.stack.pop().unwrap_or_default();
        if let Some(outer) = probes.stack.last_mut() {
            *outer =
                (Some(Passed { parameters: parameters.to_vec(), results: results.to_vec() }), outer.1 + fuel);
        }
        let tally = probes.tallies.entry((self.number, self.index)).or_default();
        tally.calls += 1;
        tally.fuel += fuel - fuel_passed_on;
        if self.position.is_some()
            && stage.recording().everything
            && tally.recorded_tick != Some(stage.tick())
            && let Some(change) = change(names, parameters, results, passed.as_ref())
        {
            tally.recorded_tick = Some(stage.tick());
            stage.record_hook(self.index, &self.hook, change);
        }
        Ok(())
    }
}

/// How a mod's part in a call differs from passing it on untouched.
fn change(names: &[&str], parameters: &[Val], results: &[Val], passed: Option<&Passed>) -> Option<String> {
    let Some(passed) = passed else {
        return Some("answered by itself, without calling the next in line".to_owned());
    };
    let argument = names
        .iter()
        .zip(parameters)
        .zip(&passed.parameters)
        .find_map(|((name, given), sent)| difference(name, given, sent));
    let result =
        || passed.results.iter().zip(results).find_map(|(got, returned)| difference("result", got, returned));
    argument
        .map(|what| format!("changed the argument {what}"))
        .or_else(|| result().map(|what| format!("changed the {what}")))
}

/// The first field in which two values differ.
fn difference(path: &str, before: &Val, after: &Val) -> Option<String> {
    match (before, after) {
        _ if before == after => None,
        (Val::Record(before), Val::Record(after)) => before
            .iter()
            .zip(after)
            .find_map(|((name, before), (_, after))| difference(&format!("{path}.{name}"), before, after)),
        _ => Some(match (scalar(before), scalar(after)) {
            (Some(before), Some(after)) => format!("{path} from {before} to {after}"),
            _ => path.to_owned(),
        }),
    }
}

fn scalar(value: &Val) -> Option<String> {
    macro_rules! shown {
        ($($variant:ident),*) => {
            match value {
                $(Val::$variant(value) => Some(value.to_string()),)*
                Val::Option(value) => value.as_deref().map_or(Some("none".to_owned()), scalar),
                _ => None,
            }
        };
    }
    shown!(Bool, S8, U8, S16, U16, S32, U32, S64, U64, Float32, Float64, Enum)
}
