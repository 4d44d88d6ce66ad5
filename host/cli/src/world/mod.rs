//! `tickloom world`

mod block;
pub mod coordinates;
mod describe;
mod import;
mod info;
mod opening;

pub use coordinates::spread_positions;

use crate::terminal::Terminal;
use anyhow::Result;
use clap::Subcommand;

const EXAMPLES: &str = "\
Examples:
  tickloom world info saves/MyWorld
  tickloom world import saves/MyWorld --radius 160 -o base.snapshot";

/// Look into a save, schematic or snapshot, or make a snapshot of one
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    Info(info::Arguments),
    Block(block::Arguments),
    Import(import::Arguments),
}

impl Command {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        match self {
            Self::Info(arguments) => arguments.execute(terminal),
            Self::Block(arguments) => arguments.execute(terminal),
            Self::Import(arguments) => arguments.execute(terminal),
        }
    }
}
