//! `tickloom run`

use crate::options::{RunOptions, key_and_value};
use crate::terminal::{Terminal, clock, json_number};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use serde_json::{Map, Value as Json, json};
use std::io::Write;
use std::path::PathBuf;
use tickloom_run::text::suggest;
use tickloom_run::trace::{Entry, Writer, value_to_json};
use tickloom_run::{AtomicFile, Ending, Event, HookCost, Options, Recording, Setup, Summary, Weave};

const MOST_STAND_INS_SHOWN: usize = 20;
const MOST_MEASURES_SHOWN: usize = 30;
const EXAMPLES: &str = "\
Examples:
  tickloom run perch --seed 7 --set player.pos=30,0
  tickloom run perch --ticks 500 --save fight.snapshot
  tickloom run perch --world fight.snapshot --trace fight.trace";

/// Run a scenario and print its answer
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario file, or the name of a bundled one
    scenario: String,
    /// Record every event, for diff, replay, export and view
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write one file with the trace, the plugins and the part of the world that was used, for replay elsewhere
    #[arg(long, value_name = "FILE")]
    repro: Option<PathBuf>,
    /// Store the run where it stops; --world FILE carries on from there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a document that a plugin offers, such as a macro
    #[arg(long = "export", value_name = "NAME=FILE", value_parser = key_and_value)]
    documents: Vec<(String, String)>,
    /// Print every entity's phase changes
    #[arg(long)]
    phases: bool,
    /// Count the calls and fuel of each mod in each hook
    #[arg(long)]
    profile: bool,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let weave = if self.trace.is_some() || self.repro.is_some() || self.profile {
            Weave::Probed
        } else {
            Weave::Direct
        };
        let setup = Setup::with_options(
            &self.options.recipe(&self.scenario)?,
            Options { weave, ..Options::default() },
        )?;
        let documents = self.create_documents(&setup)?;
        let save = self.save.as_deref().map(AtomicFile::create).transpose()?;
        let repro = self.repro.as_deref().map(AtomicFile::create).transpose()?;
        let wanted = documents.iter().map(|(name, _)| name.clone()).collect();
        let mut run = setup.start(Recording {
            text: true,
            no_phases: !self.phases && !terminal.json,
            everything: self.trace.is_some(),
            documents: wanted,
        })?;
        let header = run.header()?;
        let mut trace = self.trace.as_deref().map(|path| Writer::create(path, &header)).transpose()?;
        terminal.outlives_reader =
            trace.is_some() || repro.is_some() || save.is_some() || !documents.is_empty();

        let mut printer = Printer { terminal, shows_phases: self.phases, phases: 0, lines: Vec::new() };
        printer.begin(&setup, &header.notes)?;
        let mut summary = Summary::default();
        for entry in run.entries() {
            let entry = entry?;
            trace.iter_mut().try_for_each(|trace| trace.write(&entry))?;
            match entry {
                Entry::Event(event) => printer.event(&event)?,
                Entry::End(end) => summary = *end,
            }
        }
        printer.end(&setup, &header.notes, &summary, self.profile.then(|| run.hook_costs()))?;
        if let Some(file) = repro {
            setup.write_reproduction(run.seed(), &summary, file)?;
        }

        if let Some(Ending::Failed(message)) = &summary.outcome.ending {
            let kept = self
                .trace
                .or(self.repro)
                .map(|path| format!("\nThe trace up to there is in {}.", path.display()))
                .unwrap_or_default();
            bail!("{message}{kept}");
        }
        for (name, mut file) in documents {
            let text = summary
                .outcome
                .answer
                .documents
                .get(&name)
                .with_context(|| format!("this run gives no `{name}`"))?;
            file.write_all(text.as_bytes())?;
            file.commit()?;
        }
        if let Some(mut file) = save {
            run.save(&mut file)?;
            file.commit()?;
        }
        Ok(())
    }

    /// Opened before the run, so that a wrong name or path costs no time.
    fn create_documents(&self, setup: &Setup) -> Result<Vec<(String, AtomicFile)>> {
        let mut paths: Vec<_> = self
            .trace
            .iter()
            .chain(&self.repro)
            .chain(&self.save)
            .cloned()
            .chain(self.documents.iter().map(|(_, path)| path.into()))
            .collect();
        paths.sort();
        if let Some(pair) = paths.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("two outputs are both called {}; give each its own file", pair[0].display());
        }
        let offered =
            || setup.lineup().plugins().iter().flat_map(|plugin| plugin.manifest().documents.keys());
        let create = |(name, path): &(String, String)| {
            ensure!(
                offered().any(|offered| offered == name),
                "--export {name}: no plugin of this run offers that; {}",
                suggest(name, offered())
            );
            Ok((name.clone(), AtomicFile::create(path.as_ref())?))
        };
        self.documents.iter().map(create).collect()
    }
}

