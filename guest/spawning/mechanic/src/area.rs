//! The chunks around the players: which are loaded, which are eligible, and the order of visits.

use crate::world::Terrain;
use rustc_hash::FxHashSet;
use tickloom_farm::facts::{Dimension, Facts};
use tickloom_farm::geometry::{ChunkPos, chunk_distance, chunk_of};
use tickloom_sdk::Vec3;

/// A player makes the chunks this far from their own eligible, and covers one more.
const ELIGIBLE_RADIUS: i32 = 7;
/// Chunks whose middle is this near to the world spawn point stay loaded.
const SPAWN_CHUNK_REACH: i32 = 128;
/// A mob is updated only if all chunks this near to it are loaded.
const UPDATE_REACH: i32 = 32;

/// A chunk that each pass visits.
pub struct Eligible {
    pub x: i32,
    pub z: i32,
    pub heights: [u16; 256],
    /// The grid of sites that serves it: one for each player who makes any chunk eligible.
    pub grid: usize,
    /// The indices in [`Area::exclusion_centres`] of those that a pack from here can come too near to.
    exclusion_centres: Vec<u32>,
}

#[derive(Default)]
pub struct Area {
    /// In the order of visits.
    pub chunks: Vec<Eligible>,
    /// What the caps are scaled by.
    pub count: u32,
    /// The players and the world spawn point, near which nothing spawns.
    pub exclusion_centres: Vec<Vec3>,
    /// Those that the present visit can come too near to.
    pub near: Vec<Vec3>,
    pub grids: usize,
}

impl Area {
    /// `slots` is the size of the game's hash table, which never shrinks. `reach` is how far from a
    /// chunk an exclusion centre can matter.
    pub fn around(
        exclusion_centres: Vec<Vec3>,
        players: &[ChunkPos],
        slots: &mut u32,
        reach: f64,
        terrain: &mut Terrain,
    ) -> Self {
        let (order, count) = eligible(players, slots, |(x, z)| terrain.facts.in_border(x * 16, z * 16, 16));
        let centre_chunks: Vec<_> = exclusion_centres.iter().copied().map(chunk_of).collect();
        let reach = (reach / 16.0) as u32 + 1;
        let mut owners = Vec::new();
        let chunks = order.into_iter().map(|(x, z)| {
            let distance = |home: &ChunkPos| chunk_distance(*home, (x, z));
            let exclusion_centres = (0..)
                .zip(&centre_chunks)
                .filter(|(_, home)| distance(home) <= reach)
                .map(|(index, _)| index)
                .collect();
            let owner = players.iter().position(|home| distance(home) <= ELIGIBLE_RADIUS as u32);
            let grid = owners.iter().position(|&known| known == owner).unwrap_or_else(|| {
                owners.push(owner);
                owners.len() - 1
            });
            Eligible { x, z, heights: *terrain.heights(x, z), grid, exclusion_centres }
        });
        Self { chunks: chunks.collect(), count, exclusion_centres, near: Vec::new(), grids: owners.len() }
    }

    /// Fills [`Area::near`] for a visit to a chunk at one height.
    #[inline(always)]
    pub fn find_near(&mut self, chunk: usize, y: i32, distance: f64) {
        self.near.clear();
        for &index in &self.chunks[chunk].exclusion_centres {
            let centre = self.exclusion_centres[index as usize];
            if (centre.y - f64::from(y)).abs() < distance {
                self.near.push(centre);
            }
        }
    }
}

/// The eligible chunks in the order of the game's hash table, and the count that scales the caps.
fn eligible(
    players: &[ChunkPos],
    slots: &mut u32,
    in_border: impl Fn(ChunkPos) -> bool,
) -> (Vec<ChunkPos>, u32) {
    let mut order = Vec::new();
    let mut seen = FxHashSet::default();
    let mut count = 0;
    let covered = -ELIGIBLE_RADIUS - 1..=ELIGIBLE_RADIUS + 1;
    for player in players {
        for (east, south) in covered.clone().flat_map(|east| covered.clone().map(move |south| (east, south)))
        {
            let chunk = (player.0 + east, player.1 + south);
            if !seen.contains(&chunk) {
                count += 1;
                if east.abs().max(south.abs()) <= ELIGIBLE_RADIUS && in_border(chunk) {
                    seen.insert(chunk);
                    order.push(chunk);
                }
            }
        }
    }
    *slots = (order.len() as u32 * 4).div_ceil(3).next_power_of_two().max(*slots);
    order.sort_by_key(|&(x, z)| {
        let mix = |number: u32| number.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let hash = mix(x as u32) ^ mix(z as u32 ^ 0xDEAD_BEEF);
        (hash ^ hash >> 16) & (*slots - 1)
    });
    (order, count)
}

/// The loaded chunks, as rectangles with both corners included.
#[derive(Default)]
pub struct Loaded(pub Vec<(ChunkPos, ChunkPos)>);

impl Loaded {
    pub fn around(players: &[ChunkPos], view: i32, facts: &Facts) -> Self {
        let mut rectangles: Vec<_> =
            players.iter().map(|&(x, z)| ((x - view, z - view), (x + view, z + view))).collect();
        if let Some(spawn) =
            facts.spawn_point.filter(|_| facts.dimension == Dimension::Overworld).map(Vec3::cell)
        {
            let corner = |by: i32| (spawn.x.saturating_add(by) >> 4, spawn.z.saturating_add(by) >> 4);
            rectangles.push((corner(7 - SPAWN_CHUNK_REACH), corner(SPAWN_CHUNK_REACH - 8)));
        }
        Self(rectangles)
    }

    /// Whether a mob here counts towards its cap.
    #[inline]
    pub fn holds(&self, pos: Vec3) -> bool {
        self.one_holds(chunk_of(pos), chunk_of(pos))
    }

    /// Whether a mob here is updated, and so can despawn.
    pub fn updates(&self, pos: Vec3) -> bool {
        let corner = |by: i32| chunk_of(pos + Vec3::new(by.into(), 0.0, by.into()));
        let (min, max) = (corner(-UPDATE_REACH), corner(UPDATE_REACH));
        self.one_holds(min, max)
            || (min.0..=max.0).all(|x| (min.1..=max.1).all(|z| self.one_holds((x, z), (x, z))))
    }

    #[inline]
    fn one_holds(&self, min: ChunkPos, max: ChunkPos) -> bool {
        self.0
            .iter()
            .any(|(low, high)| low.0 <= min.0 && low.1 <= min.1 && max.0 <= high.0 && max.1 <= high.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_are_visited_in_the_games_order() {
        let (order, count) = eligible(&[(0, 0)], &mut 0, |_| true);
        assert_eq!((order.len(), count), (225, 289));
        assert_eq!(order[..5], [(-1, 3), (0, -4), (1, -6), (1, 1), (-4, 6)]);
    }

    #[test]
    fn the_rim_counts_for_each_player() {
        let (order, count) = eligible(&[(0, 0), (0, 0)], &mut 0, |_| true);
        assert_eq!((order.len(), count), (225, 353));
    }

    #[test]
    fn the_table_never_shrinks() {
        let mut slots = 0;
        eligible(&[(0, 0), (40, 0)], &mut slots, |_| true);
        eligible(&[(0, 0)], &mut slots, |_| true);
        assert_eq!(slots, 1024);
    }
}
