//! Names a world, and shows how far reading it has come.

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::PathBuf;
use tickloom_saves::Found;
use tickloom_world::Dimension;

#[derive(Args)]
pub struct World {
    /// A save (its folder, level.dat, a region file or a zip), a schematic or a snapshot
    pub path: PathBuf,
    /// overworld, nether or end [default: the only one there is, or else the player's]
    #[arg(long, value_name = "NAME")]
    pub dimension: Option<Dimension>,
}

impl World {
    pub fn find(&self) -> Result<Found> {
        Ok(Found::at(&self.path, self.dimension)?)
    }
}

/// A bar on standard error, if that is a terminal. It goes away when dropped.
pub fn progress_bar(task: String, unit: &str, total: usize) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left"))?;
    Ok(ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear))
}
