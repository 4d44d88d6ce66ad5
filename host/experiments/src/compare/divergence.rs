//! The first field in which two runs differ.

use super::{Criteria, Scope, Side};
use std::collections::BTreeMap;
use tickloom_run::trace::Header;
use tickloom_run::{Ending, Event, Value};
use tickloom_world::EntityId;

/// Kinds that tell of the world whoever made them, the most telling first.
const OF_THE_WORLD: [&str; 6] = ["phase", "spawn", "remove", "body", "fill", "state"];

/// Where two runs part.
#[derive(Clone, Debug, PartialEq)]
pub struct Divergence {
    /// The first tick in which they differ.
    pub tick: u64,
    /// The entity concerned.
    pub entity: Option<String>,
    /// `phase`, a field of the entity such as `y`, `KIND.FIELD` of another event, or `KIND` of one that only one run has.
    pub field: String,
    /// The field's value in each run.
    pub values: [Value; 2],
    /// What did it, as far as the runs tell, a sentence each.
    pub causes: Vec<String>,
    /// Whether the events agree, and only the ends differ.
    pub(super) is_at_end: bool,
}

impl Divergence {
    pub(crate) fn new(tick: u64, entity: Option<String>, field: &str, values: [Value; 2]) -> Self {
        Self { tick, entity, field: field.to_owned(), values, causes: Vec::new(), is_at_end: false }
    }
}

/// Events are paired by kind, entity, and their turn among those.
type Key<'a> = (usize, &'a str, Option<(&'a str, u32)>, usize);

/// Each entity's latest body while the runs agree, to stand for a run in which it did not change.
#[derive(Default)]
pub(super) struct Bodies(BTreeMap<EntityId, Event>);

impl Bodies {
    pub fn note(&mut self, events: Vec<Event>) {
        for event in events {
            match (event.kind.name.as_str(), event.entity.as_ref().map(|entity| entity.id)) {
                ("spawn" | "body", Some(id)) => _ = self.0.insert(id, event),
                ("remove", Some(id)) => _ = self.0.remove(&id),
                _ => {}
            }
        }
    }

    /// Differs from `moved` in the field that changed.
    fn before(&self, moved: &Event) -> Option<Event> {
        let earlier = self
            .0
            .get(&moved.entity.as_ref()?.id)
            .filter(|earlier| moved.is("body") && earlier.entity == moved.entity)?;
        Some(Event { values: earlier.values.clone(), ..moved.clone() })
            .filter(|it| it.values.len() == moved.values.len() && it.values != moved.values)
    }
}

pub(super) fn within(
    bodies: &Bodies,
    tick: u64,
    events: &[Vec<Event>; 2],
    headers: [&Header; 2],
    criteria: Criteria,
) -> Option<Divergence> {
    let counted =
        |side: usize| events[side].iter().filter(move |event| counts(event, headers[side], criteria.scope));
    let in_step = counted(0).count() == counted(1).count()
        && counted(0).zip(counted(1)).all(|(a, b)| {
            a.kind.name == b.kind.name && a.entity == b.entity && difference(a, b, criteria).is_none()
        });
    if in_step {
        return None;
    }
    let mut pairs = BTreeMap::<Key, [Option<&Event>; 2]>::new();
    for side in 0..2 {
        let mut turns = BTreeMap::<_, usize>::new();
        for event in counted(side) {
            let rank = OF_THE_WORLD.iter().position(|kind| event.is(kind)).unwrap_or(OF_THE_WORLD.len());
            let entity = event.entity.as_ref().map(|entity| (&*entity.kind, entity.number));
            let turn = turns.entry((&event.kind.name, entity)).or_default();
            pairs.entry((rank, &event.kind.name, entity, *turn)).or_default()[side] = Some(event);
            *turn += 1;
        }
    }
    pairs.into_values().find_map(|pair| {
        let event = pair[0].or(pair[1])?;
        let unmoved = bodies.before(event);
        let (field, values) = match pair.map(|event| event.or(unmoved.as_ref())) {
            [Some(a), Some(b)] => difference(a, b, criteria)?,
            _ => (event.kind.name.clone(), pair.map(|event| event.map_or(Value::None, gist))),
        };
        Some(Divergence::new(tick, event.entity.as_ref().map(ToString::to_string), &field, values))
    })
}

fn counts(event: &Event, header: &Header, scope: Scope) -> bool {
    let of_mechanic =
        || header.plugins.iter().any(|plugin| plugin.is_mechanic && plugin.id == event.kind.plugin);
    // Format 1 worded a mod's change otherwise.
    (scope == Scope::Everything && !(event.is("hook") && header.recipe.is_of_format_1))
        || OF_THE_WORLD[..5].contains(&event.kind.name.as_str())
        || (!event.is("say") && of_mechanic())
}

/// The first field that both have and in which they differ.
pub(super) fn difference(a: &Event, b: &Event, criteria: Criteria) -> Option<(String, [Value; 2])> {
    let is_words = |field: &str| criteria.scope == Scope::World && a.is("phase") && field != "to";
    let (field, ours, theirs) = a.fields().enumerate().find_map(|(index, (field, ours))| {
        let same_place = b.kind.fields.get(index).is_some_and(|other| other == field);
        let theirs =
            if same_place { &b.values[index] } else { b.fields().find(|(other, _)| *other == field)?.1 };
        (!criteria.agree(ours, theirs) && !is_words(field)).then_some((field, ours, theirs))
    })?;
    let field = match (a.kind.name.as_str(), field) {
        ("phase", "to") => "phase".to_owned(),
        ("body" | "state", field) => field.to_owned(),
        (kind, field) => format!("{kind}.{field}"),
    };
    Some((field, [ours.clone(), theirs.clone()]))
}

/// An event that only one run has, as one value.
pub(super) fn gist(event: &Event) -> Value {
    match event.kind.name.as_str() {
        "phase" => event.get("to").clone(),
        _ if event.values.is_empty() => Value::Flag(true),
        _ => Value::Text(
            event.fields().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" "),
        ),
    }
}

