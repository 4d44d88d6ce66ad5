//! All that a mob's turn reads and changes, other than mobs.

use crate::mob::Mob;
use crate::rules::Rules;
use crate::vanilla::Vanilla;
use crate::world::{Material, Near, Terrain};
use tickloom_farm::sky::RawLight;
use tickloom_mobs::Hooks;
use tickloom_sdk::{BlockPos, EntityId, Random, Vec3};

/// From this light on, a mob is in the bright.
const BRIGHT: u8 = 12;

pub struct Scene<'a> {
    pub rules: &'static Rules,
    pub hooks: &'a Hooks,
    pub terrain: &'a mut Terrain,
    pub random: &'a mut Random,
    /// The feet of those whom mobs chase.
    pub prey: &'a [(EntityId, Vec3)],
    pub has_ai: bool,
    /// What night and weather take from sky light.
    pub sky_subtraction: u8,
    /// Whether the undead burn in the open.
    pub is_sunny: bool,
    pub is_raining: bool,
}

impl Scene<'_> {
    /// The hooks, and the behaviour that ends them.
    #[inline(always)]
    pub fn hooks(&mut self) -> (&Hooks, Vanilla<&mut Terrain>) {
        (self.hooks, Vanilla(self.terrain))
    }

    #[inline(always)]
    pub fn chance(&mut self, chance: f32) -> bool {
        self.random.float() < chance
    }

    /// What the cells of its box hold.
    #[inline]
    pub fn near(&mut self, mob: &mut Mob) -> Near {
        let bounds = mob.bounds();
        *mob.near.get_or_insert_with(|| self.terrain.near(bounds.cells()))
    }

    /// The block at a depth below its feet: under its centre, or else in the column that it stands on.
    #[inline]
    pub fn underfoot(&mut self, mob: &mut Mob, depth: f64) -> Material {
        let cell = Vec3 { y: mob.pos.y - depth, ..mob.pos }.cell();
        let (x, z) = match mob.underfoot {
            _ if !mob.on_ground => (cell.x, cell.z),
            Some(known) => known,
            None => *mob.underfoot.insert(self.terrain.supporting_column(&mob.bounds())),
        };
        self.terrain.at(BlockPos { x, z, ..cell })
    }

    #[inline]
    pub fn light_at_eyes(&mut self, mob: &mut Mob) -> RawLight {
        match mob.light_at_eyes {
            Some(known) => known,
            None => *mob.light_at_eyes.insert(self.terrain.lights.at(mob.eyes().cell())),
        }
    }

    /// The light at its eyes, if that puts it in the bright.
    #[inline]
    pub fn brightness(&mut self, mob: &mut Mob) -> Option<u8> {
        Some(self.light_at_eyes(mob).felt(self.sky_subtraction)).filter(|&light| light >= BRIGHT)
    }

    /// One draw for a mob under the open sky, which the brighter light wins more often.
    #[inline]
    pub fn is_caught_by_the_sun(&mut self, mob: &mut Mob) -> bool {
        self.light_at_eyes(mob).sky == 15
            && self
                .brightness(mob)
                .map(f32::from)
                .is_some_and(|light| self.chance((light / (60.0 - 3.0 * light) - 0.4) / 15.0))
    }

    #[inline]
    pub fn is_rained_on(&mut self, mob: &mut Mob) -> bool {
        self.is_raining && self.light_at_eyes(mob).sky == 15
    }
}
