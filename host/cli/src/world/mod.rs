//! `tickloom world`

mod block;
pub mod coordinates;
mod describe;
mod find;
mod import;
mod info;
mod map;
mod opening;

pub use coordinates::spread_positions;

use crate::terminal::Terminal;
use anyhow::Result;
use clap::Subcommand;

const EXAMPLES: &str = "\
Examples:
  tickloom world info saves/MyWorld
  tickloom world map saves/MyWorld -o map.png
  tickloom world find saves/MyWorld spawner
  tickloom world import saves/MyWorld --radius 160 -o base.snapshot";

/// Look into a save, schematic or snapshot, or make a snapshot of one
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    Info(info::Arguments),
    Block(block::Arguments),
    Find(find::Arguments),
    Map(map::Arguments),
    Import(import::Arguments),
}

impl Command {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        match self {
            Self::Info(arguments) => arguments.execute(terminal),
            Self::Block(arguments) => arguments.execute(terminal),
            Self::Find(arguments) => arguments.execute(terminal),
            Self::Map(arguments) => arguments.execute(terminal),
            Self::Import(arguments) => arguments.execute(terminal),
        }
    }
}
