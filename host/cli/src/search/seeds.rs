//! Lists the seeds that meet conditions, or that do best.

use crate::json_list::JsonList;
use crate::shell::replay;
use crate::sweep::progress::Progress;
use crate::terminal::{Terminal, json_number, tell};
use crate::words::{self, count, counted, percent, value};
use anyhow::{Result, bail};
use serde_json::{Map, json};
use std::num::NonZeroUsize;
use std::ops::Range;
use tickloom_experiments::results::Shard;
use tickloom_experiments::search::{Goal, by_cost};
use tickloom_experiments::sweep::Sweep;
use tickloom_experiments::{Condition, NoteTally};
use tickloom_run::Recipe;

const BEST: usize = 10;

pub struct Listing {
    pub conditions: Vec<Condition>,
    pub aim: Option<(String, Goal)>,
    pub limit: Option<NonZeroUsize>,
}

#[derive(Default)]
struct Found {
    /// Each seed with the values of the named measures.
    seeds: Vec<(u64, Vec<f64>)>,
    runs: u64,
    matches: u64,
    /// The runs that were cut off too soon to tell.
    undecided: u64,
    notes: NoteTally,
    failed: u64,
    first_failure: Option<(u64, String)>,
}

impl Listing {
    pub fn print(
        &self,
        terminal: &mut Terminal,
        recipe: &Recipe,
        seeds: Option<Range<u64>>,
        threads: NonZeroUsize,
    ) -> Result<()> {
        let sweep = Sweep::unstored(recipe, &[], seeds, Shard::WHOLE)?;
        let mut names = Vec::new();
        for name in self.aim.iter().map(|aim| &aim.0).chain(self.conditions.iter().map(|it| &it.name)) {
            sweep.check_figure(name)?;
            names.extend(Some(name.as_str()).filter(|name| !names.contains(name)));
        }
        tell(&format!("Searching {}.", words::size(&sweep.header)));
        sweep.warning.iter().for_each(|it| tell(it));
        let Found { seeds, runs, matches, undecided, notes, failed, first_failure } =
            self.find(&sweep, &names, threads)?;
        if let Some((_, message)) = first_failure.as_ref().filter(|_| failed == runs) {
            bail!("every run failed: {message}");
        }

        let notes = [sweep.header.notes.clone(), notes.lines()].concat();
        if terminal.json {
            let mut list = JsonList::new("seeds");
            for (seed, values) in &seeds {
                let measures =
                    names.iter().zip(values).map(|(&name, &it)| (name.to_owned(), json_number(it)));
                list.add(terminal, &json!({ "seed": seed, "measures": Map::from_iter(measures) }))?;
            }
            return list.finish(
                terminal,
                &json!({ "runs": runs, "matches": matches, "undecided": undecided, "failed": failed, "notes": notes }),
            );
        }
        notes.iter().try_for_each(|note| terminal.line(note))?;
        let wanted: Vec<_> = self.conditions.iter().map(ToString::to_string).collect();
        let wanted = if wanted.is_empty() { names.join(" and ") } else { wanted.join(" and ") };
        let [share, at_most] =
            [matches, matches + undecided].map(|seeds| percent(seeds as f64 / runs as f64));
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
            let head = words::heads(["seed"].into_iter().chain(names));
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

    fn find(&self, sweep: &Sweep, names: &[&str], threads: NonZeroUsize) -> Result<Found> {
        let limit = self.limit.map_or(if self.aim.is_some() { BEST } else { usize::MAX }, NonZeroUsize::get);
        let sign = self.aim.as_ref().map_or(0.0, |(_, goal)| goal.sign());
        let (mut found, progress) = (Found::default(), Progress::new(0));
        // Ties stay in the order of their seeds.
        let keep_the_best = |seeds: &mut Vec<(u64, Vec<f64>)>| {
            seeds.sort_by(|(_, a), (_, b)| by_cost(&(sign * a[0]), &(sign * b[0])));
            seeds.truncate(limit);
        };
        sweep.run(0, threads, &mut |row| {
            found.runs += 1;
            found.notes.add(&row.notes);
            found.undecided += u64::from(row.is_undecided(names, &self.conditions, &sweep.header.measures));
            progress.show(found.runs, sweep.runs());
            if let Some(message) = row.failure() {
                found.failed += 1;
                found.first_failure.get_or_insert_with(|| (row.seed, message.to_owned()));
            }
            let values = names.iter().map(|name| row.measure(name)).collect::<Option<Vec<_>>>();
            if let Some(values) = values.filter(|_| row.meets(&self.conditions)) {
                found.matches += 1;
                found.seeds.push((row.seed, values));
                if found.seeds.len() / 2 >= limit {
                    keep_the_best(&mut found.seeds);
                }
            }
            Ok(self.aim.is_some() || found.seeds.len() < limit)
        })?;
        keep_the_best(&mut found.seeds);
        Ok(found)
    }
}
