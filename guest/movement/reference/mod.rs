//! The recordings of player movement: every number of every tick.

pub mod mothball;
mod scene;

use crate::{Score, files, read, rows};
use anyhow::{Context, Result, ensure};
use scene::{Input, Scene, plan};
use serde::Deserialize;
use std::path::Path;
use tickloom_run::{Event, Recipe, Recording, Setup, Value};
use tickloom_world::{Body, PLAYER};

/// The player at the end of a tick. As in the game, -0 equals 0.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
struct Row {
    tick: u64,
    x: f64,
    y: f64,
    z: f64,
    vx: f64,
    vy: f64,
    vz: f64,
    yaw: f32,
    #[serde(default)]
    pitch: f32,
    #[serde(default = "standing")]
    height: f32,
    on_ground: u8,
    sprinting: u8,
    hit_wall: u8,
    in_water: u8,
}

fn standing() -> f32 {
    1.8
}

pub fn check(folder: &Path, score: &mut Score) -> Result<()> {
    let tables = [files(folder, ".csv")?, files(folder, ".csv.gz")?].concat();
    let kind =
        if folder.ends_with("movement-modern") { "movement scenarios of 26.2" } else { "movement scenarios" };
    for (mods, label) in
        [(&[][..], ""), (&[tickloom_testing::fixture("movement")], ", with a pass-through mod")]
    {
        let set_up = |recipe: Recipe| Setup::new(&Recipe { mods: mods.to_vec(), ..recipe });
        // This compiles the plugins, before several threads want them at once.
        set_up(Recipe::new("jump")?)?;
        score.check(&format!("{kind}{label}"), &tables, |table| {
            let name = table.strip_prefix(folder)?.display().to_string();
            let check = || {
                let path = table.to_string_lossy();
                let path = format!("{}.json", path.trim_end_matches(".gz").trim_end_matches(".csv"));
                let scene: Scene = serde_json::from_str(&read(Path::new(&path))?)?;
                compare(&set_up(scene.recipe(&name, &plan(&rows::<Input>(table)?))?)?, &rows(table)?)
            };
            check().with_context(|| name.clone())
        });
    }
    Ok(())
}

fn compare(setup: &Setup, recorded: &[Row]) -> Result<()> {
    let mut run = setup.start(Recording::everything().with_hook_calls(false))?;
    let mut ours = Row::at_start(setup)?;
    for expected in recorded {
        run.advance_to(expected.tick, &mut |event| {
            ours.take_in(&event);
            Ok(())
        })?;
        ensure!(ours == *expected, "the game has\n        {expected:?}\n      and we have\n        {ours:?}");
    }
    ensure!(run.ending().is_some(), "the run goes on after the recording");
    Ok(())
}

impl Row {
    /// The first tick may change nothing, and then it has no `body` event.
    fn at_start(setup: &Setup) -> Result<Self> {
        let mut entities = setup.config().world.entities.values();
        let body = entities.find(|entity| entity.kind == PLAYER).context("the scene has no player")?.body;
        let Body { pos: [x, y, z], velocity: [vx, vy, vz], yaw, pitch, height, .. } = body;
        Ok(Self { x, y, z, vx, vy, vz, yaw, pitch, height, ..Self::default() })
    }

    /// A body that does not change has no event, and stays as it was.
    fn take_in(&mut self, event: &Event) {
        if event.is("body") {
            let number = |field| event.get(field).as_f64().unwrap_or(f64::NAN);
            [self.x, self.y, self.z, self.vx, self.vy, self.vz] =
                ["x", "y", "z", "vx", "vy", "vz"].map(number);
            [self.yaw, self.pitch, self.height] =
                ["yaw", "pitch", "height"].map(|field| number(field) as f32);
        } else if event.is("state") {
            let flag = |field| u8::from(*event.get(field) == Value::Flag(true));
            [self.on_ground, self.sprinting, self.hit_wall, self.in_water] =
                ["on_ground", "sprinting", "hit_wall", "in_water"].map(flag);
            self.tick = event.tick;
        }
    }
}

#[test]
fn a_first_tick_that_changes_nothing_matches() -> Result<()> {
    let vy = -0.0784000015258789;
    let standing_still = Recipe::new("jump")?
        .with_setting("movement.plan", "st")
        .with_setting("player.velocity", format!("0,{vy},0"));
    let row = Row { tick: 1, y: 64.0, vy, height: standing(), on_ground: 1, ..Row::default() };
    compare(&Setup::new(&standing_still)?, &[row])
}
