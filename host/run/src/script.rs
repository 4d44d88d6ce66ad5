//! Things that are done to a run between its ticks.

use crate::Recipe;
use crate::scenario::WrittenEvent;
use crate::settings::{Given, HOST, Location, Raw};
use crate::waiting::{Condition, MAX_WAITING, Waiting};
use anyhow::{Context, Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use tickloom_manifest::text::{nearest_name, suggest};
use tickloom_manifest::typed::Teleport;
use tickloom_manifest::{Command, Setting};
use tickloom_plugins::{Lineup, Sandbox};
use tickloom_stage::{Awaited, GivenCommand, Stage};
use tickloom_world::{Block, BlockBox, Value};

/// A command with checked arguments, from [`crate::Setup::action`].
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    /// The index in the lineup of the plugin that carries it out; `None` for the host.
    plugin: Option<usize>,
    command: String,
    arguments: Vec<(String, Value)>,
    /// The line from F3+C that gave `pos`, if one did.
    teleport: Option<Teleport>,
    /// The files that were read for the arguments.
    pub(crate) files: Vec<PathBuf>,
}

/// A scenario's events.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    /// In the order of their ticks.
    pub timed: Vec<Scripted>,
    pub waiting: Vec<Waiting>,
}

impl Script {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.timed.iter().map(|it| &it.action).chain(self.waiting.iter().map(|it| &it.action))
    }

    pub fn awaited(&self) -> Awaited {
        let mut awaited = Awaited::default();
        self.waiting.iter().for_each(|waiting| waiting.condition.add_to(&mut awaited));
        awaited
    }

    fn add(&mut self, recipe: &Recipe, lineup: &Lineup, event: &WrittenEvent) -> Result<()> {
        let whole = Location::File { key: event.span.clone(), value: event.span.clone() };
        let (timing, arguments): (Vec<_>, Vec<_>) =
            event.keys.iter().cloned().partition(|given| HOST.timing.contains_key(&given.key));
        let given = |key: &str| timing.iter().find(|given| given.key == key);
        let missing = |keys: &[&str]| {
            let misspelt = arguments.iter().find(|given| nearest_name(&given.key, keys).is_some());
            misspelt.map_or_else(
                || whole.error(recipe, format!("the event needs `{}`", keys.join("` or `"))),
                |given| given.unknown(recipe, "key", keys),
            )
        };
        let moment = given("when").or(given("tick")).ok_or_else(|| missing(&["tick", "when"]))?;
        let command = given("do").ok_or_else(|| missing(&["do"]))?;
        let values = read_all(recipe, &timing, HOST.timing.iter(), &whole)?;
        let number = |key| find(&values, key).as_i64().unwrap_or(0);
        let refuse = |given: &Given, cause: &str| given.location.error(recipe, cause);
        let (spread, least) = (number("spread"), number("delay") - number("spread"));
        let action =
            || Action::new(recipe, lineup, &find(&values, "do").to_string(), &command.location, &arguments);

        let (condition, least) = if moment.key == "when" {
            if let Some(tick) = given("tick") {
                return Err(refuse(
                    tick,
                    "an event has `tick` or `when`; for both, add `and tick N` to the condition",
                ));
            }
            let condition = Condition::parse(&find(&values, "when").to_string(), lineup);
            let too_early = |_| {
                refuse(moment, "the event could come before its condition; `delay` must be at least `spread`")
            };
            (condition.map_err(|cause| refuse(moment, &cause))?, u64::try_from(least).map_err(too_early)?)
        } else {
            if let Some(key) = given("times").or(given("gap")) {
                return Err(refuse(key, "this needs `when` in place of `tick`"));
            }
            let tick = u64::try_from(number("tick").saturating_add(least)).ok().filter(|&tick| tick > 0);
            let tick = tick.ok_or_else(|| refuse(moment, "with its delay the event comes before tick 1"))?;
            if spread == 0 {
                self.timed.push(Scripted { tick, action: action()?, location: command.location.clone() });
                return Ok(());
            }
            (Condition::at(tick - 1), 0)
        };
        if self.waiting.len() == MAX_WAITING {
            return Err(refuse(
                moment,
                &format!("at most {MAX_WAITING} events can wait; let one come several `times`"),
            ));
        }
        self.waiting.push(Waiting {
            condition,
            delay: (least, least + 2 * spread as u64),
            times: number("times") as u64,
            gap: number("gap") as u64,
            action: action()?,
            locations: [command.location.clone(), moment.location.clone()],
        });
        Ok(())
    }
}

/// An event at a fixed tick.
#[derive(Clone, Debug)]
pub(crate) struct Scripted {
    pub tick: u64,
    pub action: Action,
    pub location: Location,
}

