//! The console's commands.

use super::condition::Condition;
use super::prompt::Words;
use crate::terminal::{Terminal, clock};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use tickloom_run::stage::{BODY_FIELDS, body_numbers};
use tickloom_run::text::suggest;
use tickloom_run::{Event, Run, Value, write_atomically};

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
const MOST_ENTITIES_SHOWN: usize = 200;

pub struct Session<'a> {
    pub run: Run,
    pub output: Output<'a>,
}

/// Prints what happens, and remembers what `show` and completion need.
pub struct Output<'a> {
    pub terminal: &'a mut Terminal,
    /// With `--json`, the lines that would have been printed.
    pub transcript: Vec<String>,
    /// The latest `state` event of each entity in play.
    states: BTreeMap<u32, Event>,
    phases: BTreeSet<String>,
}

impl Output<'_> {
    fn line(&mut self, text: String) -> Result<()> {
        if self.terminal.json {
            self.transcript.push(text);
            return Ok(());
        }
        self.terminal.line(text)
    }

    fn table(&mut self, rows: Vec<Vec<String>>) -> Result<()> {
        if self.terminal.json {
            rows.iter().try_for_each(|row| self.line(row.join("\t")))
        } else {
            self.terminal.table(&rows)
        }
    }

    fn remember(&mut self, event: Event) {
        match (event.kind.name.as_str(), event.entity.as_ref().map(|entity| entity.id)) {
            ("state", Some(id)) => _ = self.states.insert(id, event),
            ("remove", Some(id)) => _ = self.states.remove(&id),
            ("phase", _) => _ = self.phases.insert(event.text("to").to_owned()),
            _ => {}
        }
    }

    fn receive(&mut self, event: Event) -> Result<()> {
        if event.is("say") {
            self.line(event.text("text").to_owned())?;
        }
        self.remember(event);
        Ok(())
    }
}

impl<'a> Session<'a> {
    pub fn new(run: Run, terminal: &'a mut Terminal) -> Result<Self> {
        let mut output =
            Output { terminal, transcript: Vec::new(), states: BTreeMap::new(), phases: BTreeSet::new() };
        run.header()?.notes.into_iter().try_for_each(|note| output.line(note))?;
        let mut session = Self { run, output };
        session.run.advance_to(session.run.tick(), &mut |event| session.output.receive(event))?;
        Ok(session)
    }

    /// Carries out a line. Gives false for `quit`.
    pub fn obey(&mut self, line: &str) -> Result<bool> {
        // A backslash is part of a path on Windows, not an escape.
        let words = shlex::split(&line.trim().replace('\\', "\\\\")).context("a quote is not closed")?;
        let number =
            |word: &str| word.parse::<u64>().map_err(|_| anyhow!("`{word}` is not a whole number from 0 up"));
        let now = self.run.tick();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => {}
            ["step"] => self.until(&Condition::Tick(now + 1))?,
            ["step", count] => self.until(&Condition::Tick(now.saturating_add(number(count)?)))?,
            ["run"] => self.run_to_stop()?,
            ["until", ref condition @ ..] => self.until(&Condition::parse(condition)?)?,
            ["rewind"] => self.rewind(now.checked_sub(1))?,
            ["rewind", "to", tick] => self.rewind(Some(number(tick)?))?,
            ["rewind", count] => self.rewind(now.checked_sub(number(count)?))?,
            ["entities"] => self.list_entities()?,
            ["show", entity] => self.show(entity)?,
            ["block", ref cell @ ..] if !cell.is_empty() => self.block(&cell.join(","))?,
            ["report"] => self.report()?,
            ["save", file] => {
                write_atomically(file.as_ref(), |out| self.run.save(out))?;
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
            self.run.stage().roster().iter().take(MOST_ENTITIES_SHOWN).map(|(name, ..)| name.to_string()),
        );
        let own = COMMANDS.iter().filter_map(|(usage, _)| usage.split(' ').next());
        Words {
            commands: own.chain(setup.commands().map(|(name, _)| name)).map(str::to_owned).collect(),
            others,
        }
    }

