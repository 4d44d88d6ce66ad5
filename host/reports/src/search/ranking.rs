//! Tells of the best of the settings that the mechanics offered.

use super::finding::is_clearly_better;
use crate::Text;
use crate::shell::replay;
use crate::words::{self, counted, heads, roughly};
use tickloom_experiments::search::{Candidate, Ranking, Score, Search};

/// The finalists, the best first.
pub fn ranking(search: &Search, ranking: &Ranking) -> Text {
    let mut text = Text::default();
    let Ranking { best, baseline, .. } = ranking;
    // What all have in common is no part of the choice.
    let is_common = |setting: &&(String, String)| {
        best.len() > 1 && best.iter().all(|other| other.settings.contains(setting))
    };
    let choice = |candidate: &Candidate| {
        words::settings(&Vec::from_iter(candidate.settings.iter().filter(|it| !is_common(it)).cloned()))
    };
    if best.iter().map(|it| &it.score).chain([baseline]).all(|score| score.mean() == Some(0.0)) {
        text.line(format!(
            "No best can be named: {} is 0 for all the finalists, and as it is. Longer runs may tell; raise --ticks.\n",
            search.measure
        ));
        ranking.notes.iter().for_each(|note| text.line(note));
        return text;
    }
    let is_gain = is_clearly_better(search.goal, &best[0].score, baseline);
    let doubt = if is_gain { "" } else { " That is not clearly better." };
    text.line(format!(
        "The best is {}, where {} is {}, against {} as it is.{doubt}\n",
        choice(&best[0]),
        search.measure,
        estimate(&best[0].score),
        estimate(baseline)
    ));
    let rows = best
        .iter()
        .map(|candidate| vec![choice(candidate), estimate(&candidate.score), candidate.label.clone()]);
    text.table(&Vec::from_iter([heads(["", &search.measure, ""])].into_iter().chain(rows)));
    text.line(format!(
        "\nTried {} in {}. The figures, ± one standard error, are from the fresh seeds {:?}.",
        counted(ranking.offered, "candidate"),
        counted(ranking.runs, "run"),
        ranking.seeds
    ));
    text.line(format!(
        "To see the best:\n  {}\n",
        replay(&search.recipe, &best[0].settings, ranking.seeds.start)
    ));
    ranking.notes.iter().for_each(|note| text.line(note));
    text
}

fn estimate(score: &Score) -> String {
    match (score.mean(), score.values.error()) {
        (Some(mean), Some(error)) if error > 0.0 => format!("{} ± {}", roughly(mean, 3), roughly(error, 2)),
        (Some(mean), _) => roughly(mean, 3),
        (None, _) => "none".to_owned(),
    }
}
