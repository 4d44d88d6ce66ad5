//! `tickloom world block`

use super::coordinates;
use super::opening::World;
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use clap::Args;
use serde::Serialize;
use tickloom_saves::{Found, Opened, Who};
use tickloom_world::{BlockPos, ChunkPos, GameVersion, Snapshot};

const EXAMPLES: &str = "\
Examples:
  tickloom world block saves/MyWorld --at 84,66,1734 -12,64,30
  tickloom world block saves/MyWorld --dimension end --at 0,64,0";

/// Show the block, biome and light of some cells
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    world: World,
    /// The cells, one or more
    #[arg(long, value_name = "X,Y,Z", required = true, allow_hyphen_values = true, value_parser = coordinates::position)]
    at: Vec<BlockPos>,
}

/// Where the chunk is missing or unfinished, all but the position is null.
#[derive(Default, Serialize)]
struct Cell {
    pos: BlockPos,
    block: Option<String>,
    /// The present name, where a schematic spells the block as 1.12 did.
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legacy: Option<String>,
    biome: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    biome_id: Option<u16>,
    sky_light: Option<u8>,
    block_light: Option<u8>,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let found = self.world.find()?;
        let Opened { snapshot: mut world, notes } = found.open(self.world.dimension, &Who::One)?;
        // The JSON is a plain list, with no place for them.
        notes.iter().for_each(|note| tell(note));
        let cells =
            self.at.iter().map(|&pos| Cell::read(&found, &mut world, pos)).collect::<Result<Vec<_>>>()?;
        if terminal.json {
            return terminal.json(&cells);
        }
        terminal.line(format_args!("In the {}:", world.dimension))?;
        let head = ["position", "block", "biome", "sky light", "block light"].map(String::from).into();
        terminal.table(&[head].into_iter().chain(cells.into_iter().map(Cell::row)).collect::<Vec<_>>())
    }
}

impl Cell {
    fn read(found: &Found, world: &mut Snapshot, pos: BlockPos) -> Result<Self> {
        let Some(chunk) = world.terrain.chunk(ChunkPos::of_block(pos))?.cloned() else {
            return Ok(Self { pos, ..Self::default() });
        };
        let lighting @ tickloom_world::Lighting { has_sky, .. } = world.lighting();
        let light =
            world.terrain.light(ChunkPos::of_block(pos), lighting)?.map(|light| light.at(pos, has_sky));
        let is_before = |minor| world.version.is_none_or(|version| version < GameVersion(1, minor, 0));
        let (block, biome) = (chunk.block(pos), chunk.biomes.at(pos));
        let written = match found {
            Found::Schematic(schematic) => schematic.state_as_written(pos).unwrap_or(block.state()),
            _ => block.state(),
        };
        Ok(Self {
            pos,
            block: Some(written.to_owned()),
            read_as: (written != block.state()).then(|| block.to_string()),
            legacy: block.legacy().filter(|_| is_before(13)).map(|old| old.to_string()),
            biome: biome.map(|biome| biome.name.clone()),
            biome_id: biome.and_then(|biome| biome.legacy).filter(|_| is_before(18)),
            sky_light: light.map(|light| light.0),
            block_light: light.map(|light| light.1),
        })
    }

    fn row(self) -> Vec<String> {
        let block = match (self.read_as.or(self.block), self.legacy) {
            (Some(block), Some(legacy)) => format!("{block} ({legacy})"),
            (Some(block), None) => block,
            (None, _) => "missing: the chunk is not generated, or not finished".to_owned(),
        };
        let [sky, lamps] =
            [self.sky_light, self.block_light].map(|level| level.map(|level| level.to_string()));
        let rest = [self.biome, sky, lamps].map(|cell| cell.unwrap_or_else(|| "-".to_owned()));
        [coordinates::typed(&self.pos), block].into_iter().chain(rest).collect()
    }
}
