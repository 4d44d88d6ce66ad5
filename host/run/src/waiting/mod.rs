//! Events that wait for a condition, in place of a tick.

mod comparison;
mod condition;
mod watch;

pub use comparison::Comparison;
pub use condition::Condition;
pub(crate) use watch::Measure;
pub use watch::Watch;

use crate::Action;
use crate::settings::Location;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tickloom_plugins::Sandbox;
use tickloom_stage::Event;

/// Under this id a snapshot keeps the waits, beside the plugins' states. No plugin may have it.
pub(crate) const SAVED_AS: &str = "host";
/// Each is looked at in every tick.
pub(crate) const MAX_WAITING: usize = 256;

/// One of a scenario's events with `when` or `spread`.
#[derive(Clone, Debug)]
pub(crate) struct Waiting {
    pub condition: Condition,
    /// The least and the most ticks between the condition and the event.
    pub delay: (u64, u64),
    pub times: u64,
    pub gap: u64,
    pub action: Action,
    /// Of its command, and of its condition.
    pub locations: [Location; 2],
}

/// How far one has come.
#[derive(Clone, Serialize, Deserialize)]
struct Wait {
    /// The condition, by which a resumed run knows it.
    text: String,
    watch: Watch,
    was_holding: bool,
    count: u64,
    /// The tick in which it last came.
    last: Option<u64>,
    /// The ticks before which its command is still to be given.
    due: Vec<u64>,
}

/// One for each of the run's waiting events, in their order.
pub(crate) struct Waits(Vec<Wait>);

impl Waits {
    /// An event that the saved run did not have begins to wait now.
    pub fn new(events: &[Waiting], saved: Option<&Vec<u8>>) -> Result<Self> {
        let saved = saved.map(|bytes| postcard::from_bytes::<(u8, Vec<Wait>)>(bytes)).transpose();
        let mut saved = saved.context("the saved run's waiting events are damaged")?.unwrap_or_default().1;
        let wait = |Waiting { condition, .. }: &Waiting| {
            let found =
                saved.iter().position(|wait| wait.text == condition.text && wait.watch.fits(condition));
            found.map(|index| saved.remove(index)).unwrap_or_else(|| Wait {
                text: condition.text.clone(),
                watch: Watch::new(condition),
                was_holding: false,
                count: 0,
                last: None,
                due: Vec::new(),
            })
        };
        Ok(Self(events.iter().map(wait).collect()))
    }

    /// With a version in front, if there is anything to save.
    pub fn save(&self) -> Result<Option<Vec<u8>>> {
        Ok((!self.0.is_empty()).then(|| postcard::to_stdvec(&(1u8, &self.0))).transpose()?)
    }

    pub fn observe(&mut self, events: &[Waiting], event: &Event) {
        for (wait, waiting) in
            self.0.iter_mut().zip(events).filter(|(wait, waiting)| wait.count < waiting.times)
        {
            wait.watch.observe(&waiting.condition, event);
        }
    }

    /// After a tick: plans the command of each event whose condition has come to hold. An error comes with its index.
    pub fn look(
        &mut self,
        events: &[Waiting],
        now: u64,
        sandbox: &mut Sandbox,
        measure: Measure,
    ) -> Result<(), (usize, anyhow::Error)> {
        for (index, (wait, waiting)) in self.0.iter_mut().zip(events).enumerate() {
            if wait.count >= waiting.times {
                continue;
            }
            let holds =
                wait.watch.look(&waiting.condition, now, sandbox, measure).map_err(|it| (index, it))?;
            let is_new =
                !std::mem::replace(&mut wait.was_holding, holds) || Watch::is_momentary(&waiting.condition);
            if holds && is_new && wait.last.is_none_or(|last| now >= last.saturating_add(waiting.gap)) {
                let (least, most) = waiting.delay;
                let delay = least
                    + sandbox.stage_mut().draw_for_event((most - least) as u32).map_err(|it| (index, it))?;
                wait.due.push(now + 1 + delay);
                (wait.count, wait.last) = (wait.count + 1, Some(now));
            }
        }
        Ok(())
    }

    /// The index of an event whose command is to be given before this tick.
    pub fn take_due(&mut self, tick: u64) -> Option<usize> {
        self.0.iter_mut().position(|wait| {
            wait.due.iter().position(|&due| due <= tick).map(|index| wait.due.swap_remove(index)).is_some()
        })
    }

    /// The first tick before which a command is to be given.
    pub fn next_due(&self) -> Option<u64> {
        self.0.iter().flat_map(|wait| &wait.due).copied().min()
    }

    /// The last tick to which the run may go in one step.
    pub fn last_of_step(&self, events: &[Waiting], now: u64) -> u64 {
        let live = self.0.iter().zip(events).filter(|(wait, waiting)| wait.count < waiting.times);
        let looks = live.map(|(wait, waiting)| wait.watch.sleeps_until(&waiting.condition, now));
        looks.chain(self.next_due().map(|due| due - 1)).min().unwrap_or(u64::MAX)
    }

    /// The events whose command has never been given.
    pub fn never_given<'a>(&'a self, events: &'a [Waiting]) -> impl Iterator<Item = &'a Waiting> {
        self.0.iter().zip(events).filter(|(wait, _)| wait.count == wait.due.len() as u64).map(|it| it.1)
    }
}