/// For runs whose events agree as far as both go.
pub(super) fn at_end([a, b]: &[Side; 2], criteria: Criteria) -> Option<Divergence> {
    let (a, b) = (&a.summary, &b.summary);
    let tick = a.outcome.ticks.min(b.outcome.ticks);
    let found = |tick, field: &str, values| {
        Some(Divergence { is_at_end: true, ..Divergence::new(tick, None, field, values) })
    };
    let has_failed = [a, b].map(|summary| matches!(summary.outcome.ending, Some(Ending::Failed(_))));
    if criteria.scope == Scope::Phases {
        found(tick + 1, "failure", has_failed.map(Value::Flag)).filter(|_| has_failed[0] != has_failed[1])
    } else if a.outcome.ticks != b.outcome.ticks {
        found(tick + 1, "last tick", [a, b].map(|summary| Value::Int(summary.outcome.ticks as i64)))
    } else if has_failed[0] != has_failed[1] {
        found(tick + 1, "failure", has_failed.map(Value::Flag))
    } else if a.digest != b.digest && criteria.tolerance == 0.0 {
        found(tick, "digest", [a, b].map(|summary| summary.digest.as_str().into()))
    } else {
        let measures = [a, b].map(|summary| &summary.outcome.answer.measures);
        let values = |name| {
            measures.map(|measures| measures.get(name).map_or(Value::None, |&value| Value::Float(value)))
        };
        // A measure that only one run has is a mod's own, unless the plugins are the same.
        let differs = |[a, b]: &[Value; 2]| {
            a != b
                && !criteria.agree(a, b)
                && (criteria.scope == Scope::Everything || (*a != Value::None && *b != Value::None))
        };
        let name =
            measures.iter().flat_map(|measures| measures.keys()).find(|name| differs(&values(*name)))?;
        found(tick, name, values(name))
    }
}
