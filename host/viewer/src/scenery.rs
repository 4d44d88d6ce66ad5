//! A world in tiles, for a page that loads them as it moves.

use crate::map::Map;
use crate::runs::Changes;
use crate::runs::blocks::{Grid, Packed};
use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::sync::{Arc, Mutex, PoisonError};
use tickloom_world::{Block, BlockBox, BlockPos, Chunk, ChunkPos, MAX_Y, MIN_Y, Snapshot, Value};

/// In blocks, as the page has them.
const TILE: i32 = 32;
const MAP_TILE: i32 = 128;
/// Neighbouring tiles share chunks. Past this many, all are forgotten.
const MAX_CHUNKS_KEPT: usize = 600;
/// Other places may be higher than the first.
const HEADROOM: i32 = 32;
const USUAL_REACH: f64 = 20.0;

/// The blocks of a world, and a run's changes to them.
#[derive(Clone)]
pub struct Scenery {
    world: Snapshot,
    changes: Changes,
    chunks: Arc<Mutex<FxHashMap<ChunkPos, Option<Arc<Chunk>>>>>,
    /// Where to look first.
    pub focus: [f64; 3],
    /// How far around it, in blocks.
    pub reach: f64,
    /// About the lowest and the highest y that is of interest there.
    pub heights: [i32; 2],
}

/// A tile's blocks, with one column of its neighbours' all around.
#[derive(Serialize)]
pub struct Tile {
    cells: BlockBox,
    blocks: Packed,
}

/// All is `None` where the world has no chunk.
#[derive(Default, Serialize)]
pub struct Cell {
    block: Option<String>,
    biome: Option<String>,
    /// From the sky, and from blocks.
    light: Option<(u8, u8)>,
}

impl Scenery {
    /// Of a starting world.
    pub fn new(world: Snapshot) -> Result<Self> {
        let mut scenery = Self {
            world,
            changes: Changes::default(),
            chunks: Arc::default(),
            focus: [0.0; 3],
            reach: USUAL_REACH,
            heights: [0; 2],
        };
        scenery.focus = scenery.find_focus()?;
        if let Some(&[a, b, c, x, y, z]) = scenery.world.facts.get("build").and_then(Value::as_numbers) {
            scenery.reach = (x - a).max(y - b).max(z - c) / 2.0 + 1.0;
        }
        let (mut lowest, mut highest) = (scenery.focus[1] as i32 - 1, scenery.focus[1] as i32);
        for pos in ChunkPos::of_point(scenery.focus).around(1) {
            let Some(chunk) = scenery.chunk(pos)? else { continue };
            let layers = layers(&chunk).unwrap_or([lowest, highest]);
            (lowest, highest) = (lowest.min(layers[0]), highest.max(layers[1]));
        }
        Ok(Self { heights: [lowest, highest + HEADROOM], ..scenery })
    }

    /// The same as a run changes it.
    pub fn with(&self, changes: Changes) -> Result<Self> {
        // Maps and cells show the world as it is once the plugins have started.
        let mut world = self.world.clone();
        for fill in changes.fills.iter().take_while(|fill| fill.tick <= changes.first_tick) {
            world.terrain.fill(fill.area, &Block::from_state(&fill.block))?;
        }
        Ok(Self { world, changes, chunks: Arc::default(), ..*self })
    }

    /// The world at the start.
    pub fn world(&self) -> &Snapshot {
        &self.world
    }

    /// The blocks from the top down to `lowest`, or further to where the sky sees them. `None` if there are none.
    pub fn tile(&self, tile: [i32; 2], lowest: Option<i32>) -> Result<Option<Tile>> {
        let mut cells = columns(tile, TILE, 1)?;
        let (mut floor, mut surface, mut top) = (MAX_Y, MAX_Y, MIN_Y);
        for pos in cells.chunks() {
            let Some(chunk) = self.chunk(pos)? else { continue };
            let Some([low, high]) = layers(&chunk) else { continue };
            let tops = chunk.height_map(low as i16..high as i16 + 1, Block::is_air);
            let tops = tops.iter().map(|&above| i32::from(above) - 1).filter(|&y| y >= low);
            (floor, surface, top) = (floor.min(low), tops.fold(surface, i32::min), top.max(high));
        }
        let overlaps = |area: &BlockBox| {
            [0, 2].iter().all(|&it| area.min[it] <= cells.max[it] && area.max[it] >= cells.min[it])
        };
        for area in self.changes.fills.iter().map(|fill| fill.area).filter(overlaps) {
            (floor, surface, top) = (floor.min(area.min[1]), surface.min(area.min[1]), top.max(area.max[1]));
        }
        // Half a section more shows the bed of shallow water.
        (cells.min[1], cells.max[1]) = (lowest.unwrap_or(MIN_Y).min(surface - 8).max(floor), top);
        if cells.min[1] > top {
            return Ok(None);
        }
        let mut grid = Grid::empty(cells);
        grid.copy(self.world.rules_version(), |pos| self.chunk(pos))?;
        Ok(Some(Tile { cells, blocks: grid.pack(&self.changes.fills, self.changes.first_tick) }))
    }

