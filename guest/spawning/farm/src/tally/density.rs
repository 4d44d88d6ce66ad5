//! Where mobs spawn, and where they take up the monster cap.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{BlockBox, BlockPos};

/// The side of the cubes in which spawns are counted.
const TILE: i32 = 4;
/// Several times what one player reaches. On a long journey, tiles beyond this number go uncounted.
const MAX_TILES: usize = 400_000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tile {
    /// A cell in it where a mob has been; one of a monster, if any stayed.
    pub cell: BlockPos,
    pub spawns: u64,
    /// The ticks for which its mobs took up the monster cap.
    pub held: u64,
}

impl Tile {
    fn corner(&self) -> BlockPos {
        let BlockPos { x, y, z } = self.cell;
        BlockPos::new(x & -TILE, y & -TILE, z & -TILE)
    }

    pub fn bounds(&self) -> BlockBox {
        BlockBox { min: self.corner(), max: self.corner().offset(TILE - 1, TILE - 1, TILE - 1) }
    }

    fn key(&self) -> (i32, i32, i32) {
        let BlockPos { x, y, z } = self.corner();
        (x, y, z)
    }
}

/// The tiles in the order of their first mob, which a resumed run keeps.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
pub struct Density {
    pub tiles: Vec<Tile>,
    indices: FxHashMap<(i32, i32, i32), u32>,
}

impl Density {
    /// Takes back a spawn.
    pub fn retract(&mut self, cell: BlockPos) {
        if let Some(&index) = self.indices.get(&Tile { cell, spawns: 0, held: 0 }.key()) {
            let tile = &mut self.tiles[index as usize];
            tile.spawns = tile.spawns.saturating_sub(1);
        }
    }

    pub fn add(&mut self, cell: BlockPos, spawns: u64, held: u64) {
        let added = Tile { cell, spawns, held };
        if let Some(&index) = self.indices.get(&added.key()) {
            let tile = &mut self.tiles[index as usize];
            if tile.held == 0 && held > 0 {
                tile.cell = cell;
            }
            tile.spawns += spawns;
            tile.held += held;
        } else if self.tiles.len() < MAX_TILES {
            self.indices.insert(added.key(), self.tiles.len() as u32);
            self.tiles.push(added);
        }
    }
}

impl From<Vec<Tile>> for Density {
    fn from(tiles: Vec<Tile>) -> Self {
        Self { indices: tiles.iter().map(Tile::key).zip(0..).collect(), tiles }
    }
}

impl From<Density> for Vec<Tile> {
    fn from(density: Density) -> Self {
        density.tiles
    }
}
