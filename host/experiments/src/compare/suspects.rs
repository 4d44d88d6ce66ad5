//! What may have made two runs part: a mod's hook, a mod's write, or a draw.

use super::Criteria;
use super::divergence::{difference, gist};
use super::ticks::NAMES;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use tickloom_run::Event;
use tickloom_run::trace::Header;

/// Of more changes in one hook, every other one is dropped, but for the first and the latest.
const MAX_CHANGES: usize = 4096;

/// For each side, mod and hook: the changes that the other side did not have as well, by tick.
#[derive(Debug, Default)]
pub(super) struct Suspects(pub BTreeMap<(usize, String, String), Vec<(u64, String)>>);

impl Suspects {
    pub fn note(&mut self, events: &[Vec<Event>; 2]) {
        for side in 0..2 {
            for event in only_in(side, events, |event| event.is("hook")) {
                let changes = self
                    .0
                    .entry((side, event.kind.plugin.clone(), event.text("hook").to_owned()))
                    .or_default();
                if changes.len() == MAX_CHANGES {
                    *changes = std::mem::take(changes).into_iter().step_by(2).collect();
                }
                changes.push((event.tick, event.text("change").to_owned()));
            }
        }
    }
}

/// The mods' writes and the first differing draw, among the events of the tick in which the runs part.
pub(super) fn other_causes(events: &[Vec<Event>; 2], headers: [&Header; 2]) -> Vec<String> {
    let writes = (0..2).filter_map(|side| {
        let is_write_of_mod = |event: &Event| {
            ["fill", "spawn", "remove", "body"].iter().any(|kind| event.is(kind))
                && headers[side].plugins.iter().any(|it| !it.is_mechanic && it.id == event.kind.plugin)
        };
        let write = only_in(side, events, is_write_of_mod).next()?;
        Some(format!(
            "In {}, the mod `{}` changed the world ({}).",
            NAMES[side], write.kind.plugin, write.kind.name
        ))
    });
    writes.chain(first_differing_draw(events)).collect()
}

/// Those of one side's events that are wanted, and that the other side lacks.
fn only_in(
    side: usize,
    events: &[Vec<Event>; 2],
    is_wanted: impl Fn(&Event) -> bool + Copy,
) -> impl Iterator<Item = &Event> {
    fn key(event: &Event) -> (&str, &str, String) {
        (&event.kind.plugin, &event.kind.name, format!("{:?}", (&event.entity, &event.values)))
    }
    let wanted = move |side: usize| events[side].iter().filter(move |event| is_wanted(event));
    let theirs = OnceCell::new();
    wanted(side).filter(move |event| {
        let theirs: &BTreeSet<_> = theirs.get_or_init(|| wanted(1 - side).map(key).collect());
        theirs.is_empty() || !theirs.contains(&key(event))
    })
}

fn first_differing_draw(events: &[Vec<Event>; 2]) -> Option<String> {
    let [mut a, mut b] = [0, 1].map(|side| events[side].iter().filter(|event| event.is("draw")));
    let pair = std::iter::from_fn(|| Some([a.next(), b.next()])).find(|pair| match pair {
        [Some(a), Some(b)] => difference(a, b, Criteria::default()).is_some(),
        _ => true,
    })?;
    let told = pair.map(|draw| {
        match draw
            .map(|draw| (draw.get("purpose").as_str(), draw.get("value"), draw.get("bound").as_i64(), draw))
        {
            None => "nothing".to_owned(),
            Some((Some(purpose), value, Some(bound), _)) => format!("{value} of {bound} for `{purpose}`"),
            Some((Some(purpose), value, None, _)) => format!("{value} for `{purpose}`"),
            Some((.., draw)) => gist(draw).to_string(),
        }
    });
    pair.iter()
        .any(Option::is_some)
        .then(|| format!("A draw differs: A drew {}, and B drew {}.", told[0], told[1]))
}
