//! The phases of entities, and how long each lasted.

use crate::limits;
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What the entities of one kind did with their time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PhaseTally {
    /// The ticks spent in each phase, summed over the entities.
    pub ticks: BTreeMap<String, u64>,
    /// How often each phase led to each other. An entity's first phase comes from "".
    pub changes: BTreeMap<(String, String), u64>,
}

/// A phase's number within one run.
pub(crate) type PhaseId = u32;

/// Before an entity's first phase, and after its removal.
pub(crate) const NO_PHASE: PhaseId = PhaseId::MAX;
const MAX_SORTS_OF_CHANGE: usize = 16 * limits::NAMES;

#[derive(Default)]
pub(crate) struct Phases {
    names: Vec<Arc<str>>,
    ids: FxHashMap<Arc<str>, PhaseId>,
    /// The prepared phases and causes.
    transitions: Vec<(PhaseId, String)>,
    /// The key is the entity's kind, the old phase and the new. Kinds are interned, so an address names one.
    changes: FxHashMap<(usize, PhaseId, PhaseId), Changes>,
}

struct Changes {
    kind: Arc<str>,
    count: u64,
    ticks_in_phase_left: u64,
}

impl Phases {
    pub fn id(&mut self, name: &str) -> PhaseId {
        self.ids.get(name).copied().unwrap_or_else(|| {
            let (name, id) = (Arc::<str>::from(name), self.names.len() as PhaseId);
            self.names.push(name.clone());
            self.ids.insert(name, id);
            id
        })
    }

    pub fn name(&self, id: PhaseId) -> Option<&str> {
        self.names.get(id as usize).map(|name| &**name)
    }

    #[inline]
    pub fn count(&mut self, kind: &Arc<str>, from: PhaseId, to: PhaseId, ticks: u64) {
        let first = || Changes { kind: kind.clone(), count: 0, ticks_in_phase_left: 0 };
        let changes = self.changes.entry((kind.as_ptr().addr(), from, to)).or_insert_with(first);
        changes.count += 1;
        changes.ticks_in_phase_left += ticks;
    }

    pub fn checked_id(&mut self, name: &str) -> Result<PhaseId> {
        if let Some(&id) = self.ids.get(name) {
            return Ok(id);
        }
        ensure!(!name.is_empty(), "entered a phase without a name");
        limits::check_name(name, self.names.len(), "phases")?;
        Ok(self.id(name))
    }

    pub fn prepare(&mut self, phase: &str, cause: String) -> Result<u32> {
        limits::check_name(&cause, self.transitions.len(), "transitions")?;
        let phase = self.checked_id(phase)?;
        self.transitions.push((phase, cause));
        Ok(self.transitions.len() as u32 - 1)
    }

    /// The phase and the cause of a prepared transition.
    #[inline]
    pub fn transition(&self, number: u32) -> Result<&(PhaseId, String)> {
        self.transitions.get(number as usize).context("used a transition that it never prepared")
    }

    pub fn check_size(&self) -> Result<()> {
        ensure!(
            self.changes.len() <= MAX_SORTS_OF_CHANGE,
            "went past the limit of {MAX_SORTS_OF_CHANGE} sorts of phase change"
        );
        Ok(())
    }

    /// `ongoing` has each live entity's kind, its phase and the ticks that it has spent there.
    pub fn tallies<'a>(
        &'a self,
        ongoing: impl Iterator<Item = (&'a Arc<str>, PhaseId, u64)>,
    ) -> BTreeMap<String, PhaseTally> {
        let past = self
            .changes
            .iter()
            .map(|(&(_, from, to), it)| (&it.kind, from, to, it.count, it.ticks_in_phase_left));
        let ongoing = ongoing.map(|(kind, phase, ticks)| (kind, phase, NO_PHASE, 0, ticks));
        let mut tallies = BTreeMap::<String, PhaseTally>::new();
        for (kind, from, to, count, ticks) in
            past.chain(ongoing).filter(|&(_, from, to, ..)| from != NO_PHASE || to != NO_PHASE)
        {
            let tally = tallies.entry(kind.to_string()).or_default();
            let [from, to] = [from, to].map(|phase| self.name(phase).map(str::to_owned));
            if let Some(to) = to {
                *tally.changes.entry((from.clone().unwrap_or_default(), to)).or_default() += count;
            }
            if let Some(from) = from {
                *tally.ticks.entry(from).or_default() += ticks;
            }
        }
        tallies
    }
}
