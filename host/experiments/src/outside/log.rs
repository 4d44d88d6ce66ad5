//! Whether a scenario's rules could give the phases in a log of the game.
//!
//! A plugin reads the log, and knows what players can do. `docs/plugins.md` has what it answers.

use crate::sweep::threads::in_order;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use tickloom_run::internal::Options;
use tickloom_run::{Event, Recipe, Recording, Setup, Value};

const COMMAND: &str = "read-log";
const MAX_BYTES: usize = 32 << 20;
/// The sweep has this many runs, or if they are slow, as many as the fuel allows, but the least.
const MOST_RUNS: u64 = 2000;
const LEAST_RUNS: u64 = 100;
const FUEL: u64 = 40_000_000_000;
/// Each lasts a minute longer than the log's longest fight, within these bounds.
const TICKS: (u64, u64) = (6000, 72_000);
const TIMELINES: usize = 10;

/// A log beside a sweep.
#[derive(Default)]
pub struct LogCheck {
    /// In the log's order.
    pub stays: Vec<Stay>,
    /// The sweep's runs.
    pub runs: u64,
    /// The last tick of each.
    pub ticks: u64,
    /// For each phase, the lengths of the sweep's stays in it, in order.
    pub durations: BTreeMap<String, Vec<u64>>,
    /// The first few runs' changes of phase, and their last ticks.
    pub timelines: Vec<(Vec<(u64, String)>, u64)>,
    /// Where the scenario's world and player came from.
    pub notes: Vec<String>,
    changes: BTreeSet<(String, String)>,
    /// For each phase, the longest stay that a run's end cut off.
    longest_open: BTreeMap<String, u64>,
    /// For each phase, how many runs came to it, and the latest tick in which one first did.
    arrivals: BTreeMap<String, (u64, u64)>,
}

/// The time between two lines of a log.
pub struct Stay {
    /// Counts from 1.
    pub fight: u64,
    /// The line that begins it.
    pub line: u64,
    /// Its start, from that of the fight.
    pub tick: u64,
    /// The phase.
    pub phase: String,
    /// The phase that follows, and after how many ticks by the log's clock.
    pub end: Option<(String, u64)>,
    /// The share of the sweep's stays in this phase that are shorter, with half of those that the clock cannot tell from it.
    pub rank: Option<f64>,
    /// What to make of it.
    pub finding: Finding,
}

/// What a sweep says of a [`Stay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The sweep has such stays.
    Possible,
    /// It has none, but a player could bring it about.
    UpToPlayer,
    /// No run came to the phase, or the log does not tell how the stay ends.
    Unknown,
    /// No run goes from the phase to the next.
    ImpossibleChange,
    /// Every stay is at most this long.
    TooLong(u64),
    /// Every stay is at least this long.
    TooShort(u64),
    /// Every run had come to the next phase by this tick.
    TooLate(u64),
}

impl Stay {
    /// Whether the rules could not give it.
    pub fn is_impossible(&self) -> bool {
        !matches!(self.finding, Finding::Possible | Finding::UpToPlayer | Finding::Unknown)
    }

    /// Its finding, in a few words.
    pub fn remark(&self) -> String {
        let (phase, next) = (&self.phase, self.end.as_ref().map_or("", |(next, _)| next));
        let seconds = |ticks: u64| ticks as f64 / 20.0;
        match self.finding {
            Finding::Possible => String::new(),
            Finding::UpToPlayer => "only if a player brings it about".to_owned(),
            Finding::Unknown if self.end.is_none() => "the log does not tell its end".to_owned(),
            Finding::Unknown => format!("no run came to {phase}"),
            Finding::ImpossibleChange => format!("{phase} never leads to {next}"),
            Finding::TooLong(most) => format!("too long: {phase} lasts {} s at most", seconds(most)),
            Finding::TooShort(least) => format!("too short: {phase} lasts {} s at least", seconds(least)),
            Finding::TooLate(latest) => {
                format!("too late: every run came to {next} within {} s", seconds(latest))
            }
        }
    }
}

