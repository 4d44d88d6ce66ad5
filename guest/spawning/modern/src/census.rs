//! The count of mobs with which a tick begins: the caps, and the spawn costs.

use crate::area::{Area, PlayerSet};
use crate::mob::{Mob, Surroundings};
use crate::rules::Rules;
use crate::species::Traits;
use crate::version::Change;
use crate::world::Terrain;
use crate::world::biomes::BIOMES;
use tickloom_farm::geometry::{ChunkPos, chunk_of};
use tickloom_sdk::{BlockPos, Vec3};
use tickloom_spawning::MobCategory;

#[derive(Default)]
pub struct Census {
    /// By category.
    pub counts: [u32; 7],
    /// By player and category.
    local_counts: Vec<[u32; 7]>,
    local_caps: Vec<[u32; 7]>,
    /// By category, the players who are below their own cap.
    with_room: [PlayerSet; 7],
    charges: Vec<(Vec3, f64)>,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub charge: f64,
    budget: f64,
}

impl Census {
    /// Counts anew, with every category closed.
    pub fn take(&mut self, mobs: &mut [Mob], rules: &Rules, area: &Area, terrain: &mut Terrain) {
        (self.counts, self.with_room) = Default::default();
        self.local_counts.clear();
        self.local_counts.resize(area.players.len(), [0; _]);
        self.local_caps.resize(area.players.len(), [0; _]);
        self.charges.clear();
        for mob in mobs.iter_mut().filter(|mob| !mob.is_exempt()) {
            let traits = rules.traits(mob.species);
            let Surroundings { is_loaded, near, charge, .. } = surroundings(mob, traits, area, terrain);
            if let Some(category) = traits.category.filter(|_| is_loaded) {
                self.counts[category as usize] += 1;
                self.add(category, near);
                if charge > 0.0 {
                    self.place_charge(mob.pos.cell(), charge);
                }
            }
        }
    }

    /// Gives each player their cap for a category, and says whether any is below it.
    pub fn open(&mut self, category: MobCategory, caps: impl Iterator<Item = u32>) -> bool {
        let category = category as usize;
        for (player, cap) in caps.enumerate() {
            self.local_caps[player][category] = cap;
            self.with_room[category] |= PlayerSet::from(self.local_counts[player][category] < cap) << player;
        }
        self.with_room[category] != 0
    }

    /// Whether any of these players is below their own cap.
    #[inline(always)]
    pub fn has_room(&self, category: MobCategory, players: PlayerSet) -> bool {
        self.with_room[category as usize] & players != 0
    }

    /// Counts a mob for the players who are near it.
    #[inline]
    pub fn add(&mut self, category: MobCategory, mut near: PlayerSet) {
        let category = category as usize;
        while near != 0 {
            let player = near.trailing_zeros() as usize;
            near &= near - 1;
            self.local_counts[player][category] += 1;
            if self.local_counts[player][category] >= self.local_caps[player][category] {
                self.with_room[category] &= !(1 << player);
            }
        }
    }

    pub fn place_charge(&mut self, cell: BlockPos, charge: f64) {
        self.charges.push((cell.corner(), charge));
    }

    /// Whether the charges around a cell leave room for a mob of this cost. One in the cell itself is infinite.
    pub fn affords(&self, cell: BlockPos, Cost { charge, budget }: Cost) -> bool {
        let mut potential = 0.0;
        self.charges.iter().all(|&(place, other)| {
            potential += other / (place - cell.corner()).length_squared().sqrt();
            potential * charge <= budget
        })
    }
}

/// What a mob costs in a cell, if its biome says. The game looks that up within the chunk that it is visiting.
#[inline]
pub fn cost(mob: &Traits, cell: BlockPos, visited: ChunkPos, terrain: &mut Terrain) -> Option<Cost> {
    let biome = if terrain.changes.has(Change::CostsByBiome) {
        terrain.biome(cell)
    } else {
        terrain.rough_biome(BlockPos::new(visited.0 << 4 | cell.x & 15, cell.y, visited.1 << 4 | cell.z & 15))
    };
    let listed = BIOMES[usize::from(biome)].costs.iter().find(|cost| cost.0 == mob.name);
    listed.map(|&(_, charge, budget)| Cost { charge, budget })
}

#[inline]
pub fn surroundings(mob: &mut Mob, traits: &Traits, area: &Area, terrain: &mut Terrain) -> Surroundings {
    let (pos, eye) = (mob.pos, mob.eye);
    *mob.surroundings.get_or_insert_with(|| look_around(pos, eye, traits, area, terrain))
}

#[inline(never)]
fn look_around(pos: Vec3, eye: f32, traits: &Traits, area: &Area, terrain: &mut Terrain) -> Surroundings {
    let chunk = chunk_of(pos);
    let is_simulated = area.is_simulated(chunk);
    let eyes = (pos + Vec3::new(0.0, eye.into(), 0.0)).cell();
    Surroundings {
        near: area.players_near(chunk),
        is_loaded: area.is_loaded(chunk),
        is_active: area.is_active(chunk),
        is_simulated,
        distance_squared: area.distance_squared(pos),
        light_at_eyes: if is_simulated { terrain.light(eyes) } else { Default::default() },
        charge: cost(traits, pos.cell(), chunk, terrain).map_or(0.0, |cost| cost.charge),
    }
}
