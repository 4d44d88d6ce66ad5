//! Tells of the best settings.

use crate::Text;
use crate::shell::replay;
use crate::words::{self, count, counted, figure, heads, interval, percent, value};
use tickloom_experiments::search::{Finding, Forgiving, Goal, Score, Search, Window};

/// The best settings, and how sure they are.
pub fn finding(search: &Search, found: &Finding) -> Text {
    let mut text = Text::default();
    write_best(&mut text, search, found);
    write_effort(&mut text, found);
    found.notes.iter().for_each(|note| text.line(note));
    text
}

fn write_effort(text: &mut Text, found: &Finding) {
    let Finding { candidates, stranded, runs, .. } = *found;
    let tried = if found.is_exhaustive { "all " } else { "" };
    text.line(format!("\nTried {tried}{} in {}.", counted(candidates, "setting"), counted(runs, "run")));
    if stranded > 0 {
        text.line(format!(
            "A player cannot stand at {} of them; --anywhere would allow those.",
            count(stranded)
        ));
    }
    if let Some((failed, message)) = &found.failures {
        text.line(format!("{} failed, the first with: {message}", counted(*failed, "run")));
    }
    if found.undecided > 0 {
        text.line(format!(
            "The tick limit cut {} off too soon to tell. They count as misses; raise --ticks.",
            counted(found.undecided, "run")
        ));
    }
}

fn write_best(text: &mut Text, search: &Search, found: &Finding) {
    if found.score.hits == 0 {
        let wanted: Vec<_> = search.conditions.iter().map(ToString::to_string).collect();
        text.line(format!("No setting that was tried has {}.", wanted.join(" and ")));
    }

    let best = if search.goal == Goal::Minimize { "least" } else { "greatest" };
    text.line(format!(
        "The {best} {} that was found is at {}.",
        search.measure,
        words::settings(&found.settings)
    ));
    if found.score.is_stranded {
        text.line("The player is buried or in mid-air there.");
    }
    if found.is_for_one_seed {
        let seed =
            if found.confirmation.is_some() { format!(" with seed {}", found.seed) } else { String::new() };
        text.line(format!("There it is {}{seed}.", value(found.score.values.mean())));
    }
    match &found.confirmation {
        Some((seeds, score)) => {
            text.line(format!("\nConfirmed on the fresh seeds {seeds:?}, which had no part in the choice:"));
            let head = heads(["", "mean", "95% interval", "successes"]);
            text.table(&[head, row("these settings", score), row("the scenario's own", &found.baseline)]);
            if !is_clearly_better(search.goal, score, &found.baseline) {
                text.line("That is not clearly better; more --runs may tell.");
            }
        }
        None => {
            let lacking = match found.baseline.cut_off {
                0 => "none".to_owned(),
                _ => format!("none by tick {}", value(found.baseline.restricted.mean())),
            };
            let own = found.baseline.mean().map_or(lacking, value);
            text.line(format!("The scenario's own settings give {own}. The seed changes nothing."));
            let [ours, theirs] = [&found.score, &found.baseline].map(|score| score.cost(search.goal));
            if theirs < ours && !found.is_exhaustive {
                text.line("That is better. If the ranges include it, narrow them, or give more --runs.");
            }
        }
    }
    if let Some((success, windows)) = found.windows.as_ref().filter(|(_, windows)| !windows.is_empty()) {
        text.line(format!("\nWindows in which {success}, each with the other settings held:"));
        write_windows(text, windows);
    }
    let command = |settings| replay(&search.recipe, settings, found.seed);
    text.line(format!("\nTo see it:\n  {}", command(&found.settings)));
    if let Some(Forgiving { settings, value: there, windows }) = &found.forgiving {
        text.line(format!("\nThere is more room for error at {}.", words::settings(settings)));
        text.line(format!("There {} is {}, and the windows are:", search.measure, value(*there)));
        write_windows(text, windows);
        text.line(format!("\nTo see that:\n  {}", command(settings)));
    }
}

fn write_windows(text: &mut Text, windows: &[Window]) {
    let row = |Window { key, ends: [low, high], is_cut, .. }: &Window| {
        let remark = match is_cut {
            [true, true] => "all of the range",
            [true, _] => "from the start of the range",
            [_, true] => "to the end of the range",
            _ => "",
        };
        heads([key.as_str(), low, high, remark])
    };
    let head = heads(["setting", "from", "to"]);
    text.table(&[head].into_iter().chain(windows.iter().map(row)).collect::<Vec<_>>())
}

fn row(name: &str, score: &Score) -> Vec<String> {
    let mean = match score.cut_off {
        0 => score.mean().map_or("-".to_owned(), figure),
        _ => format!("over {}", figure(score.restricted.mean())),
    };
    vec![name.to_owned(), mean, interval(score.ci95()), percent(score.hits as f64 / score.runs as f64)]
}

/// Whether the share of successes, or else the mean, is better by two standard errors.
pub(super) fn is_clearly_better(goal: Goal, ours: &Score, theirs: &Score) -> bool {
    let [a, b] = [ours, theirs].map(|score| score.hits as f64 / score.runs as f64);
    let error = ((a * (1.0 - a) + b * (1.0 - b)) / ours.runs as f64).sqrt();
    if (a - b).abs() > 2.0 * error {
        return a > b;
    }
    // A mean over fewer of the runs may be better only for having lost the worst.
    if ours.restricted.n() < theirs.restricted.n() {
        return false;
    }
    let gain = goal.sign() * (theirs.restricted.mean() - ours.restricted.mean());
    ours.restricted.error().zip(theirs.restricted.error()).is_some_and(|(a, b)| gain > 2.0 * a.hypot(b))
}
