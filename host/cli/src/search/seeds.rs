//! Prints the seeds that a search has found.

use crate::json::{JsonList, Number, experiments as json};
use crate::terminal::Terminal;
use anyhow::Result;
use tickloom_experiments::search::{FoundSeeds, SeedSearch};
use tickloom_reports::shell::replay;
use tickloom_reports::words::{self, count, counted, percent, value};
use tickloom_run::Recipe;

pub fn print(terminal: &mut Terminal, recipe: &Recipe, search: &SeedSearch, found: FoundSeeds) -> Result<()> {
    let FoundSeeds { seeds, runs, matches, undecided, failed, first_failure, notes } = found;
    let names = &search.measures;
    if terminal.json {
        let mut list = JsonList::new("seeds");
        for (seed, values) in &seeds {
            let measures = names.iter().zip(values.iter().copied().map(Number)).collect();
            list.add(terminal, &json::Seed { seed: *seed, measures })?;
        }
        return list.finish(terminal, &json::SeedSearch { runs, matches, undecided, failed, notes });
    }
    notes.iter().try_for_each(|note| terminal.line(note))?;
    let wanted: Vec<_> = search.conditions.iter().map(ToString::to_string).collect();
    let wanted = if wanted.is_empty() { names.join(" and ") } else { wanted.join(" and ") };
    let [share, at_most] = [matches, matches + undecided].map(|seeds| percent(seeds as f64 / runs as f64));
    let (found, all) = (count(matches), counted(runs, "seed"));
    terminal.line(if undecided == 0 {
            format!("\n{found} of {all} ({share}) have {wanted}.")
        } else {
            format!(
                "\nAt least {found} of {all} ({share} to {at_most}) have {wanted}. The tick limit cut {} off too soon to tell; raise --ticks.",
                counted(undecided, "run")
            )
        })?;
    if let Some((first, _)) = seeds.first() {
        let row = |(seed, values): &(u64, Vec<f64>)| {
            [seed.to_string()].into_iter().chain(values.iter().copied().map(value)).collect()
        };
        let head = words::heads(["seed"].into_iter().chain(names.iter().map(String::as_str)));
        terminal.line("")?;
        terminal.table(&[head].into_iter().chain(seeds.iter().map(row)).collect::<Vec<_>>())?;
        terminal.line(format!("\nTo see the first:\n  {}", replay(recipe, &[], *first)))?;
    }
    first_failure.map_or(Ok(()), |(seed, message)| {
        terminal.line(format!(
            "\n{} failed. The first:\n  {}\n  {message}",
            counted(failed, "run"),
            replay(recipe, &[], seed)
        ))
    })
}