/// Every command that a run of this lineup knows, with the index of its plugin.
pub(crate) fn commands(lineup: &Lineup) -> impl Iterator<Item = (Option<usize>, &str, &Command)> {
    let of_host = HOST.commands.iter().map(|(name, command)| (None, name.as_str(), command));
    let plugins = lineup.plugins().iter().enumerate();
    of_host.chain(plugins.flat_map(|(location, plugin)| {
        plugin.manifest().commands.iter().map(move |(name, command)| (Some(location), name.as_str(), command))
    }))
}

/// Seeding a stream that nothing draws from would silently change nothing.
pub(crate) fn check_stream(lineup: &Lineup, name: &str) -> Result<(), String> {
    let streams = || lineup.plugins().iter().flat_map(|plugin| plugin.manifest().streams.keys());
    let unknown = || format!("no plugin lists the stream `{name}`; {}", suggest(name, streams()));
    streams().any(|stream| stream == name).then_some(()).ok_or_else(unknown)
}

/// Checks the events, with `events.NAME.KEY` settings applied, and puts them in order.
pub(crate) fn resolve(
    recipe: &Recipe,
    lineup: &Lineup,
    events: &[WrittenEvent],
    changes: &[Given],
) -> Result<Script> {
    let name_of = |event: &WrittenEvent| {
        let name = event.keys.iter().find(|given| given.key == "name")?;
        Some(name.read(recipe, &HOST.timing["name"]).ok()?.to_string())
    };
    let names: BTreeSet<_> = events.iter().filter_map(name_of).collect();
    let mut by_name = BTreeMap::<_, BTreeMap<_, _>>::new();
    for change in changes {
        let (name, key) = change.key["events.".len()..].rsplit_once('.').unwrap_or_default();
        if !names.contains(name) && change.location != Location::SavedRun {
            let cause =
                format!("no event of the scenario has `name = \"{name}\"`; {}", suggest(name, &names));
            return Err(change.location.error(recipe, cause));
        }
        by_name.entry(name).or_default().insert(key, Given { key: key.to_owned(), ..change.clone() });
    }
    let mut script = Script::default();
    for event in events {
        let Some(changes) = name_of(event).and_then(|name| by_name.get(name.as_str())) else {
            script.add(recipe, lineup, event)?;
            continue;
        };
        let kept = event.keys.iter().filter(|given| !changes.contains_key(given.key.as_str()));
        let keys = kept.chain(changes.values()).cloned().collect();
        script.add(recipe, lineup, &WrittenEvent { span: event.span.clone(), keys })?;
    }
    script.timed.sort_by_key(|scripted| scripted.tick);
    Ok(script)
}

/// One value for each declared name: the given one, or the default.
fn read_all<'a>(
    recipe: &Recipe,
    given: &[Given],
    declared: impl Iterator<Item = (&'a String, &'a Setting)> + Clone,
    whole: &Location,
) -> Result<Vec<(String, Value)>> {
    if let Some(unknown) = given.iter().find(|given| !declared.clone().any(|(name, _)| *name == given.key)) {
        let timing = HOST.timing.keys().filter(|_| matches!(whole, Location::File { .. }));
        return Err(unknown.unknown(recipe, "key", declared.map(|(name, _)| name).chain(timing)));
    }
    let read = |(name, setting): (&String, &Setting)| match (
        given.iter().rfind(|given| given.key == *name),
        setting.default(),
    ) {
        (Some(given), _) => Ok((name.clone(), given.read(recipe, setting)?)),
        (None, Value::None) if !setting.optional => {
            Err(whole.error(recipe, format!("`{name}` is missing: {}", setting.help)))
        }
        (None, default) => Ok((name.clone(), default)),
    };
    declared.clone().map(read).collect()
}

fn find<'a>(values: &'a [(String, Value)], key: &str) -> &'a Value {
    values.iter().find(|(name, _)| name == key).map_or(&Value::None, |(_, value)| value)
}

