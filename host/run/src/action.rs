//! A command that is given to a run between its ticks.

use crate::Recipe;
use crate::settings::{Given, HOST, Location, Raw};
use anyhow::{Context, Result, bail};
use std::path::PathBuf;
use tickloom_manifest::text::suggest;
use tickloom_manifest::typed::Teleport;
use tickloom_manifest::{Command, Setting};
use tickloom_plugins::{Lineup, Sandbox};
use tickloom_stage::{GivenCommand, Stage};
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

/// One value for each declared name: the given one, or the default.
pub(crate) fn read_all<'a>(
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

pub(crate) fn find<'a>(values: &'a [(String, Value)], key: &str) -> &'a Value {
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