    fn run_to_stop(&mut self) -> Result<()> {
        self.run.advance_to(self.run.setup().last_tick(), &mut |event| self.output.receive(event))?;
        self.say_where("the scenario stops here, but `step` and `until` go on")
    }

    /// Goes past the scenario's stop, but gives up after as many ticks as the scenario would run at most.
    fn until(&mut self, condition: &Condition) -> Result<()> {
        let start = self.run.tick();
        let last = match condition {
            Condition::Tick(tick) => *tick,
            _ => start.saturating_add(self.run.setup().last_tick()),
        };
        ensure!(last >= start, "tick {last} is past; `rewind to {last}` goes back there");
        self.check_names(condition)?;
        let mut is_met = false;
        while !is_met && self.run.tick() < last {
            self.run.go_on();
            self.run.advance_to(self.run.tick() + 1, &mut |event| {
                is_met |= match condition {
                    Condition::Phase(phase) => {
                        event.is("phase") && event.text("to").eq_ignore_ascii_case(phase)
                    }
                    Condition::Event(kind) => event.is(kind),
                    _ => false,
                };
                self.output.receive(event)
            })?;
            if let Condition::Compare(comparison) = condition {
                is_met = comparison.holds(self.number(&comparison.name)?);
            }
        }
        if is_met || matches!(condition, Condition::Tick(_)) {
            return self.say_where("");
        }
        self.rewind_quietly(start)?;
        let hint = if let Condition::Phase(phase) = condition {
            format!("; {}", suggest(phase, &self.output.phases))
        } else {
            String::new()
        };
        bail!("that does not happen by tick {last}, so the run stays at tick {start}{hint}")
    }

    fn check_names(&mut self, condition: &Condition) -> Result<()> {
        match condition {
            Condition::Event(kind) => {
                let stage = self.run.stage();
                ensure!(
                    stage.event_kinds().any(|known| known == kind),
                    "no plugin has events of the kind `{kind}`; {}",
                    suggest(kind, stage.event_kinds())
                );
            }
            Condition::Compare(comparison) if !comparison.name.contains('.') => {
                let name = &comparison.name;
                let plugins = self.run.setup().lineup().plugins();
                let measures = || plugins.iter().flat_map(|plugin| plugin.manifest().measures.keys());
                ensure!(
                    measures().any(|known| known == name),
                    "there is no measure `{name}`; {} An entity's field is written ENTITY.FIELD",
                    suggest(name, measures())
                );
            }
            _ => {}
        }
        Ok(())
    }

    /// A measure, or `ENTITY.FIELD`, if it has a value just now.
    fn number(&mut self, name: &str) -> Result<Option<f64>> {
        if let Some((field, fields)) =
            name.rsplit_once('.').and_then(|(entity, field)| Some((field, self.fields(entity)?)))
        {
            let unknown =
                || format!("`{name}` is no field; {}", suggest(field, fields.iter().map(|(name, _)| name)));
            let is_complete =
                self.run.stage().event_kinds().all(|kind| kind != "state") || !self.output.states.is_empty();
            return match fields.iter().find(|(name, _)| name == field) {
                Some((_, value)) => Ok(value.as_f64()),
                None if is_complete => Err(anyhow!(unknown())),
                None => Ok(None),
            };
        }
        Ok(self.run.outcome()?.answer.measures.get(name).copied())
    }

    fn fields(&mut self, entity: &str) -> Option<Vec<(String, Value)>> {
        let roster = self.run.stage().roster();
        let (name, body, phase, tags) = roster.iter().find(|(name, ..)| name.is_called(entity))?;
        let of_body = BODY_FIELDS.into_iter().zip(body_numbers(body).map(Value::Float));
        let of_state = self
            .output
            .states
            .get(&name.id)
            .into_iter()
            .flat_map(Event::fields)
            .map(|(name, value)| (name, value.clone()));
        let mut seen = BTreeSet::new();
        let all = phase
            .map(|phase| ("phase", phase.into()))
            .into_iter()
            .chain(of_body)
            .chain(of_state)
            .filter(|(name, _)| seen.insert(*name));
        Some(
            all.map(|(name, value)| (name.to_owned(), value))
                .chain(tags.iter().map(|(name, value)| (format!("tag {name}"), value.clone())))
                .collect(),
        )
    }

