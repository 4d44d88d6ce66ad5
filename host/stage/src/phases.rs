//! The phases of entities, and how long each lasted.

use crate::limits::{self, Allowance};
use crate::{Call, Caller, Stage};
use anyhow::{Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use tickloom_world::{EntityId, Value};

/// What the entities of one kind did with their time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PhaseTally {
    /// The ticks spent in each phase, summed over the entities.
    pub ticks: BTreeMap<String, u64>,
    /// How often each phase led to each other. An entity's first phase comes from "".
    pub changes: BTreeMap<(String, String), u64>,
}

/// Interned names are told apart by their address, which is quicker than reading them.
type Address = usize;

#[derive(Clone, Default)]
pub(crate) struct Phases {
    names: FxHashSet<Arc<str>>,
    /// By kind and phase.
    ticks: FxHashMap<[Address; 2], ([Arc<str>; 2], u64)>,
    /// By kind, earlier phase and later phase.
    changes: FxHashMap<[Address; 3], ([Arc<str>; 3], u64)>,
}

fn add<const N: usize>(
    sums: &mut FxHashMap<[Address; N], ([Arc<str>; N], u64)>,
    key: [&Arc<str>; N],
    amount: u64,
) {
    sums.entry(key.map(|name| name.as_ptr().addr())).or_insert_with(|| (key.map(Arc::clone), 0)).1 += amount;
}

impl Phases {
    pub fn spend(&mut self, kind: &Arc<str>, phase: &Arc<str>, ticks: u64) {
        add(&mut self.ticks, [kind, phase], ticks);
    }

    fn intern(&mut self, name: &str) -> Result<Arc<str>> {
        if let Some(known) = self.names.get(name) {
            return Ok(known.clone());
        }
        limits::check_name(name, self.names.len(), "phases")?;
        let name = Arc::<str>::from(name);
        self.names.insert(name.clone());
        Ok(name)
    }
}

impl Stage {
    /// `events.enter-phase`
    pub fn enter_phase(
        &mut self,
        caller: Caller,
        tick: u64,
        id: EntityId,
        phase: &str,
        number: Option<u32>,
        cause: &str,
    ) -> Result<bool> {
        ensure!(self.is_mechanic(caller), "entered a phase, which only a mechanic may");
        self.ensure_not_reporting()?;
        self.check_id(id)?;
        self.spent.spend(Allowance::Events, 1)?;
        self.spent.spend(Allowance::TextBytes, cause.len() as u64)?;
        let tick = self.within_step(tick);
        let to = self.phases.intern(phase)?;
        let mut from = None;
        if let Some(live) = self.entities.live.get_mut(&id) {
            let (earlier, since) = match live.phase.replace((to.clone(), tick)) {
                Some(earlier) => earlier,
                None => (self.phases.intern("")?, tick),
            };
            add(&mut self.phases.changes, [&live.name.kind, &earlier, &to], 1);
            ensure!(
                self.phases.changes.len() <= 16 * limits::NAMES,
                "went past the limit of {} kinds of phase change",
                16 * limits::NAMES
            );
            if !earlier.is_empty() {
                self.phases.spend(&live.name.kind, &earlier, tick.saturating_sub(since));
                from = Some(earlier);
            }
        }
        self.events.stopped |= self.call == Call::Play && self.cast.stop.phase.as_deref() == Some(phase);
        if self.recording.text || self.is_recorded("phase") {
            let from = from.map_or(Value::None, |from| (*from).into());
            let values = vec![
                from,
                phase.into(),
                number.map_or(Value::None, |number| Value::Int(number.into())),
                cause.into(),
            ];
            self.push_builtin(caller, "phase", &["from", "to", "number", "cause"], tick, id, values);
        }
        Ok(self.must_return())
    }

    /// The time per phase and the changes of phase up to a tick, by kind of entity.
    pub fn phase_tallies(&self, tick: u64) -> BTreeMap<String, PhaseTally> {
        let mut tallies = BTreeMap::<String, PhaseTally>::new();
        let ongoing = self.entities.live.values().filter_map(|live| {
            let (phase, since) = live.phase.as_ref()?;
            Some((&live.name.kind, phase, tick.saturating_sub(*since)))
        });
        for (kind, phase, ticks) in
            self.phases.ticks.values().map(|([kind, phase], ticks)| (kind, phase, *ticks)).chain(ongoing)
        {
            *tallies.entry(kind.to_string()).or_default().ticks.entry(phase.to_string()).or_default() +=
                ticks;
        }
        for ([kind, from, to], count) in self.phases.changes.values() {
            *tallies
                .entry(kind.to_string())
                .or_default()
                .changes
                .entry((from.to_string(), to.to_string()))
                .or_default() += count;
        }
        tallies
    }
}
