//! Ranks the settings that the mechanics offer: all run a few times, and the best again on fresh seeds.

use super::judge::Score;
use super::question::{Progress, Search};
use crate::NoteTally;
use crate::results::{Row, Settings};
use crate::sweep::subject::{Latest, Subject};
use crate::sweep::threads::in_order;
use crate::what_if;
use anyhow::{Result, bail};
use std::ops::Range;
use tickloom_run::internal::WhatIfKind;
use tickloom_run::{Recording, Topic};

const FINALISTS: usize = 3;
/// Without a given budget. Half of it goes to the finalists.
const RUNS: u64 = 48;

/// One choice of settings.
#[derive(Clone, Debug, Default)]
pub struct Candidate {
    /// The plugin's remark on it.
    pub label: String,
    /// Its settings.
    pub settings: Settings,
    /// How it did.
    pub score: Score,
}

/// What came of the candidates.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// The finalists, the best first, as they did on seeds that had no part in choosing them.
    pub best: Vec<Candidate>,
    /// How the scenario does as it is, on those seeds.
    pub baseline: Score,
    /// Those seeds.
    pub seeds: Range<u64>,
    /// How many were offered.
    pub offered: u64,
    /// All the runs that were made.
    pub runs: u64,
    /// Where the world came from, and what the winner's runs assume and warn of.
    pub notes: Vec<String>,
}

/// Asks the mechanics for candidates, and ranks them.
pub fn rank(search: &Search, progress: &(dyn Fn(Progress) + Sync)) -> Result<Ranking> {
    let subject = &Subject::new(&search.recipe, &[])?;
    subject.check_figure(&search.measure)?;
    let (mut candidates, mut notes) = ask(subject)?;
    let (offered, half) = (candidates.len() as u64, search.runs.unwrap_or(RUNS) / 2);
    let (seed, measures) = (search.first_seed(subject.plain().seed())?, subject.measures());
    let first = search.seeds.clone().unwrap_or(seed..seed + (half / offered).clamp(1, 4));
    let fresh = first.end..first.end + (half / (FINALISTS as u64 + 1)).max(2);
    let planned =
        offered * (first.end - first.start) + (offered.min(FINALISTS as u64) + 1) * (fresh.end - fresh.start);
    let mut runs = 0;
    let by_cost = |a: &Candidate, b: &Candidate| {
        super::evolution::by_cost(&a.score.cost(search.goal), &b.score.cost(search.goal))
    };
    let mut race = |candidates: &mut [Candidate], seeds: &Range<u64>| {
        let each = seeds.end - seeds.start;
        let settings = Vec::from_iter(candidates.iter().map(|candidate| candidate.settings.clone()));
        let job = |latest: &mut Latest, index: u64| {
            subject.run(latest, index / each, seeds.start + index % each, || {
                settings[(index / each) as usize].clone()
            })
        };
        let mut notes = vec![NoteTally::default(); candidates.len()];
        in_order(0..settings.len() as u64 * each, search.threads, job, |row: Result<Row>| {
            let row = row?;
            if let Some(message) = row.failure() {
                bail!("a run with {} failed: {message}", describe(&settings[row.group as usize]));
            }
            candidates[row.group as usize].score.count(&row, search, &measures);
            runs += 1;
            notes[row.group as usize].add(&row.notes);
            let leader = candidates.iter().filter(|it| !it.settings.is_empty()).min_by(|a, b| by_cost(a, b));
            let best = leader.and_then(|it| Some((it.settings.clone(), it.score.mean()?)));
            progress(Progress { done: runs, planned, best: best.as_ref() });
            Ok(true)
        })?;
        anyhow::Ok(notes)
    };

    race(&mut candidates, &first)?;
    candidates.sort_by(by_cost);
    candidates.truncate(FINALISTS);
    candidates.iter_mut().for_each(|candidate| candidate.score = Score::default());
    candidates.push(Candidate::default());
    let tallies = race(&mut candidates, &fresh)?;
    let baseline = candidates.pop().unwrap_or_default().score;
    let mut best = Vec::from_iter(candidates.into_iter().zip(tallies));
    best.sort_by(|a, b| by_cost(&a.0, &b.0));
    notes.extend(best[0].1.lines());
    Ok(Ranking {
        best: best.into_iter().map(|it| it.0).collect(),
        baseline,
        seeds: fresh,
        offered,
        runs,
        notes,
    })
}

/// The candidates that a run offers as it starts, of which there is at least one, and the notes on its world.
fn ask(subject: &Subject) -> Result<(Vec<Candidate>, Vec<String>)> {
    let mut recording = Recording::default();
    recording.what_ifs = Some(WhatIfKind::Candidate);
    let mut run = subject.plain().start(recording)?;
    let notes =
        run.notes()?.into_iter().filter(|note| note.topic == Topic::World).map(|note| note.text).collect();
    let outcome = run.outcome()?;
    let offered = run.stage().what_ifs().to_vec();
    if offered.is_empty() {
        let warnings = run.closing_notes(&outcome)?.into_iter().filter(|note| note.topic == Topic::Warning);
        let why = String::from_iter(warnings.map(|note| format!("{}\n", note.text)));
        bail!("{why}no plugin offers settings to choose among here, so name some with --vary");
    }
    offered.iter().try_for_each(|offer| what_if::check(subject.plain(), &offer.settings))?;
    let candidates = offered.into_iter().map(|offer| Candidate {
        label: offer.label,
        settings: offer.settings,
        score: Score::default(),
    });
    Ok((candidates.collect(), notes))
}

fn describe(settings: &Settings) -> String {
    if settings.is_empty() {
        return "the scenario's own settings".to_owned();
    }
    Vec::from_iter(settings.iter().map(|(key, value)| format!("{key}={value}"))).join(", ")
}
