//! The host's side of `tickloom:world/hooks`: which subjects each mod wants, and refusals of their answers.

use super::broken::{BadAnswer, Broken};
use super::state::{CALL_FUEL, State, charge};
use super::wit;
use crate::Lineup;
use crate::weave::{gate_name, own_name};
use anyhow::{Result, anyhow};
use std::sync::Arc;
use wasmtime::StoreContextMut;
use wasmtime::component::Linker;

/// For each subject and each mod that it is held against, besides the bytes of its name.
const SUBJECT_FUEL: usize = 100;

/// Gives a plugin its copy of the interface, and the gates of its hooks their answers.
pub(super) fn define(linker: &mut Linker<State>, slot: usize, caller: usize, lineup: &Lineup) -> Result<()> {
    for (index, hook) in lineup.hooks().iter().enumerate().filter(|(_, hook)| hook.mechanic == caller) {
        let is_in_argument = hook.subject_field.is_some();
        for position in hook.gates() {
            linker.root().func_wrap(&gate_name(index, position), move |store, (subject,): (u32,)| {
                Ok((store.data().subjects.admits(index, position, is_in_argument.then_some(subject)),))
            })?;
        }
    }

    let mut instance = linker.instance(&own_name(slot, "hooks"))?;
    let lineup = Arc::new(lineup.clone());
    let shared = lineup.clone();
    instance.func_wrap("narrow", move |mut store, (hook, subjects): (String, Vec<wit::Subject>)| {
        let index = own_hook(&shared, caller, &hook)?;
        let chain = &shared.hooks()[index];
        let bytes: usize = subjects.iter().map(|subject| subject.name.len()).sum();
        let lookups =
            subjects.len() * (1 + chain.mods.len()) + chain.subjects.iter().map(Vec::len).sum::<usize>();
        charge(&mut store, CALL_FUEL + (bytes + SUBJECT_FUEL * lookups) as u64)?;
        Ok((store.data_mut().subjects.narrow(&shared, index, &subjects),))
    })?;
    instance.func_wrap("select", |mut store: StoreContextMut<State>, (id,): (u32,)| {
        store.data_mut().subjects.selected = id;
        charge(&mut store, CALL_FUEL)
    })?;
    instance.func_wrap("refuse", move |_, (hook, message): (String, String)| -> wasmtime::Result<()> {
        Err(BadAnswer { hook: own_hook(&lineup, caller, &hook)?, message }.into())
    })?;
    Ok(())
}

fn own_hook(lineup: &Lineup, caller: usize, name: &str) -> Result<usize, Broken> {
    let index = lineup.hooks().iter().position(|hook| hook.mechanic == caller && hook.name() == name);
    index.ok_or_else(|| Broken {
        caller: Some(caller),
        error: anyhow!("`{name:.100}` is not a hook that it offers"),
    })
}
