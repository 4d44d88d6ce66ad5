//! Names a world, and shows how far reading it has come.

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::{Path, PathBuf};
use tickloom_saves::Found;
use tickloom_world::{BlockPos, ChunkPos, Dimension, Snapshot};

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

    /// The same for a command that writes this file.
    pub fn find_for(&self, out: &Path) -> Result<Found> {
        let found = self.find()?;
        ensure!(
            !matches!(&found, Found::Save(save) if save.contains(out)),
            "cannot write {}: it would lie in the save, and saves are never written to; choose a place outside it",
            out.display()
        );
        Ok(found)
    }
}

/// The first player's cell, or else one in the stored chunk that is nearest to the middle of them all.
pub fn vantage(world: &Snapshot, chunks: &[ChunkPos]) -> BlockPos {
    if let Some(player) = world.first_player() {
        return player.body.pos.map(|coordinate| coordinate.floor() as i32);
    }
    let mean = |of: fn(&ChunkPos) -> i32| {
        chunks.iter().map(|pos| i64::from(of(pos))).sum::<i64>() / chunks.len().max(1) as i64
    };
    let (x, z) = (mean(|pos| pos.x), mean(|pos| pos.z));
    let nearest =
        chunks.iter().min_by_key(|pos| (i64::from(pos.x) - x).pow(2) + (i64::from(pos.z) - z).pow(2));
    nearest.map_or([0, 64, 0], |pos| [pos.x * 16 + 8, 64, pos.z * 16 + 8])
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
