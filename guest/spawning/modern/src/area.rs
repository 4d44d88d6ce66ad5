//! The chunks around the players.

use crate::version::Change;
use crate::world::{SolidLayers, Terrain};
use std::collections::BTreeSet;
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::geometry::{ChunkPos, chunk_distance, chunk_of, nearest_squared};
use tickloom_farm::hooks::MAX_TRIES;
use tickloom_sdk::{EntityId, Vec3};

/// The chunks within this many of a player's scale the caps.
const COUNTED: i32 = 8;
/// A chunk is near a player if its middle is nearer than this, at any height.
const NEAR: f64 = 128.0;

/// A bit for each player, by their index.
pub type PlayerSet = u64;
pub const MAX_PLAYERS: usize = PlayerSet::BITS as usize;

/// A chunk of the list that is shuffled in each tick.
pub struct Listed {
    pub pos: ChunkPos,
    /// Whether it is visited.
    pub is_active: bool,
    pub near: PlayerSet,
    /// The grid of sites that serves it.
    pub grid: usize,
    pub solid_layers: SolidLayers,
    pub heights: [i16; 256],
}

#[derive(Default)]
pub struct Area {
    /// In order of joining, without spectators.
    pub players: Vec<(EntityId, Vec3)>,
    /// The chunks of the players, and of the spectators who load chunks.
    pub homes: Vec<ChunkPos>,
    /// The middle of the world spawn's cell, if it keeps mobs away here.
    pub spawn_point: Option<Vec3>,
    /// By rising x, then z.
    pub chunks: Vec<Listed>,
    /// What the caps are scaled by.
    pub count: u32,
    pub grids: usize,
    view: u32,
    simulation: u32,
}

impl Area {
    pub fn around(
        players: Vec<(EntityId, Vec3)>,
        spectators: &[Vec3],
        view: i32,
        terrain: &mut Terrain,
    ) -> Self {
        let facts = &terrain.facts;
        let homes = Vec::from_iter(
            players.iter().map(|player| player.1).chain(spectators.iter().copied()).map(chunk_of),
        );
        let around = |&(x, z): &ChunkPos| {
            (x - COUNTED..=x + COUNTED).flat_map(move |x| (z - COUNTED..=z + COUNTED).map(move |z| (x, z)))
        };
        let counted = BTreeSet::from_iter(homes.iter().flat_map(around));
        let has_spawn =
            facts.dimension == Dimension::Overworld || !terrain.changes.has(Change::SpawnInOneDimension);
        let mut area = Self {
            spawn_point: facts
                .spawn_point
                .filter(|_| has_spawn)
                .map(|corner| corner + Vec3::new(0.5, 0.5, 0.5)),
            count: counted.len() as u32,
            view: view as u32,
            simulation: facts.simulation_distance as u32,
            players,
            homes,
            ..Self::default()
        };
        // A grid for each player who has chunks of their own.
        let mut owners = Vec::new();
        for pos in counted {
            let owner = area.homes.iter().position(|&home| chunk_distance(home, pos) <= COUNTED as u32);
            let grid = owners.iter().position(|&known| known == owner).unwrap_or_else(|| {
                owners.push(owner);
                owners.len() - 1
            });
            let near = area.players_near(pos);
            if near != 0 && area.is_within(pos, area.view + 1) {
                let is_active = area.allows_spawns(pos, &terrain.facts);
                area.chunks.push(Listed {
                    pos,
                    is_active,
                    near,
                    grid,
                    solid_layers: terrain.solid_layers(pos),
                    heights: *terrain.heights(pos),
                });
            }
        }
        Self { grids: owners.len(), ..area }
    }

    #[inline]
    pub fn players_near(&self, (x, z): ChunkPos) -> PlayerSet {
        let middle = |chunk: i32| f64::from(chunk * 16 + 8);
        let is_near = |pos: Vec3| (middle(x) - pos.x).powi(2) + (middle(z) - pos.z).powi(2) < NEAR * NEAR;
        self.players.iter().rev().fold(0, |set, player| set << 1 | PlayerSet::from(is_near(player.1)))
    }

    /// To the nearest player; infinite if there is none.
    #[inline(always)]
    pub fn distance_squared(&self, pos: Vec3) -> f64 {
        match &self.players[..] {
            [(_, only)] => (*only - pos).length_squared(),
            all => distance_to_several(all, pos),
        }
    }

    /// The world spawn, if a pack from this cell could come within a distance of it.
    #[inline]
    pub fn spawn_point_near(&self, start: Vec3, distance: f64) -> Option<Vec3> {
        let reach = distance + 5.0 * f64::from(MAX_TRIES);
        self.spawn_point.filter(|spawn| {
            (spawn.y - start.y).abs() < distance
                && (spawn.x - start.x).abs().max((spawn.z - start.z).abs()) <= reach
        })
    }

    fn is_within(&self, chunk: ChunkPos, distance: u32) -> bool {
        self.homes.iter().any(|&home| chunk_distance(home, chunk) <= distance)
    }

    /// How many chunks around each player's are loaded. Mobs in them count towards the caps.
    pub fn loading_distance(&self) -> u32 {
        self.view + 2
    }

    pub fn is_loaded(&self, chunk: ChunkPos) -> bool {
        self.is_within(chunk, self.loading_distance())
    }

    /// Whether it is active, and wholly inside the world border.
    pub fn allows_spawns(&self, chunk: ChunkPos, facts: &Facts) -> bool {
        self.is_active(chunk) && facts.border_holds(chunk)
    }

    /// Whether mobs are checked for despawning there.
    pub fn is_active(&self, chunk: ChunkPos) -> bool {
        self.is_within(chunk, self.view)
    }

    /// Whether mobs age there.
    pub fn is_simulated(&self, chunk: ChunkPos) -> bool {
        self.is_within(chunk, self.view.min(self.simulation))
    }
}

/// Out of line, which keeps its loop out of that of the tries.
#[inline(never)]
fn distance_to_several(players: &[(EntityId, Vec3)], pos: Vec3) -> f64 {
    nearest_squared(players.iter().map(|player| player.1), pos)
}
