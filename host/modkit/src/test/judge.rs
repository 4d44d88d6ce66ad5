//! Holds a run to a test's expectations.

use super::Test;
use super::file::{Expectation, Moment};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use tickloom_experiments::compare::{self, Divergence, Scope};
use tickloom_manifest::text::suggest;
use tickloom_run::trace::{Reader, Writer};
use tickloom_run::{EntityName, Error, FileKind, Note, Outcome, Outputs, Recipe, Recording, Setup, Value};

/// A finished run.
struct Played {
    setup: Setup,
    outcome: Outcome,
    /// For each phase, when each entity first entered it, earliest first.
    entries: BTreeMap<String, Vec<(u64, Option<EntityName>)>>,
}

impl Test {
    /// The expectations that a run of `recipe` does not meet, a message each. A trap meets none.
    /// With `update`, stored traces are written anew through it. `notes` gets the run's warnings and assumptions.
    pub fn failures(
        &self,
        recipe: &Recipe,
        update: Option<&Outputs>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<String>> {
        let played = match Played::new(recipe, notes) {
            Err(error) if Error::fault_in(&error).is_some() => return Ok(vec![format!("{error:#}")]),
            played => played?,
        };
        let judge = |expectation: &Expectation| match expectation {
            Expectation::Phase { phase, entity, not_before, by } => {
                Ok(match (played.first_entry(phase, entity.as_deref()), *not_before, *by) {
                    (Err(never), ..) => Some(never),
                    (Ok(tick), Some(first), _) if tick < first => {
                        Some(format!("{phase} is entered in tick {tick}, before tick {first}"))
                    }
                    (Ok(tick), _, Some(last)) if tick > last => {
                        Some(format!("{phase} is first entered in tick {tick}, not by tick {last}"))
                    }
                    _ => None,
                })
            }
            Expectation::Measure { name, min, max } => Ok(played.measure(name, *min, *max)),
            Expectation::Trace(file) => match update {
                Some(outputs) => played.store(outputs.clone(), &self.folder.join(file)).map(|()| None),
                None => played.against_trace(&self.folder.join(file)),
            },
            Expectation::Vanilla { is_same, until } => played.against_vanilla(*is_same, until.as_ref()),
        };
        self.expectations.iter().filter_map(|expectation| judge(expectation).transpose()).collect()
    }
}

impl Played {
    fn new(recipe: &Recipe, notes: &mut Vec<Note>) -> Result<Self> {
        // As `diff` weaves them, so that the plugins are compiled once for every kind of expectation.
        let setup = Setup::new(recipe)?;
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        let mut entered = BTreeSet::new();
        let mut run = setup.start(Recording::text().with_hook_calls(true))?;
        let outcome = run.finish(&mut |event| {
            let (phase, entity) = (event.text("to"), event.entity.as_ref().map(|entity| entity.id));
            if event.is("phase") && entered.insert((phase.to_owned(), entity)) {
                entries.entry(phase.to_owned()).or_default().push((event.tick, event.entity.clone()));
            }
            Ok(())
        })?;
        *notes = run.closing_notes(&outcome)?;
        Ok(Self { setup, outcome, entries })
    }

    fn first_entry(&self, phase: &str, entity: Option<&str>) -> Result<u64, String> {
        let ticks = self.outcome.ticks;
        let entries = self.entries.get(phase).ok_or_else(|| {
            let seen: Vec<_> = self.entries.keys().map(String::as_str).collect();
            format!(
                "{phase} is never entered in the run's {ticks} ticks, whose phases are: {}",
                seen.join(", ")
            )
        })?;
        let is_meant = |name: &Option<EntityName>| {
            entity.is_none_or(|wanted| name.as_ref().is_some_and(|name| name.is_called(wanted)))
        };
        let first = entries.iter().find(|(_, name)| is_meant(name)).map(|(tick, _)| *tick);
        first.ok_or_else(|| {
            format!("{} never enters {phase} in the run's {ticks} ticks", entity.unwrap_or_default())
        })
    }

    fn measure(&self, name: &str, min: Option<f64>, max: Option<f64>) -> Option<String> {
        let measures = &self.outcome.answer.measures;
        match (measures.get(name), min, max) {
            (None, ..) => {
                Some(format!("the run gives no measure `{name}`; {}", suggest(name, measures.keys())))
            }
            (Some(&value), Some(min), _) if value < min => {
                Some(format!("{name} is {value}, less than {min}"))
            }
            (Some(&value), _, Some(max)) if value > max => {
                Some(format!("{name} is {value}, more than {max}"))
            }
            _ => None,
        }
    }

    fn store(&self, outputs: Outputs, file: &Path) -> Result<()> {
        let mut run = self.setup.start(Recording::everything())?;
        let mut header = run.header()?;
        // The file is for version control, so it names no folder of this machine.
        header.recipe.folder = PathBuf::new();
        let file = outputs.sparing(self.setup.inputs()).create(file, &FileKind::Trace)?;
        let mut writer = Writer::new(file, &header)?;
        run.entries().try_for_each(|entry| writer.write(&entry?))
    }

    fn against_trace(&self, file: &Path) -> Result<Option<String>> {
        let name = file.display();
        if !file.exists() {
            return Ok(Some(format!("there is no {name} yet; `tickloom mod test --update` records it")));
        }
        let (stored, mut run) = (Reader::open(file)?, self.setup.start(Recording::everything())?);
        let comparison =
            compare::entries((stored.header.clone(), stored), (run.header()?, run.entries()), Scope::World)?;
        Ok(comparison.divergence.map(|divergence| {
            let parting = parting(&divergence, &name.to_string());
            format!("{parting}; if that is meant, `tickloom mod test --update` records it")
        }))
    }

    fn against_vanilla(&self, is_same: bool, until: Option<&Moment>) -> Result<Option<String>> {
        let end = match until {
            None => u64::MAX,
            Some(Moment::Tick(tick)) => *tick,
            Some(Moment::Phase(phase)) => match self.first_entry(phase, None) {
                Ok(tick) => tick,
                Err(never) => return Ok(Some(never)),
            },
        };
        let recipe = self.setup.recipe();
        let comparison = compare::recipes(&recipe.without_mods()?, &recipe).context("cannot run vanilla")?;
        Ok(match (comparison.divergence.filter(|divergence| divergence.tick < end), is_same) {
            (Some(divergence), true) => Some(parting(&divergence, "vanilla")),
            (None, false) if until.is_some() => {
                Some(format!("the run is the same as vanilla until tick {end}"))
            }
            (None, false) => Some("the run is the same as vanilla".to_owned()),
            _ => None,
        })
    }
}

/// A sentence on where a run (B) parts from another (A).
pub(crate) fn parting(
    Divergence { tick, entity, field, values: [a, b], .. }: &Divergence,
    other: &str,
) -> String {
    let owner = entity.as_ref().map(|entity| format!(" of {entity}")).unwrap_or_default();
    let shown = |value: &Value| match value {
        Value::None => "nothing".to_owned(),
        value => value.to_string(),
    };
    format!("the run parts from {other} in tick {tick}: `{field}`{owner} is {}, not {}", shown(b), shown(a))
}