impl Action {
    pub(crate) fn new(
        recipe: &Recipe,
        lineup: &Lineup,
        name: &str,
        location: &Location,
        arguments: &[Given],
    ) -> Result<Self> {
        let id = |plugin: Option<usize>| plugin.map_or("host", |location| lineup.plugins()[location].id());
        let qualified =
            |(plugin, command, _): &(Option<usize>, &str, &Command)| format!("{}.{command}", id(*plugin));
        let fitting: Vec<_> =
            commands(lineup).filter(|found| found.1 == name || qualified(found) == name).collect();
        let (plugin, command, declared) = match fitting[..] {
            [only] => only,
            [] => {
                return Err(location.error(
                    recipe,
                    format!(
                        "unknown command `{name}`; {}",
                        suggest(name, commands(lineup).map(|found| found.1))
                    ),
                ));
            }
            _ => {
                return Err(location.error(
                    recipe,
                    format!("write `{}`", fitting.iter().map(qualified).collect::<Vec<_>>().join("` or `")),
                ));
            }
        };
        let file = |given: &Given| given.file(recipe, declared.arguments.get(&given.key)?);
        let action = Self {
            plugin,
            command: command.to_owned(),
            arguments: read_all(recipe, arguments, declared.arguments.iter(), location)?,
            teleport: arguments.iter().rfind(|given| given.key == "pos").and_then(Given::teleport),
            files: arguments.iter().filter_map(file).collect(),
        };
        if let (None, Some(block)) = (plugin, arguments.iter().find(|given| given.key == "block")) {
            Block::parse(&find(&action.arguments, "block").to_string())
                .map_err(|cause| block.location.error(recipe, cause))?;
        }
        if let (None, Some(stream)) = (plugin, arguments.iter().find(|given| given.key == "stream")) {
            check_stream(lineup, &find(&action.arguments, "stream").to_string())
                .map_err(|cause| stream.location.error(recipe, cause))?;
        }
        Ok(action)
    }

    /// Checks what a plugin gave in this tick.
    pub(crate) fn of_plugin(
        recipe: &Recipe,
        lineup: &Lineup,
        command: GivenCommand,
        tick: u64,
    ) -> Result<(Self, Location)> {
        let GivenCommand { plugin, name, arguments } = command;
        let location =
            Location::Plugin(format!("the plugin `{plugin}` gave the command `{name}` in tick {tick}"));
        let given = |(key, value): (String, Value)| {
            let value = match value {
                Value::None => return None,
                Value::Flag(flag) => flag.into(),
                Value::Int(number) => number.into(),
                Value::Float(number) => number.into(),
                Value::Text(text) => text.into(),
                Value::Numbers(numbers) => numbers.into(),
            };
            Some(Given { key, raw: Raw::Toml(value), location: location.clone() })
        };
        let arguments: Vec<_> = arguments.into_iter().filter_map(given).collect();
        Ok((Self::new(recipe, lineup, &name, &location, &arguments)?, location))
    }

    pub(crate) fn perform(&self, sandbox: &mut Sandbox) -> Result<()> {
        let argument = |key| find(&self.arguments, key);
        match (self.plugin, self.command.as_str()) {
            (Some(location), command) => {
                sandbox.act(location, command, &self.arguments).map_err(|fault| (*fault).into())
            }
            (None, "move") => self.move_entity(sandbox.stage_mut()),
            (None, "seed") => sandbox
                .stage_mut()
                .seed_stream(&argument("stream").to_string(), argument("seed").as_i64().unwrap_or(0)),
            (None, "fill") => {
                let cell = |key| Some(self.triple(key)?.map(|coordinate| coordinate.floor() as i32));
                let from = cell("from").unwrap_or_default();
                let stage = sandbox.stage_mut();
                let block = stage.block_id(&Block::parse(&argument("block").to_string())?)?;
                stage
                    .fill(tickloom_stage::HOST, BlockBox::between(from, cell("to").unwrap_or(from)), block)
                    .map(drop)
            }
            (None, other) => bail!("the host has no command `{other}`"),
        }
    }

    fn triple(&self, key: &str) -> Option<[f64; 3]> {
        find(&self.arguments, key).as_numbers()?.try_into().ok()
    }

    fn move_entity(&self, stage: &mut Stage) -> Result<()> {
        let wanted = find(&self.arguments, "entity").to_string();
        let (id, mut body) = stage.entity_called(&wanted).with_context(|| {
            let names = stage.entity_views().into_iter().map(|entity| entity.name.to_string());
            format!("there is no entity `{wanted}`; {}", suggest(&wanted, names))
        })?;
        if let Some(teleport) = &self.teleport {
            teleport.check_dimension(stage.config().world.dimension).map_err(anyhow::Error::msg)?;
            [body.yaw, body.pitch] =
                teleport.facing.map_or([body.yaw, body.pitch], |facing| facing.map(|angle| angle as f32));
        }
        body.pos = self.triple("pos").unwrap_or(body.pos);
        body.velocity = self.triple("velocity").unwrap_or(body.velocity);
        for (key, field) in [("yaw", &mut body.yaw), ("pitch", &mut body.pitch), ("health", &mut body.health)]
        {
            *field = find(&self.arguments, key).as_f64().map_or(*field, |number| number as f32);
        }
        stage.put(tickloom_stage::HOST, id, body)
    }
}