impl LogCheck {
    /// Reads a log's text with a plugin of the recipe, and sweeps the recipe with no stop condition.
    pub fn new(recipe: &Recipe, name: &str, text: &str) -> Result<Self> {
        let (lines, notes) = read(recipe, name, text)?;
        let longest = lines.iter().map(|line| number(line, "at").unwrap_or(0)).max().unwrap_or(0);
        let ticks = recipe.ticks.unwrap_or(longest.saturating_add(1200).clamp(TICKS.0, TICKS.1));
        let mut check = Self { ticks, notes, ..Self::default() };
        check.sweep(recipe, lines[0].text("entity_kind"))?;
        for (index, line) in lines.iter().enumerate() {
            let (fight, tick) = (number(line, "fight").unwrap_or(0), number(line, "at").unwrap_or(0));
            let (phase, next) =
                (line.text("to"), lines.get(index + 1).filter(|next| number(next, "fight") == Some(fight)));
            let end = next.map(|next| {
                (next.text("to").to_owned(), number(next, "at").unwrap_or(0).saturating_sub(tick))
            });
            let (finding, rank) = next
                .map_or((Finding::Unknown, None), |next| (check.judge(phase, next), check.rank(phase, next)));
            check.stays.push(Stay {
                fight,
                line: number(line, "line").unwrap_or(0),
                tick,
                phase: phase.to_owned(),
                end,
                rank,
                finding,
            });
        }
        Ok(check)
    }

    /// Whether the rules could give all of it.
    pub fn is_possible(&self) -> bool {
        !self.stays.iter().any(Stay::is_impossible)
    }

    /// The answer in a sentence.
    pub fn headline(&self, scenario: &str) -> String {
        let changes = self.stays.iter().filter(|stay| stay.end.is_some()).count();
        let fights = BTreeSet::from_iter(self.stays.iter().map(|stay| stay.fight)).len();
        let what = if fights == 1 { "this fight".to_owned() } else { format!("these {fights} fights") };
        match self.stays.iter().filter(|stay| stay.is_impossible()).count() {
            0 if changes < 2 => format!("The rules of {scenario} could give {what}."),
            0 => format!(
                "The rules of {scenario} could give {what}: they allow all {changes} changes of phase."
            ),
            count => format!(
                "The rules of {scenario} could not give {what}: they rule out {count} of {changes} changes of phase."
            ),
        }
    }

    /// What the answer rests on.
    pub fn method(&self) -> String {
        format!(
            "The rules are known from {} runs of {} ticks, so what is rarer than that counts as impossible. A log's clock is good to a second.",
            self.runs, self.ticks
        )
    }

