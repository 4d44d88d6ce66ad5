//! `tickloom world map`

use super::coordinates;
use super::opening::{World, progress_bar, vantage};
use crate::options::Force;
use crate::terminal::Terminal;
use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use std::path::PathBuf;
use tickloom_saves::{Opened, Who, path_on_disk};
use tickloom_viewer::{MAX_MAP_SIDE, Map, MapFile};
use tickloom_world::{BlockBox, ChunkPos, Dimension, MAX_Y, MIN_Y};

const EXAMPLES: &str = "\
Examples:
  tickloom world map saves/MyWorld -o map.png
  tickloom world map saves/MyWorld --radius 40 --y 12 -o mine.png";
const USUAL_RADIUS: i32 = 224;
/// Where the Nether is cut if no player is there.
const UNDER_NETHER_ROOF: i32 = 70;

/// Draw a world from above, or cut at a height, with its coordinates
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    world: World,
    /// The picture to write, as PNG
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// Cut away all above this height [default: nothing, but in the Nether all above the player]
    #[arg(long, allow_negative_numbers = true, value_parser = clap::value_parser!(i32).range(i64::from(MIN_Y)..=i64::from(MAX_Y)))]
    y: Option<i32>,
    /// Draw this area, in blocks
    #[arg(long, value_name = "X1,Z1,X2,Z2", allow_hyphen_values = true, value_parser = coordinates::area)]
    area: Option<BlockBox>,
    /// Draw the chunks within this many blocks of the player, or else of the world's middle
    #[arg(long, value_name = "BLOCKS", conflicts_with = "area", default_value_t = USUAL_RADIUS)]
    #[arg(value_parser = clap::value_parser!(i32).range(0..i64::from(MAX_MAP_SIDE / 2)))]
    radius: i32,
    /// Measure the radius from here instead
    #[arg(long, value_name = "X,Z", conflicts_with = "area", allow_hyphen_values = true, value_parser = coordinates::column)]
    around: Option<[i32; 2]>,
    #[command(flatten)]
    force: Force,
}

#[derive(Serialize)]
struct Drawn {
    file: String,
    dimension: Dimension,
    /// The least and the greatest x and z.
    area: [i32; 4],
    y: Option<i32>,
    pixels_per_block: i32,
    notes: Vec<String>,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let found = self.world.find_for(&self.out)?;
        let mut file =
            self.force.outputs([path_on_disk(&self.world.path).to_owned()]).create(&self.out, &MapFile)?;
        let Opened { snapshot: world, notes } = found.open(self.world.dimension, &Who::One)?;
        let chunks = Vec::from_iter(world.terrain.positions()?);
        let [x, feet, z] = vantage(&world, &chunks);
        let area =
            self.area.unwrap_or_else(|| stored_around(self.around.unwrap_or([x, z]), self.radius, &chunks));
        let has_player = world.first_player().is_some();
        let under_roof = if has_player { (feet + 1).clamp(MIN_Y, MAX_Y) } else { UNDER_NETHER_ROOF };
        let y = self.y.or((world.dimension == Dimension::Nether).then_some(under_roof));

        let across = |axis: usize| ((area.max[axis] >> 4) - (area.min[axis] >> 4) + 1) as usize;
        let bar = progress_bar("Drawing".to_owned(), "chunks", across(0) * across(2))?;
        let map = Map::read(&world, area, y, &mut |done| bar.set_position(done as u64))?;
        drop(bar);
        let corners = [area.min[0], area.min[2], area.max[0], area.max[2]];
        let cut = y.map(|y| format!(", cut at y {y}")).unwrap_or_default();
        let what = format!("the {} in {}{cut}", world.dimension, coordinates::typed(&corners));
        ensure!(
            !map.is_empty(),
            "{} has no blocks in {what}; `tickloom world info` shows where they are",
            self.world.path.display()
        );
        map.write_png(&mut file)?;
        file.commit()?;

        let file = self.out.display().to_string();
        if terminal.json {
            let (dimension, pixels_per_block) = (world.dimension, map.scale());
            return terminal.json(&Drawn { file, dimension, area: corners, y, pixels_per_block, notes });
        }
        terminal.line(format_args!("Wrote {file}: {what}."))?;
        terminal.line("North is up, with x along the top and z down the side. A red square is a player.")?;
        notes.iter().try_for_each(|note| terminal.line(note))
    }
}

/// The square around a column, without the edges in which nothing is stored.
fn stored_around([x, z]: [i32; 2], radius: i32, chunks: &[ChunkPos]) -> BlockBox {
    let square = BlockBox { min: [x - radius, MIN_Y, z - radius], max: [x + radius, MAX_Y, z + radius] };
    let within = |&ChunkPos { x, z }: &ChunkPos| {
        let min = [(x * 16).max(square.min[0]), MIN_Y, (z * 16).max(square.min[2])];
        let max = [(x * 16 + 15).min(square.max[0]), MAX_Y, (z * 16 + 15).min(square.max[2])];
        (min[0] <= max[0] && min[2] <= max[2]).then_some(BlockBox { min, max })
    };
    chunks.iter().filter_map(within).reduce(BlockBox::including).unwrap_or(square)
}