    fn rewind(&mut self, tick: Option<u64>) -> Result<()> {
        let first = self.run.setup().cast().world.progress.as_ref().map_or(0, |progress| progress.tick);
        let reach = first..=self.run.tick();
        self.rewind_quietly(
            tick.filter(|tick| reach.contains(tick))
                .with_context(|| format!("this run has ticks {first} to {}", reach.end()))?,
        )?;
        self.say_where("")
    }

    fn rewind_quietly(&mut self, tick: u64) -> Result<()> {
        self.output.states.clear();
        self.run.rewind(tick, &mut |event| {
            self.output.remember(event);
            Ok(())
        })
    }

    fn say_where(&mut self, remark: &str) -> Result<()> {
        let tick = self.run.tick();
        self.output.line(format!(
            "At tick {tick} ({}){}{remark}.",
            clock(tick),
            if remark.is_empty() { "" } else { ": " }
        ))
    }

    fn list_entities(&mut self) -> Result<()> {
        let roster = self.run.stage().roster();
        let mut rows = vec![["entity", "x", "y", "z", "health", "phase"].map(String::from).to_vec()];
        rows.extend(roster.iter().take(MOST_ENTITIES_SHOWN).map(|(name, body, phase, _)| {
            let [x, y, z] = body.pos.map(|coordinate| format!("{coordinate:.3}"));
            vec![name.to_string(), x, y, z, body.health.to_string(), phase.unwrap_or_default().to_owned()]
        }));
        let rest = roster.len().saturating_sub(MOST_ENTITIES_SHOWN);
        self.output.table(rows)?;
        if rest > 0 { self.output.line(format!("  and {rest} more")) } else { Ok(()) }
    }

    fn show(&mut self, entity: &str) -> Result<()> {
        let Some(fields) = self.fields(entity) else {
            bail!(
                "there is no entity `{entity}`; {}",
                suggest(entity, self.run.stage().roster().iter().map(|(name, ..)| name.to_string()))
            );
        };
        self.output.table(fields.into_iter().map(|(name, value)| vec![name, value.to_string()]).collect())
    }

    fn block(&mut self, cell: &str) -> Result<()> {
        let numbers = cell
            .split(',')
            .filter(|word| !word.is_empty())
            .map(|word| word.parse::<f64>().ok().filter(|number| number.abs() <= 3e7));
        let numbers = numbers.map(|number| Some(number?.floor() as i32)).collect::<Option<Vec<_>>>();
        let pos: [i32; 3] =
            numbers.and_then(|numbers| numbers.try_into().ok()).context("write `block X,Y,Z`")?;
        let terrain = self.run.stage().terrain();
        let is_stored = terrain.chunk(tickloom_run::world::ChunkPos::of_block(pos))?.is_some();
        let block =
            if is_stored { terrain.block(pos)?.to_string() } else { "the world lacks this chunk".to_owned() };
        self.output.line(format!("{}, {}, {}: {block}", pos[0], pos[1], pos[2]))
    }

    fn report(&mut self) -> Result<()> {
        let answer = self.run.outcome()?.answer;
        answer.lines.into_iter().try_for_each(|line| self.output.line(line))?;
        self.output.table(
            answer.measures.into_iter().map(|(name, value)| vec![name, value.to_string()]).collect(),
        )?;
        self.output.line(format!("Digest {}", self.run.digest()?))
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
        let pair = |word: &'_ &str| {
            word.split_once('=')
                .map(|(key, value)| (key.to_owned(), value.to_owned()))
                .with_context(|| format!("write `{word}` as KEY=VALUE; `help` lists the keys"))
        };
        let action =
            self.run.setup().action(command, &arguments.iter().map(pair).collect::<Result<Vec<_>>>()?)?;
        self.run.act(&action, &mut |event| self.output.receive(event))
    }
}
