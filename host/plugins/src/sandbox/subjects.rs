//! Which subjects each narrowed mod wants.

use super::wit;
use crate::{Hook, Lineup};
use std::collections::{BTreeMap, BTreeSet};
use tickloom_manifest::text::suggest;

/// What the mechanics have said of their hooks' subjects.
#[derive(Default)]
pub(super) struct Subjects {
    /// The ids that a narrowed mod wants, by its hook and its position in the chain.
    wanted: BTreeMap<(usize, usize), BTreeSet<u32>>,
    pub selected: u32,
}

impl Subjects {
    /// Whether a mod is called for the subject in the argument, or else for the selected one. A mechanic
    /// that has given no subjects decides for all its mods together.
    pub fn admits(&self, hook: usize, position: usize, in_argument: Option<u32>) -> bool {
        let subject = in_argument.unwrap_or(self.selected);
        self.wanted.get(&(hook, position)).is_none_or(|wanted| wanted.contains(&subject))
    }

    pub fn narrow(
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
