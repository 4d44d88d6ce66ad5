//! The crystals, and the fight's count of them.

use super::listing::Filing;
use super::pillars;
use crate::Fight;
use serde::{Deserialize, Serialize};
use tickloom_dragon::phase::{HOLDING_PATTERN, STRAFE_PLAYER};
use tickloom_dragon::{Part, Source};
use tickloom_sdk::{Aabb, Body, EntityId, Result, Vec3, host};

pub const CRYSTAL: &str = "minecraft:end_crystal";
pub const SIZE: f32 = 2.0;
const POWER: f32 = 6.0;
const RECOUNT_TICKS: u32 = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct Crystals {
    /// Oldest first. One that is destroyed keeps its place.
    pub all: Vec<Crystal>,
    /// A stored number, not a live one: 0 until the first recount.
    pub count: u32,
    recount_timer: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Crystal {
    pub id: EntityId,
    pub pos: Vec3,
    pub filing: Filing,
    /// The pillar whose column its box overlaps. Only such crystals are counted.
    pub pillar: Option<u8>,
    /// The tick before which it was destroyed.
    pub destroyed: Option<u64>,
}

impl Crystal {
    #[inline]
    pub fn stands(&self) -> bool {
        self.destroyed.is_none()
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        Aabb::standing(self.pos, SIZE, SIZE)
    }
}

impl Crystals {
    /// The crystal nearest to a point, among those that overlap `reach`.
    #[inline(never)]
    pub fn nearest(&self, point: Vec3, reach: &Aabb) -> Option<usize> {
        let (mut nearest, mut least) = (None::<usize>, f64::INFINITY);
        for (place, crystal) in self.all.iter().enumerate() {
            let square = (crystal.pos - point).length_squared();
            let wins_tie = || nearest.is_some_and(|other| crystal.filing < self.all[other].filing);
            if (square < least || square == least && wins_tie())
                && crystal.stands()
                && crystal.bounds().overlaps(reach)
            {
                (nearest, least) = (Some(place), square);
            }
        }
        nearest
    }

    /// The fight's bookkeeping for one tick.
    #[inline]
    pub fn count_on(&mut self) {
        self.recount_timer += 1;
        if self.recount_timer >= RECOUNT_TICKS {
            self.recount(None);
        }
    }

    /// A recount between ticks still includes the crystals destroyed since the last.
    fn recount(&mut self, before_tick: Option<u64>) {
        let is_counted = |crystal: &&Crystal| {
            crystal.pillar.is_some() && (crystal.stands() || crystal.destroyed == before_tick)
        };
        (self.count, self.recount_timer) = (self.all.iter().filter(is_counted).count() as u32, 0);
    }
}

impl Fight {
    /// Takes note of a crystal that is new or has moved.
    pub(crate) fn see_crystal(&mut self, Body { id, pos, .. }: Body) {
        let known = self.scene.crystals.all.iter().position(|crystal| crystal.id == id);
        if known.is_some_and(|place| self.scene.crystals.all[place].pos == pos) {
            return;
        }
        let filing = self.scene.arrivals.file(pos);
        let crystal = Crystal { id, pos, filing, pillar: self.pillar_under(pos), destroyed: None };
        match known {
            Some(place) => self.scene.crystals.all[place] = crystal,
            None => self.scene.crystals.all.push(crystal),
        }
        self.fires_lit = None;
    }

    /// The pillar whose column a crystal at `pos` overlaps.
    pub(crate) fn pillar_under(&self, pos: Vec3) -> Option<u8> {
        let bounds = Aabb::standing(pos - self.scene.centre(), SIZE, SIZE);
        let mut numbered = (0..).zip(pillars::of_seed(self.rules.world_seed));
        let found = numbered.find(|(_, pillar)| {
            let corner = |side: i32, y| Vec3::new((pillar.x + side).into(), y, (pillar.z + side).into());
            bounds.overlaps(&Aabb { min: corner(-pillar.radius, 0.0), max: corner(pillar.radius, 256.0) })
        });
        Some(found?.0)
    }

    /// Each crystal lights a fire in its cell if that is air, which it can become only when blocks change.
    #[inline]
    pub(crate) fn light_fires(&mut self) {
        if self.fires_lit == Some(self.ground.revision()) || !self.scene.has_fight {
            return;
        }
        for crystal in self.scene.crystals.all.iter().filter(|crystal| crystal.stands()) {
            let cell = crystal.pos.cell();
            if (0..256).contains(&cell.y) && self.ground.peek(cell).is_air {
                self.ground.set(cell, "fire");
            }
        }
        self.fires_lit = Some(self.ground.revision());
    }

    /// Destroys a crystal, which explodes unless an explosion did it. The attacker is a place in the list of players.
    pub(crate) fn destroy_crystal(
        &mut self,
        place: usize,
        explodes: bool,
        attacker: Option<usize>,
    ) -> Result {
        let crystal = &mut self.scene.crystals.all[place];
        crystal.destroyed = Some(self.tick);
        let (pos, pillar) = (crystal.pos, crystal.pillar);
        host::entities::remove(self.tick, crystal.id);
        if explodes {
            self.explode(pos, POWER, false)?;
        }
        if !self.scene.has_fight {
            return Ok(());
        }
        self.scene.crystals.recount(Some(self.tick));
        if self.dragon.is_gone {
            return Ok(());
        }
        let blamed = attacker.or_else(|| self.scene.nearest_player(pos.cell().corner()));
        if self.dragon.healer == Some(place) {
            self.hurt(Part::Head, Source::Explosion, 10.0, blamed)?;
        }
        if self.dragon.mind.phase == HOLDING_PATTERN
            && blamed.is_some_and(|place| !self.scene.players[place].nature.is_creative)
        {
            let which =
                pillar.map_or("a crystal".to_owned(), |pillar| format!("the crystal of pillar {pillar}"));
            self.change_phase(STRAFE_PLAYER, format!("{which} was destroyed"), blamed)?;
        }
        Ok(())
    }
}
