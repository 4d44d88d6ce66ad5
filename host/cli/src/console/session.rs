//! Reads the console's commands, and carries out those that move or change the run.

use super::inspection::{self, MAX_ENTITIES_SHOWN};
use super::output::Output;
use super::prompt::Words;
use crate::options::Force;
use crate::terminal::Terminal;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use tickloom_manifest::text::suggest;
use tickloom_manifest::typed;
use tickloom_reports::words::clock;
use tickloom_run::internal::{Condition, Watch};
use tickloom_run::{FileKind, Note, Outcome, Run, Topic};

const COMMANDS: [(&str, &str); 11] = [
    ("step [N]", "Runs one tick, or N."),
    ("run", "Runs to the scenario's stop."),
    (
        "until CONDITION",
        "Runs until `phase NAME`, `event KIND`, `tick N`, or a comparison: `ender_dragon.y < 80`, `strafes >= 2`.",
    ),
    ("rewind [N]", "Goes back one tick, or N; `rewind to T` goes back to tick T. Later edits are forgotten."),
    ("entities", "Lists the entities."),
    ("show ENTITY", "Prints all that is known of one."),
    ("block X,Y,Z", "Prints the block in a cell."),
    ("report", "Prints the answer so far, with the measures and the digest."),
    ("save FILE", "Stores the run; `--world FILE` carries on from there."),
    ("help", "Prints this."),
    ("quit", "Leaves."),
];

pub struct Session<'a> {
    pub run: Run,
    pub output: Output<'a>,
    force: Force,
    /// The notes that have been passed on.
    told: Vec<Note>,
}

impl<'a> Session<'a> {
    pub fn new(mut run: Run, force: Force, terminal: &'a mut Terminal) -> Result<Self> {
        let mut output = Output::new(terminal);
        run.header()?.notes.into_iter().try_for_each(|note| output.line(note))?;
        let mut session = Self { run, output, force, told: Vec::new() };
        session.run.advance_to(session.run.tick(), &mut |event| session.output.receive(event))?;
        Ok(session)
    }

