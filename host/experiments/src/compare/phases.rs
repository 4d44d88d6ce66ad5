//! Two runs' changes of phase, each of which may come a little later in one run.

use super::Divergence;
use std::collections::{BTreeMap, VecDeque};
use tickloom_run::{Event, Value};

/// For each entity and side, the changes that the other side has yet to make.
#[derive(Default)]
pub(super) struct Unmatched(BTreeMap<Option<String>, [VecDeque<Event>; 2]>);

impl Unmatched {
    /// Takes a tick's events, and gives the first pair of changes that lead to different phases.
    pub fn note(&mut self, events: &[Vec<Event>; 2]) -> Option<Divergence> {
        for (side, event) in (0..2).flat_map(|side| events[side].iter().map(move |event| (side, event))) {
            if !event.is("phase") {
                continue;
            }
            let entity = event.entity.as_ref().map(ToString::to_string);
            let waiting = self.0.entry(entity.clone()).or_default();
            match waiting[1 - side].pop_front() {
                None => waiting[side].push_back(event.clone()),
                Some(other) if other.get("to") != event.get("to") => {
                    return Some(parting(1 - side, &other, event.get("to").clone()));
                }
                Some(_) if waiting[1 - side].is_empty() => _ = self.0.remove(&entity),
                Some(_) => {}
            }
        }
        None
    }

    /// The earliest change of a side that is from before the tick that `due` gives for that side.
    pub fn overdue(&self, due: impl Fn(usize) -> u64) -> Option<Divergence> {
        let oldest = self
            .0
            .values()
            .flat_map(|waiting| (0..2).filter_map(|side| Some((side, waiting[side].front()?))));
        let (side, event) =
            oldest.filter(|(side, event)| event.tick < due(*side)).min_by_key(|(_, event)| event.tick)?;
        Some(parting(side, event, Value::None))
    }
}

fn parting(side: usize, event: &Event, other: Value) -> Divergence {
    let mut values = [event.get("to").clone(), other];
    values.rotate_left(side);
    Divergence::new(event.tick, event.entity.as_ref().map(ToString::to_string), "phase", values)
}