    /// A square of the map, as colours and then heights. With `slice`, all above that y is cut away.
    pub fn map_tile(&self, tile: [i32; 2], slice: Option<i32>) -> Result<Vec<u8>> {
        let slice = slice.map(|y| y.clamp(MIN_Y, MAX_Y));
        Ok(Map::read(&self.world, columns(tile, MAP_TILE, 0)?, slice, &mut |_| {})?.to_bytes())
    }

    /// What is in a cell at the start.
    pub fn cell(&self, pos: BlockPos) -> Result<Cell> {
        ensure!(BlockBox::between(pos, pos).is_in_world(), "that cell is outside the world");
        let Some(chunk) = self.chunk(ChunkPos::of_block(pos))? else { return Ok(Cell::default()) };
        let lighting = self.world.lighting();
        let light = self
            .world
            .terrain
            .clone()
            .light(ChunkPos::of_block(pos), lighting)?
            .map(|it| it.at(pos, lighting.has_sky));
        let biome = chunk.biomes.at(pos).map(|biome| biome.name.clone());
        Ok(Cell { block: Some(chunk.block(pos).to_string()), biome, light })
    }

    fn chunk(&self, pos: ChunkPos) -> Result<Option<Arc<Chunk>>> {
        let kept = || self.chunks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(chunk) = kept().get(&pos) {
            return Ok(chunk.clone());
        }
        let chunk = self.world.terrain.peek_kept(pos)?;
        let mut kept = kept();
        if kept.len() == MAX_CHUNKS_KEPT {
            kept.clear();
        }
        Ok(kept.entry(pos).or_insert(chunk).clone())
    }

    /// What was pasted, or else the first player, or else the ground in the middle.
    fn find_focus(&self) -> Result<[f64; 3]> {
        let fact = |name: &str| self.world.facts.get(name).and_then(Value::as_numbers);
        let player = self.world.first_player();
        let [x, z] = match (fact("build"), player, fact("middle")) {
            (Some(&[a, b, c, x, y, z]), ..) => return Ok([a.midpoint(x), b.midpoint(y), c.midpoint(z)]),
            (_, Some(player), _) => return Ok(player.body.pos),
            (.., Some(&[x, _, z])) => [x as i32, z as i32],
            _ => [0, 0],
        };
        let Some(chunk) = self.chunk(ChunkPos::of_block([x, 0, z]))? else {
            return Ok([x, 64, z].map(f64::from));
        };
        let [low, high] = layers(&chunk).unwrap_or([64; 2]);
        let ground = (low..=high).rev().find(|&y| !chunk.block([x, y, z]).is_air());
        Ok([x, ground.map_or(low, |y| y + 1), z].map(f64::from))
    }
}

/// The lowest and highest y of the sections that hold anything.
fn layers(chunk: &Chunk) -> Option<[i32; 2]> {
    let filled = || chunk.sections.iter().filter(|(_, it)| !it.is_air()).map(|(y, _)| y * 16);
    Some([filled().next()?, filled().next_back()? + 15])
}

/// A tile's columns, with so many more all around.
fn columns([x, z]: [i32; 2], side: i32, rim: i32) -> Result<BlockBox> {
    let corner = |tile: i32, more: i32| tile.saturating_mul(side).saturating_add(more);
    let (min, max) = (
        [corner(x, -rim), MIN_Y, corner(z, -rim)],
        [corner(x, side - 1 + rim), MAX_Y, corner(z, side - 1 + rim)],
    );
    let columns = BlockBox { min, max };
    ensure!(columns.is_in_world(), "that tile is outside the world");
    Ok(columns)
}
