//! A recording of player movement as a scenario. The benchmark uses this too.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use std::fmt::Write;
use tickloom_run::Recipe;
use tickloom_shapes::states::{State, Version};
use tickloom_shapes::{v1_16_1::V1_16_1, v26_2::collision::V26_2};

/// A recording's JSON file.
#[derive(Deserialize)]
pub struct Scene {
    version: String,
    start: Start,
    effects: Map<String, Json>,
    #[serde(default)]
    attributes: Map<String, Json>,
    #[serde(default)]
    nether: bool,
    world: Vec<Filling>,
}

#[derive(Deserialize)]
struct Start {
    pos: [f64; 3],
    vel: [f64; 3],
    on_ground: bool,
}

#[derive(Deserialize)]
struct Filling {
    from: [i32; 3],
    to: [i32; 3],
    #[serde(flatten)]
    block: Block,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Block {
    Legacy { id: u16, meta: u8 },
    Modern { state: u16 },
}

/// The inputs in a row of its CSV file.
#[derive(Deserialize, PartialEq, Serialize)]
pub struct Input {
    keys: String,
    yaw: f32,
    #[serde(default)]
    pitch: f32,
}

/// The plan that gives these inputs.
pub fn plan(inputs: &[Input]) -> String {
    let word = |same: &[Input]| {
        let Input { keys, yaw, pitch } = &same[0];
        format!("hold({keys}, {}, {}, {})\n", same.len(), f64::from(*yaw), f64::from(*pitch))
    };
    inputs.chunk_by(|a, b| a == b).map(word).collect()
}

impl Scene {
    /// The scene, with a plan to play in it.
    pub fn recipe(&self, name: &str, plan: &str) -> Result<Recipe> {
        let Start { pos, vel, on_ground } = self.start;
        let mut text = format!(
            "plugins = ['movement']\nstop.ticks = 100_000_000\n[world]\nversion = '{}'\ndimension = '{}'\n\
             players = [{{ pos = {pos:?}, velocity = {vel:?} }}]\nboxes = [\n",
            self.version,
            if self.nether { "nether" } else { "overworld" }
        );
        for Filling { from, to, block } in &self.world {
            writeln!(text, "{{ block = '{}', from = {from:?}, to = {to:?} }},", block.text(&self.version)?)?;
        }
        let mut recipe = Recipe::from_text(name, &(text + "]\n"))
            .with_setting("movement.plan", plan)
            .with_setting("movement.on_ground", on_ground);
        for (effect, level) in &self.effects {
            let is_flag = matches!(
                effect.as_str(),
                "blindness" | "slow_falling" | "dolphins_grace" | "weaving" | "leather_boots"
            );
            let value = if is_flag { (*level != 0).to_string() } else { level.to_string() };
            recipe = recipe.with_setting(&format!("movement.{effect}"), value);
        }
        for (name, base) in &self.attributes {
            recipe = recipe.with_setting(&format!("movement.attributes.{name}"), base);
        }
        Ok(recipe)
    }
}

impl Block {
    fn text(&self, version: &str) -> Result<String> {
        match *self {
            Self::Legacy { id, meta } => Ok(format!("{id}:{meta}")),
            Self::Modern { state } if version == "26.2" => numbered::<V26_2>(state),
            Self::Modern { state } => numbered::<V1_16_1>(state),
        }
    }
}

fn numbered<V: Version>(number: u16) -> Result<String> {
    let state = State::<V>::numbered(number).with_context(|| format!("there is no state {number}"))?;
    let properties: Vec<_> = state.properties().map(|(key, value)| format!("{key}={value}")).collect();
    Ok(format!("{}[{}]", state.name(), properties.join(",")))
}