    fn sweep(&mut self, recipe: &Recipe, entity_kind: &str) -> Result<()> {
        let recipe = recipe
            .clone()
            .with_ticks(self.ticks)
            .with_setting("stop.phase", "")
            .with_setting("stop.event", "");
        let setup =
            Setup::with_options(&recipe, Options { no_default_observers: true, ..Options::default() })?;
        let play = |(): &mut (), index: u64| {
            let seed = setup.seed().wrapping_add(index);
            let (mut run, mut changes) =
                (setup.start_seeded(seed, Recording::text())?.silenced(), Vec::new());
            let outcome = run.finish(&mut |event| {
                if event.is("phase")
                    && event.entity.as_ref().is_some_and(|entity| *entity.kind == *entity_kind)
                {
                    // An entity's first phase follows from none.
                    if event.text("from").is_empty() {
                        changes.clear();
                    }
                    changes.push((event.tick, event.text("to").to_owned()));
                }
                Ok(())
            });
            anyhow::Ok((
                changes,
                outcome.with_context(|| format!("with seed {seed}"))?.ticks,
                run.fuel_burnt(),
            ))
        };
        let (threads, mut fuel) = (std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), 0);
        in_order(0..MOST_RUNS, threads, play, |played| {
            let (changes, end, burnt) = played?;
            self.add_run(changes, end);
            fuel += burnt;
            Ok(self.runs < LEAST_RUNS || fuel < FUEL)
        })?;
        ensure!(
            !self.arrivals.is_empty(),
            "the log is of a {entity_kind}, and none has phases in {}",
            recipe.scenario.name
        );
        self.durations.values_mut().for_each(|durations| durations.sort_unstable());
        Ok(())
    }

    fn add_run(&mut self, changes: Vec<(u64, String)>, end: u64) {
        self.runs += 1;
        let mut seen = BTreeSet::new();
        for (index, (tick, phase)) in changes.iter().enumerate() {
            if seen.insert(phase) {
                let (runs, latest) = self.arrivals.entry(phase.clone()).or_default();
                (*runs, *latest) = (*runs + 1, (tick - changes[0].0).max(*latest));
            }
            if let Some((next_tick, next)) = changes.get(index + 1) {
                self.durations.entry(phase.clone()).or_default().push(next_tick - tick);
                self.changes.insert((phase.clone(), next.clone()));
            } else {
                let longest = self.longest_open.entry(phase.clone()).or_default();
                *longest = (end - tick).max(*longest);
            }
        }
        if self.timelines.len() < TIMELINES {
            self.timelines.push((changes, end));
        }
    }

    /// `next` is the line that ends a stay in `phase`.
    fn judge(&self, phase: &str, next: &Event) -> Finding {
        let (to, flag) = (next.text("to"), |field| *next.get(field) == Value::Flag(true));
        let leads = |from: &str, to: &str| self.changes.contains(&(from.to_owned(), to.to_owned()));
        let is_passed_through =
            |between: &String| self.durations[between][0] == 0 && leads(phase, between) && leads(between, to);
        let is_seen = leads(phase, to) || flag("may_skip") && self.durations.keys().any(is_passed_through);
        let durations = self.durations.get(phase).map_or(&[][..], Vec::as_slice);
        let most = durations.last().max(self.longest_open.get(phase)).copied();
        let (shortest, longest) =
            (number(next, "shortest").unwrap_or(0), number(next, "longest").unwrap_or(u64::MAX));
        let player_limit = number(next, "player_limit");
        // A stay that filled a whole run may go on for ever.
        let bound = most
            .max(player_limit)
            .filter(|_| self.longest_open.get(phase).is_none_or(|open| open * 2 < self.ticks));
        let deadline =
            self.arrivals.get(to).filter(|(runs, _)| *runs == self.runs).map(|(_, latest)| *latest);
        match (durations.first(), bound, deadline) {
            _ if !is_seen && !flag("by_player") && most.is_some() => Finding::ImpossibleChange,
            (_, Some(bound), _) if shortest > bound => Finding::TooLong(bound),
            (Some(&least), ..) if longest < least && !flag("by_player") => Finding::TooShort(least),
            (.., Some(latest)) if number(next, "earliest") > Some(latest) => Finding::TooLate(latest),
            _ if most.is_none() => Finding::Unknown,
            _ if !is_seen
                || Some(shortest) > most
                || durations.first().is_some_and(|&least| longest < least) =>
            {
                Finding::UpToPlayer
            }
            _ => Finding::Possible,
        }
    }

    fn rank(&self, phase: &str, next: &Event) -> Option<f64> {
        let durations = self.durations.get(phase)?;
        let (shortest, longest) = (number(next, "shortest")?, number(next, "longest")?);
        let (shorter, not_longer) =
            (durations.partition_point(|&it| it < shortest), durations.partition_point(|&it| it <= longest));
        Some((shorter + not_longer) as f64 / 2.0 / durations.len() as f64)
    }
}

/// The plugin's event for each change of phase, and the run's notes.
fn read(recipe: &Recipe, name: &str, text: &str) -> Result<(Vec<Event>, Vec<String>)> {
    ensure!(
        text.len() <= MAX_BYTES,
        "{name} is past the limit of {} MiB for a log; give the part with the fight",
        MAX_BYTES >> 20
    );
    let setup = Setup::new(recipe)?;
    let is_no_table = format!("{name} is no trace, and no CSV or JSON Lines file with a `tick`");
    ensure!(
        setup.commands().any(|(command, _)| command == COMMAND),
        "{is_no_table}; if it is a log of the game, no plugin of {} reads those",
        recipe.scenario.name
    );
    let (mut run, mut lines) = (setup.start(Recording::everything().with_hook_calls(false))?, Vec::new());
    let notes = run
        .notes()?
        .into_iter()
        .filter(|note| note.topic != tickloom_run::Topic::Seeds)
        .map(|note| note.text)
        .collect();
    let read = run.act(&setup.action(COMMAND, &[("text", text)])?, &mut |event| {
        lines.extend(event.is("logged-phase").then_some(event));
        Ok(())
    });
    read.map_err(|error| {
        anyhow::anyhow!(
            "{is_no_table}. Read as a log: {}",
            error.fault().map_or_else(|| error.to_string(), |fault| fault.cause.clone())
        )
    })?;
    ensure!(!lines.is_empty(), "{is_no_table}, and as a log it has no change of phase");
    Ok((lines, notes))
}

fn number(event: &Event, field: &str) -> Option<u64> {
    event.get(field).as_i64()?.try_into().ok()
}
