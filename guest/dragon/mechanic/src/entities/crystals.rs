//! The crystals, and the fight's count of them.

use super::sections::{Arrivals, SectionEntry};
use crate::terrain::Terrain;
use serde::{Deserialize, Serialize};
use std::ops::Deref;
use tickloom_sdk::{Aabb, Body, EntityId, Vec3, host};

pub const CRYSTAL: &str = "minecraft:end_crystal";
pub const CRYSTAL_SIZE: f32 = 2.0;
const RECOUNT_TICKS: u32 = 100;

/// Oldest first. One that is destroyed stays in the list, so that indices hold.
#[derive(Default, Serialize, Deserialize)]
pub struct Crystals {
    all: Vec<Crystal>,
    count: u32,
    recount_timer: u32,
    /// The revision of the blocks at which every crystal had its fire.
    #[serde(skip)]
    lit_revision: Option<u32>,
}

impl Crystals {
    /// A stored number, not a live one: 0 until the first recount.
    pub fn count(&self) -> u32 {
        self.count
    }

    #[inline]
    pub fn tick_count(&mut self) {
        self.recount_timer += 1;
        if self.recount_timer >= RECOUNT_TICKS {
            self.recount(None);
        }
    }

    /// A recount just before a tick still includes the crystals destroyed since the last tick.
    pub fn recount(&mut self, before_tick: Option<u64>) {
        let is_counted = |crystal: &&Crystal| {
            crystal.pillar.is_some() && (crystal.stands() || crystal.destroyed == before_tick)
        };
        self.count = self.all.iter().filter(is_counted).count() as u32;
        self.recount_timer = 0;
    }

    /// Each crystal lights a fire in its cell if that is air, which it can become only when blocks change.
    #[inline]
    pub fn light_fires(&mut self, terrain: &mut Terrain) {
        if self.lit_revision == Some(terrain.revision()) {
            return;
        }
        for crystal in self.all.iter().filter(|crystal| crystal.stands()) {
            let cell = crystal.pos.cell();
            if (0..256).contains(&cell.y) && terrain.peek(cell).is_air {
                terrain.set(cell, "fire");
            }
        }
        self.lit_revision = Some(terrain.revision());
    }

    /// The crystal nearest to a point, among those that overlap `reach`.
    #[inline(never)]
    pub fn nearest(&self, point: Vec3, reach: &Aabb) -> Option<usize> {
        let mut nearest: Option<usize> = None;
        let mut min_square = f64::INFINITY;
        for (index, crystal) in self.all.iter().enumerate() {
            let square = (crystal.pos - point).length_squared();
            let wins_tie = || nearest.is_some_and(|other| crystal.section < self.all[other].section);
            if (square < min_square || square == min_square && wins_tie())
                && crystal.stands()
                && crystal.bounds().overlaps(reach)
            {
                nearest = Some(index);
                min_square = square;
            }
        }
        nearest
    }

    /// Takes note of a crystal that is new or has moved.
    pub fn update(&mut self, Body { id, pos, .. }: Body, pillar: Option<u8>, arrivals: &mut Arrivals) {
        let known = self.all.iter().position(|crystal| crystal.id == id);
        if known.is_some_and(|index| self.all[index].pos == pos) {
            return;
        }
        let crystal = Crystal { id, pos, section: arrivals.enter(pos), pillar, destroyed: None };
        match known {
            Some(index) => self.all[index] = crystal,
            None => self.all.push(crystal),
        }
        self.lit_revision = None;
    }

    pub fn remove(&mut self, index: usize, tick: u64) {
        self.all[index].destroyed = Some(tick);
        host::entities::remove(tick, self.all[index].id);
    }
}

impl Deref for Crystals {
    type Target = [Crystal];

    fn deref(&self) -> &[Crystal] {
        &self.all
    }
}

/// Only [`Crystals`] can change one.
#[derive(Serialize, Deserialize)]
pub struct Crystal {
    pub id: EntityId,
    pub pos: Vec3,
    pub section: SectionEntry,
    /// The pillar whose column its box overlaps. Only such crystals are counted.
    pub pillar: Option<u8>,
    /// The tick before which it was destroyed.
    destroyed: Option<u64>,
}

impl Crystal {
    pub fn stands(&self) -> bool {
        self.destroyed.is_none()
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::standing(self.pos, CRYSTAL_SIZE, CRYSTAL_SIZE)
    }
}
