//! The host's side of `tickloom:world/hooks`: which subjects each mod wants, and refusals of their answers.

use super::imports::{CALL_FUEL, charge};
use super::{Broken, State, wit};
use crate::weave::{gate_name, own_name};
use crate::{Hook, Lineup};
use anyhow::{Result, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use tickloom_manifest::text::suggest;
use wasmtime::StoreContextMut;
use wasmtime::component::Linker;

/// For each subject and each mod that it is held against, besides the bytes of its name.
const SUBJECT_FUEL: usize = 100;

/// What the mechanics have said of their hooks' subjects.
#[derive(Default)]
pub(crate) struct Subjects {
    /// The ids that a narrowed mod wants, by its hook and its position in the chain.
    wanted: BTreeMap<(usize, usize), BTreeSet<u32>>,
    selected: u32,
}

/// A mechanic's refusal of what the mods on a hook gave.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct BadAnswer {
    /// Its index among the lineup's hooks.
    pub hook: usize,
    pub message: String,
}

impl Subjects {
    /// Whether a mod is called for the subject in the argument, or else for the selected one. A mechanic
    /// that has given no subjects decides for all its mods together.
    pub fn admits(&self, hook: usize, position: usize, in_argument: Option<u32>) -> bool {
        let subject = in_argument.unwrap_or(self.selected);
        self.wanted.get(&(hook, position)).is_none_or(|wanted| wanted.contains(&subject))
    }

    fn narrow(
        &mut self,
        lineup: &Lineup,
        index: usize,
        subjects: &[wit::Subject],
    ) -> Result<wit::Narrowing, String> {
        let hook = &lineup.hooks()[index];
        let ids: BTreeMap<_, _> = subjects.iter().map(|subject| (&subject.name, subject.id)).collect();
        for (position, names) in hook.subjects.iter().enumerate().filter(|(_, names)| !names.is_empty()) {
            let id = lineup.plugins()[hook.mods[position]].id();
            let wanted = names
                .iter()
                .map(|name| ids.get(name).copied().ok_or_else(|| unknown(id, hook, name, subjects)));
            self.wanted.insert((index, position), wanted.collect::<Result<_, _>>()?);
        }
        let is_wanted = |subject: &wit::Subject| {
            (0..hook.mods.len()).any(|position| self.admits(index, position, Some(subject.id)))
        };
        let must_select = hook.subject_field.is_none() && hook.gates().next().is_some();
        Ok(wit::Narrowing { wanted: subjects.iter().map(is_wanted).collect(), must_select })
    }
}

fn unknown(id: &str, hook: &Hook, name: &str, subjects: &[wit::Subject]) -> String {
    let hook = hook.name();
    let cause = if subjects.is_empty() {
        format!("`{hook}` cannot be narrowed; list it as `{hook}`")
    } else {
        let hint = suggest(name, subjects.iter().map(|subject| &subject.name));
        format!("`{hook}` is never called for a `{name}`; {hint}")
    };
    format!("the manifest of `{id}` lists the hook `{hook}:{name}`, but {cause}")
}

/// Gives a plugin its copy of the interface, and the gates of its hooks their answers.
pub(crate) fn define(linker: &mut Linker<State>, slot: usize, caller: usize, lineup: &Lineup) -> Result<()> {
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
