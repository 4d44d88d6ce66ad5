//! Goes through two runs in step, in flat memory, until they part.

use super::divergence::{self, Bodies};
use super::phases::Unmatched;
use super::suspects::Suspects;
use super::{Criteria, Divergence, Scope, Ticks};
use anyhow::Result;

/// Where the events of the two differ, if they do as far as both go. The mods' changes up to there go into `suspects`.
pub(super) fn walk(
    [a, b]: &mut [Ticks; 2],
    criteria: Criteria,
    suspects: &mut Suspects,
) -> Result<Option<Divergence>> {
    let (mut bodies, mut unmatched, slack) = (Bodies::default(), Unmatched::default(), criteria.slack());
    while let Some(tick) = a.next_tick().into_iter().chain(b.next_tick()).min() {
        if [a.end_tick(), b.end_tick()].into_iter().flatten().any(|end| end.saturating_add(slack) < tick) {
            break;
        }
        if let Some(found) = unmatched.overdue(|_| tick.saturating_sub(slack)) {
            return Ok(Some(found));
        }
        let (events, headers) = ([a.take(tick)?, b.take(tick)?], [&a.header, &b.header]);
        suspects.note(&events);
        let found = match criteria.scope {
            Scope::Phases => unmatched.note(&events),
            _ => divergence::within(&bodies, tick, &events, headers, criteria),
        };
        if let Some(found) = found {
            return Ok(Some(Divergence { causes: super::suspects::other_causes(&events, headers), ..found }));
        }
        let [events, _] = events;
        bodies.note(events);
    }
    // A change counts only if the other run went on long enough to make it too.
    let ends = [a.end_tick(), b.end_tick()];
    Ok(unmatched.overdue(|side| ends[1 - side].map_or(u64::MAX, |end| (end + 1).saturating_sub(slack))))
}
