//! Prints the best of the settings that the mechanics offered.

use crate::json::experiments as json;
use crate::shell::replay;
use crate::terminal::Terminal;
use crate::words::{self, counted, heads, roughly};
use anyhow::Result;
use tickloom_experiments::search::{Candidate, Ranking, Score, Search};

pub fn print(terminal: &mut Terminal, search: &Search, ranking: &Ranking) -> Result<()> {
    if terminal.json {
        return terminal.json(&json::Ranking::new(search, ranking));
    }
    let Ranking { best, baseline, .. } = ranking;
    // What all have in common is no part of the choice.
    let is_common = |setting: &&(String, String)| {
        best.len() > 1 && best.iter().all(|other| other.settings.contains(setting))
    };
    let choice = |candidate: &Candidate| {
        words::settings(&Vec::from_iter(candidate.settings.iter().filter(|it| !is_common(it)).cloned()))
    };
    terminal.line(format!(
        "The best is {}, where {} is {}, against {} as it is.\n",
        choice(&best[0]),
        search.measure,
        estimate(&best[0].score),
        estimate(baseline)
    ))?;
    let rows = best
        .iter()
        .map(|candidate| vec![choice(candidate), estimate(&candidate.score), candidate.label.clone()]);
    terminal.table(&Vec::from_iter([heads(["", &search.measure, ""])].into_iter().chain(rows)))?;
    terminal.line(format!(
        "\nTried {} in {}. The figures, ± one standard error, are from the fresh seeds {:?}.",
        counted(ranking.offered, "candidate"),
        counted(ranking.runs, "run"),
        ranking.seeds
    ))?;
    terminal.line(format!(
        "To see the best:\n  {}\n",
        replay(&search.recipe, &best[0].settings, ranking.seeds.start)
    ))?;
    ranking.notes.iter().try_for_each(|note| terminal.line(note))
}

fn estimate(score: &Score) -> String {
    match (score.mean(), score.values.error()) {
        (Some(mean), Some(error)) if error > 0.0 => format!("{} ± {}", roughly(mean, 3), roughly(error, 2)),
        (Some(mean), _) => roughly(mean, 3),
        (None, _) => "none".to_owned(),
    }
}
