//! `tickloom world info`

use super::{World, describe, progress_bar};
use crate::terminal::Terminal;
use crate::words::counted;
use anyhow::{Result, bail};
use clap::Args;
use serde_json::{Value as Json, json};
use tickloom_run::trace::value_to_json;
use tickloom_run::world::{Entity, PLAYER, Snapshot, Value};
use tickloom_saves::{Found, Opened, Player, Survey, Who};

const EXAMPLES: &str = "\
Examples:
  tickloom world info saves/MyWorld
  tickloom world info farm.litematic";

/// Tell what a world holds: version, dimensions, players, dragon, structures and entities
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("dimension", |argument| argument.help("Only this one: overworld, nether or end")))]
pub struct Arguments {
    #[command(flatten)]
    world: World,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let found = self.world.find()?;
        let Opened { snapshot: world, mut notes } = found.open(self.world.dimension, &Who::One)?;
        let players = players(&found, &world);
        // A large save takes minutes to survey, so what is known already comes first.
        if !terminal.json {
            describe::world(terminal, &found, &world, &players)?;
        }
        let others = match (&found, self.world.dimension) {
            (Found::Save(save), None) => {
                save.dimensions().filter(|&other| other != world.dimension).collect()
            }
            _ => Vec::new(),
        };
        let (mut dimensions, mut damaged) = (Vec::new(), 0);
        for dimension in [world.dimension].into_iter().chain(others) {
            let opened;
            let (world, survey) = match &found {
                Found::Save(save) => {
                    opened = save.open(dimension)?;
                    let (Opened { snapshot, notes: own }, chunks) = &opened;
                    notes.extend(Vec::from_iter(own.iter().filter(|note| !notes.contains(note)).cloned()));
                    let bar = progress_bar(format!("Reading the {dimension}"), "regions", 0)?;
                    let survey = Survey::of_save(snapshot, chunks, |done, all| {
                        bar.set_length(all as u64);
                        bar.set_position(done as u64);
                    })?;
                    (if dimension == world.dimension { &world } else { snapshot }, survey)
                }
                _ => (&world, Survey::of_snapshot(&world)?),
            };
            if terminal.json {
                dimensions.push(dimension_json(world, &survey));
            } else {
                describe::dimension(terminal, &found, world, &survey)?;
            }
            damaged += survey.damaged;
        }
        if terminal.json {
            let mut report = dimensions[0].clone();
            report["dimensions"] = dimensions.into();
            report["notes"] = notes.into();
            add_world_json(&mut report, &found, &world, &players);
            terminal.json(&report)?;
        } else if !notes.is_empty() {
            terminal.line("")?;
            notes.iter().try_for_each(|note| terminal.line(note))?;
        }
        if damaged > 0 {
            bail!("{} is damaged in {}, as listed", self.world.path.display(), counted(damaged, "place"));
        }
        Ok(())
    }
}

fn players(found: &Found, world: &Snapshot) -> Vec<Player> {
    if let Found::Save(save) = found {
        return save.players().to_vec();
    }
    let player = |entity: &Entity| Player::nameless(entity.clone(), Some(world.dimension));
    world.entities.values().filter(|entity| entity.kind == PLAYER).map(player).collect()
}

fn add_world_json(report: &mut Json, found: &Found, world: &Snapshot, players: &[Player]) {
    let player = |player: &Player| json!({ "name": player.name, "uuid": player.uuid, "dimension": player.dimension, "pos": player.entity.body.pos });
    report["version"] = json!(world.version);
    report["players"] = players.iter().map(player).collect();
    // As text, since most readers of JSON would round it.
    report["seed"] = json!(world.facts.get("seed").map(Value::to_string));
    let facts = world.facts.iter().filter(|(name, _)| *name != "seed");
    report["facts"] = facts.map(|(name, value)| (name.clone(), value_to_json(value))).collect();
    match found {
        Found::Save(save) => {
            report["kind"] = "save".into();
            report["name"] = json!(save.name());
        }
        Found::Schematic(schematic) => {
            report["kind"] = "schematic".into();
            report["format"] = json!(schematic.format);
            report["size"] = json!(schematic.size);
            report["non_air"] = schematic.non_air().into();
        }
        Found::Snapshot(_) => {
            report["kind"] = "snapshot".into();
            report["tick"] = json!(world.progress.as_ref().map(|progress| progress.tick));
        }
    }
}

fn dimension_json(world: &Snapshot, survey: &Survey) -> Json {
    let dragon = |Entity { body, tags, .. }: &Entity| json!({ "pos": body.pos, "health": body.health, "phase": tags.get("DragonPhase").map(value_to_json) });
    json!({
        "dimension": world.dimension,
        "chunks": survey.chunks,
        "finished_chunks": survey.finished,
        "relocated_chunks": survey.relocated,
        "area": survey.extent.map(|area| [area.min[0], area.min[2], area.max[0], area.max[2]]),
        "entities": survey.entities,
        "dragons": survey.dragons.iter().map(dragon).collect::<Json>(),
        "crystals": survey.crystals,
        "structures": survey.structures,
        "damaged": survey.damaged,
        "damage": survey.damage,
    })
}
