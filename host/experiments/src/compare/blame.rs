//! What made two runs part: a mod's hook, a mod's write, a draw, or how they were set up.

use super::divergence::{difference, gist};
use super::{Scope, Side};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use tickloom_run::Event;
use tickloom_run::trace::Header;

const NAMES: [&str; 2] = ["A", "B"];

/// For each side, mod and hook: the latest change that the other side did not have as well.
#[derive(Default)]
pub(super) struct Suspects(BTreeMap<(usize, String, String), Event>);

impl Suspects {
    pub fn note(&mut self, events: &[Vec<Event>; 2]) {
        for side in 0..2 {
            for event in only_in(side, events, |event| event.is("hook")) {
                self.0
                    .insert((side, event.kind.plugin.clone(), event.text("hook").to_owned()), event.clone());
            }
        }
    }

    /// `events` are those of the tick in which the runs part.
    pub fn causes(&self, events: &[Vec<Event>; 2], headers: [&Header; 2]) -> Vec<String> {
        let latest = self.0.values().map(|event| event.tick).max();
        let hooks = self.0.iter().filter(|(_, event)| Some(event.tick) == latest).map(
            |((side, plugin, hook), event)| {
                format!(
                    "In {}, tick {}: the mod `{plugin}`, in the hook `{hook}`, {}.",
                    NAMES[*side],
                    event.tick,
                    event.text("change")
                )
            },
        );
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
        hooks.chain(writes).chain(first_differing_draw(events)).collect()
    }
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
        [Some(a), Some(b)] => difference(a, b, Scope::World).is_some(),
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

pub(super) fn differences_in_setup(sides: &[Side; 2]) -> Vec<String> {
    let [a, b] = [&sides[0].header, &sides[1].header];
    let mut found = Vec::new();
    if a.recipe.scenario.text != b.recipe.scenario.text {
        found.push(format!(
            "the scenarios differ ({} and {})",
            a.recipe.scenario.name, b.recipe.scenario.name
        ));
    } else if (&a.recipe.world, &a.recipe.pastes) != (&b.recipe.world, &b.recipe.pastes)
        || (sides[0].summary.chunks == sides[1].summary.chunks
            && a.recipe.settings == b.recipe.settings
            && sides[0].summary.world_hash != sides[1].summary.world_hash)
    {
        found.push("the worlds differ".to_owned());
    }
    if a.recipe.seed != b.recipe.seed {
        found.push(format!(
            "A has seed {} and B seed {}",
            a.recipe.seed.unwrap_or(0),
            b.recipe.seed.unwrap_or(0)
        ));
    }
    for (side, (ours, theirs)) in [(a, b), (b, a)].into_iter().enumerate() {
        for plugin in &ours.plugins {
            match theirs.plugins.iter().find(|other| other.id == plugin.id) {
                None => found.push(format!("only {} has `{}`", NAMES[side], plugin.id)),
                Some(other) if side == 0 && other.hash != plugin.hash => {
                    found.push(format!("they have different builds of `{}`", plugin.id))
                }
                Some(_) => {}
            }
        }
        let theirs: BTreeSet<_> = theirs.recipe.settings.iter().collect();
        let own = ours.recipe.settings.iter().filter(|setting| !theirs.contains(setting));
        found.extend(own.map(|(key, value)| format!("{} sets {key}={value}", NAMES[side])));
    }
    found
}