/// Prints a run as it goes. In JSON the phases are streamed, since there may be millions.
struct Printer<'a> {
    terminal: &'a mut Terminal,
    shows_phases: bool,
    phases: u64,
    lines: Vec<String>,
}

impl Printer<'_> {
    fn begin(&mut self, setup: &Setup, notes: &[String]) -> Result<()> {
        if self.terminal.json {
            return Ok(write!(self.terminal, "{{\n  \"phases\": [")?);
        }
        if !setup.description().is_empty() {
            self.terminal.line(setup.description())?;
        }
        notes.iter().try_for_each(|note| self.terminal.line(note))?;
        let plugins: Vec<_> = setup.lineup().plugins().iter().map(|plugin| plugin.id()).collect();
        self.terminal.line(format!("Plugins: {}.\n", plugins.join(", ")))
    }

    fn event(&mut self, event: &Event) -> Result<()> {
        match (event.kind.name.as_str(), self.terminal.json) {
            ("say", true) => self.lines.push(event.text("text").to_owned()),
            ("say", false) => self.terminal.line(event.text("text"))?,
            ("phase", true) => {
                write!(
                    self.terminal,
                    "{}\n    {}",
                    if self.phases == 0 { "" } else { "," },
                    phase_to_json(event)
                )?;
                self.phases += 1;
            }
            ("phase", false) if self.shows_phases => {
                let entity = event.entity.as_ref().map(ToString::to_string).unwrap_or_default();
                self.terminal.line(format!(
                    "tick {:>6}  {entity} enters {}: {}",
                    event.tick,
                    event.text("to"),
                    event.text("cause")
                ))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn end(
        self,
        setup: &Setup,
        notes: &[String],
        summary: &Summary,
        costs: Option<Vec<HookCost>>,
    ) -> Result<()> {
        if !self.terminal.json {
            return print_summary(self.terminal, setup, summary, costs);
        }
        let Summary { outcome, digest, stand_ins, remarks, .. } = summary;
        let cost = |HookCost { plugin, hook, calls, fuel }| json!({ "plugin": plugin, "hook": hook, "calls": calls, "fuel": fuel });
        let rest = json!({
            "ticks": outcome.ticks,
            "seed": setup.seed(),
            "world_seed": setup.cast().world.facts.get("seed").map(ToString::to_string),
            "ending": ending(setup, outcome.ending.as_ref()),
            "error": if let Some(Ending::Failed(message)) = &outcome.ending { Some(message) } else { None },
            "measures": measures_to_json(summary),
            "digest": digest,
            "notes": ([notes, remarks].concat()),
            "stand_ins": stand_ins,
            "output": ([&self.lines[..], &outcome.answer.lines].concat()),
            "profile": costs.map(|costs| costs.into_iter().map(cost).collect::<Vec<_>>()),
        });
        Ok(writeln!(self.terminal, "\n  ],{}", &serde_json::to_string_pretty(&rest)?[1..])?)
    }
}

pub fn phase_to_json(event: &Event) -> Json {
    let [from, to, cause] = ["from", "to", "cause"].map(|field| value_to_json(event.get(field)));
    json!({ "tick": event.tick, "entity": event.entity.as_ref().map(ToString::to_string), "from": from, "to": to, "cause": cause })
}

pub fn measures_to_json(summary: &Summary) -> Map<String, Json> {
    summary.outcome.answer.measures.iter().map(|(name, &value)| (name.clone(), json_number(value))).collect()
}

fn ending(setup: &Setup, ending: Option<&Ending>) -> String {
    let stop = &setup.cast().stop;
    match ending {
        Some(Ending::StopCondition) => {
            let conditions = stop
                .phase
                .iter()
                .map(|phase| format!("the phase {phase}"))
                .chain(stop.event.iter().map(|event| format!("the event `{event}`")));
            format!("on {}", conditions.collect::<Vec<_>>().join(" or "))
        }
        Some(Ending::Finished) => "with nothing left to do".to_owned(),
        Some(Ending::AlreadyOver) => "where it had already stopped when it was saved".to_owned(),
        Some(Ending::Failed(_)) => "by a failure".to_owned(),
        Some(Ending::LastTick) | None => "its last".to_owned(),
    }
}

fn print_summary(
    terminal: &mut Terminal,
    setup: &Setup,
    summary: &Summary,
    costs: Option<Vec<HookCost>>,
) -> Result<()> {
    let Summary { outcome, digest, stand_ins, remarks, .. } = summary;
    if matches!(outcome.ending, Some(Ending::Failed(_))) {
        return Ok(());
    }
    if !outcome.answer.lines.is_empty() {
        terminal.line(format!("\n{}", outcome.answer.lines.join("\n")))?;
    }
    if !stand_ins.is_empty() {
        terminal.line("\nBlocks that the rules do not know, in the chunks that the run read ([blocks] in a scenario can say otherwise):")?;
        let rows = stand_ins.iter().take(MOST_STAND_INS_SHOWN);
        terminal.table(
            &rows
                .map(|it| {
                    vec![
                        it.count.to_string(),
                        it.block.clone(),
                        format!("taken for {} by {}", it.taken_for, it.plugin),
                    ]
                })
                .collect::<Vec<_>>(),
        )?;
        if stand_ins.len() > MOST_STAND_INS_SHOWN {
            terminal.line(format!(
                "  and {} rarer kinds, which --json lists",
                stand_ins.len() - MOST_STAND_INS_SHOWN
            ))?;
        }
    }
    remarks.iter().try_for_each(|remark| terminal.line(format!("\n{remark}")))?;
    terminal.line(format!(
        "\nStopped at tick {} ({}), {}.",
        outcome.ticks,
        clock(outcome.ticks),
        ending(setup, outcome.ending.as_ref())
    ))?;
    // Names with dots break a figure down. Where there are many, they would bury the answer.
    let measures = &outcome.answer.measures;
    let shown =
        measures.iter().filter(|(name, _)| measures.len() <= MOST_MEASURES_SHOWN || !name.contains('.'));
    let rows: Vec<_> = shown.map(|(name, value)| vec![name.clone(), value.to_string()]).collect();
    terminal.table(&rows)?;
    if rows.len() < measures.len() {
        terminal.line(format!("  and {} finer measures, which --json lists", measures.len() - rows.len()))?;
    }
    terminal.line(format!("Digest {digest}"))?;
    match costs {
        Some(costs) if costs.is_empty() => {
            terminal.line("\nNo mod was called, so there is nothing to profile.")
        }
        Some(costs) => print_profile(terminal, costs),
        None => Ok(()),
    }
}

fn print_profile(terminal: &mut Terminal, mut costs: Vec<HookCost>) -> Result<()> {
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.fuel));
    terminal
        .line("\nCalls and fuel (about one unit an instruction), each without what the next in line used:")?;
    let rows = costs.into_iter().map(|HookCost { plugin, hook, calls, fuel }| {
        vec![plugin, hook, calls.to_string(), fuel.to_string(), (fuel / calls.max(1)).to_string()]
    });
    terminal.table(
        &[["plugin", "hook", "calls", "fuel", "per call"].map(String::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>(),
    )
}
