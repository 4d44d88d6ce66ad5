//! In a probed weave the host stands before each link of a chain. It counts the link's calls and
//! fuel, and records how a mod's answer differs from that of the next in line.

use super::changes::{Call, describe};
use super::costs::Frame;
use super::state::State;
use crate::Lineup;
use crate::weave::{link_name, probe_name};
use anyhow::Result;
use tickloom_stage::Mute;
use wasmtime::component::types::ComponentItem;
use wasmtime::component::{Component, ComponentExportIndex, Linker, Val};
use wasmtime::{AsContextMut, StoreContextMut};

/// A mod may try a hook many times to learn something, and pass the real call on among them.
const MAX_PASSED: usize = 64;

struct Link {
    number: usize,
    hook: String,
    plugin: String,
    index: usize,
    /// A mod's position in the chain; `None` for the vanilla end.
    position: Option<usize>,
    /// Whether calls for other subjects go past it.
    is_gated: bool,
    callee: ComponentExportIndex,
}

/// Gives the plugin at `caller` the next in line of each hook. `components` has one for each plugin.
pub(super) fn define(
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
                Some(Link {
                    number,
                    hook: hook.name().to_owned(),
                    plugin: lineup.plugins()[index].id().to_owned(),
                    index,
                    position,
                    is_gated,
                    callee,
                })
            };
            let Some(links) = rest.map(link).collect::<Option<Vec<_>>>() else { continue };
            let field = hook.subject_field.clone();
            instance.func_new(function, move |store, signature, parameters, results| {
                let names = || signature.params().map(|(name, _)| name.to_owned()).collect();
                call_first(store, &links, field.as_deref(), &names, parameters, results)
            })?;
        }
    }
    Ok(())
}

/// Calls the first of these links that the call is meant for.
fn call_first(
    mut store: StoreContextMut<State>,
    links: &[Link],
    subject_field: Option<&str>,
    names: &dyn Fn() -> Vec<String>,
    parameters: &[Val],
    results: &mut [Val],
) -> wasmtime::Result<()> {
    let subject = subject_field.map(|field| subject(parameters, field)).transpose()?;
    let State { probes, stage, subjects, .. } = store.data();
    let is_meant = |link: &Link| {
        !link.is_gated
            || link.position.is_some_and(|position| subjects.admits(link.number, position, subject))
    };
    let first = links.iter().position(is_meant).expect("the vanilla end takes every call");
    let link = &links[first];
    let made =
        probes.stack.last().filter(|outer| outer.hook == link.number).and_then(|outer| outer.made.as_ref());
    if let Some(made) = made.filter(|made| made.parameters == parameters) {
        results.clone_from_slice(&made.results);
        return Ok(());
    }
    let is_for_link =
        |mute: &Mute| mute.from <= stage.tick() && mute.plugin == link.plugin && mute.hook == link.hook;
    if !stage.config().mutes.iter().any(is_for_link) {
        return link.call(store, names, parameters, results, None);
    }
    // A muted mod is still called, since its other hooks may need what it sees here.
    call_first(store.as_context_mut(), &links[first + 1..], subject_field, names, parameters, results)?;
    let made = Call { parameters: parameters.to_vec(), results: results.to_vec() };
    link.call(store, names, parameters, &mut made.results.clone(), Some(made))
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
        names: &dyn Fn() -> Vec<String>,
        parameters: &[Val],
        results: &mut [Val],
        made: Option<Call>,
    ) -> wasmtime::Result<()> {
        let instance = store.data().probes.instances.get(self.index).copied();
        let callee = instance.and_then(|instance| instance.get_func(&mut store, self.callee));
        let callee = callee.ok_or_else(|| wasmtime::format_err!("called a hook before the run began"))?;
        let fuel_before = store.get_fuel()?;
        let key = (self.number, self.index);
        let State { probes, stage, .. } = store.data_mut();
        let is_watched = self.position.is_some()
            && made.is_none()
            && stage.recording().everything
            && probes.tallies.get(&key).is_none_or(|tally| tally.recorded_tick != Some(stage.tick()));
        probes.stack.push(Frame {
            hook: self.number,
            is_watched,
            passed: Vec::new(),
            made,
            fuel_passed_on: 0,
        });
        callee.call(&mut store, parameters, results)?;
        let fuel = fuel_before - store.get_fuel()?;

        let State { probes, stage, .. } = store.data_mut();
        let frame = probes.stack.pop().expect("it was pushed above");
        if let Some(outer) = probes.stack.last_mut() {
            outer.fuel_passed_on += fuel;
            if outer.is_watched && outer.hook == self.number && outer.passed.len() < MAX_PASSED {
                outer.passed.push(Call { parameters: parameters.to_vec(), results: results.to_vec() });
            }
        }
        let tally = probes.tallies.entry(key).or_default();
        tally.calls += 1;
        tally.fuel += fuel - frame.fuel_passed_on;
        if is_watched && let Some(change) = describe(names, parameters, results, &frame.passed) {
            tally.recorded_tick = Some(stage.tick());
            stage.record_hook(self.index, &self.hook, change);
        }
        Ok(())
    }
}
