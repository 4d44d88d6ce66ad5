//! Compares a run with a recorded trace and log, bit for bit.

use crate::read;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use tickloom_run::{Event, Recording, Setup, Value};

/// The columns of a trace that the game holds as f32.
const SINGLE: [&str; 4] = ["yaw", "turn", "head_yaw", "health"];
/// The recorder gathered these kinds at the end of a tick or event, so each has an order of its own.
const GATHERED: [&str; 3] = ["node", "part", "block_removed"];

/// One value of ours, to be compared with its recorded text.
#[derive(Clone, Debug)]
enum Cell {
    Single(f64),
    Double(f64),
    Text(String),
}

impl Cell {
    fn of(value: &Value) -> Self {
        match value {
            Value::None => Self::Text(String::new()),
            Value::Flag(flag) => Self::Text(u8::from(*flag).to_string()),
            Value::Float(number) => Self::Double(*number),
            Value::Text(text) => Self::Text(text.clone()),
            other => Self::Text(other.to_string()),
        }
    }

    fn single(self) -> Self {
        if let Self::Double(number) = self { Self::Single(number) } else { self }
    }

    fn is(&self, recorded: &str) -> bool {
        match self {
            Self::Single(ours) => {
                recorded.parse::<f32>().is_ok_and(|theirs| f64::from(theirs).to_bits() == ours.to_bits())
            }
            Self::Double(ours) => {
                recorded.parse::<f64>().is_ok_and(|theirs| theirs.to_bits() == ours.to_bits())
            }
            Self::Text(ours) => ours == recorded,
        }
    }
}

/// Runs the setup, and compares it with the trace and the log whose paths begin with `stem`.
pub fn run(setup: &Setup, stem: &str) -> Result<()> {
    let mut events = Vec::new();
    setup.start(Recording::everything().with_hook_calls(false))?.finish(&mut |event| {
        events.push(event);
        Ok(())
    })?;
    compare_trace(&events, &read(Path::new(&format!("{stem}.trace.csv.gz")))?)?;
    compare_log(&events, &read(Path::new(&format!("{stem}.log.csv.gz")))?)
}

fn is_dragons(event: &Event) -> bool {
    event.entity.as_ref().is_some_and(|entity| &*entity.kind == "minecraft:ender_dragon")
}

fn compare_trace(events: &[Event], trace: &str) -> Result<()> {
    let mut lines = trace.lines();
    let columns: Vec<_> = lines.next().context("an empty trace")?.split(',').collect();
    let mut now = BTreeMap::new();
    // A body is recorded only when it changes, and a new one is at rest.
    now.extend(["vx", "vy", "vz"].map(|name| (name, Value::Float(0.0))));
    for of_tick in events.chunk_by(|a, b| a.tick == b.tick) {
        let tick = of_tick[0].tick;
        for event in of_tick.iter().filter(|event| is_dragons(event)) {
            match event.kind.name.as_str() {
                "body" | "state" | "death" => {
                    now.extend(event.fields().map(|(name, value)| (name, value.clone())))
                }
                "phase" => drop(now.insert("phase", event.get("number").clone())),
                _ => {}
            }
        }
        if !of_tick.iter().any(|event| event.is("state")) {
            continue;
        }
        now.insert("tick", Value::Int(tick as i64));
        let line = lines
            .next()
            .with_context(|| format!("the plugin has a dragon in tick {tick}, after the trace"))?;
        for (&column, recorded) in columns.iter().zip(line.split(',')) {
            let ours = match now.get(column).with_context(|| format!("the plugin records no `{column}`"))? {
                Value::None if column == "healer" => Cell::Text("-1".to_owned()),
                value if SINGLE.contains(&column) => Cell::of(value).single(),
                value => Cell::of(value),
            };
            ensure!(ours.is(recorded), "tick {tick}: `{column}` is {recorded}, but the plugin has {ours:?}");
        }
    }
    ensure!(lines.next().is_none(), "the plugin's dragon ends before the trace does");
    Ok(())
}

fn compare_log(events: &[Event], log: &str) -> Result<()> {
    // A log begins with the phase that the dragon is in before tick 1.
    let first_phase =
        events.iter().rposition(|event| event.tick == 0 && event.is("phase")).context("no first phase")?;
    let ours: Vec<_> =
        events[first_phase..].iter().filter_map(|event| Some((event.tick.max(1), log_row(event)?))).collect();
    let theirs: Vec<Vec<_>> = log.lines().map(|line| line.split(',').collect()).collect();
    let order_of = |kind: &str| GATHERED.into_iter().find(|gathered| *gathered == kind);

    for order in GATHERED.map(Some).into_iter().chain([None]) {
        let mut ours = ours.iter().filter(|(_, (kind, _))| order_of(kind) == order);
        for row in theirs.iter().filter(|row| order_of(row[1]) == order) {
            let next = ours.next();
            let is_same = next.is_some_and(|(tick, (kind, cells))| {
                row[..2] == [&tick.to_string(), kind]
                    && row.len() == cells.len() + 2
                    && cells.iter().zip(&row[2..]).all(|(cell, recorded)| cell.is(recorded))
            });
            ensure!(is_same, "the log has {}, but the plugin has {next:?}", row.join(","));
        }
        let extra = ours.next();
        ensure!(extra.is_none(), "the plugin has {extra:?}, which the log lacks");
    }
    Ok(())
}

/// The kind and the values of the row that the game's log has for an event, if it has one.
fn log_row(event: &Event) -> Option<(String, Vec<Cell>)> {
    let mut cells: Vec<_> = event.values.iter().map(Cell::of).collect();
    let player = || Cell::Text(event.entity.as_ref().map_or(0, |player| player.number - 1).to_string());
    let kind = match event.kind.name.as_str() {
        // Explosions on players are not logged.
        "push" | "strike" if event.text("source") == "explosion" => return None,
        "node" | "part" | "fireball" => &event.kind.name,
        "phase" => {
            cells = vec![Cell::Text(format!("{} (#{})", event.text("to"), event.get("number")))];
            "phase"
        }
        "cloud" => {
            cells[3] = cells[3].clone().single();
            "cloud"
        }
        "push" => {
            cells[0] = player();
            "player_push"
        }
        "strike" => {
            let source = if event.text("source") == "cloud" { "cloud" } else { "contact" };
            cells = vec![player(), Cell::Text(source.to_owned()), cells.pop()?.single()];
            "player_hit"
        }
        "exposure" => {
            cells = cells.into_iter().map(Cell::single).collect();
            "exposure"
        }
        "attack" => {
            cells.remove(0);
            cells[0] = cells[0].clone().single();
            &format!("after_{}", event.text("command").replace('-', "_"))
        }
        "broken" => {
            cells.remove(0);
            "block_removed"
        }
        "experience" => "xp",
        "remove" if is_dragons(event) => "removed",
        _ => return None,
    };
    Some((kind.to_string(), cells))
}
