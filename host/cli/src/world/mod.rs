//! `tickloom world`

mod block;
pub mod coordinates;
mod describe;
mod import;
mod info;

pub use coordinates::spread_positions;

use crate::terminal::Terminal;
use anyhow::Result;
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::PathBuf;
use tickloom_saves::Found;
use tickloom_world::Dimension;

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

#[derive(Args)]
struct World {
    /// A save (its folder, level.dat, a region file or a zip), a schematic or a snapshot
    path: PathBuf,
    /// overworld, nether or end [default: the only one there is, or else the player's]
    #[arg(long, value_name = "NAME")]
    dimension: Option<Dimension>,
}

impl World {
    fn find(&self) -> Result<Found> {
        Ok(Found::at(&self.path, self.dimension)?)
    }
}

/// A bar on standard error, if that is a terminal. It goes away when dropped.
fn progress_bar(task: String, unit: &str, total: usize) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left"))?;
    Ok(ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear))
}
