//! Holds runs to a test's expectations.

use super::Test;
use super::file::{Claim, Expectation, Happening, Moment};
use super::played::Played;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tickloom_experiments::compare::{self, Criteria, Divergence, Ticks};
use tickloom_manifest::text::nearest_name;
use tickloom_run::internal::{HOW_TO_SAVE, without_mods};
use tickloom_run::trace::{Reader, Writer};
use tickloom_run::{Error, FileKind, Note, Outputs, Recipe, Recording, Setup, Value, ignore};

/// How the runs so far stand to one expectation.
#[derive(Clone, Default)]
struct Score {
    misses: u64,
    /// The first of them, with its seed.
    first_miss: Option<(u64, String)>,
    /// Of the measure whose mean is expected.
    sum: f64,
}

impl Test {
    /// The expectations that the runs of `recipe` do not meet, a message each. A trap meets none.
    /// With `update`, stored traces are written anew through it. `notes` gets the first run's warnings and assumptions.
    pub fn failures(
        &self,
        recipe: &Recipe,
        update: Option<&Outputs>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<String>> {
        match self.judge(&Setup::new(recipe)?, update, notes) {
            Err(error) if Error::fault_in(&error).is_some() => Ok(vec![format!("{error:#}")]),
            failures => failures,
        }
    }

    fn judge(&self, setup: &Setup, update: Option<&Outputs>, notes: &mut Vec<Note>) -> Result<Vec<String>> {
        let claims = || self.expectations.iter().map(|expectation| &expectation.claim);
        let happenings: Vec<_> = claims()
            .filter_map(|claim| if let Claim::Happens(it) = claim { Some(it) } else { None })
            .collect();
        let recording =
            if happenings.iter().all(|it| it.is_phase) { Recording::text() } else { Recording::everything() };
        // One run is woven as `diff` weaves it, so that the plugins are compiled once for every kind of expectation.
        let is_probed = self.seeds.is_none() && setup.trace_recording().hook_calls
            || happenings.iter().any(|it| it.name == "hook");
        let recording = recording.with_hook_calls(is_probed);
        let seeds = self.seeds.clone().map_or_else(|| vec![setup.seed()], Vec::from_iter);

        let (mut scores, mut phases, mut failures) =
            (vec![Score::default(); self.expectations.len()], BTreeSet::new(), Vec::new());
        let mut vanilla = None;
        for &seed in &seeds {
            let played = Played::new(setup, seed, recording.clone(), &happenings);
            let played = played.map_err(|error| {
                if self.seeds.is_some() { error.context(format!("with seed {seed}")) } else { error }
            })?;
            let mut indices = 0..;
            for (claim, score) in claims().zip(&mut scores) {
                let miss = match claim {
                    Claim::Happens(happening) => {
                        indices.next().and_then(|index| played.miss(index, happening))
                    }
                    Claim::Measure(name, bounds) => played.measure(name).map_or_else(Some, |value| {
                        bounds.miss(value).map(|miss| format!("{name} is {value}, {miss}"))
                    }),
                    Claim::Mean(name, _) => played.measure(name).map(|value| score.sum += value).err(),
                    Claim::Trace(file) => match update {
                        Some(outputs) => {
                            store(setup, outputs.clone(), &self.folder.join(file)).map(|()| None)?
                        }
                        None => against_trace(setup, &self.folder.join(file))?,
                    },
                    Claim::Vanilla { is_same, until } => {
                        let vanilla = match &mut vanilla {
                            Some(vanilla) => vanilla,
                            none => none.insert(
                                Setup::new(&without_mods(&setup.recipe())?).context("cannot run vanilla")?,
                            ),
                        };
                        against_vanilla([vanilla, setup], seed, &played, *is_same, until.as_ref())?
                    }
                };
                score.misses += u64::from(miss.is_some());
                score.first_miss = score.first_miss.take().or(miss.map(|miss| (seed, miss)));
            }
            phases.extend(played.phases().map(str::to_owned));
            if seed == seeds[0] {
                notes.clone_from(&played.notes);
                failures.extend(
                    self.resumes
                        .then(|| against_resumed(setup, seed, played.outcome.ticks, is_probed))
                        .transpose()?
                        .flatten(),
                );
            }
        }
        check_spelling(setup, &happenings, phases, &seeds)?;
        let verdicts = self
            .expectations
            .iter()
            .zip(scores)
            .filter_map(|(expectation, score)| self.verdict(expectation, score, seeds.len() as f64));
        Ok(verdicts.chain(failures).collect())
    }

    fn verdict(&self, expectation: &Expectation, score: Score, runs: f64) -> Option<String> {
        let example = score.first_miss.as_ref().map(|(seed, miss)| format!("with seed {seed}, {miss}"));
        match (&expectation.claim, expectation.odds) {
            (_, Some(odds)) => {
                let share = (runs - score.misses as f64) / runs;
                let example = example.map(|example| format!("; {example}")).unwrap_or_default();
                odds.miss(share)
                    .map(|miss| format!("the odds over {runs} seeds are {share:.3}, {miss}{example}"))
            }
            (Claim::Mean(name, bounds), _) if score.misses == 0 => bounds
                .miss(score.sum / runs)
                .map(|miss| format!("the mean of {name} over {runs} seeds is {}, {miss}", score.sum / runs)),
            _ if self.seeds.is_none() => score.first_miss.map(|(_, miss)| miss),
            _ => example.map(|example| format!("{example} ({} of {runs} seeds miss it)", score.misses)),
        }
    }
}

/// A misspelt phase is never entered, so its expectation could not fail. The runs without the mods show more names.
fn check_spelling(
    setup: &Setup,
    happenings: &[&Happening],
    mut phases: BTreeSet<String>,
    seeds: &[u64],
) -> Result<()> {
    let unseen: Vec<_> = happenings
        .iter()
        .filter(|it| it.is_phase && (it.never || it.is_optional()) && !phases.contains(&it.name))
        .collect();
    let vanilla = (!unseen.is_empty())
        .then(|| without_mods(&setup.recipe()))
        .transpose()?
        .and_then(|recipe| Setup::new(&recipe).ok());
    for (vanilla, &seed) in
        vanilla.iter().flat_map(|vanilla| seeds.iter().take(20).map(move |seed| (vanilla, seed)))
    {
        phases.extend(
            Played::new(vanilla, seed, Recording::text(), &[])
                .iter()
                .flat_map(Played::phases)
                .map(str::to_owned),
        );
    }
    for Happening { name, .. } in unseen.into_iter().filter(|it| !phases.contains(&it.name)) {
        if let Some(meant) = nearest_name(name, &phases) {
            bail!("no run has a phase `{name}`, with or without the mods; did you mean `{meant}`?");
        }
    }
    Ok(())
}

/// Saves the run early, midway and late, and runs on from each.
fn against_resumed(setup: &Setup, seed: u64, ticks: u64, is_probed: bool) -> Result<Option<String>> {
    for tick in BTreeSet::from([ticks / 4, ticks / 2, ticks * 3 / 4]) {
        let mut run = setup.start_seeded(seed, Recording::default().with_hook_calls(is_probed))?.silenced();
        run.advance_to(tick, &mut ignore)?;
        let snapshot = run.snapshot()?;
        if let Some(departure) = run.departure(snapshot, ticks)? {
            return Ok(Some(format!(
                "saved after tick {tick} and resumed, the run {departure}: a plugin keeps state that it does not save. {HOW_TO_SAVE}"
            )));
        }
    }
    Ok(None)
}

fn store(setup: &Setup, outputs: Outputs, file: &Path) -> Result<()> {
    let mut run = setup.start(setup.trace_recording())?;
    let mut header = run.header()?;
    // The file is for version control, so it names no folder of this machine.
    header.recipe.folder = PathBuf::new();
    let file = outputs.sparing(setup.inputs()).create(file, &FileKind::Trace)?;
    let mut writer = Writer::new(file, &header)?;
    run.entries().try_for_each(|entry| writer.write(&entry?))
}

fn against_trace(setup: &Setup, file: &Path) -> Result<Option<String>> {
    let name = file.display();
    if !file.exists() {
        return Ok(Some(format!("there is no {name} yet; `tickloom mod test --update` records it")));
    }
    let (stored, mut run) = (Reader::open(file)?, setup.start(setup.trace_recording())?);
    let comparison = compare::runs([Ticks::of_trace(stored), Ticks::of_run(&mut run)?], Criteria::default())?;
    Ok(comparison.divergence.map(|divergence| {
        let parting = parting(&divergence, &name.to_string());
        format!("{parting}; if that is meant, `tickloom mod test --update` records it")
    }))
}

fn against_vanilla(
    [vanilla, modded]: [&Setup; 2],
    seed: u64,
    played: &Played,
    is_same: bool,
    until: Option<&Moment>,
) -> Result<Option<String>> {
    let end = match until {
        None => u64::MAX,
        Some(Moment::Tick(tick)) => *tick,
        Some(Moment::Phase(phase)) => match played.first_entry(phase) {
            Ok(tick) => tick,
            Err(never) => return Ok(Some(never)),
        },
    };
    let comparison = compare::setups(vanilla, modded, seed).context("cannot run vanilla")?;
    Ok(match (comparison.divergence.filter(|divergence| divergence.tick < end), is_same) {
        (Some(divergence), true) => Some(parting(&divergence, "vanilla")),
        (None, false) if until.is_some() => Some(format!("the run is the same as vanilla until tick {end}")),
        (None, false) => Some("the run is the same as vanilla".to_owned()),
        _ => None,
    })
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
