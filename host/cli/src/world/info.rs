//! `tickloom world info`

use super::describe;
use super::opening::{World, progress_bar};
use crate::json::worlds as json;
use crate::terminal::Terminal;
use anyhow::{Result, bail};
use clap::Args;
use tickloom_reports::words::counted;
use tickloom_saves::{Found, Opened, Player, Survey, Who};
use tickloom_world::{Entity, PLAYER, Snapshot};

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
            damaged += survey.damaged;
            if terminal.json {
                dimensions.push(json::Contents::new(world.dimension, survey));
            } else {
                describe::dimension(terminal, &found, world, &survey)?;
            }
        }
        if terminal.json {
            terminal.json(&json::World::new(&found, &world, &players, &dimensions, &notes))?;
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
