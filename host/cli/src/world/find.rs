//! `tickloom world find`

use super::coordinates;
use super::opening::{World, progress_bar, vantage};
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use clap::Args;
use tickloom_reports::words::{counted, heads};
use tickloom_saves::{Opened, Who};
use tickloom_world::{BlockPos, Finder, Finding, Sort};

const EXAMPLES: &str = "\
Examples:
  tickloom world find saves/MyWorld spawner
  tickloom world find saves/MyWorld fortress --dimension nether";

/// List the nearest blocks, entities and structures of a name, with their coordinates
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    world: World,
    /// Words of the name: `bed` finds every colour of bed, and no bedrock
    #[arg(required = true)]
    name: Vec<String>,
    /// Measure from here [default: the player, or else the middle of the world]
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = coordinates::position)]
    near: Option<BlockPos>,
    /// How many to list
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    limit: u32,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let Opened { snapshot: world, notes } = self.world.find()?.open(self.world.dimension, &Who::One)?;
        notes.iter().for_each(|note| tell(note));
        let (name, chunks) = (self.name.join(" "), Vec::from_iter(world.terrain.positions()?));
        let from = self.near.unwrap_or_else(|| vantage(&world, &chunks));
        let (count, bar) =
            (chunks.len() as u64, progress_bar("Searching".to_owned(), "chunks", chunks.len())?);
        let finder = Finder::new(&name, from, self.limit as usize);
        let found = finder.run(&world, chunks, &mut |done| bar.set_position(done as u64))?;
        drop(bar);
        if terminal.json {
            return terminal.json(&found);
        }
        if found.is_empty() {
            let (chunks, dimension) = (counted(count, "chunk"), world.dimension);
            return terminal.line(format_args!(
                "No block, entity or structure in the {chunks} of the {dimension} has `{name}` in its name. Names are today's ids, such as `spawner` or `witch_hut`."
            ));
        }
        terminal.line(format_args!(
            "In the {}, the nearest to {}:",
            world.dimension,
            coordinates::typed(&from)
        ))?;
        let row = |Finding { sort, name, pos, distance }: &Finding| {
            let sort = match sort {
                Sort::Block => "block",
                Sort::Entity => "entity",
                Sort::Structure => "structure",
            };
            let name = name.strip_prefix("minecraft:").unwrap_or(name);
            vec![coordinates::typed(pos), format!("{distance:.0}"), sort.to_owned(), name.to_owned()]
        };
        let head = heads(["position", "distance", "what", "name"]);
        terminal.table(&Vec::from_iter([head].into_iter().chain(found.iter().map(row))))?;
        if found.len() == self.limit as usize {
            terminal.line("There may be more; --limit lists them.")?;
        }
        Ok(())
    }
}