    /// Carries out a line. Gives false for `quit`.
    pub fn obey(&mut self, line: &str) -> Result<bool> {
        let words = split_words(line).context("a quote is not closed")?;
        let number = |word: &str| typed::ticks(word).map_err(anyhow::Error::msg);
        let now = self.run.tick();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => {}
            ["step"] => self.until(&Condition::at(now + 1))?,
            ["step", count] => self.until(&Condition::at(now.saturating_add(number(count)?)))?,
            ["run"] => self.run_to_stop()?,
            ["until", ref condition @ ..] => {
                self.until(&self.run.setup().condition(&condition.join(" "))?)?
            }
            ["rewind"] => self.rewind(now.checked_sub(1))?,
            ["rewind", "to", tick] => self.rewind(Some(number(tick)?))?,
            ["rewind", count] => self.rewind(now.checked_sub(number(count)?))?,
            ["entities"] => inspection::list_entities(&self.run, &mut self.output)?,
            ["show", entity] => inspection::show(&self.run, &mut self.output, entity)?,
            ["block", ref cell @ ..] if !cell.is_empty() => {
                inspection::block(&self.run, &mut self.output, &cell.join(" "))?
            }
            ["report"] => {
                let outcome = self.run.outcome()?;
                inspection::report(&self.run, &mut self.output, &outcome.answer)?;
                self.tell_new_notes(&outcome)?;
            }
            ["save", file] => {
                let mut outputs = self.run.setup().outputs().force(self.force.force);
                let mut out = outputs.create(file.as_ref(), &FileKind::Snapshot)?;
                self.run.save(&mut out)?;
                out.commit()?;
                self.output.line(format!("Saved tick {now} in {file}."))?;
            }
            ["help"] => self.help()?,
            ["quit" | "exit"] => return Ok(false),
            [command, ref arguments @ ..] => self.act(command.trim_start_matches('/'), arguments)?,
        }
        Ok(true)
    }

    pub fn words(&mut self) -> Words {
        let setup = self.run.setup().clone();
        let arguments =
            setup.commands().flat_map(|(_, command)| command.arguments.keys().map(|name| format!("{name}=")));
        let measures =
            setup.lineup().plugins().iter().flat_map(|plugin| plugin.manifest().measures.keys().cloned());
        let mut others: BTreeSet<_> =
            arguments.chain(measures).chain(["phase", "event", "tick", "to"].map(String::from)).collect();
        others.extend(self.output.phases.iter().cloned());
        others.extend(self.run.stage().event_kinds().map(str::to_owned));
        others.extend(
            self.run.world().entities().iter().take(MAX_ENTITIES_SHOWN).map(|entity| entity.name.to_string()),
        );
        let own = COMMANDS.iter().filter_map(|(usage, _)| usage.split(' ').next());
        Words {
            commands: own.chain(setup.commands().map(|(name, _)| name)).map(str::to_owned).collect(),
            others,
        }
    }

    fn run_to_stop(&mut self) -> Result<()> {
        self.run.advance_to(self.run.setup().last_tick(), &mut |event| self.output.receive(event))?;
        let outcome = self.run.outcome()?;
        self.tell_new_notes(&outcome)?;
        self.say_where("the scenario stops here, but `step` and `until` go on")
    }

    /// The plugins' own warnings are among the lines of their report.
    fn tell_new_notes(&mut self, outcome: &Outcome) -> Result<()> {
        for note in self.run.closing_notes(outcome)? {
            let is_the_hosts = matches!(note.topic, Topic::Run | Topic::StandIns);
            if is_the_hosts && !self.told.iter().any(|told| told.repeats(&note)) {
                self.output.line(note.text.clone())?;
                self.told.push(note);
            }
        }
        Ok(())
    }

    /// Goes past the scenario's stop, but gives up after as many ticks as the scenario would run at most.
    fn until(&mut self, condition: &Condition) -> Result<()> {
        let start = self.run.tick();
        let last = condition.tick().unwrap_or(start.saturating_add(self.run.setup().last_tick()));
        ensure!(last >= start, "tick {last} is past; `rewind to {last}` goes back there");
        Watch::check(condition, self.run.stage())?;
        let (mut watch, mut is_met) = (Watch::new(condition), condition.tick() == Some(start));
        while !is_met && self.run.tick() < last {
            self.run.go_on();
            self.run.advance_to(self.run.tick() + 1, &mut |event| {
                watch.observe(condition, &event);
                self.output.receive(event)
            })?;
            is_met = self.run.holds(condition, &mut watch)?;
        }
        if is_met {
            return self.say_where("");
        }
        self.rewind_quietly(start)?;
        let hint =
            condition.phases().next().map(|phase| format!("; {}", suggest(phase, &self.output.phases)));
        bail!(
            "that does not happen by tick {last}, so the run stays at tick {start}{}",
            hint.unwrap_or_default()
        )
    }

    fn rewind(&mut self, tick: Option<u64>) -> Result<()> {
        let first = self.run.setup().config().world.progress.as_ref().map_or(0, |progress| progress.tick);
        let reach = first..=self.run.tick();
        self.rewind_quietly(
            tick.filter(|tick| reach.contains(tick))
                .with_context(|| format!("this run has ticks {first} to {}", reach.end()))?,
        )?;
        self.say_where("")
    }

    fn rewind_quietly(&mut self, tick: u64) -> Result<()> {
        self.output.states.clear();
        Ok(self.run.rewind(tick, &mut |event| {
            self.output.remember(event);
            Ok(())
        })?)
    }

    fn say_where(&mut self, remark: &str) -> Result<()> {
        let tick = self.run.tick();
        self.output.line(format!(
            "At tick {tick} ({}){}{remark}.",
            clock(tick),
            if remark.is_empty() { "" } else { ": " }
        ))
    }

    fn help(&mut self) -> Result<()> {
        let mut rows: Vec<_> =
            COMMANDS.iter().map(|(usage, help)| vec![(*usage).to_owned(), (*help).to_owned()]).collect();
        for (name, command) in self.run.setup().commands() {
            rows.push(vec![name.to_owned(), command.help.clone()]);
            rows.extend(
                command
                    .arguments
                    .iter()
                    .map(|(name, argument)| vec![format!("  {name}="), argument.help.clone()]),
            );
        }
        self.output.table(rows)
    }

    /// A command of the host or a plugin, with `KEY=VALUE` arguments.
    fn act(&mut self, command: &str, arguments: &[&str]) -> Result<()> {
        if let Some((usage, _)) = COMMANDS.iter().find(|(usage, _)| usage.split(' ').next() == Some(command))
        {
            bail!("write `{usage}`");
        }
        let known = self.words().commands;
        ensure!(
            known.contains(command) || command.contains('.'),
            "unknown command `{command}`; {}",
            suggest(command, known)
        );
        let mut pairs = Vec::<(&str, String)>::new();
        for word in arguments {
            match (word.split_once('='), pairs.last_mut()) {
                (Some((key, value)), _) => pairs.push((key, value.to_owned())),
                // A pasted position has spaces.
                (None, Some((_, value))) => *value += &format!(" {word}"),
                (None, None) => bail!("write `{word}` as KEY=VALUE; `help` lists the keys"),
            }
        }
        let action = self.run.setup().action(command, &pairs)?;
        Ok(self.run.act(&action, &mut |event| self.output.receive(event))?)
    }
}

/// As a shell would, but a backslash is part of a path on Windows and never an escape, in quotes or out.
fn split_words(line: &str) -> Option<Vec<String>> {
    const HIDDEN: &str = "\0";
    let words = shlex::split(&line.trim().replace('\\', HIDDEN))?;
    Some(words.iter().map(|word| word.replace(HIDDEN, "\\")).collect())
}
