//! `tickloom world import`

use super::coordinates;
use super::opening::{World, progress_bar};
use crate::json::worlds as json;
use crate::options::Force;
use crate::terminal::Terminal;
use anyhow::{Context, Result, ensure};
use clap::Args;
use std::path::PathBuf;
use tickloom_reports::words::counted;
use tickloom_run::FileKind;
use tickloom_saves::{Found, Opened, Who, path_on_disk};
use tickloom_world::{BlockBox, ChunkPos, MAX_COORDINATE, MAX_Y, MIN_Y, Snapshot, format};

const EXAMPLES: &str = "\
Examples:
  tickloom world import saves/MyWorld --dimension end -o end.snapshot
  tickloom world import saves/MyWorld --radius 160 -o base.snapshot";

/// Make a snapshot of one dimension: all of it, an area, or the player's surroundings
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    world: World,
    /// The snapshot to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// Keep only the chunks that reach into this area, in blocks
    #[arg(long, value_name = "X1,Z1,X2,Z2", allow_hyphen_values = true, value_parser = coordinates::area)]
    area: Option<BlockBox>,
    /// Keep only the chunks within this many blocks of the player, on x and z
    #[arg(long, value_name = "BLOCKS", conflicts_with = "area", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(0..=i64::from(MAX_COORDINATE)))]
    radius: Option<i32>,
    /// Measure the radius from here instead
    #[arg(long, value_name = "X,Z", requires = "radius", allow_hyphen_values = true, value_parser = coordinates::column)]
    around: Option<[i32; 2]>,
    /// A save's players to keep: names or UUIDs with commas, or `all` [default: the owner, or else the last seen]
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let (found, out) = (self.world.find_for(&self.out)?, self.out.display());
        let mut outputs = self.force.outputs([path_on_disk(&self.world.path).to_owned()]);
        let mut file = outputs.create(&self.out, &FileKind::Snapshot)?;
        let who = Who::from(self.players.as_deref().unwrap_or_default());
        ensure!(
            matches!(found, Found::Save(_)) || !matches!(who, Who::Named(_)),
            "only a save knows its players' names, and {} is not one; leave out --players",
            self.world.path.display()
        );
        let Opened { snapshot, notes } = found.open(self.world.dimension, &who)?;
        let area = self.area(&snapshot)?;
        let corners = area.map(|area| [area.min, area.max].map(ChunkPos::of_block));
        let is_wanted = |pos: &ChunkPos| {
            corners.is_none_or(|[first, last]| {
                (first.x..=last.x).contains(&pos.x) && (first.z..=last.z).contains(&pos.z)
            })
        };
        let chunks = snapshot.terrain.positions_where(is_wanted)?;
        let bar = progress_bar("Importing".to_owned(), "chunks", chunks.len())?;
        let kept = format::write_with_progress(&snapshot, &chunks, &mut file, &mut |done| {
            bar.set_position(done as u64)
        })?;
        drop(bar);
        ensure!(
            kept > 0 || area.is_none() && snapshot.terrain.filler().is_some(),
            "{} has no finished chunks in {}the {}; `tickloom world info` shows where they are",
            self.world.path.display(),
            if area.is_some() { "that part of " } else { "" },
            snapshot.dimension,
        );
        file.commit()?;

        let (bytes, unfinished) = (self.out.metadata()?.len(), chunks.len() - kept);
        if terminal.json {
            return terminal.json(&json::Import {
                file: out.to_string(),
                bytes,
                version: snapshot.version,
                dimension: snapshot.dimension,
                chunks: kept,
                unfinished_chunks: unfinished,
                notes,
            });
        }
        let (kept, size) = (counted(kept as u64, "chunk"), indicatif::DecimalBytes(bytes));
        terminal.line(format_args!("Wrote {kept} of the {} to {out} ({size}).", snapshot.dimension))?;
        if unfinished > 0 {
            terminal.line(format_args!(
                "Left out {} that the game has not finished.",
                counted(unfinished as u64, "chunk")
            ))?;
        }
        notes.iter().try_for_each(|note| terminal.line(note))
    }

    fn area(&self, world: &Snapshot) -> Result<Option<BlockBox>> {
        let Some(radius) = self.radius else { return Ok(self.area) };
        let player = world.first_player();
        let player = player.map(|player| [0, 2].map(|axis| player.body.pos[axis].floor() as i32));
        let [x, z] = self.around.or(player).with_context(|| {
            let (path, dimension) = (self.world.path.display(), world.dimension);
            format!("{path} has no player in the {dimension}; give the middle with `--around X,Z`")
        })?;
        Ok(Some(BlockBox { min: [x - radius, MIN_Y, z - radius], max: [x + radius, MAX_Y, z + radius] }))
    }
}
