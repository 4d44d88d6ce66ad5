//! Follows one condition through a run.

use super::condition::{Condition, Figure, Gauge, Point, Term};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tickloom_manifest::text::suggest;
use tickloom_plugins::Sandbox;
use tickloom_stage::{BODY_FIELDS, Event, HOST, Stage, body_numbers};

/// Asks the plugins for their measures, which is slow, and so done last.
pub(crate) type Measure<'a> = &'a mut dyn FnMut(&mut Sandbox) -> Result<BTreeMap<String, f64>>;

/// What has been seen of a condition's terms.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Watch {
    /// For each: whether its event or phase has come since the last look.
    has_come: Vec<bool>,
    /// For each `nearest`: the distances in the last two ticks, the latest first.
    trails: Vec<[Option<f64>; 2]>,
    /// Whether only a phase, an event or a tick can make it hold.
    is_asleep: bool,
    #[serde(skip)]
    states: BTreeMap<u32, Event>,
}

impl Watch {
    /// Before anything has been seen.
    pub fn new(condition: &Condition) -> Self {
        let count = condition.terms.len();
        Self { has_come: vec![false; count], trails: vec![[None; 2]; count], ..Self::default() }
    }

    pub(super) fn fits(&self, condition: &Condition) -> bool {
        [self.has_come.len(), self.trails.len()] == [condition.terms.len(); 2]
    }

    /// Refuses a kind of event that never comes. The plugins must have started.
    pub fn check(condition: &Condition, stage: &Stage) -> Result<()> {
        let is_offered = |kind: &str| stage.event_kinds().any(|known| known == kind);
        for term in &condition.terms {
            match term {
                Term::Event(kind) => ensure!(
                    is_offered(kind),
                    "no plugin has events of the kind `{kind}`; {}",
                    suggest(kind, stage.event_kinds())
                ),
                Term::Compare(Figure::State(_, field), it) if !is_offered("state") => {
                    bail!("`{}` is no field; {}", it.name, suggest(field, BODY_FIELDS))
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes in one of the run's events.
    pub fn observe(&mut self, condition: &Condition, event: &Event) {
        for (term, has_come) in condition.terms.iter().zip(&mut self.has_come) {
            match (term, &event.entity) {
                (Term::Phase(phase), _) => {
                    *has_come |= event.is("phase") && event.text("to").eq_ignore_ascii_case(phase)
                }
                (Term::Event(kind), _) => *has_come |= event.is(kind),
                (Term::Compare(Figure::State(name, _), _), Some(entity))
                    if event.is("state") && entity.is_called(name) =>
                {
                    self.states.insert(entity.id, event.clone());
                }
                _ => {}
            }
        }
    }

    /// The last tick to which the run may go without a look, unless an awaited event comes.
    pub(super) fn sleeps_until(&self, condition: &Condition, now: u64) -> u64 {
        let ticks = condition
            .terms
            .iter()
            .filter_map(|term| if let Term::Tick(it) = term { Some(*it) } else { None });
        if self.is_asleep { ticks.filter(|&tick| tick > now).min().unwrap_or(u64::MAX) } else { now + 1 }
    }

    /// Whether it holds at the end of this tick. Alone, a phase means its entry; beside other terms, being in it.
    pub(crate) fn look(
        &mut self,
        condition: &Condition,
        now: u64,
        sandbox: &mut Sandbox,
        measure: Measure,
    ) -> Result<bool> {
        let (stage, terms) = (sandbox.stage(), &condition.terms[..]);
        let is_alone = terms.len() == 1;
        let (mut is_open, mut has_all) = (true, true);
        for (term, has_come) in terms.iter().zip(&mut self.has_come) {
            let has_come = std::mem::take(has_come);
            match term {
                Term::Phase(phase) => is_open &= has_come || !is_alone && stage.is_any_in_phase(phase),
                Term::Tick(tick) => is_open &= now == *tick || !is_alone && now > *tick,
                Term::Event(_) => has_all &= has_come,
                Term::Compare(..) => {}
            }
        }
        self.is_asleep = !is_open || is_alone && !matches!(terms[0], Term::Compare(..));
        let states = std::mem::take(&mut self.states);
        if !is_open {
            self.trails.fill([None; 2]);
            return Ok(false);
        }

        let mut of_measures = Vec::new();
        for (term, trail) in terms.iter().zip(&mut self.trails) {
            match term {
                Term::Compare(Figure::Measure, comparison) => of_measures.push(comparison),
                Term::Compare(figure, comparison) => {
                    has_all &= comparison.holds(value(figure, trail, &states, stage, now)?)
                }
                _ => {}
            }
        }
        if !has_all || of_measures.is_empty() {
            return Ok(has_all);
        }
        let measures = measure(sandbox)?;
        Ok(of_measures.iter().all(|it| it.holds(measures.get(&it.name).copied())))
    }

    /// Whether each tick in which it holds is an occasion of its own.
    pub(super) fn is_momentary(condition: &Condition) -> bool {
        matches!(condition.terms[..], [Term::Phase(_)])
            || condition.terms.iter().any(|it| matches!(it, Term::Event(_)))
    }
}

/// Nothing if an entity is not there.
fn value(
    figure: &Figure,
    trail: &mut [Option<f64>; 2],
    states: &BTreeMap<u32, Event>,
    stage: &Stage,
    now: u64,
) -> Result<Option<f64>> {
    Ok(match figure {
        Figure::Measure => None,
        Figure::Body(entity, index) => {
            stage.entity_called(entity).map(|(_, body)| body_numbers(&body)[*index])
        }
        Figure::State(entity, field) => {
            let Some(state) = stage.entity_called(entity).and_then(|(id, _)| states.get(&id)) else {
                return Ok(None);
            };
            let known = || BODY_FIELDS.into_iter().chain(state.fields().map(|it| it.0));
            let value = state.fields().find(|it| it.0 == field);
            value
                .with_context(|| format!("`{entity}.{field}` is no field; {}", suggest(field, known())))?
                .1
                .as_f64()
        }
        Figure::Between(gauge, from, to) => {
            let offset = position(from, stage, now)?.zip(position(to, stage, now)?);
            let offset = offset.map(|(from, to)| [0, 1, 2].map(|axis| from[axis] - to[axis]));
            let horizontal = offset.map(|[x, _, z]| (x * x + z * z).sqrt());
            match gauge {
                Gauge::Distance => offset.map(|[x, y, z]| (x * x + y * y + z * z).sqrt()),
                Gauge::Horizontal => horizontal,
                Gauge::Height => offset.map(|offset| offset[1]),
                Gauge::Nearest => match (horizontal, std::mem::replace(trail, [horizontal, trail[0]])) {
                    (Some(next), [Some(least), Some(before)]) if least < before && least <= next => {
                        Some(least)
                    }
                    _ => None,
                },
            }
        }
    })
}

fn position(point: &Point, stage: &Stage, now: u64) -> Result<Option<[f64; 3]>> {
    Ok(match point {
        Point::Fixed(pos) => Some(*pos),
        Point::Entity(name) => stage.entity_called(name).map(|(_, body)| body.pos),
        // Parts take their places in the first tick.
        Point::Part(name, part) => match stage.entity_called(name).filter(|_| now > 0) {
            Some((id, _)) => {
                let tag = stage.tag(HOST, id, &format!("Parts.{part}"))?;
                let pos = tag.as_numbers().and_then(|numbers| numbers.try_into().ok());
                Some(pos.with_context(|| {
                    format!("`{name}` has no part `{part}`; its mechanic's page lists them")
                })?)
            }
            None => None,
        },
    })
}
