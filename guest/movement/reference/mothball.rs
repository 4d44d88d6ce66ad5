//! Mothball's own results. Each plan must give them, or say why it does not.

use crate::{Score, files, rows};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use tickloom_run::{Recipe, Recording, Setup, ignore};

const TOLERANCE: f64 = 1e-9;

#[derive(Deserialize)]
struct Case {
    dialect: String,
    plan: String,
    x: Option<f64>,
    z: Option<f64>,
    vx: Option<f64>,
    vz: Option<f64>,
    printed: String,
}

pub fn check(folder: &Path, score: &mut Score) -> Result<()> {
    let mut cases = Vec::new();
    for file in files(folder, ".csv")? {
        cases.extend(rows::<Case>(&file)?);
    }
    let setup = Setup::new(&Recipe::new("jump")?)?;
    let departures = Mutex::new(Vec::new());
    score.check("Mothball's cases", &cases, |case| {
        let name = format!("{} `{}`", case.dialect, case.plan);
        let departure = compare(&setup, case).with_context(|| name.clone())?;
        departures.lock().unwrap().extend(departure.map(|reason| format!("    {name}: {reason}")));
        Ok(())
    });
    let mut departures = departures.into_inner()?;
    departures.sort();
    if !departures.is_empty() {
        let count = departures.len();
        writeln!(
            io::stderr(),
            "  {count} of them by saying that Mothball is not the game:\n{}",
            departures.join("\n")
        )?;
    }
    Ok(())
}

/// Gives the reason, if the answer differs and says so.
fn compare(setup: &Setup, case: &Case) -> Result<Option<String>> {
    let setup = setup.with_settings(&[("movement.plan", &case.plan), ("movement.dialect", &case.dialect)])?;
    let outcome = setup.start(Recording::text()).and_then(|mut run| run.finish(&mut ignore));
    let expected: Option<Vec<f64>> = [case.x, case.z, case.vx, case.vz].into_iter().collect();
    let (lines, expected) = match (outcome, expected) {
        (Ok(outcome), Some(expected)) => (outcome.answer.lines, expected),
        (Ok(_), None) => bail!("Mothball refuses it, and we run it"),
        (Err(error), expected) => {
            let message = format!("{error:#}");
            ensure!(error.fault().is_none_or(|fault| fault.is_refusal), "{message}");
            let is_no_game = ["no version of the game", "differs from the recorded rules"]
                .iter()
                .any(|it| message.contains(it));
            ensure!(expected.is_none() || is_no_game, "{message}");
            return Ok(expected.map(|_| "refused".to_owned()));
        }
    };
    let after = |start: &str| lines.iter().find_map(|line| line.strip_prefix(start));
    let figures =
        after("As Mothball measures it:").or(after("In the game:")).context("the answer has no figures")?;
    let ours = Vec::from_iter(numbers(figures).map(|(number, _)| number));
    let matches =
        ours.len() == 4 && ours.iter().zip(&expected).all(|(ours, its)| (ours - its).abs() <= TOLERANCE);
    if !matches {
        let reason = after("These are the game's figures. Mothball may give others: ");
        return Ok(Some(
            reason.with_context(|| format!("it has {expected:?}, and we have {ours:?}"))?.to_owned(),
        ));
    }
    // The wording is its own. Each number must be among ours, as far as it shows it.
    let ours = Vec::from_iter(lines.iter().flat_map(|line| numbers(line)));
    for (number, decimals) in numbers(&case.printed) {
        // It drops trailing zeros, so a short number may be a precise one.
        let usual = if case.plan.contains("pre") {
            0
        } else if case.dialect == "bot" {
            6
        } else {
            7
        };
        let rounding = 0.5 * 0.1f64.powi(decimals.max(usual));
        let is_ours = ours.iter().any(|(ours, _)| (ours - number).abs() <= rounding + TOLERANCE);
        ensure!(is_ours, "it prints {number} in `{}`, and we print\n{}", case.printed, lines.join("\n"));
    }
    ensure!(
        case.printed.contains("Warning") == lines.iter().any(|line| line.contains("A goal is missed")),
        "only one of the two warns"
    );
    Ok(None)
}

/// The numbers in a text, each with its decimals. A `-` that stands apart is a sign too.
fn numbers(text: &str) -> impl Iterator<Item = (f64, i32)> + use<> {
    let text = text.replace("- ", "-");
    let words = text.split([' ', ',', ':', ';', '(', ')']).map(|word| word.trim_end_matches(['.', '°', 'b']));
    let decimals = |word: &str| word.split_once('.').map_or(0, |(_, digits)| digits.len() as i32);
    Vec::from_iter(words.filter_map(|word| Some((word.parse().ok()?, decimals(word))))).into_iter()
}
