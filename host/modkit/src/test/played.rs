//! One run of a test, with what its expectations need to know.

use super::file::{Happening, Wanted};
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use tickloom_manifest::text::suggest;
use tickloom_run::{Event, Note, Outcome, Recording, Setup, Value};

/// The host's kinds of event on which no run can stop.
const WORDS: [&str; 2] = ["say", "hook"];

pub(super) struct Played {
    pub outcome: Outcome,
    pub notes: Vec<Note>,
    /// When each phase was first entered.
    phases: BTreeMap<String, u64>,
    /// One for each happening that was looked for.
    tallies: Vec<Tally>,
}

#[derive(Clone, Default)]
struct Tally {
    count: u64,
    first: Option<u64>,
    /// The first between `not_before` and `by`.
    first_within: Option<u64>,
}

impl Played {
    pub fn new(setup: &Setup, seed: u64, recording: Recording, happenings: &[&Happening]) -> Result<Self> {
        let (mut phases, mut tallies) = (BTreeMap::new(), vec![Tally::default(); happenings.len()]);
        let mut run = setup.start_seeded(seed, recording)?;
        let kinds: Vec<_> = run.stage().event_kinds().chain(WORDS).map(str::to_owned).collect();
        if let Some(Happening { name, .. }) =
            happenings.iter().find(|it| !it.is_phase && !kinds.contains(&it.name))
        {
            bail!("no plugin has events of the kind `{name}`; {}", suggest(name, kinds));
        }
        let outcome = run.finish(&mut |event| {
            if event.is("phase") && !phases.contains_key(event.text("to")) {
                phases.insert(event.text("to").to_owned(), event.tick);
            }
            for (happening, tally) in happenings.iter().zip(&mut tallies) {
                if is_meant(happening, &event)? {
                    let is_within = (happening.not_before.unwrap_or(0)..=happening.by.unwrap_or(u64::MAX))
                        .contains(&event.tick);
                    tally.count += 1;
                    tally.first.get_or_insert(event.tick);
                    tally.first_within = tally.first_within.or(is_within.then_some(event.tick));
                }
            }
            Ok(())
        })?;
        Ok(Self { notes: run.closing_notes(&outcome)?, outcome, phases, tallies })
    }

    pub fn phases(&self) -> impl Iterator<Item = &str> {
        self.phases.keys().map(String::as_str)
    }

    pub fn first_entry(&self, phase: &str) -> Result<u64, String> {
        self.phases.get(phase).copied().ok_or_else(|| {
            let (ticks, seen) = (self.outcome.ticks, Vec::from_iter(self.phases()).join(", "));
            format!("{phase} is never entered in the run's {ticks} ticks, whose phases are: {seen}")
        })
    }

    pub fn measure(&self, name: &str) -> Result<f64, String> {
        let measures = &self.outcome.answer.measures;
        measures
            .get(name)
            .copied()
            .ok_or_else(|| format!("the run gives no measure `{name}`; {}", suggest(name, measures.keys())))
    }

    /// How the run misses the happening with this index.
    pub fn miss(&self, index: usize, happening: &Happening) -> Option<String> {
        let (Tally { count, first, first_within }, ticks) = (&self.tallies[index], self.outcome.ticks);
        let Happening { name, is_phase, entity, not_before, by, .. } = happening;
        let [happens, first_happens] = match is_phase {
            true => [format!("{name} is entered"), format!("{name} is first entered")],
            false => [format!("the event `{name}` comes"), format!("the event `{name}` first comes")],
        };
        match (*first, *not_before, *by) {
            _ if happening.never => first_within.map(|tick| format!("{happens} in tick {tick}")),
            (None, ..) if happening.is_optional() => None,
            (None, ..) => Some(match (is_phase, self.first_entry(name), entity) {
                (true, Err(never), _) => never,
                (true, _, Some(entity)) if happening.fields.is_empty() => {
                    format!("{entity} never enters {name} in the run's {ticks} ticks")
                }
                _ => format!("no such `{name}` comes in the run's {ticks} ticks"),
            }),
            (Some(tick), Some(first), _) if tick < first => {
                Some(format!("{happens} in tick {tick}, before tick {first}"))
            }
            (Some(tick), _, Some(last)) if tick > last => {
                Some(format!("{first_happens} in tick {tick}, not by tick {last}"))
            }
            _ => happening.count.miss(*count as f64).map(|miss| format!("{happens} {count} times, {miss}")),
        }
    }
}

fn is_meant(happening: &Happening, event: &Event) -> Result<bool> {
    let is_of_kind = if happening.is_phase {
        event.is("phase") && event.text("to") == happening.name
    } else {
        event.is(&happening.name)
    };
    if !is_of_kind {
        return Ok(false);
    }
    let mut holds = happening
        .entity
        .as_ref()
        .is_none_or(|wanted| event.entity.as_ref().is_some_and(|name| name.is_called(wanted)));
    for (field, wanted) in &happening.fields {
        let unknown = || {
            format!(
                "events of the kind `{}` have no field `{field}`; {}",
                event.kind.name,
                suggest(field, &event.kind.fields)
            )
        };
        let (_, value) = event.fields().find(|(name, _)| name == field).with_context(unknown)?;
        holds &= match wanted {
            Wanted::Flag(flag) => *value == Value::Flag(*flag),
            // A float of the game's is written with fewer digits than it has here.
            Wanted::Number(number) => {
                value.as_f64().is_some_and(|value| value == *number || value == f64::from(*number as f32))
            }
            Wanted::Text(text) => value.as_str() == Some(text),
            Wanted::Within(bounds) => value.as_f64().is_some_and(|value| bounds.miss(value).is_none()),
        };
    }
    Ok(holds)
}
